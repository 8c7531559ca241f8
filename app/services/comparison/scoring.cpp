#include "app/services/comparison/scoring.h"

namespace lab {

Scoring::Jobs Scoring::rehearsals() {
    Jobs jobs;
    m_begun.resize(card.runs.size());
    for (std::size_t run = 0; run < card.runs.size(); ++run)
        jobs.emplace_back([self = shared_from_this(), run]() -> whatif::Task<> {
            self->m_begun[run] = co_await whatif::rehearse(self->card.runs[run], self->card.bounds);
        });
    return jobs;
}

BackgroundJobs::Job Scoring::scoring(std::size_t run, std::size_t moment) {
    return [self = shared_from_this(), run, moment]() -> whatif::Task<> {
        Scorecard& filled = self->card;
        filled.scores[run][moment] = co_await whatif::scoreAt(filled.runs[run], moment, filled.bounds,
                                                              filled.stretch, self->m_begun[run].get());
    };
}

Scoring::Jobs Scoring::firstScores() {
    Jobs jobs;
    card.stretch = whatif::stretchOf(card.runs, card.bounds);
    card.scores.clear();
    card.shown.clear();
    for (const whatif::Subject& run : card.runs) {
        card.scores.emplace_back(run.delays.size());
        card.shown.push_back(run.delays.size() / 2);
        jobs.push_back(scoring(jobs.size(), card.shown.back()));
    }
    return jobs;
}

Scorecard Scoring::firstCard() const {
    Scorecard first = card;
    for (std::size_t run = 0; run < card.runs.size(); ++run)
        std::ranges::fill(first.scores[run], card.scores[run][card.shown[run]]);
    return first;
}

Scoring::Jobs Scoring::otherScores() {
    Jobs jobs;
    for (std::size_t run = 0; run < card.runs.size(); ++run)
        for (std::size_t moment = 0; moment < card.scores[run].size(); ++moment)
            if (moment != card.shown[run])
                jobs.push_back(scoring(run, moment));
    return jobs;
}

BackgroundJobs::Job Scoring::parting(const std::shared_ptr<Scorecard>& card) {
    return [card]() -> whatif::Task<> {
        // Otherwise they would first differ where the earliest trial begins, whatever their settings.
        std::vector<whatif::Subject> alike = card->runs;
        for (whatif::Subject& run : alike) {
            run.delays = card->runs.front().delays;
            run.scenario = run.at(card->shown.front());
        }
        card->parting = co_await whatif::partingOf(alike, card->stretch.to);
    };
}

BackgroundJobs::Job Scoring::planning(const std::shared_ptr<whatif::Sweep>& sweep,
                                      const whatif::Subject& base, const std::shared_ptr<Verdict>& problem) {
    return [=]() -> whatif::Task<> { *problem = co_await sweep->plan(base); };
}

BackgroundJobs::Job Scoring::ruling(const Choices& choices, const std::shared_ptr<whatif::Ruling>& result) {
    return [=]() -> whatif::Task<> {
        *result = co_await whatif::rule(choices.runs, choices.scores, choices.bounds);
    };
}

Scoring::Jobs Scoring::of(const std::shared_ptr<whatif::Search>& search) {
    Jobs jobs;
    for (const std::size_t candidate : search->nextRound())
        jobs.emplace_back([search, candidate] { return search->run(candidate); });
    return jobs;
}

Scoring::Jobs Scoring::of(const std::shared_ptr<whatif::Sweep>& sweep) {
    Jobs jobs;
    for (std::size_t value = 0; value < sweep->values.size(); ++value)
        for (int seed = 0; seed < sweep->seeds; ++seed)
            jobs.emplace_back([sweep, value, seed] { return sweep->run(value, seed); });
    return jobs;
}

} // namespace lab
