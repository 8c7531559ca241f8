#include "model/sim/client/share_client.h"

#include <utility>

namespace lab {

bool ShareMembership::advance(bool /*hasCoordinator*/) {
    if (m_member.rejoinNeeded && client().network.metadata) {
        m_context.because(m_member.rejoinCause);
        beginMembership();
    }
    return true;
}

void ShareMembership::confirmAssignment() {
    if (m_state.acknowledge && client().heartbeating())
        sendHeartbeat();
}

void ShareMembership::onResponse(const Message& response, const PendingRequest& request) {
    if (!client().heartbeating())
        return;
    if (request.sentAs == m_member.identity) {
        if (const ErrorCode error = response.header.error; error != ErrorCode::None) {
            noteRefusal(error);
            return forgetMembership();
        }
        const auto& answer = std::get<ConsumerGroupHeartbeatResponse>(response.body);
        m_member.state = MemberState::Stable;
        m_member.identity.generation = answer.memberEpoch;
        if (std::exchange(m_state.interval, answer.heartbeatInterval) != answer.heartbeatInterval)
            setTimer(m_member.heartbeat, m_state.interval, ClientAlarm::HeartbeatDue);
        if (answer.assignment &&
            (!std::exchange(m_state.everAssigned, true) || answer.assignment != held())) {
            takeAssignment(*answer.assignment, answer.memberEpoch);
            m_state.acknowledge = true;
            // Without partitions, the next to wake it is the application, when it calls poll() again.
            constexpr Time pollTimeout = 1s;
            const Time left = pollTimeout - (m_context.now() - client().share->pollBegan) % pollTimeout;
            if (m_owner.inPoll() && m_context.now() + left < m_member.heartbeat.deadline)
                setTimer(m_member.heartbeat, left, ClientAlarm::HeartbeatDue);
        }
    }
    if (m_member.heartbeatOwed)
        sendHeartbeat();
}

void ShareMembership::forgetMembership() {
    releasePartitions();
    m_state = {.interval = m_state.interval};
    forgetGeneration(false);
}

void ShareMembership::leave() {
    if (m_member.state != MemberState::Unjoined)
        sendLeave();
    forgetMembership();
}

} // namespace lab
