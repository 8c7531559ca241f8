#include "model/sim/coordinator/consumer_rules.h"

#include <algorithm>
#include <utility>

namespace lab {

bool ConsumerRules::followEpoch(std::optional<Bump> bump) {
    if ((bump || m_own.metadataSeen != m_server.metadata()) && refreshSubscribed(m_own) && !bump) {
        if (m_server.grownBy() != noEvent)
            m_context.because(m_server.grownBy());
        bump = Bump::PartitionsChanged;
    }
    if (bump)
        bumpEpoch(*bump);
    return bump.has_value();
}

void ConsumerRules::bumpEpoch(Bump reason) {
    write(Written::GroupEpoch, ++m_group.generation);
    m_group.stateCause = m_context.record(event::GroupEpochBumped{m_group.id, m_group.generation, reason});
    if (m_group.state != GroupState::Assigning)
        enter(GroupState::Assigning);
}

void ConsumerRules::computeTarget(const Member* joining) {
    event::TargetComputed computed{m_group.id, m_group.generation, m_group.preferredAssignor(m_config)};
    auto shares = assignAsRecorded(computed.assignor, serverMembers(joining), *m_server.metadata(),
                                   m_server.uuids(), m_group.peakMembers);
    for (std::size_t at = 0; at < shares.size(); ++at) {
        Member& member = m_group.members[at];
        own(member).target = std::move(shares[at]);
        for (const TopicPartition partition :
             computed.targets.emplace_back(member.address.consumer, own(member).sortedTarget()).second)
            if (const int holder = m_own.grants[partition].serial; holder != 0 && holder != member.serial)
                computed.moving.push_back(partition);
    }
    std::ranges::sort(computed.moving);
    m_own.assignmentEpoch = m_group.generation;
    m_own.assignedAt = m_context.now();
    write(Written::TargetAssignment, m_own.assignmentEpoch);
    m_group.stateCause = m_context.record(std::move(computed));
}

/// Revoke before grant: a member that has to give something up gains nothing and keeps its epoch until it
/// has.
void ConsumerRules::reconcile(Member& member, const std::optional<Partitions>& owned) {
    using State = ReconciliationState;
    ConsumerMember& progress = own(member);
    // A heartbeat that does not list its partitions says that they are as before.
    const auto stillOwns = [&](const Partitions& partitions) {
        return !owned || !common(*owned, partitions).empty();
    };
    if (progress.state == State::UnrevokedPartitions && stillOwns(progress.revoking))
        return;

    Partitions target = own(member).sortedTarget();
    std::erase_if(target, [&](TopicPartition each) {
        return !std::ranges::binary_search(own(member).topics, each.topic);
    });
    event::MemberReconciled step{m_group.id, member.address.consumer, member.epoch()};
    step.released = std::exchange(progress.revoking, {});
    const Partitions surplus = without(member.assignment, target);
    if (!surplus.empty() && stillOwns(surplus))
        step.revoking = progress.revoking = surplus;
    else
        step.released = together(step.released, surplus);
    release(step.released);
    member.assignment = without(member.assignment, surplus);

    if (step.revoking.empty()) {
        step.epoch = m_own.assignmentEpoch;
        for (const TopicPartition partition : without(target, member.assignment)) {
            Grant& grant = m_own.grants.at(partition);
            (grant.serial == 0 ? step.granted : step.awaited).push_back(partition);
            // A grant that had to wait is owed to the release.
            m_context.because(std::max(m_context.cause(), grant.releasedBy));
            grant = grant.serial == 0 ? Grant{member.serial, step.epoch} : grant;
        }
        member.assignment = together(member.assignment, step.granted);
    }
    step.state = !step.revoking.empty()  ? State::UnrevokedPartitions
                 : !step.awaited.empty() ? State::UnreleasedPartitions
                                         : State::Stable;
    const bool moved = step.epoch != member.epoch() || step.state != progress.state ||
                       !step.granted.empty() || !step.revoking.empty();
    progress.previousEpoch = std::exchange(member.identity.generation, step.epoch);
    progress.state = step.state;
    if (!moved)
        return;
    const Partitions released = step.released;
    write(Written::MemberAssignment, step.epoch, member.address.consumer);
    m_context.record(std::move(step));
    for (const TopicPartition partition : released)
        if (Grant& grant = m_own.grants.at(partition); grant.serial == 0)
            grant.releasedBy = m_context.cause();
    watchRevocation(member);
}

void ConsumerRules::watchRevocation(Member& member) {
    if (own(member).classic)
        return;
    if (own(member).state == ReconciliationState::UnrevokedPartitions)
        setTimer(own(member).deadline, member.rebalanceTimeout, GroupAlarm::RevocationDeadline,
                 member.serial);
    else
        m_context.cancel(own(member).deadline);
}

void ConsumerRules::stopDeadlines(Member& member) {
    m_context.cancel(own(member).deadline);
    if (own(member).classic)
        m_context.cancel((*own(member).classic).sync);
}

void ConsumerRules::release(const Partitions& partitions) {
    for (const TopicPartition partition : partitions)
        m_own.grants.at(partition) = {};
}

void ConsumerRules::updateState() {
    const bool reconciled =
        std::ranges::all_of(m_group.members, [&](const Member& m) { return m_own.isReconciled(m); });
    const GroupState state = m_group.members.empty()                      ? GroupState::Empty
                             : m_group.generation > m_own.assignmentEpoch ? GroupState::Assigning
                             : reconciled                                 ? GroupState::Stable
                                                                          : GroupState::Reconciling;
    if (state != m_group.state)
        enter(state);
}

} // namespace lab
