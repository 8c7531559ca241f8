#include "model/run/recording.h"

#include <algorithm>

namespace lab {

namespace {

std::vector<Event> eventsOf(const Timeline& timeline, const std::vector<TimedReport>& reports) {
    std::vector<Event> all;
    // An action comes before what it brings about.
    for (const TimedAction& entry : timeline)
        all.push_back({.time = entry.at, .data = event::ActionTaken{Shared(entry.action)}});
    for (const TimedReport& each : reports)
        all.push_back({.time = each.at, .data = event::Reported{Shared(each.report)}});
    std::ranges::stable_sort(all, {}, &Event::time);
    return all;
}

} // namespace

Recording::Recording(Scenario scenario, const std::vector<TimedReport>& reports, Source source)
    : Run(std::move(scenario)), m_onlooker(m_scenario, source) {
    keep({}, {}, m_onlooker.snapshot().metrics, m_onlooker.snapshot().sharedSetup);
    take(eventsOf(m_scenario.timeline, reports), m_scenario.duration);
}

void Recording::grow(Scenario scenario) {
    m_scenario = std::move(scenario);
    m_onlooker = Onlooker(m_scenario, m_onlooker.snapshot().source);
}

void Recording::append(const std::vector<TimedReport>& reports, Time end) {
    follow(frontier());
    rename(m_onlooker.snapshot().sharedSetup);
    take(eventsOf({}, reports), end);
}

void Recording::take(std::vector<Event> all, Time end) {
    const Snapshot& seen = m_onlooker.snapshot();
    EventId last = events().empty() ? noEvent : events().back().id;
    for (Event& event : all) {
        event.id = ++last;
        event.step = m_frontier.steps + 1;
        std::vector step{event};
        // What the simulator would say of an action is more than is known here.
        if (const auto* taken = event.as<event::ActionTaken>())
            step.push_back({++last, event.id, event.time, event.step,
                            event::Reported{Shared(Report{.action = taken->action})}});
        m_onlooker.see(event);
        keep(Moment::of(event), step, seen.metrics, seen.sharedSetup);
    }
    m_frontier.time = std::max(m_frontier.time, end);
}

void Recording::follow(Moment moment) const {
    if (m_onlooker.snapshot().moment > moment)
        m_onlooker = Onlooker(m_scenario, m_onlooker.snapshot().source);
    for (auto next = std::ranges::upper_bound(events(), m_onlooker.snapshot().moment, {}, Moment::of);
         next != events().end() && Moment::of(*next) <= moment; ++next)
        m_onlooker.see(*next);
}

Snapshot Recording::snapshotAt(Moment moment) const {
    follow(moment);
    Snapshot snapshot = m_onlooker.snapshot();
    snapshot.moment.time = moment.time;
    return snapshot;
}

Run::Halt Recording::advance(Moment target, const StepFilter& filter, std::int64_t budget) {
    for (;; --budget) {
        const Time next = eventsSoFar() < events().size() ? events()[eventsSoFar()].time : never;
        if (next > target.time || m_cursor.steps >= target.steps) {
            m_cursor.time = std::max(m_cursor.time, std::min({next, target.time, end()}));
            return Halt::Arrived;
        }
        if (budget == 0)
            return Halt::OutOfSteps;
        m_cursor = {next, m_cursor.steps + 1};
        m_accepted = eventsOfStep(m_cursor.steps);
        if (filter.accepts && filter.accepts(m_accepted))
            return Halt::Accepted;
    }
}

void Recording::rewindFor(Moment target) {
    if (target.time < m_cursor.time || target.steps <= m_cursor.steps)
        m_cursor = {};
}

} // namespace lab
