#pragma once

#include "model/run/fates.h"

/// Figures that are worked out from a world on demand.
namespace lab {

struct PartitionStatus {
    TopicPartition partition;
    /// Whom the coordinator last gave it to, while that member remains.
    const Member* owner = nullptr;
    std::optional<Offset> committed;
    Offset logEnd = 0;
    [[nodiscard]] std::optional<std::int64_t> lag() const {
        return committed ? std::optional(logEnd - *committed) : std::nullopt;
    }
};
/// All partitions of the topics that the group has subscribed to or committed on, in order.
std::vector<PartitionStatus> partitionStatuses(const World& world, GroupId group);

/// The coordinator's view while the group has members, and otherwise what its consumers would start with.
GroupProtocol protocolOf(const World& world, GroupId group);
/// The name of the assignor in use, or nothing for a group without members.
std::string_view assignorOf(const World& world, GroupId group);

} // namespace lab
