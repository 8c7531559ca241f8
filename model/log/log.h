#pragma once

#include "model/base/types.h"

namespace lab {

/// Records are only counted: offsets [start, end) exist.
struct PartitionLog {
    Offset start = 0;
    Offset end = 0;
    /// The size of the latest record stands for all, when a fetch is limited by bytes.
    int recordSize = 100;
    Time lastAppend = Time::min();
    bool operator==(const PartitionLog&) const = default;
};

using Logs = PerPartition<PartitionLog>;

} // namespace lab
