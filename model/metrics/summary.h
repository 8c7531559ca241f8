#pragma once

#include "model/engine/world.h"

/// Figures that are worked out from a world on demand.
namespace lab {

/// Every record is exactly one of processed, lost, skipped and pending.
struct RecordTotals {
    std::int64_t processed = 0;
    std::int64_t lost = 0;
    std::int64_t skipped = 0;
    std::int64_t pending = 0;
    std::int64_t duplicates = 0;
    std::int64_t duplicateEffects = 0;
};
RecordTotals recordTotals(const World& world, GroupId group);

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

} // namespace lab
