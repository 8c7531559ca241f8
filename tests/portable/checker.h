#pragma once

#include "model/sim/world/world.h"
#include "tests/portable/random_scenario.h"

#include <functional>

namespace lab::test {

inline constexpr Time settledBy = calmFrom + 200s;

/// Runs a scenario until `settledBy`, and throws if it breaks an invariant or has not settled by then.
/// A group that Kubernetes keeps restarting or scaling need not settle.
World runChecked(const Scenario& scenario, const std::function<void(const Event&, const World&)>& onEvent,
                 bool settles = true);

} // namespace lab::test
