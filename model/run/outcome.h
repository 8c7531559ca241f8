#pragma once

#include "model/run/snapshot.h"

namespace lab {

/// Records as the world outside a group met them, or missed them.
struct Arrival {
    enum class Kind {
        First,
        Again,
        /// A repeat that an idempotent handler made harmless.
        Absorbed,
        Lost,
        Skipped,
        /// Arrivals that are not listed. It has a `count` only if all of those came before the rest.
        Others,
    };
    Kind kind = Kind::First;
    Records records{};
    ConsumerId consumer{};
    Time time{};
    std::int64_t count = 1;
    /// A record that was written after it arrived before it: one of its partition, or one with its key.
    bool overtaken = false;
    bool operator==(const Arrival&) const = default;
};

/// In order of time, and in at most `rows` rows. Mishaps get their rows first, and the latest arrivals the
/// rest.
std::vector<Arrival> outcomeOf(const Snapshot& snapshot, GroupId group, int rows);

} // namespace lab
