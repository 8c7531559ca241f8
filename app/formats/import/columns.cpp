#include "app/formats/import/columns.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

const QRegularExpression wordPattern("\\S+");

bool isColumn(const QString& name) {
    static const QStringList known =
        QString("GROUP TOPIC PARTITION LEADER-EPOCH CURRENT-OFFSET LOG-START-OFFSET LOG-END-OFFSET LAG HOST "
                "CONSUMER-ID CLIENT-ID GROUP-INSTANCE-ID #PARTITIONS ASSIGNMENT CURRENT-EPOCH TARGET-EPOCH "
                "TARGET-ASSIGNMENT UPGRADED COORDINATOR ASSIGNMENT-STRATEGY STATE #MEMBERS GROUP-EPOCH "
                "TARGET-ASSIGNMENT-EPOCH START-OFFSET MEMBER-EPOCH ASSIGNMENT-EPOCH")
            .split(u' ');
    return known.contains(name);
}

QString columnName(const QString& cell) {
    static const QHash<QString, QString> aliases{{"OWNER", "CONSUMER-ID"},
                                                 {"MEMBER-ID", "CONSUMER-ID"},
                                                 {"INSTANCE-ID", "GROUP-INSTANCE-ID"},
                                                 {"CURRENT-ASSIGNMENT", "ASSIGNMENT"}};
    const QString name = cell.toUpper().remove(u'*').remove(u'`').replace(u'_', u'-');
    return aliases.value(name, name);
}

/// Overwrites each match's first group, which keeps everything else in its column.
void overwrite(QString& line, const QRegularExpression& pattern, QChar filler) {
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString(line)))
        line.replace(match.capturedStart(1), match.capturedLength(1),
                     QString(match.capturedLength(1), filler));
}

bool saysNothing(const QString& cell) {
    static const QStringList nothing{"-", "unknown", "none", QStringLiteral("\u2013"),
                                     QStringLiteral("\u2014")};
    return cell.isEmpty() || nothing.contains(cell, Qt::CaseInsensitive);
}

/// Kafka 0.10.2 to 1.0 pad the member id to 50 characters, and put no space between it and the host.
void detachHost(QString& line) {
    static const QRegularExpression upToHost(
        R"(^.*(?:-[0-9a-f]{4}-[0-9a-f]{12}(?=[\w.-]{0,253}/\S)|\S{50}(?=/\d)))");
    if (const auto match = upToHost.match(line); match.hasMatch())
        line.insert(match.capturedEnd(), u' ');
}

} // namespace

QStringList Columns::cutAt(QChar separator, const QString& line) {
    QStringList cells{QString()};
    bool quoted = false;
    for (const QChar c : line) {
        if (c == u'"')
            quoted = !quoted;
        else if (c == separator && !quoted)
            cells.append(QString());
        else
            cells.last() += c;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

std::optional<Columns> Columns::of(const QString& line) {
    static const QRegularExpression hint("PARTITION|#MEMBERS", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spaced(
        R"((?:CURRENT|LOG|END|START|CONSUMER|CLIENT|MEMBER)\K( )(?=OFFSET|END|START|ID))");
    static const QRegularExpression brokerId(R"((\(ID\)))");
    if (!line.contains(hint))
        return std::nullopt;
    QString header = line.toUpper();
    overwrite(header, spaced, u'-');
    overwrite(header, brokerId, u' ');

    for (const QChar separator : QStringLiteral("|\u2502\t,;")) {
        Columns columns;
        columns.m_separator = separator;
        QStringList cells = cutAt(separator, header);
        const QStringList first = cells.first().split(u' ', Qt::SkipEmptyParts);
        if (first.size() > 1 && isColumn(columnName(first.last()))) {
            // Tabs that merely pad, among spaces, separate nothing.
            if (isColumn(columnName(first.at(first.size() - 2))))
                continue;
            columns.m_prefixWords = first.size() - 1;
            cells.first() = first.last();
        }
        for (const QString& cell : cells)
            columns.m_names << columnName(cell);
        const bool pads =
            separator == u'\t' && (header.trimmed().contains("\t\t") || cells.join("").contains(u' '));
        if (!pads && columns.classify())
            return columns;
    }
    // A log's prefix counts as columns without a meaning.
    Columns columns;
    // Where spaces were collapsed, a value below a name is there by chance.
    const bool isAligned = header.trimmed().contains("  ");
    for (const QRegularExpressionMatch& word : wordPattern.globalMatch(header)) {
        columns.m_names << columnName(word.captured());
        if (isAligned)
            columns.m_starts << word.capturedStart();
    }
    return columns.classify() ? std::optional(columns) : std::nullopt;
}

qsizetype Columns::knownCount() const {
    return std::count_if(m_names.begin(), m_names.end(), isColumn);
}

bool Columns::ofShareGroup() const {
    return indexOf("START-OFFSET") >= 0 || indexOf("MEMBER-EPOCH") >= 0 ||
           (indexOf("COORDINATOR") >= 0 && indexOf("STATE") == indexOf("COORDINATOR") + 1);
}

bool Columns::classify() {
    const auto has = [this](const char* name) { return m_names.contains(QLatin1String(name)); };
    if (has("TOPIC") && has("PARTITION") &&
        (has("CURRENT-OFFSET") || has("LOG-END-OFFSET") || has("START-OFFSET")))
        m_kind = Kind::Offsets;
    else if (has("CONSUMER-ID") && has("#PARTITIONS"))
        m_kind = Kind::Members;
    else if (has("STATE") && has("#MEMBERS"))
        m_kind = Kind::State;
    else
        return false;
    // A sentence may name the columns too.
    const auto named = std::count_if(std::find_if(m_names.begin(), m_names.end(), isColumn), m_names.end(),
                                     [](const QString& name) { return !name.isEmpty(); });
    return knownCount() >= 5 || knownCount() * 3 >= named * 2;
}

bool Columns::endsInMemberId(const QStringList& cells, qsizetype last) const {
    return last == indexOf("CONSUMER-ID") && indexOf("HOST") > last && !saysNothing(cells.value(last));
}

QStringList Columns::cutAtSpaces(QString line) const {
    static const QRegularExpression brokerId(R"(\s(\((?:id: )?-?\d+\)))");
    static const QRegularExpression betweenTopics(R"(\),( +))");
    if (m_kind == Kind::State)
        overwrite(line, brokerId, u' ');
    if (m_kind == Kind::Offsets && indexOf("GROUP") < 0 && indexOf("HOST") == indexOf("CONSUMER-ID") + 1)
        detachHost(line);
    overwrite(line, betweenTopics, u',');
    QStringList words;
    QStringList aligned(count());
    bool isAligned = !m_starts.empty();
    qsizetype column = -1;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& word : wordPattern.globalMatch(line)) {
        words << word.captured();
        if (const qsizetype at = m_starts.indexOf(word.capturedStart()); at >= 0)
            aligned[column = at] = word.captured();
        else if (column >= 0 && word.capturedStart() == end + 1 &&
                 word.capturedEnd() < m_starts.value(column + 1, line.size() + 1))
            aligned[column] += u' ' + word.captured();
        else
            isAligned = false;
        end = word.capturedEnd();
    }
    // A row that ends before its lag or count was cut off, perhaps within a number.
    const qsizetype lastNeeded = std::max({indexOf("LAG"), indexOf("#PARTITIONS"), indexOf("#MEMBERS")});
    if (isAligned && column >= lastNeeded && words.size() != count())
        return endsInMemberId(aligned, column) ? QStringList() : aligned;
    // Without alignment, only the cells that the tools are known to leave blank can be missing.
    const qsizetype blank = std::max(indexOf("ASSIGNMENT-STRATEGY"), indexOf("GROUP-INSTANCE-ID"));
    if (m_kind == Kind::Offsets && lastNeeded >= 0 && words.size() == lastNeeded + 1)
        words.resize(count());
    else if (words.size() == count() - 1 && blank >= 0 && blank < words.size() &&
             (m_kind == Kind::State || words.at(blank).startsWith(u'/')))
        words.insert(blank, QString());
    else if (words.size() == count() - 1 && m_names.last() == "CLIENT-ID" && words.last().contains(u'/') &&
             indexOf("HOST") == count() - 2)
        words.append(QString());
    return words;
}

std::optional<Row> Columns::cut(const QString& line) const {
    QStringList cells = m_separator.isNull() ? cutAtSpaces(line) : cutAt(m_separator, line);
    if (!m_separator.isNull()) {
        if (m_prefixWords > 0)
            cells.first() = cells.first().section(u' ', m_prefixWords, -1, QString::SectionSkipEmpty);
        while (cells.size() > count() && cells.last().isEmpty())
            cells.removeLast();
        // Spreadsheets drop the empty cells at a row's end.
        if (cells.size() < count() && indexOf("LAG") >= 0 && cells.size() > indexOf("LAG") &&
            !endsInMemberId(cells, cells.size() - 1))
            cells.resize(count());
        if (cells.size() != count() && m_separator == u'\t')
            cells = cutAtSpaces(line);
    }
    if (cells.size() != count())
        return std::nullopt;
    Row row;
    for (qsizetype at = 0; at < count(); ++at) {
        const QString cell = cells[at].remove(u'`');
        const bool isName = m_names.at(at) == "GROUP" || m_names.at(at) == "TOPIC";
        row[m_names.at(at)] = (isName ? cell == "-" : saysNothing(cell)) ? QString() : cell;
    }
    return row;
}

} // namespace lab::paste
