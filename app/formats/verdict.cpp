#include "app/formats/verdict.h"

#include "app/words/wording.h"
#include "model/whatif/parting.h"

namespace lab {

Choices::Choices(const whatif::Sweep& sweep) : runs(sweep.subjects), bounds(sweep.bounds) {
    for (std::size_t value = 0; value < sweep.values.size(); ++value) {
        names << ScoreWords::change(whatif::changeOf(sweep.key, sweep.values[value]));
        scores.push_back(sweep.all(value));
    }
}

std::vector<whatif::Score> Choices::worst() const {
    std::vector<whatif::Score> all;
    std::ranges::transform(scores, std::back_inserter(all), whatif::highestOf);
    return all;
}

QString VerdictWords::amount(whatif::Outcome outcome, std::int64_t value) {
    using enum whatif::Outcome;
    const QString figure = ScoreWords::value(outcome, value);
    const auto counted = [&](const QString& none, const QString& one, const QString& many) {
        return value == 0 ? none : value == 1 ? one : many.arg(figure);
    };
    if (outcome == Lost)
        return counted(tr("no lost record"), tr("one lost record"), tr("%1 lost records"));
    if (outcome == Skipped)
        return counted(tr("no skipped record"), tr("one skipped record"), tr("%1 skipped records"));
    if (outcome == DuplicateEffects)
        return counted(tr("no duplicate"), tr("one duplicate"), tr("%1 duplicates"));
    if (outcome == Rebalances)
        return counted(tr("no rebalance"), tr("one rebalance"), tr("%1 rebalances"));
    if (outcome == Pods)
        return counted(tr("no pod"), tr("one pod"), tr("%1 pods"));
    if (outcome == CatchUp)
        return value == whatif::unbounded ? tr("a lag that grows for ever")
                                          : tr("a lag that it catches up on");
    return (outcome == Unread ? tr("%1 of unread time") : tr("a record delay of %1")).arg(figure);
}

QString VerdictWords::choice(const Choices& choices, const whatif::Ruling& ruling) {
    const std::vector<whatif::Score> worst = choices.worst();
    const std::size_t chosen = ruling.best.front();
    const auto nameOf = [&](std::size_t at) { return choices.names.at(static_cast<qsizetype>(at)); };
    const auto own = [&](whatif::Outcome outcome) { return amount(outcome, worst[chosen][outcome]); };
    const auto other = [&](const whatif::Ruling::Edge& edge) {
        return amount(edge.outcome, worst[edge.other][edge.outcome]);
    };
    const bool falls = worst[chosen][whatif::Outcome::CatchUp] == whatif::unbounded;
    if (!ruling.gain)
        return tr("Nothing here is clearly better.") + u' ' +
               (falls ? tr("All of them fall behind for good.")
                      : tr("At worst, each comes close to %1, %2 and %3.")
                            .arg(own(whatif::Outcome::DelayWorst), own(whatif::Outcome::DuplicateEffects),
                                 own(whatif::Outcome::Lost)));
    const whatif::Ruling::Edge& edge = *ruling.gain;
    const QString gain = ruling.best.size() > 1
                             ? tr("Choose “%1” or “%2”: at worst the first has %3, where “%4” has %5.")
                                   .arg(nameOf(chosen), nameOf(ruling.best[1]), own(edge.outcome),
                                        nameOf(edge.other), other(edge))
                             : tr("Choose “%1”: at worst it has %2, where “%3” has %4.")
                                   .arg(nameOf(chosen), own(edge.outcome), nameOf(edge.other), other(edge));
    // No limit weighs the order of records, but whoever is sent to a share group has to hear of it.
    const bool reorders =
        worst[chosen][whatif::Outcome::OutOfOrder] > worst[edge.other][whatif::Outcome::OutOfOrder] &&
        whatif::valuesOf(choices.runs[chosen], never)["type"] == name(GroupType::Share);
    const QString order =
        reorders ? tr("“%1” does not keep the order of records.").arg(nameOf(chosen)) : QString();
    const QString cost =
        falls         ? tr("It still falls behind for good.")
        : ruling.cost ? tr("The price is %1, where “%2” has %3.")
                            .arg(own(ruling.cost->outcome), nameOf(ruling.cost->other), other(*ruling.cost))
        : reorders ? QString()
                   : tr("It costs nothing in these runs.");
    return gain + u' ' + (cost + u' ' + order).trimmed();
}

QString VerdictWords::assumption(const Choices& choices, const whatif::Ruling& ruling) {
    using enum whatif::Assumption;
    if (const auto& turn = ruling.turn)
        return (turn->assumption == DuplicatesHurt ? tr("If duplicates do you no harm, choose “%1”.")
                : turn->assumption == RestartTime ? tr("If a restart takes three times as long, choose “%1”.")
                                                  : tr("If a record takes twice as long, choose “%1”."))
            .arg(choices.names.at(static_cast<qsizetype>(turn->choice)));
    if (ruling.held.size() > 1)
        return tr("That holds even if a restart takes three times as long, or a record twice as long.");
    if (ruling.held.empty())
        return {};
    return ruling.held.front() == RestartTime ? tr("That holds even if a restart takes three times as long.")
                                              : tr("That holds even if a record takes twice as long.");
}

QString VerdictWords::of(const Choices& choices, const whatif::Ruling& ruling) {
    return choices.runs.size() < 2 ? QString()
                                   : (choice(choices, ruling) + u' ' + assumption(choices, ruling)).trimmed();
}

void VerdictWords::addTo(QJsonObject& json, const Choices& choices, const whatif::Ruling& ruling) {
    json["verdict"] = choices.runs.size() < 2 ? QJsonValue() : of(choices, ruling);
    json["choice"] = ruling.gain ? QJsonValue(static_cast<qint64>(ruling.best.front())) : QJsonValue();
}

} // namespace lab
