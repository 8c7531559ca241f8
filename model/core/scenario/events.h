#pragma once

#include "model/core/protocol/messages.h"
#include "model/core/scenario/scenario.h"

namespace lab {

enum class ProcessStatus { Running, Stopped, Killed, Failed };

/// Why the client commits.
enum class CommitPurpose { AutoInterval, AutoBeforeJoin, AutoOnClose, Sync, Async, OnRevoke };

namespace event {

// What people do.

struct ActionTaken {
    Shared<Action> action;
};
struct ActionRefused {
    Shared<Action> action;
    Problem problem;
};

// The network. A routine message gives routine events.

struct MessageSent {
    Shared<Message> message;
};
struct MessageArrived {
    Header header;
    /// False when the process that asked is gone, or the broker that was asked is down.
    bool delivered = true;
};

/// It met a disconnected consumer or an intercept action. Its sender notices only at a timeout.
struct MessageDropped {
    Header header;
};
struct MessageDelayed {
    Header header;
    Time delay{};
    /// The coordinator holds it back, as a dead broker has yet to copy what the group last wrote.
    bool forReplica = false;
};
/// Given once for each spell of trouble, however many retries it takes.
struct CoordinatorLost {
    ConsumerId consumer;
    BrokerId broker = noBroker;
    ErrorCode error = ErrorCode::NetworkException;
    /// It waited this long in vain, if the connection did not simply break.
    std::optional<Time> timeout{};
};
struct CoordinatorRegained {
    ConsumerId consumer;
    BrokerId broker = noBroker;
};

// The cluster.

struct LeadersMoved {
    enum class Reason { BrokerFenced, BrokerBack, Preferred };
    Reason reason = Reason::BrokerFenced;
    BrokerId from = noBroker;
    /// noBroker when none is left.
    BrokerId to = noBroker;
    /// The controller may pick one that is dead too, and that it has not given up yet.
    bool running = true;
};
struct CoordinatorMoved {
    GroupId group;
    BrokerId from = noBroker;
    BrokerId to = noBroker;
    /// An unfinished classic rebalance was never written down, and is forgotten.
    bool rolledBack = false;
    /// The new one runs, and so has read the group back.
    bool running = true;
};
/// Retention has begun to delete records that this group has not read.
struct RecordsExpired {
    TopicId topic;
    GroupId group;
    std::int64_t unread = 0;
    Time retention{};
};

// A consumer's process.

struct ProcessStarted {
    ConsumerId consumer;
    bool first = true;
    bool isStatic = false;
};
struct StopRequested {
    enum class Change { None, Config, StaticOn, StaticOff };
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
};
struct ProcessEnded {
    ConsumerId consumer;
    ProcessStatus status = ProcessStatus::Stopped;
    bool isStatic = false;
    /// Whether it sent LeaveGroup, or never was a member: if not, the coordinator still counts on it.
    bool leftGroup = false;
    Time sessionTimeout{};
};
/// The supervisor will start a process that died by itself.
struct RestartScheduled {
    ConsumerId consumer;
    Time after{};
};
/// Processing a record threw.
struct RecordFailed {
    ConsumerId consumer;
    PartitionOffset record;
    OnError reaction = OnError::Crash;
    bool poison = false;
    /// Records that it had been handed, this one among them, and now will not process.
    std::int64_t abandoned = 0;
};
struct PollThreadHung {
    ConsumerId consumer;
    Time maxPollInterval{};
};
struct PollThreadResumed {
    ConsumerId consumer;
};
struct PollTimedOut {
    ConsumerId consumer;
    bool isStatic = false;
    Time maxPollInterval{};
};
struct ExceptionThrown {
    ConsumerId consumer;
    Exception exception = Exception::CommitFailed;
    bool fatal = false;
    /// Auto-commit only logs its failures; the application never meets them.
    bool onlyLogged = false;
};

// A consumer in its group.

/// Without an error, SyncGroup means that the assignment itself calls for another rebalance, and Metadata
/// that the leader has seen new partitions.
struct RejoinNeeded {
    ConsumerId consumer;
    Api api = Api::Heartbeat;
    ErrorCode error = ErrorCode::None;
    /// The poll thread is elsewhere, and only it can rejoin.
    bool busy = false;
};
/// A ConsumerGroupHeartbeat response told it to hold something else.
struct AssignmentReceived {
    ConsumerId consumer;
    int epoch = 0;
    Partitions added;
    Partitions removed;
    /// The poll thread is elsewhere, and only it can call the listener.
    bool busy = false;
};
struct CommitStarted {
    ConsumerId consumer;
    CommitPurpose purpose = CommitPurpose::Sync;
};
struct PartitionsRevoked {
    ConsumerId consumer;
    Partitions partitions;
    /// onPartitionsLost rather than onPartitionsRevoked.
    bool lost = false;
    /// The consumer is not eager, so it may keep other partitions.
    bool cooperative = false;
};
/// The client has let go of everything, after the callback above returned. A cooperative member lets go of
/// a part with PartitionsAssigned instead.
struct PartitionsReleased {
    ConsumerId consumer;
};
struct JoinAccepted {
    ConsumerId consumer;
    int generation = 0;
    bool leader = false;
    bool skipAssignment = false;
};
struct AssignmentComputed {
    ConsumerId consumer;
    Assignor assignor = Assignor::Range;
    std::vector<MemberAssignment> result;
    /// What cooperative-sticky gives to nobody in this round, as its owner has to let go first.
    Partitions withheld{};
};
struct PartitionsAssigned {
    ConsumerId consumer;
    /// What the callback got: under the cooperative protocol, only the added ones.
    Partitions partitions;
    int generation = 0;
    /// All that it holds afterwards.
    Partitions held{};
    RebalanceStyle style = RebalanceStyle::Eager;
};
struct PositionsSet {
    ConsumerId consumer;
    std::vector<PartitionOffset> positions;
    /// By auto.offset.reset, rather than from committed offsets.
    bool reset = false;
    OffsetReset policy{};
    /// Records from there on that the group has processed before.
    std::int64_t repeats = 0;
};

// The coordinator.

struct MemberAdded {
    GroupId group;
    ConsumerId consumer;
    std::string memberId;
    bool isStatic = false;
};
struct MemberReplaced {
    GroupId group;
    ConsumerId consumer;
    std::string oldMemberId;
    std::string memberId;
};
struct MemberRemoved {
    enum class Reason {
        Left,
        SessionExpired,
        JoinTimedOut,
        MissedJoin,
        MissedSync,
        GroupFull,
        MissedRevocation,
        ByAdmin
    };
    GroupId group;
    ConsumerId consumer;
    std::string memberId;
    Reason reason = Reason::Left;
    /// The timeout that ran out, if one did.
    Time timeout{};
    SetBy sessionSetBy = SetBy::Consumer;
};
/// The coordinator holds a JoinGroup or SyncGroup until the others have come.
struct RequestHeld {
    GroupId group;
    ConsumerId consumer;
    Api api = Api::JoinGroup;
    int arrived = 0;
    int members = 0;
};
struct InitialDelayStarted {
    GroupId group;
    Time delay{};
    bool extended = false;
};
struct GroupStateChanged {
    GroupId group;
    GroupState from = GroupState::Empty;
    GroupState to = GroupState::Empty;
    int generation = 0;
    ConsumerId leader;
    std::optional<Assignor> protocol;
    int members = 0;
};
struct AssignmentStored {
    GroupId group;
    int generation = 0;
    std::vector<std::pair<ConsumerId, Partitions>> owners;
};
// Under the consumer protocol.
struct GroupEpochBumped {
    enum class Reason { MemberJoined, MemberLeft, SubscriptionChanged, PartitionsChanged };
    GroupId group;
    int epoch = 0;
    Reason reason = Reason::MemberJoined;
};
struct TargetComputed {
    GroupId group;
    int epoch = 0;
    ServerAssignor assignor = ServerAssignor::Uniform;
    /// In the order of admission.
    std::vector<std::pair<ConsumerId, Partitions>> targets{};
    /// What has to change hands.
    Partitions moving{};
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
};
/// Its partitions are kept for a successor.
struct StaticMemberLeft {
    GroupId group;
    ConsumerId consumer;
    Time keptFor{};
};

struct OffsetsReset {
    GroupId group;
    std::vector<PartitionOffset> offsets;
    std::int64_t lagBefore = 0;
    std::int64_t lagAfter = 0;
};
struct OffsetsExpired {
    GroupId group;
    Partitions partitions;
    Time retention{};
};
/// An empty group has no offsets left, or makes way for one of the other protocol.
struct GroupDeleted {
    GroupId group;
    bool offsetsKept = false;
};
/// Routine when its request was.
struct OffsetsCommitted {
    GroupId group;
    ConsumerId consumer;
    std::vector<PartitionOffset> offsets;
    std::int64_t lagBefore = 0;
    std::int64_t lagAfter = 0;
};

// Records, always routine.

struct RecordsAppended {
    TopicId topic;
    std::int64_t count = 0;
};
struct BatchPolled {
    ConsumerId consumer;
    std::vector<Records> records;
};
/// Record i of these, from 0, was finished at `firstDone + i * each`; with workers, only about then.
struct RecordsProcessed {
    ConsumerId consumer;
    Records records;
    Time firstDone{};
    Time each{};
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
    event::OffsetsReset, event::OffsetsExpired, event::GroupDeleted>;

struct Event {
    /// noEvent for a routine one, which therefore is never a cause.
    EventId id = noEvent;
    EventId cause = noEvent;
    Time time{};
    /// The step of the world that gave it. One step may give several events.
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
