#include "model/sim/world/snapshots.h"

namespace lab {
namespace {

ClientSnapshot::PollThread pollThreadOf(const Consumer& consumer) {
    using enum ClientSnapshot::PollThread;
    return consumer.hung                                ? Stuck
           : consumer.loop.retrying()                   ? Retrying
           : consumer.client.committer.awaited          ? Committing
           : consumer.loop.phase == PollPhase::Sleeping ? Sleeping
           : consumer.loop.phase == PollPhase::Polling  ? Polling
           : consumer.loop.phase == PollPhase::Draining ? Draining
           : consumer.loop.phase == PollPhase::Closing  ? Closing
                                                        : Processing;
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
        .awaySince = consumer.inPoll() ? std::nullopt : std::optional(consumer.client.membership.lastPoll),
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
    if (member && member->progress) {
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
        return Activity::Hung;
    if (consumer.loop.phase == PollPhase::Closing)
        return Activity::Closing;
    if (consumer.loop.retrying() || client.stuckWorkers > 0)
        return Activity::Retrying;
    if (client.backOffUntil)
        return Activity::BackingOff;
    if (consumer.loop.phase == PollPhase::Draining)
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
    if (client.queued > client.app.workers || (holds && client.app.workers > 0))
        return Activity::FeedingWorkers;
    if (consumer.cut == Cut::Everything)
        return Activity::AwaitingAnswers;
    return !holds                                   ? Activity::Idle
           : consumer.client.fetcher.positionsKnown ? Activity::Consuming
                                                    : Activity::FetchingOffsets;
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
        if (consumer.loop.batch.size == 0 && consumer.loop.workers.idle() &&
            consumer.client.fetcher.buffered.empty())
            continue;
        const auto add = [&](const std::vector<Records>& held, std::int64_t finished, Time next, Time each) {
            for (const Records& records : held) {
                const std::int64_t count = std::min(finished, records.count());
                hands.push_back(
                    {InHand::Kind::Working, id, records, count, next, each, consumer.app.idempotent});
                next += each * count;
                finished -= count;
            }
        };
        const Time each = consumer.app.processing;
        const Batch& batch = consumer.loop.batch;
        const WorkerPool& pool = consumer.loop.workers;
        const bool working = !pool.finishing.empty();
        add(batch.remaining, consumer.unbooked(time), batch.recordStartedAt + each, each);
        add(pool.queue, pool.finishedBy(time, each), working ? pool.finishing.front() : 0s,
            working ? each / std::ssize(pool.finishing) : 0s);
        for (const Records& records : pool.stuck)
            hands.push_back({InHand::Kind::Stuck, id, records});
        for (const std::size_t place : consumer.client.fetcher.buffered) {
            const AssignedPartition& buffer = consumer.client.fetcher.assigned[place];
            hands.push_back(
                {InHand::Kind::Buffered, id, {buffer.partition, buffer.position, buffer.fetchedTo}});
        }
    }
    return hands;
}

} // namespace lab
