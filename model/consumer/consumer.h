#pragma once

#include "model/config/configs.h"
#include "model/engine/agenda.h"
#include "model/engine/events.h"

namespace lab {

/// The client's own view of its membership.
enum class MemberState { Unjoined, PreparingRebalance, CompletingRebalance, Stable };

/// What the poll thread does next.
enum class PollPhase {
    Polling,
    /// It holds a batch and is about to take up its next record.
    BatchReady,
    Processing,
    // close(), in order.
    CloseCommit,
    CloseRevoke,
    CloseLeave,
    CloseWait,
};

/// How far the steps before a JoinGroup have come. Two of them may block on a commit.
enum class JoinPreparation { Needed, Committed, Revoked, Done };

struct AssignedPartition {
    TopicPartition partition;
    BrokerId leader = noBroker;
    /// The next offset that poll() hands out.
    Offset position = noOffset;
    /// Fetched records end here; the buffer holds [position, fetchedTo).
    Offset fetchedTo = noOffset;
    bool needsReset = false;
    /// Committed along with the position. A reset leaves it unknown until a record is read.
    std::optional<int> leaderEpoch{};
    bool operator==(const AssignedPartition&) const = default;
};

/// The records that the last poll() returned.
struct Batch {
    /// Those not yet booked as processed.
    std::vector<Records> remaining;
    std::int64_t size = 0;
    std::int64_t booked = 0;
    /// When work on the first remaining record began, were it never interrupted.
    Time recordStartedAt{};
    /// Work that an interruption left on that record.
    Time carried{};
    bool operator==(const Batch&) const = default;
};

/// A request to the coordinator that awaits its response.
struct PendingRequest {
    int correlationId = 0;
    /// An error about a generation that the client has already left behind changes nothing.
    Identity sentAs;
    CommitPurpose purpose = CommitPurpose::Sync;
    bool operator==(const PendingRequest&) const = default;
};

/// How a JoinGroup and SyncGroup turned out. It waits for the poll thread.
struct JoinOutcome {
    ErrorCode error = ErrorCode::None;
    Partitions assignment{};
    EventId cause = noEvent;
    /// The revoked callback has run for what a cooperative member does not keep.
    bool revoked = false;
    bool operator==(const JoinOutcome&) const = default;
};

/// One life of a consumer: all that is forgotten when its process ends.
struct Process {
    Shared<ConsumerConfig> config{};
    std::vector<TopicId> subscription{};
    Time startedAt{};

    // The poll thread.
    PollPhase phase = PollPhase::Polling;
    bool hung = false;
    bool stopRequested = false;
    EventId stopCause = noEvent;
    /// Why it is away from poll(), should that last too long.
    EventId absenceCause = noEvent;
    Time lastPoll{};
    /// When poll() last went to wait for a fetch, while it does.
    std::optional<Time> waitingSince{};
    Batch batch{};
    Timer stretch{};
    Timer closeDeadline{};
    /// Thrown by the next poll().
    std::optional<Exception> fatal{};
    EventId fatalCause = noEvent;

    // The network client.
    Shared<ClusterMetadata> metadata{};
    /// The topics that it has asked for metadata on, sorted.
    std::vector<TopicId> watchedTopics{};
    bool metadataInFlight = false;
    Timer metadataStale{};
    BrokerId coordinator = noBroker;
    bool findingCoordinator = false;
    int lastCorrelationId = 0;
    std::vector<PendingRequest> pending{};
    /// Responses that no thread has read yet.
    std::vector<Message> unread{};

    // Membership.
    MemberState state = MemberState::Unjoined;
    Identity identity{};
    bool leader = false;
    bool rejoinNeeded = true;
    EventId rejoinCause = noEvent;
    JoinPreparation preparation = JoinPreparation::Needed;
    bool joinInFlight = false;
    std::optional<JoinOutcome> joinOutcome{};
    /// The leader's JoinGroup response, while it fetches metadata on the others' topics.
    std::optional<JoinGroupResponse> awaitingMetadata{};
    /// The generation of its last assignment.
    int assignedGeneration = noGeneration;
    /// What the last JoinGroup response named.
    int joinedGeneration = noGeneration;
    Assignor protocol = Assignor::Range;
    UserData userData{};
    bool leftGroup = false;

    // The heartbeat thread.
    Timer heartbeat{};
    Timer pollDeadline{};
    Time lastHeartbeat = Time::min();

    // Offsets and fetching.
    /// Sorted by partition.
    std::vector<AssignedPartition> assigned{};
    /// Places in `assigned` with fetched records, in the order of arrival.
    std::vector<std::size_t> buffered{};
    bool positionsKnown = true;
    bool offsetFetchInFlight = false;
    /// One bit for each broker.
    unsigned fetchesInFlight = 0;
    unsigned resetsInFlight = 0;
    /// The commit that the poll thread is blocked on, or 0.
    int awaitedCommit = 0;
    /// The auto-commit that a cooperative member's JoinGroup waits for while poll() goes on, or 0.
    int commitBeforeJoin = 0;
    Timer autoCommit{};

    /// The heartbeat thread sleeps from sending JoinGroup until the response has been read.
    [[nodiscard]] bool heartbeating() const {
        return (state == MemberState::CompletingRebalance || state == MemberState::Stable) &&
               phase <= PollPhase::CloseRevoke;
    }
    [[nodiscard]] bool inPoll() const { return phase == PollPhase::Polling && !hung; }
    [[nodiscard]] bool rebalancing() const {
        return state == MemberState::PreparingRebalance || state == MemberState::CompletingRebalance;
    }
    [[nodiscard]] Partitions assignment() const;
    [[nodiscard]] bool subscribesTo(const Partitions& partitions) const;
    bool operator==(const Process&) const = default;
};

/// A named consumer, through all the processes that have run as it.
struct Consumer {
    ConsumerId id;
    GroupId group;
    ProcessStatus status = ProcessStatus::Stopped;
    int incarnation = 0;
    /// Unlike Kafka's settings, these may change under a running process.
    AppConfig app{};
    /// What ended it, while it is Failed.
    std::optional<Exception> failure{};
    /// Set while a restart waits for the process to stop.
    std::optional<Time> restartAfter{};
    Timer start{};
    /// Default while it is not running.
    Process process{};

    [[nodiscard]] bool running() const { return status == ProcessStatus::Running; }
    [[nodiscard]] Address address() const { return {id, incarnation}; }
    /// Records of the batch that are finished by `now` and not booked yet.
    [[nodiscard]] std::int64_t unbooked(Time now) const;
    bool operator==(const Consumer&) const = default;
};

} // namespace lab
