#pragma once

#include "model/sim/consumer/consumer.h"
#include "model/sim/kernel/context.h"

namespace lab {

/// The rules of Kafka's Java consumer and of the application around it, applied to one consumer for
/// one step. The poll thread runs in drive(), until it blocks; the heartbeat thread runs on timers.
class Client {
public:
    Client(Consumer& consumer, Context& context)
        : m_consumer(consumer), m_process(consumer.process), m_context(context) {}

    void start(const ConsumerConfig& config, const std::vector<TopicId>& subscription);
    /// Starts it as a settled member, and returns the JoinGroup that would have led there.
    JoinGroupRequest restore(const ConsumerConfig& config, const std::vector<TopicId>& subscription,
                             const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                             const Partitions& assignment,
                             const PerPartition<std::optional<Offset>>& committed);
    void stop(std::optional<Time> restartAfter, event::StopRequested::Change change);
    void kill();
    void hang();
    void resume();
    void setApp(const AppConfig& app);
    void throwOnce();
    /// Looks again at the records in hand, as one of them may have been poisoned.
    void recheckRecords();
    // What becomes of it when another member of its process fails.
    void closeAfterFailure();
    void abort();

    void receive(Message&& response);
    void onAlarm(Alarm::Kind kind);
    /// The network has swallowed this request or its response.
    void onLost(const Header& header, bool blocking);
    /// The message that seemed lost was only late. Returns false if it has timed out already.
    bool onFound(const Header& header);
    /// Connections that lost something break, so that it tries again at once.
    void onReconnect();

private:
    /// retry.backoff.ms.
    static constexpr Time firstBackoff = 100ms;

    [[nodiscard]] const ConsumerConfig& config() const { return *m_process.config; }
    void setTimer(Timer& timer, Time delay, Alarm::Kind kind) {
        m_context.set(timer, delay, kind, m_consumer.id.index);
    }

    /// Routine traffic has no cause, so what it lets go on is put down to why that was waiting.
    void record(EventData data) {
        if (m_context.cause() == noEvent)
            m_context.because(m_process.stopRequested ? m_process.stopCause : m_process.rejoinCause);
        m_context.record(std::move(data));
    }

    // process.cpp: starting, closing and dying
    void launch(const ConsumerConfig& config, const std::vector<TopicId>& subscription);
    /// Returns false once it has to wait.
    bool advanceClose();
    void fail(Exception exception);
    void failAtNextPoll(Exception exception);
    void end(ProcessStatus status);

    // network.cpp: requests and responses
    Header header(Api api, BrokerId broker, bool routine);
    template <class Request>
    int sendToCoordinator(Api api, bool routine, Request request,
                          CommitPurpose purpose = CommitPurpose::Sync) {
        m_context.send(header(api, m_process.coordinator, routine), std::move(request));
        m_process.pending.push_back({api, m_process.lastCorrelationId, m_process.identity, purpose});
        return m_process.lastCorrelationId;
    }
    /// Takes a response, or the failure of a request that has timed out.
    void read(Message&& response);
    [[nodiscard]] bool isReading() const;
    void readUnread();
    void handle(const Message& response);
    void handleFromCoordinator(const Message& response);

    void requestMetadata(bool routine);
    void onMetadata(const MetadataResponse& response);
    bool ensureCoordinator();
    void onCoordinatorFound(BrokerId broker);

    // retries.cpp: when a broker cannot be reached, or is the wrong one
    static unsigned bit(BrokerId broker) { return 1U << static_cast<unsigned>(broker); }
    void watchStalls();
    void onRequestTimeout();
    void onRetriable(const Header& header);
    void loseCoordinator(const Header& header);
    void backOff(BrokerId broker);
    void onBackoffOver();

    // poll_loop.cpp: the application's thread
    void drive();
    /// Returns false once it has to wait.
    bool poll();
    [[nodiscard]] Time lastPassSince(Time waitingSince) const;
    void beginStretch();
    void book();
    void interruptStretch();
    void onStretchDone();
    void commitByHand(const Records& last);
    void bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each);

    // errors.cpp: when a record throws
    /// Returns what the application does about it, having taken care of a crash and of close().
    OnError recordThrows(const Records& record, std::int64_t inHand);
    void batchThrows();
    void abandon(std::vector<Records>& records);

    // workers.cpp
    void handOver();
    void bookWorkers();
    void runWorkers();
    void workerThrows();
    void dropWorkers();

    // membership.cpp: joining and leaving
    /// Returns false while the join is unfinished.
    bool ensureActiveGroup();
    bool prepareJoin();
    [[nodiscard]] JoinGroupRequest joinRequest() const;
    void onJoinGroup(const Message& response, const PendingRequest& request);
    void sync(const JoinGroupResponse& joined);
    void onSyncGroup(const Message& response, const PendingRequest& request);
    void failJoin(ErrorCode error, const PendingRequest& request);
    void finishJoin(const JoinOutcome& outcome);
    void requestRejoin(Api api, ErrorCode error);
    void forgetGeneration(bool memberIdToo);
    void watchPartitionCounts();
    void leaveGroup();

    // reconciler.cpp: membership under the consumer protocol
    /// Returns false while a callback's commit keeps it waiting.
    bool followTarget();
    void forgetMembership();
    /// Returns false while that callback's commit keeps it waiting.
    bool runQueuedCallback();
    void joinByHeartbeat();
    void awaitNextPass(Time longest);
    void beginReconciliation();
    void finishReconciliation();
    void sendConsumerHeartbeat();
    void onConsumerHeartbeat(const Message& response, const PendingRequest& request);
    void onAssignment(const Partitions& assignment);
    void leaveByHeartbeat();

    // ownership.cpp: gaining and giving up partitions
    /// Returns false while the callback's commit keeps it waiting.
    bool revokeWhatMoves(JoinOutcome& outcome);
    void takeAssignment(const Partitions& partitions);
    void callRevoked(const Partitions& partitions, bool lost);
    void releasePartitions();

    // heartbeat_thread.cpp
    void startHeartbeats(Time firstIn);
    void onHeartbeatDue();
    void sendHeartbeat();
    void onHeartbeat(ErrorCode error, const PendingRequest& request);
    void onPollDeadline();
    /// Returns true if it finds the poll deadline passed, and leaves.
    bool wakeBackgroundThread();
    [[nodiscard]] Time timeAway() const;
    void timeOut();

    // commits.cpp
    [[nodiscard]] bool autoCommits() const { return m_consumer.app.commit == CommitMode::Auto; }
    [[nodiscard]] std::vector<PartitionOffset> positions() const;
    void commit(CommitPurpose purpose, std::vector<PartitionOffset> offsets);
    void restartAutoCommit();
    /// Reports the failure if the client knows that it is in no state to commit.
    bool mayCommit(CommitPurpose purpose);
    void sendAwaited(std::optional<AwaitedCommit>& awaited);
    void onCommitLost(const PendingRequest& request);
    void watchCommits();
    void onCommitDeadline();
    void autoCommitIfDue();
    void onOffsetCommit(ErrorCode error, const PendingRequest& request);
    void commitFailed(Exception exception, CommitPurpose purpose);

    // fetcher.cpp: positions and records
    AssignedPartition* findAssigned(TopicPartition partition);
    void initialisePositions();
    [[nodiscard]] Time resetTimestamp() const;
    void onOffsets(const Message& response);
    void resetOrFail(AssignedPartition& partition, Exception exception);
    void sendFetches();
    void onFetch(BrokerId broker, const FetchResponse& response);
    bool takeBatch();
    void orderAsJavaDoes(std::vector<Records>& records);

    Consumer& m_consumer;
    Process& m_process;
    Context& m_context;
};

} // namespace lab
