#include "model/sim/coordinator/classic_rules.h"

#include "model/core/base/invariant.h"
#include "model/core/base/java.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// How long a newcomer may wait for its first generation. Kafka has no setting for it.
constexpr Time newMemberJoinTimeout = 5min;

} // namespace

void ClassicRules::onJoinGroup(const Header& header, const JoinGroupRequest& request) {
    const std::string& memberId = request.identity.memberId;
    if (!hasRoomFor(memberId)) {
        if (m_group.member(memberId))
            remove(memberId, Removal::GroupFull);
        reject(header, ErrorCode::GroupMaxSizeReached);
        return completeJoinIfAllCame();
    }
    if (std::ranges::none_of(request.protocols, [&](Assignor each) { return everyoneLists(each); }))
        return reject(header, ErrorCode::InconsistentGroupProtocol);
    if (memberId.empty())
        joinWithoutId(header, request);
    else
        joinWithId(header, request);
}

bool ClassicRules::hasRoomFor(const std::string& memberId) const {
    const Member* member = m_group.member(memberId);
    if (m_group.state == GroupState::PreparingRebalance)
        return (member && own(*member).heldJoin) || joinedCount() < m_config.maxGroupSize;
    return member || std::ssize(m_group.members) < m_config.maxGroupSize;
}

bool ClassicRules::everyoneLists(Assignor assignor) const {
    return std::ranges::all_of(
        m_group.members, [&](const Member& m) { return std::ranges::count(own(m).protocols, assignor) > 0; });
}

Assignor ClassicRules::vote() const {
    std::vector<Assignor> candidates = own(m_group.members.front()).protocols;
    std::erase_if(candidates, [&](Assignor assignor) { return !everyoneLists(assignor); });
    invariant(!candidates.empty(), "the members have no assignor in common");

    std::vector<int> votes(candidates.size());
    for (const Member& each : m_group.members) {
        const auto choice = std::ranges::find_first_of(own(each).protocols, candidates);
        ++votes[static_cast<std::size_t>(std::ranges::find(candidates, *choice) - candidates.begin())];
    }
    // Kafka counts in a HashMap, so a tie goes to the name that it visits first.
    std::vector<std::int32_t> hashes;
    hashes.reserve(candidates.size());
    for (const Assignor candidate : candidates)
        hashes.push_back(java::hashCode(name(candidate)));
    const auto order = java::hashMapOrder(hashes);
    return candidates[*std::ranges::max_element(order, {}, [&](std::size_t index) { return votes[index]; })];
}

void ClassicRules::joinWithoutId(const Header& header, JoinGroupRequest request) {
    Identity& identity = request.identity;
    identity.memberId = m_context.newMemberId(identity.instanceId.value_or(request.clientId));
    if (!identity.instanceId) {
        // KIP-394: it must come back with the id, so that a client that gave up leaves no member behind.
        PendingMember& pending = m_own.pending.emplace_back();
        pending.serial = ++m_group.lastSerial;
        pending.id = identity.memberId;
        setTimer(pending.expiry, request.sessionTimeout, GroupAlarm::SessionDeadline, pending.serial);
        m_context.respond(header, ErrorCode::MemberIdRequired, JoinGroupResponse{identity.memberId});
    } else if (const Member* holder = m_group.staticMember(*identity.instanceId)) {
        replaceStatic(*holder, header, request);
    } else {
        admit(header, request);
    }
}

void ClassicRules::joinWithId(const Header& header, const JoinGroupRequest& request) {
    if (dropPending(request.identity.memberId))
        return admit(header, request);
    if (const ErrorCode error = m_group.checkMember(request.identity); error != ErrorCode::None)
        return reject(header, error);

    Member& member = *m_group.member(request.identity.memberId);
    const bool unchanged =
        own(member).protocols == request.protocols && own(member).subscription == request.subscription;
    // The leader's rejoin always counts: it is how a change in metadata starts a rebalance.
    const bool stableFollower = m_group.state == GroupState::Stable && member.id() != m_own.leader;
    if (unchanged && (stableFollower || m_group.state == GroupState::CompletingRebalance))
        return m_context.respond(header, ErrorCode::None, joinResponse(member));
    update(member, request);
    holdJoin(member, header);
    rebalanceOrCompleteJoin();
}

void ClassicRules::update(Member& member, const JoinGroupRequest& request) {
    member.identity = request.identity;
    member.sessionTimeout = request.sessionTimeout;
    member.rebalanceTimeout = request.rebalanceTimeout;
    own(member).protocols = request.protocols;
    own(member).subscription = request.subscription;
}

void ClassicRules::admit(const Header& header, const JoinGroupRequest& request) {
    m_group.members.push_back({++m_group.lastSerial, header.client, {}, ClassicMember{}, request.clientId});
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());
    Member& member = m_group.members.back();
    update(member, request);
    own(member).isNew = true;
    if (m_own.leader.empty())
        m_own.leader = member.id();
    m_own.admittedDuringDelay = m_own.inInitialDelay;
    holdJoin(member, header);
    m_context.record(event::MemberAdded{m_group.id, header.client.consumer, member.id(), member.isStatic()});
    setTimer(member.session, newMemberJoinTimeout, GroupAlarm::SessionDeadline, member.serial);
    rebalanceOrCompleteJoin();
}

void ClassicRules::replaceStatic(const Member& old, const Header& header, const JoinGroupRequest& request) {
    const std::string formerLeader = m_own.leader;
    if (m_own.leader == old.id())
        m_own.leader = request.identity.memberId;
    Member& member = replace(old, header, request.identity);
    failHeld(member, ErrorCode::FencedInstanceId);
    update(member, request);
    own(member).isNew = own(member).syncDue = false;
    restartSession(member);

    // KIP-345: the point of it all. A new subscription goes unnoticed here, as it does in Kafka.
    if (m_group.state == GroupState::Stable && vote() == m_own.assignor) {
        store();
        JoinGroupResponse response = joinResponse(member);
        response.skipAssignment = member.id() == m_own.leader && request.canSkipAssignment;
        // An older client is kept from assigning by not being told that it leads.
        if (!request.canSkipAssignment) {
            response.leader = formerLeader;
            response.members.clear();
        }
        return m_context.respond(header, ErrorCode::None, std::move(response));
    }
    holdJoin(member, header);
    rebalanceOrCompleteJoin();
}

void ClassicRules::holdJoin(Member& member, const Header& header) {
    own(member).heldJoin = header;
    m_context.record(event::RequestHeld{m_group.id, header.client.consumer, Api::JoinGroup, joinedCount(),
                                        static_cast<int>(m_group.members.size())});
}

bool ClassicRules::holdsRequestOn(const Header& connection) const {
    const auto blocks = [&](const std::optional<Header>& held) {
        return held && held->client == connection.client && held->connection == connection.connection;
    };
    return m_group.state != GroupState::Stable && std::ranges::any_of(m_group.members, [&](const Member& m) {
               return blocks(own(m).heldJoin) || blocks(own(m).heldSync);
           });
}

void ClassicRules::dropAllPending() {
    for (PendingMember& pending : std::exchange(m_own.pending, {}))
        m_context.cancel(pending.expiry);
}

bool ClassicRules::dropPending(const std::string& memberId) {
    const auto pending = std::ranges::find(m_own.pending, memberId, &PendingMember::id);
    if (pending == m_own.pending.end())
        return false;
    m_context.cancel(pending->expiry);
    m_own.pending.erase(pending);
    return true;
}

JoinGroupResponse ClassicRules::joinResponse(const Member& member) const {
    JoinGroupResponse response{member.id(), m_group.generation, m_own.leader, m_own.assignor.value()};
    if (member.id() == m_own.leader)
        for (const Member* each : m_group.membersInHashOrder())
            response.members.push_back({each->id(), each->identity.instanceId, own(*each).subscription});
    return response;
}

} // namespace lab
