#pragma once

#include "app/formats/scorecard.h"
#include "model/whatif/ruling.h"

namespace lab {

/// What there is to choose from, in a comparison or a sweep.
struct Choices {
    QStringList names;
    std::vector<whatif::Subject> runs;
    std::vector<whatif::Scores> scores;
    whatif::Bounds bounds;

    explicit Choices(const Scorecard& card)
        : names(card.names), runs(card.runs), scores(card.scores), bounds(card.bounds) {}
    explicit Choices(const whatif::Sweep& sweep);
    [[nodiscard]] std::vector<whatif::Score> worst() const;
};

/// A ruling in two or three sentences.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    /// Empty where there is only one run.
    static QString of(const Choices& choices, const whatif::Ruling& ruling);
    static void addTo(QJsonObject& json, const Choices& choices, const whatif::Ruling& ruling);
    /// Such as "12 duplicates".
    static QString amount(whatif::Outcome outcome, std::int64_t value);

private:
    static QString choice(const Choices& choices, const whatif::Ruling& ruling);
    static QString assumption(const Choices& choices, const whatif::Ruling& ruling);
};

} // namespace lab
