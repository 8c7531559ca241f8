#pragma once

#include "model/whatif/parting.h"

namespace lab::whatif {

inline constexpr int mostSweepValues = 24;
inline constexpr int mostSweepSeeds = 100;

/// One setting at several values, each with the same seeds and over the same stretch.
struct Sweep {
    std::string key;
    std::vector<std::string> values;
    int seeds = 1;
    std::string group{};
    Stretch stretch{};
    /// For each value.
    std::vector<Scenario> scenarios{};
    /// For each value and seed. Whoever runs the sweep fills them in.
    std::vector<std::vector<Score>> scores{};

    /// Makes the scenarios, or says which value is refused and why. "null" unsets the setting.
    Verdict plan(const Subject& base);
    /// The seeds count on from the scenario's own.
    [[nodiscard]] Scenario run(std::size_t value, int seed) const;
};

/// An outcome over several seeds. The first three leave out those in which it is `unbounded`.
struct Spread {
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::vector<std::int64_t> bounded{};
    int unboundedRuns = 0;
};
Spread spreadOf(const std::vector<Score>& scores, Outcome outcome);

} // namespace lab::whatif
