#include "model/consumer/client.h"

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
    if (const auto outcome = std::exchange(m_process.joinOutcome, std::nullopt))
        finishJoin(*outcome);
    if (!m_consumer.running() || m_process.joinInFlight)
        return false;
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

/// The eager protocol: commit, then give up everything, and only then join.
bool Client::prepareJoin() {
    const auto blocked = [&](JoinPreparation reached) {
        m_process.preparation = reached;
        return m_process.awaitedCommit != 0;
    };
    if (m_process.preparation == JoinPreparation::Needed) {
        m_context.because(m_process.rejoinCause);
        if (autoCommits())
            commit(CommitPurpose::AutoBeforeJoin, positions());
        if (blocked(JoinPreparation::Committed))
            return false;
    }
    if (m_process.preparation == JoinPreparation::Committed) {
        callRevoked(m_process.identity.generation == noGeneration);
        if (blocked(JoinPreparation::Revoked))
            return false;
    }
    releasePartitions();
    m_process.leader = false;
    m_process.preparation = JoinPreparation::Done;
    return true;
}

JoinGroupRequest Client::joinRequest() const {
    return {m_process.identity,      config().clientId,
            config().sessionTimeout, config().maxPollInterval,
            config().assignors,      {m_process.subscription, {}, m_process.assignedGeneration}};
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
    m_process.identity.generation = joined.generation;
    m_process.leader = joined.leader == joined.memberId;
    m_context.record(
        event::JoinAccepted{m_consumer.id, joined.generation, m_process.leader, joined.skipAssignment});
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
    if (m_process.leader && !joined.skipAssignment) {
        request.assignments = assign(joined.protocol, joined.members, *m_process.metadata);
        m_context.record(event::AssignmentComputed{m_consumer.id, joined.protocol, request.assignments});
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
    if (outcome.error == ErrorCode::None && m_process.state != MemberState::Stable)
        return forgetGeneration(true);
    m_context.because(outcome.cause);
    if (outcome.error == ErrorCode::None)
        return takeAssignment(outcome.assignment);
    m_process.rejoinNeeded = true;
    m_process.rejoinCause = outcome.cause;
}

void Client::takeAssignment(const Partitions& partitions) {
    for (const TopicPartition partition : partitions) {
        const auto& leaders = (*m_process.metadata)[partition.topic].leaders;
        m_process.assigned.push_back({partition, leaders.at(static_cast<std::size_t>(partition.partition))});
    }
    m_process.positionsKnown = partitions.empty();
    m_process.assignedGeneration = m_process.identity.generation;
    m_process.preparation = JoinPreparation::Needed;
    m_context.record(
        event::PartitionsAssigned{m_consumer.id, partitions, m_process.assignedGeneration, partitions});
    restartAutoCommit();
}

void Client::callRevoked(bool lost) {
    if (m_process.assigned.empty())
        return;
    m_context.record(event::PartitionsRevoked{m_consumer.id, m_process.assignment(), lost});
    if (!lost && m_consumer.app.commitOnRevoke)
        commit(CommitPurpose::OnRevoke, positions());
}

void Client::releasePartitions() {
    if (m_process.assigned.empty())
        return;
    m_process.assigned.clear();
    m_process.buffered.clear();
    m_context.record(event::PartitionsReleased{m_consumer.id});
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
    if (memberIdToo)
        m_process.identity.memberId.clear();
    if (!std::exchange(m_process.rejoinNeeded, true))
        m_process.rejoinCause = m_context.cause();
}

void Client::leaveGroup() {
    const std::string& memberId = m_process.identity.memberId;
    // KIP-345: a static member goes quietly, so that its partitions wait for it.
    if (!config().instanceId && m_process.state != MemberState::Unjoined && !memberId.empty()) {
        sendToCoordinator(Api::LeaveGroup, false, LeaveGroupRequest{memberId});
        m_process.leftGroup = true;
    }
    forgetGeneration(true);
}

} // namespace lab
