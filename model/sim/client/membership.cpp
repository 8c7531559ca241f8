#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

Partitions Membership::held() const {
    return client().fetcher.assignment();
}

void Membership::settle(int generation) {
    m_member.identity.generation = generation;
    m_member.state = MemberState::Stable;
    m_member.rejoinNeeded = false;
    // Members that have run for a while do not heartbeat in step.
    startHeartbeats(1ms * (1 + m_context.random().below(config().heartbeatInterval / 1ms)));
}

void Membership::takeAssignment(const Partitions& partitions, int generation) {
    m_member.assignedGeneration = generation;
    callAssigned(fetcher().assign(partitions));
    committer().restartAutoCommit();
}

void Membership::callAssigned(const Partitions& added) {
    record(event::PartitionsAssigned{host().id, added, m_member.assignedGeneration, held(), config().style(),
                                     config().share.has_value()});
    m_owner.callBack(&Listener::onPartitionsAssigned, added);
}

void Membership::callRevoked(const Partitions& partitions, bool lost) {
    if (partitions.empty())
        return;
    record(event::PartitionsRevoked{host().id, partitions, lost, readsThroughRebalance()});
    m_owner.callBack(lost ? &Listener::onPartitionsLost : &Listener::onPartitionsRevoked, partitions);
}

void Membership::revokeOnClose() {
    callRevoked(held(), m_member.identity.generation <= joinEpoch || m_member.rebalancing());
}

void Membership::releasePartitions() {
    if (client().fetcher.assigned.empty())
        return;
    fetcher().assign({});
    record(event::PartitionsReleased{host().id});
}

void Membership::requestRejoin(Api api, ErrorCode error) {
    if (!std::exchange(m_member.rejoinNeeded, true))
        m_member.rejoinCause =
            m_context.record(event::RejoinNeeded{host().id, api, error, !m_owner.inPoll()});
}

void Membership::forgetGeneration(bool memberIdToo) {
    fallSilent();
    m_member.state = MemberState::Unjoined;
    m_member.identity.generation = noGeneration;
    if (memberIdToo)
        m_member.identity.memberId.clear();
    if (!std::exchange(m_member.rejoinNeeded, true))
        m_member.rejoinCause = m_context.cause();
}

void Membership::onCoordinatorFound(bool /*bootstrappedAgain*/) {
    if (m_context.cause() != noEvent)
        m_member.rejoinCause = m_context.cause();
}

void Membership::startHeartbeats(Time firstIn) {
    m_member.lastPoll = m_context.now();
    setTimer(m_member.heartbeat, firstIn, ClientAlarm::HeartbeatDue);
}

void Membership::onHeartbeatDue() {
    if (!client().heartbeating())
        return;
    m_context.because(noEvent);
    if (!wakeBackgroundThread())
        sendHeartbeat();
}

Time Membership::timeAway() const {
    return m_owner.inPoll() ? 0s : m_context.now() - m_member.lastPoll;
}

void Membership::timeOut() {
    m_context.record(
        event::PollTimedOut{host().id, config().instanceId.has_value(), config().maxPollInterval});
    leave();
}

} // namespace lab
