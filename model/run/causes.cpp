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
    using namespace event;
    return std::visit(
        Overloaded{
            [](const OneOf<MessageSent, MessageArrived, RequestHeld, CommitStarted, OffsetsCommitted,
                           JoinAccepted, AssignmentComputed, AssignmentStored, AssignmentReceived,
                           PartitionsRevoked, PartitionsReleased, RolloutDone, ShareMemberUpdated,
                           RecordsAcknowledged> auto&) { return false; },
            [](const PodChanged& e) {
                return e.change != PodChanged::Change::Gone && e.change != PodChanged::Change::Ready;
            },
            [](const PartitionsAssigned& e) { return !e.partitions.empty(); },
            [](const MemberReconciled& e) { return !e.revoking.empty() || !e.released.empty(); },
            [](const GroupStateChanged& e) {
                return e.to == GroupState::CompletingRebalance || e.to == GroupState::Empty;
            },
            [](const RejoinNeeded& e) { return e.error != ErrorCode::RebalanceInProgress; },
            // The action says these already.
            [&](const OneOf<StopRequested, ProcessStarted, ProcessEnded, PollThreadHung,
                            PollThreadResumed> auto&) { return !byAction; },
            [](const OneOf<
                ActionTaken, ActionRefused, MessageDropped, MessageDelayed, CoordinatorLost,
                CoordinatorRegained, LeadersMoved, CoordinatorMoved, RecordsExpired, RestartScheduled,
                RecordFailed, PollTimedOut, StopTimedOut, DrainStarted, Scaled, ExceptionThrown, PositionsSet,
                MemberAdded, MemberReplaced, MemberRemoved, InitialDelayStarted, GroupEpochBumped,
                TargetComputed, StaticMemberLeft, OffsetsReset, OffsetsExpired, GroupDeleted, GroupConverted,
                OffsetsDeleted, SharesComputed, RecordsAcquired, RecordsReleased, RecordsArchived,
                AcknowledgementFailed, RecordsAppended, BatchPolled, RecordsProcessed, Reported> auto&) {
                return true;
            },
        },
        event.data);
}

bool holds(const Records& records, PartitionOffset record) {
    return records.partition == record.partition && records.from <= record.offset &&
           record.offset < records.to;
}

bool startsAtOrBefore(const std::vector<PartitionOffset>& offsets, PartitionOffset record) {
    return std::ranges::any_of(offsets, [&](const PartitionOffset& each) {
        return each.partition == record.partition && each.offset <= record.offset;
    });
}

} // namespace

Chain chainOf(const Run& run, EventId id) {
    Chain chain;
    for (const Event* event = run.event(id); event;) {
        const Event* cause = event->cause == noEvent ? nullptr : run.event(event->cause);
        if (chain.links.empty() || !cause || isLink(*event, cause))
            chain.links.push_back(event);
        chain.cutShort = !cause && event->cause != noEvent;
        event = cause;
    }
    return chain;
}

EventId nextEventId(const Run& run) {
    const std::size_t seen = run.eventsSoFar();
    return seen == 0 ? noEvent : run.events()[seen - 1].id + 1;
}

std::optional<Idleness> whyIdle(const Run& run, ConsumerId id) {
    using Reason = Idleness::Reason;
    const Snapshot& snapshot = run.snapshot();
    const ConsumerSnapshot& consumer = snapshot.consumers[id];
    const auto own = [&](const auto& data, const Event&) { return data.consumer == id; };
    if (!consumer.running())
        return Idleness{Reason::NotRunning, idOf(lastEvent<event::ProcessEnded>(run, nextEventId(run), own))};
    if (!consumer.client)
        return std::nullopt;
    const ClientSnapshot& client = *consumer.client;
    const Holding& holding = snapshot.holding(id);
    const bool empty = holding.held.empty();
    const bool committing = client.pollThread == ClientSnapshot::PollThread::Committing;
    if (holding.hung || consumer.retrying())
        return Idleness{Reason::Stuck, client.absenceCause};
    if (client.working)
        return std::nullopt;
    if (holding.cut == Cut::Everything || (holding.cut != Cut::None && (empty || committing)))
        return Idleness{Reason::CutOff, consumer.cutCause};
    if (empty && !client.unanswered.empty())
        return Idleness{Reason::CutOff, client.unanswered.front().cause};
    const EventId rebalance = whyRebalancing(run, consumer.group);
    if (empty && (client.joinCause || rebalance != noEvent))
        return Idleness{Reason::Rebalancing, rebalance != noEvent ? rebalance : *client.joinCause};
    if (empty)
        return Idleness{Reason::NothingLeft,
                        idOf(lastEvent<event::PartitionsAssigned>(run, nextEventId(run), own))};
    if (snapshot.cluster &&
        std::ranges::all_of(holding.held, [&](TopicPartition each) { return snapshot.log(each)->offline; }))
        return Idleness{
            Reason::Offline,
            snapshot.cluster->broker(std::max(snapshot.log(holding.held.front())->leader, 1)).cause};
    if (committing && client.trouble != noEvent)
        return Idleness{Reason::CutOff, client.trouble};
    return Idleness{Reason::CaughtUp};
}

EventId whyRebalancing(const Run& run, GroupId id) {
    const auto atRest = [](GroupState state) {
        return state == GroupState::Stable || state == GroupState::Empty;
    };
    if (atRest(run.snapshot().groups[id].state))
        return noEvent;
    return idOf(lastEvent<event::GroupStateChanged>(
        run, nextEventId(run),
        [&](const event::GroupStateChanged& e, const Event&) { return e.group == id && atRest(e.from); }));
}

EventId whyRepeated(const Run& run, TopicPartition partition, const Pass& repeat, Time since) {
    const GroupId group = run.names().consumers()[repeat.consumer].group;
    const auto between = [&](const Event& event) {
        return event.time >= since && event.time <= repeat.firstAt;
    };
    const Event* reset = lastEvent<
        event::OffsetsReset>(run, nextEventId(run), [&](const event::OffsetsReset& e, const Event& event) {
        return e.group == group && between(event) && startsAtOrBefore(e.offsets, {partition, repeat.from});
    });
    const Event* expired = lastEvent<event::OffsetsExpired>(
        run, nextEventId(run), [&](const event::OffsetsExpired& e, const Event& event) {
            return e.group == group && between(event);
        });
    const Event* deleted = lastEvent<event::OffsetsDeleted>(
        run, nextEventId(run), [&](const event::OffsetsDeleted& e, const Event& event) {
            return e.group == group && between(event);
        });
    const Event* again = lastEvent<
        event::
            RecordsAcquired>(run, nextEventId(run), [&](const event::RecordsAcquired& e, const Event& event) {
        return e.group == group && event.time <= repeat.firstAt && holds(e.records, {partition, repeat.from});
    });
    if (reset || expired || deleted || again)
        return std::max({idOf(reset), idOf(expired), idOf(deleted), idOf(again)});
    // Where two read at once, the one that comes second may have held the partition all along.
    return idOf(lastEvent<event::PositionsSet>(
        run, nextEventId(run), [&](const event::PositionsSet& e, const Event& event) {
            return event.time <= repeat.firstAt && run.names().consumers()[e.consumer].group == group &&
                   startsAtOrBefore(e.positions, {partition, repeat.from});
        }));
}

EventId whyDropped(const Run& run, const Pass& drop) {
    const auto then = [&](const auto& data, const Event& event) {
        return data.consumer == drop.consumer && event.time >= drop.firstAt && event.time <= drop.lastAt;
    };
    const Event* failed = lastEvent<event::RecordFailed>(run, nextEventId(run), then);
    return idOf(failed ? failed : lastEvent<event::ProcessEnded>(run, nextEventId(run), then));
}

EventId whyArchived(const Run& run, GroupId group, PartitionOffset record) {
    return idOf(lastEvent<event::RecordsArchived>(run, nextEventId(run),
                                                  [&](const event::RecordsArchived& e, const Event&) {
                                                      return e.group == group && holds(e.records, record);
                                                  }));
}

EventId whySkipped(const Run& run, GroupId group, PartitionOffset record) {
    const EventId now = nextEventId(run);
    const auto passes = [&](const std::vector<PartitionOffset>& offsets) {
        return std::ranges::any_of(offsets, [&](const PartitionOffset& each) {
            return each.partition == record.partition && each.offset > record.offset;
        });
    };
    const auto holdsIt = [&](const Records& each) { return holds(each, record); };
    if (const EventId archived = whyArchived(run, group, record); archived != noEvent)
        return archived;
    if (const Event* sent =
            lastEvent<event::RecordFailed>(run, now, [&](const event::RecordFailed& e, const Event&) {
                return e.handling && run.names().consumers()[e.consumer].group == group &&
                       std::ranges::any_of(e.handling->deadLetters, holdsIt);
            }))
        return sent->id;
    // Of all that passed it by, the first did the skipping.
    EventId first = noEvent;
    const auto note = [&](bool passed, const Event& event) {
        first = passed && (first == noEvent || event.id < first) ? event.id : first;
        return false;
    };
    lastEvent<event::OffsetsReset>(run, now, [&](const event::OffsetsReset& e, const Event& event) {
        return note(e.group == group && passes(e.offsets), event);
    });
    lastEvent<event::PositionsSet>(run, now, [&](const event::PositionsSet& e, const Event& event) {
        return note(e.reset && run.names().consumers()[e.consumer].group == group && passes(e.positions),
                    event);
    });
    if (const LogSnapshot* log = run.snapshot().log(record.partition); !log || record.offset >= log->start)
        return first;
    if (run.snapshot().setup().topics()[record.partition.topic].deleted && first == noEvent)
        return idOf(lastEvent<event::ActionTaken>(run, now, [&](const event::ActionTaken& e, const Event&) {
            return *e.action ==
                   Action(action::DeleteTopic{run.names().topics()[record.partition.topic].name});
        }));
    const Event* expired = lastEvent<event::RecordsExpired>(
        run, first == noEvent ? now : first, [&](const event::RecordsExpired& e, const Event&) {
            return e.group == group && e.topic == record.partition.topic;
        });
    return expired ? expired->id : first;
}

ConsumerId consumerBehind(const Run& run, const std::string& memberId, GroupId group, EventId before) {
    const Snapshot& now = run.snapshot();
    if (const MemberSnapshot* member =
            group.index < now.groups.count() ? now.groups[group].member(memberId) : nullptr)
        return member->consumer;
    // One that was there from the start has no event that admits it.
    const Event* told = lastEvent<event::MessageSent>(run, before, [&](const auto& sent, const Event&) {
        const auto* asked = std::get_if<JoinGroupRequest>(&sent.message->body);
        const auto* answered = std::get_if<JoinGroupResponse>(&sent.message->body);
        return (asked && asked->identity.memberId == memberId) ||
               (answered && answered->memberId == memberId);
    });
    if (told)
        return told->as<event::MessageSent>()->message->header.client.consumer;
    const auto named = [&](const auto& e, const Event&) { return e.memberId == memberId; };
    if (const Event* added = lastEvent<event::MemberAdded>(run, before, named))
        return added->as<event::MemberAdded>()->consumer;
    const Event* replaced = lastEvent<event::MemberReplaced>(run, before, named);
    return replaced ? replaced->as<event::MemberReplaced>()->consumer : ConsumerId{};
}

} // namespace lab
