#include "model/sim/world/snapshots.h"

namespace lab {
namespace {

ClientSnapshot::PollThread pollThreadOf(const Consumer& consumer) {
    using enum ClientSnapshot::PollThread;
    return consumer.hung              ? Stuck
           : consumer.loop.retrying() ? Retrying
           : consumer.client.committer.awaited || (consumer.client.share && consumer.client.share->committing)
               ? Committing
           : consumer.client.callbackHeld               ? Draining
           : consumer.loop.phase == PollPhase::Sleeping ? Sleeping
           : consumer.loop.phase == PollPhase::Polling  ? Polling
           : consumer.loop.phase == PollPhase::Draining ? Draining
           : consumer.loop.phase == PollPhase::Closing  ? Closing
                                                        : Processing;
}

/// Shows what librdkafka has lent as the calls of poll() that it stands for.
void showOneByOne(ClientSnapshot& client, const Consumer& consumer, Time now) {
    const bool automatic = client.config->rdkafka->autoOffsetStore;
    for (ClientSnapshot::Position& position : client.positions)
        if (const auto found = consumer.client.rdkafka->offsets.find(position.partition);
            found != consumer.client.rdkafka->offsets.end())
            position.stored = found->second.stored;
    std::int64_t handed = consumer.unbooked(now) + 1;
    for (const Records& records : consumer.loop.batch.remaining) {
        const auto position =
            std::ranges::find(client.positions, records.partition, &ClientSnapshot::Position::partition);
        const Offset next = records.from + std::min(handed, records.count());
        handed -= next - records.from;
        if (next == records.from || position == client.positions.end())
            break;
        position->buffered -= next - position->next;
        position->next = next;
        position->stored = automatic || handed > 0   ? next
                           : next - 1 > records.from ? next - 1
                                                     : position->stored;
    }
    client.batchSize = std::min<std::int64_t>(client.batchSize, 1);
    client.batchDone = 0;
}

ClientSnapshot clientOf(const Consumer& consumer, Time now) {
    const Standing standing = standingOf(consumer.client);
    ClientSnapshot client{
        .config = consumer.client.config,
        .app = consumer.app,
        .subscription = consumer.client.subscription,
        .everAssigned = consumer.client.membership.assignedGeneration != noGeneration,
        .unjoined = consumer.client.membership.state == MemberState::Unjoined,
        .pollThread = pollThreadOf(consumer),
        .awaySince = consumer.inPoll() ? std::nullopt : std::optional(consumer.lastPoll(now)),
        .absenceCause = consumer.client.membership.absenceCause,
        .awaited = (consumer.client.membership.rejoinNeeded || standing.hasTarget) &&
                   !standing.joinInFlight && !consumer.inPoll(),
        .working = consumer.loop.phase == PollPhase::Processing || !consumer.loop.workers.finishing.empty(),
        .batchSize = consumer.loop.batch.size,
        .batchDone = consumer.loop.batch.booked + consumer.unbooked(now),
        .queued = consumer.loop.workers.size - consumer.loop.workers.finishedBy(now, consumer.app.processing),
        .stuckWorkers = static_cast<int>(consumer.loop.workers.stuck.size()),
        .nextAutoCommit = consumer.client.committer.autoCommit.deadline,
        .coordinator = consumer.client.network.coordinator,
        .lastHeartbeat = consumer.client.membership.lastHeartbeat,
        .nextHeartbeat = consumer.client.heartbeating()
                             ? std::optional(consumer.client.membership.heartbeat.deadline)
                             : std::nullopt,
        .trouble = consumer.client.network.trouble};
    if (consumer.container && consumer.container->backOff.deadline != never &&
        consumer.container->backOff.deadline > now)
        client.backOffUntil = consumer.container->backOff.deadline;
    for (const AssignedPartition& each : consumer.client.fetcher.assigned)
        client.positions.push_back(
            {each.partition, each.position, each.fetchedTo - each.position, each.revoking || each.paused});
    if (consumer.client.rdkafka)
        showOneByOne(client, consumer, now);
    for (const Stall& stall : consumer.client.network.stalls)
        client.unanswered.push_back({stall.header, stall.cause});
    if (consumer.client.membership.rejoinNeeded || consumer.client.membership.state == MemberState::Joining)
        client.joinCause = consumer.client.membership.rejoinCause;
    return client;
}

/// What it does about its membership, if anything.
std::optional<Activity> membershipActivity(const Consumer& consumer, const MemberSnapshot* member) {
    const Standing standing = standingOf(consumer.client);
    if (consumer.client.membership.state == MemberState::Joining)
        return Activity::Joining;
    if (member && member->progress && !member->classic) {
        if (!member->progress->revoking.empty() && standing.reconciling)
            return Activity::Revoking;
        if (member->progress->state == ReconciliationState::UnreleasedPartitions)
            return Activity::AwaitingPartitions;
    }
    if (standing.joinInFlight && !consumer.client.fetcher.assigned.empty())
        return Activity::RejoiningWhileReading;
    if (consumer.client.membership.state == MemberState::CompletingRebalance)
        return standing.leader ? Activity::SendingPlan : Activity::AwaitingPlan;
    if (standing.joinInFlight)
        return member && member->heldRequest && member->heldRequest->api == Api::JoinGroup
                   ? Activity::JoinHeld
                   : Activity::Joining;
    return consumer.client.membership.rejoinNeeded ? std::optional(Activity::CommittingToRejoin)
                                                   : std::nullopt;
}

Activity activityOf(const Consumer& consumer, const ClientSnapshot& client, const MemberSnapshot* member) {
    const bool holds = !consumer.client.fetcher.assigned.empty();
    if (consumer.hung)
        return consumer.frozenUntil > 0s ? Activity::Frozen : Activity::Hung;
    if (consumer.loop.phase == PollPhase::Closing)
        return Activity::Closing;
    if (consumer.loop.retrying() || client.stuckWorkers > 0)
        return Activity::Retrying;
    if (client.backOffUntil)
        return Activity::BackingOff;
    if (consumer.loop.phase == PollPhase::Draining || consumer.client.callbackHeld)
        return Activity::Draining;
    if (consumer.client.committer.awaited &&
        (consumer.client.network.trouble != noEvent || consumer.cut != Cut::None))
        return Activity::StuckInCommit;
    // A short batch would only flicker.
    if (client.awaySince && client.batchSize > 0 &&
        (client.app.processing >= 400ms / client.batchSize || consumer.client.membership.rejoinNeeded ||
         consumer.loop.stopRequested))
        return Activity::Processing;
    if (consumer.cut != Cut::None && !member && holds)
        return Activity::Unaware;
    if (consumer.client.network.coordinator == noBroker || consumer.client.network.trouble != noEvent)
        return Activity::FindingCoordinator;
    if (const auto activity = membershipActivity(consumer, member))
        return *activity;
    if (consumer.loop.oversight && consumer.loop.oversight->paused)
        return Activity::Paused;
    if (client.queued > client.app.workers || (holds && client.app.workers > 0))
        return Activity::FeedingWorkers;
    if (consumer.cut == Cut::Everything)
        return Activity::AwaitingAnswers;
    return !holds                                                            ? Activity::Idle
           : consumer.client.fetcher.positionsKnown || consumer.client.share ? Activity::Consuming
                                                                             : Activity::FetchingOffsets;
}

PodSnapshot podOf(const Pod& pod, const Workload& workload, const Consumer& consumer) {
    using enum PodSnapshot::Phase;
    const PodSnapshot::Phase phase = pod.deleted                                   ? Terminating
                                     : pod.container == Pod::Container::Creating   ? ContainerCreating
                                     : pod.container == Pod::Container::BackingOff ? CrashLoopBackOff
                                     : consumer.running()                          ? Running
                                                                                   : Starting;
    PodSnapshot shown{pod.name, phase, pod.ready, pod.revision != workload.revision, pod.restarts};
    if (pod.stopping || phase == CrashLoopBackOff)
        shown.until = (pod.stopping ? pod.grace : pod.next).deadline;
    return shown;
}

} // namespace

Standing standingOf(const ClientState& client) {
    return std::visit(Overloaded{
                          [](const ClassicState& own) {
                              return Standing{own.joinInFlight, own.leader};
                          },
                          [](const Reconciler& own) {
                              return Standing{.hasTarget = own.target.has_value(),
                                              .reconciling = own.target || own.current};
                          },
                      },
                      client.protocol);
}

ConsumerSnapshot snapshotOf(const World& world, const Consumer& consumer, const MemberSnapshot* member) {
    ConsumerSnapshot shown{consumer.id, consumer.group, consumer.status, consumer.incarnation,
                           consumer.failure};
    if (world.agenda().isSet(consumer.start))
        shown.startsAt = consumer.start.deadline;
    if (consumer.cut != Cut::None)
        shown.cutCause = consumer.cutCause;
    if (const Pod* pod = world.podOf(consumer.id))
        shown.pod = podOf(*pod, *world.workloadOf(consumer.group), consumer);
    shown.vacant = world.workloadOf(consumer.group) && !shown.pod && !consumer.running();
    if (!consumer.running())
        return shown;
    shown.client = clientOf(consumer, world.now());
    shown.activity = activityOf(consumer, *shown.client, member);
    shown.identity = consumer.client.membership.identity;
    shown.stopping = consumer.loop.stopRequested;
    shown.rejoining = consumer.client.membership.rejoinNeeded;
    return shown;
}

std::vector<InHand> inHandOf(const World& world, GroupId group, Time time) {
    std::vector<InHand> hands;
    for (const ConsumerId id : world.setup().groups()[group].consumers) {
        const Consumer& consumer = world.consumers()[id];
        if (consumer.loop.batch.size > 0 || !consumer.loop.workers.idle())
            std::ranges::move(consumer.loop.hands(id, time, consumer.app), std::back_inserter(hands));
        for (const std::size_t place : consumer.client.fetcher.buffered) {
            const AssignedPartition& buffer = consumer.client.fetcher.assigned[place];
            hands.push_back(
                {InHand::Kind::Buffered, id, {buffer.partition, buffer.position, buffer.fetchedTo}});
        }
        if (!consumer.client.rdkafka || consumer.client.rdkafka->queue.empty())
            continue;
        for (const AssignedPartition& buffer : consumer.client.fetcher.assigned)
            if (buffer.position < buffer.fetchedTo)
                hands.push_back(
                    {InHand::Kind::Buffered, id, {buffer.partition, buffer.position, buffer.fetchedTo}});
    }
    return hands;
}

} // namespace lab
