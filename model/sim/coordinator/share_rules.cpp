#include "model/sim/coordinator/share_rules.h"

#include "model/core/assignors/server/simple.h"

#include <set>
#include <utility>

namespace lab {

void ShareRules::onHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request) {
    const Identity& identity = request.identity;
    if (const ErrorCode error = checkHeartbeat(identity); error != ErrorCode::None)
        return reject(header, error);
    if (identity.generation == leaveEpoch) {
        m_context.respond(header, ErrorCode::None, ConsumerGroupHeartbeatResponse{leaveEpoch});
        return fence(identity.memberId, Removal::Left);
    }
    if (!std::exchange(m_group.exists, true) || m_group.generation == 0)
        m_group.generation = m_own.assignmentEpoch = 1;
    if (m_context.cause() == noEvent)
        m_context.because(m_group.stateCause);
    const EventId before = m_context.cause();
    const bool admitted = !m_group.member(identity.memberId);
    if (admitted) {
        m_group.members.push_back({++m_group.lastSerial, header.client, identity,
                                   ConsumerMember{request.introduction->topics},
                                   request.introduction->clientId});
        m_context.record(event::MemberAdded{m_group.id, header.client.consumer, identity.memberId});
    }
    Member& member = *m_group.member(identity.memberId);
    const bool grown = (admitted || m_own.metadataSeen != m_server.metadata()) && refreshSubscribed(m_own);
    if (grown && !admitted && m_server.grownBy() != noEvent)
        m_context.because(m_server.grownBy());
    if (admitted || grown)
        bumpEpoch(admitted ? Bump::MemberJoined : Bump::PartitionsChanged);
    else if (m_own.assignmentEpoch == m_group.generation && hasUnassigned())
        bumpEpoch(Bump::PartitionsInitialized);
    if (mayComputeTarget(m_own))
        computeTarget(admitted ? &member : nullptr);
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());

    ConsumerGroupHeartbeatResponse response{m_own.assignmentEpoch, m_group.config.heartbeatInterval};
    if (request.introduction ||
        (member.epoch() != m_own.assignmentEpoch && member.assignment != own(member).target))
        response.assignment = own(member).target;
    if (member.epoch() != m_own.assignmentEpoch) {
        own(member).previousEpoch = std::exchange(member.identity.generation, m_own.assignmentEpoch);
        write(Written::MemberAssignment, member.epoch(), member.address.consumer);
        m_context.record(event::ShareMemberUpdated{m_group.id, member.address.consumer, member.epoch(),
                                                   member.assignment = own(member).target});
    }
    header.routine = header.routine && m_context.cause() == before;
    member.sessionTimeout = m_group.config.sessionTimeout;
    restartSession(member);
    m_context.respond(header, ErrorCode::None, std::move(response));
    if (m_group.state != GroupState::Stable)
        enter(GroupState::Stable);
    // The share coordinator sets up the state of new partitions only after this answer.
    if (admitted || grown)
        for (const auto& [topic, count] : m_own.subscribed)
            initialize(topic, count);
}

/// Partitions that are added to a known topic start at 0, whatever share.auto.offset.reset says.
void ShareRules::initialize(TopicId topic, int partitions) {
    const auto [known, fresh] = m_own.initialized.try_emplace(topic, partitions);
    for (TopicPartition each{topic, std::exchange(known->second, partitions)}; each.partition < partitions;
         ++each.partition) {
        m_group.committed.at(each) = 0;
        m_group.committedLeaderEpochs.at(each) = 0;
        m_context.metrics().committed(m_group.id, {each, 0}, m_server.logs()[each].end);
    }
}

ErrorCode ShareRules::checkHeartbeat(const Identity& identity) const {
    const Member* member = m_group.member(identity.memberId);
    if (!m_group.exists && identity.generation != joinEpoch)
        return ErrorCode::GroupIdNotFound;
    if (!member && identity.generation != leaveEpoch &&
        std::ssize(m_group.members) >= m_config.shareMaxGroupSize)
        return ErrorCode::GroupMaxSizeReached;
    if (!member)
        return identity.generation == joinEpoch ? ErrorCode::None : ErrorCode::UnknownMemberId;
    const bool known = identity.generation <= joinEpoch || identity.generation == member->epoch() ||
                       identity.generation == own(*member).previousEpoch;
    return known ? ErrorCode::None : ErrorCode::FencedMemberEpoch;
}

bool ShareRules::hasUnassigned() const {
    return m_own.initialized != m_own.dealt && std::ranges::any_of(m_own.subscribed, [&](const auto& entry) {
               const auto dealt = m_own.dealt.find(entry.first);
               return entry.second > (dealt == m_own.dealt.end() ? 0 : dealt->second);
           });
}

void ShareRules::bumpEpoch(Bump reason) {
    write(Written::GroupEpoch, ++m_group.generation);
    m_group.stateCause =
        m_context.record(event::GroupEpochBumped{m_group.id, m_group.generation, reason, true});
}

void ShareRules::computeTarget(const Member* joining) {
    ClusterMetadata ready = *m_server.metadata();
    for (TopicId topic{0}; topic.index < ready.count(); ++topic.index) {
        const auto found = m_own.initialized.find(topic);
        ready[topic].leaders.resize(
            std::min(ready[topic].partitions(), found == m_own.initialized.end() ? 0 : found->second));
    }
    auto shares = assignShares(serverMembers(joining), ready, m_server.uuids(), m_group.peakMembers);
    event::SharesComputed computed{m_group.id, m_group.generation};
    for (std::size_t at = 0; at < shares.size(); ++at)
        computed.targets.emplace_back(m_group.members[at].address.consumer,
                                      own(m_group.members[at]).target = std::move(shares[at]));
    m_own.dealt = m_own.initialized;
    m_own.assignmentEpoch = m_group.generation;
    m_own.assignedAt = m_context.now();
    write(Written::TargetAssignment, m_own.assignmentEpoch);
    m_group.stateCause = m_context.record(std::move(computed));
}

void ShareRules::onSessionDeadline(int serial) {
    const Member& member = memberOf(serial);
    m_context.because(m_context.takeSilence(member.id()));
    fence(member.id(), Removal::SessionExpired, member.sessionTimeout);
}

void ShareRules::removeEveryone() {
    while (!m_group.members.empty())
        fence(m_group.members.back().id(), Removal::ByAdmin);
}

void ShareRules::fence(const std::string& memberId, Removal reason, Time timeout) {
    write(Written::MemberAssignment, std::nullopt,
          expel(memberId, reason, timeout, m_group.config.sessionSetBy).address.consumer);
    refreshSubscribed(m_own);
    bumpEpoch(Bump::MemberLeft);
    if (!m_group.members.empty())
        return;
    m_own.assignmentEpoch = m_group.generation;
    m_own.assignedAt.reset();
    enter(GroupState::Empty);
}

void ShareRules::load() {
    for (Member& member : m_group.members)
        restartSession(member);
}

void ShareRules::restoreStable() {
    m_own.assignmentEpoch = m_group.generation;
    refreshSubscribed(m_own);
    m_own.dealt = m_own.initialized = m_own.subscribed;
}

} // namespace lab
