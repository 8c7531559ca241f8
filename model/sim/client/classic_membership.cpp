#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

/// Both callbacks run in one poll(), so not even a stop comes between them.
void ClassicMembership::finishCallbacks() {
    if (m_state.outcome && m_state.outcome->revoked)
        finishJoin();
}

/// It does nothing for its group without a coordinator, but it goes on fetching.
bool ClassicMembership::advance(bool hasCoordinator) {
    if (!hasCoordinator || (m_state.outcome && !revokeWhatMoves(*m_state.outcome)))
        return false;
    if (m_state.outcome)
        finishJoin();
    if (!host().running())
        return false;
    if (m_state.joinInFlight) {
        // A cooperative member that was put out of the group mid-join stops reading at once.
        if (m_state.preparation == JoinPreparation::Needed)
            prepareJoin();
        return false;
    }
    watchPartitionCounts();
    if (!m_member.rejoinNeeded)
        return true;
    if (config().pattern && !std::exchange(m_state.refreshed, true))
        network().requestMetadata(true);
    if ((config().pattern && client().network.metadataInFlight) || !prepareJoin())
        return false;
    m_state.resubscribed = false;
    sendJoin();
    return false;
}

void ClassicMembership::onMetadata() {
    const std::vector<TopicId> before = client().subscription;
    const bool changed = m_owner.matchPattern();
    const bool settled = m_member.state == MemberState::Stable && !m_member.rejoinNeeded;
    if (changed ? settled || m_state.joinInFlight : settled && std::exchange(m_state.listsDeleted, false)) {
        m_context.because(client().network.metadataCause);
        m_state.resubscribed = true;
        if (!m_state.joinInFlight)
            requestRejoin(Api::Metadata, ErrorCode::None);
    }
    if (changed && m_state.leader && !std::ranges::includes(client().subscription, before))
        m_state.listsDeleted = true;
    ClassicJoiner::onMetadata();
}

/// Commit first. An eager member then gives up everything; a cooperative one keeps it all (KIP-429), unless
/// the group has dropped it.
bool ClassicMembership::prepareJoin() {
    if (m_state.preparation == JoinPreparation::Needed) {
        m_context.because(m_member.rejoinCause);
        committer().autoCommit(CommitPurpose::AutoBeforeJoin);
        m_state.preparation = JoinPreparation::Committed;
    }
    if (m_state.preparation == JoinPreparation::Committed) {
        if (client().committer.awaited || client().committer.beforeJoin)
            return false;
        const bool lost = m_member.identity.generation == noGeneration;
        if (lost || !config().cooperative()) {
            // An eager member's callback runs even if it has nothing to give up.
            if (!lost && held().empty())
                m_context.routine([&] { return event::PartitionsRevoked{host().id, {}}; });
            callRevoked(held(), lost);
            m_state.preparation = JoinPreparation::Revoked;
            if (client().blocked())
                return false;
        }
    }
    if (m_state.preparation == JoinPreparation::Revoked)
        releasePartitions();
    m_state.leader = false;
    m_state.preparation = JoinPreparation::Done;
    return true;
}

void ClassicMembership::onJoinGroup(const Message& response, const PendingRequest& request) {
    // close() has left the group since this was sent.
    if (client().call == Call::CloseWait)
        return;
    const ErrorCode error = response.header.error;
    if (error == ErrorCode::MemberIdRequired)
        m_member.identity.memberId = std::get<JoinGroupResponse>(response.body).memberId;
    if (error != ErrorCode::None || m_member.state != MemberState::PreparingRebalance)
        return failJoin(error == ErrorCode::None ? ErrorCode::IllegalGeneration : error, request);

    const auto& joined = std::get<JoinGroupResponse>(response.body);
    acceptJoin(joined);
    startHeartbeats(config().heartbeatInterval);
    sync(joined);
}

void ClassicMembership::onSyncGroup(const Message& response, const PendingRequest& request) {
    const ErrorCode error = response.header.error;
    if (error != ErrorCode::None || m_member.state != MemberState::CompletingRebalance)
        return failJoin(error == ErrorCode::None ? ErrorCode::IllegalGeneration : error, request);
    m_member.state = MemberState::Stable;
    m_member.rejoinNeeded = false;
    m_state.outcome = {error, std::get<SyncGroupResponse>(response.body).assignment, m_context.cause()};
}

void ClassicMembership::failJoin(ErrorCode error, const PendingRequest& request) {
    const bool forgotten = error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration;
    if (forgotten && request.sentAs == m_member.identity)
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    m_state.outcome = {error, {}, m_context.cause()};
}

/// The member holds on until the callback has returned, so that the callback can still commit.
bool ClassicMembership::revokeWhatMoves(JoinOutcome& outcome) {
    if (outcome.error != ErrorCode::None || m_member.state != MemberState::Stable ||
        !subscribesTo(outcome.assignment))
        return true;
    const Partitions moving = without(held(), outcome.assignment);
    if (moving.empty())
        return true;
    outcome.revoked = true;
    m_context.because(outcome.cause);
    callRevoked(moving, false);
    outcome.cause = m_context.cause();
    return !client().blocked();
}

void ClassicMembership::finishJoin() {
    const JoinOutcome outcome = std::exchange(m_state.outcome, std::nullopt).value();
    m_state.joinInFlight = false;
    if (const auto exception = fatalAtJoin(outcome.error)) {
        m_context.because(outcome.cause);
        return m_owner.fail(*exception);
    }
    // The heartbeat thread may have given up this generation while the outcome waited.
    if (outcome.error == ErrorCode::None && m_member.state != MemberState::Stable && !outcome.revoked)
        return forgetGeneration(true);
    m_context.because(outcome.cause);
    if (outcome.error != ErrorCode::None) {
        m_member.rejoinNeeded = true;
        m_member.rejoinCause = outcome.cause;
        return;
    }
    m_state.preparation = JoinPreparation::Needed;
    // A static member that restarted with fewer topics is handed its old share, and turns it down.
    const bool fits = subscribesTo(outcome.assignment);
    if (fits) {
        m_state.userData.remember(m_state.assignor, outcome.assignment, m_state.joinedGeneration);
        takeAssignment(outcome.assignment, m_state.joinedGeneration);
    }
    if (std::exchange(m_state.refreshed, false))
        network().requestMetadata(true);
    // Only another rebalance can pass on what it has let go.
    if (!fits || outcome.revoked)
        requestRejoin(Api::SyncGroup, ErrorCode::None);
    else if (m_state.resubscribed)
        requestRejoin(Api::Metadata, ErrorCode::None);
}

std::optional<Exception> ClassicMembership::refusesCommit() const {
    if (m_member.state == MemberState::Stable)
        return std::nullopt;
    return m_member.rebalancing() ? Exception::RebalanceInProgress : Exception::CommitFailed;
}

Exception ClassicMembership::onCommitError(ErrorCode error, const PendingRequest& request) {
    const bool movedOn = request.sentAs != m_member.identity;
    if (error == ErrorCode::FencedInstanceId && !movedOn)
        return Exception::FencedInstanceId;
    if (error == ErrorCode::RebalanceInProgress) {
        requestRejoin(Api::OffsetCommit, error);
        return Exception::RebalanceInProgress;
    }
    if (movedOn && m_member.state == MemberState::PreparingRebalance)
        return Exception::RebalanceInProgress;
    if (error != ErrorCode::FencedInstanceId) {
        requestRejoin(Api::OffsetCommit, error);
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    }
    return Exception::CommitFailed;
}

void ClassicMembership::forgetGeneration(bool memberIdToo) {
    Membership::forgetGeneration(memberIdToo);
    m_state.leader = false;
    if (m_state.preparation == JoinPreparation::Done)
        m_state.preparation = JoinPreparation::Needed;
}

/// A stop may overtake a rejoin whose callback has run already.
void ClassicMembership::revokeOnClose() {
    if (m_state.preparation != JoinPreparation::Revoked)
        Membership::revokeOnClose();
}

bool ClassicMembership::stop() {
    m_context.cancel(m_state.pollDeadline);
    // A static member is known by its instance id, even before its first JoinGroup is answered.
    return m_member.identity.memberId.empty() && !m_state.joinInFlight &&
           (!config().instanceId || m_member.assignedGeneration == noGeneration);
}

void ClassicMembership::leave() {
    const std::string& memberId = m_member.identity.memberId;
    // KIP-345: by default a static member goes quietly, so that its partitions wait for it.
    if (client().leavesForGood() && m_member.state != MemberState::Unjoined && !memberId.empty() &&
        client().network.coordinator != noBroker) {
        network().sendToCoordinator(Api::LeaveGroup, false, LeaveGroupRequest{memberId});
        m_member.leftGroup = host().cut == Cut::None;
    }
    forgetGeneration(true);
}

} // namespace lab
