#pragma once

#include "model/core/scenario/scenario.h"

#include <functional>

namespace lab::test {

/// Draws a cluster, groups and a timeline of faults. At `calmFrom` every consumer is killed or left
/// alone, and those that run from then on have settings under which the groups must settle and drain.
Scenario randomScenario(std::uint64_t seed);
inline constexpr Time calmFrom = 60s;

/// Until the calm, these runs commit only after processing, and crash or retry when a record throws.
inline bool isCareful(std::uint64_t seed) {
    return seed % 3 == 0;
}

/// For putting the same faults to another kind of application.
void forEachOverride(Scenario& scenario, const std::function<void(Overrides&)>& change);

} // namespace lab::test
