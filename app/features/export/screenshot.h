#pragma once

#include <QImage>
#include <QObject>
#include <QQuickItem>

namespace lab {

/// Saves the window as it is, with whatever panel, lesson or sheet is open.
class Screenshot : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Pictures the item's window.
    Q_INVOKABLE void take(QQuickItem* item);
    /// Asks where that picture goes.
    Q_INVOKABLE void browse();
    Q_INVOKABLE bool save(const QString& path);

signals:
    void notice(const QString& text);

private:
    QImage m_picture;
};

} // namespace lab
