#pragma once

#include "model/core/config/configs.h"
#include "model/core/scenario/events.h"
#include "model/run/ownership.h"
#include "model/sim/consumer/worker_pool.h"

namespace lab {

/// The client's own view of its membership.
enum class MemberState { Unjoined, PreparingRebalance, CompletingRebalance, Stable };

/// What the poll thread does next.
enum class PollPhase {
    Polling,
    /// It holds a batch and is about to take up its next record.
    BatchReady,
    Processing,
    /// Asked to stop, it waits for its workers.
    Draining,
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
    /// It is about to be revoked, so poll() returns no more of it.
    bool paused = false;
    /// A ListOffsets that found no record is not repeated before this.
    Time resetAt{};
    /// Its hashCode() in Java.
    std::int32_t hash = 0;
    bool operator==(const AssignedPartition&) const = default;
};

/// The records that the last poll() returned.
struct Batch {
    /// Those not yet booked as processed.
    std::vector<Records> remaining;
    std::int64_t size = 0;
    std::int64_t booked = 0;
    /// How many records the running stretch covers. None while a poison record is retried for ever.
    std::int64_t stretch = 0;
    /// When work on the first remaining record began, were it never interrupted.
    Time recordStartedAt{};
    /// Work that an interruption left on that record.
    Time carried{};
    bool operator==(const Batch&) const = default;
};

/// A request to the coordinator that awaits its response.
struct PendingRequest {
    Api api = Api::Heartbeat;
    int correlationId = 0;
    /// An error about a generation that the client has already left behind changes nothing.
    Identity sentAs;
    CommitPurpose purpose = CommitPurpose::Sync;
    bool operator==(const PendingRequest&) const = default;
};

/// A request that will get no answer. The client cannot know that before its time is up.
struct Stall {
    Header header;
    Time deadline{};
    EventId cause = noEvent;
    /// It was dropped from a connection that is otherwise sound.
    bool blocking = false;
    bool operator==(const Stall&) const = default;
};

/// A commit that is tried again until its deadline.
struct AwaitedCommit {
    CommitPurpose purpose = CommitPurpose::Sync;
    std::vector<PartitionOffset> offsets;
    Time deadline{};
    /// 0 while there is no coordinator to send it to.
    int correlationId = 0;
    bool operator==(const AwaitedCommit&) const = default;
};

/// The client's side of the consumer protocol. Its background thread hears of an assignment at once, and the
/// poll thread acts on it.
struct Reconciler {
    bool joining = false;
    /// The latest assignment that it has not begun on, and the one that it is working toward.
    std::optional<Partitions> target{};
    std::optional<Partitions> current{};
    EventId cause = noEvent;
    /// The revoked callback has run for `current`.
    bool revoked = false;
    bool everAssigned = false;
    /// A callback that was next when the member lost its place, and still runs before the lost one.
    Partitions queuedRevoked{};
    std::optional<Partitions> queuedAssigned{};
    // What the next heartbeat has to carry.
    bool introduce = true;
    bool acknowledge = false;
    Time interval{};
    bool operator==(const Reconciler&) const = default;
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
    /// The action that makes the next record throw.
    EventId throwCause = noEvent;
    /// It closes because a record threw, here or in another member of its process.
    bool failing = false;
    WorkerPool workers{};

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
    /// Whom it asks for metadata and for its coordinator; it moves on when that fails.
    BrokerId bootstrap = 1;
    /// One bit for each broker that has refused it a connection since all was last well.
    unsigned refusedBy = 0;
    int connection = 0;
    std::vector<Stall> stalls{};
    Timer requestTimeout{};
    /// One bit for each broker that is left alone until `backoff` ends; bit 0 stands for `bootstrap`.
    unsigned avoided = 0;
    Timer backoff{};
    bool metadataWanted = false;
    EventId metadataCause = noEvent;
    /// Its CoordinatorLost event, until the coordinator answers again.
    EventId trouble = noEvent;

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
    /// What the leader last assigned by, to notice new partitions.
    Shared<ClusterMetadata> assignedWith{};
    Reconciler reconciler{};
    /// Set while the reconciler's next step waits for poll() to look for events again.
    Timer nextPass{};

    // The heartbeat thread.
    Timer heartbeat{};
    Timer pollDeadline{};
    Time lastHeartbeat = Time::min();
    Time lastHeartbeatAnswer{};
    /// One is due as soon as it can be sent.
    bool heartbeatOwed = false;

    // Offsets and fetching.
    /// Sorted by partition.
    std::vector<AssignedPartition> assigned{};
    /// Places in `assigned` with fetched records, in the order of arrival.
    std::vector<std::size_t> buffered{};
    /// The leader of a partition whose last fetched record has just filled a batch. The client only notices
    /// that there are no more at the next poll(), and fetches nothing from that broker until then.
    BrokerId undrained = noBroker;
    Timer resetRetry{};
    bool positionsKnown = true;
    bool offsetFetchInFlight = false;
    /// One bit for each broker.
    unsigned fetchesInFlight = 0;
    unsigned resetsInFlight = 0;
    /// The commit that the poll thread is blocked on.
    std::optional<AwaitedCommit> awaitedCommit{};
    /// The auto-commit that a rebalance waits for while poll() goes on, unless it is eager.
    std::optional<AwaitedCommit> commitBeforeJoin{};
    Timer commitDeadline{};
    bool reportedLostCommit = false;
    Timer autoCommit{};

    /// The heartbeat thread sleeps from sending JoinGroup until the response has been read.
    [[nodiscard]] bool heartbeating() const {
        return (state == MemberState::CompletingRebalance || state == MemberState::Stable ||
                reconciler.joining) &&
               phase <= PollPhase::CloseRevoke;
    }
    [[nodiscard]] bool inPoll() const { return phase == PollPhase::Polling && !hung; }
    [[nodiscard]] bool retrying() const { return phase == PollPhase::Processing && batch.stretch == 0; }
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
    /// The network's doing, so it outlasts a process.
    Cut cut = Cut::None;
    EventId cutCause = noEvent;
    /// Default while it is not running.
    Process process{};

    [[nodiscard]] bool running() const { return status == ProcessStatus::Running; }
    [[nodiscard]] Address address() const { return {id, incarnation}; }
    /// Records of the batch that are finished by `now` and not booked yet.
    [[nodiscard]] std::int64_t unbooked(Time now) const;
    bool operator==(const Consumer&) const = default;
};

} // namespace lab
