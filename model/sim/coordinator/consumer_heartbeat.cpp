#include "model/sim/coordinator/consumer_rules.h"

#include <algorithm>
#include <utility>

namespace lab {

/// KIP-848: this one request joins, keeps alive, hands out partitions, acknowledges and leaves.
void ConsumerRules::onHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request) {
    // KIP-1263: a new group is at epoch 1 already, with an empty target.
    if (m_group.generation == 0 && request.identity.generation == joinEpoch)
        m_group.generation = m_own.assignmentEpoch = 1;
    if (request.identity.generation < joinEpoch)
        return onLeave(header, request.identity);
    if (const ErrorCode error = checkHeartbeat(request); error != ErrorCode::None)
        return reject(header, error);

    // What a quiet heartbeat sets off was waiting in the group's state.
    if (m_context.cause() == noEvent)
        m_context.because(m_group.stateCause);
    const EventId before = m_context.cause();
    const bool admitted = !m_group.member(request.identity.memberId);
    auto [member, bump] = enrol(header, request);
    const bool bumped = followEpoch(bump);
    if (mayComputeTarget(m_own))
        computeTarget(admitted ? member : nullptr);
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());

    ConsumerGroupHeartbeatResponse response{.heartbeatInterval = m_group.config.heartbeatInterval};
    if (bumped || !m_own.isReconciled(*member)) {
        const Partitions assigned = member->assignment;
        reconcile(*member, request.owned);
        if (member->assignment != assigned)
            response.assignment = member->assignment;
    }
    if (request.introduction)
        response.assignment = member->assignment;
    response.memberEpoch = member->epoch();
    header.routine = header.routine && m_context.cause() == before;
    renewSession(*member);
    m_context.respond(header, ErrorCode::None, std::move(response));
    if (m_context.cause() != before)
        updateState();
    matchPatterns();
}

ErrorCode ConsumerRules::checkHeartbeat(const ConsumerGroupHeartbeatRequest& request) const {
    const Identity& identity = request.identity;
    const Member* member = m_group.placeOf(identity);
    if (!member && std::ssize(m_group.members) >= m_config.consumerMaxGroupSize)
        return ErrorCode::GroupMaxSizeReached;
    // Here it is the newcomer that is turned away, even if the holder of the id has crashed.
    if (identity.generation == joinEpoch)
        return member && member->isStatic() && member->epoch() != staticLeaveEpoch && !own(*member).classic
                   ? ErrorCode::UnreleasedInstanceId
                   : ErrorCode::None;
    if (const ErrorCode error = m_group.checkMember(identity); error != ErrorCode::None)
        return error;
    // The previous epoch is forgiven, as the response with the new one may have been lost.
    const bool justBehind = identity.generation < member->epoch() &&
                            identity.generation == own(*member).previousEpoch && request.owned &&
                            std::ranges::includes(member->assignment, *request.owned);
    return identity.generation == member->epoch() || justBehind ? ErrorCode::None
                                                                : ErrorCode::FencedMemberEpoch;
}

std::pair<Member*, std::optional<ConsumerRules::Bump>>
ConsumerRules::enrol(const Header& header, const ConsumerGroupHeartbeatRequest& request) {
    const Identity& identity = request.identity;
    if (!request.introduction)
        return {m_group.member(identity.memberId), std::nullopt};

    const ServerAssignor preferred = m_group.preferredAssignor(m_config);
    const bool isNew = !m_group.placeOf(identity);
    const bool takesAPlace = isNew || (identity.instanceId && identity.generation == joinEpoch);
    Member& member = takesAPlace ? admit(header, identity) : *m_group.member(identity.memberId);
    const auto& facts = *request.introduction;
    const std::vector<TopicId> topics =
        facts.pattern ? m_own.patterns[*facts.pattern].value_or(std::vector<TopicId>()) : facts.topics;
    const bool resubscribed = std::exchange(own(member).topics, topics) != topics;
    if (own(member).classic)
        stopDeadlines(member);
    member.address = header.client;
    member.host = header.client.consumer;
    member.clientId = facts.clientId;
    member.rebalanceTimeout = facts.rebalanceTimeout;
    own(member).classic = {};
    own(member).assignor = facts.assignor;
    own(member).pattern = facts.pattern;
    dropUnusedPatterns();
    if (!resubscribed && preferred == m_group.preferredAssignor(m_config))
        return {&member, std::nullopt};
    return {&member, isNew ? Bump::MemberJoined : Bump::SubscriptionChanged};
}

Member& ConsumerRules::admit(const Header& header, const Identity& identity) {
    if (const Member* holder = m_group.placeOf(identity)) {
        Member& successor = replace(*holder, header, identity);
        own(successor).previousEpoch = joinEpoch;
        return successor;
    }
    m_group.members.push_back({++m_group.lastSerial, header.client, identity, ConsumerMember{}});
    m_context.record(event::MemberAdded{m_group.id, header.client.consumer, identity.memberId,
                                        identity.instanceId.has_value()});
    return m_group.members.back();
}

void ConsumerRules::renewSession(Member& member) {
    member.sessionTimeout =
        own(member).classic ? own(member).classic->sessionTimeout : m_group.config.sessionTimeout;
    restartSession(member);
}

ErrorCode ConsumerRules::checkCommit(const OffsetCommitRequest& request) const {
    const Identity& identity = request.identity;
    const Member* member = m_group.member(identity.memberId);
    if (!member)
        return ErrorCode::UnknownMemberId;
    // KIP-1251: an older epoch will do for partitions that the member has held since then.
    const auto heldSince = [&](const PartitionOffset& each) {
        const Grant& grant = m_own.grants[each.partition];
        return grant.serial == member->serial && grant.epoch <= identity.generation;
    };
    const bool valid =
        identity.generation == member->epoch() ||
        (identity.generation < member->epoch() && std::ranges::all_of(request.offsets, heldSince));
    return valid                  ? ErrorCode::None
           : own(*member).classic ? ErrorCode::IllegalGeneration
                                  : ErrorCode::StaleMemberEpoch;
}

void ConsumerRules::onLeave(const Header& header, const Identity& identity) {
    if (const ErrorCode error = m_group.checkMember(identity); error != ErrorCode::None)
        return reject(header, error);
    m_context.respond(header, ErrorCode::None, ConsumerGroupHeartbeatResponse{identity.generation});
    Member& member = *m_group.member(identity.memberId);
    if (identity.generation == leaveEpoch)
        return fence(member, Removal::Left);

    // Its session goes on from its last heartbeat, and nobody else hears of this.
    member.identity.generation = staticLeaveEpoch;
    release(std::exchange(own(member).revoking, {}));
    m_context.cancel(own(member).deadline);
    for (const TopicPartition partition : member.assignment)
        m_own.grants.at(partition).epoch = joinEpoch;
    write(Written::MemberAssignment, staticLeaveEpoch, member.address.consumer);
    m_context.record(event::StaticMemberLeft{m_group.id, member.address.consumer,
                                             member.session.deadline - m_context.now()});
    updateState();
}

void ConsumerRules::onSessionDeadline(int serial) {
    Member& member = memberOf(serial);
    m_context.because(m_context.takeSilence(member.id()));
    fence(member, Removal::SessionExpired, member.sessionTimeout);
}

void ConsumerRules::onRevocationDeadline(int serial) {
    Member& member = memberOf(serial);
    fence(member, own(member).classic ? Removal::MissedJoin : Removal::MissedRevocation,
          member.rebalanceTimeout);
}

void ConsumerRules::removeEveryone() {
    // They go in one request, so the group is not converted on the way.
    for (Member& member : m_group.members) {
        stopDeadlines(member);
        own(member).classic = {};
    }
    while (!m_group.members.empty())
        fence(m_group.members.back(), Removal::ByAdmin);
}

void ConsumerRules::fence(Member& member, Removal reason, Time timeout) {
    release(member.held());
    write(Written::MemberAssignment, std::nullopt, member.address.consumer);
    stopDeadlines(member);
    expel(member.id(), reason, timeout, own(member).classic ? SetBy::Consumer : m_group.config.sessionSetBy);
    if (mayDowngrade())
        return downgrade(true);
    dropUnusedPatterns();
    refreshSubscribed(m_own);
    bumpEpoch(Bump::MemberLeft);
    if (m_group.members.empty()) {
        m_own.assignmentEpoch = m_group.generation;
        m_own.assignedAt.reset();
    }
    updateState();
}

} // namespace lab
