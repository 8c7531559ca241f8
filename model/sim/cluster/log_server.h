#pragma once

#include "model/sim/cluster/brokers.h"
#include "model/sim/log/log.h"

namespace lab {

/// The brokers as keepers of partitions: they take appends and answer Fetch, ListOffsets and Metadata.
class LogServer {
public:
    explicit LogServer(int brokers) : m_brokerCount(brokers) {}

    void addTopic(const TopicSpec& spec, TopicUuid uuid, const Brokers& brokers, Context& context);
    /// Brings partition counts, leaders, replication and retention in line with the setup and the brokers.
    void update(const Table<TopicId, TopicSpec>& topics, const Brokers& brokers, const BrokerConfig& config,
                Context& context);
    /// Breaks the connections of the fetches that this broker holds.
    void onBrokerKilled(BrokerId broker, Context& context);
    void onRetentionCheck(TopicId topic, Context& context);
    /// Consumers see the records once every in-sync replica has them.
    void append(TopicPartition partition, const Append& append, Context& context);
    /// A producer of this topic has begun, or changed its rate.
    void changePace(TopicId topic);
    /// Answers the held fetches that the appends so far have satisfied.
    void wakeFetches(Context& context);

    void onFetch(const Header& header, FetchRequest&& request, Context& context);
    void onFetchWait(ConsumerId consumer, BrokerId broker, Context& context);
    void onListOffsets(const Header& header, const ListOffsetsRequest& request, Context& context) const;

    [[nodiscard]] const Logs& logs() const { return m_logs; }
    [[nodiscard]] const Shared<ClusterMetadata>& metadata() const { return m_metadata; }
    [[nodiscard]] const Table<TopicId, TopicUuid>& uuids() const { return m_uuids; }
    /// What last added or deleted partitions.
    [[nodiscard]] EventId grownBy() const { return m_grownBy; }

    bool operator==(const LogServer&) const = default;

private:
    struct HeldFetch {
        bool held = false;
        Header header;
        FetchRequest request;
        Timer wait;
        /// The partitions of its fetch session, in the order in which they are read.
        Partitions session;
        /// It is not the first fetch of its session.
        bool incremental = false;
        bool operator==(const HeldFetch&) const = default;
    };

    struct Retention {
        std::optional<Time> keep{};
        Rolling rolling{};
        Time checkEvery{};
        Timer check{};
        /// The groups whose unread records the last deletion took.
        std::vector<GroupId> overtaken{};
        bool operator==(const Retention&) const = default;
    };

    void advanceHighWatermark(TopicPartition partition, Context& context);

    // retention.cpp
    void configureRetention(TopicId topic, const TopicConfig& config, Time checkInterval, Context& context);

    // fetches.cpp
    void updateSession(HeldFetch& fetch) const;
    [[nodiscard]] bool leadsAll(BrokerId broker, const FetchRequest& request) const;
    static void refuse(HeldFetch& fetch, ErrorCode error, Context& context);
    HeldFetch& fetchOf(ConsumerId consumer, BrokerId broker);
    [[nodiscard]] bool isSatisfied(const FetchRequest& request, bool onArrival) const;
    void answer(HeldFetch& fetch, Context& context) const;

    int m_brokerCount;
    bool m_replicating = true;
    EventId m_grownBy = noEvent;
    Table<TopicId, TopicUuid> m_uuids;
    Table<TopicId, Retention> m_retention;
    Logs m_logs;
    Shared<ClusterMetadata> m_metadata{ClusterMetadata{}};
    /// One place for each consumer and broker, as a client has one fetch in flight to each.
    std::vector<HeldFetch> m_fetches;
};

} // namespace lab
