#pragma once

#include "app/whatif/comparison.h"
#include "app/whatif/sweep_model.h"
#include "model/whatif/trial.h"

#include <QPointer>

namespace lab {

/// The question that is put to a copy of a lab's run: what happens to the group, and which variants meet it.
/// An edit returns why it is refused, or an empty text, and a refused one changes nothing.
class WhatIf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Lab* lab READ source WRITE setSource NOTIFY inputChanged)
    /// While it is on, the copy follows the lab.
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY inputChanged)
    Q_PROPERTY(lab::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(lab::SweepModel* sweep READ sweep CONSTANT)
    Q_PROPERTY(QStringList groups MEMBER m_groups NOTIFY changed)
    Q_PROPERTY(int group READ group NOTIFY changed)
    /// The sandbox shows a run that was opened from here, and the copy is still of the one before.
    Q_PROPERTY(bool detached MEMBER m_detached NOTIFY changed)
    /// There are neither actions nor trials, so there is little to compare.
    Q_PROPERTY(bool uneventful READ uneventful NOTIFY changed)
    /// Whether each whatif::Trial is on.
    Q_PROPERTY(QVariantList trials READ trials NOTIFY changed)
    Q_PROPERTY(QString downtime READ downtime NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY changed)
    /// The sandbox's clock, or nothing at 0.
    Q_PROPERTY(QString moment READ moment NOTIFY changed)
    Q_PROPERTY(bool fromMoment READ fromMoment NOTIFY changed)
    /// Maps of name, changes (maps of key and text), and own: it is the one of the four ways that the group
    /// goes.
    Q_PROPERTY(QVariantList variants READ variants NOTIFY changed)
    /// What a sweep begins with, as the session matters most to static members.
    Q_PROPERTY(int staticVariant READ staticVariant NOTIFY changed)
    Q_PROPERTY(QString sessionsToSweep READ sessionsToSweep NOTIFY changed)

public:
    explicit WhatIf(QObject* parent = nullptr);

    Q_INVOKABLE QString setGroup(int index);
    Q_INVOKABLE QString toggleTrial(int trial);
    Q_INVOKABLE QString setDowntime(const QString& duration);
    /// An empty text leaves it to the scenario and its trials.
    Q_INVOKABLE QString setLength(const QString& duration);
    Q_INVOKABLE QString setFromMoment(bool on);
    Q_INVOKABLE QString compareFourWays();
    /// With `copy`, into a new variant that begins as this one. An empty value unsets the key.
    Q_INVOKABLE QString change(int variant, bool copy, const QString& key, const QString& value);
    Q_INVOKABLE QString revert(int variant, const QString& key);
    Q_INVOKABLE QString remove(int variant);
    /// Makes a new copy of the lab's run.
    Q_INVOKABLE void startOver();

    /// What can be changed in a variant and has `filter` in its key, as maps of key, value, help, choices,
    /// and some values that are worth a sweep.
    Q_INVOKABLE QVariantList settings(int variant, const QString& filter) const;
    Q_INVOKABLE void runSweep(int variant, const QString& key, const QString& values, const QString& seeds);
    /// Puts that variant into the lab, at the same moment.
    Q_INVOKABLE void open(lab::Comparison* from, int variant);

    [[nodiscard]] Lab* source() const { return m_lab; }
    void setSource(Lab* source);
    [[nodiscard]] bool active() const { return m_active; }
    void setActive(bool active);
    Comparison* comparison() { return &m_comparison; }
    SweepModel* sweep() { return &m_sweep; }
    [[nodiscard]] int group() const;
    [[nodiscard]] bool uneventful() const { return m_base.timeline.empty() && m_plan.trials.chosen.empty(); }
    [[nodiscard]] QVariantList trials() const;
    [[nodiscard]] QString downtime() const;
    [[nodiscard]] QString length() const;
    [[nodiscard]] QString moment() const;
    [[nodiscard]] bool fromMoment() const { return m_plan.fromMoment; }
    [[nodiscard]] QVariantList variants() const;
    [[nodiscard]] int staticVariant() const;
    [[nodiscard]] QString sessionsToSweep() const;

signals:
    void inputChanged();
    void changed();
    /// The lab now shows the run of this name.
    void opened(const QString& name);

private:
    struct Variation {
        std::optional<whatif::Way> way{};
        whatif::Changes changes{};
    };
    struct Plan {
        std::string group{};
        whatif::Trials trials{};
        std::optional<Time> length{};
        bool fromMoment = false;
        std::vector<Variation> variations{};
    };

    void follow();
    void copyRun();
    QString adopt(Plan plan, bool keepsSweep = false);
    Verdict build(const Plan& plan, const Variation& variation, Time from, Scenario& scenario) const;
    void open(Scenario scenario, const QString& name, Time at);
    [[nodiscard]] bool has(int variant) const {
        return variant >= 0 && variant < std::ssize(m_plan.variations);
    }
    [[nodiscard]] static QString nameOf(const Variation& variation);

    QPointer<Lab> m_lab;
    bool m_active = false;
    /// The session's, when it was last looked at.
    int m_revision = -1;
    bool m_detached = false;
    Scenario m_base;
    Time m_moment{};
    QStringList m_groups;
    Plan m_plan;
    Comparison m_comparison{this};
    SweepModel m_sweep{this};
};

} // namespace lab
