#pragma once

#include "model/run/moment.h"

namespace lab {

/// Who truly read each partition when, whatever the coordinator believed.
class OwnershipLog {
public:
    /// How a partition stands from `moment` until its next spell.
    struct Spell {
        Moment moment;
        EventId event = noEvent;
        /// Not valid() while it is unread.
        ConsumerId reader{};
        /// One that reads it too, not having heard that it is out.
        ConsumerId rival{};
        /// One that holds it without reading.
        ConsumerId stalled{};
        /// That one reaches no broker; otherwise it is hung.
        bool cutOff = false;
        bool operator==(const Spell&) const = default;
    };

    /// Takes the events of a new step, and the world after it.
    void observe(std::span<const Event> step, const World& world);
    void forgetAfter(const World& world);

    /// Before its first spell a partition is unread.
    [[nodiscard]] std::span<const Spell> of(GroupId group, TopicPartition partition) const;
    /// The topics of which the group has ever held a partition.
    [[nodiscard]] std::vector<TopicId> topicsOf(GroupId group) const;
    /// The oldest spells go when there are too many. Nothing is known before this time.
    [[nodiscard]] Time knownFrom() const { return m_knownFrom; }

private:
    struct Lane {
        std::vector<Spell> spells;
        /// Sorted.
        std::vector<ConsumerId> holders;
    };
    struct Holding {
        Partitions partitions;
        bool hung = false;
        bool cutOff = false;
    };

    /// Brings the holders up to date, and returns the partitions that this touched.
    Partitions follow(ConsumerId consumer, const World& world);
    void beginSpell(Lane& lane, const Event& event);
    template <class Visit>
    void forEachLane(Visit visit);
    void dropOlderHalf(Time now);

    Table<GroupId, std::map<TopicPartition, Lane>> m_lanes;
    Table<ConsumerId, Holding> m_holdings;
    std::size_t m_spells = 0;
    Time m_knownFrom{};
};

} // namespace lab
