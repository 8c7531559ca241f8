#include "model/sim/coordinator/classic_rules.h"
#include "model/sim/coordinator/consumer_rules.h"

/// What each protocol writes down, and what a new coordinator makes of it.
namespace lab {

void ClassicRules::store() {
    m_own.stored = Shared(StoredGroup{m_group.generation, m_own.assignor, m_own.leader, m_group.members});
    write(Written::GroupMetadata, m_group.generation);
}

void ClassicRules::forget() {
    dropAllPending();
    write(Written::GroupMetadata, std::nullopt);
    m_own = {};
}

void ClassicRules::unload(ErrorCode error) {
    for (Member& member : m_group.members)
        failHeld(member, error);
    dropAllPending();
    m_own.inInitialDelay = false;
    m_context.cancel(m_own.joinDeadline);
    m_context.cancel(m_own.syncDeadline);
}

void ClassicRules::load() {
    StoredGroup stored = m_own.stored ? *m_own.stored : StoredGroup{};
    m_group.generation = stored.generation;
    m_own.assignor = stored.assignor;
    m_own.leader = stored.leader;
    m_group.members = std::move(stored.members);
    m_group.peakMembers = m_group.members.size();
    const GroupState state = m_group.members.empty() ? GroupState::Empty : GroupState::Stable;
    if (state != m_group.state)
        enter(state);
    for (Member& member : m_group.members) {
        // Only the chosen assignor is written down.
        own(member) = {{stored.assignor.value()}, own(member).subscription};
        member.session = {};
        restartSession(member);
    }
}

void ClassicRules::restoreStable() {
    m_own.leader = m_group.members.front().id();
    m_own.assignor = vote();
    store();
}

void ConsumerRules::forget() {
    write(Written::GroupEpoch, std::nullopt);
    m_own = {};
}

void ConsumerRules::unload(ErrorCode /*error*/) {
    for (Member& member : m_group.members)
        stopDeadlines(member);
}

void ConsumerRules::load() {
    for (Member& member : m_group.members) {
        // Even a classic member gets the group's session, until it is next heard from.
        member.sessionTimeout = m_group.config.sessionTimeout;
        restartSession(member);
        watchRevocation(member);
    }
}

void ConsumerRules::restoreStable() {
    m_own.assignmentEpoch = m_group.generation;
    for (const Member& member : m_group.members)
        for (const TopicPartition partition : member.assignment)
            m_own.grants.at(partition) = {member.serial, member.epoch()};
    for (const Member& member : m_group.members)
        if (own(member).pattern)
            m_own.patterns[*own(member).pattern] = member.topics();
    m_own.topicsMatched = m_server.metadata()->count();
    refreshSubscribed(m_own);
}

} // namespace lab
