#include "model/sim/share/share_server.h"

#include <set>

/// How a lock ends: by an acknowledgement, by its time, or with its session.
namespace lab {

void ShareServer::dropInvalid(Address member, std::vector<Acknowledgement>& acknowledgements) {
    std::set<TopicPartition> refused;
    for (const Acknowledgement& each : acknowledgements) {
        const TopicPartition partition = each.records.partition;
        const InFlight* lost = SharePartition(windowOf(partition), m_config).notHeld(member, each.records);
        if ((!lost && (each.type != AcknowledgeType::Renew || m_config.renewAllowed)) ||
            !refused.insert(partition).second)
            continue;
        m_context.because(lost ? lost->cause : noEvent);
        m_context.record(event::AcknowledgementFailed{member.consumer, each.records,
                                                      ErrorCode::InvalidRecordState, !lost});
    }
    std::erase_if(acknowledgements,
                  [&](const auto& each) { return refused.contains(each.records.partition); });
}

bool ShareServer::apply(const std::vector<Acknowledgement>& acknowledgements) {
    std::set<TopicPartition> changed;
    for (const Acknowledgement& each : acknowledgements) {
        const TopicPartition partition = each.records.partition;
        for (InFlight& records :
             SharePartition(windowOf(partition), m_config).isolate(each.records.from, each.records.to)) {
            m_context.because(each.cause);
            m_context.routine([&] {
                return event::RecordsAcknowledged{
                    {m_group.id, records.holder.consumer, {partition, records.from, records.to}}, each.type};
            });
            switch (each.type) {
            case AcknowledgeType::Renew:
                records.lockedAt = m_context.now();
                records.lockedUntil = m_context.now() + m_config.lockDuration;
                watchLock(records.lockedUntil);
                continue;
            case AcknowledgeType::Accept:
                records.state = RecordState::Acknowledged;
                break;
            case AcknowledgeType::Release:
                release(partition, records, Release::Released);
                break;
            case AcknowledgeType::Reject:
                archive(partition, records, true);
            }
            changed.insert(partition);
        }
    }
    return std::ranges::count_if(changed, [&](TopicPartition partition) { return store(partition); }) > 0;
}

void ShareServer::expireLocks(const std::function<EventId(ConsumerId)>& whyAway) {
    Time next = never;
    const bool any = releaseAll(Release::LockExpired, [&](TopicPartition, const InFlight& records) {
        const bool expired = records.lockedUntil <= m_context.now();
        next = expired ? next : std::min(next, records.lockedUntil);
        m_context.because(whyAway(records.holder.consumer));
        return expired;
    });
    if (next != never)
        watchLock(next);
    if (any)
        wakeFetches();
}

void ShareServer::watchLock(Time until) {
    if (!m_context.isSet(m_state.locks) || until < m_state.locks.deadline)
        m_context.set(m_state.locks, until - m_context.now(), WorldAlarm::LockDeadline, m_group.id.index);
}

bool ShareServer::releaseAll(Release reason,
                             const std::function<bool(TopicPartition, const InFlight&)>& chosen) {
    const EventId cause = m_context.cause();
    bool any = false;
    for (auto& [partition, window] : m_state.windows) {
        bool changed = false;
        for (InFlight& records : window.records) {
            m_context.because(cause);
            if (records.state == RecordState::Acquired && chosen(partition, records)) {
                release(partition, records, reason);
                changed = any = true;
            }
        }
        if (changed)
            store(partition);
    }
    m_context.because(cause);
    return any;
}

void ShareServer::release(TopicPartition partition, InFlight& records, Release reason) {
    // An acquisition is not written down, so a new leader does not count it.
    records.deliveries -= reason == Release::LeaderChanged ? 1 : 0;
    SharePartition(m_state.windows.at(partition), m_config).release(records);
    records.cause = m_context.record(
        event::RecordsReleased{{m_group.id, records.holder.consumer, {partition, records.from, records.to}},
                               reason,
                               records.lockedUntil - records.lockedAt});
    if (records.done())
        archive(partition, records, false);
}

void ShareServer::archive(TopicPartition partition, InFlight& records, bool rejected) {
    const TopicId topic = m_state.deadLetters;
    records.state = RecordState::Archived;
    records.cause = m_context.record(
        event::RecordsArchived{{m_group.id, records.holder.consumer, {partition, records.from, records.to}},
                               rejected,
                               records.deliveries,
                               topic});
    if (m_config.namesDeadLetters)
        m_deadLettered[partition] = records.from;
    if (!topic.valid())
        return;
    m_server.append({topic, partition.partition % (*m_server.metadata())[topic].partitions()},
                    {records.count()}, m_context);
    m_server.wakeFetches(m_context);
}

bool ShareServer::store(TopicPartition partition) {
    ShareWindow& window = m_state.windows.at(partition);
    SharePartition rules(window, m_config);
    const Offset before = window.start;
    const std::int64_t done = rules.doneCount();
    const bool moved = rules.advance();
    // Each write holds the start offset from before it. A dead letter is archived by a second write.
    const auto second = m_deadLettered.extract(partition);
    const Offset stored = second ? std::min(second.mapped(), window.start) : before;
    const PartitionLog& log = m_server.logs()[partition];
    m_group.committed.at(partition) = stored;
    m_group.committedLeaderEpochs.at(partition) = log.leaderEpochOf(log.end);
    m_context.metrics().committed(m_group.id, {partition, stored}, log.end, done - (stored - before));
    m_context.metrics().passed(m_group.id, {partition, window.start});
    return moved;
}

} // namespace lab
