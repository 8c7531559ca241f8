#pragma once

#include "app/kit/themed_item.h"

namespace lab {

/// A timeout that drains clockwise. A negative value leaves only the track.
class RingItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Ring)
    Q_PROPERTY(qreal value MEMBER m_value NOTIFY changed)
    Q_PROPERTY(qreal thickness MEMBER m_thickness NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    explicit RingItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    qreal m_value = 1;
    qreal m_thickness = 4;
    QColor m_color;
};

} // namespace lab
