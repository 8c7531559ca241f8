#include "model/sim/application/poll_loop.h"

#include <utility>

namespace lab {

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

OnError PollLoop::recordThrows(const Records& record, std::int64_t held) {
    const OnError reaction = m_config.onError;
    const std::int64_t abandoned = reaction == OnError::Retry                                        ? 0
                                   : reaction == OnError::SkipRecord || reaction >= OnError::Release ? 1
                                                                                                     : held;
    recordFailure(record, reaction, abandoned);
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

void PollLoop::onFatal(Exception exception) {
    m_host.failure = exception;
    exit(ProcessStatus::Failed);
}

void PollLoop::batchThrows() {
    Batch& batch = m_state.batch;
    batch.carried = 0s;
    m_client.recall();
    const Records record = batch.remaining.front();
    switch (recordThrows(record, batch.size - batch.booked)) {
    case OnError::SkipBatch:
        // The position has moved on already, so the next poll() does not bring these back.
        acknowledge(batch.remaining, AcknowledgeType::Accept);
        abandon(batch.remaining);
        batch.booked = batch.size;
        return;
    case OnError::SkipRecord:
    case OnError::Release:
    case OnError::Reject: {
        std::vector<Records> skipped{takeFirstRecord(batch.remaining)};
        const Records last = skipped.front();
        store(skipped);
        acknowledge(skipped, m_config.onError == OnError::Release  ? AcknowledgeType::Release
                             : m_config.onError == OnError::Reject ? AcknowledgeType::Reject
                                                                   : AcknowledgeType::Accept);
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

void PollLoop::abandonAll() {
    Application::abandonAll();
    bookWorkers();
    abandon(m_state.workers.queue);
    abandon(m_state.workers.stuck);
    m_context.cancel(m_state.workers.due);
    m_state.workers = {};
    if (m_state.renewal)
        m_context.cancel(*m_state.renewal);
    if (m_state.oversight) {
        m_context.cancel((*m_state.oversight).commit);
        m_context.cancel((*m_state.oversight).drain);
    }
}

} // namespace lab
