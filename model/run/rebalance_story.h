#pragma once

#include "model/run/run.h"

namespace lab {

/// One rebalance in phases, from what set it off until the members read again. The second round of a
/// cooperative one belongs to it. It reaches as far as the run is known, so also beyond the cursor.
struct RebalanceStory {
    struct Phase {
        /// Target and Assign belong to the consumer protocol. A Round is all of a repeat.
        enum class Kind { Trigger, Join, Plan, Sync, Target, Revoke, Assign, Round, Resume };
        Kind kind = Kind::Trigger;
        /// Nothing for one that is yet to come, or was overtaken by a Round. Without steps, it begins as soon
        /// as the clock reaches that time.
        std::optional<Moment> start{};
        int round = 1;
    };
    /// An event worth drawing.
    struct Beat {
        EventId event = noEvent;
        int phase = 0;
    };

    GroupId group{};
    RebalanceStyle style = RebalanceStyle::Eager;
    std::vector<Phase> phases{};
    std::vector<Beat> beats{};
    std::optional<Moment> end{};

    /// The phases that a rebalance of this style has when nothing gets in its way.
    static std::vector<Phase> usualPhases(RebalanceStyle style);
    /// The group's rebalance that is under way at the cursor, or else its last.
    static std::optional<RebalanceStory> at(const Run& run, GroupId group);

    /// The last to have begun by then, or -1.
    [[nodiscard]] int phaseAt(Moment moment) const;
    [[nodiscard]] bool overAt(Moment moment) const { return end && *end <= moment; }
};

/// Where to put the cursor to be in a phase that has begun.
Moment momentIn(const RebalanceStory::Phase& phase);
/// The consumers that keep a group in a phase of this kind.
std::vector<ConsumerId> awaitedIn(RebalanceStory::Phase::Kind kind, const Snapshot& snapshot, GroupId group);
/// Where a phase of the rebalance at the cursor begins. It simulates that far if it must, and puts the cursor
/// back.
std::optional<Moment> findPhase(Run& run, GroupId group, RebalanceStory::Phase::Kind kind, int round);

/// Reads a story again only when it may have changed.
class StoryCache {
public:
    /// `revision` must change whenever the run has been given another past.
    const std::optional<RebalanceStory>& of(const Run& run, GroupId group, int revision);

private:
    std::tuple<int, GroupId, EventId, std::size_t> m_key{-1, {}, noEvent, 0};
    std::optional<RebalanceStory> m_story;
};

} // namespace lab
