#include "model/sim/coordinator/consumer_rules.h"

#include <utility>

/// How a group of the consumer protocol serves its classic members. Nobody leads and nobody waits: each
/// JoinGroup takes one member a step toward its target, and SyncGroup tells it where it stands.
namespace lab {

ErrorCode ConsumerRules::checkJoin(const JoinGroupRequest& request) const {
    const Identity& identity = request.identity;
    const auto everyoneLists = [&](Assignor assignor) {
        return std::ranges::all_of(m_group.members, [&](const Member& each) {
            return !own(each).classic || std::ranges::count(own(each).classic->protocols, assignor) > 0;
        });
    };
    if (m_config.migration == MigrationPolicy::Disabled)
        return ErrorCode::InconsistentGroupProtocol;
    if (!m_group.placeOf(identity) && std::ssize(m_group.members) >= m_config.consumerMaxGroupSize)
        return ErrorCode::GroupMaxSizeReached;
    if (std::ranges::none_of(request.protocols, everyoneLists))
        return ErrorCode::InconsistentGroupProtocol;
    return identity.instanceId && !identity.memberId.empty() ? m_group.checkMember(identity)
                                                             : ErrorCode::None;
}

void ConsumerRules::onJoinGroup(const Header& header, const JoinGroupRequest& request) {
    if (const ErrorCode error = checkJoin(request); error != ErrorCode::None)
        return reject(header, error);
    Identity identity{request.identity.memberId, request.identity.instanceId, joinEpoch};
    if (identity.memberId.empty()) {
        identity.memberId = m_context.newClientMemberId();
        if (!identity.instanceId)
            return m_context.respond(header, ErrorCode::MemberIdRequired,
                                     JoinGroupResponse{identity.memberId});
    }
    const Member* known = m_group.placeOf(identity);
    const bool admitted = !m_group.member(identity.memberId);
    const bool wasUpgraded = known && !own(*known).classic;
    Member& member = admitted ? admit(header, identity) : *m_group.member(identity.memberId);
    stopDeadlines(member);
    member.address = header.client;
    member.host = header.client.consumer;
    member.clientId = request.clientId;
    member.rebalanceTimeout = request.rebalanceTimeout;
    own(member).pattern = {};
    own(member).classic =
        Boxed(ClassicTerms{request.protocols, request.subscription, request.sessionTimeout});
    const bool resubscribed =
        std::exchange(own(member).topics, request.subscription.topics) != own(member).topics;
    const bool bumped = followEpoch(
        !resubscribed ? std::nullopt : std::optional(known ? Bump::SubscriptionChanged : Bump::MemberJoined));
    const bool downgrades = wasUpgraded && mayDowngrade();
    if (!downgrades && mayComputeTarget(m_own))
        computeTarget(admitted ? &member : nullptr);
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());
    const bool stale = downgrades && m_own.assignmentEpoch < m_group.generation;
    if (!stale && (bumped || !m_own.isReconciled(member)))
        reconcile(member, request.subscription.owned);
    renewSession(member);
    m_context.respond(header, ErrorCode::None,
                      JoinGroupResponse{member.id(), member.epoch(), {}, request.protocols.front()});
    if (downgrades)
        return downgrade(stale, identity.memberId);
    setTimer((*own(member).classic).sync, member.rebalanceTimeout, GroupAlarm::MemberSyncDeadline,
             member.serial);
    updateState();
}

ErrorCode ConsumerRules::checkClassic(const Identity& identity) const {
    if (const ErrorCode error = m_group.checkMember(identity); error != ErrorCode::None)
        return error;
    const Member& member = *m_group.member(identity.memberId);
    return !own(member).classic                    ? ErrorCode::UnknownMemberId
           : identity.generation != member.epoch() ? ErrorCode::IllegalGeneration
                                                   : ErrorCode::None;
}

void ConsumerRules::onSyncGroup(const Header& header, const SyncGroupRequest& request) {
    if (const ErrorCode error = checkClassic(request.identity); error != ErrorCode::None)
        return reject(header, error);
    Member& member = *m_group.member(request.identity.memberId);
    if (member.epoch() < m_own.assignmentEpoch &&
        own(member).state != ReconciliationState::UnrevokedPartitions)
        return askToRejoin(header, member);
    m_context.cancel((*own(member).classic).sync);
    renewSession(member);
    m_context.respond(header, ErrorCode::None, SyncGroupResponse{member.assignment});
}

void ConsumerRules::onHeartbeat(const Header& header, const HeartbeatRequest& request) {
    if (const ErrorCode error = checkClassic(request.identity); error != ErrorCode::None)
        return reject(header, error);
    Member& member = *m_group.member(request.identity.memberId);
    renewSession(member);
    if (m_own.wantsRejoin(member))
        return askToRejoin(header, member);
    m_context.respond(header, ErrorCode::None);
}

void ConsumerRules::askToRejoin(const Header& header, Member& member) {
    reject(header, ErrorCode::RebalanceInProgress);
    if (!m_context.isSet(own(member).deadline))
        setTimer(own(member).deadline, member.rebalanceTimeout, GroupAlarm::RevocationDeadline,
                 member.serial);
}

void ConsumerRules::onLeaveGroup(const Header& header, const LeaveGroupRequest& request) {
    Member* member = m_group.member(request.memberId);
    if (!member)
        return reject(header, ErrorCode::UnknownMemberId);
    m_context.respond(header, ErrorCode::None);
    fence(*member, Removal::Left);
}

void ConsumerRules::onSyncDeadline(int serial) {
    Member& member = memberOf(serial);
    fence(member, Removal::MissedSync, member.rebalanceTimeout);
}

} // namespace lab
