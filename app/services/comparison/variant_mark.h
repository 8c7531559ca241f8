#pragma once

#include "app/kit/themed_item.h"

namespace lab {

/// A variant's letter in its colour and, where the item is wide enough, a piece of its line.
class VariantMark : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int variant MEMBER m_variant NOTIFY changed)

public:
    explicit VariantMark(QQuickItem* parent = nullptr);

    static QPen penOf(int variant, const Theme& theme);
    /// The letter takes a square at the left of `box`.
    static void draw(QPainter& painter, const QRectF& box, int variant, const Theme& theme);
    void paint(QPainter* painter) override { draw(*painter, boundingRect(), m_variant, theme()); }

signals:
    void changed();

private:
    int m_variant = 0;
};

} // namespace lab
