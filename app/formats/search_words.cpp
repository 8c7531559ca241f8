#include "app/formats/search_words.h"

#include "app/formats/verdict.h"
#include "app/words/wording.h"

#include <QJsonArray>

namespace lab {

QString SearchWords::problem(const whatif::Subject& run) {
    const auto group = std::ranges::find(run.scenario.groups, run.group, &GroupSpec::id);
    return group == run.scenario.groups.end() || group->consumers.empty()
               ? tr("%1 has no consumers at the start, so there are no settings to begin from")
                     .arg(Wording::excerpt(run.group))
               : QString();
}

QString SearchWords::delayOf(const whatif::Score& worst) {
    return worst[whatif::Outcome::CatchUp] == whatif::unbounded
               ? tr("falls behind")
               : ScoreWords::value(whatif::Outcome::DelayWorst, worst[whatif::Outcome::DelayWorst]);
}

QString SearchWords::finding(const whatif::Search& search) {
    const whatif::Search::Candidate& first = search.candidates().at(search.best().front());
    const QString tried = QString::number(search.candidates().size());
    if (!search.missed(first.worst.value()).empty())
        return tr("None of the %1 setups that were tried stays within your limits. These come closest.")
            .arg(tried);
    return search.best().front() == 0
               ? tr("The group stays within your limits as it is.")
               : tr("Of %1 setups tried, “%2” stays within your limits with the least change.")
                     .arg(tried, ScoreWords::name(first.variation));
}

std::vector<std::size_t> SearchWords::listed(const whatif::Search& search) {
    std::vector<std::size_t> places = search.best();
    std::erase(places, 0);
    places.insert(places.begin(), 0);
    return places;
}

TextTable SearchWords::table(const whatif::Search& search) {
    using enum whatif::Outcome;
    constexpr std::array outcomes{DelayWorst, DuplicateEffects, Lost, Rebalances, Pods};
    TextTable table{tr("The worst that each setup meets"), {{{tr("Changes")}}}, {}, finding(search)};
    for (const whatif::Outcome outcome : outcomes)
        table.rows.front().push_back({ScoreWords::name(outcome == DuplicateEffects ? Duplicates : outcome)});
    for (const std::size_t place : listed(search)) {
        const auto& [variation, worst] = search.candidates().at(place);
        const std::vector<whatif::Outcome> missed = search.missed(worst.value());
        table.rows.push_back({{ScoreWords::name(variation), {}, missed.empty()}});
        for (const whatif::Outcome outcome : outcomes)
            table.rows.back().push_back(
                {outcome == DelayWorst
                     ? delayOf(*worst)
                     : ScoreWords::value(outcome,
                                         (*worst)[outcome] + (outcome == Lost ? (*worst)[Skipped] : 0)),
                 std::ranges::count(missed, outcome) > 0 ? tr("over") : QString()});
    }
    QStringList stated;
    const whatif::Limits& limits = search.plan().limits;
    for (const auto& [outcome, most] : whatif::ceilingsOf(limits))
        stated << VerdictWords::amount(outcome, most);
    table.notes << tr("* is within all limits, which allow at most: %1.").arg(stated.join(", "));
    return table;
}

QString SearchWords::size(const whatif::Search& search) {
    const whatif::Search::Grid& grid = search.grid();
    const auto smallest = search.smallestCell();
    for (std::size_t row = 0; smallest && row < grid.pods.size(); ++row)
        if (const auto cell = std::ranges::find(grid.cells[row], smallest); cell != grid.cells[row].end())
            return tr("Here, %1 with %2 partitions is the smallest size that keeps the delay within its "
                      "limit.")
                .arg(VerdictWords::amount(whatif::Outcome::Pods, grid.pods[row]))
                .arg(grid.partitions.at(cell - grid.cells[row].begin()));
    return tr("No size here keeps the delay within its limit, so more pods alone are not the answer.");
}

TextTable SearchWords::grid(const whatif::Search& search) {
    const whatif::Search::Grid& grid = search.grid();
    TextTable table{
        tr("The worst delay, by pods and partitions"), {{{tr("Pods / partitions")}}}, {}, size(search)};
    for (const int partitions : grid.partitions)
        table.rows.front().push_back({QString::number(partitions)});
    for (std::size_t row = 0; row < grid.pods.size(); ++row) {
        table.rows.push_back({{QString::number(grid.pods[row])}});
        for (const std::optional<std::size_t> cell : grid.cells[row]) {
            const auto worst = cell ? search.candidates().at(*cell).worst : std::nullopt;
            table.rows.back().push_back({worst ? delayOf(*worst) : "–", {}, worst && search.keepsUp(*worst)});
        }
    }
    table.notes << tr(
        "* is within the limit on delay. A dash means that some consumers would have no partition.");
    return table;
}

QJsonObject SearchWords::json(const whatif::Search& search) {
    const auto entry = [&](std::size_t place) {
        const auto& [variation, worst] = search.candidates().at(place);
        QJsonObject changes;
        for (const whatif::Change& change : variation.changes)
            changes[qs(change.key)] = change.value ? QJsonValue(qs(*change.value)) : QJsonValue();
        return QJsonObject{{"way", variation.way ? QJsonValue(qs(name(*variation.way))) : QJsonValue()},
                           {"with", changes},
                           {"within_limits", search.missed(worst.value()).empty()},
                           {"worst", ScoreWords::json(*worst)}};
    };
    QJsonArray best;
    for (const std::size_t place : search.best())
        best.append(entry(place));
    QJsonArray sizes;
    const whatif::Search::Grid& grid = search.grid();
    for (std::size_t row = 0; row < grid.pods.size(); ++row)
        for (std::size_t column = 0; column < grid.partitions.size(); ++column)
            if (const auto cell = grid.cells[row][column])
                sizes.append(QJsonObject{{"pods", grid.pods[row]},
                                         {"partitions", grid.partitions[column]},
                                         {"worst", entry(*cell).value("worst")}});
    return {{"version", 1},
            {"verdict", finding(search)},
            {"tried", static_cast<qint64>(search.candidates().size())},
            {"as_it_is", entry(0)},
            {"best", best},
            {"sizes", sizes}};
}

} // namespace lab
