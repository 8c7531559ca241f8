#include "model/sim/cluster/log_server.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace lab {

void LogServer::addTopic(const TopicSpec& spec, TopicUuid uuid, const Brokers& brokers, Context& context) {
    ClusterMetadata metadata = *m_metadata;
    const TopicId id = metadata.nextId();
    TopicMetadata topic{spec.name, {}};
    for (int partition = 0; partition < spec.partitions; ++partition) {
        topic.leaders.push_back(brokers.leaderOf(id.index + partition));
        const auto given = spec.records.size() == 1 ? 0 : static_cast<std::size_t>(partition);
        PartitionLog& log = m_logs.at({id, partition});
        log.end = spec.records.empty() ? 0 : spec.records[given];
        if (log.end > 0)
            log.write({log.end}, context.now(), {.bytes = std::numeric_limits<std::int32_t>::max()});
    }
    metadata.push_back(std::move(topic));
    m_metadata = Shared(std::move(metadata));
    m_grownBy = context.cause();
    m_uuids.push_back(uuid);
    m_retention.emplace_back();
}

void LogServer::update(const Table<TopicId, TopicSpec>& topics, const Brokers& brokers,
                       const BrokerConfig& config, Context& context) {
    ClusterMetadata metadata = *m_metadata;
    for (TopicId id{0}; id.index < topics.count(); ++id.index) {
        if (topics[id].deleted) {
            for (int partition = 0; partition < metadata[id].partitions(); ++partition) {
                PartitionLog& log = m_logs.at({id, partition});
                log.start = log.end;
                m_grownBy = context.cause();
            }
            metadata[id].leaders.clear();
            continue;
        }
        if (metadata[id].partitions() < topics[id].partitions)
            m_grownBy = context.cause();
        const auto before = std::exchange(metadata[id].leaders, {});
        for (int partition = 0; partition < topics[id].partitions; ++partition) {
            const BrokerId leader = metadata[id].leaders.emplace_back(brokers.leaderOf(id.index + partition));
            PartitionLog& log = m_logs.at({id, partition});
            if (partition < std::ssize(before) && before[static_cast<std::size_t>(partition)] != leader)
                log.leaderChanges.push_back(log.end);
        }
        configureRetention(id, resolveTopicConfig(topics[id].config, config.topicDefaults),
                           config.logCheckInterval, context);
    }
    const bool stalled = !std::exchange(m_replicating, brokers.replicating());
    if (stalled && m_replicating) {
        for (TopicId id{0}; id.index < topics.count(); ++id.index)
            for (int partition = 0; partition < metadata[id].partitions(); ++partition)
                advanceHighWatermark({id, partition}, context);
        wakeFetches(context);
    }
    if (metadata == *m_metadata)
        return;
    m_metadata = Shared(std::move(metadata));
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && !leadsAll(fetch.header.broker, fetch.request))
            refuse(fetch, ErrorCode::NotLeaderOrFollower, context);
}

void LogServer::append(TopicPartition partition, const Append& append, Context& context) {
    if (append.records == 0)
        return;
    m_logs.at(partition).write(append, context.now(), m_retention[partition.topic].rolling);
    if (m_replicating)
        advanceHighWatermark(partition, context);
}

void LogServer::advanceHighWatermark(TopicPartition partition, Context& context) {
    PartitionLog& log = m_logs.at(partition);
    if (log.end == log.written())
        return;
    context.metrics().appended({partition, log.end, log.written()});
    log.end = log.written();
    log.lastAppend = context.now();
}

void LogServer::changePace(TopicId topic) {
    for (int partition = 0; partition < (*m_metadata)[topic].partitions(); ++partition)
        m_logs.at({topic, partition}).changePace();
}

void LogServer::onListOffsets(const Header& header, const ListOffsetsRequest& request,
                              Context& context) const {
    OffsetsResponse response;
    for (const TopicPartition partition : request.partitions) {
        if (leaderIn(*m_metadata, partition) != header.broker)
            return context.respond(header, ErrorCode::NotLeaderOrFollower);
        const PartitionLog& log = m_logs[partition];
        response.offsets.push_back({partition, request.timestamp == earliestTimestamp ? log.start
                                               : request.timestamp == latestTimestamp
                                                   ? log.end
                                                   : log.offsetFor(request.timestamp)});
    }
    context.respond(header, ErrorCode::None, std::move(response));
}

} // namespace lab
