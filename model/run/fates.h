#pragma once

#include "model/sim/world/world.h"

namespace lab {

/// Every record is exactly one of processed, lost, skipped and pending.
struct RecordTotals {
    std::int64_t processed = 0;
    std::int64_t lost = 0;
    std::int64_t skipped = 0;
    std::int64_t pending = 0;
    std::int64_t duplicates = 0;
    std::int64_t duplicateEffects = 0;
};

/// Records that met with something other than being processed once.
struct Mishap {
    enum class Kind { Duplicated, Lost, Skipped };
    Kind kind = Kind::Duplicated;
    Records records;
    /// Who processed them, earliest first; for lost ones, who dropped them.
    std::vector<Pass> passes{};
    /// Skipped because retention deleted them, and not by a reset.
    bool deleted = false;
};

/// The fate of a group's records at one moment, those that are being processed among them.
class Fates {
public:
    struct OfPartition {
        RangeSet processed{};
        RangeSet duplicated{};
        RangeSet lost{};
        RangeSet skipped{};
    };

    Fates(const World& world, GroupId group);

    [[nodiscard]] OfPartition of(TopicPartition partition) const;
    [[nodiscard]] RecordTotals totals() const;
    [[nodiscard]] const PartitionLedger& ledger(TopicPartition partition) const;
    /// By partition and offset, and `most` at most.
    [[nodiscard]] std::vector<Mishap> mishaps(std::size_t most) const;

private:
    void settle(const Consumer& consumer, const std::vector<Records>& records, std::int64_t finished,
                Time firstDone, Time each);

    const World& m_world;
    GroupId m_group;
    /// Batches are booked when they end, so what is done of those in hand is booked here, on copies.
    std::map<TopicPartition, PartitionLedger> m_settled;
    /// A record that a live consumer still holds is not lost, even behind the commit.
    PerPartition<RangeSet> m_held;
    /// Nor is one skipped that has been fetched, even if retention has deleted it since.
    PerPartition<RangeSet> m_buffered;
    std::int64_t m_duplicates = 0;
    std::int64_t m_duplicateEffects = 0;
};

inline RecordTotals recordTotals(const World& world, GroupId group) {
    return Fates(world, group).totals();
}

} // namespace lab
