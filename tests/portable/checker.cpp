#include "tests/portable/checker.h"

#include "model/core/base/invariant.h"
#include "model/sim/world/snapshots.h"

#include <set>
#include <utility>

namespace lab::test {
namespace {

/// Judges a run from outside, after every step that gave an event. It throws at the first breach.
class Checker {
public:
    explicit Checker(bool careful) : m_careful(careful) {}

    void afterStep(const World& world, const std::vector<Event>& events) {
        for (const Event& event : events) {
            invariant(event.id == ++m_lastEvent && event.cause < event.id, "an event precedes its cause");
            if (event.cause == noEvent && event.time > 0s && !mayBeARoot(event))
                throw std::logic_error("event #" + std::to_string(event.id) + " has no cause");
            // A new coordinator forgets an unfinished rebalance, and a deleted group begins again.
            if (event.as<event::CoordinatorMoved>() || event.as<event::GroupDeleted>())
                m_generations.clear();
            // Only these take a share group back to records that it was done with.
            if (event.as<event::OffsetsReset>() || event.as<event::OffsetsDeleted>())
                m_done.clear();
            if (const auto* converted = event.as<event::GroupConverted>())
                checkConversion(world, *converted);
        }
        for (const Group& group : world.groups()) {
            checkCoordinator(group);
            if (world.shareStateOf(group.id)) {
                checkWindows(world, group);
            } else {
                checkOwners(world, group);
                checkHandover(world, group);
            }
            checkRecords(world, group);
        }
    }

    static void atTheEnd(const World& world) {
        for (const Group& group : world.groups()) {
            invariant(group.state == GroupState::Stable, "a group did not settle");
            std::size_t running = 0;
            for (const ConsumerId id : world.setup().groups()[group.id].consumers) {
                const Consumer& consumer = world.consumers()[id];
                const Member* member = group.member(consumer.client.membership.identity.memberId);
                invariant(consumer.running() == (member != nullptr), "a running consumer is no member");
                invariant(!member || member->assignment == consumer.client.fetcher.assignment(),
                          "the two sides disagree");
                running += consumer.running() ? 1 : 0;
            }
            invariant(running == group.members.size(), "a dead member remains");
            const Snapshot snapshot = snapshotOf(world);
            for (const PartitionStatus& status : snapshot.statuses(group.id)) {
                if (world.setup().topics()[status.partition.topic].deleted)
                    continue;
                invariant(status.owner != nullptr, "a partition has no owner");
                checkDrained(world, group, status);
            }
        }
    }

private:
    /// Only a record that the application gave up may be pending, as it is until a commit passes it.
    static void checkDrained(const World& world, const Group& group, const PartitionStatus& status) {
        const Fates::OfPartition fates = fatesOf(world, group.id).of(status.partition);
        RangeSet pending;
        pending.add(0, *status.logEnd);
        for (const RangeSet& settled : {fates.processed, fates.lost, fates.skipped})
            pending.remove(settled);
        for (const Pass& pass : world.metrics().group(group.id).partitions[status.partition].abandoned)
            pending.remove(pass.from, pass.to);
        if (const ShareState* shares = world.shareStateOf(group.id)) {
            const ShareWindow& window = shares->windows.at(status.partition);
            return invariant(window.end == status.logEnd &&
                                 std::ranges::all_of(window.records, &InFlight::done),
                             "a share group did not drain");
        }
        const auto atTheEnd = [&](const AssignedPartition& each) {
            return each.partition == status.partition && each.position == status.logEnd;
        };
        const FetcherState& owner = world.consumers()[status.owner->consumer].client.fetcher;
        invariant(pending.count() == 0 && std::ranges::any_of(owner.assigned, atTheEnd),
                  "a group did not drain");
    }

    /// A start at its given time, a slow batch, retention, an autoscaler, and what the routine traffic
    /// between them runs into.
    static bool mayBeARoot(const Event& event) {
        if (const auto* pod = event.as<event::PodChanged>())
            return pod->change == event::PodChanged::Change::Unhealthy;
        return event.as<event::ActionTaken>() || event.as<event::ActionRefused>() ||
               event.as<event::ProcessStarted>() || event.as<event::PollTimedOut>() ||
               event.as<event::MessageSent>() || event.as<event::RecordsExpired>() ||
               event.as<event::OffsetsExpired>() || event.as<event::GroupDeleted>() ||
               event.as<event::Scaled>() || event.as<event::RecordsReleased>() ||
               event.as<event::RecordsArchived>() || event.as<event::AcknowledgementFailed>();
    }

    void checkCoordinator(const Group& group) {
        invariant(group.generation >= m_generations[group.id], "the generation went back");
        m_generations[group.id] = group.generation;
        const auto* classic = std::get_if<ClassicGroup>(&group.protocol);
        invariant(!classic || group.members.empty() == (group.member(classic->leader) == nullptr),
                  "the leader is no member");
        invariant(group.state != GroupState::Empty || group.members.empty(), "an Empty group has members");
        std::set<TopicPartition> assigned;
        std::set<std::string> instances;
        for (const Member& member : group.members) {
            const auto* joined = std::get_if<ClassicMember>(&member.protocol);
            invariant((joined != nullptr) == (classic != nullptr),
                      "a member speaks another protocol than its group");
            invariant(!joined || !joined->heldJoin || group.state == GroupState::PreparingRebalance,
                      "a JoinGroup is forgotten");
            invariant(!joined || !joined->heldSync || group.state == GroupState::CompletingRebalance,
                      "a SyncGroup is forgotten");
            invariant(!member.isStatic() || instances.insert(*member.identity.instanceId).second,
                      "two members share an instance id");
            for (const TopicPartition partition : member.held())
                invariant(assigned.insert(partition).second ||
                              std::holds_alternative<ShareGroup>(group.protocol),
                          "the coordinator gave a partition out twice");
        }
    }

    static void checkConversion(const World& world, const event::GroupConverted& converted) {
        const MigrationPolicy policy = world.brokerConfig().migration;
        invariant(policy == MigrationPolicy::Bidirectional ||
                      policy == (converted.to == GroupProtocol::Classic ? MigrationPolicy::Downgrade
                                                                        : MigrationPolicy::Upgrade),
                  "a group was converted against the policy");
        for (const Member& member : world.groups()[converted.group].members)
            if (const ClientState& client = world.consumers()[member.address.consumer].client;
                converted.to == GroupProtocol::Classic && client.membership.identity.memberId == member.id())
                invariant(client.config->classic(), "a member of KIP-848 was left in a classic group");
    }

    void checkWindows(const World& world, const Group& group) {
        for (const auto& [partition, window] : world.shareStateOf(group.id)->windows) {
            RangeSet& done = m_done[{group.id, partition}];
            Offset next = window.start;
            for (const InFlight& each : window.records) {
                invariant(each.from == std::exchange(next, each.to) && each.count() > 0,
                          "a window has a gap");
                invariant(each.done() || done.countIn(each.from, each.to) == 0,
                          "a finished record is in flight again");
                invariant(each.state != RecordState::Acquired || each.lockedUntil >= world.now(),
                          "a lock outlived its time");
                invariant(each.deliveries + (each.state == RecordState::Available ? 1 : 0) <=
                              group.config.share.deliveryLimit,
                          "a record is delivered beyond the limit");
                if (each.done())
                    done.add(each.from, each.to);
            }
            invariant(next == window.end && window.end <= world.logs()[partition].end,
                      "a window is beyond the log");
            invariant(group.committed[partition] <= window.start,
                      "the stored start offset is ahead of the window");
            done.add(0, window.start);
        }
    }

    /// Only a process that the coordinator no longer counts may hold what another holds.
    static void checkOwners(const World& world, const Group& group) {
        std::set<std::pair<int, TopicPartition>> held;
        for (const Consumer& consumer : world.consumers()) {
            if (consumer.group != group.id || !group.member(consumer.client.membership.identity.memberId))
                continue;
            for (const AssignedPartition& each : consumer.client.fetcher.assigned) {
                invariant(held.emplace(consumer.client.membership.assignedGeneration, each.partition).second,
                          "a partition has two owners in one generation");
                invariant(each.position <= world.logs()[each.partition].end, "a position is beyond the log");
            }
        }
    }

    /// Across generations too, a partition is let go before it is given. A static member is exempt, as the
    /// group moves on without it when it misses a rebalance.
    static void checkHandover(const World& world, const Group& group) {
        std::set<TopicPartition> held;
        for (const Consumer& consumer : world.consumers()) {
            const Member* member = group.member(consumer.client.membership.identity.memberId);
            if (consumer.group != group.id || !member || member->isStatic())
                continue;
            for (const AssignedPartition& each : consumer.client.fetcher.assigned)
                invariant(held.insert(each.partition).second, "a partition was given before it was let go");
        }
    }

    void checkRecords(const World& world, const Group& group) const {
        std::int64_t lag = 0;
        const Fates all = fatesOf(world, group.id);
        for (const Records& log : all.logs()) {
            const std::optional<Offset> committed = group.committed[log.partition];
            invariant(committed <= log.to, "a commit is beyond the log");
            invariant(committed.value_or(noOffset) ==
                          world.metrics().group(group.id).partitions[log.partition].committed,
                      "the onlooker has missed a commit");
            lag += log.to - committed.value_or(log.to) -
                   world.metrics().group(group.id).partitions[log.partition].doneBeyond;
            const Fates::OfPartition fates = all.of(log.partition);
            RangeSet settled;
            for (const RangeSet* fate : {&fates.processed, &fates.lost, &fates.skipped})
                for (const RangeSet::Range range : fate->ranges())
                    invariant(settled.add(range.from, range.to) == 0 && range.to <= log.to,
                              "a record has two fates, or is beyond the log");
            // A share group gives up on a record at the delivery limit, and a deleted topic takes its own
            // along.
            invariant(fates.lost.count() <= world.metrics().group(group.id).archived ||
                          world.setup().topics()[log.partition.topic].deleted || !m_careful ||
                          world.now() >= calmFrom,
                      "a record was lost, though commits came after processing");
        }
        invariant(lag == world.metrics().group(group.id).lag, "the running lag has drifted");
    }

    bool m_careful;
    EventId m_lastEvent = noEvent;
    std::map<GroupId, int> m_generations;
    std::map<std::pair<GroupId, TopicPartition>, RangeSet> m_done;
};

} // namespace

World runChecked(const Scenario& scenario, const std::function<void(const Event&, const World&)>& onEvent,
                 bool settles) {
    EventSink sink;
    World world(scenario, sink);
    Checker checker(isCareful(scenario.seed));
    while (world.nextTime(scenario.timeline) <= settledBy) {
        for (const Event& event : sink.events)
            onEvent(event, world);
        if (!sink.events.empty())
            checker.afterStep(world, sink.events);
        sink.events.clear();
        world.step(scenario.timeline, sink);
    }
    if (settles)
        Checker::atTheEnd(world);
    return world;
}

} // namespace lab::test
