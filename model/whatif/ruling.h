#pragma once

#include "model/whatif/moments.h"

namespace lab::whatif {

/// What a choice may rest on.
LAB_ENUM(Assumption, Dashed,
         /// Turned round, duplicates do no harm.
         DuplicatesHurt,
         /// A restart takes three times as long.
         RestartTime,
         /// A record takes twice as long.
         ProcessingTime);

/// Which of several runs to choose, by the worst of each. The others are places among those runs.
struct Ruling {
    struct Edge {
        Outcome outcome = Outcome::Lost;
        std::size_t other = 0;
        bool operator==(const Edge&) const = default;
    };
    struct Turn {
        Assumption assumption = Assumption::RestartTime;
        std::size_t choice = 0;
        bool operator==(const Turn&) const = default;
    };

    /// Those that none is clearly better than. The first is the choice, unless that is all of them.
    std::vector<std::size_t> best{};
    /// Where the choice beats the first run or, if it is the first, its closest rival.
    std::optional<Edge> gain{};
    /// Where another beats it all the same.
    std::optional<Edge> cost{};
    std::optional<Turn> turn{};
    /// Those that were changed without turning it.
    std::vector<Assumption> held{};
    bool operator==(const Ruling&) const = default;
};

/// It goes by these, in this order: lost and skipped records, never catching up, having any duplicate
/// effects, the worst delay, the number of duplicate effects, unread time, rebalances and pods.
Ruling rulingOn(const std::vector<Score>& worst, bool duplicatesHurt = true);
/// The same with its assumptions tried, each at the moment that was worst for a run.
Task<Ruling> rule(const std::vector<Subject>& runs, const std::vector<Scores>& scores, Bounds bounds);

} // namespace lab::whatif
