#include "app/kit/app_events.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>

namespace lab {

AppEvents& AppEvents::instance() {
    static QPointer<AppEvents> events;
    if (!events) {
        events = new AppEvents(qApp);
        if (qApp)
            qApp->installEventFilter(events);
    }
    return *events;
}

bool AppEvents::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LanguageChange && watched == qApp)
        emit languageChanged();
    // Playback's frames, and all work that is spread over time, come as timers.
    if (!m_surviving || event->type() != QEvent::Timer)
        return false;
    guard([&] { watched->event(event); });
    return true;
}

void AppEvents::fail(const QString& cause) {
    if (std::exchange(m_failing, true))
        return;

    qCritical("rebalance-lab: %s", qUtf8Printable(cause));
    QTimer::singleShot(0, this, [this, cause] {
        guard([&] { emit failed(cause); });
        m_failing = false;
    });
}

} // namespace lab
