#include "app/formats/text_table.h"

#include <QRegularExpression>

namespace lab {
namespace {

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
            widths[at] = std::max(widths[at], terminalColumns(row[at].starred()));
    }
    QString text = title + "\n\n";
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            const QString cell = row[at].starred();
            text +=
                at + 1 == row.size() ? cell : cell + QString(widths[at] - terminalColumns(cell) + 3, u' ');
        }
        text += u'\n';
    }
    return (verdict.isEmpty() ? QString() : verdict + "\n\n") + text + u'\n' + notes.join(u'\n') + u'\n';
}

QString TextTable::escaped(QString text) {
    static const QRegularExpression special(R"([\\`*_\[\]<>|#&~$!])");
    return text.replace(special, "\\\\0").simplified();
}

QString TextTable::markdown() const {
    QString text;
    for (const Row& row : rows) {
        for (const Cell& cell : row)
            text += QString(cell.best ? "| **%1** " : "| %1 ").arg(escaped(cell.whole()));
        text += "|\n";
        if (&row == rows.data())
            text += QString("|---").repeated(std::ssize(row)) + "|\n";
    }
    return text;
}

QVariantList TextTable::mapsOf(const Row& row) {
    QVariantList maps;
    for (const Cell& cell : row)
        maps << QVariantMap{{"text", cell.text}, {"aside", cell.aside}, {"best", cell.best}};
    return maps;
}

QString TextTable::html() const {
    QString text = "<meta charset=\"utf-8\">" +
                   (verdict.isEmpty() ? QString() : "<p>" + verdict.toHtmlEscaped() + "</p>") + "<p><b>" +
                   title.toHtmlEscaped() + "</b></p><table>";
    for (const Row& row : rows) {
        text += "<tr>";
        for (const Cell& cell : row)
            text += QString(cell.best || &row == rows.data() ? "<td><b>%1</b></td>" : "<td>%1</td>")
                        .arg(cell.starred().toHtmlEscaped());
        text += "</tr>";
    }
    text += "</table>";
    for (const QString& note : notes)
        text += "<p>" + note.toHtmlEscaped() + "</p>";
    return text;
}

} // namespace lab
