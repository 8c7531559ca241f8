#pragma once

#include "model/core/scenario/scenario.h"
#include "model/whatif/task.h"

#include <array>
#include <functional>
#include <limits>

namespace lab {
class World;
}

namespace lab::whatif {

/// What a run is judged by. Less is better in each.
LAB_ENUM(
    Outcome, Dashed, Rebalances, Moved,
    /// In microseconds, summed over the partitions.
    Unread,
    /// `unbounded` for a group without commits.
    PeakLag,
    /// The longest time from falling behind to having caught up, in microseconds. The group is behind while
    /// more is unprocessed than usualBacklog(), or while anything is unprocessed and a partition is unread.
    /// One that ends behind is followed further, and the time is `unbounded` if it gains no ground.
    CatchUp, Duplicates,
    /// The duplicates that an application which is not idempotent processed.
    DuplicateEffects, Lost,
    // These five are worth showing only where they are not 0.
    Skipped, PollTimeouts,
    /// First processed after a later record of their partition.
    OutOfOrder,
    /// Running consumers without a partition, at the end.
    Idle, Refused,
    /// From production to processing, in microseconds. A record that still waits at the end counts with its
    /// age.
    DelayMedian, DelayP99, DelayWorst,
    /// The most processes at once, or on Kubernetes the most replicas.
    Pods);
inline constexpr int outcomeCount = static_cast<int>(Outcome::Pods) + 1;
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

struct Score {
    std::array<std::int64_t, outcomeCount> values{};
    /// So the time to catch up may count on past the stretch.
    bool endsBehind = false;
    std::int64_t& operator[](Outcome outcome) { return values.at(static_cast<std::size_t>(outcome)); }
    std::int64_t operator[](Outcome outcome) const { return values.at(static_cast<std::size_t>(outcome)); }
    bool operator==(const Score&) const = default;
};

/// What counts, both ends included. Runs are comparable only over the same one.
struct Stretch {
    Time from{};
    Time to{};
    /// How often the backlog is looked at.
    [[nodiscard]] Time sampleEvery() const { return 100ms * ((to - from) / 30min + 1); }
    bool operator==(const Stretch&) const = default;
};

/// What is unprocessed in a group that keeps up: what is produced in a second plus one record's processing
/// time, and the lumps in which records without keys arrive.
std::int64_t usualBacklog(const World& world, GroupId group);

/// `begun` may be the same run at a time before the stretch, which saves simulating that far again.
Task<Score> scoreOf(const Scenario& scenario, const std::string& group, Stretch stretch,
                    const World* begun = nullptr);

} // namespace lab::whatif
