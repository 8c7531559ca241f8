#pragma once

#include "app/kit/theme.h"
#include "app/services/lab/lab.h"

#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>

namespace lab {

class Document;
class Preferences;

/// Loads one of the QML windows around a lab. It needs a QApplication.
class WindowHost {
public:
    struct Launch {
        /// A file or a link to open, unless it is empty.
        QString file;
        QString recoveryFolder;
    };

    /// `component` is Main or ExportWindow. Throws std::runtime_error if it does not load.
    WindowHost(Lab& lab, const QString& component, QVariantMap properties = {});
    /// Shows the main window as the user left it. Only this one stores anything.
    WindowHost(Lab& lab, const Launch& launch);

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] Theme& theme();
    [[nodiscard]] Preferences& preferences();
    /// Of the main window.
    [[nodiscard]] Document& document() const;

private:
    void create(QQmlComponent& component, Lab& lab, QVariantMap properties);

    QQmlEngine m_engine;
    QQmlContext m_context{&m_engine};
    std::unique_ptr<QQuickWindow> m_window;
};

} // namespace lab
