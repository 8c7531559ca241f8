#include "model/sim/world/history.h"

#include "model/sim/world/snapshots.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// A few milliseconds of replay.
constexpr std::int64_t firstCheckpointEvery = 20'000;

std::size_t rebalancesOf(const World& world) {
    std::size_t count = 0;
    for (const Group& group : world.groups())
        count += world.metrics().group(group.id).rebalances.size();
    return count;
}

/// Steps a scratch world up to `until`, and calls `found` at each accepted step until it returns true.
template <class Found>
void scan(World world, const Timeline& timeline, Moment until, const StepFilter& filter, Found found) {
    EventSink sink{filter.needsRoutine};
    while (world.nextTime(timeline) <= until.time && world.steps() < until.steps) {
        sink.events.clear();
        world.step(timeline, sink);
        if (!sink.events.empty() && filter.accepts(sink.events) && found(world.moment()))
            return;
    }
}

} // namespace

History::History(Scenario scenario)
    : Run(std::move(scenario)), m_world(m_scenario, m_sink), m_checkpoints{m_world},
      m_checkpointEvery(firstCheckpointEvery) {
    keepNew();
}

Snapshot History::snapshotAt(Moment moment) const {
    if (moment == m_world.moment())
        return snapshotOf(m_world);
    World world = worldBefore(moment);
    for (EventSink sink; world.nextTime(m_scenario.timeline) <= moment.time && world.steps() < moment.steps;
         sink.events.clear())
        world.step(m_scenario.timeline, sink);
    world.idleUntil(std::min(moment.time, world.nextTime(m_scenario.timeline)));
    return snapshotOf(world);
}

void History::replay(std::int64_t first, std::int64_t end,
                     const std::function<void(const Event&)>& take) const {
    const World& nearest = worldBefore({never, first});
    if (!m_replayed || m_replayed->steps() >= first || m_replayed->steps() < nearest.steps())
        m_replayed = nearest;
    EventSink sink;
    while (m_replayed->steps() + 1 < end) {
        sink.events.clear();
        sink.wantRoutine = m_replayed->steps() + 1 >= first;
        m_replayed->step(m_scenario.timeline, sink);
        if (sink.wantRoutine)
            std::ranges::for_each(sink.events, take);
    }
}

History::Halt History::advance(Moment target, const StepFilter& filter, std::int64_t budget) {
    m_sink.wantRoutine = filter.needsRoutine;
    for (;;) {
        const Time next = m_world.nextTime(m_scenario.timeline);
        // A sample shows the world after all that happens at its time.
        while (lag().nextDue() < next && lag().nextDue() <= target.time) {
            std::vector<Fates> groups;
            groups.reserve(m_world.groups().size());
            for (const Group& group : m_world.groups())
                groups.push_back(fatesOf(m_world, group.id, lag().nextDue()));
            sample(groups, std::min(next, target.time));
        }
        if (next > target.time || m_world.steps() >= target.steps) {
            m_world.idleUntil(std::min(next, target.time));
            m_frontier = std::max(m_frontier, moment());
            return Halt::Arrived;
        }
        if (budget == 0)
            return Halt::OutOfSteps;
        // Routine steps leave nothing to keep, so they run on until something else is due.
        const Time until = std::min(lag().nextDue(), target.time);
        const std::int64_t last = std::min(target.steps, m_checkpoints.back().steps() + m_checkpointEvery);
        m_sink.events.clear();
        do
            m_world.step(m_scenario.timeline, m_sink);
        while (--budget > 0 && m_sink.events.empty() && m_world.steps() < last &&
               m_world.nextTime(m_scenario.timeline) <= until);
        if (m_world.steps() > m_frontier.steps)
            keepNew();
        if (!m_sink.events.empty() && filter.accepts && filter.accepts(m_sink.events))
            return Halt::Accepted;
    }
}

void History::keepNew() {
    keep(moment(), m_sink.events, m_world.metrics(), m_world.sharedSetup());
    if (m_world.steps() >= m_checkpoints.back().steps() + m_checkpointEvery)
        checkpoint();
}

void History::checkpoint() {
    if (m_checkpoints.size() >= m_mostCheckpoints) {
        const std::size_t half = m_checkpoints.size() / 2;
        for (std::size_t kept = 1; kept < half; ++kept)
            m_checkpoints[kept] = std::move(m_checkpoints[2 * kept]);
        m_checkpoints.erase(m_checkpoints.begin() + static_cast<std::ptrdiff_t>(half), m_checkpoints.end());
        m_checkpointEvery *= 2;
    }
    m_checkpoints.push_back(m_world);
    // A large world takes much memory, and many steps to get anywhere.
    m_checkpointEvery = std::max<std::int64_t>(m_checkpointEvery, 1200 * std::ssize(m_world.consumers()));
}

/// The latest one strictly before `moment`, so that replay gives that step's events again; else the first.
std::size_t History::checkpointBefore(Moment moment) const {
    const auto after =
        std::partition_point(m_checkpoints.begin() + 1, m_checkpoints.end(), [&](const World& w) {
            return w.now() <= moment.time && w.steps() < moment.steps;
        });
    return static_cast<std::size_t>(after - m_checkpoints.begin() - 1);
}

void History::rewindFor(Moment target) {
    const World& nearest = worldBefore(target);
    if (target.time < m_world.now() || target.steps <= m_world.steps() || nearest.steps() > m_world.steps())
        m_world = nearest;
}

std::optional<Moment> History::findNext(const StepFilter& filter, Time horizon, std::int64_t budget) const {
    std::optional<Moment> result;
    scan(m_world, m_scenario.timeline, {horizon, m_world.steps() + budget}, filter, [&](Moment found) {
        result = found;
        return true;
    });
    return result;
}

std::optional<Moment> History::findPrevious(const StepFilter& filter, std::int64_t budget) const {
    const Moment cursor = moment();
    std::optional<Moment> result;
    if (filter.needsRoutine) {
        for (std::size_t next = checkpointBefore(cursor) + 1; next > 0 && !result && budget > 0; --next) {
            const World& from = m_checkpoints[next - 1];
            const std::int64_t until = next < m_checkpoints.size()
                                           ? std::min(m_checkpoints[next].steps(), cursor.steps)
                                           : cursor.steps;
            scan(from, m_scenario.timeline, {cursor.time, until}, filter, [&](Moment found) {
                result = found < cursor ? found : result;
                return false;
            });
            budget -= until - from.steps();
        }
    }
    return result ? result : Run::findPrevious(filter, budget);
}

Run::Search History::searchRebalance(Time patience) const {
    const Timeline& timeline = m_scenario.timeline;
    const Time horizon =
        std::min(std::max(reached(), timeline.empty() ? 0s : timeline.back().at) + patience, end());
    return [world = worldBefore(m_frontier), timeline, horizon,
            after = m_frontier](std::int64_t budget) mutable {
        EventSink sink;
        for (std::size_t known = rebalancesOf(world); world.nextTime(timeline) <= horizon; --budget) {
            if (budget == 0)
                return Sought{false};
            sink.events.clear();
            world.step(timeline, sink);
            if (sink.events.empty())
                continue;
            if (const std::size_t count = rebalancesOf(world);
                std::exchange(known, count) < count && world.steps() > after.steps)
                return Sought{true, world.moment()};
        }
        return Sought{};
    };
}

void History::setTimeline(Timeline timeline) {
    const auto [old, fresh] = std::ranges::mismatch(m_scenario.timeline, timeline);
    const Time parting = std::min(old == m_scenario.timeline.end() ? never : old->at,
                                  fresh == timeline.end() ? never : fresh->at);
    const auto shared = static_cast<std::size_t>(fresh - timeline.begin());
    m_scenario.timeline = std::move(timeline);
    if (parting > m_frontier.time)
        return;

    // Forget back to a world that both timelines lead through. Replay finds the rest again.
    const auto isShared = [&](const World& world) {
        return world.now() <= parting && world.actionsTaken() <= shared;
    };
    const Moment cursor = moment();
    while (!isShared(m_checkpoints.back()))
        m_checkpoints.pop_back();
    if (!isShared(m_world))
        m_world = m_checkpoints.back();
    while (m_checkpoints.back().steps() > m_world.steps())
        m_checkpoints.pop_back();
    m_replayed.reset();
    forgetFuture(m_world.metrics(), m_world.sharedSetup());
    if (moment() != cursor)
        advance(Moment::endOf(std::min(parting, cursor.time)));
}

} // namespace lab
