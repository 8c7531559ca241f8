#pragma once

#include "app/kit/themed_item.h"

namespace lab {

/// One of resources/icons in any colour. Tinting in QML would need a shader.
class Icon : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;
    /// For items that paint themselves.
    static void draw(QPainter& painter, const QString& name, const QRectF& box, const QColor& color);

signals:
    void changed();

private:
    QString m_name;
    QColor m_color;
};

} // namespace lab
