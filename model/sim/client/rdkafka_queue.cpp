#include "model/sim/client/rdkafka_client.h"

#include <utility>

// The way of a record through librdkafka: from a fetch into the queue, to the application, and into the
// offset store.
namespace lab {
namespace {

/// Every checkpoint copies the queue, and every step goes through what is lent.
constexpr std::size_t mostLent = 16;
constexpr std::size_t entriesForEachPartition = 16;

/// Joins every other entry of a partition to the one before it, which keeps the order roughly as it was.
void shorten(std::vector<Records>& queue) {
    std::vector<Records> shorter;
    std::map<TopicPartition, std::size_t> unpaired;
    for (const Records& records : queue) {
        if (const auto earlier = unpaired.extract(records.partition)) {
            shorter[earlier.mapped()].to = records.to;
        } else {
            unpaired[records.partition] = shorter.size();
            shorter.push_back(records);
        }
    }
    queue = std::move(shorter);
}

} // namespace

void RdKafkaClient::fetch() {
    if (m_context.isSet(m_own.queueBackoff))
        return;
    const RdKafkaConfig& own = config().rdkafka.value();
    const auto isFull = [&] {
        std::int64_t count = m_own.queued;
        for (const Records& records : m_own.lent)
            count += records.count();
        return count >= own.queuedMinMessages || count * m_own.recordBytes >= own.queuedMaxBytes;
    };
    if (isFull())
        recall();
    if (isFull())
        setTimer(m_own.queueBackoff, std::max<Time>(own.queueBackoff, 10ms), ClientAlarm::WakePoll);
    else
        m_fetcher.sendFetches();
}

void RdKafkaClient::onFetch(const Header& header, Body& body) {
    const BrokerId broker = header.broker;
    auto& response = std::get<FetchResponse>(body);
    m_state.fetcher.fetchesInFlight &= ~bit(broker);
    // An answer that a pause or a rebalance has overtaken is dropped.
    const auto waiting = [&](TopicPartition partition, Offset from) {
        AssignedPartition* found = m_fetcher.find(partition);
        return found && found->fetchedTo == from && !found->paused && !m_own.handingOver() ? found : nullptr;
    };
    std::int64_t fetched = 0;
    for (const Records& records : response.records) {
        fetched += records.count();
        if (AssignedPartition* partition = waiting(records.partition, records.from)) {
            partition->fetchedTo = records.to;
            m_context.metrics().fetched(m_host.group, records);
            m_own.queue.push_back(records);
            m_own.queued += records.count();
        }
    }
    m_own.recordBytes = fetched > 0 ? response.bytes / fetched : m_own.recordBytes;
    if (m_own.queue.size() > mostLent + entriesForEachPartition * m_state.fetcher.assigned.size())
        shorten(m_own.queue);
    for (const PartitionOffset& refused : response.outOfRange) {
        if (!waiting(refused.partition, refused.offset))
            continue;
        dropQueue();
        m_fetcher.resetOrFail(*m_fetcher.find(refused.partition), Exception::OffsetOutOfRange);
    }
    m_context.recycle(std::move(response.records));
}

void RdKafkaClient::lend(std::vector<Records>& records, std::int64_t most) {
    auto next = m_own.queue.begin();
    while (next != m_own.queue.end() && most > 0 && records.size() < mostLent) {
        const std::int64_t count = std::min(most, next->count());
        records.push_back({next->partition, next->from, next->from + count});
        most -= count;
        m_own.queued -= count;
        next->from += count;
        if (next->count() == 0)
            ++next;
    }
    m_own.queue.erase(m_own.queue.begin(), next);
    m_own.lent = records;
    const Records first = takeFirstRecord(m_own.lent);
    handOut(first);
    m_context.routine([&] { return event::BatchPolled{m_host.id, {first}}; });
}

/// By default the offset is stored here, before the application has done anything with the record.
void RdKafkaClient::handOut(const Records& records) {
    AssignedPartition& partition = *m_fetcher.find(records.partition);
    partition.position = records.to;
    partition.leaderEpoch = anyLeaderEpoch;
    m_context.metrics().handedOut(m_host.group, records);
    if (config().rdkafka->autoOffsetStore)
        m_own.offsets[records.partition].stored = records.to;
}

void RdKafkaClient::recall() {
    if (m_own.lent.empty())
        return;
    const Listener::Unstarted unstarted = listener().giveBack();
    std::int64_t handed = 0;
    for (const Records& records : m_own.lent)
        handed += records.count();
    for (const Records& records : unstarted.records) {
        handed -= records.count();
        m_own.queued += records.count();
    }
    for (const Records& records : std::exchange(m_own.lent, {})) {
        const std::int64_t count = std::min(handed, records.count());
        if (count > 0)
            handOut({records.partition, records.from, records.from + count});
        handed -= count;
    }
    m_own.queue.insert(m_own.queue.begin(), unstarted.records.begin(), unstarted.records.end());
    m_state.membership.lastPoll = unstarted.busySince.value_or(m_context.now());
}

/// What it held is fetched again later.
void RdKafkaClient::dropQueue() {
    recall();
    m_own.queue.clear();
    m_own.queued = 0;
    for (AssignedPartition& each : m_state.fetcher.assigned)
        each.fetchedTo = each.position;
}

void RdKafkaClient::pause(const Partitions& partitions) {
    dropQueue();
    KafkaClient::pause(partitions);
}

void RdKafkaClient::resume(const Partitions& partitions) {
    KafkaClient::resume(partitions);
    serve();
}

void RdKafkaClient::store(PartitionOffset next) {
    if (!config().rdkafka->autoOffsetStore && m_fetcher.find(next.partition))
        m_own.offsets[next.partition].stored = next.offset;
}

std::vector<PartitionOffset> RdKafkaClient::takeStored() {
    recall();
    std::vector<PartitionOffset> moved;
    for (auto& [partition, offsets] : m_own.offsets)
        if (offsets.stored > std::exchange(offsets.committed, offsets.stored))
            moved.push_back({partition, offsets.stored, anyLeaderEpoch});
    return moved;
}

void RdKafkaClient::onCommitFailed() {
    for (auto& [partition, offsets] : m_own.offsets)
        offsets.committed = noOffset;
}

void RdKafkaClient::commitSync() {
    commitSync(takeStored());
}

void RdKafkaClient::commitSync(std::vector<PartitionOffset> offsets) {
    for (PartitionOffset& each : offsets)
        each.leaderEpoch = anyLeaderEpoch;
    KafkaClient::commitSync(std::move(offsets));
}

/// The timer runs whatever the application does, but a turn that falls into a rebalance is left out.
void RdKafkaClient::autoCommitIfDue() {
    Timer& timer = m_state.committer.autoCommit;
    if (!m_state.committer.automatic || config().autoCommitInterval == 0s || m_context.isSet(timer))
        return;
    const bool due = timer.deadline != never;
    m_committer.restartAutoCommit();
    const MembershipState& member = m_state.membership;
    if (due && member.state == MemberState::Stable && !member.rejoinNeeded && !m_own.handingOver())
        m_committer.commit(CommitPurpose::AutoInterval, takeStored());
}

} // namespace lab
