#pragma once

#include "model/engine/context.h"
#include "model/log/log.h"

namespace lab {

/// The brokers as keepers of partitions: they take appends and answer Fetch, ListOffsets and Metadata.
class LogServer {
public:
    explicit LogServer(int brokers) : m_brokers(brokers) {}

    void addTopic(const TopicSpec& spec);
    void append(TopicPartition partition, std::int64_t count, int recordSize, Context& context);
    /// Answers the held fetches that the appends so far have satisfied.
    void wakeFetches(Context& context);

    void onFetch(const Header& header, FetchRequest&& request, Context& context);
    void onFetchWait(ConsumerId consumer, BrokerId broker, Context& context);
    void onListOffsets(const Header& header, const ListOffsetsRequest& request, Context& context) const;

    [[nodiscard]] const Logs& logs() const { return m_logs; }
    [[nodiscard]] const Shared<ClusterMetadata>& metadata() const { return m_metadata; }
    /// Leaders are dealt in turn. Kafka does the same from a random start.
    [[nodiscard]] BrokerId leaderOf(int partition) const { return partition % m_brokers + 1; }

    bool operator==(const LogServer&) const = default;

private:
    struct HeldFetch {
        bool held = false;
        Header header;
        FetchRequest request;
        Timer wait;
        bool operator==(const HeldFetch&) const = default;
    };

    HeldFetch& fetchOf(ConsumerId consumer, BrokerId broker);
    [[nodiscard]] bool isSatisfied(const FetchRequest& request) const;
    void answer(HeldFetch& fetch, Context& context) const;

    int m_brokers;
    Logs m_logs;
    Shared<ClusterMetadata> m_metadata{ClusterMetadata{}};
    /// One place for each consumer and broker, as a client has one fetch in flight to each.
    std::vector<HeldFetch> m_fetches;
};

} // namespace lab
