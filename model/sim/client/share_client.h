#pragma once

#include "model/sim/client/kafka_client.h"

namespace lab {

/// A member of a share group. It has no callbacks to run, so its background thread takes an assignment at
/// once.
class ShareMembership final : public ConsumerHeartbeats {
public:
    using ConsumerHeartbeats::ConsumerHeartbeats;
    /// The background thread confirms an assignment when something next wakes it.
    void confirmAssignment();

private:
    void leave() override;
    bool stop() override { return false; }
    bool advance(bool hasCoordinator) override;
    bool wakeBackgroundThread() override { return noticePollDeadline(); }
    void onResponse(const Message& response, const PendingRequest& request) override;
    [[nodiscard]] std::optional<Exception> refusesCommit() const override { return std::nullopt; }
    Exception onCommitError(ErrorCode, const PendingRequest&) override { return Exception::CommitFailed; }
    void forgetMembership();
};

/// KafkaShareConsumer: it has no positions, and acknowledges records to the leaders that it had them from.
class ShareClient final : public KafkaClient {
public:
    ShareClient(const Host& host, ClientState& state, Context& context);

private:
    using Session = ShareClientState::Session;

    Polled poll(std::vector<Records>& records, std::int64_t most) override;
    void acknowledge(const Records& records, AcknowledgeType type) override;
    void commitSync() override;
    void commitSync(std::vector<PartitionOffset> /*offsets*/) override { commitSync(); }
    void commitAsync() override;
    bool awaitCommit() override;
    bool close(CloseOperation operation) override;
    void beforeHanging() override;
    bool onAlarm(ClientAlarm alarm) override;
    void receive(Message&& response) override;
    void onFetch(const Header& header, Body& body) override;
    void onFetchFailed(const Header& header) override;

    void collect(std::vector<Records>& records);
    /// Makes the application's verdicts due, and under implicit acknowledgement accepts all that it had.
    void flush(bool acceptAll);
    void sendRequests();
    void send(BrokerId broker, Session& session, Partitions partitions);
    void giveUp(std::vector<Acknowledgement>& acknowledgements, ErrorCode error);

    ShareClientState& m_own;
    ShareMembership m_protocol;
};

} // namespace lab
