#include "app/services/comparison/result_sheet.h"

#include "app/services/comparison/comparison_painter.h"
#include "app/services/comparison/sweep_painter.h"
#include "app/services/comparison/variant_mark.h"
#include "app/words/wording.h"

#include <QPainter>

#include <numeric>

namespace lab {
namespace {

constexpr int pictureMargin = 28;
constexpr int pictureRow = 26;
constexpr qreal pictureRatio = 2;

QFont pictureFont(const Theme& theme, int size, QFont::Weight weight) {
    QFont font = theme.font(theme.sans, weight);
    font.setPixelSize(size);
    return font;
}

std::vector<int> pictureColumns(const TextTable& table, const Theme& theme) {
    const QFontMetrics metrics(pictureFont(theme, 14, QFont::Bold));
    std::vector<int> widths(table.rows.front().size());
    for (const TextTable::Row& row : table.rows)
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::clamp(metrics.horizontalAdvance(row[at].whole()) + 48, widths[at], 420);
    return widths;
}

/// With `marked`, the columns are variants.
void paintPictureTable(QPainter& painter, const TextTable& table, const QRect& area, bool marked,
                       const Theme& theme) {
    const std::vector<int> widths = pictureColumns(table, theme);
    const int spare =
        (area.width() - std::accumulate(widths.begin(), widths.end(), 0)) / static_cast<int>(widths.size());
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        QRect box(area.left(), area.top() + row * pictureRow, 0, pictureRow);
        painter.fillRect(area.left(), box.bottom(), area.width(), 1, row == 0 ? theme.outline : theme.border);
        for (int column = 0; column < std::ssize(widths); ++column) {
            const TextTable::Cell& cell = table.rows[row][column];
            box.setWidth(widths[column] + spare);
            QRect words = box.adjusted(8, 0, -4, 0);
            if (cell.best)
                painter.fillRect(box.adjusted(0, 1, -8, -2), theme.stableFill);
            if (marked && row == 0 && column > 0) {
                VariantMark::draw(painter, QRectF(words.left(), words.top() + 4, 18, 18), column - 1, theme);
                words.setLeft(words.left() + 24);
            }
            painter.setFont(pictureFont(theme, 14, row == 0 || cell.best ? QFont::Bold : QFont::Normal));
            painter.setPen(cell.best ? theme.stable : theme.text);
            painter.drawText(
                words, Qt::AlignVCenter,
                painter.fontMetrics().elidedText(cell.starred(), Qt::ElideMiddle, words.width()));
            box.translate(box.width(), 0);
        }
    }
}

} // namespace

ResultSheet::ResultSheet(TextTable table, const Scenario& first, QString title)
    : m_table(std::move(table)), m_title(title.isEmpty() ? tr("What if…") : std::move(title)) {
    if (const QString actions = ScoreWords::actions(first); !actions.isEmpty())
        m_table.notes.prepend(actions);
}

ResultSheet::ResultSheet(const Comparison& comparison)
    : ResultSheet(ScoreWords::table(comparison.card()), comparison.scenarioOf(0),
                  qs(comparison.card().runs.front().scenario.title).simplified()) {
    m_comparison = &comparison;
    if (const auto outcome = comparison.worstIn())
        m_table.notes.prepend(tr("The charts show the runs that are worst in this outcome: %1.")
                                  .arg(ScoreWords::name(*outcome)));
}

ResultSheet::ResultSheet(const SweepModel& sweep)
    : ResultSheet(sweep.table(), sweep.result().subjects.front().scenario, sweep.finding()) {
    m_sweep = &sweep;
    m_lead = sweep.tradeOff();
}

TextTable ResultSheet::table() const {
    TextTable whole = m_table;
    if (m_sweep)
        whole.notes.prepend((m_title + u' ' + m_lead).trimmed());
    return whole;
}

Artwork ResultSheet::bodyOf(const TextTable& table, int chartHeight, const Theme& theme) const {
    const std::vector<int> columns = pictureColumns(table, theme);
    const QSize chart(std::max(1040, std::accumulate(columns.begin(), columns.end(), 0)), chartHeight);
    const QRect grid(0, chartHeight + 17, chart.width(), static_cast<int>(table.rows.size()) * pictureRow);
    const QSize size(chart.width(), grid.bottom() + 1);
    return {size, m_title, [=, &theme, comparison = m_comparison, sweep = m_sweep](QPainter& painter) {
                painter.fillRect(QRect({}, size), theme.surface);
                painter.save();
                if (sweep)
                    SweepPainter(*sweep, theme, chart).paint(painter);
                else
                    ComparisonPainter(*comparison, theme, chart).paint(painter);
                painter.restore();
                paintPictureTable(painter, table, grid, !sweep, theme);
            }};
}

Artwork ResultSheet::figure(const Theme& theme) const {
    TextTable scores = m_table;
    if (m_comparison)
        scores.rows.resize(1 + ScoreWords::worthShowing(m_comparison->card().scores).size());
    return bodyOf(scores, m_sweep ? 260 : 160 + 70 * m_comparison->count(), theme);
}

Artwork ResultSheet::artwork(const Theme& theme) const {
    constexpr int noteHeight = 20;
    const Artwork body = bodyOf(m_table, m_sweep ? 320 : 240 + 80 * m_comparison->count(), theme);
    const QFont leadFont = pictureFont(theme, 16, QFont::DemiBold);
    const QString opening = (m_lead + u' ' + m_table.verdict).trimmed();
    const QRect leadBox = opening.isEmpty()
                              ? QRect()
                              : QFontMetrics(leadFont)
                                    .boundingRect(0, 26, body.size.width(), 0, Qt::TextWordWrap, opening)
                                    .adjusted(0, 0, 0, 6);
    const int headHeight = 62 + leadBox.height();
    const int notesTop = headHeight + body.size.height() + 11;
    const QSize size(body.size.width() + 2 * pictureMargin,
                     notesTop + static_cast<int>(m_table.notes.size()) * noteHeight + 2 * pictureMargin);
    const auto paint = [=, &theme, title = m_title, lead = opening, table = m_table](QPainter& painter) {
        const auto write = [&](int top, const QString& text, int pixels, const QColor& color,
                               QFont::Weight weight = QFont::Normal) {
            painter.setFont(pictureFont(theme, pixels, weight));
            painter.setPen(color);
            painter.drawText(QRect(0, top, body.size.width(), pixels + 8), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, body.size.width()));
        };
        painter.fillRect(QRect({}, size), theme.surface);
        painter.translate(pictureMargin, pictureMargin);
        write(-4, title, 21, theme.text, QFont::Bold);
        painter.setFont(leadFont);
        painter.drawText(QRect(leadBox.topLeft(), QSize(body.size.width(), leadBox.height())),
                         Qt::TextWordWrap, lead);
        write(26 + leadBox.height(), tr("%1 · simulated by Rebalance Lab").arg(table.title), 14, theme.muted);
        for (int line = 0; line < table.notes.size(); ++line)
            write(notesTop + noteHeight * line, table.notes[line], 13, theme.muted);
        painter.translate(0, headHeight);
        body.paint(painter);
    };
    return {size, m_title, paint, pictureRatio};
}

} // namespace lab
