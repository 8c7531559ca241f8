#include "app/services/comparison/decision_page.h"

#include "app/formats/output_file.h"
#include "app/services/pictures/export_file.h"
#include "app/words/wording.h"

#include <QFileInfo>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

namespace lab {
namespace {

QString bullets(const QStringList& lines) {
    QString text;
    for (const QString& line : lines)
        text += "- " + TextTable::escaped(line) + u'\n';
    return text;
}

} // namespace

DecisionPage::DecisionPage(const ResultSheet& sheet, const Choices& choices, QString config)
    : m_sheet(sheet), m_table(sheet.table()), m_assumptions(assumptionsOf(choices.runs.front())),
      m_config(std::move(config)) {
    m_question = tr("Which suits %1 best: %2?")
                     .arg(Wording::excerpt(choices.runs.front().group), choices.names.join(" · "));
}

QStringList DecisionPage::assumptionsOf(const whatif::Subject& run) {
    ConfigMap values = whatif::valuesOf(run);
    const auto value = [&](const char* key) { return qs(values[key]); };
    QStringList lines{tr("Processes: %1. Client: %2. Partitions of each topic: %3.")
                          .arg(value("consumers"), value("client"), value("partitions"))};
    if (values.contains("rate"))
        lines << tr("Records a second from each producer: %1.").arg(value("rate"));
    lines << (values["processing-p99"] == "0ms" ? tr("Each record takes %1.").arg(value("processing"))
                                                : tr("A record takes %1 at the median, and %2 at p99.")
                                                      .arg(value("processing"), value("processing-p99")));
    if (values["kind"] != "none")
        lines << tr("Kubernetes runs it as a %1. A pod starts in %2, and its application in %3 more.")
                     .arg(value("kind"), value("pod-start"), value("app-start"));
    else if (values.contains("downtime"))
        lines << tr("A restart takes %1.").arg(value("downtime"));
    return lines;
}

QString DecisionPage::opening() const {
    return "## " + TextTable::escaped(m_question) + "\n\n**" +
           TextTable::escaped(m_table.verdict.isEmpty() ? m_table.title : m_table.verdict) + "**\n\n### " +
           tr("Assumptions") + "\n\n" +
           bullets(m_assumptions + m_table.notes.mid(0, m_table.notes.size() - 1));
}

QString DecisionPage::closing() const {
    QString text;
    // Indented, so that nothing in it can end the block.
    if (!m_config.isEmpty())
        text =
            "### " + tr("What to change") + "\n\n    " + m_config.trimmed().replace(u'\n', "\n    ") + "\n\n";
    return text +
           TextTable::escaped(
               tr("Simulated by Rebalance Lab. Try it on a test cluster before you rely on it.")) +
           u'\n';
}

Artwork DecisionPage::artwork(const Theme& theme) const {
    constexpr int margin = 48;
    const Artwork figure = m_sheet.figure(theme);
    const auto typeset = [&](const QString& markdown) {
        auto document = std::make_shared<QTextDocument>();
        QFont font = theme.font(theme.sans, QFont::Normal);
        font.setPixelSize(16);
        document->setDefaultFont(font);
        document->setMarkdown(markdown);
        for (QTextBlock block = document->begin().next(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            const bool isCode = block.charFormat().fontFixedPitch() || format.nonBreakableLines();
            format.setTopMargin(block.textList() || isCode ? 2 : 14);
            QTextCursor(block).setBlockFormat(format);
        }
        document->setTextWidth(figure.size.width());
        return document;
    };
    const auto above = typeset(opening());
    const auto below = typeset(closing());
    const int width = figure.size.width() + 2 * margin;
    const int content =
        qCeil(above->size().height() + below->size().height()) + figure.size.height() + 3 * margin;
    // As tall as a sheet of A4 is to its width, or taller.
    const QSize size(width, std::max(content, width * 297 / 210));
    return {size, m_question, [=](QPainter& painter) {
                painter.fillRect(QRect({}, size), Qt::white);
                painter.translate(margin, margin);
                above->drawContents(&painter);
                painter.translate(0, above->size().height() + margin / 2.0);
                painter.save();
                figure.paint(painter);
                painter.restore();
                painter.translate(0, figure.size.height() + margin / 2.0);
                below->drawContents(&painter);
            }};
}

bool DecisionPage::isMarkdown(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "md" && ending != "pdf")
        throw ExportError{tr("the name of a page must end in .pdf or .md")};
    return ending == "md";
}

void DecisionPage::save(const QString& path, const QStringList& inputs) const {
    // It is for paper.
    Theme theme;
    theme.setDark(false);
    if (!isMarkdown(path)) {
        ExportFile::check(path, inputs);
        return artwork(theme).save(path);
    }
    const QString picture = path.chopped(3) + "-charts.png";
    const QString text = OutputFile::pageMark + QString("\n\n") + opening() + "\n![" + tr("Charts") + "](" +
                         QUrl::toPercentEncoding(QFileInfo(picture).fileName()) + ")\n\n" +
                         m_table.markdown() + u'\n' + closing();
    if (const QString cause = OutputFile::check(path, OutputFile::Kind::Markdown, inputs); !cause.isEmpty())
        throw ExportError{cause};
    m_sheet.figure(theme).save(picture);
    if (const QString cause = OutputFile::save(path, OutputFile::Kind::Markdown, text.toUtf8());
        !cause.isEmpty())
        throw ExportError{cause};
}

} // namespace lab
