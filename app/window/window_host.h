#pragma once

#include "app/session/lab.h"
#include "app/window/theme.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace lab {

/// Loads one of the QML windows around a lab. It needs a QApplication.
class WindowHost {
public:
    /// `component` is Main or ExportWindow. Throws std::runtime_error if it does not load.
    WindowHost(Lab& lab, const QString& component, QVariantMap properties = {});

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] Theme& theme();

    /// What every QML engine of this program needs, the tests' too.
    static void prepare(QQmlEngine& engine);

private:
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
};

} // namespace lab
