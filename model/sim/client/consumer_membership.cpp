#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

/// poll() runs the lost callback before it throws.
void ConsumerMembership::beforeThrowing() {
    if (m_member.state == MemberState::Unjoined)
        callRevoked(held(), true);
}

bool ConsumerMembership::advance(bool /*hasCoordinator*/) {
    if (m_member.rejoinNeeded && client().network.metadata) {
        if (!runQueuedCallback())
            return false;
        join();
    }
    while ((m_state.current || m_state.target) && !betweenPasses()) {
        if (!m_state.current) {
            beginReconciliation();
            awaitNextPass(firstBackoff);
            break;
        }
        if (client().committer.beforeJoin)
            break;
        const Partitions surplus = without(held(), *m_state.current);
        if (m_state.revoked || surplus.empty()) {
            finishReconciliation();
            continue;
        }
        m_context.because(m_state.cause);
        callRevoked(surplus, false);
        m_state.cause = m_context.cause();
        m_state.revoked = true;
        awaitNextPass(firstBackoff);
        if (client().blocked())
            return false;
    }
    return true;
}

/// The background thread hands each step to poll(), which looks for them only between two waits for records.
/// Such a wait ends with a batch, or after retry.backoff.ms.
void ConsumerMembership::awaitNextPass(Time longest) {
    setTimer(m_state.nextPass, longest, ClientAlarm::WakePoll);
}

/// The callback that was waiting for poll() stays queued, though the steps after it are dropped.
void ConsumerMembership::forgetMembership() {
    Reconciler fresh{.queuedRevoked = m_state.queuedRevoked,
                     .queuedAssigned = m_state.queuedAssigned,
                     .interval = m_state.interval,
                     .nextPass = m_state.nextPass};
    if (m_state.current && !client().committer.beforeJoin) {
        if (!m_state.revoked)
            fresh.queuedRevoked = without(held(), *m_state.current);
        if (fresh.queuedRevoked.empty())
            fresh.queuedAssigned = without(*m_state.current, held());
    }
    m_state = std::move(fresh);
    forgetGeneration(false);
}

bool ConsumerMembership::runQueuedCallback() {
    m_context.because(m_member.rejoinCause);
    callRevoked(std::exchange(m_state.queuedRevoked, {}), false);
    if (const auto added = std::exchange(m_state.queuedAssigned, std::nullopt))
        callAssigned(*added);
    return !client().blocked();
}

/// It keeps its member id for life, but whatever it held under an earlier epoch is lost.
void ConsumerMembership::join() {
    m_context.because(m_member.rejoinCause);
    callRevoked(held(), true);
    releasePartitions();
    beginMembership();
}

/// What is to go stops flowing before the commit, so that the commit covers all of it.
void ConsumerMembership::beginReconciliation() {
    m_state.current = std::exchange(m_state.target, std::nullopt);
    fetcher().stopAllBut(*m_state.current);
    m_context.because(m_state.cause);
    committer().autoCommit(CommitPurpose::AutoBeforeJoin);
}

void ConsumerMembership::finishReconciliation() {
    m_context.because(m_state.cause);
    // It joined before it had matched its pattern.
    if (config().pattern && !config().patternOnBroker && m_member.assignedGeneration == noGeneration)
        m_state.introduce = true;
    takeAssignment(std::exchange(m_state.current, std::nullopt).value(), m_member.identity.generation);
    m_state.revoked = false;
    m_state.everAssigned = m_state.acknowledge = true;
    sendHeartbeat();
}

void ConsumerMembership::onResponse(const Message& response, const PendingRequest& request) {
    const ErrorCode error = response.header.error;
    if (!client().heartbeating())
        return;
    // Anything else answers a membership that it has left since.
    const bool current = request.sentAs == m_member.identity;
    if (current && error != ErrorCode::None) {
        noteRefusal(error);
        return forgetMembership();
    }
    if (current) {
        const auto& answer = std::get<ConsumerGroupHeartbeatResponse>(response.body);
        m_member.state = MemberState::Stable;
        // A new epoch means that what it had yet to take up, and is no longer given, may be another's by now.
        const auto& given = answer.assignment ? answer.assignment : m_state.target;
        if (std::exchange(m_member.identity.generation, answer.memberEpoch) != answer.memberEpoch && given &&
            m_state.current)
            m_state.current = common(*m_state.current, together(*given, held()));
        if (std::exchange(m_state.interval, answer.heartbeatInterval) != answer.heartbeatInterval)
            setTimer(m_member.heartbeat, m_state.interval, ClientAlarm::HeartbeatDue);
        if (answer.assignment)
            onAssignment(*answer.assignment);
    }
    if (m_member.heartbeatOwed)
        sendHeartbeat();
}

void ConsumerMembership::onAssignment(const Partitions& assignment) {
    const Partitions before = m_state.current.value_or(held());
    if (assignment == m_state.target)
        return;
    if (assignment == before && (m_state.everAssigned || m_state.current)) {
        // An assignment that it never began on has been taken back.
        if (std::exchange(m_state.target, std::nullopt) && !m_state.current)
            m_state.acknowledge = m_member.heartbeatOwed = true;
        return;
    }
    m_state.target = assignment;
    record(event::AssignmentReceived{host().id, m_member.identity.generation, without(assignment, before),
                                     without(before, assignment), !m_owner.inPoll()});
    m_state.cause = m_context.cause();
    // With nothing to commit or to revoke, the background thread does not wait for poll() to begin.
    if (!m_state.current && !client().committer.automatic && std::ranges::includes(assignment, before))
        beginReconciliation();
    // On average, an idle poll() is halfway through its wait.
    if (m_owner.inPoll() && !betweenPasses())
        awaitNextPass(firstBackoff / 2);
}

/// The next heartbeat tells the coordinator.
void ConsumerMembership::onMetadata() {
    if (!m_owner.matchPattern() || config().patternOnBroker || !client().heartbeating())
        return;
    m_state.introduce = true;
    m_member.rejoinCause = client().network.metadataCause;
}

/// The background thread goes to the coordinator at once, but only poll() sends a fetch.
void ConsumerMembership::onLeaderBackoffOver() {
    if (!betweenPasses())
        awaitNextPass(firstBackoff / 2);
}

bool ConsumerMembership::stop() {
    m_context.cancel(m_state.nextPass);
    return false;
}

void ConsumerMembership::leave() {
    if (m_member.state != MemberState::Unjoined)
        sendLeave();
    forgetMembership();
}

} // namespace lab
