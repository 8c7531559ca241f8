#pragma once

#include "model/sim/client/kafka_client.h"

namespace lab {

/// Kafka's Java consumer, which does most of its work inside poll().
class JavaClient final : public KafkaClient {
public:
    JavaClient(const Host& host, ClientState& state, Context& context);

private:
    Polled poll(std::vector<Records>& records, std::int64_t most) override;
    using KafkaClient::commitSync;
    void commitSync() override { commitSync(m_state.fetcher.positions()); }
    void commitAsync() override { m_committer.commit(CommitPurpose::Async, m_state.fetcher.positions()); }
    bool close() override;
    void beforeHanging() override;
    void onFetch(BrokerId broker, FetchResponse& response) override { m_fetcher.onFetch(broker, response); }
    void restartPollTimer(Time waitingSince);

    std::variant<std::monostate, ClassicMembership, ConsumerMembership> m_protocol;
};

} // namespace lab
