#include "model/sim/application/listener_container.h"

#include <utility>

// Spring's DefaultErrorHandler. For a record listener it seeks back, and lets poll() bring the record again.
// For a batch listener it keeps the batch, and gives all of it to the listener again.
namespace lab {

int ListenerContainer::countAttempt(PartitionOffset record) {
    auto& [offset, count] = m_own.attempts[record.partition];
    const int attempt = count = std::exchange(offset, record.offset) == record.offset ? count + 1 : 1;
    m_own.failure = {record, attempt > m_container.retries};
    if (m_own.failure.givenUp)
        m_own.attempts.erase(record.partition);
    return attempt;
}

void ListenerContainer::listenerThrows() {
    Batch& batch = m_state.batch;
    batch.carried = 0s;
    const bool whole = m_container.batchListener;
    const Records first = batch.remaining.front();
    const Records record{first.partition, first.from, first.from + 1};
    const int attempt = whole ? ++m_own.batchAttempts : countAttempt({record.partition, record.from});
    const bool givesUp = attempt > m_container.retries;
    event::RecordFailed::Handling handling{attempt, m_container.retries + 1, m_container.backOff,
                                           whole || m_container.backOffPauses, whole};
    if (givesUp && m_container.deadLetter)
        handling.deadLetters = whole ? m_own.batch : std::vector{record};
    const OnError last = whole ? OnError::SkipBatch : OnError::SkipRecord;
    const std::int64_t dropped = whole ? inHand() : 1;
    recordFailure(record, givesUp ? last : OnError::Retry, givesUp ? dropped : 0,
                  Shared(std::move(handling)));
    if (whole)
        return retryBatchLater();
    std::vector<Records> failed{takeFirstRecord(batch.remaining)};
    if (givesUp)
        abandon(failed);
    m_own.next = Next::Recover;
    commitIfDue();
}

/// To the error handler, that is a failure of the listener, although its work is done.
void ListenerContainer::ackFailed() {
    if (m_container.batchListener) {
        ++m_own.batchAttempts;
        return retryBatchLater();
    }
    const auto& [partition, next] = *m_own.sent.begin();
    countAttempt({partition, next - 1});
    m_own.next = Next::Recover;
}

void ListenerContainer::backOff() {
    m_own.next = Next::Seek;
    if (m_own.failure.givenUp || m_container.backOff == 0s || m_state.stopRequested)
        return;
    m_context.set(m_own.backOff, m_container.backOff, ApplicationAlarm::BackOffOver, m_host.id.index);
    if (m_container.backOffPauses)
        setPaused(true);
    else
        m_state.phase = PollPhase::Sleeping;
}

void ListenerContainer::seekBack() {
    for (const Records& records : m_state.batch.remaining)
        m_client.seek({records.partition, records.from});
    const auto [record, givenUp] = m_own.failure;
    if (!givenUp)
        m_client.seek(record);
    // Under manual_immediate, only a later record's commit passes it.
    else if (m_container.ackMode != AckMode::ManualImmediate)
        acknowledge({record.partition, record.offset, record.offset + 1}, 1);
    endBatch();
}

void ListenerContainer::retryBatchLater() {
    if (m_own.batchAttempts > m_container.retries) {
        abandon(m_state.batch.remaining);
        acknowledgeBatch();
        return endBatch();
    }
    setPaused(true);
    // Even without a back-off, its polls take long enough for one answer to come.
    m_context.set(m_own.backOff, std::max<Time>(m_container.backOff, 5ms), ApplicationAlarm::BackOffOver,
                  m_host.id.index);
    m_own.next = Next::Retry;
}

/// It polls while it waits, to stay in the group. The batch is retried even if its partitions have moved.
bool ListenerContainer::retryBatch() {
    m_state.phase = PollPhase::Polling;
    std::vector<Records> none;
    if (m_client.poll(none, 0) == Client::Polled::Woken) {
        endBatch();
        m_own.next = Next::WrapUp;
        return true;
    }
    if (!m_host.running() || m_client.awaitCommit() || m_context.isSet(m_own.backOff))
        return false;
    m_client.endPoll();
    m_state.batch.remaining = m_own.batch;
    m_state.batch.booked = 0;
    m_state.phase = PollPhase::BatchReady;
    m_own.next = Next::Invoke;
    return true;
}

void ListenerContainer::setPaused(bool paused) {
    if (std::exchange(m_own.paused, paused) == paused)
        return;
    if (paused)
        m_client.pause(m_client.assignment());
    else
        m_client.resume(m_client.assignment());
}

} // namespace lab
