#include "app/views/stage/log_overview.h"

#include "app/words/names.h"

#include <ranges>

namespace lab {

qreal LogOverview::xOf(Offset offset) const {
    return std::round(m_bar.left() + m_bar.width() * static_cast<qreal>(offset) /
                                         static_cast<qreal>(std::max<Offset>(m_marks.longest, 1)));
}

QRectF LogOverview::boxOf(RangeSet::Range range) const {
    constexpr qreal least = 3;
    const qreal left = std::min(xOf(range.from), m_bar.right() - least);
    return {left, m_bar.top(), std::max(xOf(range.to) - left, least), m_bar.height()};
}

void LogOverview::paintBar(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF whole = boxOf({0, m_marks.end});
    painter.fillRect(whole, m_theme.border);
    for (const RangeSet::Range range : m_marks.done.ranges())
        painter.fillRect(boxOf(range), m_theme.muted);
    for (const RangeSet::Range range : m_marks.duplicated.ranges()) {
        // Two layers, as its icon has.
        const QRectF box = boxOf(range);
        painter.fillRect(box, m_theme.duplicate);
        if (box.height() >= 12)
            painter.fillRect(QRectF(box.left(), std::round(box.center().y()) - 1, box.width(), 2),
                             m_theme.surface);
    }
    // What was never processed is a hole in the bar.
    for (const auto& [holes, edge, fill, style] :
         {std::tuple(&m_marks.skipped, m_theme.text, m_theme.surface, Qt::DashLine),
          std::tuple(&m_marks.lost, m_theme.danger, m_theme.dangerFill, Qt::SolidLine)})
        for (const RangeSet::Range range : holes->ranges()) {
            const QRectF box = boxOf(range);
            const qreal line = box.height() >= 12 && style == Qt::SolidLine ? 2 : 1;
            painter.setPen(QPen(edge, line, style, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(box.height() < 12 && style == Qt::SolidLine ? edge : fill);
            painter.drawRect(box.adjusted(line / 2, line / 2, -line / 2, -line / 2));
        }
    paintPlainWords(painter);
    if (m_marks.start > 0) {
        painter.setFont(m_theme.font(m_theme.sans));
        painter.setPen(m_theme.text);
        const QRectF gone = boxOf({0, m_marks.start});
        painter.fillRect(QRectF(gone.right() - 1, gone.top() - 2, 2, gone.height() + 4), m_theme.text);
        if (m_bar.height() >= 12 && painter.fontMetrics().horizontalAdvance(tr("deleted")) + 8 < gone.width())
            painter.drawText(gone.adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             tr("deleted"));
    }
    painter.restore();
}

/// Inside the last stretch of each ordinary kind, where there is room.
void LogOverview::paintPlainWords(QPainter& painter) const {
    RangeSet once = m_marks.done;
    once.remove(m_marks.duplicated);
    RangeSet waiting;
    waiting.add(0, m_marks.end);
    for (const RangeSet* decided : {&m_marks.done, &m_marks.lost, &m_marks.skipped})
        waiting.remove(*decided);
    painter.setFont(m_theme.font(m_theme.sans, QFont::DemiBold));
    for (const auto& [set, words, ink] :
         {std::tuple(&once, tr("done"), m_theme.inverse), std::tuple(&waiting, tr("to do"), m_theme.text)}) {
        const QRectF box = set->ranges().empty() ? QRectF() : boxOf(set->ranges().back());
        painter.setPen(ink);
        if (box.height() >= 14 && painter.fontMetrics().horizontalAdvance(words) + 6 < box.width())
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, words);
    }
}

void LogOverview::paintWords(QPainter& painter, int pixelSize) const {
    std::vector<QRectF> taken;
    const auto write = [&](const QString& text, qreal middle, const QColor& ink, const QFont& font) {
        const qreal width = QFontMetricsF(font).horizontalAdvance(text);
        const QRectF box(std::max(m_bar.left(), std::min(middle - width / 2, m_bar.right() - width)),
                         m_bar.bottom() + 2, width, pixelSize + 5);
        if (width > m_bar.width() ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return false;
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, text);
        taken.push_back(box.adjusted(-8, 0, 8, 0));
        return true;
    };
    QFont bold = m_theme.font(m_theme.sans, QFont::Bold);
    bold.setPixelSize(pixelSize);
    for (const auto& [ranges, ink, words] :
         {std::tuple(&m_marks.lost, m_theme.danger, tr("%1 lost")),
          std::tuple(&m_marks.duplicated, m_theme.duplicate, tr("%1 duplicated")),
          std::tuple(&m_marks.skipped, m_theme.text, tr("%1 skipped"))})
        for (const RangeSet::Range range : std::views::take(std::views::reverse(ranges->ranges()), 3)) {
            const QString offsets = range.to - range.from == 1
                                        ? tr("offset %1").arg(range.from)
                                        : tr("offsets %1–%2").arg(range.from).arg(range.to - 1);
            if (!write(words.arg(offsets), boxOf(range).center().x(), ink, bold))
                write(words.arg(Names::compactNumber(range.to - range.from)), boxOf(range).center().x(), ink,
                      bold);
        }
    const QFont plain = m_theme.font(m_theme.sans);
    write(tr("whole log"), m_bar.left(), m_theme.muted, plain);
    write(Names::number(m_marks.end), xOf(m_marks.end), m_theme.muted, plain);
}

Offset LogOverview::mishapAt(qreal x) const {
    for (const RangeSet* ranges : {&m_marks.lost, &m_marks.duplicated, &m_marks.skipped})
        for (const RangeSet::Range range : ranges->ranges())
            if (const QRectF box = boxOf(range); box.left() - 2 <= x && x <= box.right() + 2)
                return range.from;
    return noOffset;
}

} // namespace lab
