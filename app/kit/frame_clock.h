#pragma once

#include <QAbstractAnimation>
#include <QElapsedTimer>

#include <functional>

namespace lab {

/// Ticks with the window's frames, as every animation does, and costs nothing once stopped.
class FrameClock : private QAbstractAnimation {
public:
    /// `tick` gets the wall time since the last one, in seconds. After a stall that is a tenth at most.
    explicit FrameClock(std::function<void(double)> tick) : m_tick(std::move(tick)) {}

    [[nodiscard]] bool running() const { return state() == Running; }
    void setRunning(bool run);

private:
    [[nodiscard]] int duration() const override { return -1; }
    void updateCurrentTime(int time) override;

    std::function<void(double)> m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace lab
