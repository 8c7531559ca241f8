#pragma once

#include "model/protocol/messages.h"
#include "model/scenario/scenario.h"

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
    /// False when the process that asked is gone.
    bool delivered = true;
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
};
struct ProcessEnded {
    ConsumerId consumer;
    ProcessStatus status = ProcessStatus::Stopped;
    bool isStatic = false;
    /// Whether it sent LeaveGroup, or never was a member: if not, the coordinator still counts on it.
    bool leftGroup = false;
    Time sessionTimeout{};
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

/// SyncGroup without an error means that the assignment itself calls for another rebalance.
struct RejoinNeeded {
    ConsumerId consumer;
    Api api = Api::Heartbeat;
    ErrorCode error = ErrorCode::None;
    /// The poll thread is elsewhere, and only it can rejoin.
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
    /// The consumer follows the cooperative protocol, so it may keep other partitions.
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
    bool cooperative = false;
};
struct PositionsSet {
    ConsumerId consumer;
    std::vector<PartitionOffset> positions;
    /// By auto.offset.reset, rather than from committed offsets.
    bool reset = false;
    bool earliest = false;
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
    enum class Reason { Left, SessionExpired, JoinTimedOut, MissedJoin, MissedSync, GroupFull };
    GroupId group;
    ConsumerId consumer;
    std::string memberId;
    Reason reason = Reason::Left;
    /// The timeout that ran out, if one did.
    Time timeout{};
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
/// Record i of these, from 0, was finished at `firstDone + i * each`.
struct RecordsProcessed {
    ConsumerId consumer;
    Records records;
    Time firstDone{};
    Time each{};
};

} // namespace event

using EventData =
    std::variant<event::ActionTaken, event::ActionRefused, event::MessageSent, event::MessageArrived,
                 event::ProcessStarted, event::StopRequested, event::ProcessEnded, event::PollThreadHung,
                 event::PollThreadResumed, event::PollTimedOut, event::ExceptionThrown, event::RejoinNeeded,
                 event::CommitStarted, event::PartitionsRevoked, event::PartitionsReleased,
                 event::JoinAccepted, event::AssignmentComputed, event::PartitionsAssigned,
                 event::PositionsSet, event::MemberAdded, event::MemberReplaced, event::MemberRemoved,
                 event::RequestHeld, event::InitialDelayStarted, event::GroupStateChanged,
                 event::AssignmentStored, event::OffsetsCommitted, event::RecordsAppended, event::BatchPolled,
                 event::RecordsProcessed>;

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
