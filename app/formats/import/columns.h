#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace lab::paste {

/// Cells by their column's name in today's kafka-consumer-groups. A cell that says "nothing" is empty.
using Row = QHash<QString, QString>;

/// A table's header, which knows how to cut the rows below it.
class Columns {
public:
    enum class Kind { Offsets, Members, State };

    /// Nothing, if the line is not the header of a table that describes a group.
    static std::optional<Columns> of(const QString& line);
    static bool isHeader(const QString& line) { return of(line).has_value(); }

    /// A separator within quotes parts nothing.
    static QStringList cutAt(QChar separator, const QString& line);

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// Only kafka-share-groups prints such a header.
    [[nodiscard]] bool ofShareGroup() const;
    [[nodiscard]] qsizetype count() const { return m_names.size(); }
    [[nodiscard]] qsizetype knownCount() const;
    [[nodiscard]] qsizetype indexOf(const QString& name) const { return m_names.indexOf(name); }
    /// Nothing, if the line's values cannot be matched to the columns beyond doubt.
    [[nodiscard]] std::optional<Row> cut(const QString& line) const;

private:
    bool classify();
    /// Every member has a host, so such a row was cut off.
    [[nodiscard]] bool endsInMemberId(const QStringList& cells, qsizetype last) const;
    [[nodiscard]] QStringList cutAtSpaces(QString line) const;

    Kind m_kind = Kind::Offsets;
    /// Null where spaces align the columns.
    QChar m_separator;
    QStringList m_names;
    QList<qsizetype> m_starts;
    /// Words of a log's prefix within the first cell.
    qsizetype m_prefixWords = 0;
};

} // namespace lab::paste
