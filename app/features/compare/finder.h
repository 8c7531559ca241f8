#pragma once

#include "app/formats/search_words.h"
#include "app/services/comparison/background_jobs.h"

namespace lab {

/// A search for settings that runs in the background, and its last result.
class Finder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A finder belongs to a WhatIf.")
    Q_PROPERTY(lab::BackgroundJobs* jobs READ jobs CONSTANT)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY resultsChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY resultsChanged)
    Q_PROPERTY(QString finding READ finding NOTIFY resultsChanged)
    /// Lists of maps of text, aside and best, as SearchWords has them.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY resultsChanged)
    Q_PROPERTY(QString size READ size NOTIFY resultsChanged)
    /// The same, and each cell has a heat from 0 to 1, or -1 if it was not run.
    Q_PROPERTY(QVariantList grid READ grid NOTIFY resultsChanged)

public:
    explicit Finder(QObject* parent = nullptr);

    void run(const Scenario& scenario, const whatif::Plan& plan);
    void clear(const QString& error = {});
    /// These count from 0 without the headings. A negative row stands for all.
    Q_INVOKABLE void play(int row);
    Q_INVOKABLE void playCell(int row, int column);

    BackgroundJobs* jobs() { return &m_jobs; }
    [[nodiscard]] bool ready() const { return m_result != nullptr; }
    [[nodiscard]] QString finding() const { return ready() ? SearchWords::finding(*m_result) : QString(); }
    [[nodiscard]] QVariantList rows() const;
    [[nodiscard]] QString size() const { return ready() ? SearchWords::size(*m_result) : QString(); }
    [[nodiscard]] QVariantList grid() const;

signals:
    void resultsChanged();
    /// To be compared, with the group as it is first.
    void chosen(const std::vector<lab::whatif::Variation>& variations);

private:
    void runRound(const std::shared_ptr<whatif::Search>& search);
    void choose(std::vector<std::size_t> places);

    BackgroundJobs m_jobs{this};
    std::shared_ptr<const whatif::Search> m_result;
    QString m_error;
};

} // namespace lab
