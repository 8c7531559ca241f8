#pragma once

#include "model/sim/world/world.h"

namespace lab {

/// The lag of a group or a partition that has no commit.
inline constexpr std::int64_t noLag = -1;

/// A group's records at one time. It agrees with recordTotals(), and is cheap enough to take ten times a
/// simulated second.
struct Tally {
    Time time{};
    std::int64_t lag = noLag;
    /// Records still to be processed, whatever the commits say.
    std::int64_t backlog = 0;
    /// The ends of its topics' logs, summed, and how many topics those are.
    std::int64_t produced = 0;
    int topics = 0;
    /// Repeats included.
    std::int64_t processed = 0;
    std::int64_t duplicates = 0;
    std::int64_t lost = 0;
    bool operator==(const Tally&) const = default;
};

/// `time` lies between the world's last step and its next.
Tally tallyOf(const World& world, GroupId group, Time time);

/// The lag of each of a group's partitions at one time.
struct PartitionTally {
    struct Lag {
        std::int64_t records = noLag;
        bool operator==(const Lag&) const = default;
    };
    Time time{};
    /// The group's.
    std::int64_t lag = noLag;
    PerPartition<Lag> partitions{};
};
PartitionTally partitionTallyOf(const World& world, GroupId group, Time time);

} // namespace lab
