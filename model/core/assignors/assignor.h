#pragma once

#include "model/core/base/enums.h"

namespace lab {

LAB_ENUM(Assignor, Dashed, Range, RoundRobin, Sticky, CooperativeSticky);

/// The protocol name that members vote on.
std::string_view name(Assignor assignor);
/// CooperativeStickyAssignor for cooperative-sticky.
std::string javaClassOf(std::string_view assignor);
/// Takes a protocol name or a Java class name.
std::optional<Assignor> parseAssignor(std::string_view text);

struct TopicMetadata {
    std::string name;
    /// One for each partition. A deleted topic has none.
    std::vector<BrokerId> leaders;
    [[nodiscard]] int partitions() const { return static_cast<int>(leaders.size()); }
    bool operator==(const TopicMetadata&) const = default;
};
using ClusterMetadata = Table<TopicId, TopicMetadata>;

/// Those that exist, and whose names match as a whole.
std::vector<TopicId> topicsMatching(const std::string& pattern, const ClusterMetadata& metadata);

/// noBroker too for a partition that is newer than this metadata.
inline BrokerId leaderIn(const ClusterMetadata& metadata, TopicPartition partition) {
    if (partition.topic.index >= metadata.count() ||
        partition.partition >= metadata[partition.topic].partitions())
        return noBroker;
    return metadata[partition.topic].leaders[static_cast<std::size_t>(partition.partition)];
}

/// What a member's sticky assignors remember of the last rebalance that each of them decided.
struct UserData {
    Partitions stickyPartitions{};
    int stickyGeneration = noGeneration;
    int cooperativeGeneration = noGeneration;

    void remember(Assignor assignor, const Partitions& assignment, int generation);
    bool operator==(const UserData&) const = default;
};

/// What a member tells the leader, by way of the coordinator.
struct Subscription {
    /// Sorted.
    std::vector<TopicId> topics;
    /// What it still holds, which under the eager protocol is nothing.
    Partitions owned{};
    int generation = noGeneration;
    UserData userData{};
    bool operator==(const Subscription&) const = default;
};

struct MemberSubscription {
    std::string memberId;
    std::optional<std::string> instanceId;
    Subscription subscription;
    bool operator==(const MemberSubscription&) const = default;
};

struct MemberAssignment {
    std::string memberId;
    Partitions partitions;
    bool operator==(const MemberAssignment&) const = default;
};

/// One entry for each member, in the order that the assignor sorted them into.
std::vector<MemberAssignment> assign(Assignor assignor, std::vector<MemberSubscription> members,
                                     const ClusterMetadata& metadata);

/// The partitions of subscribed topics that a plan gives to nobody.
Partitions leftOut(const std::vector<MemberAssignment>& plan, const std::vector<MemberSubscription>& members,
                   const ClusterMetadata& metadata);

} // namespace lab
