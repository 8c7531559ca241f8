#pragma once

#include "app/formats/text_table.h"
#include "model/whatif/change.h"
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
    whatif::Stretch stretch{};
    std::vector<whatif::Score> scores{};
    std::optional<whatif::Parting> parting{};
};

/// Comparisons and sweeps as tables and as JSON.
class ScoreWords {
    Q_DECLARE_TR_FUNCTIONS(ScoreWords)

public:
    static QString name(whatif::Outcome outcome);
    /// As in JSON.
    static QStringList keys();
    static QString meaning(whatif::Outcome outcome);
    static QString value(whatif::Outcome outcome, std::int64_t value);
    /// Times are in seconds.
    static double plotted(whatif::Outcome outcome, std::int64_t value);
    static double mean(whatif::Outcome outcome, const whatif::Spread& spread);
    static bool isTime(whatif::Outcome outcome);
    /// The first seven, and any other that is not 0 in one of these.
    static std::vector<whatif::Outcome> worthShowing(const std::vector<whatif::Score>& scores);
    static std::vector<whatif::Outcome> worthShowing(const whatif::Sweep& sweep);

    static QString name(whatif::Way way);
    static QString change(const whatif::Change& change);
    static QString problem(const Problem& problem);
    static QString stretch(const std::string& group, whatif::Stretch stretch);
    static QString parting(const Scorecard& card);
    /// Names the runs that end behind. Empty if none does.
    static QString overrun(const Scorecard& card);
    /// The first few, in a line. Empty if it has none.
    static QString actions(const Scenario& scenario);

    /// A cell for each run.
    static TextTable::Row row(const Scorecard& card, whatif::Outcome outcome);
    /// A key, and a cell for each run, which is empty where the key does not apply.
    static std::vector<TextTable::Row> differences(const Scorecard& card);
    static TextTable table(const Scorecard& card);
    static QJsonObject json(const Scorecard& card);

    /// A cell for each value.
    static TextTable::Row column(const whatif::Sweep& sweep, whatif::Outcome outcome);
    static TextTable table(const whatif::Sweep& sweep);
    static QJsonObject json(const whatif::Sweep& sweep);

private:
    static QString stillBehind(const QStringList& names, whatif::Stretch stretch);
    static QString bare(whatif::Outcome outcome, double value);
    static QString withUnit(whatif::Outcome outcome, const QString& number);
};

} // namespace lab
