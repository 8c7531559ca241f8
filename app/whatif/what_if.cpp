#include "app/whatif/what_if.h"

#include "app/formats/wording.h"
#include "app/session/seconds.h"
#include "app/whatif/setting_choices.h"
#include "model/base/limits.h"
#include "model/base/text.h"
#include "model/whatif/script.h"

namespace lab {
namespace {

/// What a run gets to recover in, after a change or the user's last action.
constexpr Time aftermath = 90s;

QString asTyped(Time length) {
    return length % 1min == 0s && length > 1min ? QStringLiteral("%1m").arg(length / 1min)
                                                : QString::number(toSeconds(length), 'g', 12) + u's';
}

/// The group's style in the end, and whether it is static.
std::pair<std::string, bool> wayOf(const whatif::Subject& run) {
    ConfigMap values = whatif::valuesOf(run, never);
    return {values["style"], !values["group.instance.id"].empty()};
}

Verdict readLength(const char* key, const QString& given, Time& length) {
    const auto read = text::duration(given.toStdString());
    if (!read)
        return Problem{Problem::Kind::NotADuration, key, given.toStdString()};
    length = *read;
    return length > limits::duration ? Problem{Problem::Kind::AboveMaximum, key, given.toStdString(), "30d"}
                                     : Verdict();
}

} // namespace

WhatIf::WhatIf(QObject* parent) : QObject(parent) {
    connect(&m_sweep, &SweepModel::opened, this,
            [this](const Scenario& run, const QString& name) { open(run, name, 0s); });
}

void WhatIf::setSource(Lab* source) {
    if (m_lab) {
        m_lab->session()->disconnect(this);
        m_lab->sandbox()->disconnect(this);
    }
    m_lab = source;
    m_revision = -1;
    if (source) {
        connect(source->session(), &Session::published, this, [this] {
            if (m_lab->session()->revision() != m_revision)
                follow();
        });
        connect(source->sandbox(), &Sandbox::downtimeChanged, this, [this] {
            const auto downtime = text::duration(m_lab->sandbox()->downtime().toStdString()).value_or(0s);
            if (std::exchange(m_plan.trials.downtime, downtime) != downtime)
                m_revision = -1;
        });
    }
    follow();
    emit inputChanged();
}

void WhatIf::setActive(bool active) {
    m_active = active;
    follow();
    emit inputChanged();
}

void WhatIf::follow() {
    if (!m_active || !m_lab)
        return;
    const Session& session = *m_lab->session();
    if (session.revision() != m_revision || (!m_detached && session.world().now() != m_moment))
        copyRun();
}

void WhatIf::startOver() {
    m_plan = {.trials = {{}, m_plan.trials.downtime}};
    copyRun();
}

void WhatIf::copyRun() {
    const Session& session = *m_lab->session();
    Scenario run = session.history().scenario();
    if (session.hasUserActions() && !run.timeline.empty())
        run.duration =
            std::clamp<Time>(std::chrono::ceil<std::chrono::seconds>(run.timeline.back().at) + aftermath,
                             run.duration, limits::duration);
    const bool sameStart = !m_detached && run.title == m_base.title && run.topics == m_base.topics &&
                           run.groups == m_base.groups;
    const bool onlyMoved = m_revision == session.revision() && sameStart;
    // As after a change of language.
    const bool sameRun = m_revision >= 0 && sameStart && run == m_base;
    m_base = std::move(run);
    m_revision = session.revision();
    m_moment = session.world().now();
    m_detached = false;
    if (onlyMoved && !m_plan.fromMoment && !m_plan.variations.empty())
        return emit changed();

    const Setup setup = whatif::setupAt(m_base, never);
    m_groups.clear();
    for (const GroupSetup& each : setup.groups())
        m_groups << qs(each.name);
    m_plan.fromMoment = m_plan.fromMoment && m_moment > 0s;
    if (sameStart && !m_plan.variations.empty() && adopt(m_plan, sameRun).isEmpty())
        return;
    // It opens on the commonest question: static membership, or for a static group its absence.
    m_plan = {.trials = {{}, m_plan.trials.downtime}};
    m_sweep.clear();
    if (!m_groups.isEmpty()) {
        Plan plan = m_plan;
        plan.group = setup.groups()[GroupId{std::max(session.focusedGroup(), 0)}].name;
        const bool dynamic = !wayOf({m_base, plan.group}).second;
        plan.variations = {
            {},
            {{}, {{"group.instance.id", dynamic ? std::optional<std::string>("${name}") : std::nullopt}}}};
        if (adopt(plan).isEmpty())
            return;
        plan.variations.pop_back();
        if (adopt(plan).isEmpty())
            return;
    }
    m_comparison.show(Scorecard());
    emit changed();
}

Verdict WhatIf::build(const Plan& plan, const Variation& variation, Time from, Scenario& scenario) const {
    scenario = m_base;
    if (from > 0s)
        scenario.duration = std::clamp<Time>(std::chrono::ceil<std::chrono::seconds>(from) + aftermath,
                                             scenario.duration, limits::duration);
    whatif::Changes changes = variation.way ? whatif::changesFor(*variation.way) : whatif::Changes{};
    changes.insert(changes.end(), variation.changes.begin(), variation.changes.end());
    Verdict problem = whatif::addTrials(scenario, plan.trials, plan.group, from);
    if (!problem && !changes.empty())
        problem = whatif::change(scenario, changes, plan.group, from);
    scenario.duration = plan.length.value_or(scenario.duration);
    return problem;
}

QString WhatIf::adopt(Plan plan, bool keepsSweep) {
    const Time from = plan.fromMoment ? m_moment : 0s;
    std::vector<Variant> built;
    for (const Variation& variation : plan.variations) {
        Variant& variant = built.emplace_back(Variant{nameOf(variation), {}});
        if (const Verdict problem = build(plan, variation, from, variant.scenario))
            return tr("That cannot be done: %1.").arg(ScoreWords::problem(*problem));
    }
    m_plan = std::move(plan);
    if (!keepsSweep)
        m_sweep.clear();
    m_comparison.show(std::move(built), m_plan.group, from);
    m_comparison.seek(toSeconds(from));
    emit changed();
    return {};
}

QString WhatIf::setGroup(int index) {
    Plan plan = m_plan;
    plan.group = m_groups.value(index).toStdString();
    return adopt(plan);
}

QString WhatIf::toggleTrial(int trial) {
    Plan plan = m_plan;
    if (const auto chosen = static_cast<whatif::Trial>(std::clamp(trial, 0, 2));
        !plan.trials.chosen.erase(chosen))
        plan.trials.chosen.insert(chosen);
    return adopt(plan);
}

QString WhatIf::setDowntime(const QString& duration) {
    Plan plan = m_plan;
    if (const Verdict problem = readLength("downtime", duration, plan.trials.downtime))
        return tr("That cannot be done: %1.").arg(ScoreWords::problem(*problem));
    QString refusal = adopt(plan);
    // The sandbox and the advice go by the same figure.
    return refusal.isEmpty() ? m_lab->sandbox()->setDowntime(duration) : refusal;
}

QString WhatIf::setLength(const QString& duration) {
    Plan plan = m_plan;
    plan.length.reset();
    if (const Verdict problem = duration.trimmed().isEmpty()
                                    ? Verdict()
                                    : readLength("duration", duration, plan.length.emplace()))
        return tr("That cannot be done: %1.").arg(ScoreWords::problem(*problem));
    if (plan.length && plan.length < Time(1s))
        return tr("A run must last at least a second.");
    return adopt(plan);
}

QString WhatIf::setFromMoment(bool on) {
    Plan plan = m_plan;
    plan.fromMoment = on && m_moment > 0s;
    return adopt(plan);
}

QString WhatIf::compareFourWays() {
    using whatif::Way;
    Plan plan = m_plan;
    plan.variations = {{Way::Eager}, {Way::Static}, {Way::Cooperative}, {Way::Consumer}};
    return adopt(plan);
}

QString WhatIf::change(int variant, bool copy, const QString& key, const QString& value) {
    if (!has(variant))
        return tr("There is no such variant.");
    if (copy && std::ssize(m_plan.variations) == Comparison::mostVariants)
        return tr("Four variants are the most. Remove one first.");
    Plan plan = m_plan;
    Variation& edited =
        copy ? plan.variations.emplace_back(m_plan.variations[variant]) : plan.variations[variant];
    const std::string given = value.trimmed().toStdString();
    const whatif::Change wanted{key.trimmed().toStdString(),
                                given.empty() || given == "null" ? std::nullopt : std::optional(given)};
    std::erase_if(edited.changes, [&](const whatif::Change& each) { return each.key == wanted.key; });
    edited.changes.push_back(wanted);
    return adopt(plan);
}

QString WhatIf::revert(int variant, const QString& key) {
    Plan plan = m_plan;
    if (has(variant))
        std::erase_if(plan.variations[variant].changes,
                      [&](const whatif::Change& each) { return qs(each.key) == key; });
    return adopt(plan);
}

QString WhatIf::remove(int variant) {
    Plan plan = m_plan;
    if (has(variant) && plan.variations.size() > 1)
        plan.variations.erase(plan.variations.begin() + variant);
    return adopt(plan);
}

QString WhatIf::nameOf(const Variation& variation) {
    QStringList parts;
    if (variation.way)
        parts << ScoreWords::name(*variation.way);
    for (const whatif::Change& each : variation.changes)
        parts << (each.key != "group.instance.id" ? ScoreWords::change(each)
                  : each.value                    ? ScoreWords::name(whatif::Way::Static)
                                                  : tr("Dynamic"));
    return parts.isEmpty() ? tr("As it is") : parts.join(", ");
}

QVariantList WhatIf::settings(int variant, const QString& filter) const {
    return has(variant) ? SettingChoices::of(whatif::valuesOf(m_comparison.card().runs[variant],
                                                              m_plan.fromMoment ? m_moment : Time(-1s)),
                                             filter, m_plan.trials.downtime)
                        : QVariantList();
}

void WhatIf::runSweep(int variant, const QString& key, const QString& values, const QString& seeds) {
    if (!has(variant))
        return;
    whatif::Subject base;
    base.group = m_plan.group;
    if (const Verdict problem = build(m_plan, m_plan.variations[variant], 0s, base.scenario))
        return m_sweep.clear(tr("That cannot be done: %1.").arg(ScoreWords::problem(*problem)));
    m_sweep.run(base, nameOf(m_plan.variations[variant]), key, values, seeds);
}

void WhatIf::open(Comparison* from, int variant) {
    if (!from->labOf(variant))
        return;
    Scenario scenario = from->card().runs[variant].scenario;
    scenario.duration = from->card().stretch.to;
    open(std::move(scenario), from->names()[variant], fromSeconds(from->now()));
}

void WhatIf::open(Scenario scenario, const QString& name, Time at) {
    scenario.title += (scenario.title.empty() ? "" : " · ") + name.toStdString();
    // It was written for the run without the change.
    scenario.description.clear();
    m_lab->replace([this, scenario, name, at] {
        const bool wasActive = std::exchange(m_active, false);
        m_lab->session()->load(scenario);
        m_lab->session()->setFocusedGroup(group());
        m_lab->playback()->goTo(Session::Destination{at, scenario.duration});
        m_active = wasActive;
        m_revision = m_lab->session()->revision();
        m_detached = true;
        emit changed();
        emit opened(name);
    });
}

int WhatIf::group() const {
    return static_cast<int>(m_groups.indexOf(qs(m_plan.group)));
}

QVariantList WhatIf::trials() const {
    using whatif::Trial;
    const auto& chosen = m_plan.trials.chosen;
    return {chosen.contains(Trial::Deploy), chosen.contains(Trial::ScaleUp), chosen.contains(Trial::Crash)};
}

QString WhatIf::downtime() const {
    return asTyped(m_plan.trials.downtime);
}

QString WhatIf::length() const {
    return asTyped(m_comparison.card().stretch.to);
}

QString WhatIf::moment() const {
    return m_moment > 0s ? Wording::countdown(std::chrono::floor<std::chrono::seconds>(m_moment)) : QString();
}

QVariantList WhatIf::variants() const {
    QVariantList list;
    for (const Variation& variation : m_plan.variations) {
        QVariantList changes;
        for (const whatif::Change& each : variation.changes)
            changes << QVariantMap{{"key", qs(each.key)}, {"text", ScoreWords::change(each)}};
        const auto at = static_cast<std::size_t>(list.size());
        const bool own = variation.way && variation.changes.empty() && at < m_comparison.card().runs.size() &&
                         wayOf(m_comparison.card().runs[at]) == wayOf({m_base, m_plan.group});
        list << QVariantMap{{"name", nameOf(variation)}, {"changes", changes}, {"own", own}};
    }
    return list;
}

int WhatIf::staticVariant() const {
    const auto& runs = m_comparison.card().runs;
    const auto found = std::ranges::find_if(runs, [](const auto& run) { return wayOf(run).second; });
    return found == runs.end() ? 0 : static_cast<int>(found - runs.begin());
}

QString WhatIf::sessionsToSweep() const {
    return SettingChoices::sessionsAround(m_plan.trials.downtime);
}

} // namespace lab
