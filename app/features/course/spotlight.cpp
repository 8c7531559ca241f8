#include "app/features/course/spotlight.h"

#include <QPainter>
#include <QPainterPath>
#include <QQuickWindow>

namespace lab {
namespace {

void collectSpots(const QQuickItem& item, const QStringList& names, QList<const QQuickItem*>& found) {
    for (const QQuickItem* child : item.childItems()) {
        if (!child->isVisible())
            continue;
        if (names.contains(child->objectName()))
            found << child;
        collectSpots(*child, names, found);
    }
}

} // namespace

Spotlight::Spotlight(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &Spotlight::changed, this, [this] { polish(); });
    // Layouts have run by then, and a window at rest draws no frames.
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        disconnect(m_eachFrame);
        if (window)
            m_eachFrame = connect(window, &QQuickWindow::afterAnimating, this, &Spotlight::measure);
    });
}

void Spotlight::measure() {
    QList<const QQuickItem*> items;
    if (isVisible() && !m_spots.empty())
        collectSpots(*parentItem(), m_spots, items);
    QList<QRectF> frames;
    for (const QQuickItem* item : items) {
        // A line of text needs more air than a card.
        const qreal air = item->height() < 20 ? 7 : 3;
        QRectF frame = mapRectFromItem(item, item->boundingRect()).adjusted(-air, -3, air, 3);
        // Neighbours in a row or a column share one frame.
        frames.removeIf([&](const QRectF& other) {
            const bool aligned = other.left() == frame.left()
                                     ? other.width() == frame.width()
                                     : other.top() == frame.top() && other.height() == frame.height();
            const bool joins = aligned && other.adjusted(-2, -2, 2, 2).intersects(frame);
            frame = joins ? frame.united(other) : frame;
            return joins;
        });
        frames << frame.intersected(boundingRect().adjusted(2, 2, -2, -2));
    }
    const QRectF veil =
        m_veiled && !frames.empty() ? mapRectFromItem(m_veiled, m_veiled->boundingRect()) : QRectF();
    if (frames != m_frames || veil != m_veil)
        update();
    m_frames = frames;
    m_veil = veil;
    if (std::exchange(m_found, static_cast<int>(items.size())) != items.size())
        emit measured();
}

void Spotlight::paint(QPainter* painter) {
    QPainterPath lit;
    for (const QRectF& frame : m_frames) {
        QPainterPath one;
        one.addRoundedRect(frame, theme().radius + 2, theme().radius + 2);
        lit = lit.isEmpty() ? one : lit.united(one);
    }
    QPainterPath around;
    around.addRect(m_veil);
    QColor veil = theme().background;
    veil.setAlphaF(0.38F);
    painter->fillPath(around.subtracted(lit), veil);
    QColor glow = theme().accent;
    glow.setAlphaF(0.18F);
    for (const QPen& pen : {QPen(glow, 7), QPen(theme().accent, 2.5)}) {
        painter->setPen(pen);
        for (const QRectF& frame : m_frames)
            painter->drawRoundedRect(frame, theme().radius + 2, theme().radius + 2);
    }
}

} // namespace lab
