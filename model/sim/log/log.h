#pragma once

#include "model/core/base/types.h"

#include <algorithm>

namespace lab {

/// Retention deletes a segment whole, once its last record is old enough.
struct Segment {
    Offset end = 0;
    std::int64_t bytes = 0;
    Time firstAppend{};
    Time lastAppend{};
    bool operator==(const Segment&) const = default;
};

/// When a segment is closed and the next one begun.
struct Rolling {
    Time after{};
    std::int64_t bytes = 0;
    /// Once there are many, none is closed sooner, which bounds their number.
    Time soonest{};
    bool operator==(const Rolling&) const = default;
};

/// What a producer writes to one partition at one moment.
struct Append {
    std::int64_t records = 0;
    int recordSize = 100;
    /// It is one of many at a steady pace, and not a burst.
    bool steady = false;
};

/// Records are only counted: offsets [start, end) can be read.
struct PartitionLog {
    /// Appends that are taken to be equally large and evenly spaced. So the log knows its record batches and
    /// their timestamps without keeping each.
    struct Stretch {
        Offset from = 0;
        Offset to = 0;
        std::int64_t appends = 0;
        Time first{};
        Time last{};
        int recordSize = 0;
        bool steady = false;
        bool operator==(const Stretch&) const = default;
    };
    /// Whole record batches, and the bytes that the broker sends for them.
    struct Slice {
        Offset to = 0;
        std::int64_t bytes = 0;
        /// There is more in a later segment, which no read reaches into.
        bool inOlderSegment = false;
    };

    Offset start = 0;
    /// The high watermark.
    Offset end = 0;
    /// When that last moved.
    Time lastAppend = Time::min();
    std::vector<Stretch> stretches{};
    std::vector<Segment> segments{};
    /// Where the log ended at each change of leader.
    std::vector<Offset> leaderChanges{};

    /// Beyond `end` while records wait for a replica.
    [[nodiscard]] Offset written() const { return stretches.empty() ? 0 : stretches.back().to; }
    /// It leaves the high watermark alone.
    void write(const Append& append, Time now, const Rolling& rolling);
    /// The next steady append comes at another pace.
    void changePace();

    /// With `atLeastOne`, the first batch goes even if it is larger than `maxBytes`.
    [[nodiscard]] Slice read(Offset from, std::int64_t maxBytes, bool atLeastOne) const;
    [[nodiscard]] Time writtenAt(Offset offset) const;
    /// The first record that was written at this time or later, or noOffset.
    [[nodiscard]] Offset offsetFor(Time timestamp) const;
    /// The leader epoch that the record at this offset was written in.
    [[nodiscard]] int leaderEpochOf(Offset offset) const {
        return static_cast<int>(std::ranges::upper_bound(leaderChanges, offset) - leaderChanges.begin());
    }
    bool operator==(const PartitionLog&) const = default;
};

using Logs = PerPartition<PartitionLog>;

} // namespace lab
