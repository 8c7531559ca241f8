#pragma once

#include "app/services/comparison/scoring.h"

namespace lab {

/// A sweep that runs in the background, and its last result.
class SweepModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A sweep belongs to a WhatIf.")
    Q_PROPERTY(lab::BackgroundJobs* jobs READ jobs CONSTANT)
    /// Why the last one was refused.
    Q_PROPERTY(QString error MEMBER m_error NOTIFY resultsChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY resultsChanged)
    /// Lists of maps of text, aside and best: the heading, and then one for each value.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY resultsChanged)
    Q_PROPERTY(QStringList outcomeNames READ outcomeNames NOTIFY resultsChanged)
    /// The one that is plotted, as an index into outcomeNames.
    Q_PROPERTY(int outcome READ outcome WRITE setOutcome NOTIFY resultsChanged)
    /// Where that outcome is lowest, in a sentence.
    Q_PROPERTY(QString finding READ finding NOTIFY resultsChanged)
    /// What that costs in the others.
    Q_PROPERTY(QString tradeOff READ tradeOff NOTIFY resultsChanged)
    /// Each value has a worst run besides its typical ones.
    Q_PROPERTY(bool spreads READ spreads NOTIFY resultsChanged)
    Q_PROPERTY(QString basis READ basis NOTIFY resultsChanged)

public:
    using QObject::QObject;

    /// In place of a seed: the value's run with the most of the plotted outcome.
    static constexpr int worstRun = -1;

    static QString refusal(const Problem& problem);
    void run(const whatif::Subject& base, const whatif::SweepPlan& plan, whatif::Bounds bounds);
    /// Shows one that has been run. Without `outcome` it plots one that the setting moves.
    void adopt(const std::shared_ptr<whatif::Sweep>& sweep, std::optional<whatif::Variation> base,
               std::optional<whatif::Outcome> outcome = {});
    /// Forgets the result, and shows this error instead.
    Q_INVOKABLE void clear(const QString& error = {});
    /// The typical run with that seed.
    Q_INVOKABLE void open(int value, int seed);
    Q_INVOKABLE void openWorst(int value) { open(value, worstRun); }

    [[nodiscard]] bool ready() const { return m_result != nullptr; }
    [[nodiscard]] bool has(int value, int seed) const;
    [[nodiscard]] const whatif::Sweep& result() const { return *m_result; }
    [[nodiscard]] whatif::Outcome chosenOutcome() const { return m_outcome; }
    [[nodiscard]] whatif::Sweep::Run runOf(int value, int seed) const;
    [[nodiscard]] QString describe(int value, int seed) const;
    [[nodiscard]] TextTable table() const;

    BackgroundJobs* jobs() { return &m_jobs; }
    [[nodiscard]] QVariantList rows() const;
    [[nodiscard]] QStringList outcomeNames() const;
    [[nodiscard]] int outcome() const;
    void setOutcome(int index);
    [[nodiscard]] QString finding() const;
    [[nodiscard]] QString tradeOff() const;
    [[nodiscard]] bool spreads() const { return ready() && m_result->spreads(); }
    [[nodiscard]] QString basis() const;

signals:
    void resultsChanged();
    void opened(const lab::Scenario& run, const QString& name);

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString nameOf(whatif::Sweep::Run run) const;

    BackgroundJobs m_jobs{this};
    std::shared_ptr<const whatif::Sweep> m_result;
    std::vector<whatif::Outcome> m_outcomes;
    whatif::Outcome m_outcome = whatif::Outcome::Rebalances;
    std::optional<whatif::Variation> m_base;
    QString m_error;
};

} // namespace lab
