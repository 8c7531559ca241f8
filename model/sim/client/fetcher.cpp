#include "model/sim/client/kafka_client.h"

#include "model/core/base/java.h"

#include <utility>

namespace lab {
namespace {

/// The coordinator may assign a topic that the client has yet to hear of.
std::int32_t hashOf(TopicPartition partition, const ClusterMetadata& metadata) {
    return partition.topic.index < metadata.count()
               ? java::topicPartitionHash(metadata[partition.topic].name, partition.partition)
               : 0;
}

} // namespace

Partitions FetcherState::assignment() const {
    Partitions partitions;
    partitions.reserve(assigned.size());
    for (const AssignedPartition& each : assigned)
        partitions.push_back(each.partition);
    return partitions;
}

std::vector<PartitionOffset> FetcherState::positions() const {
    std::vector<PartitionOffset> offsets;
    offsets.reserve(assigned.size());
    for (const AssignedPartition& each : assigned)
        if (each.position != noOffset && !each.unvalidated)
            offsets.push_back({each.partition, each.position, each.leaderEpoch});
    return offsets;
}

AssignedPartition* Fetcher::find(TopicPartition partition) {
    const auto found =
        std::ranges::lower_bound(m_state.assigned, partition, {}, &AssignedPartition::partition);
    return found != m_state.assigned.end() && found->partition == partition ? &*found : nullptr;
}

Partitions Fetcher::assign(const Partitions& partitions) {
    Partitions added;
    std::vector<AssignedPartition> next;
    for (const TopicPartition partition : partitions) {
        if (const AssignedPartition* kept = find(partition)) {
            next.push_back(*kept);
            continue;
        }
        const ClusterMetadata& metadata = *client().network.metadata;
        next.push_back({partition, leaderIn(metadata, partition), hashOf(partition, metadata)});
        if (next.back().leader == noBroker)
            network().requestMetadata(true);
        added.push_back(partition);
    }
    const auto before = std::exchange(m_state.assigned, std::move(next));
    for (const std::size_t place : std::exchange(m_state.buffered, {}))
        if (const AssignedPartition* kept = find(before[place].partition))
            m_state.buffered.push_back(placeOf(*kept));
    m_state.positionsKnown = std::ranges::none_of(m_state.assigned, [](const AssignedPartition& each) {
        return each.position == noOffset || each.movedAt != never;
    });
    return added;
}

void Fetcher::stopAllBut(const Partitions& kept) {
    for (AssignedPartition& each : m_state.assigned) {
        each.revoking = !std::ranges::binary_search(kept, each.partition);
        each.fetchedTo = each.revoking ? each.position : each.fetchedTo;
    }
    std::erase_if(m_state.buffered, [&](std::size_t place) { return m_state.assigned[place].revoking; });
}

bool Fetcher::followLeaders() {
    for (AssignedPartition& each : m_state.assigned) {
        if (each.leader == noBroker)
            each.hash = hashOf(each.partition, *client().network.metadata);
        const BrokerId leader = leaderIn(*client().network.metadata, each.partition);
        if (leader != each.leader && leader != noBroker && each.position != noOffset && config().classic() &&
            !config().rdkafka) {
            each.movedAt = std::min(each.movedAt, m_context.now());
            m_state.positionsKnown = false;
        }
        each.leader = leader;
    }
    return std::ranges::count(m_state.assigned, noBroker, &AssignedPartition::leader) == 0;
}

void Fetcher::seek(PartitionOffset position) {
    if (AssignedPartition* partition = find(position.partition)) {
        partition->position = partition->fetchedTo = position.offset;
        partition->leaderEpoch = position.leaderEpoch;
        partition->needsReset = false;
        std::erase(m_state.buffered, placeOf(*partition));
    }
}

void Fetcher::setPaused(const Partitions& partitions, bool paused) {
    for (const TopicPartition each : partitions) {
        AssignedPartition* partition = find(each);
        if (!partition || std::exchange(partition->paused, paused) == paused)
            continue;
        if (paused)
            std::erase(m_state.buffered, placeOf(*partition));
        else if (partition->position < partition->fetchedTo)
            m_state.buffered.push_back(placeOf(*partition));
    }
}

/// A new partition starts at its committed offset, and without one where auto.offset.reset says.
void Fetcher::initialisePositions() {
    if (m_state.positionsKnown)
        return;
    Partitions unknown;
    std::map<BrokerId, Partitions> resets;
    Time retry = never;
    m_state.positionsKnown = true;
    for (AssignedPartition& each : m_state.assigned) {
        each.movedAt = never;
        each.unvalidated = false;
        if (each.position != noOffset)
            continue;
        m_state.positionsKnown = false;
        retry = each.resetAt > m_context.now() ? std::min(retry, each.resetAt) : retry;
        if (!each.needsReset)
            unknown.push_back(each.partition);
        else if (each.leader != noBroker && each.resetAt <= m_context.now() &&
                 ((m_state.resetsInFlight | client().network.avoided) & bit(each.leader)) == 0)
            resets[each.leader].push_back(each.partition);
    }
    if (retry != never && retry != m_state.resetRetry.deadline)
        setTimer(m_state.resetRetry, retry - m_context.now(), ClientAlarm::WakePoll);
    const NetworkState& links = client().network;
    if (!unknown.empty() && links.coordinator != noBroker && !links.awaits(Api::OffsetFetch))
        network().sendToCoordinator(Api::OffsetFetch, links.trouble != noEvent,
                                    OffsetFetchRequest{std::move(unknown)});
    if (!resets.empty() && m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(host().group).overtakenBy);
    for (auto& [broker, partitions] : resets) {
        m_state.resetsInFlight |= bit(broker);
        m_context.send(network().header(Api::ListOffsets, broker, false),
                       ListOffsetsRequest{std::move(partitions), resetTimestamp()});
    }
}

Time Fetcher::resetTimestamp() const {
    const OffsetReset reset = config().offsetReset;
    if (reset.to == OffsetReset::To::ByDuration)
        return m_context.now() - reset.duration;
    return reset.to == OffsetReset::To::Earliest ? earliestTimestamp : latestTimestamp;
}

void Fetcher::onOffsets(const Message& response) {
    const bool reset = response.header.api == Api::ListOffsets;
    if (reset)
        m_state.resetsInFlight &= ~bit(response.header.broker);

    event::PositionsSet set{host().id, {}, reset, config().offsetReset};
    for (const PartitionOffset& answer : std::get<OffsetsResponse>(response.body).offsets) {
        AssignedPartition* partition = find(answer.partition);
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
        seek(answer);
        set.positions.push_back(answer);
        set.repeats += m_context.metrics().repeatsFrom(host().group, answer);
    }
    if (!set.positions.empty())
        record(std::move(set));
    tellFirstPositions();
}

void Fetcher::tellFirstPositions() {
    if (std::ranges::count(m_state.assigned, noOffset, &AssignedPartition::position) > 0)
        return;
    std::vector<PartitionOffset> positions;
    for (AssignedPartition& each : m_state.assigned)
        if (std::exchange(each.uncommitted, false))
            positions.push_back({each.partition, each.position});
    if (!positions.empty())
        m_owner.listener().onFirstPositions(positions);
}

void Fetcher::resetOrFail(AssignedPartition& partition, Exception exception) {
    if (m_context.cause() == noEvent)
        m_context.because(m_context.metrics().group(host().group).overtakenBy);
    if (config().offsetReset.to == OffsetReset::To::None)
        m_owner.failAtNextPoll(exception);
    partition = {.partition = partition.partition,
                 .leader = partition.leader,
                 .hash = partition.hash,
                 .needsReset = true,
                 .uncommitted = exception == Exception::NoOffsetForPartition,
                 .paused = partition.paused};
    m_state.positionsKnown = false;
}

/// One fetch in flight to each broker, and none to a broker from which records are still buffered.
void Fetcher::sendFetches() {
    if (client().network.trouble != noEvent && membership().betweenPasses())
        return;
    // A poll() that waits for its coordinator gets here only at its timeout.
    if (!m_state.positionsKnown)
        for (AssignedPartition& each : m_state.assigned)
            each.unvalidated = each.movedAt <= m_context.now() - 1s;
    const auto wanted = [](const AssignedPartition& each) {
        return each.position != noOffset && each.leader != noBroker && !each.paused && !each.revoking &&
               each.movedAt == never;
    };
    unsigned spared = client().network.avoided | m_state.fetchesInFlight | bit(m_state.undrained);
    for (const std::size_t place : m_state.buffered)
        spared |= bit(m_state.assigned[place].leader);
    for (auto first = m_state.assigned.begin(); first != m_state.assigned.end(); ++first) {
        if ((spared & bit(first->leader)) != 0 || !wanted(*first))
            continue;
        FetchRequest request{m_context.spareList(), config().fetchMinBytes, config().fetchMaxWait,
                             config().maxPartitionFetchBytes, config().fetchMaxBytes};
        for (auto each = first; each != m_state.assigned.end(); ++each)
            if (each->leader == first->leader && wanted(*each))
                request.partitions.push_back({each->partition, each->fetchedTo, each->fetchedTo});
        m_state.fetchesInFlight |= bit(first->leader);
        spared |= bit(first->leader);
        m_context.send(network().header(Api::Fetch, first->leader, true), std::move(request));
    }
}

void Fetcher::onFetch(BrokerId broker, FetchResponse& response) {
    m_state.fetchesInFlight &= ~bit(broker);
    // An answer that a rebalance has overtaken is dropped.
    for (const Records& records : response.records) {
        AssignedPartition* partition = find(records.partition);
        if (partition && partition->position == records.from && partition->fetchedTo == records.from &&
            !partition->revoking) {
            partition->fetchedTo = records.to;
            m_context.metrics().fetched(host().group, records);
            if (!partition->paused)
                m_state.buffered.push_back(placeOf(*partition));
        }
    }
    for (const PartitionOffset& refused : response.outOfRange)
        if (AssignedPartition* partition = find(refused.partition);
            partition && partition->position == refused.offset && partition->fetchedTo == refused.offset &&
            !partition->revoking)
            resetOrFail(*partition, Exception::OffsetOutOfRange);
    m_context.recycle(std::move(response.records));
}

void Fetcher::onFailure(const Header& header) {
    (header.api == Api::Fetch ? m_state.fetchesInFlight : m_state.resetsInFlight) &= ~bit(header.broker);
}

/// Positions move here, before the application has processed anything.
void Fetcher::takeBatch(std::vector<Records>& batch) {
    std::int64_t room = config().maxPollRecords;
    m_state.undrained = noBroker;
    auto next = m_state.buffered.begin();
    while (next != m_state.buffered.end() && room > 0) {
        AssignedPartition& partition = m_state.assigned[*next];
        const Records records{partition.partition, partition.position,
                              std::min(partition.fetchedTo, partition.position + room)};
        batch.push_back(records);
        room -= records.count();
        partition.position = records.to;
        partition.leaderEpoch = anyLeaderEpoch;
        m_context.metrics().handedOut(host().group, records);
        if (room == 0)
            m_state.undrained = partition.leader;
        if (partition.position == partition.fetchedTo)
            ++next;
    }
    m_state.buffered.erase(m_state.buffered.begin(), next);
    if (batch.size() > 1)
        orderAsJavaDoes(batch);
    if (!batch.empty())
        m_context.routine([&] { return event::BatchPolled{host().id, batch}; });
}

/// The application gets a batch as a HashMap by partition, and goes through it in that map's order.
void Fetcher::orderAsJavaDoes(std::vector<Records>& records) {
    const auto bucket = [&](const Records& each) {
        return java::hashMapBucket(find(each.partition)->hash, records.size());
    };
    // An insertion sort is stable, and allocates nothing.
    for (auto each = records.begin() + 1; each != records.end(); ++each)
        std::rotate(std::ranges::upper_bound(records.begin(), each, bucket(*each), {}, bucket), each,
                    each + 1);
}

} // namespace lab
