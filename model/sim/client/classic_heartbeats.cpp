#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {
namespace {

/// What a JoinGroup may take beyond the rebalance timeout.
constexpr Time joinGrace = 5s;

} // namespace

void ClassicMembership::startHeartbeats(Time firstIn) {
    Membership::startHeartbeats(firstIn);
    m_state.lastHeartbeatAnswer = m_context.now();
    setTimer(m_state.pollDeadline, config().maxPollInterval, ClientAlarm::PollDeadline);
}

void ClassicMembership::sendHeartbeat() {
    m_member.heartbeatOwed = !network().ensureCoordinator();
    if (m_member.heartbeatOwed)
        return;
    m_member.lastHeartbeat = m_context.now();
    network().sendToCoordinator(Api::Heartbeat, true, HeartbeatRequest{m_member.identity});
    setTimer(m_member.heartbeat, config().heartbeatInterval, ClientAlarm::HeartbeatDue);
}

/// The thread sleeps between its attempts, so a commit that is due gets there first.
void ClassicMembership::makeUpHeartbeat() {
    setTimer(m_member.heartbeat, firstBackoff, ClientAlarm::HeartbeatDue);
}

/// The timer is moved only when it fires, not at every poll(), which would be most of a run's work.
void ClassicMembership::onPollDeadline() {
    if (!client().heartbeating())
        return;
    if (timeAway() < config().maxPollInterval)
        return setTimer(m_state.pollDeadline, config().maxPollInterval - timeAway(),
                        ClientAlarm::PollDeadline);
    if (m_member.absenceCause != noEvent)
        m_context.because(m_member.absenceCause);
    timeOut();
}

bool ClassicMembership::readsInBackground() const {
    return client().heartbeating();
}

void ClassicMembership::onResponse(const Message& response, const PendingRequest& request) {
    if (request.api == Api::Heartbeat)
        onHeartbeat(response.header.error, request);
    else if (request.api == Api::JoinGroup)
        onJoinGroup(response, request);
    else if (request.api == Api::SyncGroup)
        onSyncGroup(response, request);
}

void ClassicMembership::onHeartbeat(ErrorCode error, const PendingRequest& request) {
    m_state.lastHeartbeatAnswer = m_context.now();
    if (error == ErrorCode::RebalanceInProgress) {
        if (m_member.state == MemberState::Stable)
            requestRejoin(Api::Heartbeat, error);
        return;
    }
    if (error == ErrorCode::None || request.sentAs != m_member.identity)
        return;
    if (error == ErrorCode::FencedInstanceId)
        m_owner.failAtNextPoll(Exception::FencedInstanceId);
    else
        requestRejoin(Api::Heartbeat, error);
    forgetGeneration(error != ErrorCode::IllegalGeneration);
}

void ClassicMembership::onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) {
    if (api == Api::JoinGroup || api == Api::SyncGroup)
        m_state.outcome = {error, {}, client().network.trouble};
    // Heartbeats do not wait for each other, and each that fails doubles the pause before the next.
    if (api == Api::Heartbeat)
        setTimer(m_member.heartbeat,
                 std::min(firstBackoff * (1 << std::min<std::ptrdiff_t>(earlier, 8)), longestBackoff),
                 ClientAlarm::HeartbeatDue);
}

void ClassicMembership::onCoordinatorLost(ErrorCode error) {
    if (std::exchange(m_state.awaitingMetadata, {}))
        onLost(Api::SyncGroup, error, 0);
}

void ClassicMembership::onCoordinatorFound(bool bootstrappedAgain) {
    m_state.lastHeartbeatAnswer = m_context.now();
    // To a leader that has forgotten its metadata, the topics seem to have changed.
    if (bootstrappedAgain && m_state.leader) {
        m_context.because(client().network.trouble);
        requestRejoin(Api::Metadata, ErrorCode::NetworkException);
    }
    Membership::onCoordinatorFound(bootstrappedAgain);
}

Time ClassicMembership::deadlineOf(const Header& request, Time usual) const {
    if (request.api == Api::JoinGroup)
        return std::max(usual, request.askedAt + config().maxPollInterval + joinGrace);
    return request.api == Api::Heartbeat
               ? std::min(usual, m_state.lastHeartbeatAnswer + config().sessionTimeout)
               : usual;
}

/// commitSync() sleeps on its sockets, and looks at the time when a heartbeat wakes it.
std::optional<Time> ClassicMembership::overlooksUntil(const Stall& stall) const {
    const bool asleep = client().committer.awaited && m_context.isSet(m_member.heartbeat) &&
                        m_member.lastHeartbeat < stall.deadline &&
                        stall.deadline == stall.header.askedAt + config().requestTimeout;
    return asleep ? std::optional(m_member.heartbeat.deadline) : std::nullopt;
}

} // namespace lab
