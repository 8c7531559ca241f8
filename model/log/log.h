#pragma once

#include "model/base/types.h"

#include <algorithm>

namespace lab {

/// Retention deletes a segment whole, once its last record is old enough.
struct Segment {
    Offset end = 0;
    Time firstAppend{};
    Time lastAppend{};
    bool operator==(const Segment&) const = default;
};

/// Records are only counted: offsets [start, end) exist.
struct PartitionLog {
    Offset start = 0;
    Offset end = 0;
    /// The size of the latest record stands for all, when a fetch is limited by bytes.
    int recordSize = 100;
    Time lastAppend = Time::min();
    std::vector<Segment> segments{};
    /// Where the log ended at each change of leader.
    std::vector<Offset> leaderChanges{};

    /// The leader epoch that the record at this offset was written in.
    [[nodiscard]] int leaderEpochOf(Offset offset) const {
        return static_cast<int>(std::ranges::upper_bound(leaderChanges, offset) - leaderChanges.begin());
    }
    bool operator==(const PartitionLog&) const = default;
};

using Logs = PerPartition<PartitionLog>;

} // namespace lab
