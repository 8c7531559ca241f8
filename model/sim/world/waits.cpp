#include "model/sim/world/snapshots.h"

#include <algorithm>

namespace lab {
namespace {

/// Whether its next heartbeat would take it further.
bool hasNews(const Group& group, const Identity& identity) {
    if (const auto* share = std::get_if<ShareGroup>(&group.protocol)) {
        const Member* member = group.member(identity.memberId);
        return member && member->assignment.empty() &&
               (member->epoch() != group.generation || share->dealt != share->initialized);
    }
    const auto* own = std::get_if<ConsumerGroup>(&group.protocol);
    const Member* member =
        own && group.state != GroupState::Stable ? group.member(identity.memberId) : nullptr;
    if (!member)
        return false;
    const auto& progress = std::get<ConsumerMember>(member->protocol);
    if (progress.classic)
        return own->wantsRejoin(*member);
    const auto isFree = [&](TopicPartition each) { return own->grants[each].serial == 0; };
    return progress.state != ReconciliationState::UnrevokedPartitions &&
           (member->epoch() != group.generation || std::ranges::any_of(progress.target, isFree));
}

/// Whether it is a classic leader that has yet to hear of new partitions.
bool missesPartitions(const World& world, const ClientState& client) {
    const auto* own = std::get_if<ClassicState>(&client.protocol);
    return own && own->leader && std::ranges::any_of(own->watchedTopics, [&](TopicId topic) {
               const ClusterMetadata& known = *client.network.metadata;
               return topic.index < known.count() &&
                      known[topic].partitions() < world.metadata()[topic].partitions();
           });
}

std::optional<Wait> waitFor(const World& world, const Consumer& consumer) {
    const auto wait = [&](Wait::Kind kind, Time from, Time until) {
        return Wait{kind, consumer.group, consumer.id, from, until};
    };
    if (world.agenda().isSet(consumer.start))
        return wait(Wait::Kind::Start, consumer.start.startedAt, consumer.start.deadline);
    if (const Pod* pod = world.podOf(consumer.id);
        pod && world.agenda().isSet(pod->next) && pod->place == consumer.id)
        return wait(Wait::Kind::Pod, pod->next.startedAt, pod->next.deadline);
    if (consumer.frozenUntil > 0s)
        return std::nullopt;
    const MembershipState& member = consumer.client.membership;
    const Time lastPoll = consumer.lastPoll(world.now());
    const WorkerPool& pool = consumer.loop.workers;
    if (consumer.client.callbackHeld)
        return wait(Wait::Kind::Workers, lastPoll,
                    std::min(pool.due.deadline, consumer.loop.oversight->drain.deadline));
    if (consumer.loop.phase == PollPhase::Draining && world.agenda().isSet(pool.due))
        return wait(Wait::Kind::Workers, lastPoll, pool.due.deadline);
    const Group& group = world.groups()[consumer.group];
    if (consumer.client.heartbeating() && consumer.cut == Cut::None && group.loaded &&
        world.agenda().isSet(member.heartbeat) && hasNews(group, member.identity))
        return wait(Wait::Kind::Heartbeat, member.heartbeat.startedAt, member.heartbeat.deadline);
    if (consumer.inPoll() && world.agenda().isSet(consumer.client.network.metadataStale) &&
        missesPartitions(world, consumer.client))
        return wait(Wait::Kind::Metadata, consumer.client.network.metadataStale.startedAt,
                    consumer.client.network.metadataStale.deadline);
    if (consumer.container && !consumer.hung && world.agenda().isSet(consumer.container->backOff))
        return wait(Wait::Kind::BackOff, consumer.container->backOff.startedAt,
                    consumer.container->backOff.deadline);
    const bool working = consumer.loop.phase == PollPhase::Processing;
    if (!consumer.running() || (!working && !consumer.hung))
        return std::nullopt;
    Time pollDeadline = lastPoll + consumer.client.config->maxPollInterval;
    // Under the consumer protocol, it may take until the next heartbeat to be noticed.
    if (pollDeadline < world.now() && world.agenda().isSet(member.heartbeat))
        pollDeadline = member.heartbeat.deadline;
    const Time busyUntil =
        consumer.client.rdkafka && working
            ? consumer.loop.batch.recordStartedAt + pace::timeFor(consumer.app, consumer.loop.batch.remaining,
                                                                  consumer.unbooked(world.now()) + 1)
            : consumer.loop.stretch.deadline;
    if (consumer.client.heartbeating() && pollDeadline >= world.now() &&
        (consumer.hung || busyUntil > pollDeadline))
        return wait(Wait::Kind::PollInterval, lastPoll, pollDeadline);
    const bool awaited =
        consumer.loop.stopRequested || member.rejoinNeeded || standingOf(consumer.client).reconciling;
    if (working && awaited && !consumer.loop.retrying())
        return wait(Wait::Kind::Batch, lastPoll, consumer.loop.stretch.deadline);
    return std::nullopt;
}

} // namespace

bool isSilent(const World& world, const Member& member) {
    const Consumer& consumer = world.consumers()[member.address.consumer];
    if (!consumer.running() || consumer.address() != member.address || consumer.cut != Cut::None ||
        consumer.frozenUntil > 0s)
        return true;
    const MembershipState& own = consumer.client.membership;
    return std::visit(Overloaded{
                          [&](const ClassicState& classic) {
                              // A static member learns its id only from the JoinGroup response.
                              return own.identity.memberId != member.id() && !own.leftGroup &&
                                     !(classic.joinInFlight && own.identity.memberId.empty() &&
                                       member.isStatic());
                          },
                          [&](const Reconciler&) { return member.epoch() == staticLeaveEpoch; },
                      },
                      consumer.client.protocol);
}

std::vector<Wait> waitsOf(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    std::vector<Wait> waits;
    if (!group.loaded && group.coordinator != noBroker) {
        const Timer& session = world.brokers()[group.coordinator].session;
        waits.push_back({Wait::Kind::Failover, id, {}, session.startedAt, session.deadline});
    }
    if (const auto* own = std::get_if<ClassicGroup>(&group.protocol); own && own->inInitialDelay)
        waits.push_back(
            {Wait::Kind::InitialDelay, id, {}, own->joinDeadline.startedAt, own->joinDeadline.deadline});
    for (const Member& member : group.members)
        if (group.loaded && !member.heldRequest() && isSilent(world, member))
            waits.push_back({Wait::Kind::Session, id, member.address.consumer, member.session.startedAt,
                             member.session.deadline});
    for (const ConsumerId consumer : world.setup().groups()[id].consumers)
        if (const auto wait = waitFor(world, world.consumers()[consumer]))
            waits.push_back(*wait);
    std::ranges::stable_sort(waits, {}, &Wait::until);
    return waits;
}

} // namespace lab
