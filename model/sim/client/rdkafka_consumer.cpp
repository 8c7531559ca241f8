#include "model/sim/client/rdkafka_client.h"

#include <utility>

namespace lab {

bool RdConsumerMembership::advance(bool /*hasCoordinator*/) {
    if (m_own.handingOver() || client().fatal)
        return false;
    m_own.handover = {};
    if (m_member.rejoinNeeded) {
        rejoin();
    } else if (std::exchange(m_state.current, std::nullopt)) {
        m_state.acknowledge = true;
        sendHeartbeat();
    }
    if (m_member.rejoinNeeded || !m_state.target || m_state.acknowledge)
        return true;
    m_state.current = std::exchange(m_state.target, std::nullopt);
    m_member.assignedGeneration = m_member.identity.generation;
    m_context.because(m_state.cause);
    const Partitions surplus = without(held(), *m_state.current);
    m_client.handOver(surplus.empty() ? std::nullopt : std::optional(surplus), false, m_state.current);
    return false;
}

void RdConsumerMembership::rejoin() {
    m_context.because(m_member.rejoinCause);
    if (!held().empty())
        return m_client.handOver(held(), true, std::nullopt);
    if (m_own.leaveOwed)
        leave();
    if (m_own.pollExceeded || client().network.awaits(Api::ConsumerGroupHeartbeat))
        return;
    m_state = {.interval = m_state.interval};
    m_member.state = MemberState::Joining;
    m_member.identity.generation = joinEpoch;
    m_member.rejoinNeeded = m_member.leftGroup = false;
    sendHeartbeat();
}

/// It falls silent at once, but can leave only after poll() has run the lost callback.
void RdConsumerMembership::onPollDeadline() {
    m_context.record(
        event::PollTimedOut{host().id, config().instanceId.has_value(), config().maxPollInterval});
    m_own.leaveOwed = m_member.state == MemberState::Stable;
    fallSilent();
    m_member.state = MemberState::Unjoined;
    m_member.rejoinNeeded = true;
    m_member.rejoinCause = m_context.cause();
}

void RdConsumerMembership::leave() {
    if (std::exchange(m_own.leaveOwed, false) || m_member.state != MemberState::Unjoined)
        sendLeave();
    forgetGeneration(false);
}

void RdConsumerMembership::onResponse(const Message& response, const PendingRequest& request) {
    const ErrorCode error = response.header.error;
    if (!client().heartbeating() || request.sentAs != m_member.identity)
        return;
    if (error != ErrorCode::None) {
        noteRefusal(error);
        return forgetGeneration(false);
    }
    const auto& answer = std::get<ConsumerGroupHeartbeatResponse>(response.body);
    m_member.state = MemberState::Stable;
    m_member.identity.generation = answer.memberEpoch;
    if (std::exchange(m_state.interval, answer.heartbeatInterval) != answer.heartbeatInterval)
        setTimer(m_member.heartbeat, m_state.interval, ClientAlarm::HeartbeatDue);
    const Partitions before = m_state.current.value_or(held());
    if (answer.assignment == before) {
        // An assignment that it never began on has been taken back.
        m_state.acknowledge = m_state.acknowledge || (m_state.target && !m_state.current);
        m_state.target.reset();
    } else if (answer.assignment && answer.assignment != m_state.target) {
        m_state.target = answer.assignment;
        record(event::AssignmentReceived{host().id, answer.memberEpoch, without(*answer.assignment, before),
                                         without(before, *answer.assignment), !m_owner.inPoll()});
        m_state.cause = m_context.cause();
    }
    if (m_member.heartbeatOwed || m_state.acknowledge)
        sendHeartbeat();
}

void RdConsumerMembership::onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) {
    ConsumerHeartbeats::onLost(api, error, earlier);
    if (api == Api::OffsetCommit)
        m_client.onCommitFailed();
}

Exception RdConsumerMembership::onCommitError(ErrorCode /*error*/, const PendingRequest& /*request*/) {
    m_client.onCommitFailed();
    return Exception::CommitFailed;
}

std::optional<Exception> RdConsumerMembership::refusesCommit() const {
    return m_own.handover.lost ? std::optional(Exception::CommitFailed) : std::nullopt;
}

} // namespace lab
