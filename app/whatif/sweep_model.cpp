#include "app/whatif/sweep_model.h"

#include "app/formats/wording.h"
#include "app/session/names.h"
#include "model/base/text.h"

namespace lab {

void SweepModel::run(const whatif::Subject& base, const QString& baseName, const QString& key,
                     const QString& values, const QString& seeds) {
    const auto refuse = [this](const Problem& problem) {
        clear(tr("That sweep cannot be run: %1.").arg(ScoreWords::problem(problem)));
    };
    const auto count = text::wholeNumber(seeds.toStdString());
    if (!count)
        return refuse({Problem::Kind::NotAWholeNumber, "seeds", seeds.toStdString()});
    clear();
    m_baseName = baseName;
    const auto sweep = std::make_shared<whatif::Sweep>();
    sweep->key = key.toStdString();
    sweep->values = text::list(values.toStdString());
    std::erase(sweep->values, "");
    sweep->seeds = static_cast<int>(std::clamp<std::int64_t>(*count, 0, std::numeric_limits<int>::max()));
    // Planning takes a while too, when a large group has to form anew for each value.
    const auto problem = std::make_shared<Verdict>();
    m_jobs.start({[=](const whatif::Proceed&) { *problem = sweep->plan(base); }}, 0s, [=, this] {
        if (const Verdict& refusal = *problem)
            return refuse(*refusal);
        m_jobs.start(BackgroundJobs::scoring(sweep), sweep->stretch.to, [this, sweep] { adopt(sweep); });
    });
}

void SweepModel::adopt(const std::shared_ptr<whatif::Sweep>& sweep, std::optional<whatif::Outcome> outcome) {
    m_result = sweep;
    m_outcomes = ScoreWords::worthShowing(*sweep);
    const auto varies = [&](whatif::Outcome each) {
        return std::ranges::any_of(ScoreWords::column(*sweep, each), &TextTable::Cell::best);
    };
    // A flat line says little, so it turns to an outcome that the setting moves.
    if (const auto moved = std::ranges::find_if(m_outcomes, varies); !varies(m_outcome))
        m_outcome = moved == m_outcomes.end() ? whatif::Outcome::Rebalances : *moved;
    m_outcome = outcome.value_or(m_outcome);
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
    return ready() && value >= 0 && value < std::ssize(m_result->values) && seed >= 0 &&
           seed < m_result->seeds;
}

void SweepModel::open(int value, int seed) {
    if (has(value, seed))
        emit opened(m_result->run(value, seed), nameOf(value, seed));
}

QString SweepModel::nameOf(int value, int seed) const {
    return tr("%1, seed %2")
        .arg(ScoreWords::change({m_result->key, m_result->values[value]}),
             QString::number(m_result->scenarios[value].seed + seed));
}

QString SweepModel::describe(int value, int seed) const {
    QStringList lines{nameOf(value, seed)};
    for (const whatif::Outcome each : m_outcomes)
        lines << tr("%1: %2").arg(ScoreWords::name(each),
                                  ScoreWords::value(each, m_result->scores[value][seed][each]));
    return (lines << tr("Click to open this run in the sandbox.")).join(u'\n');
}

TextTable SweepModel::table() const {
    TextTable whole = ScoreWords::table(*m_result);
    if (!m_baseName.isEmpty())
        whole.title = m_baseName + " · " + whole.title;
    return whole;
}

QVariantList SweepModel::rows() const {
    QVariantList list;
    for (const TextTable::Row& row : ready() ? table().rows : std::vector<TextTable::Row>{}) {
        QVariantList cells;
        for (const TextTable::Cell& cell : row)
            cells << QVariantMap{{"text", cell.text}, {"best", cell.best}};
        list << QVariant(cells);
    }
    return list;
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
    if (!ready())
        return {};
    const TextTable::Row cells = ScoreWords::column(*m_result, m_outcome);
    QStringList best;
    for (std::size_t at = 0; at < cells.size(); ++at)
        if (cells[at].best)
            best << Wording::excerpt(m_result->values[at]);
    const QString outcomeName = ScoreWords::name(m_outcome);
    return best.isEmpty()
               ? tr("%1: the same at every value of %2.").arg(outcomeName, qs(m_result->key))
               : tr("%1: lowest with %2 at %3.").arg(outcomeName, qs(m_result->key), Names::list(best));
}

QString SweepModel::basis() const {
    if (!ready())
        return {};
    const TextTable whole = table();
    // The last note explains the marks of a table in plain text.
    return whole.title + " · " + whole.notes.first(whole.notes.size() - 1).join(u' ');
}

} // namespace lab
