#pragma once

#include "model/base/types.h"

#include <optional>
#include <string>
#include <string_view>

namespace lab {

enum class Assignor { Range, RoundRobin, Sticky, CooperativeSticky };

/// The protocol name that members vote on.
std::string_view name(Assignor assignor);
/// Takes a protocol name or a Java class name.
std::optional<Assignor> parseAssignor(std::string_view text);
/// The sticky ones are known by name only: Kafka's default list holds one.
bool isModelled(Assignor assignor);

struct TopicMetadata {
    std::string name;
    /// One for each partition.
    std::vector<BrokerId> leaders;
    [[nodiscard]] int partitions() const { return static_cast<int>(leaders.size()); }
    bool operator==(const TopicMetadata&) const = default;
};
using ClusterMetadata = Table<TopicId, TopicMetadata>;

/// What a member tells the leader, by way of the coordinator.
struct Subscription {
    /// Sorted.
    std::vector<TopicId> topics;
    Partitions owned{};
    int generation = noGeneration;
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

} // namespace lab
