#include "model/whatif/plan.h"

#include "model/core/base/limits.h"
#include "model/core/scenario/checks.h"
#include "model/whatif/edits.h"
#include "model/whatif/script.h"

namespace lab::whatif {

std::vector<Variation> fourWays() {
    return {{Way::Eager}, {Way::Static}, {Way::Cooperative}, {Way::Consumer}};
}

Verdict SweepPlan::check() const {
    Verdict problem = checkRange("values", std::ssize(values), 1, mostSweepValues);
    problem = problem ? problem : checkRange("seeds", seeds, 1, mostSweepSeeds);
    for (const std::string& value : values)
        problem = problem ? problem : checkChange(changeOf(key, value));
    return problem;
}

Verdict Limits::set(const std::string& key, const std::string& value) {
    const auto place = text::placeIn(keys, key);
    if (!place)
        return Problem{Problem::Kind::NotAChoice, "limit", key, std::string(keys)};
    const bool lifted = text::trimmed(value).empty();
    if (*place == 0) {
        delay.reset();
        // A bare number would count as milliseconds, which nobody means here.
        if (!lifted && text::millionths(value))
            return Problem{Problem::Kind::NotADuration, key, value};
        return lifted ? Verdict() : readLength(key, value, delay);
    }
    auto& count =
        *std::array{&duplicates, &lost, &rebalances, &pods}.at(static_cast<std::size_t>(*place - 1));
    count = text::wholeNumber(value);
    if (lifted)
        return std::nullopt;
    return count ? checkRange(key, *count, 0, limits::recordsAtOnce)
                 : Problem{Problem::Kind::NotAWholeNumber, key, value};
}

Bounds Plan::bounds() const {
    return {trials.empty() ? std::optional(changesAt) : std::nullopt, length};
}

Verdict Plan::build(Subject& run, const Variation& variation, const Changes& common) const {
    const Setup setup = setupAt(run.scenario, never);
    run.group = group.empty() && !setup.groups().empty() ? setup.groups().front().name : group;
    if (auto problem = checkKnown(setup.groups(), Problem::Kind::UnknownGroup, "group", run.group))
        return problem;
    bool onKubernetes = setup.kubernetesConfig(setup.groupId(run.group)).used();
    if (!onKubernetes && runsAs.value_or(WorkloadKind::None) != WorkloadKind::None) {
        if (auto problem = change(run.scenario, {{"kind", std::string(name(*runsAs))}}, run.group))
            return problem;
        onKubernetes = true;
    }
    if (changesAt > 0s)
        leaveTimeAfter(run.scenario, changesAt);
    if (auto problem = addTrials(run, trials, restartTime(), changesAt, surge))
        return problem;
    if (auto problem = common.empty() ? std::nullopt : change(run.scenario, common, run.group))
        return problem;
    Changes changes = variation.way ? changesFor(*variation.way) : Changes{};
    // Only a StatefulSet's pods keep their names, and so their instance ids.
    if (variation.way == Way::Static && onKubernetes)
        changes.push_back({"kind", "StatefulSet"});
    changes.insert(changes.end(), variation.changes.begin(), variation.changes.end());
    if (auto problem = changes.empty() ? std::nullopt : change(run.scenario, changes, run.group, changesAt))
        return problem;
    leaveTimeToRecover(run);
    return std::nullopt;
}

Plan Plan::forSweep() const {
    Plan plan = *this;
    plan.changesAt = 0s;
    return plan;
}

void leaveTimeAfter(Scenario& scenario, Time time) {
    scenario.duration = std::clamp<Time>(std::chrono::ceil<std::chrono::seconds>(time) + 90s,
                                         scenario.duration, lab::limits::duration);
}

} // namespace lab::whatif
