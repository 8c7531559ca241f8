#include "app/services/comparison/comparison.h"
#include "app/words/action_words.h"
#include "app/words/wording.h"

namespace lab {
namespace {

/// The progress at which each stage ends, where a trial is tried at many moments.
constexpr double rehearsed = 0.02;
constexpr double firstScored = 0.08;
constexpr double firstDrawn = 0.15;
constexpr double allScored = 0.9;

} // namespace

void Comparison::simulate() {
    if (count() == 0)
        return m_jobs.reset();
    const auto scoring = std::make_shared<Scoring>(m_asked);
    m_jobs.start(scoring->rehearsals(), m_asked.stretch.to, [this, scoring] { scoreFirst(scoring); },
                 {0, rehearsed});
}

void Comparison::scoreFirst(const std::shared_ptr<Scoring>& scoring) {
    Scoring::Jobs jobs = scoring->firstScores();
    m_jobs.start(std::move(jobs), scoring->card.stretch.to, [this, scoring] { drawFirst(scoring); },
                 {rehearsed, scoring->card.spreads() ? firstScored : 0.4});
}

void Comparison::drawFirst(const std::shared_ptr<Scoring>& scoring) {
    const bool more = scoring->card.spreads();
    m_card = scoring->firstCard();
    m_drawn = false;
    m_scored = !more;
    replay(m_card, more ? BackgroundJobs::Part(firstScored, firstDrawn) : BackgroundJobs::Part(0.4, 1),
           [this, scoring, more](const Scorecard& card, Histories& histories) {
               if (more)
                   m_jobs.start(scoring->otherScores(), card.stretch.to,
                                [this, scoring] {
                                    showChosen(scoring->card, {allScored, 1});
                                },
                                {firstDrawn, allScored});
               adopt(card, histories, !more);
           });
    emit resultsChanged();
}

void Comparison::replay(const Scorecard& card, BackgroundJobs::Part part,
                        const std::function<void(const Scorecard&, Histories&)>& done) {
    const auto copy = std::make_shared<Scorecard>(card);
    const auto histories = std::make_shared<Histories>(count());
    Scoring::Jobs work{Scoring::parting(copy)};
    for (int at = 0; at < count(); ++at)
        work.emplace_back([histories, at, scenario = captioned(card, at),
                           end = Moment::endOf(card.stretch.to)]() -> whatif::Task<> {
            auto history = std::make_unique<History>(scenario);
            while (history->advance(end, {}, whatif::stepsBetweenPauses) == History::Halt::OutOfSteps)
                co_yield history->reached();
            (*histories)[at] = std::move(history);
        });
    m_jobs.start(
        std::move(work), card.stretch.to, [=] { done(*copy, *histories); }, part);
}

void Comparison::showChosen(Scorecard card, BackgroundJobs::Part part) {
    card.choose(m_worstIn);
    replay(card, part, [this](const Scorecard& chosen, Histories& histories) {
        m_scored = true;
        adopt(chosen, histories, true);
    });
}

void Comparison::adopt(const Scorecard& card, Histories& histories, bool ready) {
    m_card = card;
    m_drawn = true;
    m_ready = ready;
    m_lagScale = 1;
    for (int at = 0; at < count(); ++at) {
        for (const PartitionTally& tally : histories[at]->lag().byPartition(m_groups[at]))
            tally.partitions.forEach([&](TopicPartition, PartitionTally::Lag lag) {
                m_lagScale = std::max(m_lagScale, lag.records);
            });
        if (card.spreads())
            load(at);
        m_labs[at]->session()->history() = std::move(*histories[at]);
    }
    describeSettings();
    goTo(m_now);
    emit resultsChanged();
}

void Comparison::describeSettings() {
    const std::vector<TextTable::Row> rows = ScoreWords::differences(m_card);
    m_settings.clear();
    for (int at = 1; at <= count(); ++at) {
        QStringList parts;
        for (const TextTable::Row& row : rows) {
            const QString& value = row[at].text;
            // The first variant gives every value, and the others only those that differ from its own.
            if (value.isEmpty() || (at > 1 && value == row[1].text))
                continue;
            const QString& key = row.front().text;
            parts << (key == "timeline"
                          ? value
                          : ScoreWords::change(whatif::changeOf(key.toStdString(), value.toStdString())));
        }
        m_settings << parts.join(" · ");
    }
}

std::vector<whatif::Outcome> Comparison::varying() const {
    if (!m_scored)
        return {};
    std::vector<whatif::Outcome> outcomes = ScoreWords::worthShowing(m_card.scores);
    std::erase_if(outcomes, [&](whatif::Outcome each) {
        return std::ranges::all_of(ScoreWords::row(m_card, each),
                                   [](const TextTable::Cell& figure) { return figure.aside.isEmpty(); });
    });
    return outcomes;
}

QStringList Comparison::choices() const {
    QStringList texts;
    for (const whatif::Outcome outcome : varying())
        texts << tr("Worst: %1").arg(ScoreWords::name(outcome));
    if (!texts.isEmpty())
        texts.prepend(tr("Typical runs"));
    return texts;
}

int Comparison::choice() const {
    const std::vector<whatif::Outcome> outcomes = varying();
    return m_worstIn ? static_cast<int>(std::ranges::find(outcomes, *m_worstIn) - outcomes.begin()) + 1 : 0;
}

void Comparison::setChoice(int choice) {
    const std::vector<whatif::Outcome> outcomes = varying();
    if (!m_scored || choice < 0 || choice > std::ssize(outcomes) || (m_ready && choice == this->choice()))
        return;
    m_worstIn = choice == 0 ? std::nullopt : std::optional(outcomes[choice - 1]);
    m_ready = false;
    showChosen(m_card, {0, 1});
    emit resultsChanged();
}

QVariantList Comparison::scores() const {
    const std::vector<whatif::Outcome> outcomes = varying();
    QVariantList rows;
    for (const whatif::Outcome outcome : ScoreWords::worthShowing(m_card.scores)) {
        const TextTable::Row cells =
            m_card.scores.empty() ? TextTable::Row(count()) : ScoreWords::row(m_card, outcome);
        const auto place = std::ranges::find(outcomes, outcome);
        rows << QVariantMap{
            {"name", ScoreWords::name(outcome)},
            {"meaning", ScoreWords::meaning(outcome)},
            {"choice", place == outcomes.end() ? -1 : static_cast<int>(place - outcomes.begin()) + 1},
            {"cells", TextTable::mapsOf(cells)}};
    }
    return rows;
}

QString Comparison::actionsText() const {
    constexpr qsizetype most = 5;
    QStringList labels;
    for (const TimedAction& entry : count() == 0 ? Timeline() : m_card.runs.front().scenario.timeline)
        if (const QString label = labels.size() < most ? ActionWords::of(entry.action).label : QString();
            !label.isEmpty() && !labels.contains(label))
            labels << label;
    if (labels.size() == most)
        labels.last() = QStringLiteral("…");
    return labels.empty() ? QString() : tr("What happens: %1").arg(labels.join("; "));
}

QString Comparison::stretchText() const {
    return count() == 0 ? QString() : ScoreWords::stretch(m_card.runs, m_card.bounds, m_card.stretch);
}

QString Comparison::momentsText() const {
    if (!m_card.spreads())
        return ScoreWords::moments(m_card.runs, m_card.stretch);
    if (!m_scored)
        return tr("So far, the trial has been tried at one moment only.");
    const QString moments = QString::number(m_card.scores.front().size());
    return varying().empty()
               ? tr("The trial was tried at %1 moments, and none was worse than this.").arg(moments)
               : tr("Typical of %1 moments for the trial, with the worst in brackets.").arg(moments);
}

QStringList Comparison::trialTimes() const {
    QStringList times;
    for (int at = 0; at < count() && m_card.spreads(); ++at)
        times << Wording::clock(m_card.runs[at].trialStart(m_card.shown[at]));
    return times;
}

} // namespace lab
