#pragma once

#include "model/run/fates.h"

namespace lab {

/// Each group's lag, backlog and progress over time, in bounded memory: the latest stretch keeps every
/// sample, and the rest is thinned evenly.
class LagSeries {
public:
    using Sample = Tally;
    static constexpr Time interval = 100ms;

    [[nodiscard]] Time nextDue() const { return m_nextDue; }
    /// Takes the sample that is due, one for each group. Nothing can happen before `quietUntil`.
    void sample(std::span<const Fates> groups, Time quietUntil);
    void forgetFrom(Time time);
    [[nodiscard]] std::span<const Sample> of(GroupId group) const;
    /// Fewer than those of the group, when there are many partitions.
    [[nodiscard]] std::span<const PartitionTally> byPartition(GroupId group) const;

private:
    struct Series {
        std::vector<Sample> samples;
        std::vector<PartitionTally> byPartition;
    };

    Table<GroupId, Series> m_groups;
    Time m_nextDue{};
};

} // namespace lab
