#include "model/sim/coordinator/classic_rules.h"

#include <utility>

namespace lab {

ErrorCode ClassicRules::checkGeneration(const Identity& identity) const {
    const ErrorCode error = m_group.checkMember(identity);
    return error == ErrorCode::None && identity.generation != m_group.generation
               ? ErrorCode::IllegalGeneration
               : error;
}

ErrorCode ClassicRules::checkCommit(const OffsetCommitRequest& request) const {
    const ErrorCode error = checkGeneration(request.identity);
    return error == ErrorCode::None && m_group.state == GroupState::CompletingRebalance
               ? ErrorCode::RebalanceInProgress
               : error;
}

void ClassicRules::onCommit(const Identity& identity) {
    if (Member* member = m_group.member(identity.memberId))
        restartSession(*member);
}

void ClassicRules::onHeartbeat(const Header& header, const HeartbeatRequest& request) {
    if (const ErrorCode error = checkGeneration(request.identity); error != ErrorCode::None)
        return reject(header, error);
    restartSession(*m_group.member(request.identity.memberId));
    // The coordinator cannot call a member: this answer is how each learns of a rebalance.
    if (m_group.state == GroupState::PreparingRebalance)
        return reject(header, ErrorCode::RebalanceInProgress);
    m_context.respond(header, ErrorCode::None);
}

void ClassicRules::onLeaveGroup(const Header& header, const LeaveGroupRequest& request) {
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

void ClassicRules::onSessionDeadline(int serial) {
    if (const auto pending = std::ranges::find(m_own.pending, serial, &PendingMember::serial);
        pending != m_own.pending.end()) {
        m_context.because(m_context.takeSilence(pending->id));
        m_own.pending.erase(pending);
        return completeJoinIfAllCame();
    }
    Member& member = memberOf(serial);
    // A member cannot heartbeat while the coordinator itself keeps it waiting.
    if (!own(member).isNew && member.heldRequest())
        return restartSession(member);
    m_context.because(m_context.takeSilence(member.id()));
    remove(member.id(), own(member).isNew ? Removal::JoinTimedOut : Removal::SessionExpired,
           member.session.deadline - member.session.startedAt);
    rebalanceOrCompleteJoin();
}

void ClassicRules::failHeld(Member& member, ErrorCode error) {
    for (auto* held : {&own(member).heldJoin, &own(member).heldSync})
        if (const auto request = std::exchange(*held, std::nullopt))
            m_context.respond(*request, error);
}

void ClassicRules::remove(const std::string& memberId, Removal reason, Time timeout) {
    Member gone = expel(memberId, reason, timeout, SetBy::Consumer);
    failHeld(gone, ErrorCode::UnknownMemberId);
    if (m_own.leader == gone.id())
        m_own.leader = m_group.members.empty() ? "" : m_group.membersInHashOrder().front()->id();
}

void ClassicRules::removeAll(bool (*doomed)(const Member&), Removal reason, Time timeout) {
    for (std::size_t at = 0; at < m_group.members.size();)
        if (doomed(m_group.members[at]))
            remove(m_group.members[at].id(), reason, timeout);
        else
            ++at;
}

void ClassicRules::removeMember(const std::string& memberId) {
    remove(memberId, Removal::ByAdmin);
    rebalanceOrCompleteJoin();
}

void ClassicRules::removeEveryone() {
    removeAll([](const Member&) { return true; }, Removal::ByAdmin, {});
    dropAllPending();
    m_own.inInitialDelay = false;
    rebalanceOrCompleteJoin();
}

} // namespace lab
