#include "app/features/course/facts.h"

#include "model/run/run.h"

#include <algorithm>

namespace lab {

Facts::Catalog Facts::ofTime() {
    using F = const Facts&;
    static constexpr auto lengthOf = [](F f, const Rebalance& each) {
        return each.end.value_or(f.snapshot().now()) - each.start;
    };
    return {
        {"now", [](F f) { return Figure::of(f.snapshot().now()); }},
        {"count", [](F f) { return Figure::of(static_cast<int>(f.timesOfEvents().size())); }},
        {"first",
         [](F f) { return f.timesOfEvents().empty() ? Figure{} : Figure::of(f.timesOfEvents().front()); }},
        {"last",
         [](F f) { return f.timesOfEvents().empty() ? Figure{} : Figure::of(f.timesOfEvents().back()); }},
        {"rebalances", [](F f) { return Figure::of(static_cast<int>(f.metrics().rebalances.size())); }},
        {"moved",
         [](F f) {
             int moved = 0;
             for (const Rebalance& each : f.metrics().rebalances)
                 moved += each.moved;
             return Figure::of(moved);
         }},
        {"last_rebalance",
         [](F f) {
             return f.metrics().rebalances.empty() ? Figure{}
                                                   : Figure::of(lengthOf(f, f.metrics().rebalances.back()));
         }},
        {"rebalance_time",
         [](F f) {
             Time sum{};
             for (const Rebalance& each : f.metrics().rebalances)
                 sum += lengthOf(f, each);
             return Figure::of(sum);
         }},
        {"unread", [](F f) { return Figure::of(f.metrics().unread(f.snapshot().now())); }},
        {"unread_partitions", [](F f) { return Figure::of(f.metrics().unreadPartitions); }},
        {"longest_unread", [](F f) { return f.longestUnread(); }},
        {"caught_up", [](F f) { return f.caughtUp(); }},
        {"commits",
         [](F f) {
             // Most are routine, so only a replay has them.
             int commits = 0;
             f.m_run.replay(1, f.snapshot().moment.steps + 1, [&](const Event& event) {
                 const auto* commit = event.as<event::OffsetsCommitted>();
                 commits += commit && commit->group == f.group().id ? 1 : 0;
             });
             return Figure::of(commits);
         }},
    };
}

std::vector<Time> Facts::timesOfEvents() const {
    std::vector<Time> times;
    for (std::size_t index = 0, count = m_run.eventsSoFar(); index < count; ++index)
        if (const Event& event = m_run.events()[index]; m_fact.events->matches(event, snapshot().setup()))
            times.push_back(event.time);
    return times;
}

Figure Facts::longestUnread() const {
    const Time now = snapshot().now();
    Time longest{};
    for (const TopicId topic : m_run.ownership().topicsOf(group().id)) {
        const int count = topic.index < snapshot().setup().topics().count()
                              ? snapshot().setup().topics()[topic].partitions
                              : 0;
        for (TopicPartition partition{topic, 0}; partition.partition < count; ++partition.partition) {
            if (m_partition && partition != *m_partition)
                continue;
            Time since = never;
            for (const OwnershipLog::Spell& spell : m_run.ownership().of(m_group, partition)) {
                if (spell.moment > m_run.moment())
                    break;
                longest = std::max(longest, spell.moment.time - std::min(since, spell.moment.time));
                since = spell.reader.valid() ? never : std::min(since, spell.moment.time);
            }
            longest = std::max(longest, now - std::min(since, now));
        }
    }
    return Figure::of(longest);
}

/// Since when no more than so many records have been waiting.
Figure Facts::caughtUp() const {
    bool isNumber = false;
    const qlonglong most = m_word.toLongLong(&isNumber);
    if (!isNumber)
        refuse(tr("caught_up takes a number of records, as in caught_up(0)"));
    Figure since;
    for (const Tally& sample : m_run.lag().of(group().id))
        if (sample.time <= snapshot().now() && (sample.backlog > most || since.kind == Figure::Kind::None))
            since = sample.backlog > most ? Figure{} : Figure::of(sample.time);
    return since;
}

} // namespace lab
