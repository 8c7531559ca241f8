#pragma once

#include "app/kit/theme.h"
#include "app/services/lab/lab.h"
#include "app/services/pictures/artwork.h"

#include <QImage>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace lab {

/// Draws views of a scenario. It has a run, a theme and an unseen window of its own, so it disturbs nothing
/// on screen; keep one for many pictures. It needs a QApplication, and throws ExportError.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter();

    void load(Scenario scenario);
    /// Simulates at most so many steps towards a moment. Returns whether it is there.
    bool approach(Moment moment, std::int64_t steps = std::numeric_limits<std::int64_t>::max());
    /// Goes to the shot's moment and sets up its view. The view then follows what the session publishes.
    void show(const Shot& shot, bool withClock = false);

    /// What show() has set up, at the shot's size from the painter's origin. On a PDF it is a vector.
    void paint(QPainter& painter);
    Artwork artwork();
    QImage picture() { return artwork().image(); }

    LabSession& session() { return *m_lab.session(); }
    [[nodiscard]] const Theme& theme() const { return *m_theme; }

private:
    void settle();

    Lab m_lab;
    QQmlEngine m_engine;
    Theme* m_theme = nullptr;
    QQmlComponent m_component{&m_engine};
    QQuickRenderControl m_control;
    QQuickWindow m_window{&m_control};
    std::unique_ptr<QQuickItem> m_view;
    QSize m_size;
};

} // namespace lab
