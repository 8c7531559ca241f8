#include "app/features/compare/finder.h"

#include "app/kit/app_events.h"
#include "app/services/comparison/scoring.h"

#include <cmath>

namespace lab {
namespace {

/// From 0 at a tenth of the limit to 1 at ten times it, or -1 without a result.
double heatOf(const std::optional<whatif::Score>& worst, Time limit) {
    if (!worst)
        return -1;
    const double times = static_cast<double>((*worst)[whatif::Outcome::DelayWorst] + 1) /
                         static_cast<double>(limit.count() + 1);
    return (*worst)[whatif::Outcome::CatchUp] == whatif::unbounded
               ? 1
               : std::clamp(0.5 + std::log10(times) / 2, 0.0, 1.0);
}

} // namespace

Finder::Finder(QObject* parent) : QObject(parent) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Finder::resultsChanged);
}

void Finder::run(const Scenario& scenario, const whatif::Plan& plan) {
    whatif::Subject base{scenario, {}};
    const Verdict problem = plan.forSweep().build(base, {});
    if (const QString cause = problem ? ScoreWords::problem(*problem) : SearchWords::problem(base);
        !cause.isEmpty())
        return clear(tr("That search cannot be run: %1.").arg(cause));
    clear();
    runRound(std::make_shared<whatif::Search>(scenario, plan));
}

/// Nobody knows how many rounds it will take, so each gets half of what is left of the progress.
void Finder::runRound(const std::shared_ptr<whatif::Search>& search) {
    const double left = std::pow(0.5, search->rounds());
    if (Scoring::Jobs jobs = Scoring::of(search); !jobs.empty())
        return m_jobs.start(std::move(jobs), whatif::Search::wholeRun, [this, search] { runRound(search); },
                            {1 - left, 1 - left / 2});
    m_result = search;
    emit resultsChanged();
}

void Finder::clear(const QString& error) {
    m_jobs.reset();
    m_result.reset();
    m_error = error;
    emit resultsChanged();
}

void Finder::choose(std::vector<std::size_t> places) {
    std::erase(places, 0);
    std::vector<whatif::Variation> variations(1);
    for (const std::size_t place : places)
        variations.push_back(m_result->candidates().at(place).variation);
    emit chosen(variations);
}

void Finder::play(int row) {
    const auto places = ready() ? SearchWords::listed(*m_result) : std::vector<std::size_t>{};
    if (row < std::ssize(places) && ready())
        choose(row < 0 ? places : std::vector{places[row]});
}

void Finder::playCell(int row, int column) {
    if (const auto cell = ready() ? m_result->grid().cells.at(row).at(column) : std::nullopt)
        choose({*cell});
}

QVariantList Finder::rows() const {
    QVariantList all;
    for (const TextTable::Row& row :
         ready() ? SearchWords::table(*m_result).rows : std::vector<TextTable::Row>{})
        all.append(QVariant(TextTable::mapsOf(row)));
    return all;
}

QVariantList Finder::grid() const {
    if (!ready())
        return {};
    const TextTable table = SearchWords::grid(*m_result);
    const Time limit = m_result->plan().limits.delay.value_or(1min);
    const std::size_t none = m_result->candidates().size();
    const std::size_t smallest = m_result->smallestCell().value_or(none);
    QVariantList all;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        QVariantList cells;
        for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
            const std::size_t place =
                row > 0 && column > 0 ? m_result->grid().cells[row - 1][column - 1].value_or(none) : none;
            cells << QVariantMap{
                {"text", table.rows[row][column].text},
                {"best", table.rows[row][column].best},
                {"smallest", place != none && place == smallest},
                {"heat", place == none ? -1 : heatOf(m_result->candidates()[place].worst, limit)}};
        }
        all.append(QVariant(cells));
    }
    return all;
}

} // namespace lab
