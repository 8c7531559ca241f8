#include "model/sim/coordinator/coordinator.h"

#include <algorithm>
#include <utility>

namespace lab {

/// KIP-848: this one request joins, keeps alive, hands out partitions, acknowledges and leaves.
void Coordinator::onConsumerHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request) {
    const int epoch = request.identity.generation;
    const auto asked = request.introduction ? request.introduction->assignor : std::nullopt;
    if (asked && std::ranges::count(m_config.assignors, *asked) == 0)
        return reject(header, ErrorCode::UnsupportedAssignor);
    if (epoch == joinEpoch ? !becomeOfType(GroupProtocol::Consumer) : m_group.classic() || !m_group.exists)
        return reject(header, ErrorCode::GroupIdNotFound);
    if (epoch < joinEpoch)
        return onConsumerLeave(header, request.identity);
    if (const ErrorCode error = checkHeartbeat(request); error != ErrorCode::None)
        return reject(header, error);

    // What a quiet heartbeat sets off was waiting in the group's state.
    if (m_context.cause() == noEvent)
        m_context.because(m_group.stateCause);
    const EventId before = m_context.cause();
    const bool admitted = !m_group.member(request.identity.memberId);
    auto [member, bump] = enrol(header, request);
    if ((bump || m_group.metadataSeen != m_server.metadata()) && refreshSubscribed() && !bump) {
        m_context.because(m_server.grownBy() == noEvent ? before : m_server.grownBy());
        bump = Bump::PartitionsChanged;
    }
    if (bump)
        bumpEpoch(*bump);
    const bool mayCompute =
        !m_group.assignedAt || m_context.now() >= *m_group.assignedAt + m_group.config.assignmentInterval;
    if (m_group.assignmentEpoch < m_group.generation && mayCompute)
        computeTarget(admitted ? member : nullptr);
    m_group.peakMembers = std::max(m_group.peakMembers, m_group.members.size());

    ConsumerGroupHeartbeatResponse response{.heartbeatInterval = m_group.config.heartbeatInterval};
    if (bump || !m_group.isReconciled(*member)) {
        const Partitions assigned = member->assignment;
        reconcile(*member, request.owned);
        if (member->assignment != assigned)
            response.assignment = member->assignment;
    }
    if (request.introduction)
        response.assignment = member->assignment;
    response.memberEpoch = member->epoch();
    header.routine = header.routine && m_context.cause() == before;
    restartSession(*member);
    m_context.respond(header, ErrorCode::None, std::move(response));
    if (m_context.cause() != before)
        updateState();
}

ErrorCode Coordinator::checkHeartbeat(const ConsumerGroupHeartbeatRequest& request) const {
    const Identity& identity = request.identity;
    const Member* member =
        identity.instanceId ? m_group.staticMember(*identity.instanceId) : m_group.member(identity.memberId);
    if (!member && std::ssize(m_group.members) >= m_config.consumerMaxGroupSize)
        return ErrorCode::GroupMaxSizeReached;
    // Here it is the newcomer that is turned away, even if the holder of the id has crashed.
    if (identity.generation == joinEpoch)
        return member && member->isStatic() && member->epoch() != staticLeaveEpoch
                   ? ErrorCode::UnreleasedInstanceId
                   : ErrorCode::None;
    if (const ErrorCode error = m_group.checkMember(identity); error != ErrorCode::None)
        return error;
    // The previous epoch is forgiven, as the response with the new one may have been lost.
    const bool justBehind = identity.generation < member->epoch() &&
                            identity.generation == member->reconciliation.previousEpoch && request.owned &&
                            std::ranges::includes(member->assignment, *request.owned);
    return identity.generation == member->epoch() || justBehind ? ErrorCode::None
                                                                : ErrorCode::FencedMemberEpoch;
}

std::pair<Member*, std::optional<Coordinator::Bump>>
Coordinator::enrol(const Header& header, const ConsumerGroupHeartbeatRequest& request) {
    const Identity& identity = request.identity;
    if (!request.introduction)
        return {m_group.member(identity.memberId), std::nullopt};

    const ServerAssignor preferred = m_group.preferredAssignor(m_config);
    const Member* holder = identity.instanceId ? m_group.staticMember(*identity.instanceId) : nullptr;
    const bool isNew = !holder && !m_group.member(identity.memberId);
    if (isNew) {
        m_group.members.push_back({++m_group.lastSerial, header.client, {identity, {}, {}, {}, {}, {}}});
        m_context.record(event::MemberAdded{m_group.id, header.client.consumer, identity.memberId,
                                            identity.instanceId.has_value()});
    } else if (holder && identity.generation == joinEpoch) {
        // The new id is a new entry in Kafka's map, which matters for hash order.
        const auto old = m_group.members.begin() + (holder - m_group.members.data());
        std::rotate(old, old + 1, m_group.members.end());
        Member& successor = m_group.members.back();
        m_context.takeSilence(successor.id());
        m_context.record(
            event::MemberReplaced{m_group.id, header.client.consumer, successor.id(), identity.memberId});
        successor.joined.identity = identity;
        successor.reconciliation.previousEpoch = joinEpoch;
    }
    Member& member = *m_group.member(identity.memberId);
    const auto& facts = *request.introduction;
    const bool resubscribed = member.joined.subscription.topics != facts.topics;
    member.address = header.client;
    member.host = header.client.consumer;
    member.clientId = member.joined.clientId = facts.clientId;
    member.joined.rebalanceTimeout = facts.rebalanceTimeout;
    member.joined.subscription.topics = facts.topics;
    member.reconciliation.assignor = facts.assignor;
    if (isNew)
        return {&member, Bump::MemberJoined};
    const bool changed = resubscribed || preferred != m_group.preferredAssignor(m_config);
    return {&member, changed ? std::optional(Bump::SubscriptionChanged) : std::nullopt};
}

void Coordinator::onConsumerLeave(const Header& header, const Identity& identity) {
    if (const ErrorCode error = m_group.checkMember(identity); error != ErrorCode::None)
        return reject(header, error);
    m_context.respond(header, ErrorCode::None, ConsumerGroupHeartbeatResponse{identity.generation});
    if (identity.generation == leaveEpoch)
        return fence(identity.memberId, Removal::Left);

    // Its session goes on from its last heartbeat, and nobody else hears of this.
    Member& member = *m_group.member(identity.memberId);
    member.joined.identity.generation = staticLeaveEpoch;
    release(std::exchange(member.reconciliation.revoking, {}));
    m_context.cancel(member.reconciliation.deadline);
    for (const TopicPartition partition : member.assignment)
        m_group.grants.at(partition).epoch = joinEpoch;
    write(Written::MemberAssignment, staticLeaveEpoch, member.address.consumer);
    m_context.record(event::StaticMemberLeft{m_group.id, member.address.consumer,
                                             member.session.deadline - m_context.now()});
    updateState();
}

void Coordinator::fence(const std::string& memberId, Removal reason, Time timeout) {
    const Member& member = *m_group.member(memberId);
    release(member.held());
    write(Written::MemberAssignment, std::nullopt, member.address.consumer);
    remove(memberId, reason, timeout);
    refreshSubscribed();
    bumpEpoch(Bump::MemberLeft);
    if (m_group.members.empty()) {
        m_group.assignmentEpoch = m_group.generation;
        m_group.assignedAt.reset();
    }
    updateState();
}

} // namespace lab
