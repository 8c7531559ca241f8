#include "model/sim/consumer/client.h"

#include "model/core/base/java.h"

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
    Time retry = never;
    m_process.positionsKnown = true;
    for (const AssignedPartition& each : m_process.assigned) {
        if (each.position != noOffset)
            continue;
        m_process.positionsKnown = false;
        retry = each.resetAt > m_context.now() ? std::min(retry, each.resetAt) : retry;
        if (!each.needsReset)
            unknown.push_back(each.partition);
        else if (each.leader != noBroker && each.resetAt <= m_context.now() &&
                 ((m_process.resetsInFlight | m_process.avoided) & bit(each.leader)) == 0)
            resets[each.leader].push_back(each.partition);
    }
    if (retry != never && retry != m_process.resetRetry.deadline)
        setTimer(m_process.resetRetry, retry - m_context.now(), Alarm::Kind::PollPass);
    if (!unknown.empty() && m_process.coordinator != noBroker &&
        !std::exchange(m_process.offsetFetchInFlight, true))
        sendToCoordinator(Api::OffsetFetch, m_process.trouble != noEvent,
                          OffsetFetchRequest{std::move(unknown)});
    if (!resets.empty() && m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(m_consumer.group).overtakenBy);
    for (auto& [broker, partitions] : resets) {
        m_process.resetsInFlight |= bit(broker);
        m_context.send(header(Api::ListOffsets, broker, false),
                       ListOffsetsRequest{std::move(partitions), resetTimestamp()});
    }
}

Time Client::resetTimestamp() const {
    const OffsetReset reset = config().offsetReset;
    if (reset.to == OffsetReset::To::ByDuration)
        return m_context.now() - reset.duration;
    return reset.to == OffsetReset::To::Earliest ? earliestTimestamp : latestTimestamp;
}

void Client::onOffsets(const Message& response) {
    const bool reset = response.header.api == Api::ListOffsets;
    if (reset)
        m_process.resetsInFlight &= ~bit(response.header.broker);
    else
        m_process.offsetFetchInFlight = false;

    event::PositionsSet set{m_consumer.id, {}, reset, config().offsetReset};
    for (const PartitionOffset& answer : std::get<OffsetsResponse>(response.body).offsets) {
        AssignedPartition* partition = findAssigned(answer.partition);
        if (!partition || partition->position != noOffset || partition->needsReset != reset)
            continue;
        if (answer.offset == noOffset) {
            // by_duration has found no record that is young enough. The client does not fall back on the log
            // end, but asks again when its request would have timed out.
            if (reset)
                partition->resetAt = response.header.askedAt + std::max<Time>(config().requestTimeout, 100ms);
            else
                resetOrFail(*partition, Exception::NoOffsetForPartition);
            continue;
        }
        partition->position = partition->fetchedTo = answer.offset;
        partition->needsReset = false;
        partition->leaderEpoch = answer.leaderEpoch;
        set.positions.push_back(answer);
        set.repeats += m_context.metrics().repeatsFrom(m_consumer.group, answer);
    }
    if (!set.positions.empty())
        record(std::move(set));
}

void Client::resetOrFail(AssignedPartition& partition, Exception exception) {
    if (m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(m_consumer.group).overtakenBy);
    if (config().offsetReset.to == OffsetReset::To::None)
        failAtNextPoll(exception);
    partition = {.partition = partition.partition,
                 .leader = partition.leader,
                 .needsReset = true,
                 .hash = partition.hash};
    m_process.positionsKnown = false;
}

/// One fetch in flight to each broker, and none to a broker from which records are still buffered.
void Client::sendFetches() {
    if (m_process.trouble != noEvent && m_context.isSet(m_process.nextPass))
        return;
    const auto wanted = [](const AssignedPartition& each) {
        return each.position != noOffset && each.leader != noBroker && !each.paused;
    };
    unsigned spared = m_process.avoided | bit(m_process.undrained);
    for (const std::size_t place : m_process.buffered)
        spared |= bit(m_process.assigned[place].leader);
    for (auto first = m_process.assigned.begin(); first != m_process.assigned.end(); ++first) {
        if (((m_process.fetchesInFlight | spared) & bit(first->leader)) != 0 || !wanted(*first))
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
            m_context.metrics().fetched(m_consumer.group, records);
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
    m_process.undrained = noBroker;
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
        if (batch.size == config().maxPollRecords)
            m_process.undrained = partition.leader;
        if (partition.position == partition.fetchedTo)
            ++next;
    }
    m_process.buffered.erase(m_process.buffered.begin(), next);
    orderAsJavaDoes(batch.remaining);
    if (batch.size > 0)
        m_context.routine([&] { return event::BatchPolled{m_consumer.id, batch.remaining}; });
    return batch.size > 0;
}

/// The application gets a batch as a HashMap by partition, and goes through it in that map's order.
void Client::orderAsJavaDoes(std::vector<Records>& records) {
    const auto bucket = [&](const Records& each) {
        return java::hashMapBucket(findAssigned(each.partition)->hash, records.size());
    };
    // An insertion sort is stable, and allocates nothing.
    for (auto each = records.begin(); records.size() > 1 && each != records.end(); ++each)
        std::rotate(std::ranges::upper_bound(records.begin(), each, bucket(*each), {}, bucket), each,
                    each + 1);
}

} // namespace lab
