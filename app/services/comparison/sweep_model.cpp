#include "app/services/comparison/sweep_model.h"

#include "app/words/wording.h"

namespace lab {

QString SweepModel::refusal(const Problem& problem) {
    return tr("That sweep cannot be run: %1.").arg(ScoreWords::problem(problem));
}

void SweepModel::run(const whatif::Subject& base, const whatif::SweepPlan& plan, whatif::Bounds bounds) {
    clear();
    const auto sweep =
        std::make_shared<whatif::Sweep>(whatif::Sweep{plan.key, plan.values, plan.seeds, bounds});
    // Planning takes a while too, when a large group has to form anew for each value.
    const auto problem = std::make_shared<Verdict>();
    const auto planned = [=, this] {
        if (const Verdict& refused = *problem)
            return clear(refusal(*refused));
        m_jobs.start(Scoring::of(sweep), sweep->stretch.to, [=, this] { adopt(sweep, plan.base); });
    };
    m_jobs.start({Scoring::planning(sweep, base, problem)}, 0s, planned, {0, 0});
}

void SweepModel::adopt(const std::shared_ptr<whatif::Sweep>& sweep, std::optional<whatif::Variation> base,
                       std::optional<whatif::Outcome> outcome) {
    m_base = std::move(base);
    m_result = sweep;
    m_outcomes = ScoreWords::worthShowing(*sweep);
    // A flat line says little, so it turns to an outcome that the setting moves.
    m_outcome = outcome.value_or(ScoreWords::moved(*sweep, m_outcome));
    emit resultsChanged();
}

void SweepModel::clear(const QString& error) {
    m_jobs.reset();
    m_result.reset();
    m_outcomes.clear();
    m_error = error;
    emit resultsChanged();
}

bool SweepModel::has(int value, int seed) const {
    return ready() && value >= 0 && value < std::ssize(m_result->values) && seed >= worstRun &&
           seed < m_result->seeds;
}

whatif::Sweep::Run SweepModel::runOf(int value, int seed) const {
    return seed == worstRun ? m_result->worst(value, m_outcome) : m_result->typical(value, seed);
}

void SweepModel::open(int value, int seed) {
    if (has(value, seed))
        emit opened(m_result->scenarioOf(runOf(value, seed)), nameOf(runOf(value, seed)));
}

QString SweepModel::nameOf(whatif::Sweep::Run run) const {
    return tr("%1, seed %2")
        .arg(ScoreWords::change({m_result->key, m_result->values[run.value]}),
             QString::number(m_result->subjects[run.value].scenario.seed + run.seed));
}

QString SweepModel::describe(int value, int seed) const {
    const whatif::Sweep::Run run = runOf(value, seed);
    QStringList lines{nameOf(run)};
    if (const Time start = m_result->subjects[run.value].trialStart(run.moment); spreads())
        lines << (seed == worstRun ? tr("The worst run, with the trial at %1")
                                   : tr("A typical run, with the trial at %1"))
                     .arg(Wording::clock(start));
    for (const whatif::Outcome each : m_outcomes)
        lines << tr("%1: %2").arg(ScoreWords::name(each),
                                  ScoreWords::value(each, m_result->scoreOf(run)[each]));
    return (lines << tr("Click to open this run in the sandbox.")).join(u'\n');
}

QString SweepModel::title() const {
    const QString stretch = ScoreWords::stretch(m_result->subjects, m_result->bounds, m_result->stretch);
    return m_base ? ScoreWords::name(*m_base) + " · " + stretch : stretch;
}

TextTable SweepModel::table() const {
    TextTable whole = ScoreWords::table(*m_result);
    whole.title = title();
    return whole;
}

QVariantList SweepModel::rows() const {
    QVariantList lines;
    for (const TextTable::Row& row : (ready() ? table() : TextTable()).rows)
        lines << QVariant(TextTable::mapsOf(row));
    return lines;
}

QStringList SweepModel::outcomeNames() const {
    QStringList names;
    for (const whatif::Outcome each : m_outcomes)
        names << ScoreWords::name(each);
    return names;
}

int SweepModel::outcome() const {
    return static_cast<int>(std::ranges::find(m_outcomes, m_outcome) - m_outcomes.begin());
}

void SweepModel::setOutcome(int index) {
    if (index < 0 || index >= std::ssize(m_outcomes))
        return;
    m_outcome = m_outcomes[index];
    emit resultsChanged();
}

QString SweepModel::finding() const {
    return ready() ? ScoreWords::finding(*m_result, m_outcome) : QString();
}

QString SweepModel::tradeOff() const {
    return ready() ? ScoreWords::tradeOff(*m_result, m_outcome) : QString();
}

QString SweepModel::basis() const {
    return ready() ? title() + " · " + ScoreWords::notes(*m_result).join(u' ') : QString();
}

} // namespace lab
