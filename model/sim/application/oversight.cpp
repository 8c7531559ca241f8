#include "model/sim/application/poll_loop.h"

#include <utility>

namespace lab {

/// It pauses when the queue is full, and resumes when that is half empty. It polls on meanwhile.
void PollLoop::limitQueue() {
    if (!m_state.oversight || (m_config.queueLimit == 0 && !m_state.oversight->paused))
        return;
    bookWorkers();
    bool& paused = (*m_state.oversight).paused;
    const bool full = paused ? untilResume().has_value() : m_state.workers.size >= m_config.queueLimit;
    if (std::exchange(paused, full) == full)
        return;
    if (full)
        m_client.pause(m_client.assignment());
    else
        m_client.resume(m_client.assignment());
    runWorkers();
}

std::optional<std::int64_t> PollLoop::untilResume() const {
    const std::int64_t surplus = m_state.workers.size - m_config.queueLimit / 2;
    return m_state.oversight && m_state.oversight->paused && m_config.queueLimit > 0 && surplus > 0
               ? std::optional(surplus)
               : std::nullopt;
}

void PollLoop::onPartitionsAssigned(const Partitions& added) {
    if (m_state.oversight && m_state.oversight->paused)
        m_client.pause(added);
}

void PollLoop::noteFinished(const Records& records) {
    if (!m_state.oversight)
        return;
    Oversight& own = *m_state.oversight;
    own.finished[records.partition] = records.to;
    if (own.commit.deadline == never)
        m_context.set(own.commit, commitEvery, ApplicationAlarm::CommitDue, m_host.id.index);
}

bool PollLoop::commitFinished() {
    if (!m_state.oversight)
        return false;
    Oversight& own = *m_state.oversight;
    bookWorkers();
    m_context.cancel(own.commit);
    if (m_state.workers.size > 0 && m_config.commit == CommitMode::Finished)
        m_context.set(own.commit, commitEvery, ApplicationAlarm::CommitDue, m_host.id.index);
    // No commit passes a record that a thread is stuck on.
    for (const Records& stuck : m_state.workers.stuck)
        if (const auto found = own.finished.find(stuck.partition); found != own.finished.end())
            found->second = std::min(found->second, stuck.from);
    const Partitions held = m_client.assignment();
    std::vector<PartitionOffset> offsets;
    for (const auto& [partition, next] : std::exchange(own.finished, {}))
        if (std::ranges::binary_search(held, partition))
            offsets.push_back({partition, next});
    if (offsets.empty())
        return false;
    m_client.commitSync(std::move(offsets));
    return true;
}

bool PollLoop::beginDrain(const Partitions& partitions) {
    bookWorkers();
    if (m_config.drainOnRevoke == 0s || !m_state.oversight || m_state.workers.idle())
        return false;
    Oversight& own = *m_state.oversight;
    own.revoked = partitions;
    m_context.record(event::DrainStarted{m_host.id, m_state.workers.size, m_config.drainOnRevoke});
    m_context.set(own.drain, m_config.drainOnRevoke, ApplicationAlarm::DrainTimeout, m_host.id.index);
    m_client.holdCallback();
    return true;
}

bool PollLoop::endDrain() {
    Oversight& own = *m_state.oversight;
    if (!m_state.workers.idle() && m_context.isSet(own.drain))
        return false;
    m_context.cancel(own.drain);
    finishRevoking(std::exchange(own.revoked, {}));
    m_client.releaseCallback();
    return true;
}

/// What is not committed goes to the next owner, so it is taken out of the queue unless a thread has it.
void PollLoop::letGo(const Partitions& partitions) {
    if (!m_state.oversight || m_config.commit != CommitMode::Finished)
        return;
    const auto gone = [&](TopicPartition partition) {
        return std::ranges::binary_search(partitions, partition);
    };
    bookWorkers();
    std::erase_if((*m_state.oversight).finished, [&](const auto& entry) { return gone(entry.first); });
    WorkerPool& pool = m_state.workers;
    std::vector<Records> kept;
    while (kept.size() < pool.finishing.size())
        kept.push_back(takeFirstRecord(pool.queue));
    for (const Records& records : pool.queue) {
        if (gone(records.partition))
            pool.size -= records.count();
        else
            kept.push_back(records);
    }
    pool.queue = std::move(kept);
    runWorkers();
}

} // namespace lab
