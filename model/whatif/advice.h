#pragma once

#include "model/whatif/capacity.h"
#include "model/whatif/moments.h"

namespace lab::whatif {

/// A risk in a group's setup, and a change that removes it.
struct Advice {
    /// The comments say what the figures below stand for.
    enum class Kind {
        /// `count` records take `length`, and max.poll.interval.ms is `allowed`.
        SlowBatch,
        /// `count` records take `length`, and a process that is asked to stop is killed after `allowed`.
        BatchOutlastsShutdown,
        /// `count` members, of which `limit` get a partition.
        IdleConsumers,
        /// The same, though there are partitions enough.
        RangeLeavesIdle,
        /// A restart takes `length`, and the session is `allowed`.
        SlowStaticRestart,
        /// `count` workers.
        CommitAheadOfWorkers,
        CommitBeforeProcessing,
        /// librdkafka stores an offset as it hands the record out.
        StoredBeforeProcessing,
        /// A Deployment's pods get new names, and so new instance ids. The session is `allowed`.
        StaticInDeployment,
        NoCommits,
        SkippedBatch,
        /// `count` records a second come in, and `limit` can be processed.
        Overloaded,
        /// The same for one consumer, whose partitions get more than their share.
        UnevenLoad,
        /// The same for one consumer, which is far slower than the others.
        SlowConsumer,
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
    /// What the group needs besides the fix, so that it keeps up.
    Changes room{};

    /// The fix with its room.
    [[nodiscard]] Changes remedy() const;
    [[nodiscard]] bool isOverload() const { return harm == Outcome::CatchUp; }
    /// Nobody would call the fix one while the lag grows, so it comes with its room.
    [[nodiscard]] bool isAboutThroughput() const;
    /// Whether the risk has come about at any of these moments.
    [[nodiscard]] bool strikes(const Scores& scores) const;
    /// Whether it has at none, and the group has caught up at all of them.
    [[nodiscard]] bool isClearedIn(const Scores& scores) const;
    bool operator==(const Advice&) const = default;
};

/// For the setup of this moment. A restart is taken to last `downtime`, or as long as one in the timeline.
std::vector<Advice> adviseOn(const World& world, const Timeline& timeline, Time downtime);

/// The group as it is now, alone and caught up, meeting what brings the risk about.
struct Proof {
    Subject failing;
    Subject fixed;
    /// Why there is no fixed run, if there is none.
    Verdict problem{};
    /// The fixes of other risks that both runs have, as those would blur the outcome.
    Changes aside{};
};
/// `all` is the advice that this one came with.
Proof proofOf(const Advice& advice, const std::vector<Advice>& all, const World& world);

} // namespace lab::whatif
