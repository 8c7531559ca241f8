#include "app/formats/scorecard.h"
#include "app/words/wording.h"

#include <QJsonArray>

#include <cmath>

namespace lab {
namespace {

constexpr int whatIfVersion = 1;

QJsonValue outcomeJson(whatif::Outcome outcome, std::int64_t value) {
    if (value == whatif::unbounded)
        return {};
    return ScoreWords::isTime(outcome) ? QJsonValue(static_cast<double>(value) / 1000)
                                       : static_cast<qint64>(value);
}

/// `never` is null, as it is `unbounded` too.
QJsonValue momentJson(Time time) {
    return outcomeJson(whatif::Outcome::Unread, time.count());
}

QJsonObject scoreJson(const whatif::Score& score) {
    QJsonObject object{{"ends_behind", score.endsBehind}};
    for (const whatif::Outcome outcome : valuesOf<whatif::Outcome>())
        object[ScoreWords::headingOf(outcome).key] = outcomeJson(outcome, score[outcome]);
    return object;
}

QJsonObject runJson(const whatif::Subject& run, const whatif::Scores& scores, int laterSeed = 0) {
    const std::size_t typical = whatif::typicalOf(scores);
    QJsonObject object = scoreJson(scores[typical]);
    object["seed"] = static_cast<qint64>(run.scenario.seed + laterSeed);
    object["trial_at_ms"] = momentJson(run.trialStart(typical));
    object["worst"] = scoreJson(whatif::highestOf(scores));
    QJsonObject moments;
    for (const whatif::Outcome outcome : valuesOf<whatif::Outcome>())
        moments[ScoreWords::headingOf(outcome).key] =
            momentJson(run.trialStart(whatif::worstIn(scores, outcome)));
    object["worst_at_ms"] = run.trialActions == 0 ? QJsonValue() : moments;
    return object;
}

QJsonArray momentsJson(const whatif::Subject& run) {
    QJsonArray moments;
    for (std::size_t moment = 0; run.trialActions > 0 && moment < run.delays.size(); ++moment)
        moments.append(momentJson(run.trialStart(moment)));
    return moments;
}

QJsonObject spreadJson(const whatif::Scores& scores, whatif::Outcome outcome) {
    const whatif::Spread spread = whatif::spreadOf(scores, outcome);
    const auto ifAny = [&](const QJsonValue& value) { return spread.bounded.empty() ? QJsonValue() : value; };
    return {{"min", ifAny(outcomeJson(outcome, spread.least))},
            {"mean",
             ifAny(std::round(ScoreWords::mean(outcome, spread) * (ScoreWords::isTime(outcome) ? 1e6 : 1e3)) /
                   1e3)},
            {"max", ifAny(outcomeJson(outcome, spread.most))},
            {"absent", spread.unboundedRuns}};
}

QJsonObject whatIfJson(const std::string& group, whatif::Stretch stretch) {
    return {{"version", whatIfVersion},
            {"group", qs(group)},
            {"from_ms", momentJson(stretch.from)},
            {"to_ms", momentJson(stretch.to)}};
}

} // namespace

QJsonObject ScoreWords::json(const whatif::Score& score) {
    return scoreJson(score);
}

QStringList ScoreWords::keys() {
    QStringList all;
    for (const whatif::Outcome outcome : valuesOf<whatif::Outcome>())
        all << headingOf(outcome).key;
    return all;
}

QJsonObject ScoreWords::json(const Scorecard& card) {
    QJsonArray variants;
    for (std::size_t at = 0; at < card.runs.size(); ++at) {
        QJsonObject variant = runJson(card.runs[at], card.scores[at]);
        variant["moments_ms"] = momentsJson(card.runs[at]);
        variant["name"] = card.names[static_cast<qsizetype>(at)];
        variant["group"] = qs(card.runs[at].group);
        variants.append(variant);
    }
    QJsonArray settings;
    for (const TextTable::Row& difference : differences(card)) {
        QJsonArray values;
        for (const TextTable::Cell& cell : std::span(difference).subspan(1))
            values.append(cell.text.isEmpty() || cell.text == "null" ? QJsonValue() : cell.text);
        settings.append(QJsonObject{{"key", difference.front().text}, {"values", values}});
    }
    QJsonObject object = whatIfJson(card.runs.front().group, card.stretch);
    object["variants"] = variants;
    object["differences"] = settings;
    object["parting"] = QJsonValue();
    if (const auto& found = card.parting)
        object["parting"] =
            QJsonObject{{"time_ms", momentJson(found->time)},
                        {"variant", card.names[found->run]},
                        {"in", qs(lab::name(found->kind))},
                        {"consumer", found->consumer.empty() ? QJsonValue() : qs(found->consumer)}};
    return object;
}

QJsonObject ScoreWords::json(const whatif::Sweep& sweep) {
    QJsonArray points;
    for (std::size_t value = 0; value < sweep.values.size(); ++value) {
        QJsonArray runs;
        for (int seed = 0; seed < sweep.seeds; ++seed)
            runs.append(runJson(sweep.subjects[value], sweep.scores[value][seed], seed));
        QJsonObject point{{"value", qs(sweep.values[value])},
                          {"runs", runs},
                          {"moments_ms", momentsJson(sweep.subjects[value])},
                          {"worst", scoreJson(whatif::highestOf(sweep.all(value)))}};
        const whatif::Scores typicals = sweep.typicals(value);
        for (const whatif::Outcome outcome : valuesOf<whatif::Outcome>())
            point[ScoreWords::headingOf(outcome).key] = spreadJson(typicals, outcome);
        points.append(point);
    }
    QJsonObject object = whatIfJson(sweep.subjects.front().group, sweep.stretch);
    object["key"] = qs(sweep.key);
    object["seeds"] = sweep.seeds;
    object["points"] = points;
    return object;
}

} // namespace lab
