#include "app/features/compare/what_if.h"
#include "app/formats/scenario_writer.h"
#include "app/words/wording.h"
#include "model/core/scenario/checks.h"
#include "model/whatif/edits.h"

namespace lab {

bool WhatIf::asksHowRun() const {
    const Setup setup = setupAt(m_base, never);
    const GroupId id = setup.groupId(m_plan.group);
    return !id.valid() || !setup.kubernetesConfig(id).used();
}

QString WhatIf::setRunsAs(int kind) {
    whatif::Plan plan = m_plan;
    plan.runsAs = valuesOf<WorkloadKind>().at(kind);
    return edit(plan);
}

QString WhatIf::setSurge(const QString& times, const QString& length) {
    const auto factor = text::wholeNumber(times.trimmed().toStdString());
    std::optional<Time> lasting;
    if (const Verdict problem = !factor
                                    ? Problem{Problem::Kind::NotAWholeNumber, "times", times.toStdString()}
                                    : checkRange("times", *factor, 2, lab::limits::times))
        return refusal(*problem);
    if (const Verdict problem = whatif::readLength("for", length.toStdString(), lasting))
        return refusal(*problem);
    whatif::Plan plan = m_plan;
    plan.surge = {static_cast<int>(factor.value()), lasting.value()};
    return edit(plan);
}

QString WhatIf::surgeLength() const {
    return writtenLength(m_plan.surge.length);
}

QString WhatIf::setLimit(const QString& key, const QString& value) {
    whatif::Plan plan = m_plan;
    const Verdict problem = plan.limits.set(key.toStdString(), value.trimmed().toStdString());
    return problem ? refusal(*problem) : edit(plan);
}

QVariantMap WhatIf::limits() const {
    const auto count = [](std::optional<std::int64_t> most) {
        return most ? QString::number(*most) : QString();
    };
    const whatif::Limits& given = m_plan.limits;
    return {{"delay", given.delay ? writtenLength(*given.delay) : QString()},
            {"duplicates", count(given.duplicates)},
            {"lost", count(given.lost)},
            {"rebalances", count(given.rebalances)},
            {"pods", count(given.pods)}};
}

whatif::Subject WhatIf::asItIs() const {
    whatif::Subject run{m_base, {}};
    whatif::Plan{.group = m_plan.group, .runsAs = m_plan.runsAs}.build(run, {});
    return run;
}

void WhatIf::followSearch() {
    // A search does not depend on these.
    whatif::Plan plan = m_plan.forSweep();
    plan.variations.clear();
    plan.sweep.reset();
    if (std::tuple searched(m_base, plan); std::exchange(m_searched, searched) != searched)
        m_finder.clear();
}

void WhatIf::compareFound(const std::vector<whatif::Variation>& variations) {
    whatif::Plan plan = m_plan.forSweep();
    plan.variations = variations;
    if (edit(plan).isEmpty())
        emit found();
}

} // namespace lab
