#include "model/sim/coordinator/coordinator.h"

#include <algorithm>
#include <utility>

namespace lab {

void Coordinator::rebalanceOrCompleteJoin() {
    if (m_group.state == GroupState::PreparingRebalance)
        completeJoinIfAllCame();
    else
        prepareRebalance();
}

void Coordinator::prepareRebalance() {
    const GroupState before = m_group.state;
    m_context.cancel(m_group.syncDeadline);
    transition(GroupState::PreparingRebalance);
    for (Member& member : m_group.members) {
        member.syncDue = false;
        if (before == GroupState::CompletingRebalance) {
            member.assignment.clear();
            answerSync(member, ErrorCode::RebalanceInProgress);
        }
    }
    if (before == GroupState::Empty) {
        m_group.delayBudget = std::max<Time>(m_group.rebalanceTimeout() - m_config.initialRebalanceDelay, 0s);
        return startInitialDelay(m_config.initialRebalanceDelay, false);
    }
    setTimer(m_group.joinDeadline, m_group.rebalanceTimeout(), Alarm::Kind::JoinDeadline);
    completeJoinIfAllCame();
}

void Coordinator::startInitialDelay(Time delay, bool extended) {
    m_group.inInitialDelay = true;
    m_group.admittedDuringDelay = false;
    m_group.currentDelay = delay;
    m_context.record(event::InitialDelayStarted{m_group.id, delay, extended});
    setTimer(m_group.joinDeadline, delay, Alarm::Kind::JoinDeadline);
}

void Coordinator::onJoinDeadline() {
    // KIP-134: while members keep arriving, an empty group waits on, to rebalance only once.
    if (m_group.inInitialDelay && m_group.admittedDuringDelay && m_group.delayBudget > 0s) {
        const Time delay = std::min(m_config.initialRebalanceDelay, m_group.delayBudget);
        m_group.delayBudget = std::max<Time>(m_group.delayBudget - m_group.currentDelay, 0s);
        return startInitialDelay(delay, true);
    }
    completeJoin();
}

void Coordinator::completeJoinIfAllCame() {
    if (m_group.state == GroupState::PreparingRebalance && !m_group.inInitialDelay &&
        m_group.pending.empty() && m_group.joinedCount() == std::ssize(m_group.members))
        completeJoin();
}

void Coordinator::completeJoin() {
    m_context.cancel(m_group.joinDeadline);
    m_group.inInitialDelay = false;
    removeAll([](const Member& m) { return !m.heldJoin && !m.isStatic(); }, Removal::MissedJoin,
              m_group.rebalanceTimeout());
    // Only absent static members are left: wait for one to return, or for their sessions to end.
    if (!m_group.members.empty() && !electJoinedLeader())
        return setTimer(m_group.joinDeadline, m_group.rebalanceTimeout(), Alarm::Kind::JoinDeadline);

    ++m_group.generation;
    if (m_group.members.empty()) {
        m_group.protocol.reset();
        return transition(GroupState::Empty);
    }
    m_group.protocol = m_group.vote();
    transition(GroupState::CompletingRebalance);
    for (Member& member : m_group.members) {
        if (const auto held = std::exchange(member.heldJoin, std::nullopt))
            m_context.respond(held->header, ErrorCode::None, joinResponse(member));
        member.isNew = false;
        member.syncDue = true;
        restartSession(member);
    }
    setTimer(m_group.syncDeadline, m_group.rebalanceTimeout(), Alarm::Kind::SyncDeadline);
}

bool Coordinator::electJoinedLeader() {
    if (m_group.member(m_group.leader)->heldJoin)
        return true;
    for (const Member* member : m_group.membersInHashOrder()) {
        if (member->heldJoin) {
            m_group.leader = member->id();
            return true;
        }
    }
    return false;
}

void Coordinator::onSyncGroup(const Header& header, const SyncGroupRequest& request) {
    if (const ErrorCode error = m_group.checkGeneration(request.identity); error != ErrorCode::None)
        return reject(header, error);
    if (m_group.state == GroupState::PreparingRebalance)
        return reject(header, ErrorCode::RebalanceInProgress);

    Member& member = *m_group.member(request.identity.memberId);
    member.heldSync = HeldRequest{header, m_context.now()};
    member.syncDue = false;
    const auto members = static_cast<int>(m_group.members.size());
    const auto synced =
        members - static_cast<int>(std::ranges::count(m_group.members, true, &Member::syncDue));
    if (synced == members)
        m_context.cancel(m_group.syncDeadline);

    if (m_group.state == GroupState::Stable)
        answerSync(member, ErrorCode::None);
    else if (member.id() == m_group.leader)
        storeAssignment(request.assignments);
    else
        m_context.record(
            event::RequestHeld{m_group.id, header.client.consumer, Api::SyncGroup, synced, members});
}

void Coordinator::storeAssignment(const std::vector<MemberAssignment>& plan) {
    std::map<std::string_view, const Partitions*> shares;
    for (const MemberAssignment& share : plan)
        shares[share.memberId] = &share.partitions;
    for (Member& member : m_group.members)
        member.assignment = shares.contains(member.id()) ? *shares[member.id()] : Partitions{};
    reportAssignment();
    transition(GroupState::Stable);
    for (Member& member : m_group.members)
        answerSync(member, ErrorCode::None);
}

void Coordinator::reportAssignment() {
    event::AssignmentStored stored{m_group.id, m_group.generation, {}};
    for (const Member& member : m_group.members)
        stored.owners.emplace_back(member.address.consumer, member.assignment);
    m_context.record(std::move(stored));
}

void Coordinator::answerSync(Member& member, ErrorCode error) {
    if (const auto held = std::exchange(member.heldSync, std::nullopt)) {
        m_context.respond(held->header, error, SyncGroupResponse{member.assignment});
        restartSession(member);
    }
}

void Coordinator::onSyncDeadline() {
    const std::size_t before = m_group.members.size();
    removeAll([](const Member& m) { return m.syncDue; }, Removal::MissedSync, m_group.rebalanceTimeout());
    if (m_group.members.size() < before)
        prepareRebalance();
}

} // namespace lab
