#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

std::optional<Exception> ConsumerHeartbeats::fatalAtHeartbeat(ErrorCode error) {
    constexpr std::array fatal{
        std::pair(ErrorCode::UnreleasedInstanceId, Exception::UnreleasedInstanceId),
        std::pair(ErrorCode::FencedInstanceId, Exception::FencedInstanceId),
        std::pair(ErrorCode::GroupMaxSizeReached, Exception::GroupMaxSizeReached),
        std::pair(ErrorCode::UnsupportedAssignor, Exception::UnsupportedAssignor),
        std::pair(ErrorCode::GroupIdNotFound, Exception::GroupIdNotFound),
    };

    const auto found = std::ranges::find(fatal, error, &std::pair<ErrorCode, Exception>::first);
    return found == fatal.end() ? std::nullopt : std::optional(found->second);
}

void ConsumerHeartbeats::restore(bool /*leader*/, const Partitions& assignment) {
    m_state.everAssigned = true;
    m_state.introduce = false;
    settle(restoredGeneration(GroupProtocol::Consumer));
    takeAssignment(assignment, m_member.identity.generation);
}

void ConsumerHeartbeats::sendHeartbeat() {
    // There is one at a time.
    m_member.heartbeatOwed =
        !network().ensureCoordinator() || client().network.awaits(Api::ConsumerGroupHeartbeat);
    if (m_member.heartbeatOwed)
        return;
    m_member.lastHeartbeat = m_context.now();
    ConsumerGroupHeartbeatRequest request{m_member.identity};
    const bool routine = client().network.trouble != noEvent || (!m_state.introduce && !m_state.acknowledge);
    if (std::exchange(m_state.acknowledge, false) || m_state.introduce)
        request.owned = owned();
    if (std::exchange(m_state.introduce, false))
        request.introduction = Shared(ConsumerGroupHeartbeatRequest::Introduction{
            config().clientId, config().maxPollInterval, client().subscription, config().remoteAssignor});
    network().sendToCoordinator(Api::ConsumerGroupHeartbeat, routine, std::move(request));
    setTimer(m_member.heartbeat, m_state.interval, ClientAlarm::HeartbeatDue);
}

void ConsumerHeartbeats::onLost(Api api, ErrorCode /*error*/, std::ptrdiff_t /*earlier*/) {
    if (api == Api::ConsumerGroupHeartbeat)
        m_member.heartbeatOwed = m_state.introduce = true;
}

void ConsumerHeartbeats::sendLeave() {
    if (client().network.coordinator == noBroker)
        return;
    m_member.identity.generation = config().instanceId ? staticLeaveEpoch : leaveEpoch;
    network().sendToCoordinator(Api::ConsumerGroupHeartbeat, false,
                                ConsumerGroupHeartbeatRequest{m_member.identity});
    m_member.leftGroup = !config().instanceId && host().cut == Cut::None;
}

} // namespace lab
