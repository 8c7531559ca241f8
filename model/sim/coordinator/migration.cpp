#include "model/sim/coordinator/coordinator.h"

/// A group with members changes its protocol, as group.consumer.migration.policy allows.
namespace lab {

ErrorCode Coordinator::upgrade(const Identity& newcomer) {
    const auto size = std::ssize(m_group.members);
    if ((m_config.migration != MigrationPolicy::Upgrade &&
         m_config.migration != MigrationPolicy::Bidirectional) ||
        size > m_config.consumerMaxGroupSize)
        return ErrorCode::GroupIdNotFound;
    if (const ErrorCode error = classic().prepareUpgrade(); error != ErrorCode::None)
        return error;
    if (size == m_config.consumerMaxGroupSize && !m_group.placeOf(newcomer))
        return ErrorCode::GroupMaxSizeReached;
    classic().unload(ErrorCode::RebalanceInProgress);
    write(Written::GroupMetadata, std::nullopt);
    m_group.sortMembersByHash();
    m_group.peakMembers = m_group.members.size();
    m_group.protocol = ConsumerGroup{};
    m_group.stateCause =
        m_context.record(event::GroupConverted{m_group.id, GroupProtocol::Consumer, static_cast<int>(size)});
    consumer().adoptClassicMembers();
    return ErrorCode::None;
}

ErrorCode ClassicRules::prepareUpgrade() {
    for (Member& member : m_group.members)
        failHeld(member, ErrorCode::RebalanceInProgress);
    // Kafka reads each subscription under the group's assignor, and fails where there is none yet.
    return m_own.assignor && everyoneLists(*m_own.assignor) ? ErrorCode::None : ErrorCode::UnknownServerError;
}

void ConsumerRules::adoptClassicMembers() {
    m_own.assignmentEpoch = m_group.generation;
    write(Written::GroupEpoch, m_group.generation);
    for (Member& member : m_group.members) {
        const ClassicMember was = std::get<ClassicMember>(member.protocol);
        member.identity.generation = m_group.generation;
        member.protocol = ConsumerMember{
            .topics = was.subscription.topics,
            .target = member.assignment,
            .previousEpoch = m_group.generation,
            .classic = Boxed(ClassicTerms{was.protocols, was.subscription, member.sessionTimeout})};
        for (const TopicPartition partition : member.assignment)
            m_own.grants.at(partition) = {member.serial, m_group.generation};
        renewSession(member);
    }
    refreshSubscribed(m_own);
}

bool ConsumerRules::mayDowngrade() const {
    return (m_config.migration == MigrationPolicy::Downgrade ||
            m_config.migration == MigrationPolicy::Bidirectional) &&
           !m_group.members.empty() && std::ssize(m_group.members) <= m_config.maxGroupSize &&
           std::ranges::all_of(m_group.members, [](const Member& each) { return bool(own(each).classic); });
}

void ConsumerRules::downgrade(bool rebalance, const std::string& last) {
    m_group.sortMembersByHash();
    std::ranges::stable_partition(m_group.members, [&](const Member& each) { return each.id() != last; });
    m_group.peakMembers = m_group.members.size();
    for (Member& member : m_group.members) {
        stopDeadlines(member);
        const ClassicTerms terms = *own(member).classic;
        // Each is taken to hold its target, whether it has come that far or not.
        member.assignment = own(member).sortedTarget();
        member.sessionTimeout = terms.sessionTimeout;
        member.protocol = ClassicMember{terms.protocols, terms.subscription};
        restartSession(member);
    }
    write(Written::GroupEpoch, std::nullopt);
    m_group.stateCause = m_context.record(event::GroupConverted{
        m_group.id, GroupProtocol::Classic, static_cast<int>(m_group.members.size()), rebalance});
    // This ends m_own.
    ClassicRules(*this, m_group.protocol.emplace<ClassicGroup>()).takeOver(rebalance);
}

void ClassicRules::takeOver(bool rebalance) {
    restoreStable();
    if (rebalance) {
        m_group.state = GroupState::Stable;
        prepareRebalance();
    } else if (m_group.state != GroupState::Stable) {
        enter(GroupState::Stable);
    }
}

} // namespace lab
