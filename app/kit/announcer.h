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
    Q_INVOKABLE void announce(QQuickItem* item) {
        // Readers differ: some take an alert, and others a notification that comes into view.
        for (const QAccessible::Event type : {QAccessible::Alert, QAccessible::ObjectShow}) {
            QAccessibleEvent event(item, type);
            QAccessible::updateAccessibility(&event);
        }
        emit announced(item);
    }

signals:
    void announced(QQuickItem* item);
};

} // namespace lab
