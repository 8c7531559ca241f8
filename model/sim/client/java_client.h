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
    bool close(CloseOperation operation) override;
    void beforeHanging() override;
    void onFetch(const Header& header, Body& body) override {
        m_fetcher.onFetch(header.broker, std::get<FetchResponse>(body));
    }
    void restartPollTimer(Time waitingSince);

    std::variant<std::monostate, ClassicMembership, ConsumerMembership> m_protocol;
};

} // namespace lab
