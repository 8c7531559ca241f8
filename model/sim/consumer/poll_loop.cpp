#include "model/sim/consumer/client.h"

#include "model/core/base/limits.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// What the application passes to poll().
constexpr Time pollTimeout = 1s;

} // namespace

void Client::drive() {
    while (m_consumer.running() && !m_process.hung && m_process.phase != PollPhase::Processing) {
        const bool committing = m_process.awaitedCommit.has_value();
        const bool hasBatch = m_process.phase == PollPhase::BatchReady;
        if (!m_process.unread.empty() && (!hasBatch || committing) && m_process.phase != PollPhase::Draining)
            readUnread();
        else if (hasBatch && !committing)
            beginStretch();
        else if (committing || (m_process.phase != PollPhase::Polling ? !advanceClose() : !poll()))
            return;
    }
}

bool Client::poll() {
    const Time passBegan = std::exchange(m_process.waitingSince, std::nullopt).value_or(m_context.now());
    // Both callbacks run in one poll(), so not even a stop comes between them.
    if (m_process.joinOutcome && m_process.joinOutcome->revoked)
        finishJoin(*std::exchange(m_process.joinOutcome, std::nullopt));
    if (m_process.stopRequested) {
        m_process.lastPoll = m_context.now();
        m_process.absenceCause = m_process.stopCause;
        m_process.phase = PollPhase::Draining;
        return true;
    }
    if (m_process.fatal) {
        m_context.because(m_process.fatalCause);
        // Under the consumer protocol, poll() runs the lost callback before it throws.
        if (!config().classic() && m_process.state == MemberState::Unjoined)
            callRevoked(m_process.assignment(), true);
        fail(*m_process.fatal);
        return false;
    }
    const bool inTouch = ensureCoordinator();
    // A classic member does nothing for its group without a coordinator, but it goes on fetching.
    if (config().classic() ? inTouch && ensureActiveGroup() : followTarget()) {
        if (inTouch)
            autoCommitIfDue();
        if (!m_process.positionsKnown)
            initialisePositions();
    } else if (m_process.assigned.empty() || m_process.awaitedCommit) {
        return false;
    }

    // A cooperative member gets here in mid-join too, and reads on where it has a position.
    const bool gotRecords = takeBatch();
    // The next fetch leaves before the application sees this batch, so that the two overlap.
    sendFetches();
    if (!gotRecords) {
        m_process.waitingSince = m_context.now();
        return false;
    }
    m_context.cancel(m_process.nextPass);
    m_process.phase = PollPhase::BatchReady;
    m_process.lastPoll = lastPassSince(passBegan);
    m_process.absenceCause = noEvent;
    if (m_consumer.app.commit == CommitMode::BeforeProcessing)
        commit(CommitPurpose::Sync, positions());
    return true;
}

/// Kafka restarts the poll timer before each wait for records, not after, so the last wait counts against the
/// batch. Under the consumer protocol those waits are short.
Time Client::lastPassSince(Time waitingSince) const {
    return std::max(waitingSince, m_context.now() - (config().classic() ? pollTimeout : firstBackoff));
}

/// A stretch is the records that are processed in one go, however many: one timer covers it.
void Client::beginStretch() {
    Batch& batch = m_process.batch;
    if (batch.booked == batch.size) {
        batch.size = batch.booked = 0;
        m_process.phase = PollPhase::Polling;
        return;
    }
    if (m_consumer.app.workers > 0)
        return handOver();
    const std::int64_t sound = m_process.throwCause != noEvent ? 0 : m_context.beforePoison(batch.remaining);
    if (sound == 0)
        return batchThrows();
    const Time each = m_consumer.app.processing;
    const std::int64_t count = batch.stretch = m_consumer.app.commit == CommitMode::EachRecord ? 1 : sound;
    const Time carried = std::min(std::exchange(batch.carried, 0s), each);
    // Longer than any run is as good as for ever, and does not overflow.
    const bool endless = each > 0s && count > 2 * limits::duration / each;
    batch.recordStartedAt = m_context.now() - carried;
    m_process.phase = PollPhase::Processing;
    setTimer(m_process.stretch, endless ? 2 * limits::duration : each * count - carried,
             Alarm::Kind::StretchDone);
}

void Client::book() {
    Batch& batch = m_process.batch;
    const Time each = m_consumer.app.processing;
    const std::int64_t count = m_consumer.unbooked(m_context.now());
    bookRecords(batch.remaining, count, batch.recordStartedAt + each, each);
    batch.recordStartedAt += each * count;
    batch.booked += count;
}

/// Takes the first `count` off the records.
void Client::bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each) {
    auto next = records.begin();
    while (count > 0) {
        const event::RecordsProcessed done{
            m_consumer.id,
            {next->partition, next->from, std::min(next->to, next->from + count)},
            firstDone,
            each};
        m_context.metrics().processed(done, m_consumer.app.idempotent);
        m_context.routine([&] { return done; });
        firstDone += each * done.records.count();
        count -= done.records.count();
        next->from = done.records.to;
        if (next->count() == 0)
            ++next;
    }
    records.erase(records.begin(), next);
}

void Client::interruptStretch() {
    if (m_process.phase != PollPhase::Processing)
        return;
    book();
    m_process.batch.carried = m_process.retrying() ? 0s : m_context.now() - m_process.batch.recordStartedAt;
    m_context.cancel(m_process.stretch);
    m_process.phase = PollPhase::BatchReady;
}

void Client::onStretchDone() {
    const Records first = m_process.batch.remaining.front();
    book();
    m_process.phase = PollPhase::BatchReady;
    commitByHand({first.partition, first.from, first.from + 1});
}

void Client::commitByHand(const Records& last) {
    const CommitMode mode = m_consumer.app.commit;
    if (mode == CommitMode::EachRecord)
        commit(CommitPurpose::Sync, {{last.partition, last.to}});
    else if (m_process.batch.remaining.empty() && (mode == CommitMode::Sync || mode == CommitMode::Async))
        commit(mode == CommitMode::Sync ? CommitPurpose::Sync : CommitPurpose::Async, positions());
}

} // namespace lab
