#include "model/sim/coordinator/coordinator.h"

#include <algorithm>
#include <set>

namespace lab {

void Coordinator::restoreOffset(PartitionOffset offset) {
    m_group.exists = true;
    m_group.committed.at(offset.partition) = offset.offset;
    m_group.committedLeaderEpochs.at(offset.partition) = offset.leaderEpoch;
    m_group.committedAt.at(offset.partition) = m_context.now();
    if (!std::holds_alternative<ShareGroup>(m_group.protocol))
        m_group.log.append({Written::OffsetCommit, m_context.now(), offset.offset, offset.partition});
    m_context.metrics().committed(m_group.id, offset, m_server.logs()[offset.partition].end);
}

void Coordinator::onOffsetCommit(const Header& header, const OffsetCommitRequest& request) {
    const ErrorCode error = byProtocol([&](auto rules) { return rules.checkCommit(request); });
    // A group without members takes commits from anyone who does not claim to be one.
    if (error != ErrorCode::None && (request.identity.generation >= 0 || !m_group.members.empty()))
        return reject(header, error);

    // Kafka checks neither that the member owns these partitions nor that the offsets go forward.
    const std::int64_t lagBefore = m_context.metrics().group(m_group.id).lag;
    ErrorCode outcome = ErrorCode::None;
    for (PartitionOffset offset : request.offsets) {
        if ((*m_server.metadata())[offset.partition.topic].partitions() == 0) {
            outcome = ErrorCode::UnknownTopicOrPartition;
            continue;
        }
        if (offset.leaderEpoch)
            offset.leaderEpoch = m_server.logs()[offset.partition].leaderEpochOf(offset.offset - 1);
        restoreOffset(offset);
    }
    const auto committed = [&] {
        return event::OffsetsCommitted{m_group.id, header.client.consumer, request.offsets, lagBefore,
                                       m_context.metrics().group(m_group.id).lag};
    };
    if (header.routine)
        m_context.routine(committed);
    else
        m_context.record(committed());
    byProtocol([&](auto rules) { rules.onCommit(request.identity); });
    if (outcome != ErrorCode::None)
        m_context.because(m_server.grownBy());
    m_context.respond(header, outcome);
}

void Coordinator::onOffsetFetch(const Header& header, const OffsetFetchRequest& request) {
    OffsetsResponse response;
    for (const TopicPartition partition : request.partitions)
        response.offsets.push_back({partition, m_group.committed[partition].value_or(noOffset),
                                    m_group.committedLeaderEpochs[partition]});
    m_context.respond(header, ErrorCode::None, std::move(response));
}

void Coordinator::resetOffsets(const std::vector<PartitionOffset>& offsets) {
    const std::int64_t lagBefore = m_context.metrics().group(m_group.id).lag;
    for (const PartitionOffset& offset : offsets)
        restoreOffset(offset);
    m_context.record(
        event::OffsetsReset{m_group.id, offsets, lagBefore, m_context.metrics().group(m_group.id).lag});
}

void Coordinator::dropOffsets(const Partitions& partitions) {
    for (const TopicPartition partition : partitions) {
        m_group.committed.at(partition).reset();
        m_group.committedLeaderEpochs.at(partition).reset();
        if (!std::holds_alternative<ShareGroup>(m_group.protocol))
            m_group.log.append({Written::OffsetCommit, m_context.now(), std::nullopt, partition});
        m_context.metrics().committed(m_group.id, {partition}, m_server.logs()[partition].end);
    }
}

void Coordinator::deleteOffsets(const Partitions& partitions) {
    Partitions stored = partitions;
    std::erase_if(stored, [&](TopicPartition each) { return !m_group.committed[each]; });
    dropOffsets(stored);
    if (!stored.empty())
        m_context.record(event::OffsetsDeleted{m_group.id, std::move(stored)});
}

/// KIP-211: offsets are safe for as long as a member subscribes to their topic.
void Coordinator::expireOffsets() {
    if (!m_group.loaded || !m_group.exists || std::holds_alternative<ShareGroup>(m_group.protocol) ||
        byProtocol([](auto rules) { return rules.unwritten(); }))
        return;
    std::set<TopicId> subscribed;
    for (const Member& member : m_group.members)
        subscribed.insert(member.topics().begin(), member.topics().end());
    const std::optional<Time> emptied = byProtocol([](auto rules) { return rules.offsetsAgeFrom(); });
    Partitions expired;
    bool anyLeft = false;
    m_group.committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
        const Time age = m_context.now() - emptied.value_or(m_group.committedAt[partition]);
        if (offset && !subscribed.contains(partition.topic) && age >= m_config.offsetsRetention)
            expired.push_back(partition);
        else
            anyLeft = anyLeft || offset;
    });
    dropOffsets(expired);
    m_context.because(m_group.stateCause);
    if (!expired.empty())
        m_context.record(event::OffsetsExpired{m_group.id, expired, m_config.offsetsRetention});
    if (m_group.state == GroupState::Empty && !anyLeft)
        deleteGroup();
}

} // namespace lab
