#pragma once

#include "model/engine/world.h"

namespace lab {

/// Each group's lag over time, in bounded memory: the older a stretch, the coarser its samples.
class LagSeries {
public:
    struct Sample {
        Time time{};
        std::int64_t lag = 0;
    };
    static constexpr Time interval = 100ms;

    [[nodiscard]] Time nextDue() const { return m_nextDue; }
    /// Takes the sample that is due. Nothing can change the world before `quietUntil`.
    void sample(const World& world, Time quietUntil);
    void forgetFrom(Time time);
    /// A group has samples from its first commit on.
    [[nodiscard]] std::span<const Sample> of(GroupId group) const;

private:
    Table<GroupId, std::vector<Sample>> m_groups;
    Time m_nextDue{};
};

} // namespace lab
