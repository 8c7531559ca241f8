#include "model/sim/application/poll_loop.h"

#include "model/core/base/limits.h"

#include <algorithm>
#include <utility>

namespace lab {

std::int64_t PollLoopState::unbooked(Time now, Time each) const {
    if (phase != PollPhase::Processing)
        return 0;
    return each == 0s ? batch.stretch : std::min(batch.stretch, (now - batch.recordStartedAt) / each);
}

void PollLoop::run() {
    while (!m_host.hung && !m_client.awaitCommit() && m_host.running() && advance()) {
    }
}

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
        break;
    }
    return false;
}

bool PollLoop::poll() {
    const Client::Polled polled = m_client.poll(m_state.batch.remaining);
    if (polled == Client::Polled::Waiting)
        return false;
    m_state.phase = polled == Client::Polled::Woken ? PollPhase::Draining : PollPhase::BatchReady;
    for (const Records& records : m_state.batch.remaining)
        m_state.batch.size += records.count();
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
    const Batch& batch = m_state.batch;
    m_context.record(event::StopRequested{m_host.id, restarting, change,
                                          batch.size - batch.booked -
                                              m_state.unbooked(m_context.now(), m_config.processing),
                                          m_host.hung || m_state.retrying(), m_state.workers.size});
    m_client.wakeup();
    run();
}

void PollLoop::exit(ProcessStatus status) {
    abandonAll();
    m_client.exit(status);
    m_state = {};
    m_host.status = status;
    m_host.hung = false;
}

/// A stretch is the records that are processed in one go, however many: one timer covers it.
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
    const Time each = m_config.processing;
    const std::int64_t count = batch.stretch = m_config.commit == CommitMode::EachRecord ? 1 : sound;
    const Time carried = std::min(std::exchange(batch.carried, 0s), each);
    // Longer than any run is as good as for ever, and does not overflow.
    const bool endless = each > 0s && count > 2 * limits::duration / each;
    batch.recordStartedAt = m_context.now() - carried;
    m_state.phase = PollPhase::Processing;
    m_context.set(m_state.stretch, endless ? 2 * limits::duration : each * count - carried,
                  ApplicationAlarm::StretchDone, m_host.id.index);
}

void PollLoop::book() {
    Batch& batch = m_state.batch;
    const Time each = m_config.processing;
    const std::int64_t count = m_state.unbooked(m_context.now(), each);
    bookRecords(batch.remaining, count, batch.recordStartedAt + each, each);
    batch.recordStartedAt += each * count;
    batch.booked += count;
}

/// Takes the first `count` off the records.
void PollLoop::bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each) {
    auto next = records.begin();
    while (count > 0) {
        const event::RecordsProcessed done{
            m_host.id,
            {next->partition, next->from, std::min(next->to, next->from + count)},
            firstDone,
            each};
        m_context.metrics().processed(done, m_config.idempotent);
        m_context.routine([&] { return done; });
        firstDone += each * done.records.count();
        count -= done.records.count();
        next->from = done.records.to;
        if (next->count() == 0)
            ++next;
    }
    records.erase(records.begin(), next);
}

void PollLoop::interrupt() {
    if (m_state.phase != PollPhase::Processing)
        return;
    book();
    m_state.batch.carried = m_state.retrying() ? 0s : m_context.now() - m_state.batch.recordStartedAt;
    m_context.cancel(m_state.stretch);
    m_state.phase = PollPhase::BatchReady;
}

void PollLoop::onAlarm(ApplicationAlarm alarm) {
    switch (alarm) {
    case ApplicationAlarm::StretchDone: {
        const Records first = m_state.batch.remaining.front();
        book();
        m_state.phase = PollPhase::BatchReady;
        commitByHand({first.partition, first.from, first.from + 1});
        break;
    }
    case ApplicationAlarm::WorkersDue:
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
