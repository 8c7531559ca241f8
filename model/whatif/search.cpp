#include "model/whatif/search.h"

#include "model/core/base/limits.h"
#include "model/whatif/parting.h"
#include "model/whatif/script.h"

#include <bit>
#include <set>

namespace lab::whatif {
namespace {

/// A lag that grows for ever is never acceptable.
Limits withDelay(Limits given) {
    given.delay = given.delay.value_or(limits::duration);
    return given;
}

std::int64_t judged(const Score& worst, Outcome outcome) {
    if (outcome == Outcome::DelayWorst && worst[Outcome::CatchUp] == unbounded)
        return Time(limits::duration).count() + worst[outcome];
    return outcome == Outcome::Lost ? worst[outcome] + worst[Outcome::Skipped] : worst[outcome];
}

/// The logarithm to the base of 2, in eighths.
std::int64_t magnitude(std::int64_t value) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value) + 1));
    return std::int64_t{8} * bits + (bits > 4 ? (value + 1) >> (bits - 4) : (value + 1) << (4 - bits));
}

std::size_t effortOf(const Variation& variation) {
    return variation.changes.size() + (variation.way ? 1 : 0);
}

Variation combined(Variation base, const Variation& more) {
    base.way = more.way ? more.way : base.way;
    std::erase_if(base.changes, [&](const Change& each) {
        return std::ranges::count(more.changes, each.key, &Change::key) > 0;
    });
    base.changes.insert(base.changes.end(), more.changes.begin(), more.changes.end());
    return base;
}

} // namespace

std::vector<std::pair<Outcome, std::int64_t>> ceilingsOf(const Limits& given) {
    std::vector<std::pair<Outcome, std::int64_t>> all;
    for (const auto& [outcome, most] :
         {std::pair(Outcome::Lost, given.lost),
          {Outcome::DelayWorst, given.delay ? std::optional(given.delay->count()) : std::nullopt},
          {Outcome::DuplicateEffects, given.duplicates},
          {Outcome::Rebalances, given.rebalances},
          {Outcome::Pods, given.pods}})
        if (most)
            all.emplace_back(outcome, *most);
    return all;
}

Search::Search(Scenario scenario, const Plan& plan)
    : m_scenario(std::move(scenario)), m_plan(plan.forSweep()) {}

std::optional<std::size_t> Search::add(const Variation& variation) {
    Subject run{m_scenario, {}};
    if (m_plan.build(run, variation))
        return std::nullopt;
    const ConfigMap values = valuesOf(run);
    if (std::ranges::count(m_values, values) > 0)
        return std::nullopt;
    m_values.push_back(values);
    m_runs.push_back(std::move(run));
    m_candidates.push_back({variation});
    return m_candidates.size() - 1;
}

void Search::layOutGrid() {
    const Setup setup = setupAt(m_runs.front().scenario, -1s);
    const GroupId group = setup.groupId(m_runs.front().group);
    const std::vector<ConsumerId> processes = setup.processesOf(group);
    const auto present = static_cast<int>(processes.size());
    const auto threads = static_cast<int>(setup.consumers()[processes.front()].processMembers.size());
    int partitions = 0;
    for (const TopicId topic : topicsOf(setup, group))
        partitions = std::max(partitions, setup.topics()[topic].partitions);
    const bool scales = setup.kubernetesConfig(group).autoscaler.has_value();
    const int needed = podsNeeded(m_runs.front());
    std::set<int> pods{present};
    for (const int quarters : {4, 5, 6, 8})
        pods.insert(std::min((needed * quarters + 3) / 4, limits::consumers / threads));
    // Kafka cannot take partitions away.
    std::set<int> widths{partitions};
    for (const int count : pods)
        widths.insert(std::max(count * threads, partitions));
    if (widths.size() < 3)
        widths.insert(2 * *widths.rbegin());
    m_grid = {{pods.begin(), pods.end()}, {widths.begin(), widths.end()}};
    for (const int count : m_grid.pods) {
        auto& row = m_grid.cells.emplace_back();
        for (const int width : m_grid.partitions) {
            Variation size;
            if (count != present)
                size.changes.push_back({"consumers", std::to_string(count)});
            if (width != partitions)
                size.changes.push_back({"partitions", std::to_string(width)});
            if (scales)
                size.changes.push_back({"autoscaler", "false"});
            row.push_back(size.changes.empty()      ? std::optional<std::size_t>(0)
                          : count * threads > width ? std::nullopt
                                                    : add(size));
        }
    }
}

std::vector<std::size_t> Search::nextRound() {
    const std::size_t first = m_candidates.size();
    if (m_rounds++ == 0) {
        add({});
        layOutGrid();
    } else if (const std::vector<std::size_t> order = ranked(); m_rounds <= mostRounds && !order.empty()) {
        // The group as it is gets its turn too, as a change of settings is cheaper than more pods.
        for (const std::size_t from : {std::size_t{0}, order.front()}) {
            if (std::ranges::count(m_extended, from) > 0 || !m_candidates[from].worst)
                continue;
            m_extended.push_back(from);
            for (const Variation& remedy : remediesFor(m_runs[from], missed(*m_candidates[from].worst)))
                add(combined(m_candidates[from].variation, remedy));
        }
    }
    std::vector<std::size_t> added;
    for (std::size_t at = first; at < m_candidates.size(); ++at)
        added.push_back(at);
    return added;
}

Task<> Search::run(std::size_t candidate) {
    Subject subject = m_runs[candidate];
    const Bounds bounds = m_plan.bounds();
    auto rehearsal = rehearse(subject, bounds);
    while (rehearsal.step())
        co_yield 0s;
    const auto begun = rehearsal.finish();
    const Stretch stretch = stretchOf({subject}, bounds);
    const auto moments = std::ssize(subject.delays);
    Scores scores;
    while (std::ssize(scores) < moments) {
        auto score = scoreAt(subject, scores.size(), bounds, stretch, begun.get());
        while (score.step())
            co_yield (wholeRun * std::ssize(scores) +
                      wholeRun * (std::min(score.reached(), stretch.to) / 1ms) / (stretch.to / 1ms + 1)) /
                moments;
        scores.push_back(score.finish());
    }
    m_candidates[candidate].worst = highestOf(scores);
}

std::vector<Outcome> Search::missed(const Score& worst) const {
    std::vector<Outcome> outcomes;
    for (const auto& [outcome, most] : ceilingsOf(withDelay(m_plan.limits)))
        if (judged(worst, outcome) > most)
            outcomes.push_back(outcome);
    return outcomes;
}

std::int64_t Search::shortfall(const Score& worst) const {
    std::int64_t sum = 0;
    for (const auto& [outcome, most] : ceilingsOf(withDelay(m_plan.limits)))
        if (const std::int64_t value = judged(worst, outcome); value > most)
            sum += (outcome == Outcome::Lost ? 64 : 8) + magnitude(value) - magnitude(most);
    return sum;
}

std::vector<std::size_t> Search::ranked() const {
    std::vector<std::size_t> order;
    for (std::size_t at = 0; at < m_candidates.size(); ++at)
        if (m_candidates[at].worst)
            order.push_back(at);
    const std::int64_t present = order.empty() ? 0 : m_candidates[order.front()].worst.value()[Outcome::Pods];
    std::ranges::stable_sort(order, {}, [&](std::size_t at) {
        const Score& worst = m_candidates[at].worst.value();
        return std::tuple(shortfall(worst), std::max(worst[Outcome::Pods], present),
                          effortOf(m_candidates[at].variation), worst[Outcome::DelayWorst]);
    });
    return order;
}

std::vector<std::size_t> Search::best() const {
    constexpr std::size_t most = 3;
    const auto worstOf = [&](std::size_t at) { return m_candidates[at].worst.value(); };
    std::vector<std::size_t> order = ranked();
    if (!order.empty() && missed(worstOf(order.front())).empty())
        std::erase_if(order, [&](std::size_t at) { return !missed(worstOf(at)).empty(); });
    // One is no trade-off if a better-ranked one is about as good in everything.
    std::vector<std::size_t> chosen;
    for (const std::size_t at : order) {
        const auto covers = [&](std::size_t other) {
            return std::ranges::all_of(std::array{Outcome::Lost, Outcome::DelayWorst,
                                                  Outcome::DuplicateEffects, Outcome::Rebalances,
                                                  Outcome::Pods},
                                       [&](Outcome outcome) {
                                           const std::int64_t own = judged(worstOf(at), outcome);
                                           return judged(worstOf(other), outcome) <= own + own / 4;
                                       });
        };
        if (chosen.size() < most && std::ranges::none_of(chosen, covers))
            chosen.push_back(at);
    }
    return chosen;
}

std::optional<std::size_t> Search::smallestCell() const {
    for (const auto& row : m_grid.cells)
        for (const std::optional<std::size_t> cell : row)
            if (cell && m_candidates[*cell].worst && keepsUp(*m_candidates[*cell].worst))
                return cell;
    return std::nullopt;
}

bool Search::keepsUp(const Score& worst) const {
    return judged(worst, Outcome::DelayWorst) <= m_plan.limits.delay.value_or(limits::duration).count();
}

} // namespace lab::whatif
