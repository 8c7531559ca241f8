#include "app/features/course/markup.h"

#include <QRegularExpression>
#include <QStringList>

namespace lab::markup {
namespace {

/// [words](address). A lesson can link only to the web.
constexpr auto webLink = R"re(\[([^\[\]]+)\]\((https?://(?:[^\s()"<>]|\([^\s()"<>]*\))+)\))re";

/// A long name may break between its parts, and a flag stays whole.
QString breakable(QString code) {
    static const QRegularExpression joint("(?<=[._])(?=\\w)|(?<=[a-z])(?=[A-Z])");
    constexpr qsizetype fitsALine = 26;
    if (code.size() > fitsALine)
        code.replace(joint, QChar(0x200B));
    return code.replace("--", "-\u2060-\u2060");
}

QString linkOf(const QString& address, const QString& html, const Style& style) {
    // Qt Quick 6.4 draws the underline of a wrapped link through another line.
    return "<a style=\"text-decoration:none; color:" + style.linkColor + "\" href=\"" + address + "\">" +
           html + "</a>";
}

QString lineToHtml(const QString& line, const Style& style) {
    static const QRegularExpression mark(QStringLiteral("`([^`]+)`|\\*\\*(.+?)\\*\\*|") + webLink);
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(line)) {
        html += keepingWords(line.sliced(done, match.capturedStart() - done)).toHtmlEscaped();
        done = match.capturedEnd();
        if (match.hasCaptured(3)) {
            const QString words = keepingWords(match.captured(3)).toHtmlEscaped();
            html +=
                style.linker ? linkOf(match.captured(4).toHtmlEscaped(), words + "&nbsp;↗", style) : words;
            continue;
        }
        const bool code = match.hasCaptured(1);
        const QString inside = match.captured(code ? 1 : 2).remove(u'`');
        QString piece = keepingWords(code ? breakable(inside) : inside).toHtmlEscaped();
        piece = code ? "<span style=\"font-family:'" + style.mono + "'\">" + piece + "</span>"
                     : "<b>" + piece + "</b>";
        const QString address = style.linker ? style.linker(inside.section(u'=', 0, 0)) : QString();
        html += address.isEmpty() ? piece : linkOf(address, piece, style);
        if (done < line.size() && line[done].script() == QChar::Script_Hangul)
            html += QChar(0x2060);
    }
    return html + keepingWords(line.sliced(done)).toHtmlEscaped();
}

} // namespace

QString toHtml(const QString& text, const Style& style) {
    // The width of a bullet and two spaces.
    const QString indent = QString::number(qRound(style.pixelSize * 1.125)) + "px";
    QString html;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QString top = html.isEmpty() ? "0" : "9px";
        // A hanging indent, as Qt's own lists take too much of a narrow panel.
        html += line.startsWith("- ")
                    ? "<p style=\"margin:" + top + " 0 0 " + indent + "; text-indent:-" + indent +
                          "\">•&nbsp;&nbsp;" + lineToHtml(line.sliced(2), style) + "</p>"
                    : "<p style=\"margin:" + top + " 0 0 0\">" + lineToHtml(line, style) + "</p>";
    }
    return html;
}

QString toPlain(QString text) {
    static const QRegularExpression link(webLink);
    return text.replace(link, "\\1").remove("**").remove(u'`');
}

QString forPaper(const QString& text) {
    static const QRegularExpression link(webLink);
    static const QRegularExpression sentenceEnd("(?<=[.!?]) +");
    static const QRegularExpression gesture(
        R"((?:^|[,:] |\b(?:and|then|or|now|can) )(?:(?:double|right)-)?(?:click|drag|scroll|hover|press)\b|\b(?:Shift|Ctrl)\+|클릭(?:하|해)|드래그|스크롤|누르|눌러)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        QStringList sentences = line.split(sentenceEnd);
        sentences.removeIf([](const QString& sentence) { return sentence.contains(gesture); });
        lines << sentences.join(u' ');
    }
    return lines.join(u'\n').replace(link, "\\1 (\\2)");
}

QString keepingWords(const QString& text) {
    QString joined;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool korean = at > 0 && (text[at].script() == QChar::Script_Hangul ||
                                       text[at - 1].script() == QChar::Script_Hangul);
        if (korean && !text[at].isSpace() && !text[at - 1].isSpace())
            joined += QChar(0x2060);
        joined += text[at];
    }
    // Nor should a figure part from its unit.
    static const QRegularExpression unit("(?<=\\d) (?=(ms|s|min|h|days)\\b)");
    return joined.replace(unit, QChar(QChar::Nbsp));
}

} // namespace lab::markup
