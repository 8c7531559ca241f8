#include "app/views/stage/zoom_item.h"

#include <QQuickPaintedItem>
#include <QQuickWindow>

namespace lab {
namespace {

/// The software backend pieces a rounded rectangle together, and scaled, the pieces have seams and jagged
/// corners; a hairline comes out thick, or not at all. One that is turned it draws whole and smooth, at a
/// price that is too high for large ones.
void smoothen(QQuickItem& item) {
    constexpr qreal unseenTurn = 0.0001;
    constexpr qreal largestArea = 40'000;
    const QVariant radius = item.property("radius");
    if (!radius.isValid() || item.width() < 1 || (item.rotation() != 0 && item.rotation() != unseenTurn))
        return;
    const bool scaled = std::abs(item.mapRectToScene(item.boundingRect()).width() / item.width() - 1) > 0.01;
    const bool turns = scaled && item.width() * item.height() < largestArea &&
                       (radius.toReal() > 0 || std::min(item.width(), item.height()) < 2);
    item.setRotation(turns ? unseenTurn : 0);
}

} // namespace

ZoomItem::ZoomItem(QQuickItem* parent) : QQuickItem(parent) {
    setTransformOrigin(TopLeft);
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        disconnect(m_eachFrame);
        if (!window)
            return;
        // Items come and go, and this is the last moment before they are painted.
        m_eachFrame = connect(window, &QQuickWindow::afterAnimating, this, [this] {
            if (isVisible() && (std::exchange(m_wasScaled, scale() != 1) || scale() != 1))
                sharpen(*this);
        });
    });
}

void ZoomItem::sharpen(QQuickItem& item) {
    if (auto* painted = qobject_cast<QQuickPaintedItem*>(&item)) {
        const QSizeF seen = item.mapRectToScene(item.boundingRect()).size();
        const QSize texture = std::abs(seen.width() - item.width()) < 0.1 ? QSize() : seen.toSize();
        // Qt 6.4 does not paint again for this by itself.
        if (texture != painted->textureSize())
            painted->update();
        painted->setTextureSize(texture);
    } else if (window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software) {
        smoothen(item);
    }
    for (QQuickItem* child : item.childItems())
        if (child->isVisible() || scale() == 1)
            sharpen(*child);
}

} // namespace lab
