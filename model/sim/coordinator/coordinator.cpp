#include "model/sim/coordinator/coordinator.h"

#include "model/core/base/invariant.h"

#include <utility>

namespace lab {

void Coordinator::receive(Message&& request) {
    if (!m_group.loaded || request.header.broker != m_group.coordinator)
        return reject(request.header, ErrorCode::NotCoordinator);
    if (isHeldUp(request))
        return m_group.backlog.push_back(std::move(request));
    dispatch(request);
    serveBacklog();
}

void Coordinator::onAlarm(GroupAlarm alarm, int serial) {
    switch (alarm) {
    case GroupAlarm::JoinDeadline:
        classic().onJoinDeadline();
        break;
    case GroupAlarm::SyncDeadline:
        classic().onSyncDeadline();
        break;
    case GroupAlarm::RevocationDeadline:
        consumer().onRevocationDeadline(serial);
        break;
    case GroupAlarm::MemberSyncDeadline:
        consumer().onSyncDeadline(serial);
        break;
    case GroupAlarm::SessionDeadline:
        byProtocol([&](auto rules) { rules.onSessionDeadline(serial); });
    }
    serveBacklog();
}

template <class Protocol>
bool Coordinator::become() {
    if (!std::holds_alternative<Protocol>(m_group.protocol)) {
        if (m_group.state != GroupState::Empty)
            return false;
        if (m_group.generation > 0) {
            m_context.record(event::GroupDeleted{m_group.id, true});
            forget();
        }
        byProtocol([](auto rules) { rules.dropAllPending(); });
        m_group.protocol = Protocol{};
    }
    m_group.exists = true;
    return true;
}

void Coordinator::forget() {
    byProtocol([](auto rules) { rules.forget(); });
    m_group.exists = false;
    m_group.generation = 0;
    m_group.peakMembers = 0;
}

void Coordinator::dispatch(const Message& request) {
    const Header& header = request.header;
    const auto fromClassicMember = [&](auto on) {
        if (std::holds_alternative<ClassicGroup>(m_group.protocol))
            return on(classic());
        on(consumer());
    };
    switch (header.api) {
    case Api::JoinGroup:
        return onJoinGroup(header, std::get<JoinGroupRequest>(request.body));
    case Api::SyncGroup:
        return fromClassicMember(
            [&](auto rules) { rules.onSyncGroup(header, std::get<SyncGroupRequest>(request.body)); });
    case Api::Heartbeat:
        return fromClassicMember(
            [&](auto rules) { rules.onHeartbeat(header, std::get<HeartbeatRequest>(request.body)); });
    case Api::LeaveGroup:
        return fromClassicMember(
            [&](auto rules) { rules.onLeaveGroup(header, std::get<LeaveGroupRequest>(request.body)); });
    case Api::ShareGroupHeartbeat:
        return ShareRules(*this, std::get<ShareGroup>(m_group.protocol))
            .onHeartbeat(header, std::get<ConsumerGroupHeartbeatRequest>(request.body));
    case Api::ConsumerGroupHeartbeat:
        return onConsumerHeartbeat(header, std::get<ConsumerGroupHeartbeatRequest>(request.body));
    case Api::OffsetCommit:
        return onOffsetCommit(header, std::get<OffsetCommitRequest>(request.body));
    case Api::OffsetFetch:
        return onOffsetFetch(header, std::get<OffsetFetchRequest>(request.body));
    case Api::Metadata:
    case Api::FindCoordinator:
    case Api::ListOffsets:
    case Api::Fetch:
    case Api::ShareFetch:
    case Api::ShareAcknowledge:
        invariant(false, "not a request for a coordinator");
    }
}

void Coordinator::onJoinGroup(const Header& header, const JoinGroupRequest& request) {
    if (request.sessionTimeout < m_config.minSessionTimeout ||
        request.sessionTimeout > m_config.maxSessionTimeout)
        return reject(header, ErrorCode::InvalidSessionTimeout);
    if (!become<ClassicGroup>())
        return consumer().onJoinGroup(header, request);
    classic().onJoinGroup(header, request);
}

void Coordinator::onConsumerHeartbeat(const Header& header, const ConsumerGroupHeartbeatRequest& request) {
    const auto asked = request.introduction ? request.introduction->assignor : std::nullopt;
    if (asked && std::ranges::count(m_config.assignors, *asked) == 0)
        return reject(header, ErrorCode::UnsupportedAssignor);
    const bool joins = request.identity.generation == joinEpoch;
    if (!joins && (!m_group.exists || !std::holds_alternative<ConsumerGroup>(m_group.protocol)))
        return reject(header, ErrorCode::GroupIdNotFound);
    if (!joins || become<ConsumerGroup>())
        return consumer().onHeartbeat(header, request);
    if (const ErrorCode error = upgrade(request.identity); error != ErrorCode::None)
        return reject(header, error);
    consumer().onHeartbeat(header, request);
    // The coordinator then reads back what it wrote, and so admits the others once more.
    m_group.sortMembersByHash();
    std::ranges::stable_partition(m_group.members,
                                  [&](const Member& each) { return each.id() != request.identity.memberId; });
}

bool Coordinator::isHeldUp(const Message& request) {
    return byProtocol([&](auto rules) { return rules.holdsRequestOn(request.header); });
}

void Coordinator::serveBacklog() {
    auto& backlog = m_group.backlog;
    const auto isFree = [&](const Message& message) { return !isHeldUp(message); };
    for (auto next = std::ranges::find_if(backlog, isFree); next != backlog.end();
         next = std::ranges::find_if(backlog, isFree)) {
        const Message request = std::move(*next);
        backlog.erase(next);
        m_context.because(request.cause);
        dispatch(request);
    }
}

void Coordinator::removeEveryone() {
    if (m_group.members.empty() || !m_group.loaded)
        return;
    byProtocol([](auto rules) { rules.removeEveryone(); });
    serveBacklog();
}

void Coordinator::removeStaticMember(const std::string& instanceId) {
    const std::string memberId = m_group.staticMember(instanceId)->id();
    byProtocol([&](auto rules) { rules.removeMember(memberId); });
    serveBacklog();
}

void Coordinator::deleteGroup() {
    m_group.stateCause = m_context.record(event::GroupDeleted{m_group.id});
    forget();
}

void Coordinator::unload(ErrorCode error) {
    m_group.loaded = false;
    byProtocol([&](auto rules) { rules.unload(error); });
    for (Member& member : m_group.members)
        m_context.cancel(member.session);
    for (const Message& request : std::exchange(m_group.backlog, {}))
        m_context.respond(request.header, error);
}

/// The new leader of the group's partition reads it back, and so knows what was written and no more.
void Coordinator::moveTo(BrokerId broker, bool running) {
    unload(ErrorCode::NotCoordinator);
    const BrokerId from = std::exchange(m_group.coordinator, broker);
    const bool rolledBack = running && byProtocol([](auto rules) { return rules.unwritten(); });
    m_group.stateCause =
        m_context.record(event::CoordinatorMoved{m_group.id, from, broker, rolledBack, running});
}

void Coordinator::load() {
    m_group.loaded = true;
    byProtocol([](auto rules) { rules.load(); });
}

void Coordinator::restoreMember(Address address, const Identity& identity, const ConsumerConfig& config,
                                const std::vector<TopicId>& topics, const Partitions& assignment) {
    Member member{++m_group.lastSerial,   address,   identity, {}, config.clientId, config.sessionTimeout,
                  config.maxPollInterval, assignment};
    switch (config.protocol) {
    case GroupProtocol::Classic:
        member.protocol = ClassicMember{config.assignors, {topics}};
        break;
    case GroupProtocol::Consumer:
        m_group.protocol = ConsumerGroup{};
        [[fallthrough]];
    case GroupProtocol::Share:
        member.protocol =
            ConsumerMember{.topics = topics,
                           .assignor = config.remoteAssignor,
                           .target = assignment,
                           .pattern = config.patternOnBroker ? config.pattern : Shared<std::string>()};
    }
    restartSession(m_group.members.emplace_back(std::move(member)));
}

void Coordinator::restoreStable() {
    m_group.exists = true;
    m_group.state = GroupState::Stable;
    m_group.generation = m_group.members.front().epoch();
    m_group.peakMembers = m_group.members.size();
    byProtocol([](auto rules) { rules.restoreStable(); });
    reportAssignment();
}

} // namespace lab
