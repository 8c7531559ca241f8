#pragma once

#include <QQuickItem>

namespace lab {

/// Shows its children at its `scale`, from the top left. Those that paint themselves would only be stretched,
/// so it has them paint at the size at which they are seen.
class ZoomItem : public QQuickItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Zoom)

public:
    explicit ZoomItem(QQuickItem* parent = nullptr);

private:
    void sharpen(QQuickItem& item);

    QMetaObject::Connection m_eachFrame;
    bool m_wasScaled = false;
};

} // namespace lab
