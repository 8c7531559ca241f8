#include "model/sim/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

std::optional<Exception> fatalAtJoin(ErrorCode error) {
    switch (error) {
    case ErrorCode::FencedInstanceId:
        return Exception::FencedInstanceId;
    case ErrorCode::InconsistentGroupProtocol:
        return Exception::InconsistentGroupProtocol;
    case ErrorCode::InvalidSessionTimeout:
        return Exception::InvalidSessionTimeout;
    case ErrorCode::GroupMaxSizeReached:
        return Exception::GroupMaxSizeReached;
    default:
        return std::nullopt;
    }
}

} // namespace

bool Client::ensureActiveGroup() {
    if (m_process.joinOutcome && !revokeWhatMoves(*m_process.joinOutcome))
        return false;
    if (const auto outcome = std::exchange(m_process.joinOutcome, std::nullopt))
        finishJoin(*outcome);
    if (!m_consumer.running())
        return false;
    if (m_process.joinInFlight) {
        // A cooperative member that was put out of the group mid-join stops reading at once.
        if (m_process.preparation == JoinPreparation::Needed)
            prepareJoin();
        return false;
    }
    watchPartitionCounts();
    if (!m_process.rejoinNeeded)
        return true;
    if (!prepareJoin())
        return false;
    m_process.state = MemberState::PreparingRebalance;
    m_process.joinInFlight = true;
    m_process.leftGroup = false;
    sendToCoordinator(Api::JoinGroup, false, joinRequest());
    return false;
}

/// Commit first. An eager member then gives up everything; a cooperative one keeps it all (KIP-429), unless
/// the group has dropped it.
bool Client::prepareJoin() {
    if (m_process.preparation == JoinPreparation::Needed) {
        m_context.because(m_process.rejoinCause);
        if (autoCommits())
            commit(CommitPurpose::AutoBeforeJoin, positions());
        m_process.preparation = JoinPreparation::Committed;
    }
    if (m_process.preparation == JoinPreparation::Committed) {
        if (m_process.awaitedCommit || m_process.commitBeforeJoin)
            return false;
        const bool lost = m_process.identity.generation == noGeneration;
        if (lost || !config().cooperative()) {
            callRevoked(m_process.assignment(), lost);
            m_process.preparation = JoinPreparation::Revoked;
            if (m_process.awaitedCommit)
                return false;
        }
    }
    if (m_process.preparation == JoinPreparation::Revoked)
        releasePartitions();
    m_process.leader = false;
    m_process.preparation = JoinPreparation::Done;
    return true;
}

JoinGroupRequest Client::joinRequest() const {
    const Subscription subscription{m_process.subscription, m_process.assignment(),
                                    m_process.identity.generation, m_process.userData};
    return {m_process.identity,       config().clientId,  config().sessionTimeout,
            config().maxPollInterval, config().assignors, subscription};
}

void Client::onJoinGroup(const Message& response, const PendingRequest& request) {
    // close() has left the group since this was sent.
    if (m_process.phase == PollPhase::CloseWait)
        return;
    const ErrorCode error = response.header.error;
    if (error == ErrorCode::MemberIdRequired)
        m_process.identity.memberId = std::get<JoinGroupResponse>(response.body).memberId;
    if (error != ErrorCode::None || m_process.state != MemberState::PreparingRebalance)
        return failJoin(error == ErrorCode::None ? ErrorCode::IllegalGeneration : error, request);

    const auto& joined = std::get<JoinGroupResponse>(response.body);
    m_process.state = MemberState::CompletingRebalance;
    m_process.identity.memberId = joined.memberId;
    m_process.identity.generation = m_process.joinedGeneration = joined.generation;
    m_process.protocol = joined.protocol;
    m_process.leader = joined.leader == joined.memberId;
    record(event::JoinAccepted{m_consumer.id, joined.generation, m_process.leader, joined.skipAssignment});
    startHeartbeats(config().heartbeatInterval);
    sync(joined);
}

void Client::sync(const JoinGroupResponse& joined) {
    // The leader assigns topics that only others subscribe to as well, so it has to learn their sizes.
    std::vector<TopicId>& watched = m_process.watchedTopics;
    bool stale = false;
    for (const MemberSubscription& member : joined.members) {
        for (const TopicId topic : member.subscription.topics) {
            const auto place = std::ranges::lower_bound(watched, topic);
            const bool known = place != watched.end() && *place == topic;
            stale = stale || !known || topic.index >= m_process.metadata->count();
            if (!known)
                watched.insert(place, topic);
        }
    }
    if (stale) {
        m_process.awaitingMetadata = joined;
        return requestMetadata(false);
    }
    SyncGroupRequest request{m_process.identity, {}};
    m_process.assignedWith = m_process.metadata;
    if (m_process.leader && !joined.skipAssignment) {
        request.assignments = assign(joined.protocol, joined.members, *m_process.metadata);
        record(event::AssignmentComputed{m_consumer.id, joined.protocol, request.assignments,
                                         leftOut(request.assignments, joined.members, *m_process.metadata)});
    }
    sendToCoordinator(Api::SyncGroup, false, std::move(request));
}

void Client::onSyncGroup(const Message& response, const PendingRequest& request) {
    const ErrorCode error = response.header.error;
    if (error != ErrorCode::None || m_process.state != MemberState::CompletingRebalance)
        return failJoin(error == ErrorCode::None ? ErrorCode::IllegalGeneration : error, request);
    m_process.state = MemberState::Stable;
    m_process.rejoinNeeded = false;
    m_process.joinOutcome = {error, std::get<SyncGroupResponse>(response.body).assignment, m_context.cause()};
}

void Client::failJoin(ErrorCode error, const PendingRequest& request) {
    const bool forgotten = error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration;
    if (forgotten && request.sentAs == m_process.identity)
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    m_process.joinOutcome = {error, {}, m_context.cause()};
}

void Client::finishJoin(const JoinOutcome& outcome) {
    m_process.joinInFlight = false;
    if (const auto exception = fatalAtJoin(outcome.error)) {
        m_context.because(outcome.cause);
        return fail(*exception);
    }
    // The heartbeat thread may have given up this generation while the outcome waited.
    if (outcome.error == ErrorCode::None && m_process.state != MemberState::Stable && !outcome.revoked)
        return forgetGeneration(true);
    m_context.because(outcome.cause);
    if (outcome.error != ErrorCode::None) {
        m_process.rejoinNeeded = true;
        m_process.rejoinCause = outcome.cause;
        return;
    }
    m_process.preparation = JoinPreparation::Needed;
    // A static member that restarted with fewer topics is handed its old share, and turns it down.
    const bool fits = m_process.subscribesTo(outcome.assignment);
    if (fits)
        takeAssignment(outcome.assignment);
    // Only another rebalance can pass on what it has let go.
    if (!fits || outcome.revoked)
        requestRejoin(Api::SyncGroup, ErrorCode::None);
}

/// Nobody tells a classic group of new partitions. Its leader finds them when it refreshes its metadata.
void Client::watchPartitionCounts() {
    if (!m_process.leader || !m_process.assignedWith || m_process.assignedWith == m_process.metadata)
        return;
    const Shared<ClusterMetadata> before = std::exchange(m_process.assignedWith, m_process.metadata);
    const auto grew = [&](TopicId topic) {
        return topic.index < before->count() &&
               (*before)[topic].partitions() != (*m_process.metadata)[topic].partitions();
    };
    if (std::ranges::any_of(m_process.watchedTopics, grew)) {
        m_context.because(m_process.metadataCause);
        requestRejoin(Api::Metadata, ErrorCode::None);
    }
}

void Client::requestRejoin(Api api, ErrorCode error) {
    if (!std::exchange(m_process.rejoinNeeded, true))
        m_process.rejoinCause =
            m_context.record(event::RejoinNeeded{m_consumer.id, api, error, !m_process.inPoll()});
}

void Client::forgetGeneration(bool memberIdToo) {
    m_context.fallSilent(m_process.identity.memberId);
    m_process.state = MemberState::Unjoined;
    m_process.identity.generation = noGeneration;
    m_process.leader = false;
    if (m_process.preparation == JoinPreparation::Done)
        m_process.preparation = JoinPreparation::Needed;
    if (memberIdToo)
        m_process.identity.memberId.clear();
    if (!std::exchange(m_process.rejoinNeeded, true))
        m_process.rejoinCause = m_context.cause();
}

void Client::leaveGroup() {
    if (!config().classic())
        return leaveByHeartbeat();
    const std::string& memberId = m_process.identity.memberId;
    // KIP-345: a static member goes quietly, so that its partitions wait for it.
    if (!config().instanceId && m_process.state != MemberState::Unjoined && !memberId.empty() &&
        m_process.coordinator != noBroker) {
        sendToCoordinator(Api::LeaveGroup, false, LeaveGroupRequest{memberId});
        m_process.leftGroup = m_consumer.cut == Cut::None;
    }
    forgetGeneration(true);
}

} // namespace lab
