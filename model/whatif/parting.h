#pragma once

#include "model/whatif/score.h"
#include "model/whatif/trial.h"

namespace lab::whatif {

/// The first thing that an onlooker could tell two runs apart by. Messages alone do not count.
struct Parting {
    LAB_MEMBER_ENUM(Kind, Dashed, Size, Process, Ownership, State, Records);
    Time time{};
    Kind kind = Kind::Size;
    /// The run that differs from the first.
    int run = 1;
    /// For Process and Ownership.
    std::string consumer{};
};
/// Nothing if they are alike up to `until`.
Task<std::optional<Parting>> partingOf(const std::vector<Subject>& runs, Time until);

/// The value of everything that a Change can name, and of the seed and the cluster, once the actions up to
/// `time` are taken. What does not apply is left out, what is unset is empty, and where the consumers or
/// topics differ their values are joined by " / ".
ConfigMap valuesOf(const Subject& run, Time time = -1s);

struct Difference {
    std::string key;
    /// For each run; nothing where it does not apply.
    std::vector<std::optional<std::string>> values;
};
/// Those at the start, and those that the runs' actions bring about.
std::vector<Difference> differencesOf(const std::vector<Subject>& runs);
/// Each run's action at the first place where the timelines differ in more than settings. Empty if nowhere.
std::vector<std::optional<TimedAction>> firstDifferentActions(const std::vector<Subject>& runs);

} // namespace lab::whatif
