#include "app/formats/import/source.h"

#include "app/formats/input_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

QStringList linesOf(const QString& text) {
    static const QRegularExpression lineEnd("\r*\n|\r");
    return text.split(lineEnd);
}

} // namespace

Source::Source(const Input& input) : name(input.name), file(input.name) {
    if (input.bytes.size() > largestFile)
        refuse(place(0), tr("the file is over the limit of 8 MiB"));
    QString text = InputFile::text(input.bytes);
    if (text.contains(u'\0'))
        refuse(place(0), tr("this is not text; save the file as UTF-8"));

    static const QRegularExpression invisible(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x{200b}\x{feff}\x1a])");
    static const QRegularExpression wideSpace(R"([\x{a0}\x{2007}\x{202f}\x{3000}])");
    static const QRegularExpression wrapping(
        R"(^\s*(```\w*|~~~\w*|\{code[^}]*\}|\{noformat\})\s*$|^(> ?)+|```)");
    lines = linesOf(text.remove(invisible).replace(wideSpace, " "));
    for (QString& line : lines)
        line.remove(wrapping);
}

Source::Source(const Source& whole, qsizetype from, QString inner)
    : name(whole.name), file(std::move(inner)), m_first(whole.m_first + from) {}

Source::Source(const Source& whole, qsizetype at, QString inner, const QString& text)
    : name(whole.name), file(std::move(inner)), lines(linesOf(text)), m_first(whole.m_first + at),
      m_quoted(true) {}

std::optional<Place> Source::findIf(const std::function<bool(const QString&)>& test) const {
    const auto line = std::ranges::find_if(lines, test);
    return line == lines.end() ? std::nullopt : std::optional(place(line - lines.begin()));
}

std::optional<Place> Source::find(const QString& pattern) const {
    return findIf(
        [sought = QRegularExpression(pattern)](const QString& line) { return line.contains(sought); });
}

int lineCount(const Input& input) {
    try {
        QStringList lines = Source(input).lines;
        while (!lines.empty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        return static_cast<int>(lines.size());
    } catch (const Note&) {
        return static_cast<int>(input.bytes.count('\n'));
    }
}

void refuse(const Place& place, const QString& cause) {
    throw Note{Note::Kind::Error, place, cause};
}

void requireDecoded(const Place& place, const QString& value) {
    if (value.contains(QChar::ReplacementCharacter))
        refuse(place, InputFile::notUtf8());
}

} // namespace lab::paste
