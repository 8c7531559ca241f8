#include "model/sim/application/listener_container.h"

#include <utility>

namespace lab {

void ListenerContainer::onProcessed(const Records& records) {
    if (m_container.batchListener)
        return;
    acknowledge(records, records.count());
    m_own.justProcessed = commitsItself();
}

void ListenerContainer::acknowledge(const Records& records, std::int64_t count) {
    if (!commitsItself())
        return;
    Offset& next = m_own.acked[records.partition];
    next = std::max(next, records.to);
    m_own.acks += count;
}

/// Only the last record of each partition counts toward ack-count.
void ListenerContainer::acknowledgeBatch() {
    for (const Records& records : m_own.batch)
        acknowledge(records, 1);
}

void ListenerContainer::commitIfDue() {
    m_own.commitFailed = false;
    const bool counted = m_container.counts() && m_own.acks >= m_container.ackCount;
    const bool timed = m_container.times() && m_context.now() - m_own.lastTimedCommit >= m_container.ackTime;
    if (counted || timed)
        m_own.lastTimedCommit = m_context.now();
    if (counted || timed || (!m_container.counts() && !m_container.times()))
        commitAcked();
}

void ListenerContainer::commitAcked() {
    m_own.acks = 0;
    commit(std::exchange(m_own.acked, {}));
}

ContainerState::Offsets ListenerContainer::takeRefused() {
    ContainerState::Offsets offsets = std::exchange(m_own.refused, {});
    const Partitions held = offsets.empty() ? Partitions() : m_client.assignment();
    std::erase_if(offsets, [&](const auto& entry) { return !std::ranges::binary_search(held, entry.first); });
    return offsets;
}

void ListenerContainer::commit(ContainerState::Offsets offsets) {
    m_own.commitFailed = false;
    std::vector<PartitionOffset> list;
    for (const auto& [partition, offset] : offsets) {
        m_own.refused.erase(partition);
        list.push_back({partition, offset, anyLeaderEpoch});
    }
    m_own.sent = std::move(offsets);
    m_client.commitSync(std::move(list));
}

void ListenerContainer::onCommitFailed(Exception exception) {
    if (exception != Exception::RebalanceInProgress) {
        m_own.commitFailed = true;
        return;
    }
    for (const auto& [partition, offset] : m_own.sent)
        m_own.refused[partition] = offset;
}

} // namespace lab
