#pragma once

#include "model/core/base/types.h"

namespace lab {

/// Processing times that differ from record to record, on a log-normal curve. It is a shuffled cycle of times
/// with running sums, so that any number of records costs one subtraction.
class Spread {
public:
    static constexpr std::int64_t cycle = 4'096;

    Spread(Time median, Time p99);

    [[nodiscard]] Time median() const { return m_median; }
    [[nodiscard]] Time p99() const { return m_p99; }
    [[nodiscard]] Time mean() const { return m_sums.back() / cycle; }
    /// For `count` records from a place in the cycle on.
    [[nodiscard]] Time timeFor(std::int64_t place, std::int64_t count) const;
    [[nodiscard]] std::int64_t finishedWithin(std::int64_t place, Time length) const;
    bool operator==(const Spread& other) const { return m_median == other.m_median && m_p99 == other.m_p99; }

private:
    Time m_median;
    Time m_p99;
    /// Of the times before each place, and last of them all.
    std::vector<Time> m_sums;
};

} // namespace lab
