#include "app/features/compare/what_if.h"

#include "app/features/compare/setting_choices.h"
#include "app/formats/scenario_writer.h"
#include "app/kit/app_events.h"
#include "app/session/seconds.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"
#include "model/whatif/edits.h"

namespace lab {

WhatIf::WhatIf(QObject* parent) : QObject(parent) {
    connect(&m_sweep, &SweepModel::opened, this,
            [this](const Scenario& run, const QString& name) { open(run, name, 0s); });
    connect(&m_finder, &Finder::chosen, this, &WhatIf::compareFound);
    connect(&m_comparison, &Comparison::resultsChanged, this, &WhatIf::lengthChanged);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &WhatIf::retranslated);
    connect(this, &WhatIf::changed, this, &WhatIf::lengthChanged);
}

void WhatIf::setPlans(Plans* plans) {
    if (m_plans)
        m_plans->disconnect(this);
    m_plans = plans;
    if (plans) {
        connect(plans, &Plans::labChanged, this, &WhatIf::connectLab);
        connect(plans, &Plans::changed, this, &WhatIf::follow);
    }
    connectLab();
    emit inputChanged();
}

void WhatIf::connectLab() {
    if (m_lab == source())
        return;
    if (m_lab)
        m_lab->session()->disconnect(this);
    m_lab = source();
    if (m_lab)
        connect(m_lab->session(), &Session::published, this, [this] {
            if (m_lab->session()->revision() != m_revision)
                follow();
        });
    follow();
}

void WhatIf::setActive(bool active) {
    m_active = active;
    follow();
    emit inputChanged();
}

void WhatIf::follow() {
    if (!m_active || !source())
        return;
    const Branches& run = m_plans->asked();
    m_revision = source()->session()->revision();
    m_moment = detached() ? m_plans->earlier()->time : source()->session()->world().now();
    m_base = *run.scenario();
    m_base.timeline = run.timeline();
    if (!run.current().actions.empty())
        whatif::leaveTimeAfter(m_base, m_base.timeline.back().at);
    const Setup setup = setupAt(m_base, never);
    m_groups.clear();
    for (const GroupSetup& each : setup.groups())
        m_groups << qs(each.name);
    const whatif::Plan before = std::exchange(m_plan, completed(m_plans->current()));

    Scorecard card;
    const Verdict problem = build(m_plan, card);
    m_problem =
        problem ? tr("These variants cannot be run: %1.").arg(ScoreWords::problem(*problem)) : QString();
    if (problem)
        card = {};
    if (std::tie(card.names, card.runs, card.bounds) !=
        std::tie(m_compared.names, m_compared.runs, m_compared.bounds)) {
        m_compared = card;
        m_comparison.show(std::move(card));
        m_comparison.seek(toSeconds(m_plan.changesAt));
    }
    followSweep();
    followSearch();
    emit changed();
    if (before != m_plan)
        emit edited();
}

whatif::Plan WhatIf::completed(whatif::Plan plan) const {
    if (m_groups.isEmpty())
        return plan;
    if (plan.group.empty())
        plan.group = m_groups.value(plan.empty() ? source()->session()->focusedGroup() : 0, m_groups.first())
                         .toStdString();
    if (!plan.variations.empty())
        return plan;
    // It opens on the commonest question: static membership, or for a static group its absence.
    const bool dynamic = whatif::valuesOf({m_base, plan.group}, never)["group.instance.id"].empty();
    plan.variations = {{}, {{}, {whatif::changeOf("group.instance.id", dynamic ? "${name}" : "null")}}};
    if (whatif::Subject run{m_base, {}}; plan.build(run, plan.variations.back()))
        plan.variations.pop_back();
    return plan;
}

Verdict WhatIf::build(const whatif::Plan& plan, Scorecard& card) const {
    card.bounds = plan.bounds();
    for (const whatif::Variation& variation : plan.variations) {
        card.names << ScoreWords::name(variation);
        if (auto problem = plan.build(card.runs.emplace_back(whatif::Subject{m_base, {}}), variation))
            return problem;
    }
    return std::nullopt;
}

QString WhatIf::refusal(const Problem& problem) {
    return tr("That cannot be done: %1.").arg(ScoreWords::problem(problem));
}

QString WhatIf::edit(const whatif::Plan& plan) {
    // Variants that cannot be run as it is may take several edits to mend.
    Scorecard card;
    if (const Verdict problem = m_problem.isEmpty() ? build(plan, card) : Verdict())
        return refusal(*problem);
    if (plan != m_plan)
        m_plans->edit(withSweepFollowing(plan));
    return {};
}

QString WhatIf::setGroup(int index) {
    whatif::Plan plan = m_plan;
    plan.group = m_groups.value(index).toStdString();
    return edit(plan);
}

QString WhatIf::toggleTrial(int trial) {
    whatif::Plan plan = m_plan;
    if (const auto chosen = valuesOf<whatif::Trial>().at(trial); !plan.trials.erase(chosen))
        plan.trials.insert(chosen);
    return edit(plan);
}

QString WhatIf::setDowntime(const QString& duration) {
    whatif::Plan plan = m_plan;
    const Verdict problem = whatif::readLength("downtime", duration.toStdString(), plan.downtime);
    return problem ? refusal(*problem) : edit(plan);
}

QString WhatIf::setLength(const QString& duration) {
    whatif::Plan plan = m_plan;
    plan.length.reset();
    if (duration.trimmed().isEmpty())
        return edit(plan);
    if (const Verdict problem = whatif::readLength("duration", duration.toStdString(), plan.length))
        return refusal(*problem);
    return plan.length < Time(1s) ? tr("A run must last at least a second.") : edit(plan);
}

QString WhatIf::setFromMoment(bool on) {
    whatif::Plan plan = m_plan;
    plan.changesAt = on ? m_moment : 0s;
    return edit(plan);
}

QString WhatIf::compareFourWays() {
    whatif::Plan plan = m_plan;
    plan.variations = whatif::fourWays();
    const bool replaces =
        plan != m_plan && m_plan.variations != completed({.group = m_plan.group}).variations;
    QString refused = edit(plan);
    if (replaces && refused.isEmpty())
        emit discarded(tr("The four ways have replaced your variants."));
    return refused;
}

QString WhatIf::addOtherType() {
    const bool share = whatif::valuesOf({m_base, m_plan.group}, never)["type"] == name(GroupType::Share);
    return change(0, true, "type", qs(name(share ? GroupType::Consumer : GroupType::Share)));
}

QString WhatIf::change(int variant, bool copy, const QString& key, const QString& value) {
    if (!has(variant))
        return tr("There is no such variant.");
    if (copy && std::ssize(m_plan.variations) == whatif::mostVariants)
        return tr("Four variants are the most. Remove one first.");
    whatif::Plan plan = m_plan;
    whatif::Variation& edited =
        copy ? plan.variations.emplace_back(m_plan.variations[variant]) : plan.variations[variant];
    const whatif::Change wanted = whatif::changeOf(
        key.trimmed().toStdString(), value.trimmed().isEmpty() ? "null" : value.trimmed().toStdString());
    if (const Verdict problem = whatif::checkChange(wanted))
        return refusal(*problem);
    std::erase_if(edited.changes, [&](const whatif::Change& each) { return each.key == wanted.key; });
    edited.changes.push_back(wanted);
    if (!copy && plan.sweep && sweepVariant() == variant)
        plan.sweep->base = edited;
    return edit(plan);
}

QString WhatIf::revert(int variant, const QString& key) {
    if (!has(variant))
        return {};
    whatif::Plan plan = m_plan;
    std::erase_if(plan.variations[variant].changes,
                  [&](const whatif::Change& each) { return qs(each.key) == key; });
    if (plan.sweep && sweepVariant() == variant)
        plan.sweep->base = plan.variations[variant];
    return edit(plan);
}

QString WhatIf::remove(int variant) {
    if (!has(variant) || m_plan.variations.size() == 1)
        return {};
    whatif::Plan plan = m_plan;
    const QString name = ScoreWords::name(plan.variations[variant]);
    plan.variations.erase(plan.variations.begin() + variant);
    QString refused = edit(plan);
    if (refused.isEmpty())
        emit discarded(tr("“%1” is removed.").arg(name));
    return refused;
}

QVariantList WhatIf::settings(int variant, const QString& filter) const {
    whatif::Plan plan = variant < 0 ? m_plan.forSweep() : m_plan;
    plan.trials.erase(whatif::Trial::ScaleUp);
    plan.trials.erase(whatif::Trial::Crash);
    plan.trials.erase(whatif::Trial::Surge);
    whatif::Subject run{m_base, {}};
    if (plan.build(run, has(variant) ? plan.variations[variant] : m_sweepPlan.base))
        run = {m_base, m_plan.group};
    // The settings are those that the sandbox shows now. The sizes are those that a change takes the place
    // of.
    ConfigMap values = whatif::valuesOf(run, plan.changesAt > 0s ? plan.changesAt : m_moment);
    const ConfigMap first = whatif::valuesOf(run);
    for (const char* size : {"consumers", "partitions"})
        if (const auto found = first.find(size); found != first.end() && plan.changesAt == 0s)
            values[size] = found->second;
    return SettingChoices::of(values, filter, m_plan.restartTime());
}

void WhatIf::open(Comparison* from, int variant) {
    if (from->labOf(variant))
        open(from->scenarioOf(variant), from->names()[variant], fromSeconds(from->now()));
}

void WhatIf::open(Scenario scenario, const QString& name, Time at) {
    scenario.title += (scenario.title.empty() ? "" : " · ") + name.toStdString();
    // It was written for the run without the change.
    scenario.description.clear();
    emit m_plans->visitRequested([this, scenario, name, at] {
        const bool wasActive = std::exchange(m_active, false);
        source()->session()->load(scenario);
        source()->session()->setFocusedGroup(group());
        source()->playback()->goTo(Playback::Destination{at, scenario.duration});
        m_active = wasActive;
        emit changed();
        emit opened(name);
    });
}

WhatIf::Manner WhatIf::mannerOf(whatif::Variation manner) const {
    // The others do not bear on it, and some have the group form anew, which takes a while.
    std::erase_if(manner.changes, [](const whatif::Change& each) {
        return !text::placeIn("type, style, group.protocol, group.instance.id", each.key);
    });
    whatif::Subject run{m_base, {}};
    whatif::Plan{.group = m_plan.group}.build(run, manner);
    ConfigMap values = whatif::valuesOf(run, never);
    return {values["style"], !values["group.instance.id"].empty()};
}

int WhatIf::group() const {
    return static_cast<int>(m_groups.indexOf(qs(m_plan.group)));
}

bool WhatIf::uneventful() const {
    const auto scales = [](const GroupSpec& group) {
        return group.defaults.kubernetes.contains("autoscaler");
    };
    return m_base.timeline.empty() && m_plan.trials.empty() && std::ranges::none_of(m_base.groups, scales);
}

QVariantList WhatIf::trials() const {
    QVariantList chosen;
    for (const whatif::Trial trial : valuesOf<whatif::Trial>())
        chosen << m_plan.trials.contains(trial);
    return chosen;
}

QVariantList WhatIf::trialWords() {
    const auto wordsFor = [](whatif::Trial trial) -> QStringList {
        switch (trial) {
        case whatif::Trial::Deploy:
            return {tr("A rolling deploy"),
                    tr("Each consumer is replaced, in the way that the group is run.")};
        case whatif::Trial::ScaleUp:
            return {tr("A scale-up"), tr("One more consumer joins.")};
        case whatif::Trial::SlowDownstream:
            return {tr("A slow downstream service"),
                    tr("For a minute, each record takes ten times as long.")};
        case whatif::Trial::Surge:
            return {tr("A rise in traffic"), tr("The producers write more for a while.")};
        case whatif::Trial::Migrate:
            return {tr("A migration to KIP-848"), tr("Each consumer is restarted in turn. Give a variant "
                                                     "switch=stop to stop them all instead.")};
        case whatif::Trial::Crash:
            break;
        }
        return {tr("A crash"),
                tr("One consumer is killed, as for lack of memory. Only Kubernetes brings it back.")};
    };
    QVariantList words;
    for (const whatif::Trial trial : valuesOf<whatif::Trial>())
        words.append(QVariant(wordsFor(trial)));
    return words;
}

QString WhatIf::downtime() const {
    return writtenLength(m_plan.restartTime());
}

QString WhatIf::length() const {
    return writtenLength(m_plan.length.value_or(std::max(m_comparison.card().stretch.to, m_base.duration)));
}

QString WhatIf::moment() const {
    const Time time = fromMoment() ? m_plan.changesAt : m_moment;
    return time > 0s ? Wording::countdown(std::chrono::floor<std::chrono::seconds>(time)) : QString();
}

QVariantList WhatIf::variants() const {
    QVariantList list;
    for (const whatif::Variation& variation : m_plan.variations) {
        QVariantList changes;
        for (const whatif::Change& each : variation.changes)
            changes << QVariantMap{{"key", qs(each.key)}, {"text", ScoreWords::change(each)}};
        const bool own = variation.way && variation.changes.empty() && mannerOf(variation) == mannerOf({});
        list << QVariantMap{{"name", ScoreWords::name(variation)}, {"changes", changes}, {"own", own}};
    }
    return list;
}

} // namespace lab
