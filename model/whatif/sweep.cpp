#include "model/whatif/sweep.h"

#include "model/scenario/checks.h"
#include "model/whatif/change.h"

namespace lab::whatif {

Verdict Sweep::plan(const Subject& base) {
    if (auto problem = checkRange("values", std::ssize(values), 1, mostSweepValues))
        return problem;
    if (auto problem = checkRange("seeds", seeds, 1, mostSweepSeeds))
        return problem;
    group = base.group;
    scenarios.clear();
    stretch = {};
    for (const std::string& value : values) {
        Scenario& scenario = scenarios.emplace_back(base.scenario);
        if (auto problem =
                change(scenario, {{key, value == "null" ? std::nullopt : std::optional(value)}}, group))
            return problem;
        stretch.to = std::max(stretch.to, scenario.duration);
    }
    scores.assign(values.size(), std::vector<Score>(seeds));
    return std::nullopt;
}

Scenario Sweep::run(std::size_t value, int seed) const {
    Scenario scenario = scenarios.at(value);
    scenario.seed += seed;
    scenario.duration = stretch.to;
    return scenario;
}

Spread spreadOf(const std::vector<Score>& scores, Outcome outcome) {
    Spread spread;
    for (const Score& score : scores) {
        if (score[outcome] == unbounded)
            ++spread.unboundedRuns;
        else
            spread.bounded.push_back(score[outcome]);
    }
    if (!spread.bounded.empty()) {
        spread.least = std::ranges::min(spread.bounded);
        spread.most = std::ranges::max(spread.bounded);
    }
    return spread;
}

} // namespace lab::whatif
