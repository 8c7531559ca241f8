#include "app/stage/zoom_item.h"

#include <QQuickPaintedItem>
#include <QQuickWindow>

namespace lab {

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
        painted->setTextureSize(qFuzzyCompare(seen.width(), item.width()) ? QSize() : seen.toSize());
    }
    for (QQuickItem* child : item.childItems())
        if (child->isVisible() || scale() == 1)
            sharpen(*child);
}

} // namespace lab
