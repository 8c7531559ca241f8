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
        std::pair(ErrorCode::UnknownServerError, Exception::UnknownServer),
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
    m_member.heartbeatOwed = !network().ensureCoordinator() || client().network.awaits(heartbeatApi());
    if (m_member.heartbeatOwed)
        return;
    m_member.lastHeartbeat = m_context.now();
    ConsumerGroupHeartbeatRequest request{m_member.identity};
    const bool routine = client().network.trouble != noEvent || (!m_state.introduce && !m_state.acknowledge);
    if (std::exchange(m_state.acknowledge, false) || m_state.introduce)
        request.owned = owned();
    const bool listsTopics =
        !config().pattern || (!config().patternOnBroker && m_member.assignedGeneration != noGeneration);
    if (std::exchange(m_state.introduce, false))
        request.introduction = Shared(ConsumerGroupHeartbeatRequest::Introduction{
            config().clientId, config().maxPollInterval,
            listsTopics ? client().subscription : std::vector<TopicId>(), config().remoteAssignor,
            config().patternOnBroker ? config().pattern : Shared<std::string>()});
    network().sendToCoordinator(heartbeatApi(), routine, std::move(request));
    setTimer(m_member.heartbeat, m_state.interval, ClientAlarm::HeartbeatDue);
}

void ConsumerHeartbeats::onLost(Api api, ErrorCode /*error*/, std::ptrdiff_t /*earlier*/) {
    if (api == heartbeatApi())
        m_member.heartbeatOwed = m_state.introduce = true;
}

Api ConsumerHeartbeats::heartbeatApi() const {
    return config().share ? Api::ShareGroupHeartbeat : Api::ConsumerGroupHeartbeat;
}

void ConsumerHeartbeats::beginMembership() {
    m_state = {.interval = m_state.interval, .nextPass = m_state.nextPass};
    m_member.state = MemberState::Joining;
    m_member.identity.generation = joinEpoch;
    m_member.rejoinNeeded = m_member.leftGroup = false;
    startHeartbeats(m_state.interval);
    sendHeartbeat();
}

void ConsumerHeartbeats::noteRefusal(ErrorCode error) {
    if (const auto fatal = fatalAtHeartbeat(error))
        m_owner.failAtNextPoll(*fatal);
    else
        requestRejoin(heartbeatApi(), error);
    m_member.leftGroup = error != ErrorCode::FencedMemberEpoch;
}

/// Nothing waits for the poll deadline. The background thread looks at it when a heartbeat, a response or a
/// commit wakes it, so a poll() that is a little late may go unnoticed.
bool ConsumerHeartbeats::noticePollDeadline() {
    if (!client().heartbeating() || client().network.coordinator == noBroker ||
        timeAway() < config().maxPollInterval)
        return false;
    const EventId cause = m_context.cause();
    m_context.because(m_member.absenceCause);
    timeOut();
    m_context.because(cause == noEvent ? m_context.cause() : cause);
    return true;
}

void ConsumerHeartbeats::sendLeave() {
    // REMAIN_IN_GROUP is meant to keep a dynamic member quiet, but Kafka 4.4 sends its leave all the same.
    const bool forGood = client().leavesForGood() || !config().instanceId;
    if (client().network.coordinator == noBroker)
        return;
    m_member.identity.generation = forGood ? leaveEpoch : staticLeaveEpoch;
    network().sendToCoordinator(heartbeatApi(), false, ConsumerGroupHeartbeatRequest{m_member.identity});
    m_member.leftGroup = forGood && host().cut == Cut::None;
}

} // namespace lab
