#pragma once

#include "app/formats/search_words.h"
#include "app/formats/verdict.h"
#include "app/services/comparison/background_jobs.h"

namespace lab {

/// The work of filling in a scorecard, in stages. One must be done before the next is asked for.
class Scoring : public std::enable_shared_from_this<Scoring> {
public:
    using Jobs = std::vector<BackgroundJobs::Job>;

    explicit Scoring(Scorecard asked) : card(std::move(asked)) {}

    /// Finds the moments of each run's trial.
    Jobs rehearsals();
    /// Scores the middle moment of each run, and makes that the one that is shown.
    Jobs firstScores();
    /// The card as it is then: the middle moment's score stands for all.
    [[nodiscard]] Scorecard firstCard() const;
    Jobs otherScores();

    /// Finds the first difference between the card's runs.
    static BackgroundJobs::Job parting(const std::shared_ptr<Scorecard>& card);
    /// Leaves in `problem` why the sweep cannot be run.
    static BackgroundJobs::Job planning(const std::shared_ptr<whatif::Sweep>& sweep,
                                        const whatif::Subject& base, const std::shared_ptr<Verdict>& problem);
    static BackgroundJobs::Job ruling(const Choices& choices, const std::shared_ptr<whatif::Ruling>& result);
    /// The next round of a search. None when it is done.
    static Jobs of(const std::shared_ptr<whatif::Search>& search);
    /// For a sweep that has been planned.
    static Jobs of(const std::shared_ptr<whatif::Sweep>& sweep);

    Scorecard card;

private:
    BackgroundJobs::Job scoring(std::size_t run, std::size_t moment);

    std::vector<std::shared_ptr<const World>> m_begun;
};

} // namespace lab
