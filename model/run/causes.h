#pragma once

#include "model/run/run.h"

/// Answers to "why?", read from the causes that events name.
namespace lab {

/// From an event back to what began it, without the messages and bookkeeping in between.
struct Chain {
    std::vector<const Event*> links;
    /// Its beginning is older than the events that are kept.
    bool cutShort = false;
};
Chain chainOf(const Run& run, EventId event);

/// The latest stored event of this kind before `before` that `accepts`.
template <class Data, class Accepts>
const Event* lastEvent(const Run& run, EventId before, Accepts accepts) {
    const auto& events = run.events();
    for (auto each = std::ranges::lower_bound(events, before, {}, &Event::id); each != events.begin();)
        if (const auto* data = (--each)->template as<Data>(); data && accepts(*data, *each))
            return &*each;
    return nullptr;
}
/// Whose member id this is, or was before that event. Not valid() if that is too long ago.
ConsumerId consumerBehind(const Run& run, const std::string& memberId, GroupId group, EventId before);
/// The id that the next event after the cursor has.
EventId nextEventId(const Run& run);

/// Why a consumer processes nothing at the cursor.
struct Idleness {
    enum class Reason {
        NotRunning,
        Stuck,
        CutOff,
        Rebalancing,
        /// Its partitions have no leader that runs.
        Offline,
        /// The group has no more partitions than members, or range gives each topic to the same few.
        NothingLeft,
        CaughtUp,
    };
    Reason reason = Reason::CaughtUp;
    EventId event = noEvent;
};
/// Nothing while it has records in hand.
std::optional<Idleness> whyIdle(const Run& run, ConsumerId consumer);

/// The event that began the rebalance under way, if one is.
EventId whyRebalancing(const Run& run, GroupId group);

/// What put a consumer back in front of a record that had last been processed at `since`.
EventId whyRepeated(const Run& run, TopicPartition partition, const Pass& repeat, Time since);
EventId whyDropped(const Run& run, const Pass& drop);
/// In a share group.
EventId whyArchived(const Run& run, GroupId group, PartitionOffset record);
EventId whySkipped(const Run& run, GroupId group, PartitionOffset record);

} // namespace lab
