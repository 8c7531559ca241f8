#include "model/sim/world/snapshots.h"

#include <algorithm>

namespace lab {
namespace {

/// Whether its next heartbeat would take it further.
bool hasNews(const Group& group, const Member& member) {
    if (member.reconciliation.state == ReconciliationState::UnrevokedPartitions)
        return false;
    const auto isFree = [&](TopicPartition each) { return group.grants[each].serial == 0; };
    return member.epoch() != group.generation || std::ranges::any_of(member.reconciliation.target, isFree);
}

bool missesPartitions(const World& world, const Process& process) {
    return std::ranges::any_of(process.watchedTopics, [&](TopicId topic) {
        return topic.index < process.metadata->count() &&
               (*process.metadata)[topic].partitions() < world.metadata()[topic].partitions();
    });
}

std::optional<Wait> waitFor(const World& world, const Consumer& consumer) {
    const Process& process = consumer.process;
    const auto wait = [&](Wait::Kind kind, Time from, Time until) {
        return Wait{kind, consumer.group, consumer.id, from, until};
    };
    if (world.agenda().isSet(consumer.start))
        return wait(Wait::Kind::Start, consumer.start.startedAt, consumer.start.deadline);
    const WorkerPool& pool = process.workers;
    if (process.phase == PollPhase::Draining && world.agenda().isSet(pool.due))
        return wait(Wait::Kind::Workers, process.lastPoll, pool.due.deadline);
    const Group& group = world.groups()[consumer.group];
    const Member* member = group.classic() || group.state == GroupState::Stable
                               ? nullptr
                               : group.member(process.identity.memberId);
    if (member && process.heartbeating() && consumer.cut == Cut::None && group.loaded &&
        world.agenda().isSet(process.heartbeat) && hasNews(group, *member))
        return wait(Wait::Kind::Heartbeat, process.heartbeat.startedAt, process.heartbeat.deadline);
    if (process.leader && process.inPoll() && world.agenda().isSet(process.metadataStale) &&
        missesPartitions(world, process))
        return wait(Wait::Kind::Metadata, process.metadataStale.startedAt, process.metadataStale.deadline);
    const bool working = process.phase == PollPhase::Processing;
    if (!consumer.running() || (!working && !process.hung))
        return std::nullopt;
    Time pollDeadline = process.lastPoll + process.config->maxPollInterval;
    // Under the consumer protocol, it may take until the next heartbeat to be noticed.
    if (pollDeadline < world.now() && world.agenda().isSet(process.heartbeat))
        pollDeadline = process.heartbeat.deadline;
    if (process.heartbeating() && pollDeadline >= world.now() &&
        (process.hung || process.stretch.deadline > pollDeadline))
        return wait(Wait::Kind::PollInterval, process.lastPoll, pollDeadline);
    const bool awaited = process.stopRequested || process.rejoinNeeded || process.reconciler.target ||
                         process.reconciler.current;
    if (working && awaited && !process.retrying())
        return wait(Wait::Kind::Batch, process.lastPoll, process.stretch.deadline);
    return std::nullopt;
}

} // namespace

bool isSilent(const World& world, const Member& member) {
    const Consumer& consumer = world.consumers()[member.address.consumer];
    if (!consumer.running() || consumer.address() != member.address || consumer.cut != Cut::None)
        return true;
    if (!consumer.process.config->classic())
        return member.epoch() == staticLeaveEpoch;
    // A static member learns its id only from the JoinGroup response.
    const Process& process = consumer.process;
    return process.identity.memberId != member.id() && !process.leftGroup &&
           !(process.joinInFlight && process.identity.memberId.empty() && member.isStatic());
}

std::vector<Wait> waitsOf(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    std::vector<Wait> waits;
    if (!group.loaded && group.coordinator != noBroker) {
        const Timer& session = world.brokers()[group.coordinator].session;
        waits.push_back({Wait::Kind::Failover, id, {}, session.startedAt, session.deadline});
    }
    if (group.inInitialDelay)
        waits.push_back(
            {Wait::Kind::InitialDelay, id, {}, group.joinDeadline.startedAt, group.joinDeadline.deadline});
    for (const Member& member : group.members)
        if (group.loaded && !member.heldJoin && !member.heldSync && isSilent(world, member))
            waits.push_back({Wait::Kind::Session, id, member.address.consumer, member.session.startedAt,
                             member.session.deadline});
    for (const ConsumerId consumer : world.setup().groups()[id].consumers)
        if (const auto wait = waitFor(world, world.consumers()[consumer]))
            waits.push_back(*wait);
    std::ranges::stable_sort(waits, {}, &Wait::until);
    return waits;
}

} // namespace lab
