#include "app/kit/frame_clock.h"

#include "app/kit/app_events.h"

namespace lab {

void FrameClock::setRunning(bool run) {
    if (run == running())
        return;
    m_sinceTick.start();
    run ? start() : stop();
}

void FrameClock::updateCurrentTime(int /*time*/) {
    const auto tick = [this] {
        if (!running())
            return;
        const double elapsed = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
        m_sinceTick.start();
        AppEvents::guard([&] { m_tick(std::min(elapsed, 0.1)); });
    };
    // Queued, as starting any other animation ticks this one, even in the middle of a publish().
    QMetaObject::invokeMethod(static_cast<QObject*>(this), tick, Qt::QueuedConnection);
}

} // namespace lab
