#include "model/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// The client only notes that it has read a record. The coordinator looks up that record's epoch.
constexpr int anyLeaderEpoch = 0;

} // namespace

AssignedPartition* Client::findAssigned(TopicPartition partition) {
    const auto found =
        std::ranges::lower_bound(m_process.assigned, partition, {}, &AssignedPartition::partition);
    return found != m_process.assigned.end() && found->partition == partition ? &*found : nullptr;
}

/// A new partition starts at its committed offset, and without one where auto.offset.reset says.
void Client::initialisePositions() {
    Partitions unknown;
    std::map<BrokerId, Partitions> resets;
    m_process.positionsKnown = true;
    for (const AssignedPartition& each : m_process.assigned) {
        if (each.position != noOffset)
            continue;
        m_process.positionsKnown = false;
        if (!each.needsReset)
            unknown.push_back(each.partition);
        else if (each.leader != noBroker &&
                 ((m_process.resetsInFlight | m_process.avoided) & bit(each.leader)) == 0)
            resets[each.leader].push_back(each.partition);
    }
    if (!unknown.empty() && m_process.coordinator != noBroker &&
        !std::exchange(m_process.offsetFetchInFlight, true))
        sendToCoordinator(Api::OffsetFetch, m_process.trouble != noEvent,
                          OffsetFetchRequest{std::move(unknown)});
    if (!resets.empty() && m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(m_consumer.group).overtakenBy);
    for (auto& [broker, partitions] : resets) {
        m_process.resetsInFlight |= bit(broker);
        m_context.send(
            header(Api::ListOffsets, broker, false),
            ListOffsetsRequest{std::move(partitions), config().offsetReset == OffsetReset::Earliest});
    }
}

void Client::onOffsets(const Message& response) {
    const bool reset = response.header.api == Api::ListOffsets;
    if (reset)
        m_process.resetsInFlight &= ~bit(response.header.broker);
    else
        m_process.offsetFetchInFlight = false;

    event::PositionsSet set{m_consumer.id, {}, reset, config().offsetReset == OffsetReset::Earliest};
    for (const PartitionOffset& answer : std::get<OffsetsResponse>(response.body).offsets) {
        AssignedPartition* partition = findAssigned(answer.partition);
        if (!partition || partition->position != noOffset || partition->needsReset != reset)
            continue;
        if (answer.offset == noOffset) {
            resetOrFail(*partition, Exception::NoOffsetForPartition);
            continue;
        }
        *partition = {partition->partition, partition->leader, answer.offset, answer.offset, false,
                      answer.leaderEpoch};
        set.positions.push_back(answer);
        set.repeats += m_context.metrics().repeatsFrom(m_consumer.group, answer);
    }
    if (!set.positions.empty())
        record(std::move(set));
}

void Client::resetOrFail(AssignedPartition& partition, Exception exception) {
    if (m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(m_consumer.group).overtakenBy);
    if (config().offsetReset == OffsetReset::None)
        failAtNextPoll(exception);
    partition = {.partition = partition.partition, .leader = partition.leader, .needsReset = true};
    m_process.positionsKnown = false;
}

/// One fetch in flight to each broker, and none for a partition that still has records buffered.
void Client::sendFetches() {
    const auto wanted = [](const AssignedPartition& each) {
        return each.position != noOffset && each.fetchedTo == each.position && each.leader != noBroker &&
               !each.paused;
    };
    for (auto first = m_process.assigned.begin(); first != m_process.assigned.end(); ++first) {
        if (((m_process.fetchesInFlight | m_process.avoided) & bit(first->leader)) != 0 || !wanted(*first))
            continue;
        FetchRequest request{{},
                             config().fetchMinBytes,
                             config().fetchMaxWait,
                             config().maxPartitionFetchBytes,
                             config().fetchMaxBytes};
        for (auto each = first; each != m_process.assigned.end(); ++each)
            if (each->leader == first->leader && wanted(*each))
                request.partitions.push_back({each->partition, each->position, each->position});
        m_process.fetchesInFlight |= bit(first->leader);
        m_context.send(header(Api::Fetch, first->leader, true), std::move(request));
    }
}

void Client::onFetch(BrokerId broker, const FetchResponse& response) {
    m_process.fetchesInFlight &= ~bit(broker);
    // An answer that a rebalance has overtaken is dropped.
    for (const Records& records : response.records) {
        AssignedPartition* partition = findAssigned(records.partition);
        if (partition && partition->position == records.from && partition->fetchedTo == records.from &&
            !partition->paused) {
            partition->fetchedTo = records.to;
            m_process.buffered.push_back(static_cast<std::size_t>(partition - m_process.assigned.data()));
        }
    }
    for (const PartitionOffset& refused : response.outOfRange)
        if (AssignedPartition* partition = findAssigned(refused.partition);
            partition && partition->position == refused.offset && partition->fetchedTo == refused.offset &&
            !partition->paused)
            resetOrFail(*partition, Exception::OffsetOutOfRange);
}

/// Positions move here, before the application has processed anything.
bool Client::takeBatch() {
    Batch& batch = m_process.batch;
    auto next = m_process.buffered.begin();
    while (next != m_process.buffered.end() && batch.size < config().maxPollRecords) {
        AssignedPartition& partition = m_process.assigned[*next];
        const Records records{
            partition.partition, partition.position,
            std::min(partition.fetchedTo, partition.position + config().maxPollRecords - batch.size)};
        batch.remaining.push_back(records);
        batch.size += records.count();
        partition.position = records.to;
        partition.leaderEpoch = anyLeaderEpoch;
        m_context.metrics().handedOut(m_consumer.group, records);
        if (partition.position == partition.fetchedTo)
            ++next;
    }
    m_process.buffered.erase(m_process.buffered.begin(), next);
    if (batch.size > 0)
        m_context.routine([&] { return event::BatchPolled{m_consumer.id, batch.remaining}; });
    return batch.size > 0;
}

} // namespace lab
