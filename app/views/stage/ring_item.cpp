#include "app/views/stage/ring_item.h"

#include <QPainter>

namespace lab {

RingItem::RingItem(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &RingItem::changed, this, [this] { update(); });
}

void RingItem::paint(QPainter* painter) {
    const qreal inset = m_thickness / 2 + 0.5;
    const QRectF circle = boundingRect().adjusted(inset, inset, -inset, -inset);
    painter->setPen(QPen(theme().border, m_thickness));
    painter->drawEllipse(circle);
    if (m_value <= 0)
        return;
    // QPainter counts sixteenths of a degree, anticlockwise from three o'clock.
    painter->setPen(QPen(m_color, m_thickness, Qt::SolidLine, Qt::FlatCap));
    painter->drawArc(circle, 90 * 16, qRound(m_value * 360 * 16));
}

} // namespace lab
