#pragma once

#include "app/features/compare/finder.h"
#include "app/services/comparison/comparison.h"
#include "app/services/comparison/sweep_model.h"
#include "app/services/lab/plans.h"

#include <QPointer>

namespace lab {

/// The question that is put to a document's run: what happens to the group, and which variants meet it.
/// An edit returns why it is refused, or an empty text, and a refused one changes nothing.
class WhatIf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Plans* plans MEMBER m_plans WRITE setPlans NOTIFY inputChanged)
    /// While it is on, the comparison follows the run.
    Q_PROPERTY(bool active MEMBER m_active WRITE setActive NOTIFY inputChanged)
    Q_PROPERTY(lab::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(lab::SweepModel* sweep READ sweep CONSTANT)
    Q_PROPERTY(lab::Finder* finder READ finder CONSTANT)
    Q_PROPERTY(QStringList groups MEMBER m_groups NOTIFY changed)
    /// Negative if the run does not have the group that is asked about.
    Q_PROPERTY(int group READ group NOTIFY changed)
    /// The sandbox shows a run that was opened from here, and the question is still about the one before.
    Q_PROPERTY(bool detached READ detached NOTIFY changed)
    /// Why the variants cannot be run, as after a change of the run that they were made for.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// There are neither actions nor trials, so there is little to compare.
    Q_PROPERTY(bool uneventful READ uneventful NOTIFY changed)
    /// Whether each whatif::Trial is on.
    Q_PROPERTY(QVariantList trials READ trials NOTIFY changed)
    /// The name of each, and what it does.
    Q_PROPERTY(QVariantList trialWords READ trialWords NOTIFY retranslated)
    Q_PROPERTY(bool migrates READ migrates NOTIFY changed)
    Q_PROPERTY(QString downtime READ downtime NOTIFY changed)
    /// The scenario does not say how its group is deployed, so the user is asked.
    Q_PROPERTY(bool asksHowRun READ asksHowRun NOTIFY changed)
    /// A WorkloadKind, or -1 until the user has answered.
    Q_PROPERTY(int runsAs READ runsAs NOTIFY changed)
    Q_PROPERTY(bool inPods READ inPods NOTIFY changed)
    Q_PROPERTY(QString surgeTimes READ surgeTimes NOTIFY changed)
    Q_PROPERTY(QString surgeLength READ surgeLength NOTIFY changed)
    /// By their keys, as they are typed.
    Q_PROPERTY(QVariantMap limits READ limits NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY lengthChanged)
    /// When the changes are made or, if they hold from the start, the sandbox's clock. Nothing at 0.
    Q_PROPERTY(QString moment READ moment NOTIFY changed)
    Q_PROPERTY(bool fromMoment READ fromMoment NOTIFY changed)
    /// Maps of name, changes (maps of key and text), and own: it is the one of the four ways that the group
    /// goes.
    Q_PROPERTY(QVariantList variants READ variants NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The variant that the sweep starts from. Its index is negative once it has been removed.
    Q_PROPERTY(int sweepVariant READ sweepVariant NOTIFY changed)
    Q_PROPERTY(QString sweepBase READ sweepBase NOTIFY changed)
    Q_PROPERTY(QString sweepKey READ sweepKey NOTIFY changed)
    Q_PROPERTY(QString sweepValues READ sweepValues NOTIFY changed)
    Q_PROPERTY(QString sweepSeeds READ sweepSeeds NOTIFY changed)

public:
    explicit WhatIf(QObject* parent = nullptr);

    Q_INVOKABLE QString setGroup(int index);
    Q_INVOKABLE QString toggleTrial(int trial);
    Q_INVOKABLE QString setDowntime(const QString& duration);
    /// An empty text leaves it to the scenario and its trials.
    Q_INVOKABLE QString setLength(const QString& duration);
    Q_INVOKABLE QString setFromMoment(bool on);
    Q_INVOKABLE QString compareFourWays();
    /// A copy of the first variant as a share group, or for a share group as a consumer group.
    Q_INVOKABLE QString addOtherType();
    /// With `copy`, into a new variant that begins as this one. An empty value unsets the key.
    Q_INVOKABLE QString change(int variant, bool copy, const QString& key, const QString& value);
    Q_INVOKABLE QString revert(int variant, const QString& key);
    Q_INVOKABLE QString remove(int variant);
    Q_INVOKABLE void undo() { m_plans->undo(); }
    Q_INVOKABLE void redo() { m_plans->redo(); }

    /// What can be changed in a variant and has `filter` in its key, as maps of key, value, help, choices,
    /// and some values that are worth a sweep. A negative variant is the sweep's.
    Q_INVOKABLE QVariantList settings(int variant, const QString& filter) const;
    /// Puts that variant into the lab, at the same moment.
    Q_INVOKABLE void open(lab::Comparison* from, int variant);

    // what_if_search.cpp
    Q_INVOKABLE QString setRunsAs(int kind);
    Q_INVOKABLE QString setSurge(const QString& times, const QString& length);
    Q_INVOKABLE QString setLimit(const QString& key, const QString& value);
    Q_INVOKABLE void runSearch() { m_finder.run(m_base, m_plan); }
    Finder* finder() { return &m_finder; }
    [[nodiscard]] bool asksHowRun() const;
    [[nodiscard]] int runsAs() const { return m_plan.runsAs ? static_cast<int>(*m_plan.runsAs) : -1; }
    [[nodiscard]] bool inPods() const { return !asksHowRun() || runsAs() > 0; }
    [[nodiscard]] bool migrates() const { return m_plan.trials.contains(whatif::Trial::Migrate); }
    [[nodiscard]] QString surgeTimes() const { return QString::number(m_plan.surge.times); }
    [[nodiscard]] QString surgeLength() const;
    [[nodiscard]] QVariantMap limits() const;
    /// The run without any variant's changes.
    [[nodiscard]] whatif::Subject asItIs() const;

    // what_if_sweep.cpp
    Q_INVOKABLE void setSweepVariant(int variant);
    /// `values` are separated by commas.
    Q_INVOKABLE QString setSweep(const QString& key, const QString& values, const QString& seeds);
    Q_INVOKABLE void runSweep();
    [[nodiscard]] int sweepVariant() const;
    [[nodiscard]] QString sweepBase() const { return ScoreWords::name(m_sweepPlan.base); }
    [[nodiscard]] QString sweepKey() const { return QString::fromStdString(m_sweepPlan.key); }
    [[nodiscard]] QString sweepValues() const;
    [[nodiscard]] QString sweepSeeds() const { return QString::number(m_sweepPlan.seeds); }

    void setPlans(Plans* plans);
    void setActive(bool active);
    Comparison* comparison() { return &m_comparison; }
    SweepModel* sweep() { return &m_sweep; }
    [[nodiscard]] int group() const;
    [[nodiscard]] bool detached() const { return m_plans && m_plans->earlier(); }
    [[nodiscard]] bool uneventful() const;
    [[nodiscard]] QVariantList trials() const;
    [[nodiscard]] static QVariantList trialWords();
    [[nodiscard]] QString downtime() const;
    [[nodiscard]] QString length() const;
    [[nodiscard]] QString moment() const;
    [[nodiscard]] bool fromMoment() const { return m_plan.changesAt > 0s; }
    [[nodiscard]] QVariantList variants() const;
    [[nodiscard]] bool canUndo() const { return m_plans && m_plans->canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_plans && m_plans->canRedo(); }

signals:
    void retranslated();
    void inputChanged();
    void changed();
    void lengthChanged();
    /// The question is another one than before.
    void edited();
    /// Follows an edit that has thrown something of the user's away.
    void discarded(const QString& text);
    /// The lab now shows the run of this name.
    void opened(const QString& name);
    /// What the search has found is now being compared.
    void found();

private:
    /// The group's style in the end, and whether it is static.
    using Manner = std::pair<std::string, bool>;

    [[nodiscard]] Lab* source() const { return m_plans ? m_plans->source() : nullptr; }
    void connectLab();
    void follow();
    /// What a stored plan leaves open is filled in.
    [[nodiscard]] whatif::Plan completed(whatif::Plan plan) const;
    Verdict build(const whatif::Plan& plan, Scorecard& card) const;
    QString edit(const whatif::Plan& plan);
    void open(Scenario scenario, const QString& name, Time at);
    [[nodiscard]] bool has(int variant) const {
        return variant >= 0 && variant < std::ssize(m_plan.variations);
    }
    [[nodiscard]] Manner mannerOf(whatif::Variation manner) const;
    [[nodiscard]] static QString refusal(const Problem& problem);

    void followSearch();
    void compareFound(const std::vector<whatif::Variation>& variations);

    // what_if_sweep.cpp
    /// The plan's own, or else the session timeout of a static variant.
    [[nodiscard]] whatif::SweepPlan sweepOf(const whatif::Plan& plan) const;
    [[nodiscard]] whatif::SweepPlan usualSweep(const whatif::Plan& plan, const whatif::Variation& base) const;
    /// Has a sweep of the usual key and values stay so when its variant or the restart time changes.
    [[nodiscard]] whatif::Plan withSweepFollowing(whatif::Plan plan) const;
    /// Drops a result that is about another sweep or another run.
    void followSweep();

    QPointer<Plans> m_plans;
    QPointer<Lab> m_lab;
    bool m_active = false;
    /// The session's, when it was last looked at.
    int m_revision = -1;
    Scenario m_base;
    Time m_moment{};
    QStringList m_groups;
    whatif::Plan m_plan;
    whatif::SweepPlan m_sweepPlan;
    QString m_problem;
    /// What the comparison and the sweep were last given.
    Scorecard m_compared;
    std::tuple<Scenario, whatif::Plan> m_swept;
    Comparison m_comparison{this};
    SweepModel m_sweep{this};
    std::tuple<Scenario, whatif::Plan> m_searched;
    Finder m_finder{this};
};

} // namespace lab
