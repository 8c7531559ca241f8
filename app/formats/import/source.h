#pragma once

#include "app/formats/import/reading.h"

#include <QCoreApplication>

namespace lab::paste {

/// What kind of line it is shows within so many characters. Looking further would make a long one slow.
inline constexpr qsizetype longestLine = 1000;

/// An input as lines, without what terminals, mail and chat put around them.
class Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    /// Throws a Note if it is not text.
    explicit Source(const Input& input);

    /// A file within `whole`, whose first line is the one at `from`.
    Source(const Source& whole, qsizetype from, QString inner);

    /// A file that `whole` holds as one string, which begins on the line at `at`.
    Source(const Source& whole, qsizetype at, QString inner, const QString& text);

    [[nodiscard]] Place place(qsizetype index) const {
        return {name, static_cast<int>(m_first + (m_quoted ? 0 : index)) + 1};
    }

    /// The first line that passes the test, or that the regular expression occurs in.
    [[nodiscard]] std::optional<Place> findIf(const std::function<bool(const QString&)>& test) const;
    [[nodiscard]] std::optional<Place> find(const QString& pattern) const;
    [[nodiscard]] bool has(const QString& pattern) const { return find(pattern).has_value(); }

    QString name;
    /// Tells the syntax and Spring's profile. It differs from `name` for a file within the input.
    QString file;
    /// A reader blanks the lines that it has used.
    QStringList lines;

private:
    qsizetype m_first = 0;
    bool m_quoted = false;
};

[[noreturn]] void refuse(const Place& place, const QString& cause);
/// For a value that is kept. A bad byte anywhere else does no harm.
void requireDecoded(const Place& place, const QString& value);

} // namespace lab::paste
