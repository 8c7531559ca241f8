#pragma once

#include "model/core/assignors/server/server_assignor.h"

namespace lab::server {

/// An assignor's input, with the orders in which a broker would meet it.
struct GroupSpec {
    const std::vector<ServerMember>& members;
    const ClusterMetadata& metadata;
    const Table<TopicId, TopicUuid>& uuids;
    std::size_t peakMembers = 0;

    /// None for a topic that does not exist.
    [[nodiscard]] int partitions(TopicId topic) const;
    /// Uuid.hashCode() of its id.
    [[nodiscard]] std::int32_t hash(TopicId topic) const;
    /// Whether all subscribe to the same names, be they of existing topics or not.
    [[nodiscard]] bool homogeneous() const;
    /// Places in `members`, as the assignor visits them.
    [[nodiscard]] std::vector<std::size_t> memberOrder() const;
    /// Those of a member's topics that exist, as its set of names yields them.
    [[nodiscard]] std::vector<TopicId> topicOrder(const ServerMember& member) const;
};

} // namespace lab::server
