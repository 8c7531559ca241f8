#include "model/sim/application/poll_loop.h"

namespace lab {

bool PollLoop::advance() {
    if (m_state.commitFailed) {
        exit(ProcessStatus::Failed);
        return false;
    }
    if (m_state.oversight && !m_state.oversight->revoked.empty())
        return endDrain();
    switch (m_state.phase) {
    case PollPhase::Polling:
        return poll();
    case PollPhase::BatchReady:
        beginStretch();
        return true;
    case PollPhase::Draining:
        if (!m_state.workers.idle())
            return false;
        m_state.phase = PollPhase::Closing;
        commitFinished();
        return true;
    case PollPhase::Closing:
        if (m_client.close(m_config.onClose))
            exit(m_state.failing ? ProcessStatus::Failed : ProcessStatus::Stopped);
        break;
    case PollPhase::Processing:
    case PollPhase::Sleeping:
        break;
    }
    return false;
}

bool PollLoop::poll() {
    if (m_state.oversight && m_state.oversight->commit.deadline <= m_context.now() && commitFinished())
        return true;
    limitQueue();
    const Client::Polled polled = takeBatch(recordsWanted());
    if (polled == Client::Polled::Waiting)
        return m_state.commitFailed;
    m_state.phase = polled == Client::Polled::Woken ? PollPhase::Draining : PollPhase::BatchReady;
    if (polled == Client::Polled::Records && m_config.commit == CommitMode::BeforeProcessing) {
        store(m_state.batch.remaining);
        m_client.commitSync();
    }
    if (polled == Client::Polled::Records)
        planRenewal();
    return true;
}

/// How many calls of librdkafka's poll() can pass before it has to do anything but process.
std::int64_t PollLoop::recordsWanted() const {
    const CommitMode mode = m_config.commit;
    if (mode != CommitMode::Auto && mode != CommitMode::Never && mode != CommitMode::Finished)
        return 1;
    return m_config.workers > 0 && m_config.queueLimit > 0
               ? std::max<std::int64_t>(m_config.queueLimit - m_state.workers.size, 1)
               : std::numeric_limits<std::int64_t>::max();
}

void PollLoop::store(const std::vector<Records>& records) {
    for (const Records& each : records)
        m_client.store({each.partition, each.to});
}

/// Workers finish records that were stored when they were handed over.
void PollLoop::onProcessed(const Records& records) {
    if (m_config.acknowledges)
        m_client.acknowledge(records, AcknowledgeType::Accept);
    else if (m_config.commit == CommitMode::Finished)
        noteFinished(records);
    else if (m_config.workers == 0)
        m_client.store({records.partition, records.to});
}

void PollLoop::onPartitionsRevoked(const Partitions& partitions) {
    if (!beginDrain(partitions))
        finishRevoking(partitions);
}

void PollLoop::finishRevoking(const Partitions& partitions) {
    if (m_config.commit == CommitMode::Finished)
        commitFinished();
    else if (m_config.commitOnRevoke)
        m_client.commitSync();
    letGo(partitions);
}

void PollLoop::onCommitFailed(Exception exception) {
    if (!m_config.crashOnCommitFailure)
        return;
    m_host.failure = exception;
    m_state.commitFailed = true;
}

void PollLoop::stop(bool restarting, event::StopRequested::Change change) {
    m_state.stopRequested = true;
    m_client.recall();
    bookWorkers();
    m_context.record(event::StopRequested{m_host.id, restarting, change, inHand(),
                                          m_host.hung || m_state.retrying(), m_state.workers.size});
    m_client.wakeup();
    run();
}

void PollLoop::beginStretch() {
    Batch& batch = m_state.batch;
    if (batch.booked == batch.size) {
        batch.size = batch.booked = 0;
        m_state.phase = PollPhase::Polling;
        return;
    }
    if (m_config.workers > 0)
        return handOver();
    const std::int64_t sound = soundAmong(batch.remaining);
    if (sound == 0)
        return batchThrows();
    // Members of a share group overtake each other, so their work is booked about as it is done.
    const std::int64_t most =
        m_config.acknowledges && m_config.processing > 0s ? 2ms / m_config.processing : sound;
    startStretch(m_config.commit == CommitMode::EachRecord ? 1 : std::clamp<std::int64_t>(most, 1, sound));
}

void PollLoop::acknowledge(const std::vector<Records>& records, AcknowledgeType type) {
    for (const Records& each : records)
        m_client.acknowledge(each, type);
}

void PollLoop::planRenewal() {
    if (m_config.renewEvery == never)
        return;
    if (!m_state.renewal)
        m_state.renewal = Boxed(Timer{});
    m_context.set(*m_state.renewal, m_config.renewEvery, ApplicationAlarm::RenewalDue, m_host.id.index);
}

void PollLoop::onAlarm(ApplicationAlarm alarm) {
    if (alarm == ApplicationAlarm::StretchDone) {
        const Records first = m_state.batch.remaining.front();
        book();
        m_state.phase = PollPhase::BatchReady;
        commitByHand({first.partition, first.from, first.from + 1});
    } else if (alarm == ApplicationAlarm::WorkersDue) {
        bookWorkers();
        runWorkers();
    } else if (alarm == ApplicationAlarm::RenewalDue && !m_state.batch.remaining.empty() && !m_host.hung) {
        acknowledge(m_state.batch.remaining, AcknowledgeType::Renew);
        m_client.commitAsync();
        planRenewal();
    }
    run();
}

void PollLoop::commitByHand(const Records& last) {
    const CommitMode mode = m_config.commit;
    if (mode == CommitMode::EachRecord)
        m_client.commitSync({{last.partition, last.to}});
    else if (mode == CommitMode::Sync && m_state.batch.remaining.empty())
        m_client.commitSync();
    else if (mode == CommitMode::Async && m_state.batch.remaining.empty())
        m_client.commitAsync();
}

} // namespace lab
