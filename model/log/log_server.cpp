#include "model/log/log_server.h"

#include <algorithm>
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
            log.segments.push_back({log.end, context.now(), context.now()});
    }
    metadata.push_back(std::move(topic));
    m_metadata = Shared(std::move(metadata));
    m_uuids.push_back(uuid);
    m_retention.emplace_back();
}

void LogServer::update(const Table<TopicId, TopicSpec>& topics, const Brokers& brokers,
                       std::optional<Time> checkInterval, Context& context) {
    ClusterMetadata metadata = *m_metadata;
    for (TopicId id{0}; id.index < topics.count(); ++id.index) {
        if (metadata[id].partitions() < topics[id].partitions)
            m_grownBy = context.cause();
        const auto before = std::exchange(metadata[id].leaders, {});
        for (int partition = 0; partition < topics[id].partitions; ++partition) {
            const BrokerId leader = metadata[id].leaders.emplace_back(brokers.leaderOf(id.index + partition));
            PartitionLog& log = m_logs.at({id, partition});
            if (partition < std::ssize(before) && before[static_cast<std::size_t>(partition)] != leader)
                log.leaderChanges.push_back(log.end);
        }
        configureRetention(id, resolveTopicConfig(topics[id].config), checkInterval, context);
    }
    if (metadata == *m_metadata)
        return;
    m_metadata = Shared(std::move(metadata));
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && !leadsAll(fetch.header.broker, fetch.request))
            refuse(fetch, ErrorCode::NotLeaderOrFollower, context);
}

void LogServer::onBrokerKilled(BrokerId broker, Context& context) {
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && fetch.header.broker == broker)
            refuse(fetch, ErrorCode::NetworkException, context);
}

void LogServer::append(TopicPartition partition, std::int64_t count, int recordSize, Context& context) {
    PartitionLog& log = m_logs.at(partition);
    context.metrics().appended({partition, log.end, log.end + count});
    log.end += count;
    log.recordSize = recordSize;
    log.lastAppend = context.now();
    if (log.segments.empty() ||
        context.now() - log.segments.back().firstAppend >= m_retention[partition.topic].segment)
        log.segments.push_back({.firstAppend = context.now()});
    log.segments.back().end = log.end;
    log.segments.back().lastAppend = context.now();
}

void LogServer::wakeFetches(Context& context) {
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && isSatisfied(fetch.request))
            answer(fetch, context);
}

void LogServer::onFetch(const Header& header, FetchRequest&& request, Context& context) {
    HeldFetch& fetch = fetchOf(header.client.consumer, header.broker);
    // A late fetch of a process that has ended must not push out its successor's.
    if (header.client.incarnation < fetch.header.client.incarnation)
        return;
    fetch.held = true;
    fetch.header = header;
    fetch.request = std::move(request);
    if (!leadsAll(header.broker, fetch.request))
        refuse(fetch, ErrorCode::NotLeaderOrFollower, context);
    else if (isSatisfied(fetch.request))
        answer(fetch, context);
    else
        context.set(fetch.wait, std::max<Time>(fetch.request.maxWait, 1ms), Alarm::Kind::FetchWait,
                    header.client.consumer.index, header.broker);
}

void LogServer::onFetchWait(ConsumerId consumer, BrokerId broker, Context& context) {
    answer(fetchOf(consumer, broker), context);
}

void LogServer::onListOffsets(const Header& header, const ListOffsetsRequest& request,
                              Context& context) const {
    OffsetsResponse response;
    for (const TopicPartition partition : request.partitions) {
        if (leaderIn(*m_metadata, partition) != header.broker)
            return context.respond(header, ErrorCode::NotLeaderOrFollower);
        response.offsets.push_back(
            {partition, request.earliest ? m_logs[partition].start : m_logs[partition].end});
    }
    context.respond(header, ErrorCode::None, std::move(response));
}

LogServer::HeldFetch& LogServer::fetchOf(ConsumerId consumer, BrokerId broker) {
    const int index = consumer.index * m_brokerCount + broker - 1;
    const auto place = static_cast<std::size_t>(index);
    if (place >= m_fetches.size())
        m_fetches.resize(place + 1);
    return m_fetches[place];
}

bool LogServer::leadsAll(BrokerId broker, const FetchRequest& request) const {
    return std::ranges::all_of(request.partitions, [&](const Records& asked) {
        return leaderIn(*m_metadata, asked.partition) == broker;
    });
}

void LogServer::refuse(HeldFetch& fetch, ErrorCode error, Context& context) {
    fetch.held = false;
    context.cancel(fetch.wait);
    context.respond(fetch.header, error);
}

bool LogServer::isSatisfied(const FetchRequest& request) const {
    // Even with fetch.min.bytes=0 an empty answer waits, so that a run cannot spin at one moment.
    const std::int64_t wanted = std::max<std::int64_t>(request.minBytes, 1);
    std::int64_t bytes = 0;
    for (const Records& asked : request.partitions) {
        const PartitionLog& log = m_logs[asked.partition];
        if (asked.from < log.start || asked.from > log.end)
            return true;
        bytes += std::min(log.end - asked.from, wanted) * log.recordSize;
        if (bytes >= wanted)
            return true;
    }
    return false;
}

void LogServer::answer(HeldFetch& fetch, Context& context) const {
    FetchResponse response{std::move(fetch.request.partitions), {}};
    std::int64_t room = fetch.request.maxBytes;
    bool first = true;
    for (Records& records : response.records) {
        const PartitionLog& log = m_logs[records.partition];
        records.to = records.from;
        if (records.from < log.start || records.from > log.end) {
            response.outOfRange.push_back({records.partition, records.from});
            continue;
        }
        // The first record always goes, however large, so that a consumer can make progress.
        const std::int64_t fitting = std::min(room, fetch.request.maxPartitionBytes) / log.recordSize;
        records.to += std::min(log.end - records.from, std::max<std::int64_t>(fitting, first ? 1 : 0));
        room -= records.count() * log.recordSize;
        first = first && records.count() == 0;
    }
    std::erase_if(response.records, [](const Records& records) { return records.count() == 0; });
    fetch.held = false;
    context.cancel(fetch.wait);
    context.respond(fetch.header, ErrorCode::None, std::move(response));
}

} // namespace lab
