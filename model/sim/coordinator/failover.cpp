#include "model/sim/coordinator/coordinator.h"

#include <utility>

namespace lab {

void Coordinator::store() {
    m_group.stored =
        Shared(StoredGroup{m_group.generation, m_group.protocol, m_group.leader, m_group.members});
    write(Written::GroupMetadata, m_group.generation);
}

void Coordinator::unload(ErrorCode error) {
    m_group.loaded = false;
    for (Member& member : m_group.members) {
        for (auto* held : {&member.heldJoin, &member.heldSync})
            if (const auto request = std::exchange(*held, std::nullopt))
                m_context.respond(request->header, error);
        m_context.cancel(member.session);
        m_context.cancel(member.reconciliation.deadline);
    }
    for (const Message& request : std::exchange(m_group.backlog, {}))
        m_context.respond(request.header, error);
    while (!m_group.pending.empty())
        dropPending(std::string(m_group.pending.back().id));
    m_group.inInitialDelay = false;
    m_context.cancel(m_group.joinDeadline);
    m_context.cancel(m_group.syncDeadline);
}

/// The new leader of the group's partition reads it back, and so knows what was written and no more.
void Coordinator::moveTo(BrokerId broker, bool running) {
    unload(ErrorCode::NotCoordinator);
    const BrokerId from = std::exchange(m_group.coordinator, broker);
    const bool rolledBack =
        m_group.classic() && m_group.state != GroupState::Stable && m_group.state != GroupState::Empty;
    m_group.stateCause =
        m_context.record(event::CoordinatorMoved{m_group.id, from, broker, rolledBack && running, running});
}

void Coordinator::load() {
    m_group.loaded = true;
    if (m_group.classic()) {
        const StoredGroup stored = m_group.stored ? *m_group.stored : StoredGroup{};
        m_group.generation = stored.generation;
        m_group.protocol = stored.protocol;
        m_group.leader = stored.leader;
        m_group.members.clear();
        for (const Member& was : stored.members) {
            m_group.members.push_back({was.serial, was.address, was.joined, was.assignment});
            Member& member = m_group.members.back();
            // Only the chosen assignor is written down.
            member.joined.protocols = {stored.protocol.value()};
            member.clientId = was.clientId;
            member.host = was.host;
        }
        m_group.peakMembers = m_group.members.size();
        const GroupState state = m_group.members.empty() ? GroupState::Empty : GroupState::Stable;
        if (state != m_group.state)
            enter(state);
    }
    for (Member& member : m_group.members) {
        restartSession(member);
        if (member.reconciliation.state == ReconciliationState::UnrevokedPartitions)
            setTimer(member.reconciliation.deadline, member.joined.rebalanceTimeout,
                     Alarm::Kind::RevocationDeadline, member.serial);
    }
}

} // namespace lab
