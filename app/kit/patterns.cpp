#include "app/kit/patterns.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace lab {

QBrush hatching(const Theme& theme) {
    // Qt's own pattern is a pixel thin, and vanishes on a projector.
    constexpr int period = 8;
    QImage tile(4 * period, 4 * period, QImage::Format_RGB32);
    tile.fill(theme.rebalancingFill);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.stripe, 1.8));
    for (int x = -period; x <= 9 * period; x += period)
        painter.drawLine(x + period, -period, x - 5 * period, 5 * period);
    painter.end();
    return tile;
}

void fillHatched(QPainter& painter, const QRect& box, const QBrush& stripes, const Theme& theme) {
    if (painter.paintEngine()->type() == QPaintEngine::Raster)
        return painter.fillRect(box, stripes);
    constexpr int period = 8;
    QPainterPath lines;
    for (int x = box.left() - (box.left() + box.top()) % period; x <= box.right() + box.height() + 1;
         x += period) {
        lines.moveTo(x + 1, box.top() - 1);
        lines.lineTo(x - box.height() - 1, box.top() + box.height() + 1);
    }
    painter.fillRect(box, theme.rebalancingFill);
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.strokePath(lines, QPen(theme.stripe, 1.8));
    painter.restore();
}

} // namespace lab
