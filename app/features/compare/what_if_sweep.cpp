#include "app/features/compare/setting_choices.h"
#include "app/features/compare/what_if.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

namespace lab {

whatif::SweepPlan WhatIf::usualSweep(const whatif::Plan& plan, const whatif::Variation& base) const {
    const std::string style = mannerOf(base).first;
    // A share group has no style, and its locks matter more than its sessions.
    if (style.empty())
        return {base, "share.record.lock.duration.ms", {"15s", "30s", "45s", "60s"}};
    const std::string key = style == "consumer" ? "consumer.session.timeout.ms" : "session.timeout.ms";
    return {base, key, text::list(SettingChoices::sessions(key, plan.restartTime()).toStdString())};
}

whatif::SweepPlan WhatIf::sweepOf(const whatif::Plan& plan) const {
    if (plan.sweep || plan.variations.empty())
        return plan.sweep.value_or(whatif::SweepPlan{});
    // The session matters most to static members.
    const auto found = std::ranges::find_if(
        plan.variations, [this](const whatif::Variation& each) { return mannerOf(each).second; });
    return usualSweep(plan, found == plan.variations.end() ? plan.variations.front() : *found);
}

whatif::Plan WhatIf::withSweepFollowing(whatif::Plan plan) const {
    if (!plan.sweep)
        return plan;
    const whatif::SweepPlan usual = usualSweep(m_plan, m_sweepPlan.base);
    if (m_sweepPlan.key == usual.key && m_sweepPlan.values == usual.values) {
        const int seeds = plan.sweep->seeds;
        plan.sweep = usualSweep(plan, plan.sweep->base);
        plan.sweep->seeds = seeds;
    }
    return plan;
}

void WhatIf::followSweep() {
    m_sweepPlan = sweepOf(m_plan);
    whatif::Plan plan = m_plan.forSweep();
    // A sweep does not depend on these.
    plan.variations.clear();
    plan.limits = {};
    plan.sweep = m_sweepPlan;
    if (std::tuple swept(m_base, plan); std::exchange(m_swept, swept) != swept)
        m_sweep.clear();
}

void WhatIf::setSweepVariant(int variant) {
    if (!has(variant) || variant == sweepVariant())
        return;
    whatif::Plan plan = m_plan;
    plan.sweep = m_sweepPlan;
    plan.sweep->base = plan.variations[variant];
    m_plans->edit(withSweepFollowing(plan));
}

QString WhatIf::setSweep(const QString& key, const QString& values, const QString& seeds) {
    whatif::Plan plan = m_plan;
    plan.sweep = {m_sweepPlan.base, key.toStdString(), text::list(values.toStdString())};
    std::erase(plan.sweep->values, "");
    const auto count = text::wholeNumber(seeds.toStdString());
    plan.sweep->seeds =
        static_cast<int>(std::clamp<std::int64_t>(count.value_or(0), 0, std::numeric_limits<int>::max()));
    if (const Verdict problem = count ? plan.sweep->check()
                                      : Problem{Problem::Kind::NotAWholeNumber, "seeds", seeds.toStdString()})
        return SweepModel::refusal(*problem);
    m_plans->edit(plan);
    return {};
}

void WhatIf::runSweep() {
    const whatif::Plan plan = m_plan.forSweep();
    whatif::Subject base{m_base, {}};
    if (const Verdict problem = plan.build(base, m_sweepPlan.base))
        m_sweep.clear(SweepModel::refusal(*problem));
    else
        m_sweep.run(base, m_sweepPlan, plan.bounds());
}

int WhatIf::sweepVariant() const {
    const auto found = std::ranges::find(m_plan.variations, m_sweepPlan.base);
    return found == m_plan.variations.end() ? -1 : static_cast<int>(found - m_plan.variations.begin());
}

QString WhatIf::sweepValues() const {
    QStringList values;
    for (const std::string& each : m_sweepPlan.values)
        values << qs(each);
    return values.join(", ");
}

} // namespace lab
