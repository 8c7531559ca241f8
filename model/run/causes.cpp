#include "model/run/causes.h"

#include <algorithm>

namespace lab {
namespace {

EventId idOf(const Event* event) {
    return event ? event->id : noEvent;
}

/// Whether it adds to the story, given what caused it.
bool isLink(const Event& event, const Event* cause) {
    const bool byAction = cause && cause->as<event::ActionTaken>();
    return std::visit(
        Overloaded{
            [](const event::MessageSent&) { return false; },
            [](const event::MessageArrived&) { return false; },
            [](const event::RequestHeld&) { return false; },
            [](const event::CommitStarted&) { return false; },
            [](const event::OffsetsCommitted&) { return false; },
            [](const event::JoinAccepted&) { return false; },
            [](const event::AssignmentComputed&) { return false; },
            [](const event::AssignmentStored&) { return false; },
            [](const event::AssignmentReceived&) { return false; },
            [](const event::PartitionsRevoked&) { return false; },
            [](const event::PartitionsReleased&) { return false; },
            [](const event::PartitionsAssigned& e) { return !e.partitions.empty(); },
            [](const event::MemberReconciled& e) { return !e.revoking.empty() || !e.released.empty(); },
            [](const event::GroupStateChanged& e) {
                return e.to == GroupState::CompletingRebalance || e.to == GroupState::Empty;
            },
            [](const event::RejoinNeeded& e) { return e.error != ErrorCode::RebalanceInProgress; },
            // The action says these already.
            [&](const event::StopRequested&) { return !byAction; },
            [&](const event::ProcessStarted&) { return !byAction; },
            [&](const event::ProcessEnded&) { return !byAction; },
            [&](const event::PollThreadHung&) { return !byAction; },
            [&](const event::PollThreadResumed&) { return !byAction; },
            [](const auto&) { return true; },
        },
        event.data);
}

bool startsAtOrBefore(const std::vector<PartitionOffset>& offsets, PartitionOffset record) {
    return std::ranges::any_of(offsets, [&](const PartitionOffset& each) {
        return each.partition == record.partition && each.offset <= record.offset;
    });
}

} // namespace

Chain chainOf(const History& history, EventId id) {
    Chain chain;
    for (const Event* event = history.event(id); event;) {
        const Event* cause = event->cause == noEvent ? nullptr : history.event(event->cause);
        if (chain.links.empty() || !cause || isLink(*event, cause))
            chain.links.push_back(event);
        chain.cutShort = !cause && event->cause != noEvent;
        event = cause;
    }
    return chain;
}

EventId nextEventId(const History& history) {
    const std::size_t seen = history.eventsSoFar();
    return seen == 0 ? noEvent : history.events()[seen - 1].id + 1;
}

std::optional<Idleness> whyIdle(const History& history, ConsumerId id) {
    using Reason = Idleness::Reason;
    const World& world = history.world();
    const Consumer& consumer = world.consumers()[id];
    const Process& process = consumer.process;
    const auto own = [&](const auto& data, const Event&) { return data.consumer == id; };
    if (!consumer.running())
        return Idleness{Reason::NotRunning,
                        idOf(lastEvent<event::ProcessEnded>(history, nextEventId(history), own))};
    if (process.hung || process.retrying())
        return Idleness{Reason::Stuck, process.absenceCause};
    if (process.phase == PollPhase::Processing || !process.workers.finishing.empty())
        return std::nullopt;
    if (consumer.cut == Cut::Everything ||
        (consumer.cut != Cut::None && (process.assigned.empty() || process.awaitedCommit)))
        return Idleness{Reason::CutOff, consumer.cutCause};
    if (process.assigned.empty() && !process.stalls.empty())
        return Idleness{Reason::CutOff, process.stalls.front().cause};
    const EventId rebalance = whyRebalancing(history, consumer.group);
    if (process.assigned.empty() &&
        (process.rejoinNeeded || process.reconciler.joining || rebalance != noEvent))
        return Idleness{Reason::Rebalancing, rebalance != noEvent ? rebalance : process.rejoinCause};
    if (process.assigned.empty())
        return Idleness{Reason::NothingLeft,
                        idOf(lastEvent<event::PartitionsAssigned>(history, nextEventId(history), own))};
    const auto leaderOf = [&](const AssignedPartition& each) {
        return leaderIn(world.metadata(), each.partition);
    };
    const auto offline = [&](const AssignedPartition& each) {
        return leaderOf(each) == noBroker || !world.brokers()[leaderOf(each)].running;
    };
    if (std::ranges::all_of(process.assigned, offline))
        return Idleness{Reason::Offline,
                        world.brokers()[std::max(leaderOf(process.assigned.front()), 1)].cause};
    if (process.awaitedCommit && process.trouble != noEvent)
        return Idleness{Reason::CutOff, process.trouble};
    return Idleness{Reason::CaughtUp};
}

EventId whyRebalancing(const History& history, GroupId id) {
    const auto atRest = [](GroupState state) {
        return state == GroupState::Stable || state == GroupState::Empty;
    };
    if (atRest(history.world().groups()[id].state))
        return noEvent;
    return idOf(lastEvent<event::GroupStateChanged>(
        history, nextEventId(history),
        [&](const event::GroupStateChanged& e, const Event&) { return e.group == id && atRest(e.from); }));
}

EventId whyRepeated(const History& history, TopicPartition partition, const Pass& repeat, Time since) {
    const GroupId group = history.world().consumers()[repeat.consumer].group;
    const auto between = [&](const Event& event) {
        return event.time >= since && event.time <= repeat.firstAt;
    };
    const Event* reset = lastEvent<event::OffsetsReset>(
        history, nextEventId(history), [&](const event::OffsetsReset& e, const Event& event) {
            return e.group == group && between(event) &&
                   startsAtOrBefore(e.offsets, {partition, repeat.from});
        });
    const Event* expired = lastEvent<event::OffsetsExpired>(
        history, nextEventId(history), [&](const event::OffsetsExpired& e, const Event& event) {
            return e.group == group && between(event);
        });
    if (reset || expired)
        return std::max(idOf(reset), idOf(expired));
    // Where two read at once, the one that comes second may have held the partition all along.
    return idOf(lastEvent<event::PositionsSet>(
        history, nextEventId(history), [&](const event::PositionsSet& e, const Event& event) {
            return event.time <= repeat.firstAt && history.world().consumers()[e.consumer].group == group &&
                   startsAtOrBefore(e.positions, {partition, repeat.from});
        }));
}

EventId whyDropped(const History& history, const Pass& drop) {
    const auto then = [&](const auto& data, const Event& event) {
        return data.consumer == drop.consumer && event.time >= drop.firstAt && event.time <= drop.lastAt;
    };
    const Event* failed = lastEvent<event::RecordFailed>(history, nextEventId(history), then);
    return idOf(failed ? failed : lastEvent<event::ProcessEnded>(history, nextEventId(history), then));
}

EventId whySkipped(const History& history, GroupId group, PartitionOffset record) {
    const EventId now = nextEventId(history);
    const auto passes = [&](const std::vector<PartitionOffset>& offsets) {
        return std::ranges::any_of(offsets, [&](const PartitionOffset& each) {
            return each.partition == record.partition && each.offset > record.offset;
        });
    };
    // Of all that passed it by, the first did the skipping.
    EventId first = noEvent;
    const auto note = [&](bool passed, const Event& event) {
        first = passed && (first == noEvent || event.id < first) ? event.id : first;
        return false;
    };
    lastEvent<event::OffsetsReset>(history, now, [&](const event::OffsetsReset& e, const Event& event) {
        return note(e.group == group && passes(e.offsets), event);
    });
    lastEvent<event::PositionsSet>(history, now, [&](const event::PositionsSet& e, const Event& event) {
        return note(e.reset && history.world().consumers()[e.consumer].group == group && passes(e.positions),
                    event);
    });
    if (record.offset >= history.world().logs()[record.partition].start)
        return first;
    const Event* expired = lastEvent<event::RecordsExpired>(
        history, first == noEvent ? now : first, [&](const event::RecordsExpired& e, const Event&) {
            return e.group == group && e.topic == record.partition.topic;
        });
    return expired ? expired->id : first;
}

} // namespace lab
