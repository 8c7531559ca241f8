#pragma once

#include "app/formats/text_table.h"
#include "model/whatif/parting.h"
#include "model/whatif/sweep.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace lab {

/// One of the runs to compare.
struct Variant {
    QString name;
    Scenario scenario;
};

/// The results of a comparison.
struct Scorecard {
    QStringList names{};
    std::vector<whatif::Subject> runs{};
    whatif::Bounds bounds{};
    whatif::Stretch stretch{};
    std::vector<whatif::Scores> scores{};
    /// For each run, the moment of its trial that is played and drawn.
    std::vector<std::size_t> shown{};
    /// With the trial of every run at the moment that is shown for the first.
    std::optional<whatif::Parting> parting{};

    /// Whether there is a trial that is tried at several moments.
    [[nodiscard]] bool spreads() const { return whatif::spreads(runs); }
    /// Shows the typical runs, or those that are worst in an outcome.
    void choose(std::optional<whatif::Outcome> worstIn = {});
};

/// Comparisons and sweeps as tables and as JSON.
class ScoreWords {
    Q_DECLARE_TR_FUNCTIONS(ScoreWords)

public:
    struct Heading {
        /// As in JSON.
        QString key;
        QString name;
        QString meaning;
    };
    static Heading headingOf(whatif::Outcome outcome);
    static QString name(whatif::Outcome outcome) { return headingOf(outcome).name; }
    static QString meaning(whatif::Outcome outcome) { return headingOf(outcome).meaning; }
    static QStringList keys();
    static QString value(whatif::Outcome outcome, std::int64_t value);
    /// Times are in seconds.
    static double plotted(whatif::Outcome outcome, std::int64_t value);
    static double mean(whatif::Outcome outcome, const whatif::Spread& spread);
    static bool isTime(whatif::Outcome outcome);
    /// The seconds in the unit that suits a time of this many seconds, and that unit with a %1 for the
    /// number.
    static std::pair<double, QString> unitFor(double seconds);
    /// The usual seven, and any other that says something about one of these.
    static std::vector<whatif::Outcome> worthShowing(const std::vector<whatif::Scores>& scores);
    static std::vector<whatif::Outcome> worthShowing(const whatif::Sweep& sweep);

    static QString name(const whatif::Variation& variation);
    static QString change(const whatif::Change& change);
    static QString problem(const Problem& problem);
    static QString stretch(const std::vector<whatif::Subject>& runs, whatif::Bounds bounds,
                           whatif::Stretch stretch);
    /// When the trial was tried, or that the runs ended before it. Empty without a trial.
    static QString moments(const std::vector<whatif::Subject>& runs, whatif::Stretch stretch);
    static QString parting(const Scorecard& card);
    /// Names the runs that end behind. Empty if none does.
    static QString overrun(const Scorecard& card);
    /// The first few, in a line. Empty if it has none.
    static QString actions(const Scenario& scenario);

    /// One for each run.
    static TextTable::Row row(const Scorecard& card, whatif::Outcome outcome);
    /// A key, and a cell for each run, which is empty where the key does not apply.
    static std::vector<TextTable::Row> differences(const Scorecard& card);
    static TextTable table(const Scorecard& card);
    static QJsonObject json(const Scorecard& card);
    static QJsonObject json(const whatif::Score& score);

    // scorecard_sweep.cpp
    /// One for each value.
    static TextTable::Row column(const whatif::Sweep& sweep, whatif::Outcome outcome);
    /// `preferred` if the setting moves it, and otherwise the first that it moves.
    static whatif::Outcome moved(const whatif::Sweep& sweep, whatif::Outcome preferred = {});
    /// Where the outcome is lowest.
    static QString finding(const whatif::Sweep& sweep, whatif::Outcome outcome);
    /// What that costs in the other outcomes. Empty if the outcome is the same at all values.
    static QString tradeOff(const whatif::Sweep& sweep, whatif::Outcome outcome);
    /// What the figures stand for.
    static QStringList notes(const whatif::Sweep& sweep);
    static TextTable table(const whatif::Sweep& sweep);
    static QJsonObject json(const whatif::Sweep& sweep);

private:
    /// The lowest are the best, and among those the ones whose worst is lowest. Values that read the same
    /// count as the same, and nothing is best where all are.
    static void markBest(TextTable::Row& figures, whatif::Outcome outcome, const std::vector<double>& usual,
                         const std::vector<double>& worst);
    static QString name(whatif::Way way);
    /// For a run that ends behind.
    static QString followedFurther();
    static QString legend();
    /// Of a plotted value, which is infinite for `unbounded`.
    static QString reading(whatif::Outcome outcome, double value);
};

} // namespace lab
