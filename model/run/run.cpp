#include "model/run/run.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostEvents = 200'000;

} // namespace

const Snapshot& Run::snapshot() const {
    if (!m_snapshot || m_snapshot->moment != moment())
        m_snapshot = std::make_shared<const Snapshot>(snapshotAt(moment()));
    return *m_snapshot;
}

const Event* Run::event(EventId id) const {
    if (m_events.empty() || id < m_events.front().id || id > m_events.back().id)
        return nullptr;
    return &m_events[static_cast<std::size_t>(id - m_events.front().id)];
}

std::vector<Event> Run::eventsOfStep(std::int64_t step) const {
    const auto found = std::ranges::equal_range(m_events, step, {}, &Event::step);
    return {found.begin(), found.end()};
}

std::size_t Run::eventsSoFar() const {
    return static_cast<std::size_t>(std::ranges::upper_bound(m_events, moment().steps, {}, &Event::step) -
                                    m_events.begin());
}

void Run::replay(std::int64_t first, std::int64_t end, const std::function<void(const Event&)>& take) const {
    std::for_each(std::ranges::lower_bound(m_events, first, {}, &Event::step),
                  std::ranges::lower_bound(m_events, std::max(first, end), {}, &Event::step), take);
}

void Run::seek(Moment target) {
    rewindFor(target);
    advance(target);
}

std::optional<Moment> Run::findNext(const StepFilter& filter, Time horizon, std::int64_t /*budget*/) const {
    for (std::size_t at = eventsSoFar(); at < m_events.size() && m_events[at].time <= horizon; ++at)
        if (filter.accepts(eventsOfStep(m_events[at].step)))
            return Moment::of(m_events[at]);
    return std::nullopt;
}

std::optional<Moment> Run::findPrevious(const StepFilter& filter, std::int64_t /*budget*/) const {
    for (auto end = std::ranges::lower_bound(m_events, moment(), {}, Moment::of); end != m_events.begin();) {
        const std::vector<Event> step = eventsOfStep(std::prev(end)->step);
        if (filter.accepts(step))
            return Moment::of(step.front());
        end -= std::ssize(step);
    }
    return std::nullopt;
}

Run::Search Run::searchRebalance(Time /*patience*/) const {
    return [](std::int64_t) { return Sought{}; };
}

void Run::keep(Moment moment, std::span<const Event> step, const Metrics& metrics,
               const Shared<Setup>& setup) {
    m_frontier = moment;
    if (m_names && std::ranges::all_of(step, &Event::routine))
        return;
    m_names = setup;
    std::ranges::remove_copy_if(step, std::back_inserter(m_events), &Event::routine);
    m_ownership.observe(moment, step, metrics);
    m_marks.observe(moment, step, metrics);
    while (m_events.size() > mostEvents)
        m_events.pop_front();
}

void Run::sample(std::span<const Fates> groups, Time quietUntil) {
    m_lag.sample(groups, quietUntil);
    for (GroupId group{0}; group.index < std::ssize(groups); ++group.index)
        m_marks.observe(group, m_lag.of(group), names(), m_events);
}

void Run::forgetFuture(const Metrics& metrics, const Shared<Setup>& setup) {
    m_frontier = moment();
    m_events.resize(eventsSoFar());
    m_names = setup;
    m_lag.forgetFrom(now());
    m_ownership.forgetAfter(moment(), metrics);
    m_marks.forgetAfter(moment(), metrics);
    m_snapshot.reset();
}

} // namespace lab
