#pragma once

#include <QAccessible>
#include <QQuickItem>

namespace lab {

/// Tells screen readers of text that has appeared away from the focus.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// The item's accessible name is what is read.
    Q_INVOKABLE static void announce(QQuickItem* item) {
        QAccessibleEvent alert(item, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
};

} // namespace lab
