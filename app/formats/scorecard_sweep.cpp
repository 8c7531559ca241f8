#include "app/formats/scorecard.h"
#include "app/words/wording.h"

#include <cmath>

namespace lab {
namespace {

/// One outcome at each of a sweep's values, as it is plotted.
struct SweepCurve {
    whatif::Outcome outcome;
    /// The mean of the typical runs.
    std::vector<double> usual{};
    std::vector<double> worst{};
};

SweepCurve curveOf(const whatif::Sweep& sweep, whatif::Outcome outcome) {
    SweepCurve curve{outcome};
    for (std::size_t value = 0; value < sweep.values.size(); ++value) {
        const whatif::Spread spread = whatif::spreadOf(sweep.typicals(value), outcome);
        curve.usual.push_back(spread.unboundedRuns > 0 ? qInf() : ScoreWords::mean(outcome, spread));
        curve.worst.push_back(ScoreWords::plotted(outcome, whatif::highestOf(sweep.all(value))[outcome]));
    }
    return curve;
}

/// What choosing a value costs in one outcome, against the value at which that outcome is lowest.
struct SweepCost {
    whatif::Outcome outcome;
    bool atWorst = false;
    double here = 0;
    double there = 0;
    std::size_t rival = 0;

    /// One second or one record is added to both, so that 0.2 against 0.01 does not count as a lot.
    [[nodiscard]] double times() const {
        return std::isinf(there) ? 1 : std::min((here + 1) / (there + 1), 1e9);
    }
};

/// The dearest first. Less than a tenth more is no cost.
std::vector<SweepCost> costsOf(std::size_t value, const std::vector<SweepCurve>& curves) {
    std::vector<SweepCost> costs;
    for (const SweepCurve& curve : curves) {
        for (const bool atWorst : {false, true}) {
            const std::vector<double>& line = atWorst ? curve.worst : curve.usual;
            const auto lowest = std::ranges::min_element(line);
            const SweepCost cost{curve.outcome, atWorst, line[value], *lowest,
                                 static_cast<std::size_t>(lowest - line.begin())};
            if (cost.times() > 1.1) {
                costs.push_back(cost);
                break;
            }
        }
    }
    std::ranges::stable_sort(costs, std::greater(), &SweepCost::times);
    return costs;
}

QString joinedValues(QStringList values) {
    const QString last = values.takeLast();
    return values.isEmpty() ? last
                            : ScoreWords::tr("%1 and %2", "the end of a list").arg(values.join(", "), last);
}

} // namespace

std::vector<whatif::Outcome> ScoreWords::worthShowing(const whatif::Sweep& sweep) {
    std::vector<whatif::Scores> all;
    all.reserve(sweep.values.size());
    for (std::size_t value = 0; value < sweep.values.size(); ++value)
        all.push_back(sweep.all(value));
    return worthShowing(all);
}

TextTable::Row ScoreWords::column(const whatif::Sweep& sweep, whatif::Outcome outcome) {
    const SweepCurve curve = curveOf(sweep, outcome);
    TextTable::Row figures;
    for (std::size_t at = 0; at < sweep.values.size(); ++at) {
        const whatif::Spread spread = whatif::spreadOf(sweep.typicals(at), outcome);
        TextTable::Cell figure{reading(outcome, curve.usual[at])};
        const QString least = value(outcome, spread.least);
        const QString most = reading(outcome, curve.worst[at]);
        if (spread.unboundedRuns > 0 && !spread.bounded.empty())
            figure.text =
                tr("%1 in %2 of %3", "never in 2 of 5 runs")
                    .arg(figure.text, QString::number(spread.unboundedRuns), QString::number(sweep.seeds));
        else if (sweep.spreads() && most != figure.text)
            figure.aside = most;
        else if (!sweep.spreads() && spread.unboundedRuns == 0 && least != most)
            figure.aside = least + u'–' + most;
        figures.push_back(figure);
    }
    markBest(figures, outcome, curve.usual, sweep.spreads() ? curve.worst : curve.usual);
    return figures;
}

whatif::Outcome ScoreWords::moved(const whatif::Sweep& sweep, whatif::Outcome preferred) {
    std::vector<whatif::Outcome> outcomes = worthShowing(sweep);
    if (std::ranges::count(outcomes, preferred) > 0)
        outcomes.insert(outcomes.begin(), preferred);
    const auto found = std::ranges::find_if(outcomes, [&](whatif::Outcome each) {
        return std::ranges::any_of(column(sweep, each), &TextTable::Cell::best);
    });
    return found == outcomes.end() ? whatif::Outcome::Rebalances : *found;
}

QString ScoreWords::finding(const whatif::Sweep& sweep, whatif::Outcome outcome) {
    const TextTable::Row figures = column(sweep, outcome);
    QStringList best;
    for (std::size_t at = 0; at < figures.size(); ++at)
        if (figures[at].best)
            best << Wording::excerpt(sweep.values[at]);
    return best.isEmpty()
               ? tr("%1: the same at every value of %2.").arg(name(outcome), qs(sweep.key))
               : tr("%1: lowest with %2 at %3.").arg(name(outcome), qs(sweep.key), joinedValues(best));
}

QString ScoreWords::tradeOff(const whatif::Sweep& sweep, whatif::Outcome outcome) {
    constexpr std::size_t mostNamed = 3;
    std::vector<SweepCurve> others;
    for (const whatif::Outcome each : worthShowing(sweep))
        if (each != outcome)
            others.push_back(curveOf(sweep, each));
    // Of the values at which the outcome is lowest, the one that costs least.
    const TextTable::Row figures = column(sweep, outcome);
    std::optional<std::size_t> chosen;
    double cheapest = qInf();
    for (std::size_t at = 0; at < figures.size(); ++at) {
        double price = 1;
        for (const SweepCost& cost : costsOf(at, others))
            price *= cost.times();
        if (figures[at].best && price < cheapest) {
            cheapest = price;
            chosen = at;
        }
    }
    if (!chosen)
        return {};
    const QString value = Wording::excerpt(sweep.values[*chosen]);
    const std::vector<SweepCost> costs = costsOf(*chosen, others);
    if (costs.empty())
        return tr("There is no trade-off: at %1, no other outcome is clearly worse.").arg(value);
    QStringList parts;
    for (const SweepCost& cost : std::span(costs).first(std::min(mostNamed, costs.size())))
        parts << (cost.atWorst ? tr("%1 at worst %2, against %3 at %4", "outcome, figure, figure, value")
                               : tr("%1 %2, against %3 at %4", "outcome, figure, figure, value"))
                     .arg(name(cost.outcome).toLower(), reading(cost.outcome, cost.here),
                          reading(cost.outcome, cost.there), Wording::excerpt(sweep.values[cost.rival]));
    return (costs.size() > mostNamed ? tr("The trade-off at %1: %2; and more in the table.")
                                     : tr("The trade-off at %1: %2."))
        .arg(value, parts.join("; "));
}

QStringList ScoreWords::notes(const whatif::Sweep& sweep) {
    QStringList lines{moments(sweep.subjects, sweep.stretch)};
    if (sweep.seeds == 1)
        lines << (sweep.spreads() ? tr("Each figure is from a typical run, with the worst in brackets.")
                                  : tr("One seed for each value."));
    else if (sweep.spreads())
        lines
            << tr("Each figure is the mean of the typical runs of %1 seeds, with the worst run in brackets.")
                   .arg(sweep.seeds);
    else
        lines << tr("The mean of %1 seeds, with the least and the most where they differ.").arg(sweep.seeds);
    QStringList behind;
    for (std::size_t at = 0; at < sweep.values.size(); ++at)
        if (whatif::highestOf(sweep.all(at)).endsBehind)
            behind << Wording::excerpt(sweep.values[at]);
    if (!behind.empty())
        lines << tr("With %1 at %2, the group is still behind when the run ends at %3.")
                     .arg(qs(sweep.key), joinedValues(behind), Wording::countdown(sweep.stretch.to))
              << followedFurther();
    lines.removeAll(QString());
    return lines;
}

TextTable ScoreWords::table(const whatif::Sweep& sweep) {
    TextTable table{stretch(sweep.subjects, sweep.bounds, sweep.stretch), {{{qs(sweep.key)}}}};
    for (const std::string& each : sweep.values)
        table.rows.push_back({{Wording::excerpt(each)}});
    for (const whatif::Outcome outcome : worthShowing(sweep)) {
        table.rows.front().push_back({name(outcome)});
        const TextTable::Row figures = column(sweep, outcome);
        for (std::size_t at = 0; at < figures.size(); ++at)
            table.rows[at + 1].push_back(figures[at]);
    }
    table.notes = notes(sweep) << legend();
    return table;
}

} // namespace lab
