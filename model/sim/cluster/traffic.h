#pragma once

#include "model/core/scenario/scenario.h"

namespace lab {

/// A producer's rate over time.
class Traffic {
public:
    explicit Traffic(const ProducerSpec& spec) : m_dailyPeak(spec.dailyPeak), m_day(spec.day) {}

    void change(const action::SetRate& change, Time now);
    [[nodiscard]] Rate at(Time time) const;
    [[nodiscard]] bool steadyFrom(Time time) const { return m_dailyPeak == 1 && time >= m_settledAt; }
    bool operator==(const Traffic&) const = default;

private:
    /// Without the day's rise and fall.
    [[nodiscard]] Rate base(Time time) const;

    int m_dailyPeak;
    Time m_day;
    Rate m_from = 0;
    Rate m_to = 0;
    /// Where it ends up. That is not `m_to` in a spike.
    Rate m_usual = 0;
    Time m_changedAt{};
    Time m_over{};
    Time m_settledAt{};
};

} // namespace lab
