#include "app/formats/scorecard.h"

#include "app/formats/trace.h"
#include "app/formats/wording.h"

#include <QLocale>

#include <cmath>

namespace lab {
namespace {

/// Values that read the same count as the same, and nothing is best where all are.
void markLeast(TextTable::Row& cells, const std::vector<double>& values, const QStringList& readings) {
    const QString& least = readings[std::ranges::min_element(values) - values.begin()];
    for (std::size_t at = 0; at < cells.size(); ++at)
        cells[at].best =
            readings.count(least) < readings.size() && readings[static_cast<qsizetype>(at)] == least;
}

QString timedActionText(const TimedAction& entry, const Scenario& scenario) {
    EventSink sink;
    const QString text = traceText({.data = event::ActionTaken{Shared(entry.action)}}, World(scenario, sink));
    return Wording::countdown(std::chrono::floor<std::chrono::seconds>(entry.at)) + u' ' +
           Wording::excerpt(text.section(u' ', 1).toStdString());
}

} // namespace

QString ScoreWords::name(whatif::Outcome outcome) {
    return QStringList{tr("Rebalances"),     tr("Partitions moved"), tr("Unread time"),
                       tr("Peak lag"),       tr("Time to catch up"), tr("Duplicates"),
                       tr("Lost records"),   tr("Skipped records"),  tr("Poll timeouts"),
                       tr("Idle consumers"), tr("Refused actions")}
        .at(static_cast<int>(outcome));
}

QString ScoreWords::meaning(whatif::Outcome outcome) {
    return QStringList{
        tr("How many began. The two rounds of a cooperative rebalance count as two."),
        tr("How often a partition went to another consumer than its last."),
        tr("The time in which no running consumer held a partition, summed over the partitions."),
        tr("The most records that lay beyond the group's committed offsets."),
        tr("The longest time from falling behind to having caught up. A group that ends the run behind is "
           "followed "
           "further, and “never” means that it gains no ground."),
        tr("How often a record was processed again."),
        tr("Records that the application was handed and never processed, and that a commit has passed."),
        tr("Records that the application was never handed."),
        tr("How often a consumer exceeded max.poll.interval.ms."),
        tr("Running consumers without a partition, at the end."),
        tr("Actions that were impossible at their moment, so that this run did less.")}
        .at(static_cast<int>(outcome));
}

bool ScoreWords::isTime(whatif::Outcome outcome) {
    return outcome == whatif::Outcome::Unread || outcome == whatif::Outcome::CatchUp;
}

double ScoreWords::plotted(whatif::Outcome outcome, std::int64_t value) {
    return static_cast<double>(value) / (isTime(outcome) ? 1e6 : 1);
}

double ScoreWords::mean(whatif::Outcome outcome, const whatif::Spread& spread) {
    double sum = 0;
    for (const std::int64_t each : spread.bounded)
        sum += plotted(outcome, each);
    return spread.bounded.empty() ? 0 : sum / static_cast<double>(spread.bounded.size());
}

QString ScoreWords::bare(whatif::Outcome outcome, double value) {
    const int decimals = value >= 100 ? 0 : isTime(outcome) && value < 1 ? 2 : 1;
    const double scale = std::pow(10, decimals);
    return QLocale(QLocale::English)
        .toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

QString ScoreWords::withUnit(whatif::Outcome outcome, const QString& number) {
    return isTime(outcome) ? tr("%1 s").arg(number) : number;
}

QString ScoreWords::value(whatif::Outcome outcome, std::int64_t value) {
    if (value == whatif::unbounded)
        return outcome == whatif::Outcome::CatchUp ? tr("never") : tr("no commits");
    return withUnit(outcome, bare(outcome, plotted(outcome, value)));
}

std::vector<whatif::Outcome> ScoreWords::worthShowing(const std::vector<whatif::Score>& scores) {
    std::vector<whatif::Outcome> outcomes;
    for (int at = 0; at < whatif::outcomeCount; ++at)
        if (const auto outcome = static_cast<whatif::Outcome>(at);
            outcome <= whatif::Outcome::Lost ||
            std::ranges::any_of(scores, [&](const whatif::Score& score) { return score[outcome] > 0; }))
            outcomes.push_back(outcome);
    return outcomes;
}

std::vector<whatif::Outcome> ScoreWords::worthShowing(const whatif::Sweep& sweep) {
    std::vector<whatif::Score> all;
    for (const auto& scores : sweep.scores)
        all.insert(all.end(), scores.begin(), scores.end());
    return worthShowing(all);
}

QString ScoreWords::name(whatif::Way way) {
    return QStringList{tr("Eager"), tr("Static"), tr("Cooperative"), "KIP-848"}.at(static_cast<int>(way));
}

QString ScoreWords::change(const whatif::Change& change) {
    return change.value ? qs(change.key) + u'=' + Wording::excerpt(*change.value)
                        : tr("%1 unset").arg(qs(change.key));
}

QString ScoreWords::problem(const Problem& problem) {
    if (problem.kind == Problem::Kind::BelowMinimum && problem.key == "consumers" && problem.detail != "1")
        return tr("the timeline acts on %1 of the consumers, so there cannot be only %2")
            .arg(qs(problem.detail), qs(problem.value));
    if (problem.kind == Problem::Kind::NotRunning && problem.key == "group")
        return tr("%1 has no consumer left to try this on").arg(Wording::excerpt(problem.value));
    if (problem.kind == Problem::Kind::AboveMaximum && problem.key == "values")
        return tr("a sweep takes at most %1 values, not %2").arg(qs(problem.detail), qs(problem.value));
    if (problem.key == "values")
        return tr("a sweep needs at least one value");
    return Wording::problem(problem);
}

QString ScoreWords::stretch(const std::string& group, whatif::Stretch stretch) {
    return tr("Counted for %1 from %2 to %3")
        .arg(Wording::excerpt(group),
             Wording::countdown(std::chrono::floor<std::chrono::seconds>(stretch.from)),
             Wording::countdown(stretch.to));
}

QString ScoreWords::overrun(const Scorecard& card) {
    QStringList names;
    for (qsizetype at = 0; at < std::ssize(card.scores); ++at)
        if (card.scores[at].endsBehind)
            names << card.names[at];
    return names.empty() ? QString() : stillBehind(names, card.stretch);
}

QString ScoreWords::stillBehind(const QStringList& names, whatif::Stretch stretch) {
    return tr("Still behind at %1: %2. Time to catch up includes what follows.")
        .arg(Wording::countdown(stretch.to), names.join(", "));
}

QString ScoreWords::parting(const Scorecard& card) {
    using Kind = whatif::Parting::Kind;
    if (!card.parting)
        return tr("The runs never part.");
    const QString time = Wording::clock(card.parting->time);
    const QString consumer = Wording::excerpt(card.parting->consumer);
    switch (card.parting->kind) {
    case Kind::Size:
        return tr("The runs part at %1, in the size of the group or its topics.").arg(time);
    case Kind::Process:
        return tr("The runs part at %1, in whether %2 is at work.").arg(time, consumer);
    case Kind::Ownership:
        return tr("The runs part at %1, in what %2 holds.").arg(time, consumer);
    case Kind::State:
        return tr("The runs part at %1, in the group's state.").arg(time);
    case Kind::Records:
        break;
    }
    return tr("The runs part at %1, in lag or records processed.").arg(time);
}

TextTable::Row ScoreWords::row(const Scorecard& card, whatif::Outcome outcome) {
    TextTable::Row cells;
    std::vector<double> values;
    QStringList readings;
    for (const whatif::Score& score : card.scores) {
        readings << value(outcome, score[outcome]);
        cells.push_back({readings.last()});
        values.push_back(static_cast<double>(score[outcome]));
    }
    markLeast(cells, values, readings);
    return cells;
}

std::vector<TextTable::Row> ScoreWords::differences(const Scorecard& card) {
    std::vector<TextTable::Row> rows;
    for (const whatif::Difference& difference : whatif::differencesOf(card.runs)) {
        rows.push_back({{qs(difference.key)}});
        for (const auto& each : difference.values)
            rows.back().push_back({!each ? QString() : each->empty() ? "null" : Wording::excerpt(*each)});
    }
    const auto first = whatif::firstDifferentActions(card.runs);
    if (!first.empty())
        rows.push_back({{"timeline"}});
    for (std::size_t at = 0; at < first.size(); ++at) {
        const auto& entry = first[at];
        // This run only goes on to what the others do too, once they have done something more.
        const bool shared = entry && std::ranges::all_of(card.runs, [&](const whatif::Subject& run) {
                                return std::ranges::count(run.scenario.timeline, *entry) > 0;
                            });
        rows.back().push_back({shared  ? QString()
                               : entry ? timedActionText(*entry, card.runs[at].scenario)
                                       : tr("no more actions")});
    }
    return rows;
}

QString ScoreWords::actions(const Scenario& scenario) {
    constexpr std::size_t most = 4;
    QStringList texts;
    for (const TimedAction& entry :
         std::span(scenario.timeline).first(std::min(most, scenario.timeline.size()))) {
        const auto* roll = std::get_if<action::RollingRestart>(&entry.action);
        texts << (roll ? tr("%1, one every %2, each down for %3")
                             .arg(timedActionText(entry, scenario), Wording::duration(roll->every),
                                  Wording::duration(roll->after))
                       : timedActionText(entry, scenario));
    }
    if (scenario.timeline.size() > most)
        texts << QStringLiteral("…");
    return texts.isEmpty() ? QString() : tr("Actions: %1").arg(texts.join("; "));
}

TextTable ScoreWords::table(const Scorecard& card) {
    TextTable table{stretch(card.runs.front().group, card.stretch), {{{}}}};
    for (const QString& each : card.names)
        table.rows.front().push_back({each});
    for (const whatif::Outcome outcome : worthShowing(card.scores)) {
        table.rows.push_back(row(card, outcome));
        table.rows.back().insert(table.rows.back().begin(), {name(outcome)});
    }
    for (TextTable::Row& difference : differences(card)) {
        for (TextTable::Cell& cell : difference)
            cell.text = cell.text.isEmpty() ? "-" : cell.text;
        table.rows.push_back(difference);
    }
    table.notes = {parting(card), tr("* marks the best. Unread time is summed over the partitions.")};
    if (const QString note = overrun(card); !note.isEmpty())
        table.notes.insert(1, note);
    return table;
}

TextTable::Row ScoreWords::column(const whatif::Sweep& sweep, whatif::Outcome outcome) {
    TextTable::Row cells;
    std::vector<double> means;
    QStringList readings;
    for (const auto& scores : sweep.scores) {
        const whatif::Spread spread = whatif::spreadOf(scores, outcome);
        const QString least = bare(outcome, plotted(outcome, spread.least));
        const QString most = bare(outcome, plotted(outcome, spread.most));
        const bool bounded = spread.unboundedRuns == 0;
        means.push_back(bounded ? mean(outcome, spread) : std::numeric_limits<double>::max());
        readings << (bounded ? withUnit(outcome, bare(outcome, means.back()))
                             : value(outcome, whatif::unbounded));
        cells.push_back({spread.bounded.empty() || (bounded && least == most) ? readings.last()
                         : bounded ? tr("%1 (%2–%3)", "mean, least, most").arg(readings.last(), least, most)
                                   : tr("%1 in %2 of %3", "never in 2 of 5 runs")
                                         .arg(readings.last(), QString::number(spread.unboundedRuns),
                                              QString::number(sweep.seeds))});
    }
    markLeast(cells, means, readings);
    return cells;
}

TextTable ScoreWords::table(const whatif::Sweep& sweep) {
    TextTable table{stretch(sweep.group, sweep.stretch), {{{qs(sweep.key)}}}};
    for (const std::string& each : sweep.values)
        table.rows.push_back({{Wording::excerpt(each)}});
    for (const whatif::Outcome outcome : worthShowing(sweep)) {
        table.rows.front().push_back({name(outcome)});
        const TextTable::Row cells = column(sweep, outcome);
        for (std::size_t at = 0; at < cells.size(); ++at)
            table.rows[at + 1].push_back(cells[at]);
    }
    table.notes = {
        sweep.seeds == 1
            ? tr("One seed for each value.")
            : tr("The mean of %1 seeds, with the least and the most where they differ.").arg(sweep.seeds),
        tr("* marks the best. Unread time is summed over the partitions.")};
    QStringList behind;
    for (std::size_t at = 0; at < sweep.values.size(); ++at)
        if (std::ranges::any_of(sweep.scores[at], &whatif::Score::endsBehind))
            behind << Wording::excerpt(sweep.values[at]);
    if (!behind.empty())
        table.notes.insert(1, stillBehind(behind, sweep.stretch));
    return table;
}

} // namespace lab
