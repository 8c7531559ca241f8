#include "app/views/stage/share_painter.h"

#include <algorithm>

namespace lab {

QColor SharePainter::fillOf(const ShareMark& mark) const {
    return mark.state == RecordState::Acknowledged ? mark.color
           : mark.state == RecordState::Acquired   ? withAlpha(mark.color, 0.16F)
           : mark.state == RecordState::Archived   ? m_theme.dangerFill
           : mark.deliveries > 0                   ? m_theme.rebalancingFill
                                                   : m_theme.surface;
}

void SharePainter::paint(const LogPiece& piece, const QRectF& rect, const QString& name,
                         const QString& said) const {
    const auto mark = std::ranges::upper_bound(m_marks, piece.from, {}, &ShareMark::to);
    if (mark == m_marks.end() || mark->from > piece.from || mark->to < piece.to)
        return paintMixed(piece, rect, name);
    const bool acquired = mark->state == RecordState::Acquired;
    const bool archived = mark->state == RecordState::Archived;
    m_painter.save();
    m_painter.setPen(archived                                ? QPen(m_theme.danger, 1.5)
                     : mark->state != RecordState::Available ? QPen(mark->color, 1.5)
                     : mark->deliveries > 0                  ? QPen(m_theme.rebalancing, 1.5, Qt::DashLine)
                                                             : QPen(m_theme.outline, 1));
    m_painter.setBrush(fillOf(*mark));
    m_painter.drawRoundedRect(rect, 4, 4);
    if (acquired)
        m_painter.fillRect(QRectF(rect.left() + 1, rect.bottom() - 4, (rect.width() - 2) * mark->lock, 4),
                           mark->color);
    if (rect.height() >= 13) {
        QFont font = m_painter.font();
        const QString below =
            !said.isEmpty() ? said
            : mark->state != RecordState::Available && !archived && rect.height() >= 2.6 * font.pixelSize()
                ? mark->holder
                : QString();
        const qreal shift = below.isEmpty() ? 0 : 0.6 * font.pixelSize();
        font.setStrikeOut(archived);
        m_painter.setFont(font);
        m_painter.setPen(archived                                   ? m_theme.danger
                         : mark->state == RecordState::Acknowledged ? m_theme.inverse
                                                                    : m_theme.text);
        m_painter.drawText(rect.translated(0, -shift - 1), Qt::AlignCenter, name);
        QFont bold = m_theme.font(m_theme.sans, QFont::DemiBold);
        bold.setPixelSize(font.pixelSize());
        m_painter.setFont(bold);
        m_painter.drawText(rect.translated(0, shift - 1), Qt::AlignCenter,
                           QFontMetricsF(bold).elidedText(below, Qt::ElideRight, rect.width() - 2));
    }
    if (mark->deliveries > 1 && rect.height() >= 18)
        paintDeliveries(mark->deliveries, rect);
    m_painter.restore();
}

/// A band along its foot shows how its records stand.
void SharePainter::paintMixed(const LogPiece& piece, const QRectF& rect, const QString& name) const {
    m_painter.setPen(QPen(m_theme.outline, 1));
    m_painter.setBrush(m_theme.surface);
    m_painter.drawRoundedRect(rect, 4, 4);
    const qreal band = std::max(4.0, rect.height() / 4);
    const auto xOf = [&](Offset offset) {
        return rect.left() + 1 +
               (rect.width() - 2) *
                   static_cast<qreal>(std::clamp(offset, piece.from, piece.to) - piece.from) /
                   static_cast<qreal>(piece.to - piece.from);
    };
    for (const ShareMark& mark : m_marks)
        m_painter.fillRect(
            QRectF(QPointF(xOf(mark.from), rect.bottom() - band), QPointF(xOf(mark.to), rect.bottom())),
            fillOf(mark));
    m_painter.setPen(m_theme.text);
    if (rect.height() >= 13)
        m_painter.drawText(rect.translated(0, -band / 3), Qt::AlignCenter, name);
}

/// As one dot for each, along its top edge.
void SharePainter::paintDeliveries(int deliveries, const QRectF& rect) const {
    const qreal pitch = std::min(7.0, (rect.width() - 6) / deliveries);
    m_painter.setPen(QPen(m_theme.surface, 1));
    m_painter.setBrush(m_theme.rebalancing);
    for (int dot = 0; dot < deliveries; ++dot)
        m_painter.drawEllipse(QPointF(rect.left() + 5 + dot * pitch, rect.top() + 1), 3.2, 3.2);
}

} // namespace lab
