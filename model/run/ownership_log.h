#pragma once

#include "model/run/metrics.h"
#include "model/run/moment.h"

#include <span>

namespace lab {

/// Who truly read each partition when, whatever the coordinator believed.
class OwnershipLog {
public:
    /// How a partition stands from `moment` until its next spell.
    struct Spell : Readership {
        Moment moment;
        EventId event = noEvent;
        bool operator==(const Spell&) const = default;
    };

    /// Takes the events of a new step, and the metrics after it.
    void observe(Moment moment, std::span<const Event> step, const Metrics& metrics);
    void forgetAfter(Moment moment, const Metrics& metrics);

    /// Before its first spell a partition is unread.
    [[nodiscard]] std::span<const Spell> of(GroupId group, TopicPartition partition) const;
    /// The topics of which the group has ever held a partition.
    [[nodiscard]] std::vector<TopicId> topicsOf(GroupId group) const;
    /// The oldest spells go when there are too many. Nothing is known before this time.
    [[nodiscard]] Time knownFrom() const { return m_knownFrom; }

private:
    struct Lane {
        std::vector<Spell> spells;
        /// In the order in which they gained it.
        std::vector<ConsumerId> holders;
    };

    /// Brings the holders up to date, and returns the partitions that this touched.
    Partitions follow(ConsumerId consumer, const Metrics& metrics);
    void beginSpell(Lane& lane, Moment moment, EventId event);
    template <class Visit>
    void forEachLane(Visit visit);
    void dropOlderHalf(Time now);

    Table<GroupId, std::map<TopicPartition, Lane>> m_lanes;
    Table<ConsumerId, Holding> m_holdings;
    std::size_t m_spells = 0;
    Time m_knownFrom{};
};

} // namespace lab
