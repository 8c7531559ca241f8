#pragma once

#include "model/whatif/moments.h"
#include "model/whatif/plan.h"

namespace lab::whatif {

/// Looks for settings with which a group stays within a plan's limits through its trials. It tries the group
/// as it is and a grid of sizes, and then adds one change at a time to the best so far.
class Search {
public:
    struct Candidate {
        Variation variation;
        /// The highest of each outcome over all moments. Nothing until it has run, or if it cannot.
        std::optional<Score> worst{};
    };
    /// Places among the candidates, by pods and then partitions. None where consumers would be idle.
    struct Grid {
        std::vector<int> pods{};
        std::vector<int> partitions{};
        std::vector<std::vector<std::optional<std::size_t>>> cells{};
    };
    static constexpr int mostRounds = 5;

    /// The plan must build without a variation, and its group must begin with consumers.
    Search(Scenario scenario, const Plan& plan);

    /// Adds the candidates that the results so far call for, and returns their places. None when it is done.
    std::vector<std::size_t> nextRound();
    /// Those of one round may run at once. It yields a share of `wholeRun`.
    Task<> run(std::size_t candidate);
    static constexpr Time wholeRun = 1s;

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] int rounds() const { return m_rounds; }
    /// The first is the group as it is.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return m_candidates; }
    [[nodiscard]] const Grid& grid() const { return m_grid; }
    /// The outcomes in which it is over its limit. One that never catches up is over any delay.
    [[nodiscard]] std::vector<Outcome> missed(const Score& worst) const;
    /// Up to three that differ in what they are best at, or that come closest if none is within the limits.
    [[nodiscard]] std::vector<std::size_t> best() const;
    /// Whether it catches up, and is within the limit on delay.
    [[nodiscard]] bool keepsUp(const Score& worst) const;
    /// The fewest pods, and then partitions, that keep up.
    [[nodiscard]] std::optional<std::size_t> smallestCell() const;

private:
    void layOutGrid();
    /// Returns its place, unless it cannot be run or is the same run as an earlier one.
    std::optional<std::size_t> add(const Variation& variation);
    /// How far it is over all its limits together.
    [[nodiscard]] std::int64_t shortfall(const Score& worst) const;
    /// Those that have run, the most promising first.
    [[nodiscard]] std::vector<std::size_t> ranked() const;

    Scenario m_scenario;
    Plan m_plan;
    std::vector<Candidate> m_candidates;
    /// For each candidate, its run and the values of all its settings.
    std::vector<Subject> m_runs;
    std::vector<ConfigMap> m_values;
    Grid m_grid;
    int m_rounds = 0;
    std::vector<std::size_t> m_extended;
};

/// The limits that are set.
std::vector<std::pair<Outcome, std::int64_t>> ceilingsOf(const Limits& given);

/// The changes that may help this run with one of these outcomes, each to be tried alone.
std::vector<Variation> remediesFor(const Subject& run, const std::vector<Outcome>& outcomes);
/// How many processes its busiest traffic would keep busy all the time.
int podsNeeded(const Subject& run);

} // namespace lab::whatif
