#include "model/coordinator/coordinator.h"

#include "model/base/invariant.h"

#include <algorithm>

namespace lab {
namespace {

bool isLegal(GroupState from, GroupState to) {
    switch (to) {
    case GroupState::PreparingRebalance:
        return from != GroupState::PreparingRebalance;
    case GroupState::CompletingRebalance:
    case GroupState::Empty:
        return from == GroupState::PreparingRebalance;
    case GroupState::Stable:
        return from == GroupState::CompletingRebalance;
    }
    return false;
}

} // namespace

void Coordinator::receive(Message&& request) {
    if (m_group.holdsRequestOf(request.header.client)) {
        m_group.backlog.push_back(std::move(request));
        return;
    }
    dispatch(request);
    serveBacklog();
}

void Coordinator::onAlarm(const Alarm& alarm) {
    if (alarm.kind == Alarm::Kind::JoinDeadline)
        onJoinDeadline();
    else if (alarm.kind == Alarm::Kind::SyncDeadline)
        onSyncDeadline();
    else
        onSessionDeadline(alarm.detail);
    serveBacklog();
}

void Coordinator::restoreMember(Address address, const JoinGroupRequest& joined,
                                const Partitions& assignment) {
    m_group.members.push_back({++m_group.lastSerial, address, joined, assignment});
    m_group.peakMembers = m_group.members.size();
    restartSession(m_group.members.back());
}

void Coordinator::restoreStable() {
    m_group.exists = true;
    m_group.state = GroupState::Stable;
    m_group.generation = 1;
    m_group.leader = m_group.members.front().id();
    m_group.protocol = m_group.vote();
    reportAssignment();
}

void Coordinator::dispatch(const Message& request) {
    const Header& header = request.header;
    std::visit(Overloaded{
                   [&](const JoinGroupRequest& body) { onJoinGroup(header, body); },
                   [&](const SyncGroupRequest& body) { onSyncGroup(header, body); },
                   [&](const HeartbeatRequest& body) { onHeartbeat(header, body); },
                   [&](const LeaveGroupRequest& body) { onLeaveGroup(header, body); },
                   [&](const OffsetCommitRequest& body) { onOffsetCommit(header, body); },
                   [&](const OffsetFetchRequest& body) { onOffsetFetch(header, body); },
                   [](const auto&) { invariant(false, "not a request for a coordinator"); },
               },
               request.body);
}

void Coordinator::serveBacklog() {
    auto& backlog = m_group.backlog;
    const auto isFree = [&](const Message& message) {
        return !m_group.holdsRequestOf(message.header.client);
    };
    for (auto next = std::ranges::find_if(backlog, isFree); next != backlog.end();
         next = std::ranges::find_if(backlog, isFree)) {
        const Message request = std::move(*next);
        backlog.erase(next);
        m_context.because(request.cause);
        dispatch(request);
    }
}

void Coordinator::transition(GroupState to) {
    invariant(isLegal(m_group.state, to), "an illegal change of group state");
    const Member* leader = m_group.member(m_group.leader);
    m_group.stateCause = m_context.record(event::GroupStateChanged{
        m_group.id, m_group.state, to, m_group.generation, leader ? leader->address.consumer : ConsumerId{},
        m_group.protocol, static_cast<int>(m_group.members.size())});
    m_group.state = to;
}

void Coordinator::reject(const Header& header, ErrorCode error) {
    // A routine request has no cause of its own, and what is wrong with it lies in the group's state.
    if (header.routine)
        m_context.because(m_group.stateCause);
    m_context.respond(header, error);
}

void Coordinator::setTimer(Timer& timer, Time delay, Alarm::Kind kind, int serial) {
    m_context.set(timer, delay, kind, m_group.id.index, serial);
}

} // namespace lab
