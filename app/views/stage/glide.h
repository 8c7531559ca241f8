#pragma once

#include <QElapsedTimer>

#include <cmath>
#include <map>

namespace lab {

/// Lets places and sizes close in on where a layout wants them, so that nothing on the stage jumps.
class Glide {
public:
    enum class Thing { Topic, Partition, Group, Heading, Card, Ghost };
    struct Span {
        qreal y = 0;
        qreal height = 0;
        bool operator==(const Span&) const = default;
    };

    /// Before each layout. With no `millis` to take, all is in place at once.
    void begin(int millis) {
        const qreal elapsed = std::exchange(m_moving, false) ? static_cast<qreal>(m_clock.elapsed()) : 0;
        m_clock.start();
        m_share = millis == 0 ? 1 : 1 - std::exp(-4 * elapsed / millis);
        m_before = std::exchange(m_now, {});
    }
    /// What is new appears in its place.
    Span towards(Span wanted, Thing thing, int index, int part = 0) {
        Span& now = m_now[{thing, index, part}] = wanted;
        if (const auto before = m_before.find({thing, index, part}); before != m_before.end())
            now = {step(before->second.y, wanted.y), step(before->second.height, wanted.height)};
        m_moving = m_moving || now != wanted;
        return {std::round(now.y), std::round(now.height)};
    }
    [[nodiscard]] bool moving() const { return m_moving; }

private:
    [[nodiscard]] qreal step(qreal from, qreal to) const {
        const qreal next = from + (to - from) * m_share;
        return std::abs(to - next) < 0.5 ? to : next;
    }

    std::map<std::tuple<Thing, int, int>, Span> m_before;
    std::map<std::tuple<Thing, int, int>, Span> m_now;
    QElapsedTimer m_clock;
    qreal m_share = 1;
    bool m_moving = false;
};

} // namespace lab
