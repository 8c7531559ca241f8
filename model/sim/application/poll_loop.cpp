#include "model/sim/application/poll_loop.h"

namespace lab {

bool PollLoop::advance() {
    switch (m_state.phase) {
    case PollPhase::Polling:
        return poll();
    case PollPhase::BatchReady:
        beginStretch();
        return true;
    case PollPhase::Draining:
        if (m_state.workers.idle())
            m_state.phase = PollPhase::Closing;
        return m_state.workers.idle();
    case PollPhase::Closing:
        if (m_client.close())
            exit(m_state.failing ? ProcessStatus::Failed : ProcessStatus::Stopped);
        break;
    case PollPhase::Processing:
    case PollPhase::Sleeping:
        break;
    }
    return false;
}

bool PollLoop::poll() {
    const Client::Polled polled = takeBatch();
    if (polled == Client::Polled::Waiting)
        return false;
    m_state.phase = polled == Client::Polled::Woken ? PollPhase::Draining : PollPhase::BatchReady;
    if (polled == Client::Polled::Records && m_config.commit == CommitMode::BeforeProcessing)
        m_client.commitSync();
    return true;
}

void PollLoop::onPartitionsRevoked(const Partitions& /*partitions*/) {
    if (m_config.commitOnRevoke)
        m_client.commitSync();
}

void PollLoop::stop(bool restarting, event::StopRequested::Change change) {
    m_state.stopRequested = true;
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
    startStretch(m_config.commit == CommitMode::EachRecord ? 1 : sound);
}

void PollLoop::onAlarm(ApplicationAlarm alarm) {
    if (alarm == ApplicationAlarm::StretchDone) {
        const Records first = m_state.batch.remaining.front();
        book();
        m_state.phase = PollPhase::BatchReady;
        commitByHand({first.partition, first.from, first.from + 1});
    } else {
        bookWorkers();
        runWorkers();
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
