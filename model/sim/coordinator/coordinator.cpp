#include "model/sim/coordinator/coordinator.h"

#include "model/core/base/invariant.h"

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
    default:
        return false;
    }
}

} // namespace

void Coordinator::receive(Message&& request) {
    if (!m_group.loaded || request.header.broker != m_group.coordinator)
        return reject(request.header, ErrorCode::NotCoordinator);
    if (m_group.holdsRequestOn(request.header)) {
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
    else if (alarm.kind == Alarm::Kind::RevocationDeadline) {
        const Member& member = *std::ranges::find(m_group.members, alarm.detail, &Member::serial);
        fence(std::string(member.id()), Removal::MissedRevocation, member.joined.rebalanceTimeout);
    } else
        onSessionDeadline(alarm.detail);
    serveBacklog();
}

void Coordinator::restoreMember(Address address, const JoinGroupRequest& joined, const ConsumerConfig& config,
                                const Partitions& assignment) {
    m_group.type = config.protocol;
    m_group.members.push_back({++m_group.lastSerial, address, joined, assignment});
    m_group.peakMembers = m_group.members.size();
    Member& member = m_group.members.back();
    restartSession(member);
    if (config.classic())
        return;
    member.joined.identity.generation = restoredGeneration(config.protocol);
    member.reconciliation = {.assignor = config.remoteAssignor, .target = assignment};
    for (const TopicPartition partition : assignment)
        m_group.grants.at(partition) = {member.serial, member.epoch()};
}

void Coordinator::restoreStable() {
    m_group.exists = true;
    m_group.state = GroupState::Stable;
    m_group.generation = restoredGeneration(m_group.type);
    if (m_group.classic()) {
        m_group.leader = m_group.members.front().id();
        m_group.protocol = m_group.vote();
        store();
    } else {
        m_group.assignmentEpoch = m_group.generation;
        refreshSubscribed();
    }
    reportAssignment();
}

void Coordinator::removeEveryone() {
    if (m_group.members.empty() || !m_group.loaded)
        return;
    if (m_group.classic()) {
        removeAll([](const Member&) { return true; }, Removal::ByAdmin, {});
        while (!m_group.pending.empty())
            dropPending(std::string(m_group.pending.back().id));
        m_group.inInitialDelay = false;
        rebalanceOrCompleteJoin();
    }
    while (!m_group.members.empty())
        fence(std::string(m_group.members.back().id()), Removal::ByAdmin);
    serveBacklog();
}

void Coordinator::dispatch(const Message& request) {
    const Header& header = request.header;
    // To a group of the consumer protocol, a classic member of its past is a stranger.
    if (!m_group.classic() &&
        (header.api == Api::Heartbeat || header.api == Api::SyncGroup || header.api == Api::LeaveGroup))
        return reject(header, ErrorCode::UnknownMemberId);
    std::visit(Overloaded{
                   [&](const JoinGroupRequest& body) { onJoinGroup(header, body); },
                   [&](const SyncGroupRequest& body) { onSyncGroup(header, body); },
                   [&](const HeartbeatRequest& body) { onHeartbeat(header, body); },
                   [&](const ConsumerGroupHeartbeatRequest& body) { onConsumerHeartbeat(header, body); },
                   [&](const LeaveGroupRequest& body) { onLeaveGroup(header, body); },
                   [&](const OffsetCommitRequest& body) { onOffsetCommit(header, body); },
                   [&](const OffsetFetchRequest& body) { onOffsetFetch(header, body); },
                   [](const auto&) { invariant(false, "not a request for a coordinator"); },
               },
               request.body);
}

void Coordinator::serveBacklog() {
    auto& backlog = m_group.backlog;
    const auto isFree = [&](const Message& message) { return !m_group.holdsRequestOn(message.header); };
    for (auto next = std::ranges::find_if(backlog, isFree); next != backlog.end();
         next = std::ranges::find_if(backlog, isFree)) {
        const Message request = std::move(*next);
        backlog.erase(next);
        m_context.because(request.cause);
        dispatch(request);
    }
}

void Coordinator::transition(GroupState to) {
    invariant(!m_group.classic() || isLegal(m_group.state, to), "an illegal change of group state");
    enter(to);
    if (to == GroupState::Empty)
        m_group.emptySince = m_context.now();
    if (m_group.classic() && (to == GroupState::Stable || to == GroupState::Empty))
        store();
}

void Coordinator::enter(GroupState state) {
    const Member* leader = m_group.member(m_group.leader);
    m_group.stateCause = m_context.record(
        event::GroupStateChanged{m_group.id, m_group.state, state, m_group.generation,
                                 leader ? leader->address.consumer : ConsumerId{}, m_group.protocol,
                                 static_cast<int>(m_group.members.size())});
    m_group.state = state;
}

void Coordinator::write(OffsetsLog::Record::Kind kind, std::optional<std::int64_t> value,
                        ConsumerId consumer) {
    m_group.log.append({kind, m_context.now(), value, {}, consumer});
}

bool Coordinator::becomeOfType(GroupProtocol type) {
    if (m_group.type != type && m_group.state != GroupState::Empty)
        return false;
    if (m_group.type != type && m_group.generation > 0) {
        m_context.record(event::GroupDeleted{m_group.id, true});
        forget();
    }
    while (type != GroupProtocol::Classic && !m_group.pending.empty())
        dropPending(std::string(m_group.pending.back().id));
    m_group.exists = true;
    m_group.type = type;
    // KIP-1263: a new group is at epoch 1 already, with an empty target.
    if (!m_group.classic() && m_group.generation == 0)
        m_group.generation = m_group.assignmentEpoch = 1;
    return true;
}

void Coordinator::forget() {
    while (!m_group.pending.empty())
        dropPending(std::string(m_group.pending.back().id));
    write(m_group.classic() ? Written::GroupMetadata : Written::GroupEpoch, std::nullopt);
    m_group.exists = false;
    m_group.generation = m_group.assignmentEpoch = 0;
    m_group.peakMembers = 0;
    m_group.stored = {};
    m_group.emptySince.reset();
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
