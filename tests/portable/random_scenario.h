#pragma once

#include "model/core/scenario/scenario.h"

#include <functional>

namespace lab::test {

/// Draws a cluster, groups and a timeline of faults. At `calmFrom` every consumer is killed or left
/// alone, and those that run from then on have settings under which the groups must settle and drain.
Scenario randomScenario(std::uint64_t seed);
/// From the first of these seeds on, groups mix the protocols. From the second on, they are share groups.
/// Both kinds also meet an administrator.
inline constexpr int migrationSeeds = 1'000'000;
inline constexpr int shareSeeds = 2'000'000;

/// The first so many, and a quarter as many of either other kind.
inline std::vector<int> seedsOfEveryKind(int count) {
    std::vector<int> seeds;
    for (const int first : {1, migrationSeeds, shareSeeds})
        for (int seed = first; seed - first < (first == 1 ? count : count / 4); ++seed)
            seeds.push_back(seed);
    return seeds;
}

inline constexpr Time calmFrom = 60s;

/// Until the calm, these runs commit only after processing, and crash or retry when a record throws.
inline bool isCareful(std::uint64_t seed) {
    return seed % 3 == 0;
}

/// For putting the same faults to another kind of application.
void forEachOverride(Scenario& scenario, const std::function<void(Overrides&)>& change);

} // namespace lab::test
