#include "model/sim/client/rdkafka_client.h"

#include <utility>

namespace lab {
namespace {

/// Between two JoinGroup requests, unless the second has a new reason. The very first does not count.
constexpr Time joinInterval = 1s;
/// What a JoinGroup may take beyond the rebalance timeout.
constexpr Time joinAllowance = 3s;

} // namespace

bool RdClassicMembership::advance(bool hasCoordinator) {
    if (m_own.handingOver() || m_state.joinInFlight || client().fatal == Exception::FencedInstanceId)
        return false;
    if (m_member.state == MemberState::Stable && m_own.session.deadline <= m_context.now()) {
        m_context.because(m_member.silenceCause);
        requestRejoin(Api::Heartbeat, ErrorCode::NetworkException);
        const bool overdue = m_member.lastHeartbeat + config().heartbeatInterval <= m_context.now() &&
                             !client().network.awaits(Api::Heartbeat);
        forgetGeneration(true);
        // After a freeze it still goes out, though without the member id.
        if (overdue && hasCoordinator)
            network().sendToCoordinator(Api::Heartbeat, true, HeartbeatRequest{m_member.identity});
    }
    if (m_member.state == MemberState::Stable && m_own.session.deadline == never)
        restartSession();
    // Only another rebalance can pass on what it has let go.
    if (std::exchange(m_own.handover, {}).assigned && std::exchange(m_state.outcome, std::nullopt)) {
        m_context.cancel(m_own.nextJoin);
        requestRejoin(Api::SyncGroup, ErrorCode::None);
    }
    watchPartitionCounts();
    if (!m_member.rejoinNeeded)
        return true;
    const bool lost = m_member.identity.generation == noGeneration;
    if (config().cooperative() ? lost && !held().empty() : m_own.assigned) {
        m_context.because(m_member.rejoinCause);
        m_context.cancel(m_own.nextJoin);
        m_client.handOver(held(), lost, std::nullopt);
    } else if (hasCoordinator && !m_own.pollExceeded && !m_context.isSet(m_own.nextJoin)) {
        if (m_context.cause() == noEvent)
            m_context.because(m_member.rejoinCause);
        if (std::exchange(m_own.everJoined, true))
            setTimer(m_own.nextJoin, joinInterval, ClientAlarm::WakePoll);
        m_context.cancel(m_own.session);
        m_state.leader = false;
        sendJoin();
    }
    return false;
}

void RdClassicMembership::onResponse(const Message& response, const PendingRequest& request) {
    const ErrorCode error = response.header.error;
    if (request.api == Api::Heartbeat)
        return onHeartbeat(error, request);
    if (request.api == Api::LeaveGroup || client().call == Call::CloseWait)
        return;
    if (error == ErrorCode::MemberIdRequired) {
        m_member.identity.memberId = std::get<JoinGroupResponse>(response.body).memberId;
        m_context.cancel(m_own.nextJoin);
    }
    // It may have left the group since it asked.
    if (error != ErrorCode::None || !m_member.rebalancing())
        return failJoin(error);
    if (request.api == Api::SyncGroup)
        return onAssignment(std::get<SyncGroupResponse>(response.body).assignment);
    acceptJoin(std::get<JoinGroupResponse>(response.body));
    sync(std::get<JoinGroupResponse>(response.body));
}

void RdClassicMembership::failJoin(ErrorCode error) {
    m_state.joinInFlight = false;
    m_member.rejoinNeeded = true;
    m_member.rejoinCause = m_context.cause();
    if (const auto exception = fatalAtJoin(error))
        m_owner.failAtNextPoll(*exception);
    if (error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration)
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    else if (m_member.rebalancing())
        m_member.state = MemberState::PreparingRebalance;
}

void RdClassicMembership::onAssignment(const Partitions& assignment) {
    m_state.joinInFlight = m_member.rejoinNeeded = false;
    m_member.state = MemberState::Stable;
    m_member.assignedGeneration = m_state.joinedGeneration;
    m_state.userData.remember(m_state.assignor, assignment, m_state.joinedGeneration);
    restartSession();
    // Its heartbeats keep their rhythm through a rebalance.
    const Time next = std::max(m_member.lastHeartbeat + config().heartbeatInterval, m_context.now());
    setTimer(m_member.heartbeat, next - m_context.now(), ClientAlarm::HeartbeatDue);
    if (client().call > Call::None)
        return;
    const Partitions moving = without(held(), assignment);
    m_state.outcome = moving.empty() ? std::nullopt : std::optional(JoinOutcome{.revoked = true});
    m_client.handOver(moving.empty() ? std::nullopt : std::optional(moving), false, assignment);
}

void RdClassicMembership::restartSession() {
    setTimer(m_own.session, config().sessionTimeout, ClientAlarm::WakePoll);
}

void RdClassicMembership::sendHeartbeat() {
    m_member.heartbeatOwed = !network().ensureCoordinator();
    if (m_member.heartbeatOwed || m_member.state != MemberState::Stable)
        return;
    setTimer(m_member.heartbeat, config().heartbeatInterval, ClientAlarm::HeartbeatDue);
    if (client().network.awaits(Api::Heartbeat) || m_own.session.deadline <= m_context.now())
        return;
    m_member.lastHeartbeat = m_context.now();
    network().sendToCoordinator(Api::Heartbeat, true, HeartbeatRequest{m_member.identity});
}

void RdClassicMembership::onHeartbeat(ErrorCode error, const PendingRequest& request) {
    if (m_member.state != MemberState::Stable || request.sentAs != m_member.identity)
        return;
    if (error == ErrorCode::None || error == ErrorCode::RebalanceInProgress) {
        restartSession();
        // While a callback waits, it lets a later heartbeat tell it again.
        if (error != ErrorCode::None && !m_own.handingOver())
            requestRejoin(Api::Heartbeat, error);
        return;
    }
    if (error == ErrorCode::FencedInstanceId)
        m_owner.failAtNextPoll(Exception::FencedInstanceId);
    else
        requestRejoin(Api::Heartbeat, error);
    forgetGeneration(error != ErrorCode::IllegalGeneration);
}

void RdClassicMembership::onLost(Api api, ErrorCode error, std::ptrdiff_t /*earlier*/) {
    if (api == Api::JoinGroup || api == Api::SyncGroup)
        failJoin(error);
    else if (api == Api::OffsetCommit)
        m_client.onCommitFailed();
}

void RdClassicMembership::onCoordinatorLost(ErrorCode error) {
    if (std::exchange(m_state.awaitingMetadata, {}))
        failJoin(error);
}

Time RdClassicMembership::deadlineOf(const Header& request, Time usual) const {
    if (request.api == Api::JoinGroup)
        return request.askedAt + config().maxPollInterval + joinAllowance;
    return request.api == Api::Heartbeat ? request.askedAt + config().sessionTimeout : usual;
}

std::optional<Exception> RdClassicMembership::refusesCommit() const {
    return m_own.handover.lost ? std::optional(Exception::CommitFailed) : std::nullopt;
}

Exception RdClassicMembership::onCommitError(ErrorCode error, const PendingRequest& request) {
    m_client.onCommitFailed();
    if (error == ErrorCode::FencedInstanceId)
        return Exception::FencedInstanceId;
    if (error == ErrorCode::RebalanceInProgress)
        return Exception::RebalanceInProgress;
    const bool rebalancing = m_state.joinInFlight || m_own.handingOver();
    if (request.sentAs == m_member.identity && (error == ErrorCode::UnknownMemberId || !rebalancing)) {
        requestRejoin(Api::OffsetCommit, error);
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    }
    return Exception::CommitFailed;
}

void RdClassicMembership::leave() {
    const std::string& memberId = m_member.identity.memberId;
    if (!config().instanceId && !memberId.empty() && client().network.coordinator != noBroker) {
        network().sendToCoordinator(Api::LeaveGroup, false, LeaveGroupRequest{memberId});
        m_member.leftGroup = host().cut == Cut::None;
    }
    forgetGeneration(true);
}

bool RdClassicMembership::stop() {
    return m_member.identity.memberId.empty() && !m_state.joinInFlight &&
           (!config().instanceId || m_member.assignedGeneration == noGeneration);
}

} // namespace lab
