#pragma once

#include "app/kit/theme.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lab {

/// An item that paints itself in the theme's colours, alike on every scene graph backend.
/// Subclasses must name it as lab::ThemedItem, or qmllint loses the base type.
class ThemedItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ThemedItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) { setAntialiasing(true); }

    static Theme& themeOf(QQmlEngine& engine);

protected:
    void classBegin() override;
    [[nodiscard]] const Theme& theme() const { return *m_theme; }
    /// Called when the theme or the size has changed.
    virtual void refresh() { update(); }
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    QPointer<Theme> m_theme;
};

} // namespace lab
