#pragma once

#include "model/sim/application/application.h"

namespace lab {

struct ContainerState {
    /// Where its thread goes on, once a commit has returned.
    enum class Next { Poll, Dispatch, Invoke, CheckAck, Recover, Seek, Retry, Commit, WrapUp, Close };
    /// The record that the error handler is dealing with.
    struct Failure {
        PartitionOffset record;
        bool givenUp = false;
        bool operator==(const Failure&) const = default;
    };
    using Offsets = std::map<TopicPartition, Offset>;

    Next next = Next::Poll;
    Time pollBegan{};
    Timer pollTimeout{};
    Timer shutdown{};

    /// Acknowledged and not yet committed, and how many acknowledgements those are.
    Offsets acked{};
    std::int64_t acks = 0;
    Time lastTimedCommit{};
    bool justProcessed = false;
    /// Of the last commit.
    Offsets sent{};
    bool commitFailed = false;
    /// A rebalance refused these, so they are committed again after a poll().
    Offsets refused{};
    std::vector<PartitionOffset> firstPositions{};

    Failure failure{};
    /// For each partition, the offset that last failed and how often.
    std::map<TopicPartition, std::pair<Offset, int>> attempts{};
    /// All that a batch listener was given, and how often that has failed.
    std::vector<Records> batch{};
    int batchAttempts = 0;
    Timer backOff{};
    bool paused = false;
    bool operator==(const ContainerState&) const = default;
};

/// Spring for Apache Kafka's listener container under Spring Boot, around a listener that processes each
/// record and, in the manual modes, then acknowledges it.
class ListenerContainer final : public Application {
public:
    ListenerContainer(const Application::Parts& parts, const ContainerConfig& config, ContainerState& own)
        : Application(parts), m_container(config), m_own(own) {}

    void onAlarm(ApplicationAlarm alarm) override;
    void stop(bool restarting, event::StopRequested::Change change) override;

private:
    using Next = ContainerState::Next;

    void onPartitionsAssigned(const Partitions& added) override;
    void onPartitionsRevoked(const Partitions& partitions) override;
    void onPartitionsLost(const Partitions& partitions) override { onPartitionsRevoked(partitions); }
    void onFirstPositions(const std::vector<PartitionOffset>& positions) override;
    void onFatal(Exception exception) override;

    bool advance() override;
    bool poll();
    bool pollRunsOut();
    void dispatch();
    void invoke();
    [[nodiscard]] std::int64_t recordsBeforeCommit() const;
    void endBatch();
    void abandonAll() override;

    // container_acks.cpp
    void onProcessed(const Records& records) override;
    void onCommitFailed(Exception exception) override;
    [[nodiscard]] bool commitsItself() const { return m_config.commit != CommitMode::Auto; }
    void acknowledge(const Records& records, std::int64_t count);
    void acknowledgeBatch();
    void commitIfDue();
    void commitAcked();
    /// Of the partitions that it still holds.
    ContainerState::Offsets takeRefused();
    void commit(ContainerState::Offsets offsets);

    // error_handler.cpp
    void listenerThrows();
    void ackFailed();
    /// Returns the number of this attempt.
    int countAttempt(PartitionOffset record);
    void backOff();
    void seekBack();
    void retryBatchLater();
    bool retryBatch();
    void setPaused(bool paused);

    /// A copy, as the client's is gone once the process has ended.
    ContainerConfig m_container;
    ContainerState& m_own;
};

} // namespace lab
