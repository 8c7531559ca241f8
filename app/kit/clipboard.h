#pragma once

#include <QCoreApplication>
#include <QMimeData>

#include <functional>
#include <memory>

namespace lab {

/// The system's clipboard. In a browser, Qt's own knows only what was last pasted with the keys.
class Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    static void write(std::unique_ptr<QMimeData> content);
    /// Calls one of the two, in a browser only once the user has agreed or not.
    static void read(QObject* owner, const std::function<void(const QMimeData&)>& use,
                     const std::function<void(const QString&)>& refused);
};

} // namespace lab
