#include "model/sim/coordinator/classic_rules.h"

#include "model/core/base/invariant.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

bool isLegal(GroupState from, GroupState to) {
    if (from == GroupState::PreparingRebalance)
        return to == GroupState::CompletingRebalance || to == GroupState::Empty;
    return to == GroupState::PreparingRebalance ||
           (from == GroupState::CompletingRebalance && to == GroupState::Stable);
}

} // namespace

void ClassicRules::transition(GroupState to) {
    invariant(isLegal(m_group.state, to), "an illegal change of group state");
    enter(to);
    if (to == GroupState::Empty)
        m_own.emptySince = m_context.now();
    if (!unwritten())
        store();
}

void ClassicRules::enter(GroupState state) {
    const Member* leader = m_group.member(m_own.leader);
    GroupRules::enter(state, leader ? leader->address.consumer : ConsumerId{}, m_own.assignor);
}

int ClassicRules::joinedCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_group.members, [](const Member& m) { return own(m).heldJoin.has_value(); }));
}

Time ClassicRules::rebalanceTimeout() const {
    Time longest{};
    for (const Member& each : m_group.members)
        longest = std::max(longest, each.rebalanceTimeout);
    return longest;
}

void ClassicRules::rebalanceOrCompleteJoin() {
    if (m_group.state == GroupState::PreparingRebalance)
        completeJoinIfAllCame();
    else
        prepareRebalance();
}

void ClassicRules::prepareRebalance() {
    const GroupState before = m_group.state;
    m_context.cancel(m_own.syncDeadline);
    transition(GroupState::PreparingRebalance);
    for (Member& member : m_group.members) {
        own(member).syncDue = false;
        if (before == GroupState::CompletingRebalance) {
            member.assignment.clear();
            answerSync(member, ErrorCode::RebalanceInProgress);
        }
    }
    if (before == GroupState::Empty) {
        m_own.delayBudget = std::max<Time>(rebalanceTimeout() - m_config.initialRebalanceDelay, 0s);
        return startInitialDelay(m_config.initialRebalanceDelay, false);
    }
    setTimer(m_own.joinDeadline, rebalanceTimeout(), GroupAlarm::JoinDeadline);
    completeJoinIfAllCame();
}

void ClassicRules::startInitialDelay(Time delay, bool extended) {
    m_own.inInitialDelay = true;
    m_own.admittedDuringDelay = false;
    m_context.record(event::InitialDelayStarted{m_group.id, delay, extended});
    setTimer(m_own.joinDeadline, delay, GroupAlarm::JoinDeadline);
}

void ClassicRules::onJoinDeadline() {
    // KIP-134: while members keep arriving, an empty group waits on, to rebalance only once.
    if (m_own.inInitialDelay && m_own.admittedDuringDelay && m_own.delayBudget > 0s) {
        const Time delay = std::min(m_config.initialRebalanceDelay, m_own.delayBudget);
        const Time spent = m_context.now() - m_own.joinDeadline.startedAt;
        m_own.delayBudget = std::max<Time>(m_own.delayBudget - spent, 0s);
        return startInitialDelay(delay, true);
    }
    completeJoin();
}

void ClassicRules::completeJoinIfAllCame() {
    if (m_group.state == GroupState::PreparingRebalance && !m_own.inInitialDelay && m_own.pending.empty() &&
        joinedCount() == std::ssize(m_group.members))
        completeJoin();
}

void ClassicRules::completeJoin() {
    m_context.cancel(m_own.joinDeadline);
    m_own.inInitialDelay = false;
    removeAll([](const Member& m) { return !own(m).heldJoin && !m.isStatic(); }, Removal::MissedJoin,
              rebalanceTimeout());
    // Only absent static members are left: wait for one to return, or for their sessions to end.
    if (!m_group.members.empty() && !electJoinedLeader())
        return setTimer(m_own.joinDeadline, rebalanceTimeout(), GroupAlarm::JoinDeadline);

    ++m_group.generation;
    if (m_group.members.empty()) {
        m_own.assignor.reset();
        return transition(GroupState::Empty);
    }
    m_own.assignor = vote();
    transition(GroupState::CompletingRebalance);
    for (Member& member : m_group.members) {
        if (const auto held = std::exchange(own(member).heldJoin, std::nullopt))
            m_context.respond(*held, ErrorCode::None, joinResponse(member));
        own(member).isNew = false;
        own(member).syncDue = true;
        restartSession(member);
    }
    setTimer(m_own.syncDeadline, rebalanceTimeout(), GroupAlarm::SyncDeadline);
}

bool ClassicRules::electJoinedLeader() {
    if (own(*m_group.member(m_own.leader)).heldJoin)
        return true;
    for (const Member* member : m_group.membersInHashOrder()) {
        if (own(*member).heldJoin) {
            m_own.leader = member->id();
            return true;
        }
    }
    return false;
}

void ClassicRules::onSyncGroup(const Header& header, const SyncGroupRequest& request) {
    if (const ErrorCode error = checkGeneration(request.identity); error != ErrorCode::None)
        return reject(header, error);
    if (m_group.state == GroupState::PreparingRebalance)
        return reject(header, ErrorCode::RebalanceInProgress);

    Member& member = *m_group.member(request.identity.memberId);
    own(member).heldSync = header;
    own(member).syncDue = false;
    const auto members = static_cast<int>(m_group.members.size());
    const auto synced = static_cast<int>(
        std::ranges::count_if(m_group.members, [](const Member& m) { return !own(m).syncDue; }));
    if (synced == members)
        m_context.cancel(m_own.syncDeadline);

    if (m_group.state == GroupState::Stable)
        answerSync(member, ErrorCode::None);
    else if (member.id() == m_own.leader)
        storeAssignment(request.assignments);
    else
        m_context.record(
            event::RequestHeld{m_group.id, header.client.consumer, Api::SyncGroup, synced, members});
}

void ClassicRules::storeAssignment(const std::vector<MemberAssignment>& plan) {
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

void ClassicRules::answerSync(Member& member, ErrorCode error) {
    if (const auto held = std::exchange(own(member).heldSync, std::nullopt)) {
        m_context.respond(*held, error, SyncGroupResponse{member.assignment});
        restartSession(member);
    }
}

void ClassicRules::onSyncDeadline() {
    const std::size_t before = m_group.members.size();
    removeAll([](const Member& m) { return own(m).syncDue; }, Removal::MissedSync, rebalanceTimeout());
    if (m_group.members.size() < before)
        prepareRebalance();
}

} // namespace lab
