#include "app/window/patterns.h"

#include <QPainter>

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

} // namespace lab
