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
        for (TopicPartition each{topic, world.setup().topics()[topic].partitions}; each.partition-- > 0;) {
            const PartitionLog& log = world.logs()[each];
            const BrokerId leader = leaderIn(world.metadata(), each);
            cluster.logs.at(each) = {log.start,     log.end,
                                     log.written(), log.lastAppend,
                                     leader,        leader == noBroker || !cluster.broker(leader).running};
        }
    for (ProducerId id{0}; id.index < world.setup().producers().count(); ++id.index)
        cluster.rates.push_back(world.rateOf(id));
    for (const auto& [record, cause] : world.poison())
        cluster.logs.at(record.first).poison.add(record.second, record.second + 1);
    return cluster;
}

/// Whether it is the running process's member, or the one that this process is about to replace.
bool standsFor(const Consumer& consumer, const Member& member) {
    return !consumer.running() || member.address == consumer.address() ||
           (member.isStatic() && member.identity.instanceId == consumer.client.config->instanceId);
}

MemberSnapshot memberOf(const World& world, const Member& member) {
    MemberSnapshot shown{.id = member.id(),
                         .instanceId = member.identity.instanceId,
                         .consumer = member.address.consumer,
                         .assignment = member.assignment,
                         .sessionTimeout = member.sessionTimeout,
                         .silent = isSilent(world, member),
                         .ghost = !standsFor(world.consumers()[member.address.consumer], member),
                         .clientId = member.clientId,
                         .host = member.host};
    shown.heldRequest = member.heldRequest();
    if (!shown.heldRequest && member.session.deadline != never)
        shown.session = {member.session.startedAt, member.session.deadline};
    return shown;
}

void addProtocol(GroupSnapshot& shown, const Group& group, const ClassicGroup& own) {
    CoordinatorSnapshot& coordinator = *shown.coordinator;
    shown.assignor = own.assignor ? name(*own.assignor) : "";
    coordinator.emptySince = own.emptySince;
    for (const PendingMember& pending : own.pending)
        coordinator.pendingIds.push_back(pending.id);
    if (group.state == GroupState::PreparingRebalance && group.loaded)
        coordinator.join = {own.joinDeadline.startedAt, own.joinDeadline.deadline};
    for (std::size_t at = 0; at < group.members.size(); ++at) {
        const auto& classic = std::get<ClassicMember>(group.members[at].protocol);
        MemberSnapshot& member = coordinator.members[at];
        member.classic = true;
        member.isNew = classic.isNew;
        member.leads = member.id == own.leader;
        shown.leader = member.leads ? member.consumer : shown.leader;
        member.done = group.state == GroupState::PreparingRebalance
                          ? classic.heldJoin.has_value()
                          : group.state != GroupState::CompletingRebalance || !classic.syncDue;
    }
}

void addProtocol(GroupSnapshot& shown, const Group& group, const ConsumerGroup& own) {
    CoordinatorSnapshot& coordinator = *shown.coordinator;
    shown.type = GroupProtocol::Consumer;
    shown.assignmentEpoch = own.assignmentEpoch;
    shown.assignor = group.members.empty() ? "" : name(coordinator.preferredAssignor);
    coordinator.sessionSetBy = group.config.sessionSetBy;
    for (std::size_t at = 0; at < group.members.size(); ++at) {
        const Member& member = group.members[at];
        const auto& progress = std::get<ConsumerMember>(member.protocol);
        coordinator.members[at].progress = {member.epoch(), progress.state, progress.sortedTarget(),
                                            progress.revoking};
        coordinator.members[at].done = own.isReconciled(member);
        coordinator.members[at].classic = bool(progress.classic);
    }
}

void addProtocol(GroupSnapshot& shown, const Group& group, const ShareGroup& own) {
    CoordinatorSnapshot& coordinator = *shown.coordinator;
    shown.type = GroupProtocol::Share;
    shown.assignmentEpoch = own.assignmentEpoch;
    shown.assignor = group.members.empty() ? "" : "simple";
    coordinator.sessionSetBy = group.config.sessionSetBy;
    coordinator.initialized = own.initialized;
    for (std::size_t at = 0; at < group.members.size(); ++at)
        coordinator.members[at].progress = {.epoch = group.members[at].epoch(),
                                            .target =
                                                std::get<ConsumerMember>(group.members[at].protocol).target};
}

GroupSnapshot groupOf(const World& world, const Group& group) {
    CoordinatorSnapshot coordinator{.broker = group.coordinator,
                                    .loaded = group.loaded,
                                    .exists = group.exists,
                                    .stateCause = group.stateCause,
                                    .config = group.config,
                                    .preferredAssignor = group.preferredAssignor(world.brokerConfig()),
                                    .committedAt = group.committedAt,
                                    .committedLeaderEpochs = group.committedLeaderEpochs,
                                    .log = group.log};
    for (const Member& member : group.members)
        coordinator.members.push_back(memberOf(world, member));
    int rank = 0;
    for (const Member* member : group.membersInHashOrder())
        coordinator.members[member - group.members.data()].rank = rank++;
    GroupSnapshot shown{.id = group.id,
                        .state = group.state,
                        .generation = group.generation,
                        .switching = world.switching(group.id),
                        .waits = waitsOf(world, group.id),
                        .inHand = inHandOf(world, group.id, world.now()),
                        .coordinator = std::move(coordinator),
                        .delay = fatesOf(world, group.id).tally().delay,
                        .slower = world.slowdownOf(group.id)};
    if (const Workload* workload = world.workloadOf(group.id))
        shown.replicas = workload->replicas;
    if (const ShareState* shares = world.shareStateOf(group.id))
        shown.windows = shares->windows;
    std::visit([&](const auto& own) { addProtocol(shown, group, own); }, group.protocol);
    return shown;
}

} // namespace

Snapshot snapshotOf(const World& world) {
    Snapshot snapshot{world.moment(), world.sharedSetup(), world.actionsTaken(), world.metrics()};
    snapshot.cluster = clusterOf(world);
    snapshot.labels = world.labels();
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
    for (const GroupSnapshot& group : snapshot.groups)
        for (const MemberSnapshot& member : group.members())
            snapshot.consumers[member.consumer].vacant = false;
    for (const Agenda::Flight& flight : world.agenda().flights())
        if (!isAboutRecords(flight.message.header.api) || !flight.message.header.routine)
            snapshot.flights.push_back({flight.message, flight.arrivesAt});
    return snapshot;
}

Fates fatesOf(const World& world, GroupId id, Time time) {
    const GroupMetrics& group = world.metrics().group(id);
    std::vector<Records> logs;
    for (const TopicId topic : group.topicsInUse()) {
        const int partitions = world.setup().topics()[topic].partitions;
        logs.reserve(logs.size() + static_cast<std::size_t>(partitions));
        for (TopicPartition each{topic, 0}; each.partition < partitions; ++each.partition)
            logs.push_back({each, world.logs()[each].start, world.logs()[each].end});
    }
    return {group, time, std::move(logs), inHandOf(world, id, time),
            [&world](TopicPartition partition, Offset offset) {
                return world.logs()[partition].writtenAt(offset);
            }};
}

} // namespace lab
