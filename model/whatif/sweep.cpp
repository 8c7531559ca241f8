#include "model/whatif/sweep.h"

namespace lab::whatif {

Task<Verdict> Sweep::plan(const Subject& base) {
    if (auto problem = SweepPlan{{}, key, values, seeds}.check())
        co_return problem;
    subjects.clear();
    for (const std::string& value : values)
        if (auto problem = change(subjects.emplace_back(base).scenario, {changeOf(key, value)}, base.group))
            co_return problem;
    for (Subject& subject : subjects) {
        leaveTimeToRecover(subject);
        co_await rehearse(subject, bounds);
    }
    stretch = stretchOf(subjects, bounds);
    scores.assign(values.size(), std::vector<Scores>(seeds));
    co_return std::nullopt;
}

Task<> Sweep::run(std::size_t value, int seed) {
    Subject subject = subjects.at(value);
    subject.scenario.seed += seed;
    Scores& found = scores.at(value).at(seed);
    const auto onAverage = [&](Time time) {
        return (stretch.to * std::ssize(found) + std::min(time, stretch.to)) / std::ssize(subject.delays);
    };
    auto before = beforeTrial(subject, bounds);
    while (before.step())
        co_yield onAverage(before.reached());
    const auto begun = before.finish();
    while (found.size() < subject.delays.size()) {
        auto score = scoreAt(subject, found.size(), bounds, stretch, begun.get());
        do
            co_yield onAverage(score.reached());
        while (score.step());
        found.push_back(score.finish());
    }
}

Scenario Sweep::scenarioOf(Run run) const {
    Scenario scenario = subjects.at(run.value).at(run.moment);
    scenario.seed += run.seed;
    scenario.duration = stretch.to;
    return scenario;
}

Sweep::Run Sweep::typical(std::size_t value, int seed) const {
    return {value, seed, typicalOf(scores.at(value).at(seed))};
}

Sweep::Run Sweep::worst(std::size_t value, Outcome outcome) const {
    const std::size_t place = worstIn(all(value), outcome);
    const std::size_t moments = subjects.at(value).delays.size();
    return {value, static_cast<int>(place / moments), place % moments};
}

Scores Sweep::typicals(std::size_t value) const {
    Scores found;
    for (int seed = 0; seed < seeds; ++seed)
        found.push_back(scoreOf(typical(value, seed)));
    return found;
}

Scores Sweep::all(std::size_t value) const {
    Scores found;
    for (const Scores& ofSeed : scores.at(value))
        found.insert(found.end(), ofSeed.begin(), ofSeed.end());
    return found;
}

Spread spreadOf(const Scores& scores, Outcome outcome) {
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
