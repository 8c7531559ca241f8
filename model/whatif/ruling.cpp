#include "model/whatif/ruling.h"

#include "model/core/base/limits.h"
#include "model/whatif/change.h"
#include "model/whatif/parting.h"

#include <numeric>

namespace lab::whatif {
namespace {

struct Criterion {
    Outcome outcome;
    /// A difference is clear from a quarter more, and this much on top. Without it, only some against none
    /// is.
    std::optional<std::int64_t> margin;

    [[nodiscard]] bool prefers(const Score& one, const Score& other) const {
        const std::int64_t low = one[outcome];
        const std::int64_t high = other[outcome];
        if (outcome == Outcome::CatchUp)
            return low != unbounded && high == unbounded;
        if (outcome == Outcome::Pods)
            return low < high;
        return margin ? high > low + low / 4 + *margin : low == 0 && high > 0;
    }
};

constexpr std::int64_t second = Time(1s).count();
constexpr std::array criteria{
    Criterion{Outcome::Lost, 0},
    Criterion{Outcome::Skipped, 0},
    Criterion{Outcome::CatchUp, {}},
    Criterion{Outcome::DuplicateEffects, {}},
    Criterion{Outcome::DelayWorst, second},
    Criterion{Outcome::DuplicateEffects, 10},
    Criterion{Outcome::Unread, 5 * second},
    Criterion{Outcome::Rebalances, 1},
    Criterion{Outcome::Pods, 0},
};

Time timesThree(Time length) {
    return std::min<Time>(3 * length, limits::duration);
}

/// Returns false if the run has nothing for it to act on.
bool strain(Subject& run, Assumption assumption) {
    const ConfigMap values = valuesOf(run);
    Changes changes;
    const auto multiply = [&](const std::string& key, int times) {
        const auto found = values.find(key);
        if (const auto length = found == values.end() ? std::nullopt : text::duration(found->second);
            length > 0s)
            changes.push_back({key, text::spelled(*length * times)});
    };
    bool restarts = false;
    for (TimedAction& entry : run.scenario.timeline) {
        auto* roll = std::get_if<action::RollingRestart>(&entry.action);
        auto* one = std::get_if<action::Process>(&entry.action);
        const bool restart = one && one->verb == action::Process::Verb::Restart;
        if (assumption != Assumption::RestartTime || (!roll && !restart))
            continue;
        Time& down = roll ? roll->after : one->after;
        if (roll)
            roll->every += timesThree(down) - down;
        restarts = restarts || down > 0s;
        down = timesThree(down);
    }
    if (assumption == Assumption::RestartTime) {
        multiply("app-start", 3);
    } else {
        multiply("processing", 2);
        multiply("processing-p99", 2);
    }
    const bool changed = !changes.empty() && !change(run.scenario, changes, run.group);
    const Time spread = run.delays.back();
    leaveTimeToRecover(run);
    run.scenario.duration =
        std::min<Time>(run.scenario.duration + (restarts ? spread : 0s), limits::duration);
    return changed || restarts;
}

} // namespace

Ruling rulingOn(const std::vector<Score>& worst, bool duplicatesHurt) {
    Ruling ruling;
    ruling.best.resize(worst.size());
    std::iota(ruling.best.begin(), ruling.best.end(), 0);
    const auto counts = [&](const Criterion& each) {
        return duplicatesHurt || each.outcome != Outcome::DuplicateEffects;
    };
    for (const Criterion& criterion : criteria) {
        if (!counts(criterion) || ruling.best.empty())
            continue;
        const auto valueOf = [&](std::size_t at) { return worst[at][criterion.outcome]; };
        const std::size_t lowest = std::ranges::min(ruling.best, {}, valueOf);
        const auto beaten = std::ranges::stable_partition(
            ruling.best, [&](std::size_t at) { return !criterion.prefers(worst[lowest], worst[at]); });
        if (!beaten.empty() && (!ruling.gain || ruling.gain->other != 0))
            ruling.gain = {criterion.outcome,
                           beaten.front() == 0 ? 0 : std::ranges::min(beaten, {}, valueOf)};
        ruling.best.erase(beaten.begin(), beaten.end());
    }
    for (const Criterion& criterion : criteria) {
        if (!ruling.gain || ruling.cost || !counts(criterion))
            continue;
        const auto lowest =
            std::ranges::min_element(worst, {}, [&](const Score& each) { return each[criterion.outcome]; });
        if (criterion.prefers(*lowest, worst[ruling.best.front()]))
            ruling.cost = {criterion.outcome, static_cast<std::size_t>(lowest - worst.begin())};
    }
    return ruling;
}

Task<Ruling> rule(const std::vector<Subject>& runs, const std::vector<Scores>& scores, Bounds bounds) {
    std::vector<Score> worst;
    std::ranges::transform(scores, std::back_inserter(worst), highestOf);
    Ruling ruling = rulingOn(worst);
    // A tie is turned by any clear winner, and a choice only by being beaten.
    const auto turns = [&](const Ruling& other, Assumption assumption) {
        const bool turned =
            other.gain && (!ruling.gain || std::ranges::count(other.best, ruling.best.front()) == 0);
        if (turned)
            ruling.turn = {assumption, other.best.front()};
        return turned;
    };
    if (runs.size() < 2 || turns(rulingOn(worst, false), Assumption::DuplicatesHurt))
        co_return ruling;
    const Outcome decisive = ruling.gain ? ruling.gain->outcome : Outcome::DelayWorst;
    for (const Assumption assumption : {Assumption::RestartTime, Assumption::ProcessingTime}) {
        std::vector<Subject> strained = runs;
        bool applies = false;
        for (Subject& run : strained)
            applies = strain(run, assumption) || applies;
        if (!applies)
            continue;
        const Stretch stretch = stretchOf(strained, bounds);
        std::vector<Score> found;
        for (std::size_t at = 0; at < runs.size(); ++at) {
            Score score =
                co_await scoreAt(strained[at], worstIn(scores[at], decisive) % runs[at].delays.size(), bounds,
                                 stretch, nullptr);
            // One moment may miss what another has shown, and strain mends none of that.
            for (const Outcome outcome : {Outcome::Lost, Outcome::Skipped, Outcome::DuplicateEffects,
                                          Outcome::DelayWorst, Outcome::Unread, Outcome::Rebalances})
                score[outcome] = std::max(score[outcome], worst[at][outcome]);
            found.push_back(score);
        }
        if (turns(rulingOn(found), assumption))
            break;
        ruling.held.push_back(assumption);
    }
    co_return ruling;
}

} // namespace lab::whatif
