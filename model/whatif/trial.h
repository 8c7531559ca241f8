#pragma once

#include "model/core/scenario/scenario.h"

#include <set>

namespace lab::whatif {

/// Something that happens to a group, to compare how its variants take it.
LAB_ENUM(Trial, Dashed,
         /// Each process is restarted in turn.
         Deploy,
         /// One more joins.
         ScaleUp,
         /// One is killed. Only Kubernetes brings it back.
         Crash,
         /// The service that the consumers call takes ten times as long for a minute.
         SlowDownstream,
         /// The producers write more for a while.
         Surge,
         /// Each process is restarted in turn, and comes back with KIP-848.
         Migrate);

struct Surge {
    int times = 8;
    Time length = 10min;
    bool operator==(const Surge&) const = default;
};

/// A scenario, the group that is watched in it, and the moments at which its trial is tried.
struct Subject {
    Scenario scenario;
    std::string group;
    /// How many actions, at the end of the timeline, are the trial.
    std::size_t trialActions = 0;
    /// For each moment, how much later than in the timeline the trial begins. rehearse() spreads them.
    std::vector<Time> delays{0s};
    /// A moment that was searched for, at which the trial's kill loses a record.
    struct Loss {
        std::size_t moment = 0;
        /// Each adds one to the seed and a few milliseconds to the trial, which sets the timers otherwise.
        int tries = 0;
        /// How much later still the kill comes.
        Time wait{};
        bool operator==(const Loss&) const = default;
    };
    std::optional<Loss> loss{};

    /// `never` without a trial.
    [[nodiscard]] Time trialStart(std::size_t moment = 0) const;
    /// Its index in the timeline, if the trial has one.
    [[nodiscard]] std::optional<std::size_t> trialKill() const;
    /// The run in which the trial comes at that moment.
    [[nodiscard]] Scenario at(std::size_t moment) const;
    bool operator==(const Subject&) const = default;
};

/// The ends of a stretch, where the user has chosen them.
struct Bounds {
    std::optional<Time> from{};
    std::optional<Time> to{};
    bool operator==(const Bounds&) const = default;
};

/// Puts them one after another, behind the scenario's own actions and `after`, and lengthens the run so that
/// the group has time to recover. A restarted process stays down for `downtime`. The group must exist.
Verdict addTrials(Subject& run, const std::set<Trial>& trials, Time downtime, Time after, Surge surge = {});
/// Lengthens it further after a change, such as a longer session, with which its trials take longer.
void leaveTimeToRecover(Subject& run);

} // namespace lab::whatif
