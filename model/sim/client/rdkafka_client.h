#pragma once

#include "model/sim/client/kafka_client.h"

namespace lab {

class RdKafkaClient;

/// librdkafka under the classic protocol.
class RdClassicMembership final : public ClassicJoiner {
public:
    RdClassicMembership(const Part& part, RdKafkaClient& client, ClientState& state)
        : ClassicJoiner(part, state.membership, std::get<ClassicState>(state.protocol)), m_client(client),
          m_own(*state.rdkafka) {}

private:
    void leave() override;
    bool stop() override;
    bool advance(bool hasCoordinator) override;
    void sendHeartbeat() override;
    void makeUpHeartbeat() override { sendHeartbeat(); }
    void onPollDeadline() override { timeOut(); }
    [[nodiscard]] bool readsInBackground() const override { return true; }
    void onResponse(const Message& response, const PendingRequest& request) override;
    void onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) override;
    void onCoordinatorLost(ErrorCode error) override;
    [[nodiscard]] Time deadlineOf(const Header& request, Time usual) const override;
    [[nodiscard]] std::optional<Exception> refusesCommit() const override;
    Exception onCommitError(ErrorCode error, const PendingRequest& request) override;
    [[nodiscard]] bool hurriesAutoCommit() const override { return false; }

    void onHeartbeat(ErrorCode error, const PendingRequest& request);
    void onAssignment(const Partitions& assignment);
    void failJoin(ErrorCode error);
    void restartSession();

    RdKafkaClient& m_client;
    RdKafkaState& m_own;
};

/// librdkafka under the consumer protocol.
class RdConsumerMembership final : public ConsumerHeartbeats {
public:
    RdConsumerMembership(const Part& part, RdKafkaClient& client, ClientState& state)
        : ConsumerHeartbeats(part, state.membership, std::get<Reconciler>(state.protocol)), m_client(client),
          m_own(*state.rdkafka) {}

private:
    void leave() override;
    bool stop() override { return false; }
    bool advance(bool hasCoordinator) override;
    void onPollDeadline() override;
    void onResponse(const Message& response, const PendingRequest& request) override;
    void onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) override;
    [[nodiscard]] std::optional<Exception> refusesCommit() const override;
    Exception onCommitError(ErrorCode error, const PendingRequest& request) override;
    [[nodiscard]] Partitions owned() const override {
        return together(held(), m_state.current.value_or(Partitions{}));
    }

    void rejoin();

    RdKafkaClient& m_client;
    RdKafkaState& m_own;
};

/// librdkafka, with a rebalance callback as its bindings set one. Its own threads join, fetch and commit, and
/// poll() only takes a record or a callback from their queue.
class RdKafkaClient final : public KafkaClient {
public:
    RdKafkaClient(const Host& host, ClientState& state, Context& context);

    // For its membership.
    /// Has poll() call back: for what is revoked, if anything, and then for what is `assigned`, if given.
    void handOver(std::optional<Partitions> revoked, bool lost, std::optional<Partitions> assigned);
    void onCommitFailed();

private:
    // rdkafka_client.cpp
    Polled poll(std::vector<Records>& records, std::int64_t most) override;
    bool close(CloseOperation operation) override;
    void exit(ProcessStatus status) override;
    void restore(const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                 const Partitions& assignment, const PerPartition<std::optional<Offset>>& committed) override;
    void receive(Message&& response) override;
    bool onAlarm(ClientAlarm alarm) override;
    void beforeHanging() override;
    /// What its own threads do.
    void serve();
    /// Returns false while a callback has yet to return.
    bool runCallbacks();
    void unassign();
    void checkPollInterval();

    // rdkafka_queue.cpp
    void recall() override;
    void store(PartitionOffset next) override;
    void commitSync() override;
    void commitSync(std::vector<PartitionOffset> offsets) override;
    void commitAsync() override { m_committer.commit(CommitPurpose::Async, takeStored()); }
    void pause(const Partitions& partitions) override;
    void resume(const Partitions& partitions) override;
    void onFetch(const Header& header, Body& body) override;
    void fetch();
    void lend(std::vector<Records>& records, std::int64_t most);
    void handOut(const Records& records);
    void dropQueue();
    /// Those that have moved since they were last committed.
    std::vector<PartitionOffset> takeStored();
    void autoCommitIfDue();

    RdKafkaState& m_own;
    std::variant<std::monostate, RdClassicMembership, RdConsumerMembership> m_protocol;
};

} // namespace lab
