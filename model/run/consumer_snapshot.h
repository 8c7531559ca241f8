#pragma once

#include "model/core/scenario/events.h"

#include <span>

namespace lab {

/// The most telling thing that a running consumer is doing.
enum class Activity {
    Frozen,
    Hung,
    Closing,
    Retrying,
    BackingOff,
    Draining,
    StuckInCommit,
    /// A batch that lasts long enough to be seen.
    Processing,
    /// It is cut off, and does not know that the coordinator has removed it.
    Unaware,
    FindingCoordinator,
    Joining,
    Revoking,
    AwaitingPartitions,
    SendingPlan,
    AwaitingPlan,
    JoinHeld,
    RejoiningWhileReading,
    CommittingToRejoin,
    /// Its workers' queue is full.
    Paused,
    FeedingWorkers,
    AwaitingAnswers,
    Idle,
    FetchingOffsets,
    Consuming,
    /// No more is known.
    Running,
};

/// The inside of a running process, which only a simulation can show.
struct ClientSnapshot {
    enum class PollThread { Stuck, Retrying, Sleeping, Committing, Polling, Draining, Closing, Processing };
    struct Position {
        TopicPartition partition;
        /// The next offset that poll() hands out, or noOffset.
        Offset next = noOffset;
        std::int64_t buffered = 0;
        bool paused = false;
        /// In librdkafka's offset store.
        Offset stored = noOffset;
    };
    /// A request that will get no answer.
    struct Unanswered {
        Header header;
        EventId cause = noEvent;
    };

    Shared<ConsumerConfig> config{};
    AppConfig app{};
    std::vector<TopicId> subscription{};
    /// Sorted.
    std::vector<Position> positions{};
    /// False until this process has been given an assignment.
    bool everAssigned = false;
    /// It knows that it is no member, whatever it still holds.
    bool unjoined = false;

    PollThread pollThread = PollThread::Polling;
    /// Since when it has been away from poll(), if it is, and why.
    std::optional<Time> awaySince{};
    EventId absenceCause = noEvent;
    /// A rebalance waits for it to come back.
    bool awaited = false;
    /// It or one of its workers is on a record.
    bool working = false;
    std::int64_t batchSize = 0;
    std::int64_t batchDone = 0;
    /// With its workers, and how many of those are stuck on a poison record.
    std::int64_t queued = 0;
    int stuckWorkers = 0;
    Time nextAutoCommit = never;
    /// When Spring's error handler will try again.
    std::optional<Time> backOffUntil{};

    BrokerId coordinator = noBroker;
    Time lastHeartbeat = Time::min();
    /// Nothing while it does not heartbeat.
    std::optional<Time> nextHeartbeat{};
    std::vector<Unanswered> unanswered{};
    /// Its CoordinatorLost event, until the coordinator answers again.
    EventId trouble = noEvent;
    /// Why it has to join, while it has to or is joining.
    std::optional<EventId> joinCause{};
};

struct PodSnapshot {
    /// As kubectl shows it, apart from Starting: that is Running, with an application that is not up yet.
    LAB_MEMBER_ENUM(Phase, AsIs, ContainerCreating, Starting, Running, CrashLoopBackOff, Terminating);
    std::string name;
    Phase phase = Phase::Running;
    bool ready = false;
    /// A rollout has yet to replace it.
    bool old = false;
    int restarts = 0;
    /// When its back-off or its grace period ends.
    std::optional<Time> until{};
};

/// A named consumer at one moment. What it holds is in the metrics.
struct ConsumerSnapshot {
    ConsumerId id;
    GroupId group;
    ProcessStatus status = ProcessStatus::Stopped;
    /// How often it has been started.
    int incarnation = 0;
    std::optional<Exception> failure{};
    std::optional<Time> startsAt{};
    /// Why it is cut off, while it is.
    EventId cutCause = noEvent;

    // These four are about the process that runs.
    Activity activity = Activity::Running;
    Identity identity{};
    bool stopping = false;
    /// It has to go through JoinGroup.
    bool rejoining = false;
    std::optional<ClientSnapshot> client{};
    std::optional<PodSnapshot> pod{};
    /// Its group runs on Kubernetes, and has no pod or member in this place.
    bool vacant = false;

    [[nodiscard]] bool running() const { return status == ProcessStatus::Running; }
    /// Whether its poll thread retries a poison record for ever.
    [[nodiscard]] bool retrying() const {
        return client && client->pollThread == ClientSnapshot::PollThread::Retrying;
    }
    [[nodiscard]] std::span<const ClientSnapshot::Position> positions() const {
        return client ? std::span(client->positions) : std::span<const ClientSnapshot::Position>();
    }
    [[nodiscard]] ClientSnapshot::Position positionIn(TopicPartition partition) const {
        const auto found = std::ranges::find(positions(), partition, &ClientSnapshot::Position::partition);
        return found == positions().end() ? ClientSnapshot::Position{partition} : *found;
    }
};

} // namespace lab
