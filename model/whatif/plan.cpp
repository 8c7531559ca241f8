#include "model/whatif/plan.h"

#include "model/core/base/limits.h"
#include "model/core/scenario/checks.h"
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

Bounds Plan::bounds() const {
    return {trials.empty() ? std::optional(changesAt) : std::nullopt, length};
}

Verdict Plan::build(Subject& run, const Variation& variation, const Changes& common) const {
    const Setup setup = setupAt(run.scenario, never);
    run.group = group.empty() && !setup.groups().empty() ? setup.groups().front().name : group;
    if (auto problem = checkKnown(setup.groups(), Problem::Kind::UnknownGroup, "group", run.group))
        return problem;
    if (changesAt > 0s)
        leaveTimeAfter(run.scenario, changesAt);
    if (auto problem = addTrials(run, trials, restartTime(), changesAt))
        return problem;
    if (auto problem = common.empty() ? std::nullopt : change(run.scenario, common, run.group))
        return problem;
    Changes changes = variation.way ? changesFor(*variation.way) : Changes{};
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
                                         scenario.duration, limits::duration);
}

} // namespace lab::whatif
