#pragma once

#include "model/core/protocol/messages.h"
#include "model/core/scenario/report.h"

namespace lab {

LAB_ENUM(ProcessStatus, Dashed, Running, Stopped, Killed, Failed);

/// Why the client commits.
LAB_ENUM(CommitPurpose, Dashed, AutoInterval, AutoBeforeJoin, AutoOnClose, Sync, Async, OnRevoke);

/// An event's describe() gives its kind and the fields that a lesson can ask for, as in
/// `member-removed consumer=c2`. Lesson files hold these words, so add to them but never change one.
namespace event {

// What people do.

struct ActionTaken {
    Shared<Action> action;
    void describe(auto& as) const { as("action-taken")("do", action); }
};
struct ActionRefused {
    Shared<Action> action;
    Problem problem;
    void describe(auto& as) const { as("action-refused")("do", action); }
};

// The network. A routine message gives routine events.

struct MessageSent {
    Shared<Message> message;
    void describe(auto& as) const { (message ? message->header : Header{}).describe(as("message-sent")); }
};
struct MessageArrived {
    Header header;
    /// False when the process that asked is gone, or the broker that was asked is down.
    bool delivered = true;
    void describe(auto& as) const { header.describe(as("message-arrived"))("delivered", delivered); }
};

/// It met a disconnected consumer or an intercept action. Its sender notices only at a timeout.
struct MessageDropped {
    Header header;
    void describe(auto& as) const { header.describe(as("message-dropped")); }
};
struct MessageDelayed {
    Header header;
    Time delay{};
    /// The coordinator holds it back, as a dead broker has yet to copy what the group last wrote.
    bool forReplica = false;
    void describe(auto& as) const { header.describe(as("message-delayed"))("by", delay); }
};
/// Given once for each spell of trouble, however many retries it takes.
struct CoordinatorLost {
    ConsumerId consumer;
    BrokerId broker = noBroker;
    ErrorCode error = ErrorCode::NetworkException;
    /// It waited this long in vain, if the connection did not simply break.
    std::optional<Time> timeout{};
    void describe(auto& as) const { as("coordinator-lost")("consumer", consumer)("error", error); }
};
struct CoordinatorRegained {
    ConsumerId consumer;
    BrokerId broker = noBroker;
    void describe(auto& as) const { as("coordinator-regained")("consumer", consumer)("broker", broker); }
};

// The cluster.

struct LeadersMoved {
    LAB_MEMBER_ENUM(Reason, Dashed, BrokerFenced, BrokerBack, Preferred);
    Reason reason = Reason::BrokerFenced;
    BrokerId from = noBroker;
    /// noBroker when none is left.
    BrokerId to = noBroker;
    /// The controller may pick one that is dead too, and that it has not given up yet.
    bool running = true;
    void describe(auto& as) const { as("leaders-moved")("reason", reason)("from", from)("to", to); }
};
struct CoordinatorMoved {
    GroupId group;
    BrokerId from = noBroker;
    BrokerId to = noBroker;
    /// An unfinished classic rebalance was never written down, and is forgotten.
    bool rolledBack = false;
    /// The new one runs, and so has read the group back.
    bool running = true;
    void describe(auto& as) const { as("coordinator-moved")("group", group)("from", from)("to", to); }
};
/// Retention has begun to delete records that this group has not read.
struct RecordsExpired {
    TopicId topic;
    GroupId group;
    std::int64_t unread = 0;
    Time retention{};
    void describe(auto& as) const { as("records-expired")("topic", topic)("group", group); }
};

// A consumer's process.

struct ProcessStarted {
    ConsumerId consumer;
    bool first = true;
    bool isStatic = false;
    void describe(auto& as) const { as("process-started")("consumer", consumer)("first", first); }
};
struct StopRequested {
    LAB_MEMBER_ENUM(Change, Dashed, None, Config, StaticOn, StaticOff);
    ConsumerId consumer;
    bool restarting = false;
    /// What the next process will do differently.
    Change change = Change::None;
    /// Records to finish before close().
    std::int64_t inHand = 0;
    /// Its poll thread is stuck, so close() has to wait for that.
    bool hung = false;
    /// Records that its workers have to finish before close().
    std::int64_t queued = 0;
    /// It will finish only the record that it is on.
    bool immediate = false;
    void describe(auto& as) const { as("stop-requested")("consumer", consumer)("restarting", restarting); }
};
/// It has not closed in the time that it was given, and so is ended.
struct StopTimedOut {
    ConsumerId consumer;
    Time timeout{};
    /// By Kubernetes, and not by Spring Boot itself.
    bool sigkill = false;
    void describe(auto& as) const { as("stop-timed-out")("consumer", consumer); }
};
struct ProcessEnded {
    ConsumerId consumer;
    ProcessStatus status = ProcessStatus::Stopped;
    bool isStatic = false;
    /// Whether it sent LeaveGroup, or never was a member: if not, the coordinator still counts on it.
    bool leftGroup = false;
    Time sessionTimeout{};
    void describe(auto& as) const { as("process-ended")("consumer", consumer)("status", status); }
};
/// The supervisor will start a process that died by itself.
struct RestartScheduled {
    ConsumerId consumer;
    Time after{};
    void describe(auto& as) const { as("restart-scheduled")("consumer", consumer)("after", after); }
};
/// Processing a record threw.
struct RecordFailed {
    ConsumerId consumer;
    PartitionOffset record;
    OnError reaction = OnError::Crash;
    bool poison = false;
    /// Records that it had been handed, this one among them, and now will not process.
    std::int64_t abandoned = 0;
    /// What Spring's error handler makes of it.
    struct Handling {
        int attempt = 1;
        int attempts = 1;
        Time backOff{};
        bool pauses = false;
        bool wholeBatch = false;
        /// What goes to the dead-letter topic, processed or not.
        std::vector<Records> deadLetters{};
    };
    Shared<Handling> handling{};
    void describe(auto& as) const {
        as("record-failed")("consumer", consumer)("partition", record)("offset", record.offset);
        as("on-error", reaction);
    }
};
struct PollThreadHung {
    ConsumerId consumer;
    Time maxPollInterval{};
    /// Set if all its other threads stand still too.
    std::optional<Time> frozenFor{};
    void describe(auto& as) const { as("poll-thread-hung")("consumer", consumer); }
};
struct PollThreadResumed {
    ConsumerId consumer;
    bool thawed = false;
    void describe(auto& as) const { as("poll-thread-resumed")("consumer", consumer); }
};
struct PollTimedOut {
    ConsumerId consumer;
    bool isStatic = false;
    Time maxPollInterval{};
    void describe(auto& as) const { as("poll-timed-out")("consumer", consumer); }
};
struct ExceptionThrown {
    ConsumerId consumer;
    Exception exception = Exception::CommitFailed;
    bool fatal = false;
    /// Auto-commit only logs its failures; the application never meets them.
    bool onlyLogged = false;
    void describe(auto& as) const {
        as("exception-thrown")("consumer", consumer)("exception", exception)("only-logged", onlyLogged);
    }
};

/// Its revoked callback waits for its workers.
struct DrainStarted {
    ConsumerId consumer;
    std::int64_t queued = 0;
    Time limit{};
    void describe(auto& as) const { as("drain-started")("consumer", consumer); }
};

// Kubernetes.

struct PodChanged {
    LAB_MEMBER_ENUM(Change, Dashed, Created, Ready, Terminating, Gone, Unhealthy, Restarting);
    /// The first member of the process that it runs.
    ConsumerId consumer;
    Change change = Change::Created;
    std::string pod{};
    /// The grace period, or the back-off before a restart.
    Time wait{};
    /// It counts as ready although its application is still starting.
    bool early = false;
    void describe(auto& as) const { as("pod-changed")("consumer", consumer)("change", change); }
};
struct Scaled {
    GroupId group;
    int from = 0;
    int to = 0;
    /// What the autoscaler saw, if it was the one.
    std::optional<std::int64_t> lag{};
    void describe(auto& as) const { as("scaled")("group", group)("from", from)("to", to); }
};
struct RolloutDone {
    GroupId group;
    Time took{};
    void describe(auto& as) const { as("rollout-done")("group", group); }
};

// A consumer in its group.

/// Without an error, SyncGroup means that the assignment itself calls for another rebalance, and Metadata
/// that the leader has seen new partitions. With NetworkException, librdkafka has ended its own session.
struct RejoinNeeded {
    ConsumerId consumer;
    Api api = Api::Heartbeat;
    ErrorCode error = ErrorCode::None;
    /// The poll thread is elsewhere, and only it can rejoin.
    bool busy = false;
    void describe(auto& as) const { as("rejoin-needed")("consumer", consumer)("error", error); }
};
/// A ConsumerGroupHeartbeat response told it to hold something else.
struct AssignmentReceived {
    ConsumerId consumer;
    int epoch = 0;
    Partitions added;
    Partitions removed;
    /// The poll thread is elsewhere, and only it can call the listener.
    bool busy = false;
    void describe(auto& as) const {
        as("assignment-received")("consumer", consumer)("added", added)("removed", removed);
    }
};
struct CommitStarted {
    ConsumerId consumer;
    CommitPurpose purpose = CommitPurpose::Sync;
    void describe(auto& as) const { as("commit-started")("consumer", consumer)("purpose", purpose); }
};
struct PartitionsRevoked {
    ConsumerId consumer;
    Partitions partitions;
    /// onPartitionsLost rather than onPartitionsRevoked.
    bool lost = false;
    /// The consumer is not eager, so it may keep other partitions.
    bool cooperative = false;
    void describe(auto& as) const {
        as("partitions-revoked")("consumer", consumer)("partition", partitions)("lost", lost);
    }
};
/// The client has let go of everything, after the callback above returned. A cooperative member lets go of
/// a part with PartitionsAssigned instead.
struct PartitionsReleased {
    ConsumerId consumer;
    void describe(auto& as) const { as("partitions-released")("consumer", consumer); }
};
struct JoinAccepted {
    ConsumerId consumer;
    int generation = 0;
    bool leader = false;
    bool skipAssignment = false;
    void describe(auto& as) const {
        as("join-accepted")("consumer", consumer)("generation", generation)("leader", leader);
    }
};
struct AssignmentComputed {
    ConsumerId consumer;
    Assignor assignor = Assignor::Range;
    std::vector<MemberAssignment> result;
    /// What cooperative-sticky gives to nobody in this round, as its owner has to let go first.
    Partitions withheld{};
    void describe(auto& as) const {
        as("assignment-computed")("consumer", consumer)("assignor", assignor)("withheld", withheld);
    }
};
struct PartitionsAssigned {
    ConsumerId consumer;
    /// What the callback got: under the cooperative protocol, only the added ones.
    Partitions partitions;
    int generation = 0;
    /// All that it holds afterwards.
    Partitions held{};
    RebalanceStyle style = RebalanceStyle::Eager;
    /// Others may read them too, and it has no callback.
    bool shared = false;
    void describe(auto& as) const {
        as("partitions-assigned")("consumer", consumer)("partition", partitions)("held", held);
    }
};
struct PositionsSet {
    ConsumerId consumer;
    std::vector<PartitionOffset> positions;
    /// By auto.offset.reset, rather than from committed offsets.
    bool reset = false;
    OffsetReset policy{};
    /// Records from there on that the group has processed before.
    std::int64_t repeats = 0;
    void describe(auto& as) const {
        as("positions-set")("consumer", consumer)("partition", positions)("reset", reset);
    }
};

// The coordinator.

struct MemberAdded {
    GroupId group;
    ConsumerId consumer;
    std::string memberId;
    bool isStatic = false;
    void describe(auto& as) const { as("member-added")("group", group)("consumer", consumer); }
};
struct MemberReplaced {
    GroupId group;
    ConsumerId consumer;
    std::string oldMemberId;
    std::string memberId;
    void describe(auto& as) const { as("member-replaced")("group", group)("consumer", consumer); }
};
struct MemberRemoved {
    LAB_MEMBER_ENUM(Reason, Dashed, Left, SessionExpired, JoinTimedOut, MissedJoin, MissedSync, GroupFull,
                    MissedRevocation, ByAdmin);
    GroupId group;
    ConsumerId consumer;
    std::string memberId;
    Reason reason = Reason::Left;
    /// The timeout that ran out, if one did.
    Time timeout{};
    SetBy sessionSetBy = SetBy::Consumer;
    void describe(auto& as) const {
        as("member-removed")("group", group)("consumer", consumer)("reason", reason);
    }
};
/// The coordinator holds a JoinGroup or SyncGroup until the others have come.
struct RequestHeld {
    GroupId group;
    ConsumerId consumer;
    Api api = Api::JoinGroup;
    int arrived = 0;
    int members = 0;
    void describe(auto& as) const {
        as("request-held")("group", group)("consumer", consumer)("request", api)("arrived", arrived);
        as("members", members);
    }
};
struct InitialDelayStarted {
    GroupId group;
    Time delay{};
    bool extended = false;
    void describe(auto& as) const { as("initial-delay-started")("group", group); }
};
struct GroupStateChanged {
    GroupId group;
    GroupState from = GroupState::Empty;
    GroupState to = GroupState::Empty;
    int generation = 0;
    ConsumerId leader;
    std::optional<Assignor> protocol;
    int members = 0;
    void describe(auto& as) const {
        as("group-state-changed")("group", group)("to", to)("generation", generation);
    }
};
struct AssignmentStored {
    GroupId group;
    int generation = 0;
    std::vector<std::pair<ConsumerId, Partitions>> owners;
    void describe(auto& as) const { as("assignment-stored")("group", group)("generation", generation); }
};
// Under the consumer protocol.
struct GroupEpochBumped {
    LAB_MEMBER_ENUM(Reason, Dashed, MemberJoined, MemberLeft, SubscriptionChanged, PartitionsChanged,
                    PatternMatched, PartitionsInitialized);
    GroupId group;
    int epoch = 0;
    Reason reason = Reason::MemberJoined;
    /// In a share group it begins no rebalance.
    bool share = false;
    void describe(auto& as) const {
        as("group-epoch-bumped")("group", group)("epoch", epoch)("reason", reason);
    }
};
struct TargetComputed {
    GroupId group;
    int epoch = 0;
    ServerAssignor assignor = ServerAssignor::Uniform;
    /// In the order of admission.
    std::vector<std::pair<ConsumerId, Partitions>> targets{};
    /// What has to change hands.
    Partitions moving{};
    void describe(auto& as) const { as("target-computed")("group", group)("epoch", epoch)("moving", moving); }
};
/// A member's own heartbeat took it a step toward its target.
struct MemberReconciled {
    GroupId group;
    ConsumerId consumer;
    int epoch = 0;
    ReconciliationState state = ReconciliationState::Stable;
    Partitions granted{};
    /// What it has to give up, and what it has confirmed giving up.
    Partitions revoking{};
    Partitions released{};
    /// What another member still holds.
    Partitions awaited{};
    void describe(auto& as) const {
        as("member-reconciled")("group", group)("consumer", consumer)("epoch", epoch)("granted", granted);
        as("revoking", revoking)("released", released)("awaited", awaited);
    }
};
/// A group with members has changed its protocol.
struct GroupConverted {
    GroupId group;
    GroupProtocol to = GroupProtocol::Consumer;
    int members = 0;
    /// The classic group has to deal out its partitions again.
    bool rebalances = false;
    void describe(auto& as) const { as("group-converted")("group", group)("to", to); }
};
/// Its partitions are kept for a successor.
struct StaticMemberLeft {
    GroupId group;
    ConsumerId consumer;
    Time keptFor{};
    void describe(auto& as) const { as("static-member-left")("group", group)("consumer", consumer); }
};

struct OffsetsReset {
    GroupId group;
    std::vector<PartitionOffset> offsets;
    std::int64_t lagBefore = 0;
    std::int64_t lagAfter = 0;
    void describe(auto& as) const { as("offsets-reset")("group", group)("partition", offsets); }
};
struct OffsetsExpired {
    GroupId group;
    Partitions partitions;
    Time retention{};
    void describe(auto& as) const { as("offsets-expired")("group", group)("partition", partitions); }
};
/// By an administrator, or with their topic.
struct OffsetsDeleted {
    GroupId group;
    Partitions partitions;
    void describe(auto& as) const { as("offsets-deleted")("group", group)("partition", partitions); }
};
/// An empty group is deleted, has no offsets left, or makes way for one of the other protocol.
struct GroupDeleted {
    GroupId group;
    bool offsetsKept = false;
    void describe(auto& as) const { as("group-deleted")("group", group); }
};
/// Routine when its request was.
struct OffsetsCommitted {
    GroupId group;
    ConsumerId consumer;
    std::vector<PartitionOffset> offsets;
    std::int64_t lagBefore = 0;
    std::int64_t lagAfter = 0;
    void describe(auto& as) const {
        as("offsets-committed")("group", group)("consumer", consumer)("partition", offsets);
    }
};

// In a share group.
struct SharesComputed {
    GroupId group;
    int epoch = 0;
    /// In the order of admission.
    std::vector<std::pair<ConsumerId, Partitions>> targets{};
    void describe(auto& as) const { as("shares-computed")("group", group)("epoch", epoch); }
};
/// A member's own heartbeat took it to its target.
struct ShareMemberUpdated {
    GroupId group;
    ConsumerId consumer;
    int epoch = 0;
    Partitions assignment{};
    void describe(auto& as) const {
        as("share-member-updated")("group", group)("consumer", consumer)("epoch", epoch);
    }
};
/// What the next four are about.
struct ShareRecords {
    GroupId group;
    ConsumerId consumer;
    Records records;
    auto& describe(auto& as) const {
        return as("group", group)("consumer", consumer)("partition", records)("offset", records.from)(
            "count", records.count());
    }
};
/// Routine unless they have been acquired before.
struct RecordsAcquired : ShareRecords {
    int delivery = 1;
    void describe(auto& as) const { ShareRecords::describe(as("records-acquired"))("delivery", delivery); }
};
/// Always routine.
struct RecordsAcknowledged : ShareRecords {
    AcknowledgeType type = AcknowledgeType::Accept;
    void describe(auto& as) const { ShareRecords::describe(as("records-acknowledged"))("type", type); }
};
/// Their lock has ended, and they are not accepted.
struct RecordsReleased : ShareRecords {
    LAB_MEMBER_ENUM(Reason, Dashed, Released, LockExpired, SessionClosed, LeaderChanged);
    Reason reason = Reason::Released;
    Time lock{};
    void describe(auto& as) const { ShareRecords::describe(as("records-released"))("reason", reason); }
};
struct RecordsArchived : ShareRecords {
    /// Otherwise they have reached the delivery limit.
    bool rejected = false;
    int deliveries = 0;
    /// Valid if they were written there.
    TopicId deadLetters{};
    void describe(auto& as) const {
        ShareRecords::describe(as("records-archived"))("rejected", rejected)("dead-letter",
                                                                             deadLetters.valid());
    }
};
struct AcknowledgementFailed {
    ConsumerId consumer;
    Records records;
    ErrorCode error = ErrorCode::InvalidRecordState;
    /// It still has the lock, but the group allows no renewal.
    bool renewal = false;
    void describe(auto& as) const {
        as("acknowledgement-failed")("consumer", consumer)("partition", records)("error", error);
    }
};

// Records, always routine.

struct RecordsAppended {
    TopicId topic;
    std::int64_t count = 0;
    void describe(auto& as) const { as("records-appended")("topic", topic)("count", count); }
};
struct BatchPolled {
    ConsumerId consumer;
    std::vector<Records> records;
    /// In a share group, the delivery count of each.
    std::vector<int> deliveries{};
    void describe(auto& as) const { as("batch-polled")("consumer", consumer)("partition", records); }
};
/// Record i of these, from 0, was finished at `firstDone + i * each`; with workers, only about then.
struct RecordsProcessed {
    ConsumerId consumer;
    Records records;
    Time firstDone{};
    Time each{};
    void describe(auto& as) const { as("records-processed")("consumer", consumer)("partition", records); }
};

/// It comes from a recording of real Kafka. The simulator never gives one.
struct Reported {
    Shared<Report> report;
    void describe(auto& as) const { as("reported")("consumer", report ? report->consumer : ConsumerId{}); }
};

} // namespace event

using EventData = std::variant<
    event::ActionTaken, event::ActionRefused, event::MessageSent, event::MessageArrived,
    event::ProcessStarted, event::StopRequested, event::ProcessEnded, event::PollThreadHung,
    event::PollThreadResumed, event::PollTimedOut, event::ExceptionThrown, event::RejoinNeeded,
    event::CommitStarted, event::PartitionsRevoked, event::PartitionsReleased, event::JoinAccepted,
    event::AssignmentComputed, event::PartitionsAssigned, event::PositionsSet, event::MemberAdded,
    event::MemberReplaced, event::MemberRemoved, event::RequestHeld, event::InitialDelayStarted,
    event::GroupStateChanged, event::AssignmentStored, event::OffsetsCommitted, event::RecordsAppended,
    event::BatchPolled, event::RecordsProcessed, event::MessageDropped, event::MessageDelayed,
    event::CoordinatorLost, event::CoordinatorRegained, event::LeadersMoved, event::CoordinatorMoved,
    event::RecordsExpired, event::RestartScheduled, event::RecordFailed, event::AssignmentReceived,
    event::GroupEpochBumped, event::TargetComputed, event::MemberReconciled, event::StaticMemberLeft,
    event::OffsetsReset, event::OffsetsExpired, event::GroupDeleted, event::StopTimedOut, event::DrainStarted,
    event::PodChanged, event::Scaled, event::RolloutDone, event::GroupConverted, event::OffsetsDeleted,
    event::SharesComputed, event::ShareMemberUpdated, event::RecordsAcquired, event::RecordsAcknowledged,
    event::RecordsReleased, event::RecordsArchived, event::AcknowledgementFailed, event::Reported>;

struct Event {
    /// noEvent for a routine one, which therefore is never a cause.
    EventId id = noEvent;
    EventId cause = noEvent;
    Time time{};
    /// The step of the run that gave it. One step may give several events.
    std::int64_t step = 0;
    EventData data;

    [[nodiscard]] bool routine() const { return id == noEvent; }
    template <class Data>
    [[nodiscard]] const Data* as() const {
        return std::get_if<Data>(&data);
    }
};

/// Where a step leaves its events. Routine ones are built only on request, as they cost most of a run.
struct EventSink {
    bool wantRoutine = false;
    std::vector<Event> events{};
};

} // namespace lab
