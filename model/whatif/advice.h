#pragma once

#include "model/engine/world.h"
#include "model/whatif/change.h"
#include "model/whatif/score.h"

namespace lab::whatif {

/// A risk in a group's setup, and a change that removes it.
struct Advice {
    /// The comments say what the figures below stand for.
    enum class Kind {
        /// `count` records take `length`, and max.poll.interval.ms is `allowed`.
        SlowBatch,
        /// `count` members, of which `limit` get a partition.
        IdleConsumers,
        /// The same, though there are partitions enough.
        RangeLeavesIdle,
        /// A restart takes `length`, and the session is `allowed`.
        SlowStaticRestart,
        /// `count` workers.
        CommitAheadOfWorkers,
        CommitBeforeProcessing,
        NoCommits,
        SkippedBatch,
        /// `count` records a second come in, and `limit` can be processed.
        Overloaded,
        /// New partitions go unnoticed for up to `length`.
        LatestSkipsNewPartitions,
    };
    Kind kind = Kind::SlowBatch;
    /// What is above 0, or `unbounded`, in the failing run and not in the fixed one.
    Outcome harm = Outcome::Lost;
    Changes fix{};
    std::int64_t count = 0;
    std::int64_t limit = 0;
    Time length{};
    Time allowed{};
    GroupId group{};
    /// The first that runs the risk.
    ConsumerId consumer{};
    bool operator==(const Advice&) const = default;
};

/// Those that run, or are about to start.
std::vector<ConsumerId> presentConsumers(const World& world, GroupId group);
/// For the setup of this moment. A restart is taken to last `downtime`, or as long as one in the timeline.
std::vector<Advice> adviseOn(const World& world, const Timeline& timeline, Time downtime);

/// The group as it is now, alone and caught up, meeting what brings the risk about.
struct Proof {
    Scenario failing;
    Scenario fixed;
    /// Why there is no fixed run, if there is none.
    Verdict problem{};
    /// The fixes of other risks that both runs have, as those would blur the outcome.
    Changes aside{};
};
/// `all` is the advice that this one came with.
Proof proofOf(const Advice& advice, const std::vector<Advice>& all, const World& world);

} // namespace lab::whatif
