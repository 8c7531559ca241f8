#include "app/formats/scorecard.h"

#include "app/words/trace.h"
#include "app/words/wording.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace lab {
namespace {

QString timedActionText(const TimedAction& entry) {
    return Wording::countdown(std::chrono::floor<std::chrono::seconds>(entry.at)) + u' ' +
           Wording::excerpt(traceText(entry.action).toStdString());
}

} // namespace

void Scorecard::choose(std::optional<whatif::Outcome> worstIn) {
    shown.clear();
    for (const whatif::Scores& each : scores)
        shown.push_back(worstIn ? whatif::worstIn(each, *worstIn) : whatif::typicalOf(each));
}

ScoreWords::Heading ScoreWords::headingOf(whatif::Outcome outcome) {
    using whatif::Outcome;
    switch (outcome) {
    case Outcome::Rebalances:
        return {"rebalances", tr("Rebalances"),
                tr("How many began. The two rounds of a cooperative rebalance count as two.")};
    case Outcome::Moved:
        return {"moved", tr("Partitions moved"),
                tr("How often a partition went to another consumer than its last.")};
    case Outcome::Unread:
        return {"unread_ms", tr("Unread time"),
                tr("The time in which no running consumer held a partition, summed over the partitions.")};
    case Outcome::PeakLag:
        return {"peak_lag", tr("Peak lag"),
                tr("The most records that lay beyond the group's committed offsets.")};
    case Outcome::CatchUp:
        return {"catch_up_ms", tr("Time to catch up"),
                tr("The longest time from falling behind to having caught up. A group that ends the run "
                   "behind is followed further, and “never” means that it gains no ground.")};
    case Outcome::Duplicates:
        return {"duplicates", tr("Duplicates"), tr("How often a record was processed again.")};
    case Outcome::DuplicateEffects:
        return {"duplicate_effects", tr("Duplicate effects"),
                tr("The duplicates that had their effect again, because the application is not idempotent.")};
    case Outcome::Lost:
        return {
            "lost", tr("Lost records"),
            tr("Records that the application was handed and never processed, and that a commit has passed.")};
    case Outcome::Skipped:
        return {"skipped", tr("Skipped records"), tr("Records that the application was never handed.")};
    case Outcome::PollTimeouts:
        return {"poll_timeouts", tr("Poll timeouts"),
                tr("How often a consumer exceeded max.poll.interval.ms.")};
    case Outcome::OutOfOrder:
        return {"out_of_order", tr("Out of order"),
                tr("Records that were processed after a later one of their partition.")};
    case Outcome::Idle:
        return {"idle_consumers", tr("Idle consumers"),
                tr("Running consumers without a partition, at the end.")};
    case Outcome::DelayMedian:
        return {"delay_median_ms", tr("Median delay"),
                tr("Half of the records were processed within this time of being produced.")};
    case Outcome::DelayP99:
        return {"delay_p99_ms", tr("p99 delay"),
                tr("All but one record in a hundred were processed within this time of being produced.")};
    case Outcome::DelayWorst:
        return {"delay_worst_ms", tr("Worst delay"),
                tr("The longest that a record waited, from being produced to being processed.")};
    case Outcome::Pods:
        return {"pods", tr("Pods"), tr("The most processes at once, without the extra ones of a deploy.")};
    case Outcome::Refused:
        break;
    }
    return {"refused_actions", tr("Refused actions"),
            tr("Actions that were impossible at their moment, so that this run did less.")};
}

bool ScoreWords::isTime(whatif::Outcome outcome) {
    return outcome == whatif::Outcome::Unread || outcome == whatif::Outcome::CatchUp ||
           (outcome >= whatif::Outcome::DelayMedian && outcome <= whatif::Outcome::DelayWorst);
}

double ScoreWords::plotted(whatif::Outcome outcome, std::int64_t value) {
    return value == whatif::unbounded ? qInf() : static_cast<double>(value) / (isTime(outcome) ? 1e6 : 1);
}

double ScoreWords::mean(whatif::Outcome outcome, const whatif::Spread& spread) {
    double sum = 0;
    for (const std::int64_t each : spread.bounded)
        sum += plotted(outcome, each);
    return spread.bounded.empty() ? 0 : sum / static_cast<double>(spread.bounded.size());
}

std::pair<double, QString> ScoreWords::unitFor(double seconds) {
    if (seconds < 600)
        return {1, tr("%1 s")};
    if (seconds < 2 * 3600)
        return {60, tr("%1 min")};
    return seconds < 2 * 86'400 ? std::pair(3600.0, tr("%1 h")) : std::pair(86'400.0, tr("%1 days"));
}

QString ScoreWords::reading(whatif::Outcome outcome, double value) {
    if (std::isinf(value))
        return outcome == whatif::Outcome::CatchUp ? tr("never") : tr("no commits");
    const auto [size, unit] = isTime(outcome) ? unitFor(value) : std::pair(1.0, QStringLiteral("%1"));
    value /= size;
    const double scale = value >= 100 ? 1 : isTime(outcome) && value < 1 ? 100 : 10;
    return unit.arg(QLocale(QLocale::English)
                        .toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest));
}

QString ScoreWords::value(whatif::Outcome outcome, std::int64_t value) {
    return reading(outcome, plotted(outcome, value));
}

void ScoreWords::markBest(TextTable::Row& figures, whatif::Outcome outcome, const std::vector<double>& usual,
                          const std::vector<double>& worst) {
    std::vector<std::size_t> best(figures.size());
    std::iota(best.begin(), best.end(), 0);
    for (const std::vector<double>* values : {&usual, &worst}) {
        const auto valueAt = [values](std::size_t at) { return values->at(at); };
        const QString least = reading(outcome, valueAt(std::ranges::min(best, {}, valueAt)));
        std::erase_if(best, [&](std::size_t at) { return reading(outcome, valueAt(at)) != least; });
    }
    for (const std::size_t at : best)
        figures[at].best = best.size() < figures.size();
}

std::vector<whatif::Outcome> ScoreWords::worthShowing(const std::vector<whatif::Scores>& scores) {
    using whatif::Outcome;
    std::vector<Outcome> outcomes;
    for (const Outcome outcome : valuesOf<Outcome>()) {
        const bool effects = outcome == Outcome::DuplicateEffects;
        const auto tells = [&](const whatif::Scores& each) {
            const whatif::Score highest = whatif::highestOf(each);
            return highest[outcome] != (effects ? highest[Outcome::Duplicates] : 0);
        };
        const auto differs = [&](const whatif::Scores& each) {
            return whatif::highestOf(each)[outcome] != whatif::highestOf(scores.front())[outcome];
        };
        if ((outcome <= Outcome::Lost && !effects) ||
            (outcome == Outcome::Pods ? std::ranges::any_of(scores, differs)
                                      : std::ranges::any_of(scores, tells)))
            outcomes.push_back(outcome);
    }
    return outcomes;
}

QString ScoreWords::name(whatif::Way way) {
    switch (way) {
    case whatif::Way::Eager:
        return tr("Eager");
    case whatif::Way::Static:
        return tr("Static");
    case whatif::Way::Cooperative:
        return tr("Cooperative");
    case whatif::Way::Share:
        return tr("Share group");
    case whatif::Way::Consumer:
        break;
    }
    return "KIP-848";
}

QString ScoreWords::name(const whatif::Variation& variation) {
    QStringList parts;
    if (variation.way)
        parts << name(*variation.way);
    for (const whatif::Change& each : variation.changes)
        parts << (each.key == "type" && each.value
                      ? (valueNamed<GroupType>(*each.value) == GroupType::Share ? tr("Share group")
                                                                                : tr("Consumer group"))
                  : each.key == "switch" && each.value
                      ? (*each.value == "stop" ? tr("All at once") : tr("One by one"))
                  : each.key != "group.instance.id" ? change(each)
                  : each.value                      ? tr("Static")
                                                    : tr("Dynamic"));
    return parts.isEmpty() ? tr("As it is") : parts.join(", ");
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
    if (problem.kind == Problem::Kind::NotRunning && problem.key == "producer")
        return tr("nothing writes to the topics of %1, so there is no traffic to rise")
            .arg(Wording::excerpt(problem.value));
    if (problem.kind == Problem::Kind::AboveMaximum && problem.key == "values")
        return tr("a sweep takes at most %1 values, not %2").arg(qs(problem.detail), qs(problem.value));
    if (problem.key == "values")
        return tr("a sweep needs at least one value");
    return Wording::problem(problem);
}

QString ScoreWords::stretch(const std::vector<whatif::Subject>& runs, whatif::Bounds bounds,
                            whatif::Stretch stretch) {
    const QString group = Wording::excerpt(runs.front().group);
    if (!bounds.from && runs.front().trialStart() < stretch.to)
        return tr("Counted for %1 from the trial's start to %2").arg(group, Wording::countdown(stretch.to));
    return tr("Counted for %1 from %2 to %3")
        .arg(group, Wording::countdown(std::chrono::floor<std::chrono::seconds>(stretch.from)),
             Wording::countdown(stretch.to));
}

QString ScoreWords::moments(const std::vector<whatif::Subject>& runs, whatif::Stretch stretch) {
    Time first = never;
    Time last{};
    std::size_t count = 0;
    for (const whatif::Subject& run : runs) {
        if (run.trialActions == 0)
            continue;
        if (run.trialStart() >= stretch.to)
            return tr("The runs end before the trial, which begins at %1.")
                .arg(Wording::countdown(run.trialStart()));
        first = std::min(first, run.trialStart());
        last = std::max(last, run.trialStart(run.delays.size() - 1));
        count = std::max(count, run.delays.size());
    }
    return count < 2 ? QString()
                     : tr("The trial is tried at %1 moments between %2 and %3.")
                           .arg(QString::number(count), Wording::countdown(first), Wording::countdown(last));
}

QString ScoreWords::overrun(const Scorecard& card) {
    QStringList names;
    for (qsizetype at = 0; at < std::ssize(card.scores); ++at)
        if (whatif::highestOf(card.scores[at]).endsBehind)
            names << u'“' + card.names[at] + u'”';
    if (names.empty())
        return {};
    return tr("In %1, the group is still behind when the run ends at %2.")
               .arg(names.join(", "), Wording::countdown(card.stretch.to)) +
           u' ' + followedFurther();
}

QString ScoreWords::followedFurther() {
    return tr("The lab keeps simulating to find the time to catch up.");
}

QString ScoreWords::legend() {
    return tr("* marks the best. Unread time is summed over the partitions.");
}

QString ScoreWords::parting(const Scorecard& card) {
    if (!card.parting)
        return tr("First difference: none. The runs are alike to the end.");
    const QString time = Wording::clock(card.parting->time);
    const QString consumer = Wording::excerpt(card.parting->consumer);
    QString found = [&] {
        switch (card.parting->kind) {
        case whatif::Parting::Kind::Size:
            return tr("First difference at %1: the size of the group or its topics.").arg(time);
        case whatif::Parting::Kind::Process:
            return tr("First difference at %1: whether %2 is working.").arg(time, consumer);
        case whatif::Parting::Kind::Ownership:
            return tr("First difference at %1: the partitions that %2 holds.").arg(time, consumer);
        case whatif::Parting::Kind::State:
            return tr("First difference at %1: the group's state.").arg(time);
        case whatif::Parting::Kind::Records:
            break;
        }
        return tr("First difference at %1: the lag or the records processed.").arg(time);
    }();
    const Time trial = card.runs.front().trialStart(card.shown.front());
    for (std::size_t at = 1; at < card.runs.size() && trial <= card.parting->time; ++at)
        if (card.runs[at].trialStart(card.shown[at]) != trial)
            return found + u' ' + tr("That is with every trial at %1.").arg(Wording::clock(trial));
    return found;
}

TextTable::Row ScoreWords::row(const Scorecard& card, whatif::Outcome outcome) {
    TextTable::Row figures;
    std::vector<double> usual;
    std::vector<double> worst;
    for (const whatif::Scores& scores : card.scores) {
        const QString text = reading(
            outcome, usual.emplace_back(plotted(outcome, scores[whatif::typicalOf(scores)][outcome])));
        const QString most =
            reading(outcome, worst.emplace_back(plotted(outcome, whatif::highestOf(scores)[outcome])));
        figures.push_back({text, most == text ? QString() : most});
    }
    markBest(figures, outcome, usual, worst);
    return figures;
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
    for (const auto& entry : first) {
        // This run only goes on to what the others do too, once they have done something more.
        const bool shared = entry && std::ranges::all_of(card.runs, [&](const whatif::Subject& run) {
                                return std::ranges::count(run.scenario.timeline, *entry) > 0;
                            });
        rows.back().push_back({shared ? QString() : entry ? timedActionText(*entry) : tr("no more actions")});
    }
    return rows;
}

QString ScoreWords::actions(const Scenario& scenario) {
    constexpr std::size_t most = 4;
    QStringList texts;
    for (const TimedAction& entry :
         std::span(scenario.timeline).first(std::min(most, scenario.timeline.size()))) {
        const auto* roll = std::get_if<action::RollingRestart>(&entry.action);
        texts << (roll && roll->every > 0s ? tr("%1, one every %2, each down for %3")
                                                 .arg(timedActionText(entry), Wording::duration(roll->every),
                                                      Wording::duration(roll->after))
                                           : timedActionText(entry));
    }
    if (scenario.timeline.size() > most)
        texts << QStringLiteral("…");
    return texts.isEmpty() ? QString() : tr("Actions: %1").arg(texts.join("; "));
}

TextTable ScoreWords::table(const Scorecard& card) {
    TextTable table{stretch(card.runs, card.bounds, card.stretch), {{{}}}};
    for (const QString& each : card.names)
        table.rows.front().push_back({each});
    for (const whatif::Outcome outcome : worthShowing(card.scores)) {
        table.rows.push_back({{name(outcome)}});
        std::ranges::move(row(card, outcome), std::back_inserter(table.rows.back()));
    }
    if (card.spreads()) {
        table.rows.push_back({{tr("Typical run's trial at")}});
        for (std::size_t at = 0; at < card.runs.size(); ++at) {
            const Time start = card.runs[at].trialStart(whatif::typicalOf(card.scores[at]));
            table.rows.back().push_back({start == never ? "-" : Wording::clock(start)});
        }
    }
    for (TextTable::Row& difference : differences(card)) {
        for (TextTable::Cell& cell : difference)
            cell.text = cell.text.isEmpty() ? "-" : cell.text;
        table.rows.push_back(difference);
    }
    table.notes = {moments(card.runs, card.stretch),
                   card.spreads() ? tr("Each figure is from a typical run, with the worst in brackets.")
                                  : QString(),
                   parting(card), overrun(card), legend()};
    table.notes.removeAll(QString());
    return table;
}

} // namespace lab
