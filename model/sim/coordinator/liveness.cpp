#include "model/sim/coordinator/coordinator.h"

#include <algorithm>

namespace lab {

void Coordinator::onHeartbeat(const Header& header, const HeartbeatRequest& request) {
    if (const ErrorCode error = m_group.checkGeneration(request.identity); error != ErrorCode::None)
        return reject(header, error);
    restartSession(*m_group.member(request.identity.memberId));
    // The coordinator cannot call a member: this answer is how each learns of a rebalance.
    if (m_group.state == GroupState::PreparingRebalance)
        return reject(header, ErrorCode::RebalanceInProgress);
    m_context.respond(header, ErrorCode::None);
}

void Coordinator::onLeaveGroup(const Header& header, const LeaveGroupRequest& request) {
    if (dropPending(request.memberId)) {
        m_context.takeSilence(request.memberId);
        m_context.respond(header, ErrorCode::None);
        return completeJoinIfAllCame();
    }
    if (!m_group.member(request.memberId))
        return reject(header, ErrorCode::UnknownMemberId);
    remove(request.memberId, Removal::Left);
    m_context.respond(header, ErrorCode::None);
    rebalanceOrCompleteJoin();
}

void Coordinator::restartSession(Member& member) {
    if (!m_group.classic())
        member.joined.sessionTimeout = m_group.config.sessionTimeout;
    setTimer(member.session, member.joined.sessionTimeout, Alarm::Kind::SessionDeadline, member.serial);
}

void Coordinator::onSessionDeadline(int serial) {
    if (const auto pending = std::ranges::find(m_group.pending, serial, &PendingMember::serial);
        pending != m_group.pending.end()) {
        m_context.because(m_context.takeSilence(pending->id));
        m_group.pending.erase(pending);
        return completeJoinIfAllCame();
    }
    Member& member = *std::ranges::find(m_group.members, serial, &Member::serial);
    // A member cannot heartbeat while the coordinator itself keeps it waiting.
    if (!member.isNew && (member.heldJoin || member.heldSync))
        return restartSession(member);
    m_context.because(m_context.takeSilence(member.id()));
    if (!m_group.classic())
        return fence(std::string(member.id()), Removal::SessionExpired, member.joined.sessionTimeout);
    remove(std::string(member.id()), member.isNew ? Removal::JoinTimedOut : Removal::SessionExpired,
           member.session.deadline - member.session.startedAt);
    rebalanceOrCompleteJoin();
}

void Coordinator::remove(const std::string& memberId, Removal reason, Time timeout) {
    Member& member = *m_group.member(memberId);
    m_context.takeSilence(memberId);
    m_context.record(event::MemberRemoved{m_group.id, member.address.consumer, memberId, reason, timeout,
                                          m_group.sessionSetBy()});
    for (const auto& held : {member.heldJoin, member.heldSync})
        if (held)
            m_context.respond(held->header, ErrorCode::UnknownMemberId);
    m_context.cancel(member.session);
    m_context.cancel(member.reconciliation.deadline);
    std::erase_if(m_group.members, [&](const Member& each) { return each.id() == memberId; });
    if (m_group.leader == memberId)
        m_group.leader = m_group.members.empty() ? "" : m_group.membersInHashOrder().front()->id();
}

} // namespace lab
