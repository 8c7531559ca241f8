#include "model/sim/application/poll_loop.h"

#include <utility>

namespace lab {

void PollLoop::throwOnce() {
    m_state.throwCause = m_context.cause();
    recheckRecords();
}

void PollLoop::recheckRecords() {
    interrupt();
    bookWorkers();
    // A thread that retries a poison record does whatever the application now says.
    WorkerPool& pool = m_state.workers;
    if (m_config.onError != OnError::Retry)
        for (const Records& record : std::exchange(pool.stuck, {})) {
            pool.queue.insert(pool.queue.begin(), record);
            pool.finishing.insert(pool.finishing.begin(), m_context.now());
            ++pool.size;
        }
    runWorkers();
    run();
}

std::int64_t PollLoop::soundAmong(const std::vector<Records>& records) const {
    return m_state.throwCause != noEvent ? 0 : m_context.beforePoison(records);
}

OnError PollLoop::recordThrows(const Records& record, std::int64_t inHand) {
    const EventId poison = m_context.poisonIn(record);
    const EventId once = std::exchange(m_state.throwCause, noEvent);
    const OnError reaction = m_config.onError;
    const std::int64_t abandoned = reaction == OnError::Retry        ? 0
                                   : reaction == OnError::SkipRecord ? 1
                                                                     : inHand;
    m_context.because(poison != noEvent ? poison : once);
    m_context.record(event::RecordFailed{
        m_host.id, {record.partition, record.from}, reaction, poison != noEvent, abandoned});
    m_client.explainAbsence();
    if (reaction != OnError::Crash && reaction != OnError::Close)
        return reaction;
    m_host.failure = Exception::Runtime;
    if (reaction == OnError::Crash) {
        exit(ProcessStatus::Failed);
        return reaction;
    }
    // close() commits the position, which is past all that is dropped here.
    abandonAll();
    m_state.failing = m_state.stopRequested = true;
    m_client.wakeup();
    return reaction;
}

void PollLoop::closeAfterFailure() {
    if (std::exchange(m_state.failing, true) || std::exchange(m_state.stopRequested, true))
        return;
    m_client.wakeup();
    run();
}

void PollLoop::abort() {
    if (!m_state.failing)
        exit(ProcessStatus::Failed);
}

void PollLoop::onFatal(Exception exception) {
    m_host.failure = exception;
    exit(ProcessStatus::Failed);
}

void PollLoop::batchThrows() {
    Batch& batch = m_state.batch;
    const Records record = batch.remaining.front();
    batch.carried = 0s;
    switch (recordThrows(record, batch.size - batch.booked)) {
    case OnError::SkipBatch:
        // The position has moved on already, so the next poll() does not bring these back.
        abandon(batch.remaining);
        batch.booked = batch.size;
        return;
    case OnError::SkipRecord: {
        std::vector<Records> skipped{takeFirstRecord(batch.remaining)};
        const Records last = skipped.front();
        abandon(skipped);
        ++batch.booked;
        return commitByHand(last);
    }
    case OnError::Retry:
        if (m_context.poisonIn(record) != noEvent) {
            batch.stretch = 0;
            batch.recordStartedAt = m_context.now();
            m_state.phase = PollPhase::Processing;
            m_context.cancel(m_state.stretch);
        }
        return;
    case OnError::Crash:
    case OnError::Close:
        return;
    }
}

void PollLoop::abandon(std::vector<Records>& records) {
    for (const Records& each : std::exchange(records, {}))
        m_context.metrics().abandoned(m_host.id, each, m_context.now());
}

void PollLoop::abandonAll() {
    interrupt();
    abandon(m_state.batch.remaining);
    m_state.batch = {};
    bookWorkers();
    abandon(m_state.workers.queue);
    abandon(m_state.workers.stuck);
    m_context.cancel(m_state.workers.due);
    m_state.workers = {};
}

} // namespace lab
