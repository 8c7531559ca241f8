#pragma once

#include "model/scenario/scenario.h"

#include <set>

namespace lab::whatif {

/// Something that happens to a group, to compare how its variants take it.
enum class Trial {
    /// Each process is restarted in turn.
    Deploy,
    /// One more joins.
    ScaleUp,
    /// One is killed, and does not come back.
    Crash,
};

struct Trials {
    std::set<Trial> chosen{};
    /// How long a restarted process stays down.
    Time downtime = 20s;
};

/// Puts them one after another, behind the scenario's own actions and `after`, and lengthens the run so that
/// the group has time to recover. A refusal changes nothing.
Verdict addTrials(Scenario& scenario, const Trials& trials, const std::string& group, Time after = 0s);

} // namespace lab::whatif
