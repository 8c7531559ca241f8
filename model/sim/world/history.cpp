#include "model/sim/world/history.h"

#include <algorithm>

namespace lab {
namespace {

/// A few milliseconds of replay.
constexpr std::int64_t firstCheckpointEvery = 20'000;
constexpr std::size_t mostEvents = 200'000;

Moment momentOfEvent(const Event& event) {
    return Moment::of(event);
}

/// Steps a scratch world up to `until`, and calls `found` at each accepted step until it returns true.
template <class Found>
void scan(World world, const Timeline& timeline, Moment until, const StepFilter& filter, Found found) {
    EventSink sink{filter.needsRoutine};
    while (world.nextTime(timeline) <= until.time && world.steps() < until.steps) {
        sink.events.clear();
        world.step(timeline, sink);
        if (!sink.events.empty() && filter.accepts(sink.events) && found(Moment::of(world)))
            return;
    }
}

} // namespace

History::History(Scenario scenario)
    : m_scenario(std::move(scenario)), m_world(m_scenario, m_sink), m_names(m_world), m_checkpoints{m_world},
      m_checkpointEvery(firstCheckpointEvery) {
    keepNew();
}

const Event* History::event(EventId id) const {
    if (m_events.empty() || id < m_events.front().id || id > m_events.back().id)
        return nullptr;
    return &m_events[static_cast<std::size_t>(id - m_events.front().id)];
}

std::vector<Event> History::eventsOfStep(std::int64_t step) const {
    return {std::ranges::lower_bound(m_events, step, {}, &Event::step),
            std::ranges::upper_bound(m_events, step, {}, &Event::step)};
}

std::size_t History::eventsSoFar() const {
    return static_cast<std::size_t>(std::ranges::upper_bound(m_events, m_world.steps(), {}, &Event::step) -
                                    m_events.begin());
}

History::Halt History::advance(Moment target, const StepFilter& filter, std::int64_t budget) {
    m_sink.wantRoutine = filter.needsRoutine;
    for (;; --budget) {
        const Time next = m_world.nextTime(m_scenario.timeline);
        // A sample shows the world after all that happens at its time.
        while (m_lag.nextDue() < next && m_lag.nextDue() <= target.time) {
            m_lag.sample(m_world, std::min(next, target.time));
            m_marks.observe(m_lag, m_world, m_events);
        }
        if (next > target.time || m_world.steps() >= target.steps) {
            m_world.idleUntil(std::min(next, target.time));
            m_frontier = std::max(m_frontier, moment());
            return Halt::Arrived;
        }
        if (budget == 0)
            return Halt::OutOfSteps;
        m_sink.events.clear();
        m_world.step(m_scenario.timeline, m_sink);
        if (m_world.steps() > m_frontier.steps)
            keepNew();
        if (!m_sink.events.empty() && filter.accepts && filter.accepts(m_sink.events))
            return Halt::Accepted;
    }
}

void History::keepNew() {
    m_frontier = moment();
    const std::size_t before = m_events.size();
    for (const Event& event : m_sink.events)
        if (!event.routine())
            m_events.push_back(event);
    if (m_events.size() > before) {
        m_ownership.observe(m_sink.events, m_world);
        m_marks.observe(m_sink.events, m_world);
        if (&m_names.setup() != &m_world.setup())
            m_names = m_world;
    }
    while (m_events.size() > mostEvents)
        m_events.pop_front();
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
    // A large world is slow to copy, and takes many steps to get anywhere.
    m_checkpointEvery = std::max<std::int64_t>(m_checkpointEvery, 300 * std::ssize(m_world.consumers()));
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

void History::seek(Moment target) {
    rewindFor(target);
    advance(target);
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
        if (result)
            return result;
    }
    auto end = std::ranges::lower_bound(m_events, cursor, {}, momentOfEvent);
    while (end != m_events.begin()) {
        const auto begin =
            std::ranges::lower_bound(m_events.begin(), end, std::prev(end)->step, {}, &Event::step);
        if (filter.accepts(std::vector(begin, end)))
            return momentOfEvent(*begin);
        end = begin;
    }
    return std::nullopt;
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
    m_frontier = moment();
    m_events.erase(m_events.begin() + static_cast<std::ptrdiff_t>(eventsSoFar()), m_events.end());
    m_names = m_world;
    m_lag.forgetFrom(m_world.now());
    m_ownership.forgetAfter(m_world);
    m_marks.forgetAfter(m_world);
    if (moment() != cursor)
        advance(Moment::endOf(std::min(parting, cursor.time)));
}

} // namespace lab
