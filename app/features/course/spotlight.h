#pragma once

#include "app/kit/themed_item.h"

namespace lab {

/// Frames the items of these object names, wherever they move, and fades what is around them.
class Spotlight : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList spots MEMBER m_spots NOTIFY changed)
    /// What to fade, if anything. The items are sought among this one's siblings.
    Q_PROPERTY(QQuickItem* veiled MEMBER m_veiled NOTIFY changed)
    /// How many of the spots are in view.
    Q_PROPERTY(int found READ found NOTIFY measured)

public:
    explicit Spotlight(QQuickItem* parent = nullptr);
    [[nodiscard]] int found() const { return m_found; }
    Q_INVOKABLE void measure();
    void paint(QPainter* painter) override;

signals:
    void changed();
    void measured();

private:
    QStringList m_spots;
    QQuickItem* m_veiled = nullptr;
    QList<QRectF> m_frames;
    QRectF m_veil;
    int m_found = 0;
    QMetaObject::Connection m_eachFrame;
};

} // namespace lab
