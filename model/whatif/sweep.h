#pragma once

#include "model/whatif/moments.h"
#include "model/whatif/plan.h"

namespace lab::whatif {

/// One setting at several values, each with the same seeds and up to the same end.
struct Sweep {
    std::string key;
    std::vector<std::string> values;
    int seeds = 1;
    Bounds bounds{};
    Stretch stretch{};
    /// For each value.
    std::vector<Subject> subjects{};
    /// For each value and seed.
    std::vector<std::vector<Scores>> scores{};

    /// One of its runs.
    struct Run {
        std::size_t value = 0;
        int seed = 0;
        std::size_t moment = 0;
    };

    /// Makes and rehearses the scenarios, or says which value is refused and why.
    Task<Verdict> plan(const Subject& base);
    /// Fills in these scores. It yields the average time that the moments have reached.
    Task<> run(std::size_t value, int seed);

    /// The seeds count on from the scenario's own.
    [[nodiscard]] Scenario scenarioOf(Run run) const;
    [[nodiscard]] const Score& scoreOf(Run run) const {
        return scores.at(run.value).at(run.seed).at(run.moment);
    }
    [[nodiscard]] Run typical(std::size_t value, int seed) const;
    /// Of all seeds and moments.
    [[nodiscard]] Run worst(std::size_t value, Outcome outcome) const;
    /// The typical score with each seed.
    [[nodiscard]] Scores typicals(std::size_t value) const;
    /// Those of all seeds and moments.
    [[nodiscard]] Scores all(std::size_t value) const;
    [[nodiscard]] bool spreads() const { return whatif::spreads(subjects); }
};

/// An outcome over several seeds. The first three leave out those in which it is `unbounded`.
struct Spread {
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::vector<std::int64_t> bounded{};
    int unboundedRuns = 0;
};
Spread spreadOf(const Scores& scores, Outcome outcome);

} // namespace lab::whatif
