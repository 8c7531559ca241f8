#include "model/run/metrics.h"

#include <algorithm>
#include <limits>

namespace lab {
namespace {

void closeUnreadInterval(GroupMetrics& group, Time now) {
    group.unreadBefore = group.unread(now);
    if (group.unreadSince)
        group.unreadSince = now;
}

} // namespace

std::vector<TopicId> GroupMetrics::topicsInUse() const {
    std::vector<TopicId> all = topics;
    for (const auto& [topic, commits] : committedOn)
        if (commits > 0 && !subscribes(topic))
            all.insert(std::ranges::lower_bound(all, topic), topic);
    return all;
}

template <class Change>
void Metrics::hold(ConsumerId id, Time now, Change change) {
    ConsumerMetrics& consumer = m_consumers[id];
    GroupMetrics& group = m_groups[consumer.group];
    closeUnreadInterval(group, now);
    const auto count = [&](int by) {
        if (!consumer.reads())
            return;
        for (const TopicPartition partition : consumer.held) {
            int& readers = group.partitions.at(partition).readers;
            group.unreadPartitions -= readers == 0 ? 1 : 0;
            readers += by;
            group.unreadPartitions += readers == 0 ? 1 : 0;
        }
    };
    count(-1);
    change(consumer);
    count(+1);
}

void Metrics::cut(ConsumerId consumer, Cut cut, Time now) {
    hold(consumer, now, [&](Holding& holding) { holding.cut = cut; });
}

void Metrics::subscribed(GroupId id, TopicId topic, int partitions, Time now) {
    GroupMetrics& group = m_groups[id];
    const auto place = std::lower_bound(group.topics.begin(), group.topics.end(), topic);
    if (place != group.topics.end() && *place == topic)
        return;
    group.topics.insert(place, topic);
    closeUnreadInterval(group, now);
    group.unreadPartitions += partitions;
}

void Metrics::partitionsAdded(TopicId topic, int count, Time now) {
    for (GroupMetrics& group : m_groups) {
        closeUnreadInterval(group, now);
        group.unreadPartitions += group.subscribes(topic) ? count : 0;
    }
}

/// Each of its partitions counts as read from now on, as nothing waits there.
void Metrics::topicDeleted(TopicId topic, int partitions, Time now) {
    for (GroupMetrics& group : m_groups) {
        closeUnreadInterval(group, now);
        for (TopicPartition each{topic, 0}; each.partition < partitions; ++each.partition)
            group.unreadPartitions -=
                group.partitions.at(each).readers++ == 0 && group.subscribes(topic) ? 1 : 0;
    }
}

void Metrics::observe(const Event& event) {
    const Time now = event.time;
    const auto setHung = [&](ConsumerId id, bool hung) {
        hold(id, now, [&](Holding& holding) { holding.hung = hung; });
    };
    const auto setHeld = [&](ConsumerId id, const Partitions& held) {
        hold(id, now, [&](Holding& holding) {
            holding = {held, std::ranges::includes(holding.held, held) ? holding.since : event.id,
                       holding.hung, holding.cut};
        });
    };
    using namespace event;
    std::visit(
        Overloaded{
            [&](const GroupStateChanged& e) { stateChanged(e, now); },
            [&](const AssignmentStored& e) { assignmentStored(e); },
            [&](const PartitionsAssigned& e) {
                setHeld(e.consumer, e.held);
                m_groups[m_consumers[e.consumer].group].unreadSince = now;
            },
            [&](const PartitionsRevoked& e) { m_consumers[e.consumer].revoked += std::ssize(e.partitions); },
            [&](const PartitionsReleased& e) { setHeld(e.consumer, {}); },
            [&](const ProcessEnded& e) {
                setHeld(e.consumer, {});
                setHung(e.consumer, false);
            },
            [&](const PollThreadHung& e) { setHung(e.consumer, true); },
            [&](const PollThreadResumed& e) { setHung(e.consumer, false); },
            [&](const PositionsSet& e) {
                for (const PartitionOffset& position : e.positions)
                    m_groups[m_consumers[e.consumer].group].partitions.at(position.partition).startedAt =
                        position.offset;
            },
            [&](const ExceptionThrown& e) {
                if (!e.onlyLogged)
                    met(e.consumer, e.exception);
            },
            [&](const RecordFailed& e) {
                met(e.consumer, Exception::Runtime);
                if (e.handling)
                    for (const Records& each : e.handling->deadLetters)
                        m_groups[m_consumers[e.consumer].group].deadLetters[each.partition].add(each.from,
                                                                                                each.to);
            },
            [&](const RecordsExpired& e) { m_groups[e.group].overtakenBy = event.id; },
            [&](const OffsetsReset& e) {
                for (const PartitionOffset& offset : e.offsets)
                    m_groups[e.group].partitions.at(offset.partition).startedAt = offset.offset;
            },
            [&](const GroupEpochBumped& e) {
                if (e.share)
                    return;
                auto& rebalances = m_groups[e.group].rebalances;
                if (rebalances.empty() || rebalances.back().end)
                    rebalances.push_back({.start = now});
                rebalances.back().generation = e.epoch;
            },
            [&](const MemberReconciled& e) {
                if (const int moved = given(e.group, e.consumer, e.granted);
                    moved > 0 && !m_groups[e.group].rebalances.empty())
                    m_groups[e.group].rebalances.back().moved += moved;
            },
            [&](const RecordsAcquired& e) { m_groups[e.group].redelivered += e.records.count(); },
            [&](const RecordsReleased& e) {
                m_groups[e.group].locksExpired +=
                    e.reason == RecordsReleased::Reason::LockExpired ? e.records.count() : 0;
            },
            [&](const RecordsArchived& e) {
                m_groups[e.group].archived += e.records.count();
                if (e.deadLetters.valid())
                    m_groups[e.group].deadLetters[e.records.partition].add(e.records.from, e.records.to);
            },
            [](const OneOf<GroupConverted, OffsetsDeleted, SharesComputed, ShareMemberUpdated,
                           RecordsAcknowledged, AcknowledgementFailed, ActionTaken, ActionRefused,
                           MessageSent, MessageArrived, MessageDropped, MessageDelayed, CoordinatorLost,
                           CoordinatorRegained, LeadersMoved, CoordinatorMoved, ProcessStarted, StopRequested,
                           RestartScheduled, PollTimedOut, StopTimedOut, DrainStarted, PodChanged, Scaled,
                           RolloutDone, RejoinNeeded, AssignmentReceived, CommitStarted, JoinAccepted,
                           AssignmentComputed, MemberAdded, MemberReplaced, MemberRemoved, RequestHeld,
                           InitialDelayStarted, TargetComputed, StaticMemberLeft, OffsetsExpired,
                           GroupDeleted, OffsetsCommitted, RecordsAppended, BatchPolled, RecordsProcessed,
                           Reported> auto&) {},
        },
        event.data);
}

void Metrics::appended(const Records& records) {
    for (GroupMetrics& group : m_groups) {
        if (group.partitions[records.partition].committed == noOffset)
            continue;
        group.lag += records.count();
        group.peakLag = std::max(group.peakLag, group.lag);
    }
}

void Metrics::committed(GroupId id, PartitionOffset commit, Offset logEnd, std::int64_t doneBeyond) {
    GroupMetrics& group = m_groups[id];
    PartitionLedger& ledger = group.partitions.at(commit.partition);
    if ((ledger.committed == noOffset) != (commit.offset == noOffset))
        group.committedOn[commit.partition.topic] += commit.offset == noOffset ? -1 : 1;
    group.lag -= ledger.lag(logEnd).value_or(0);
    ledger.committed = commit.offset;
    ledger.doneBeyond = doneBeyond;
    group.lag += ledger.lag(logEnd).value_or(0);
    group.peakLag = std::max(group.peakLag, group.lag);
    group.hasCommits = true;
}

void Metrics::handedOut(GroupId group, const Records& records) {
    m_groups[group].partitions.at(records.partition).handedOut.add(records.from, records.to);
}

std::int64_t Metrics::processed(const event::RecordsProcessed& done, bool idempotent) {
    GroupMetrics& group = m_groups[m_consumers[done.consumer].group];
    const Records& records = done.records;
    group.outOfOrder += group.partitions[records.partition].overtakenAmong(records.from, records.to);
    const std::int64_t repeats =
        group.partitions.at(records.partition)
            .process({done.consumer, records.from, records.to, done.firstDone,
                      done.firstDone + done.each * (records.count() - 1), idempotent});
    group.processedLast.add({done.consumer, records, done.firstDone, done.each});
    group.duplicates += repeats;
    if (!idempotent)
        group.duplicateEffects += repeats;
    return repeats;
}

void Metrics::processedEarlier(GroupId group, const Records& records) {
    handedOut(group, records);
    m_groups[group].partitions.at(records.partition).processed.add(records.from, records.to);
}

void Metrics::abandoned(ConsumerId consumer, const Records& records, Time now) {
    m_groups[m_consumers[consumer].group]
        .partitions.at(records.partition)
        .abandon({consumer, records.from, records.to, now, now});
}

std::vector<std::pair<GroupId, std::int64_t>>
Metrics::unreadAmong(const std::vector<Records>& records) const {
    std::vector<std::pair<GroupId, std::int64_t>> result;
    for (GroupId id{0}; id.index < m_groups.count(); ++id.index) {
        std::int64_t unread = 0;
        for (const Records& each : records) {
            const PartitionLedger& ledger = m_groups[id].partitions[each.partition];
            // What a reset has passed over was not going to be read anyway.
            const Offset from = std::clamp(std::max(ledger.startedAt, ledger.fetchedTo), each.from, each.to);
            if (m_groups[id].subscribes(each.partition.topic))
                unread += each.to - from - ledger.handedOut.countIn(from, each.to);
        }
        if (unread > 0)
            result.emplace_back(id, unread);
    }
    return result;
}

void Metrics::met(ConsumerId consumer, Exception exception) {
    auto& errors = m_consumers[consumer].errors;
    if (std::ranges::count(errors, exception) == 0)
        errors.push_back(exception);
}

std::int64_t Metrics::repeatsFrom(GroupId group, PartitionOffset position) const {
    return m_groups[group].partitions[position.partition].processed.countIn(
        position.offset, std::numeric_limits<Offset>::max());
}

void Metrics::stateChanged(const event::GroupStateChanged& change, Time now) {
    auto& rebalances = m_groups[change.group].rebalances;
    const bool open = !rebalances.empty() && !rebalances.back().end;
    if (change.to == GroupState::PreparingRebalance) {
        // Falling back from CompletingRebalance prolongs the rebalance; it starts no second one.
        if (!open)
            rebalances.push_back({.start = now});
        rebalances.back().generation = change.generation + 1;
    } else if (open && (change.to == GroupState::Stable || change.to == GroupState::Empty)) {
        rebalances.back().end = now;
    }
}

void Metrics::assignmentStored(const event::AssignmentStored& stored) {
    GroupMetrics& group = m_groups[stored.group];
    int moved = 0;
    for (const auto& [owner, partitions] : stored.owners)
        moved += given(stored.group, owner, partitions);
    if (!group.rebalances.empty())
        group.rebalances.back().moved = moved;
}

int Metrics::given(GroupId group, ConsumerId owner, const Partitions& partitions) {
    int moved = 0;
    for (const TopicPartition partition : partitions) {
        ConsumerId& last = m_groups[group].partitions.at(partition).lastOwner;
        moved += last.valid() && last != owner ? 1 : 0;
        last = owner;
    }
    return moved;
}

} // namespace lab
