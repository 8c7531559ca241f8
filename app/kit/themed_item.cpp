#include "app/kit/themed_item.h"

#include <QQmlEngine>

namespace lab {

Theme& ThemedItem::themeOf(QQmlEngine& engine) {
    return *engine.singletonInstance<Theme*>(qmlTypeId("RebalanceLab", 1, 0, "Theme"));
}

void ThemedItem::classBegin() {
    QQuickPaintedItem::classBegin();
    m_theme = &themeOf(*qmlEngine(this));
    connect(m_theme, &Theme::changed, this, &ThemedItem::refresh);
    connect(m_theme, &Theme::textSized, this, &ThemedItem::refresh);
}

void ThemedItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    if (m_theme && now.size() != before.size())
        refresh();
}

} // namespace lab
