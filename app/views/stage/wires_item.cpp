#include "app/views/stage/wires_item.h"

#include <QPainter>

namespace lab {
namespace {

constexpr qreal dotMillis = 380;

} // namespace

WiresItem::WiresItem(QQuickItem* parent) : ThemedItem(parent) {
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &WiresItem::animate);
}

void WiresItem::refresh() {
    m_dots.setSize(size());
    m_dots.setAntialiasing(antialiasing());
    m_dots.update();
    update();
}

void WiresItem::follow() {
    for (auto& [key, drawn] : m_drawn)
        drawn.attached = false;
    for (const Wire& wire : m_stage->wires()) {
        Drawn& drawn = m_drawn[{wire.partition, wire.consumer}];
        if (drawn.dot >= 1 && drawn.wire.position != noOffset && wire.position > drawn.wire.position)
            drawn.dot = 0;
        drawn.wire.position = wire.position;
        if (std::exchange(drawn.wire, wire) != wire)
            update();
        drawn.attached = true;
    }
    if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
    if (!theme().animated)
        animate();
}

void WiresItem::animate() {
    const qreal millis = theme().animated ? static_cast<qreal>(m_sinceFrame.restart()) : 1e6;
    const qreal stride = millis / std::max(1, theme().motion() * 3 / 2);
    bool moving = false;
    for (auto& [key, drawn] : m_drawn) {
        const qreal reach = std::clamp(drawn.reach + (drawn.attached ? stride : -stride), 0.0, 1.0);
        if (std::exchange(drawn.reach, reach) != reach || !drawn.attached)
            update();
        drawn.dot = std::min(1.0, drawn.dot + millis / dotMillis);
        moving = moving || drawn.reach != (drawn.attached ? 1 : 0) || drawn.dot < 1;
    }
    std::erase_if(m_drawn,
                  [](const auto& entry) { return !entry.second.attached && entry.second.reach == 0; });
    if (!moving)
        m_frames.stop();
    m_dots.update();
}

void WiresItem::paint(QPainter* painter) {
    for (const bool inFocus : {false, true})
        for (const auto& [key, drawn] : m_drawn)
            if (drawn.wire.inFocus == inFocus)
                paintWire(*painter, drawn);
}

QPointF WiresItem::pointOn(const Wire& wire, qreal way) const {
    const qreal ease = way * way * (3 - 2 * way);
    const qreal across = 1.5 * way * (1 - way) + way * way * way;
    return {(width() - m_inset) * (1 - across), wire.toY + (wire.fromY - wire.toY) * ease};
}

QColor WiresItem::colorOf(const Wire& wire) const {
    return withAlpha(wire.kind == Wire::Kind::Believed ? theme().outline
                                                       : theme().member(wire.consumer.index),
                     wire.inFocus ? 1.0F : 0.4F);
}

void WiresItem::paintWire(QPainter& painter, const Drawn& drawn) const {
    const Wire& wire = drawn.wire;
    constexpr int segments = 20;
    QPolygonF line{QPointF(width(), wire.toY)};
    for (int segment = 0; segment <= segments; ++segment)
        line << pointOn(wire, drawn.reach * segment / segments);

    const QColor color = colorOf(wire);
    QPen pen(color, wire.inFocus ? 2.5 : 1.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (wire.kind != Wire::Kind::Reading)
        pen.setDashPattern({2.2, 1.8});
    if (wire.kind == Wire::Kind::Promised)
        pen = QPen(color, 1.5, Qt::DotLine, Qt::FlatCap, Qt::BevelJoin);
    painter.setPen(pen);
    painter.drawPolyline(line);

    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(line.last(), 3.5, 3.5);
}

void WiresItem::Dots::paint(QPainter* painter) {
    painter->setPen(Qt::NoPen);
    for (const auto& [key, drawn] : m_wires.m_drawn) {
        if (drawn.dot >= 1 || drawn.reach < 1 || !drawn.wire.inFocus)
            continue;
        const QPointF middle = m_wires.pointOn(drawn.wire, 1 - drawn.dot);
        painter->setBrush(m_wires.colorOf(drawn.wire));
        painter->drawRoundedRect(QRectF(middle - QPointF(4.5, 4.5), QSizeF(9, 9)), 2, 2);
    }
}

} // namespace lab
