#include "model/sim/coordinator/coordinator.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// How long a newcomer may wait for its first generation. Kafka has no setting for it.
constexpr Time newMemberJoinTimeout = 5min;

} // namespace

void Coordinator::onJoinGroup(const Header& header, const JoinGroupRequest& request) {
    const std::string& memberId = request.identity.memberId;
    if (request.sessionTimeout < m_config.minSessionTimeout ||
        request.sessionTimeout > m_config.maxSessionTimeout)
        return reject(header, ErrorCode::InvalidSessionTimeout);
    if (!becomeOfType(GroupProtocol::Classic))
        return reject(header, ErrorCode::InconsistentGroupProtocol);
    if (!hasRoomFor(memberId)) {
        if (m_group.member(memberId))
            remove(memberId, Removal::GroupFull);
        reject(header, ErrorCode::GroupMaxSizeReached);
        return completeJoinIfAllCame();
    }
    if (!m_group.supportsAny(request.protocols))
        return reject(header, ErrorCode::InconsistentGroupProtocol);
    if (memberId.empty())
        joinWithoutId(header, request);
    else
        joinWithId(header, request);
}

bool Coordinator::hasRoomFor(const std::string& memberId) const {
    const Member* member = m_group.member(memberId);
    if (m_group.state == GroupState::PreparingRebalance)
        return (member && member->heldJoin) || m_group.joinedCount() < m_config.maxGroupSize;
    return member || std::ssize(m_group.members) < m_config.maxGroupSize;
}

void Coordinator::joinWithoutId(const Header& header, JoinGroupRequest request) {
    Identity& identity = request.identity;
    identity.memberId = m_context.newMemberId(identity.instanceId.value_or(request.clientId));
    if (!identity.instanceId) {
        // KIP-394: it must come back with the id, so that a client that gave up leaves no member behind.
        PendingMember& pending = m_group.pending.emplace_back();
        pending.serial = ++m_group.lastSerial;
        pending.id = identity.memberId;
        setTimer(pending.expiry, request.sessionTimeout, Alarm::Kind::SessionDeadline, pending.serial);
        m_context.respond(header, ErrorCode::MemberIdRequired, JoinGroupResponse{identity.memberId});
    } else if (const Member* holder = m_group.staticMember(*identity.instanceId)) {
        replaceStatic(std::string(holder->id()), header, request);
    } else {
        admit(header, request);
    }
}

void Coordinator::joinWithId(const Header& header, const JoinGroupRequest& request) {
    if (dropPending(request.identity.memberId))
        return admit(header, request);
    if (const ErrorCode error = m_group.checkMember(request.identity); error != ErrorCode::None)
        return reject(header, error);

    Member& member = *m_group.member(request.identity.memberId);
    const bool unchanged =
        member.joined.protocols == request.protocols && member.joined.subscription == request.subscription;
    // The leader's rejoin always counts: it is how a change in metadata starts a rebalance.
    const bool stableFollower = m_group.state == GroupState::Stable && member.id() != m_group.leader;
    if (unchanged && (stableFollower || m_group.state == GroupState::CompletingRebalance))
        return m_context.respond(header, ErrorCode::None, joinResponse(member));
    member.joined = request;
    holdJoin(member, header);
    rebalanceOrCompleteJoin();
}

void Coordinator::admit(const Header& header, const JoinGroupRequest& request) {
    m_group.members.push_back({++m_group.lastSerial, header.client, request});
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());
    Member& member = m_group.members.back();
    member.isNew = true;
    if (m_group.leader.empty())
        m_group.leader = member.id();
    m_group.admittedDuringDelay = m_group.inInitialDelay;
    holdJoin(member, header);
    m_context.record(event::MemberAdded{m_group.id, header.client.consumer, member.id(), member.isStatic()});
    setTimer(member.session, newMemberJoinTimeout, Alarm::Kind::SessionDeadline, member.serial);
    rebalanceOrCompleteJoin();
}

void Coordinator::replaceStatic(const std::string& oldId, const Header& header,
                                const JoinGroupRequest& request) {
    // The new id is a new entry in Kafka's map, which matters for hash order.
    const auto old = m_group.members.begin() + (m_group.member(oldId) - m_group.members.data());
    std::rotate(old, old + 1, m_group.members.end());
    Member& member = m_group.members.back();

    m_context.takeSilence(oldId);
    m_context.record(
        event::MemberReplaced{m_group.id, header.client.consumer, oldId, request.identity.memberId});
    for (auto* held : {&member.heldJoin, &member.heldSync})
        if (const auto fenced = std::exchange(*held, std::nullopt))
            m_context.respond(fenced->header, ErrorCode::FencedInstanceId);
    member.address = header.client;
    member.joined = request;
    member.isNew = false;
    member.syncDue = false;
    if (m_group.leader == oldId)
        m_group.leader = member.id();
    restartSession(member);

    // KIP-345: the point of it all. A new subscription goes unnoticed here, as it does in Kafka.
    if (m_group.state == GroupState::Stable && m_group.vote() == m_group.protocol) {
        store();
        JoinGroupResponse response = joinResponse(member);
        response.skipAssignment = member.id() == m_group.leader;
        return m_context.respond(header, ErrorCode::None, std::move(response));
    }
    holdJoin(member, header);
    rebalanceOrCompleteJoin();
}

void Coordinator::holdJoin(Member& member, const Header& header) {
    member.heldJoin = HeldRequest{header, m_context.now()};
    m_context.record(event::RequestHeld{m_group.id, header.client.consumer, Api::JoinGroup,
                                        m_group.joinedCount(), static_cast<int>(m_group.members.size())});
}

bool Coordinator::dropPending(const std::string& memberId) {
    const auto pending = std::ranges::find(m_group.pending, memberId, &PendingMember::id);
    if (pending == m_group.pending.end())
        return false;
    m_context.cancel(pending->expiry);
    m_group.pending.erase(pending);
    return true;
}

JoinGroupResponse Coordinator::joinResponse(const Member& member) const {
    JoinGroupResponse response{member.id(), m_group.generation, m_group.leader, m_group.protocol.value()};
    if (member.id() == m_group.leader)
        for (const Member* each : m_group.membersInHashOrder())
            response.members.push_back(
                {each->id(), each->joined.identity.instanceId, each->joined.subscription});
    return response;
}

} // namespace lab
