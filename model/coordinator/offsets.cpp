#include "model/coordinator/coordinator.h"

namespace lab {

void Coordinator::restoreOffset(PartitionOffset offset) {
    m_group.exists = true;
    m_group.committed.at(offset.partition) = offset.offset;
    m_group.committedLeaderEpochs.at(offset.partition) = offset.leaderEpoch;
    m_context.metrics().committed(m_group.id, offset, m_logs[offset.partition].end);
}

void Coordinator::onOffsetCommit(const Header& header, const OffsetCommitRequest& request) {
    if (const ErrorCode error = m_group.checkGeneration(request.identity); error != ErrorCode::None)
        return reject(header, error);
    if (m_group.state == GroupState::CompletingRebalance)
        return reject(header, ErrorCode::RebalanceInProgress);

    // Kafka checks neither that the member owns these partitions nor that the offsets go forward.
    const std::int64_t lagBefore = m_context.metrics().group(m_group.id).lag;
    for (const PartitionOffset& offset : request.offsets)
        restoreOffset(offset);
    const auto committed = [&] {
        return event::OffsetsCommitted{m_group.id, header.client.consumer, request.offsets, lagBefore,
                                       m_context.metrics().group(m_group.id).lag};
    };
    if (header.routine)
        m_context.routine(committed);
    else
        m_context.record(committed());
    restartSession(*m_group.member(request.identity.memberId));
    m_context.respond(header, ErrorCode::None);
}

void Coordinator::onOffsetFetch(const Header& header, const OffsetFetchRequest& request) {
    OffsetsResponse response;
    for (const TopicPartition partition : request.partitions)
        response.offsets.push_back({partition, m_group.committed[partition].value_or(noOffset),
                                    m_group.committedLeaderEpochs[partition]});
    m_context.respond(header, ErrorCode::None, std::move(response));
}

} // namespace lab
