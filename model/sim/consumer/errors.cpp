#include "model/sim/consumer/client.h"

#include <utility>

namespace lab {

void Client::throwOnce() {
    m_process.throwCause = m_context.cause();
    recheckRecords();
}

void Client::recheckRecords() {
    interruptStretch();
    bookWorkers();
    // A thread that retries a poison record does whatever the application now says.
    WorkerPool& pool = m_process.workers;
    if (m_consumer.app.onError != OnError::Retry)
        for (const Records& record : std::exchange(pool.stuck, {})) {
            pool.queue.insert(pool.queue.begin(), record);
            pool.finishing.insert(pool.finishing.begin(), m_context.now());
            ++pool.size;
        }
    runWorkers();
    drive();
}

OnError Client::recordThrows(const Records& record, std::int64_t inHand) {
    const EventId poison = m_context.poisonIn(record);
    const EventId once = std::exchange(m_process.throwCause, noEvent);
    const OnError reaction = m_consumer.app.onError;
    const std::int64_t abandoned = reaction == OnError::Retry        ? 0
                                   : reaction == OnError::SkipRecord ? 1
                                                                     : inHand;
    m_context.because(poison != noEvent ? poison : once);
    m_process.absenceCause = m_context.record(event::RecordFailed{
        m_consumer.id, {record.partition, record.from}, reaction, poison != noEvent, abandoned});
    if (reaction != OnError::Crash && reaction != OnError::Close)
        return reaction;
    m_consumer.failure = Exception::Runtime;
    if (reaction == OnError::Crash) {
        end(ProcessStatus::Failed);
        return reaction;
    }
    // close() commits the position, which is past all that is dropped here.
    interruptStretch();
    abandon(m_process.batch.remaining);
    m_process.batch = {};
    dropWorkers();
    m_process.failing = m_process.stopRequested = true;
    m_process.stopCause = m_context.cause();
    return reaction;
}

void Client::closeAfterFailure() {
    if (std::exchange(m_process.failing, true) || std::exchange(m_process.stopRequested, true))
        return;
    m_process.stopCause = m_context.cause();
    drive();
}

void Client::batchThrows() {
    Batch& batch = m_process.batch;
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
            m_process.phase = PollPhase::Processing;
            m_context.cancel(m_process.stretch);
        }
        return;
    default:
        return;
    }
}

void Client::abandon(std::vector<Records>& records) {
    for (const Records& each : std::exchange(records, {}))
        m_context.metrics().abandoned(m_consumer.id, each, m_context.now());
}

} // namespace lab
