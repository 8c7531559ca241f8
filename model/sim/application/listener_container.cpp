#include "model/sim/application/listener_container.h"

#include <utility>

namespace lab {
namespace {

/// spring.kafka.listener.poll-timeout.
constexpr Time pollTimeout = 5s;

} // namespace

bool ListenerContainer::advance() {
    if (m_state.phase == PollPhase::Processing)
        return false;
    switch (m_own.next) {
    case Next::Poll:
        return poll();
    case Next::Dispatch:
        dispatch();
        break;
    case Next::Invoke:
        invoke();
        break;
    case Next::CheckAck:
        if (m_own.commitFailed)
            ackFailed();
        else if (m_container.batchListener)
            endBatch();
        else
            m_own.next = Next::Invoke;
        break;
    case Next::Recover:
        backOff();
        break;
    case Next::Seek:
        if (m_state.phase == PollPhase::Sleeping && m_context.isSet(m_own.backOff))
            return false;
        seekBack();
        break;
    case Next::Retry:
        return retryBatch();
    case Next::Commit:
        m_own.next = Next::Poll;
        m_own.pollBegan = m_context.now();
        commitIfDue();
        break;
    case Next::WrapUp:
        m_own.next = Next::Close;
        m_state.phase = PollPhase::Closing;
        commitAcked();
        break;
    case Next::Close:
        m_client.unsubscribe();
        if (m_client.close(CloseOperation::Default))
            exit(ProcessStatus::Stopped);
        return false;
    }
    return true;
}

bool ListenerContainer::poll() {
    m_state.phase = PollPhase::Polling;
    const Client::Polled polled = takeBatch();
    if (polled == Client::Polled::Waiting) {
        if (!m_host.running() || m_client.awaitCommit())
            return false;
        if (!m_own.firstPositions.empty()) {
            m_own.sent.clear();
            m_client.commitSync(std::exchange(m_own.firstPositions, {}));
            return true;
        }
        if (!pollRunsOut())
            return false;
        m_client.endPoll();
    }
    m_context.cancel(m_own.pollTimeout);
    m_state.phase = PollPhase::BatchReady;
    m_own.next = polled == Client::Polled::Woken ? Next::WrapUp : Next::Dispatch;
    commit(polled == Client::Polled::Woken ? ContainerState::Offsets() : takeRefused());
    return true;
}

/// An empty poll() costs a step only if the container has something to do after it.
bool ListenerContainer::pollRunsOut() {
    const bool matters = m_container.times() || m_own.acks > 0 || !m_own.refused.empty();
    if (!matters)
        return false;
    if (m_own.pollTimeout.deadline <= m_context.now())
        return true;
    if (!m_context.isSet(m_own.pollTimeout))
        m_context.set(m_own.pollTimeout, pollTimeout - (m_context.now() - m_own.pollBegan) % pollTimeout,
                      ApplicationAlarm::PollTimeout, m_host.id.index);
    return false;
}

void ListenerContainer::dispatch() {
    // A commit that throws from inside the container's poll takes the batch with it.
    if (m_own.commitFailed)
        abandon(m_state.batch.remaining);
    if (m_state.batch.remaining.empty()) {
        if (m_container.counts())
            commitAcked();
        return endBatch();
    }
    if (m_container.batchListener)
        m_own.batch = m_state.batch.remaining;
    m_own.next = Next::Invoke;
}

void ListenerContainer::invoke() {
    Batch& batch = m_state.batch;
    if (std::exchange(m_own.justProcessed, false)) {
        if (m_container.commitsAtOnce())
            m_own.next = Next::CheckAck;
        if (m_container.commitsAtOnce() || m_container.counts() || m_container.times())
            return commitIfDue();
    }
    if (m_container.batchListener && batch.remaining.empty()) {
        acknowledgeBatch();
        // After a retry, the commit is left to the top of the loop, which does not mind a failure.
        if (m_own.batchAttempts > 0 && !m_container.commitsAtOnce())
            return endBatch();
        m_own.next = Next::CheckAck;
        return commitIfDue();
    }
    const bool cutShort = m_container.immediateStop && !m_container.batchListener && m_state.stopRequested;
    if (batch.remaining.empty() || (cutShort && batch.carried == 0s))
        return endBatch();
    const std::int64_t sound = soundAmong(batch.remaining);
    if (sound == 0)
        return listenerThrows();
    startStretch(cutShort ? 1 : std::min(sound, recordsBeforeCommit()));
}

std::int64_t ListenerContainer::recordsBeforeCommit() const {
    std::int64_t count = m_state.batch.size;
    if (m_container.batchListener || !commitsItself())
        return count;
    if (m_container.counts())
        count = m_container.ackCount - m_own.acks;
    if (m_container.times() && m_config.processing > 0s) {
        const Time left =
            m_own.lastTimedCommit + m_container.ackTime - m_context.now() + m_state.batch.carried;
        const Time before = std::max<Time>(left - Time(1), 0s);
        count = std::min(count, pace::finishedWithin(m_config, m_state.batch.remaining, before, count) + 1);
    }
    return m_container.commitsAtOnce() ? 1 : std::max<std::int64_t>(count, 1);
}

void ListenerContainer::endBatch() {
    m_state.batch = {};
    m_state.phase = PollPhase::BatchReady;
    m_own.batch.clear();
    if (std::exchange(m_own.batchAttempts, 0) > 0)
        setPaused(false);
    m_own.next = Next::Commit;
}

void ListenerContainer::onAlarm(ApplicationAlarm alarm) {
    switch (alarm) {
    case ApplicationAlarm::StretchDone:
        book();
        m_state.phase = PollPhase::BatchReady;
        break;
    case ApplicationAlarm::BackOffOver:
        if (!m_container.batchListener)
            setPaused(false);
        break;
    case ApplicationAlarm::ShutdownTimeout:
        m_context.record(event::StopTimedOut{m_host.id, m_container.shutdownTimeout});
        return exit(ProcessStatus::Killed);
    case ApplicationAlarm::PollTimeout:
        m_context.because(noEvent);
        break;
    case ApplicationAlarm::RenewalDue:
    case ApplicationAlarm::WorkersDue:
    case ApplicationAlarm::CommitDue:
    case ApplicationAlarm::DrainTimeout:
        break;
    }
    run();
}

void ListenerContainer::stop(bool restarting, event::StopRequested::Change change) {
    m_state.stopRequested = true;
    const bool working = m_state.phase == PollPhase::Processing;
    m_context.record(event::StopRequested{m_host.id, restarting, change, working ? inHand() : 0, m_host.hung,
                                          0, m_container.immediateStop && !m_container.batchListener});
    m_context.set(m_own.shutdown, m_container.shutdownTimeout, ApplicationAlarm::ShutdownTimeout,
                  m_host.id.index);
    m_context.cancel(m_own.backOff);
    if (m_container.immediateStop)
        interrupt();
    m_client.wakeup();
    run();
}

void ListenerContainer::onPartitionsAssigned(const Partitions& added) {
    if (m_own.paused)
        m_client.pause(added);
}

void ListenerContainer::onPartitionsRevoked(const Partitions& /*partitions*/) {
    if (m_state.failing)
        return;
    m_own.acked.merge(takeRefused());
    commitAcked();
}

/// Without this commit, the next owner would start at a later end of the log, and skip what lies between.
void ListenerContainer::onFirstPositions(const std::vector<PartitionOffset>& positions) {
    if (commitsItself() && m_container.commitsOnAssignment)
        m_own.firstPositions = positions;
}

void ListenerContainer::onFatal(Exception exception) {
    m_host.failure = exception;
    if (std::exchange(m_state.failing, true))
        return;
    m_client.setAutoCommit(false);
    m_client.close(CloseOperation::Default);
    exit(ProcessStatus::Failed);
}

void ListenerContainer::abandonAll() {
    Application::abandonAll();
    for (Timer* timer : {&m_own.pollTimeout, &m_own.backOff, &m_own.shutdown})
        m_context.cancel(*timer);
    m_own = {};
}

} // namespace lab
