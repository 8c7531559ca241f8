#include "model/sim/world/snapshots.h"

#include <utility>

namespace lab {
namespace {

ClusterSnapshot clusterOf(const World& world) {
    ClusterSnapshot cluster{world.brokerConfig()};
    for (BrokerId id = 1; id <= world.brokers().count(); ++id) {
        const Brokers::Broker& broker = world.brokers()[id];
        const bool dying = world.agenda().isSet(broker.session);
        cluster.brokers.push_back(
            {broker.running, dying ? std::optional(broker.session.deadline) : std::nullopt, broker.cause});
    }
    // The highest first, so that each topic's row is allocated once.
    for (TopicId topic{0}; topic.index < world.metadata().count(); ++topic.index)
        for (TopicPartition each{topic, world.metadata()[topic].partitions()}; each.partition-- > 0;) {
            const PartitionLog& log = world.logs()[each];
            const BrokerId leader = leaderIn(world.metadata(), each);
            cluster.logs.at(each) = {log.start,     log.end,
                                     log.written(), log.lastAppend,
                                     leader,        leader == noBroker || !cluster.broker(leader).running};
        }
    for (const auto& [record, cause] : world.poison())
        cluster.logs.at(record.first).poison.add(record.second, record.second + 1);
    return cluster;
}

/// Whether it is the running process's member, or the one that this process is about to replace.
bool standsFor(const Consumer& consumer, const Member& member) {
    return !consumer.running() || member.address == consumer.address() ||
           (member.isStatic() && member.joined.identity.instanceId == consumer.process.config->instanceId);
}

MemberSnapshot memberOf(const World& world, const Group& group, const Member& member) {
    MemberSnapshot shown{.id = member.id(),
                         .instanceId = member.joined.identity.instanceId,
                         .consumer = member.address.consumer,
                         .assignment = member.assignment,
                         .sessionTimeout = member.joined.sessionTimeout,
                         .leads = member.id() == group.leader,
                         .isNew = member.isNew,
                         .silent = isSilent(world, member),
                         .ghost = !standsFor(world.consumers()[member.address.consumer], member),
                         .clientId = member.clientId,
                         .host = member.host};
    if (const auto& held = member.heldJoin ? member.heldJoin : member.heldSync)
        shown.heldRequest = held->header;
    else if (member.session.deadline != never)
        shown.session = {member.session.startedAt, member.session.deadline};
    if (!group.classic())
        shown.progress = {member.epoch(), member.reconciliation.state, member.target(),
                          member.reconciliation.revoking};
    shown.done = !group.classic()                                 ? group.isReconciled(member)
                 : group.state == GroupState::PreparingRebalance  ? member.heldJoin.has_value()
                 : group.state == GroupState::CompletingRebalance ? !member.syncDue
                                                                  : true;
    return shown;
}

GroupSnapshot groupOf(const World& world, const Group& group) {
    CoordinatorSnapshot coordinator{.broker = group.coordinator,
                                    .loaded = group.loaded,
                                    .exists = group.exists,
                                    .stateCause = group.stateCause,
                                    .emptySince = group.emptySince,
                                    .config = group.config,
                                    .sessionSetBy = group.sessionSetBy(),
                                    .preferredAssignor = group.preferredAssignor(world.brokerConfig()),
                                    .committedAt = group.committedAt,
                                    .committedLeaderEpochs = group.committedLeaderEpochs,
                                    .log = group.log};
    for (const Member& member : group.members)
        coordinator.members.push_back(memberOf(world, group, member));
    int rank = 0;
    for (const Member* member : group.membersInHashOrder())
        coordinator.members[member - group.members.data()].rank = rank++;
    for (const PendingMember& pending : group.pending)
        coordinator.pendingIds.push_back(pending.id);
    if (group.state == GroupState::PreparingRebalance && group.loaded)
        coordinator.join = {group.joinDeadline.startedAt, group.joinDeadline.deadline};
    const Member* leader = group.member(group.leader);
    const std::string_view assignor = group.classic()         ? (group.protocol ? name(*group.protocol) : "")
                                      : group.members.empty() ? ""
                                                              : name(coordinator.preferredAssignor);
    return {.id = group.id,
            .type = group.type,
            .state = group.state,
            .generation = group.generation,
            .assignmentEpoch = group.assignmentEpoch,
            .leader = leader ? leader->address.consumer : ConsumerId{},
            .assignor = std::string(assignor),
            .switching = world.switching(group.id),
            .waits = waitsOf(world, group.id),
            .inHand = inHandOf(world, group.id, world.now()),
            .coordinator = std::move(coordinator)};
}

} // namespace

Snapshot snapshotOf(const World& world) {
    Snapshot snapshot{world.moment(), world.sharedSetup(), world.actionsTaken(), world.metrics()};
    snapshot.cluster = clusterOf(world);
    for (const Group& group : world.groups())
        snapshot.groups.push_back(groupOf(world, group));
    Table<ConsumerId, MemberSnapshot*> members;
    members.resize(world.consumers().size());
    // Of several that could stand for a process, the latest does.
    for (GroupSnapshot& group : snapshot.groups)
        for (MemberSnapshot& member : group.coordinator->members)
            if (MemberSnapshot* earlier =
                    member.ghost ? nullptr : std::exchange(members[member.consumer], &member))
                earlier->ghost = true;
    for (const Consumer& consumer : world.consumers())
        snapshot.consumers.push_back(snapshotOf(world, consumer, members[consumer.id]));
    for (const Agenda::Flight& flight : world.agenda().flights())
        if (flight.message.header.api != Api::Fetch || !flight.message.header.routine)
            snapshot.flights.push_back({flight.message, flight.arrivesAt});
    return snapshot;
}

Fates fatesOf(const World& world, GroupId id, Time time) {
    const GroupMetrics& group = world.metrics().group(id);
    std::vector<Records> logs;
    for (const TopicPartition each : world.setup().partitionsOf(group.topicsInUse()))
        logs.push_back({each, world.logs()[each].start, world.logs()[each].end});
    return {group, time, std::move(logs), inHandOf(world, id, time)};
}

} // namespace lab
