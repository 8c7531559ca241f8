#include "model/sim/world/replay.h"

#include "model/core/base/limits.h"

#include <algorithm>

namespace lab {
namespace {

std::size_t rebalancesOf(const World& world) {
    std::size_t count = 0;
    for (const Group& group : world.groups())
        count += world.metrics().group(group.id).rebalances.size();
    return count;
}

} // namespace

void Replay::read(const History& history, std::int64_t first, std::int64_t end,
                  const std::function<void(const Event&)>& take) {
    const World& nearest = history.worldBefore({never, first});
    if (!m_world || m_world->steps() >= first || m_world->steps() < nearest.steps())
        m_world = nearest;
    EventSink sink;
    while (m_world->steps() + 1 < end) {
        sink.events.clear();
        sink.wantRoutine = m_world->steps() + 1 >= first;
        m_world->step(history.scenario().timeline, sink);
        if (sink.wantRoutine)
            std::ranges::for_each(sink.events, take);
    }
}

RebalanceSearch::RebalanceSearch(const History& history, Time patience)
    : m_world(history.worldBefore(history.frontier())), m_after(history.frontier()) {
    const Timeline& timeline = history.scenario().timeline;
    m_horizon = std::min(std::max(m_after.time, timeline.empty() ? 0s : timeline.back().at) + patience,
                         limits::duration);
}

bool RebalanceSearch::proceed(const History& history, std::int64_t budget) {
    const Timeline& timeline = history.scenario().timeline;
    EventSink sink;
    for (std::size_t known = rebalancesOf(m_world); !m_found && m_world.nextTime(timeline) <= m_horizon;) {
        if (budget-- == 0)
            return false;
        sink.events.clear();
        m_world.step(timeline, sink);
        if (sink.events.empty())
            continue;
        const std::size_t count = rebalancesOf(m_world);
        if (count > known && m_world.steps() > m_after.steps)
            m_found = Moment::of(m_world);
        known = count;
    }
    return true;
}

} // namespace lab
