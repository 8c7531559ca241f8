#pragma once

#include "model/core/scenario/setup.h"
#include "model/run/consumer_snapshot.h"
#include "model/run/group_snapshot.h"
#include "model/run/labels.h"
#include "model/run/moment.h"

namespace lab {

struct LogSnapshot {
    /// Offsets [start, end) can be read.
    Offset start = 0;
    Offset end = 0;
    /// Beyond `end` while records wait for a replica.
    Offset written = 0;
    Time lastAppend = Time::min();
    BrokerId leader = noBroker;
    /// It has no leader that runs.
    bool offline = false;
    /// Records that always throw.
    RangeSet poison{};
};

struct BrokerSnapshot {
    bool running = true;
    /// While it is dead: when the controller will give it up.
    std::optional<Time> fencedAt{};
    /// Why it is down, or last was.
    EventId cause = noEvent;
};

struct ClusterSnapshot {
    BrokerConfig config;
    std::vector<BrokerSnapshot> brokers{};
    PerPartition<LogSnapshot> logs{};
    /// At this moment, which in a ramp, a spike or a day is not the setup's.
    Table<ProducerId, Rate> rates{};

    [[nodiscard]] const BrokerSnapshot& broker(BrokerId id) const {
        return brokers.at(static_cast<std::size_t>(id - 1));
    }
};

struct Flight {
    Message message;
    Time arrivesAt{};
};

/// A line of `kafka-consumer-groups --describe`.
struct PartitionStatus {
    TopicPartition partition;
    /// Whom the coordinator last gave it to, while that member remains.
    const MemberSnapshot* owner = nullptr;
    std::optional<Offset> committed;
    std::optional<Offset> logEnd;
    std::optional<std::int64_t> lag;
};

enum class Source {
    Simulation,
    /// All that every process of the harness did.
    Recording,
    /// Some processes' logs. A partition without a holder may have one that is not among them.
    Log,
    /// What a live cluster said now and then.
    Samples,
};

/// How a run stands at one moment. What its source cannot know is absent, and views leave it out.
struct Snapshot {
    Moment moment;
    Shared<Setup> sharedSetup{};
    std::size_t actionsTaken = 0;
    Metrics metrics{};
    Table<GroupId, GroupSnapshot> groups{};
    Table<ConsumerId, ConsumerSnapshot> consumers{};
    std::optional<ClusterSnapshot> cluster{};
    /// In the order of arrival, and without routine fetches.
    std::vector<Flight> flights{};
    Labels labels{};
    Source source = Source::Simulation;

    [[nodiscard]] Time now() const { return moment.time; }
    [[nodiscard]] const Setup& setup() const { return *sharedSetup; }
    [[nodiscard]] const Holding& holding(ConsumerId id) const { return metrics.consumer(id); }
    [[nodiscard]] Rate rateOf(ProducerId id) const {
        return cluster ? cluster->rates[id] : setup().producers()[id].rate;
    }
    /// Null where the cluster is unknown.
    [[nodiscard]] const LogSnapshot* log(TopicPartition partition) const {
        return cluster ? &cluster->logs[partition] : nullptr;
    }

    [[nodiscard]] PerPartition<Readership> readership(GroupId group) const;
    /// The group whose offsets stand for a topic: `focus` if it reads that, or else the first that does.
    [[nodiscard]] GroupId readerOf(TopicId topic, GroupId focus) const;
    [[nodiscard]] std::optional<Offset> committed(GroupId group, TopicPartition partition) const;
    [[nodiscard]] std::optional<std::int64_t> lag(GroupId group, TopicPartition partition) const;
    /// Of all topics that the group has subscribed to or committed on, in order.
    [[nodiscard]] std::vector<PartitionStatus> statuses(GroupId group) const;
    /// It refers to this snapshot. Nothing where the cluster is unknown.
    [[nodiscard]] std::optional<Fates> fates(GroupId group) const;
    /// The coordinator's view while the group has members, and otherwise what its consumers would start with.
    [[nodiscard]] GroupProtocol protocolOf(GroupId group) const;
    /// The first to end, in any group.
    [[nodiscard]] std::optional<Wait> nextWait() const;
};

} // namespace lab
