#include "model/sim/coordinator/group_rules.h"

#include <utility>

namespace lab {

void GroupRules::reject(const Header& header, ErrorCode error) {
    // A routine request has no cause of its own, and what is wrong with it lies in the group's state.
    if (header.routine)
        m_context.because(m_group.stateCause);
    m_context.respond(header, error);
}

void GroupRules::enter(GroupState state, ConsumerId leader, std::optional<Assignor> assignor) {
    m_group.stateCause = m_context.record(event::GroupStateChanged{m_group.id, m_group.state, state,
                                                                   m_group.generation, leader, assignor,
                                                                   static_cast<int>(m_group.members.size())});
    m_group.state = state;
}

Member& GroupRules::replace(const Member& old, const Header& header, const Identity& successor) {
    // The new id is a new entry in Kafka's map, which matters for hash order.
    const auto place = m_group.members.begin() + (&old - m_group.members.data());
    std::rotate(place, place + 1, m_group.members.end());
    Member& member = m_group.members.back();
    m_context.takeSilence(member.id());
    m_context.record(
        event::MemberReplaced{m_group.id, header.client.consumer, member.id(), successor.memberId});
    member.address = header.client;
    member.identity = successor;
    return member;
}

Member GroupRules::expel(const std::string& memberId, Removal reason, Time timeout, SetBy sessionSetBy) {
    const auto place = std::ranges::find(m_group.members, memberId, &Member::id);
    Member member = std::move(*place);
    m_group.members.erase(place);
    m_context.takeSilence(member.id());
    m_context.record(event::MemberRemoved{m_group.id, member.address.consumer, member.id(), reason, timeout,
                                          sessionSetBy});
    m_context.cancel(member.session);
    return member;
}

bool GroupRules::refreshSubscribed(Targets& own) {
    own.metadataSeen = m_server.metadata();
    std::map<TopicId, int> subscribed;
    for (const Member& member : m_group.members)
        for (const TopicId topic : member.topics())
            subscribed[topic] = (*m_server.metadata())[topic].partitions();
    return std::exchange(own.subscribed, subscribed) != subscribed;
}

bool GroupRules::mayComputeTarget(const Targets& own) const {
    return own.assignmentEpoch < m_group.generation &&
           (!own.assignedAt || m_context.now() >= *own.assignedAt + m_group.config.assignmentInterval);
}

std::vector<ServerMember> GroupRules::serverMembers(const Member* joining) const {
    std::vector<ServerMember> members;
    members.reserve(m_group.members.size());
    for (const Member& each : m_group.members) {
        members.push_back({each.id(), each.identity.instanceId, each.topics(),
                           std::get<ConsumerMember>(each.protocol).target, &each == joining});
        std::erase_if(members.back().target, [&](TopicPartition old) {
            return (*m_server.metadata())[old.topic].partitions() == 0;
        });
    }
    return members;
}

void GroupRules::reportAssignment() {
    event::AssignmentStored stored{m_group.id, m_group.generation, {}};
    for (const Member& member : m_group.members)
        stored.owners.emplace_back(member.address.consumer, member.assignment);
    m_context.record(std::move(stored));
}

} // namespace lab
