#include "model/sim/cluster/log_server.h"

#include <algorithm>

namespace lab {
namespace {

const Records* askedFor(const FetchRequest& request, TopicPartition partition) {
    const auto found = std::ranges::lower_bound(request.partitions, partition, {}, &Records::partition);
    return found != request.partitions.end() && found->partition == partition ? &*found : nullptr;
}

bool isOutOfRange(const PartitionLog& log, Offset offset) {
    return offset < log.start || offset > log.end;
}

} // namespace

void LogServer::onFetch(const Header& header, FetchRequest&& request, Context& context) {
    HeldFetch& fetch = fetchOf(header.client.consumer, header.broker);
    // A late fetch of a process that has ended must not push out its successor's.
    if (header.client.incarnation < fetch.header.client.incarnation)
        return;
    if (header.client != fetch.header.client)
        fetch.session.clear();
    fetch.held = true;
    fetch.header = header;
    fetch.request = std::move(request);
    updateSession(fetch);
    if (!leadsAll(header.broker, fetch.request))
        refuse(fetch, ErrorCode::NotLeaderOrFollower, context);
    else if (isSatisfied(fetch.request, true))
        answer(fetch, context);
    else
        context.set(fetch.wait, std::max<Time>(fetch.request.maxWait, 1ms), WorldAlarm::FetchWait,
                    header.client.consumer.index, header.broker);
}

void LogServer::wakeFetches(Context& context) {
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && isSatisfied(fetch.request, false))
            answer(fetch, context);
}

void LogServer::onFetchWait(ConsumerId consumer, BrokerId broker, Context& context) {
    answer(fetchOf(consumer, broker), context);
}

void LogServer::onBrokerKilled(BrokerId broker, Context& context) {
    for (HeldFetch& fetch : m_fetches)
        if (fetch.held && fetch.header.broker == broker)
            refuse(fetch, ErrorCode::NetworkException, context);
}

LogServer::HeldFetch& LogServer::fetchOf(ConsumerId consumer, BrokerId broker) {
    const int index = consumer.index * m_brokerCount + broker - 1;
    const auto place = static_cast<std::size_t>(index);
    if (place >= m_fetches.size())
        m_fetches.resize(place + 1);
    return m_fetches[place];
}

/// Partitions that are new to the session go to its end, by topic name as the client lists them.
void LogServer::updateSession(HeldFetch& fetch) const {
    fetch.incremental = !fetch.session.empty();
    std::erase_if(fetch.session, [&](TopicPartition each) { return !askedFor(fetch.request, each); });
    if (fetch.session.size() == fetch.request.partitions.size())
        return;
    Partitions known = fetch.session;
    std::ranges::sort(known);
    for (const Records& asked : fetch.request.partitions)
        if (!std::ranges::binary_search(known, asked.partition))
            fetch.session.push_back(asked.partition);
    std::stable_sort(fetch.session.begin() + std::ssize(known), fetch.session.end(),
                     [&](TopicPartition left, TopicPartition right) {
                         return (*m_metadata)[left.topic].name < (*m_metadata)[right.topic].name;
                     });
}

bool LogServer::leadsAll(BrokerId broker, const FetchRequest& request) const {
    return std::ranges::all_of(request.partitions, [&](const Records& asked) {
        return leaderIn(*m_metadata, asked.partition) == broker;
    });
}

void LogServer::refuse(HeldFetch& fetch, ErrorCode error, Context& context) {
    fetch.held = false;
    fetch.session.clear();
    context.cancel(fetch.wait);
    context.respond(fetch.header, error);
}

/// On arrival the broker counts what it has read. After that it counts no more of a partition than that
/// partition's limit, so a fetch.min.bytes above those limits always waits in full.
bool LogServer::isSatisfied(const FetchRequest& request, bool onArrival) const {
    // Even with fetch.min.bytes=0 an empty answer waits, so that a run cannot spin at one moment.
    const std::int64_t wanted = std::max<std::int64_t>(std::min(request.minBytes, request.maxBytes), 1);
    std::int64_t bytes = 0;
    for (const Records& asked : request.partitions) {
        const PartitionLog& log = m_logs[asked.partition];
        if (asked.from == log.end)
            continue;
        if (wanted == 1 || isOutOfRange(log, asked.from))
            return true;
        const PartitionLog::Slice slice = log.read(asked.from, request.maxPartitionBytes, true);
        bytes += onArrival && bytes == 0 ? slice.bytes : std::min(slice.bytes, request.maxPartitionBytes);
        if (bytes >= wanted || slice.inOlderSegment)
            return true;
    }
    return false;
}

/// KIP-74: the first batch always goes, however large, so that a consumer can make progress. KIP-227: a
/// partition that returns records goes to the end of the session, so that none starves.
void LogServer::answer(HeldFetch& fetch, Context& context) const {
    FetchResponse response{context.spareList(), {}};
    std::int64_t room = fetch.request.maxBytes;
    Partitions& session = fetch.session;
    std::size_t kept = 0;
    for (const TopicPartition partition : session) {
        const PartitionLog& log = m_logs[partition];
        const Offset from = askedFor(fetch.request, partition)->from;
        PartitionLog::Slice slice{from};
        if (isOutOfRange(log, from))
            response.outOfRange.push_back({partition, from});
        else
            slice = log.read(from, std::min(room, fetch.request.maxPartitionBytes), response.records.empty());
        room = std::max<std::int64_t>(room - slice.bytes, 0);
        response.bytes += slice.bytes;
        if (slice.to > from)
            response.records.push_back({partition, from, slice.to});
        if (slice.to == from || !fetch.incremental)
            session[kept++] = partition;
    }
    for (auto next = response.records.begin(); kept < session.size(); ++next)
        session[kept++] = next->partition;
    fetch.held = false;
    context.recycle(std::move(fetch.request.partitions));
    context.cancel(fetch.wait);
    context.respond(fetch.header, ErrorCode::None, std::move(response));
}

} // namespace lab
