#include "model/sim/consumer/client.h"

#include <algorithm>

namespace lab {

void Client::startHeartbeats(Time firstIn) {
    m_process.lastPoll = m_process.lastHeartbeatAnswer = m_context.now();
    setTimer(m_process.heartbeat, firstIn, Alarm::Kind::HeartbeatDue);
    if (config().classic())
        setTimer(m_process.pollDeadline, config().maxPollInterval, Alarm::Kind::PollDeadline);
}

void Client::onHeartbeatDue() {
    if (!m_process.heartbeating())
        return;
    m_context.because(noEvent);
    if (!wakeBackgroundThread())
        sendHeartbeat();
}

void Client::sendHeartbeat() {
    // Under the consumer protocol there is one at a time.
    m_process.heartbeatOwed =
        !ensureCoordinator() ||
        std::ranges::count(m_process.pending, Api::ConsumerGroupHeartbeat, &PendingRequest::api) > 0;
    if (m_process.heartbeatOwed)
        return;
    m_process.lastHeartbeat = m_context.now();
    if (!config().classic())
        return sendConsumerHeartbeat();
    sendToCoordinator(Api::Heartbeat, true, HeartbeatRequest{m_process.identity});
    setTimer(m_process.heartbeat, config().heartbeatInterval, Alarm::Kind::HeartbeatDue);
}

void Client::onHeartbeat(ErrorCode error, const PendingRequest& request) {
    m_process.lastHeartbeatAnswer = m_context.now();
    if (error == ErrorCode::RebalanceInProgress) {
        if (m_process.state == MemberState::Stable)
            requestRejoin(Api::Heartbeat, error);
        return;
    }
    if (error == ErrorCode::None || request.sentAs != m_process.identity)
        return;
    if (error == ErrorCode::FencedInstanceId)
        failAtNextPoll(Exception::FencedInstanceId);
    else
        requestRejoin(Api::Heartbeat, error);
    forgetGeneration(error != ErrorCode::IllegalGeneration);
}

/// The timer is moved only when it fires, not at every poll(), which would be most of a run's work.
void Client::onPollDeadline() {
    if (!m_process.heartbeating())
        return;
    if (timeAway() < config().maxPollInterval)
        return setTimer(m_process.pollDeadline, config().maxPollInterval - timeAway(),
                        Alarm::Kind::PollDeadline);
    timeOut();
}

/// Under the consumer protocol nothing waits for the poll deadline. The background thread looks at it when a
/// heartbeat, a response or a commit wakes it, so a poll() that is a little late may go unnoticed.
bool Client::wakeBackgroundThread() {
    if (config().classic() || !m_process.heartbeating() || m_process.coordinator == noBroker ||
        timeAway() < config().maxPollInterval)
        return false;
    const EventId cause = m_context.cause();
    timeOut();
    m_context.because(cause == noEvent ? m_context.cause() : cause);
    return true;
}

Time Client::timeAway() const {
    return m_process.inPoll() ? 0s : m_context.now() - m_process.lastPoll;
}

void Client::timeOut() {
    if (m_process.absenceCause != noEvent || !config().classic())
        m_context.because(m_process.absenceCause);
    m_context.record(
        event::PollTimedOut{m_consumer.id, config().instanceId.has_value(), config().maxPollInterval});
    leaveGroup();
}

} // namespace lab
