#include "model/sim/world/snapshots.h"

namespace lab {
namespace {

ClientSnapshot::PollThread pollThreadOf(const Process& process) {
    using enum ClientSnapshot::PollThread;
    return process.hung                              ? Stuck
           : process.retrying()                      ? Retrying
           : process.awaitedCommit                   ? Committing
           : process.phase == PollPhase::Polling     ? Polling
           : process.phase == PollPhase::Draining    ? Draining
           : process.phase >= PollPhase::CloseCommit ? Closing
                                                     : Processing;
}

ClientSnapshot clientOf(const Consumer& consumer, Time now) {
    const Process& process = consumer.process;
    ClientSnapshot client{
        .config = process.config,
        .app = consumer.app,
        .subscription = process.subscription,
        .everAssigned = process.assignedGeneration != noGeneration,
        .unjoined = process.state == MemberState::Unjoined,
        .pollThread = pollThreadOf(process),
        .awaySince = process.inPoll() ? std::nullopt : std::optional(process.lastPoll),
        .absenceCause = process.absenceCause,
        .awaited =
            (process.rejoinNeeded || process.reconciler.target) && !process.joinInFlight && !process.inPoll(),
        .working = process.phase == PollPhase::Processing || !process.workers.finishing.empty(),
        .batchSize = process.batch.size,
        .batchDone = process.batch.booked + consumer.unbooked(now),
        .queued = process.workers.size - process.workers.finishedBy(now, consumer.app.processing),
        .stuckWorkers = static_cast<int>(process.workers.stuck.size()),
        .nextAutoCommit = process.autoCommit.deadline,
        .coordinator = process.coordinator,
        .lastHeartbeat = process.lastHeartbeat,
        .nextHeartbeat = process.heartbeating() ? std::optional(process.heartbeat.deadline) : std::nullopt,
        .trouble = process.trouble};
    for (const AssignedPartition& each : process.assigned)
        client.positions.push_back(
            {each.partition, each.position, each.fetchedTo - each.position, each.paused});
    for (const Stall& stall : process.stalls)
        client.unanswered.push_back({stall.header, stall.cause});
    if (process.rejoinNeeded || process.reconciler.joining)
        client.joinCause = process.rejoinCause;
    return client;
}

/// What it does about its membership, if anything.
std::optional<Activity> membershipActivity(const Process& process, const MemberSnapshot* member) {
    if (process.reconciler.joining)
        return Activity::Joining;
    if (member && member->progress) {
        if (!member->progress->revoking.empty() && (process.reconciler.target || process.reconciler.current))
            return Activity::Revoking;
        if (member->progress->state == ReconciliationState::UnreleasedPartitions)
            return Activity::AwaitingPartitions;
    }
    if (process.joinInFlight && !process.assigned.empty())
        return Activity::RejoiningWhileReading;
    if (process.state == MemberState::CompletingRebalance)
        return process.leader ? Activity::SendingPlan : Activity::AwaitingPlan;
    if (process.joinInFlight)
        return member && member->heldRequest && member->heldRequest->api == Api::JoinGroup
                   ? Activity::JoinHeld
                   : Activity::Joining;
    return process.rejoinNeeded ? std::optional(Activity::CommittingToRejoin) : std::nullopt;
}

Activity activityOf(const Consumer& consumer, const ClientSnapshot& client, const MemberSnapshot* member) {
    const Process& process = consumer.process;
    const bool holds = !process.assigned.empty();
    if (process.hung)
        return Activity::Hung;
    if (process.phase >= PollPhase::CloseCommit)
        return Activity::Closing;
    if (process.retrying() || client.stuckWorkers > 0)
        return Activity::Retrying;
    if (process.phase == PollPhase::Draining)
        return Activity::Draining;
    if (process.awaitedCommit && (process.trouble != noEvent || consumer.cut != Cut::None))
        return Activity::StuckInCommit;
    // A short batch would only flicker.
    if (client.awaySince && client.batchSize > 0 &&
        (client.app.processing >= 400ms / client.batchSize || process.rejoinNeeded || process.stopRequested))
        return Activity::Processing;
    if (consumer.cut != Cut::None && !member && holds)
        return Activity::Unaware;
    if (process.coordinator == noBroker || process.trouble != noEvent)
        return Activity::FindingCoordinator;
    if (const auto activity = membershipActivity(process, member))
        return *activity;
    if (client.queued > client.app.workers || (holds && client.app.workers > 0))
        return Activity::FeedingWorkers;
    if (consumer.cut == Cut::Everything)
        return Activity::AwaitingAnswers;
    return !holds ? Activity::Idle : process.positionsKnown ? Activity::Consuming : Activity::FetchingOffsets;
}

} // namespace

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
    shown.identity = consumer.process.identity;
    shown.stopping = consumer.process.stopRequested;
    shown.rejoining = consumer.process.rejoinNeeded;
    return shown;
}

std::vector<InHand> inHandOf(const World& world, GroupId group, Time time) {
    std::vector<InHand> hands;
    for (const ConsumerId id : world.setup().groups()[group].consumers) {
        const Consumer& consumer = world.consumers()[id];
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
        const Batch& batch = consumer.process.batch;
        const WorkerPool& pool = consumer.process.workers;
        const bool working = !pool.finishing.empty();
        add(batch.remaining, consumer.unbooked(time), batch.recordStartedAt + each, each);
        add(pool.queue, pool.finishedBy(time, each), working ? pool.finishing.front() : 0s,
            working ? each / std::ssize(pool.finishing) : 0s);
        for (const Records& records : pool.stuck)
            hands.push_back({InHand::Kind::Stuck, id, records});
        for (const std::size_t place : consumer.process.buffered) {
            const AssignedPartition& buffer = consumer.process.assigned[place];
            hands.push_back(
                {InHand::Kind::Buffered, id, {buffer.partition, buffer.position, buffer.fetchedTo}});
        }
    }
    return hands;
}

} // namespace lab
