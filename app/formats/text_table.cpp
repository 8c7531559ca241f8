#include "app/formats/text_table.h"

namespace lab {
namespace {

QString starred(const TextTable::Cell& cell) {
    return cell.best ? cell.text + " *" : cell.text;
}

/// Korean, Chinese and Japanese letters take two columns of a terminal.
qsizetype terminalColumns(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80 && c.unicode() < 0xD800; });
}

} // namespace

QString TextTable::plain() const {
    std::vector<qsizetype> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], terminalColumns(starred(row[at])));
    }
    QString text = title + "\n\n";
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            const QString cell = starred(row[at]);
            text +=
                at + 1 == row.size() ? cell : cell + QString(widths[at] - terminalColumns(cell) + 3, u' ');
        }
        text += u'\n';
    }
    return text + u'\n' + notes.join(u'\n') + u'\n';
}

QString TextTable::html() const {
    QString text = "<meta charset=\"utf-8\"><p><b>" + title.toHtmlEscaped() + "</b></p><table>";
    for (const Row& row : rows) {
        text += "<tr>";
        for (const Cell& cell : row)
            text += QStringLiteral("<td>%1</td>")
                        .arg(cell.best || &row == rows.data() ? "<b>" + starred(cell).toHtmlEscaped() + "</b>"
                                                              : cell.text.toHtmlEscaped());
        text += "</tr>";
    }
    text += "</table>";
    for (const QString& note : notes)
        text += "<p>" + note.toHtmlEscaped() + "</p>";
    return text;
}

} // namespace lab
