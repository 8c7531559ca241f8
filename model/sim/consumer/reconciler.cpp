#include "model/sim/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

std::optional<Exception> fatalAtHeartbeat(ErrorCode error) {
    switch (error) {
    case ErrorCode::UnreleasedInstanceId:
        return Exception::UnreleasedInstanceId;
    case ErrorCode::FencedInstanceId:
        return Exception::FencedInstanceId;
    case ErrorCode::GroupMaxSizeReached:
        return Exception::GroupMaxSizeReached;
    case ErrorCode::UnsupportedAssignor:
        return Exception::UnsupportedAssignor;
    case ErrorCode::GroupIdNotFound:
        return Exception::GroupIdNotFound;
    default:
        return std::nullopt;
    }
}

} // namespace

bool Client::followTarget() {
    Reconciler& reconciler = m_process.reconciler;
    if (m_process.rejoinNeeded && m_process.metadata) {
        if (!runQueuedCallback())
            return false;
        joinByHeartbeat();
    }
    while ((reconciler.current || reconciler.target) && !m_context.isSet(m_process.nextPass)) {
        if (!reconciler.current) {
            beginReconciliation();
            awaitNextPass(firstBackoff);
            break;
        }
        if (m_process.commitBeforeJoin)
            break;
        const Partitions surplus = without(m_process.assignment(), *reconciler.current);
        if (reconciler.revoked || surplus.empty()) {
            finishReconciliation();
            continue;
        }
        m_context.because(reconciler.cause);
        callRevoked(surplus, false);
        reconciler.cause = m_context.cause();
        reconciler.revoked = true;
        awaitNextPass(firstBackoff);
        if (m_process.awaitedCommit)
            return false;
    }
    return true;
}

/// The background thread hands each step to poll(), which looks for them only between two waits for records.
/// Such a wait ends with a batch, or after retry.backoff.ms.
void Client::awaitNextPass(Time longest) {
    setTimer(m_process.nextPass, longest, Alarm::Kind::PollPass);
}

/// The callback that was waiting for poll() stays queued, though the steps after it are dropped.
void Client::forgetMembership() {
    Reconciler& reconciler = m_process.reconciler;
    Reconciler fresh{.queuedRevoked = reconciler.queuedRevoked,
                     .queuedAssigned = reconciler.queuedAssigned,
                     .interval = reconciler.interval};
    if (reconciler.current && !m_process.commitBeforeJoin) {
        if (!reconciler.revoked)
            fresh.queuedRevoked = without(m_process.assignment(), *reconciler.current);
        if (fresh.queuedRevoked.empty())
            fresh.queuedAssigned = without(*reconciler.current, m_process.assignment());
    }
    reconciler = std::move(fresh);
    forgetGeneration(false);
}

bool Client::runQueuedCallback() {
    Reconciler& reconciler = m_process.reconciler;
    m_context.because(m_process.rejoinCause);
    callRevoked(std::exchange(reconciler.queuedRevoked, {}), false);
    if (auto added = std::exchange(reconciler.queuedAssigned, std::nullopt))
        record(event::PartitionsAssigned{m_consumer.id, std::move(*added), m_process.assignedGeneration,
                                         m_process.assignment(), config().style()});
    return !m_process.awaitedCommit;
}

/// It keeps its member id for life, but whatever it held under an earlier epoch is lost.
void Client::joinByHeartbeat() {
    m_context.because(m_process.rejoinCause);
    callRevoked(m_process.assignment(), true);
    releasePartitions();
    m_process.reconciler = {.joining = true, .interval = m_process.reconciler.interval};
    m_process.identity.generation = joinEpoch;
    m_process.rejoinNeeded = m_process.leftGroup = false;
    startHeartbeats(m_process.reconciler.interval);
    sendHeartbeat();
}

/// What is to go stops flowing before the commit, so that the commit covers all of it.
void Client::beginReconciliation() {
    Reconciler& reconciler = m_process.reconciler;
    reconciler.current = std::exchange(reconciler.target, std::nullopt);
    for (AssignedPartition& each : m_process.assigned) {
        each.paused = !std::ranges::binary_search(*reconciler.current, each.partition);
        each.fetchedTo = each.paused ? each.position : each.fetchedTo;
    }
    std::erase_if(m_process.buffered, [&](std::size_t place) { return m_process.assigned[place].paused; });
    m_context.because(reconciler.cause);
    if (autoCommits())
        commit(CommitPurpose::AutoBeforeJoin, positions());
}

void Client::finishReconciliation() {
    Reconciler& reconciler = m_process.reconciler;
    m_context.because(reconciler.cause);
    m_process.joinedGeneration = m_process.identity.generation;
    takeAssignment(std::exchange(reconciler.current, std::nullopt).value());
    reconciler.revoked = false;
    reconciler.everAssigned = reconciler.acknowledge = true;
    sendHeartbeat();
}

void Client::sendConsumerHeartbeat() {
    Reconciler& reconciler = m_process.reconciler;
    ConsumerGroupHeartbeatRequest request{m_process.identity};
    const bool routine = m_process.trouble != noEvent || (!reconciler.introduce && !reconciler.acknowledge);
    if (std::exchange(reconciler.acknowledge, false) || reconciler.introduce)
        request.owned = m_process.assignment();
    if (std::exchange(reconciler.introduce, false))
        request.introduction = Shared(ConsumerGroupHeartbeatRequest::Introduction{
            config().clientId, config().maxPollInterval, m_process.subscription, config().remoteAssignor});
    sendToCoordinator(Api::ConsumerGroupHeartbeat, routine, std::move(request));
    setTimer(m_process.heartbeat, reconciler.interval, Alarm::Kind::HeartbeatDue);
}

void Client::onConsumerHeartbeat(const Message& response, const PendingRequest& request) {
    Reconciler& reconciler = m_process.reconciler;
    const ErrorCode error = response.header.error;
    if (!m_process.heartbeating())
        return;
    // Anything else answers a membership that it has left since.
    const bool current = request.sentAs == m_process.identity;
    if (current && error != ErrorCode::None) {
        if (const auto exception = fatalAtHeartbeat(error))
            failAtNextPoll(*exception);
        else
            requestRejoin(Api::ConsumerGroupHeartbeat, error);
        m_process.leftGroup = error != ErrorCode::FencedMemberEpoch;
        return forgetMembership();
    }
    if (current) {
        const auto& answer = std::get<ConsumerGroupHeartbeatResponse>(response.body);
        reconciler.joining = false;
        m_process.state = MemberState::Stable;
        // A new epoch means that what it had yet to take up, and is no longer given, may be another's by now.
        const auto& given = answer.assignment ? answer.assignment : reconciler.target;
        if (std::exchange(m_process.identity.generation, answer.memberEpoch) != answer.memberEpoch && given &&
            reconciler.current)
            reconciler.current = common(*reconciler.current, together(*given, m_process.assignment()));
        if (std::exchange(reconciler.interval, answer.heartbeatInterval) != answer.heartbeatInterval)
            setTimer(m_process.heartbeat, reconciler.interval, Alarm::Kind::HeartbeatDue);
        if (answer.assignment)
            onAssignment(*answer.assignment);
    }
    if (m_process.heartbeatOwed)
        sendHeartbeat();
}

void Client::onAssignment(const Partitions& assignment) {
    Reconciler& reconciler = m_process.reconciler;
    const Partitions held = reconciler.current.value_or(m_process.assignment());
    if (assignment == reconciler.target)
        return;
    if (assignment == held && (reconciler.everAssigned || reconciler.current)) {
        // An assignment that it never began on has been taken back.
        if (std::exchange(reconciler.target, std::nullopt) && !reconciler.current)
            reconciler.acknowledge = m_process.heartbeatOwed = true;
        return;
    }
    reconciler.target = assignment;
    record(event::AssignmentReceived{m_consumer.id, m_process.identity.generation, without(assignment, held),
                                     without(held, assignment), !m_process.inPoll()});
    reconciler.cause = m_context.cause();
    // With nothing to commit or to revoke, the background thread does not wait for poll() to begin.
    if (!reconciler.current && !autoCommits() && std::ranges::includes(assignment, held))
        beginReconciliation();
    // On average, an idle poll() is halfway through its wait.
    if (m_process.inPoll() && !m_context.isSet(m_process.nextPass))
        awaitNextPass(firstBackoff / 2);
}

void Client::leaveByHeartbeat() {
    const bool member = m_process.state == MemberState::Stable || m_process.reconciler.joining;
    if (member && m_process.coordinator != noBroker) {
        m_process.identity.generation = config().instanceId ? staticLeaveEpoch : leaveEpoch;
        sendToCoordinator(Api::ConsumerGroupHeartbeat, false,
                          ConsumerGroupHeartbeatRequest{m_process.identity});
        m_process.leftGroup = !config().instanceId && m_consumer.cut == Cut::None;
    }
    forgetMembership();
}

} // namespace lab
