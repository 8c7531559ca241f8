#pragma once

#include "model/run/metrics.h"

#include <functional>
#include <span>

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
    LAB_MEMBER_ENUM(Kind, Dashed, Duplicated, Lost, Skipped);
    Kind kind = Kind::Duplicated;
    Records records;
    /// Who processed them, earliest first; for lost ones, who dropped them.
    std::vector<Pass> passes{};
    /// Skipped because retention deleted them, and not by a reset.
    bool deleted = false;
    /// Skipped because they were sent to a dead-letter topic.
    bool deadLetters = false;
};

/// Records that a live consumer holds. The ledger hears of a batch only when that ends.
struct InHand {
    /// Buffered ones have been fetched, and not handed to the application yet.
    enum class Kind { Working, Stuck, Buffered };
    Kind kind = Kind::Working;
    ConsumerId consumer;
    Records records;
    /// So many are processed: the first at `firstDone`, and another after `each`.
    std::int64_t finished = 0;
    Time firstDone{};
    Time each{};
    bool idempotent = false;
};

/// The lag of a group or a partition that has no commit.
inline constexpr std::int64_t noLag = -1;

/// The records of a group's subscribed topics at one time.
struct Tally {
    Time time{};
    std::int64_t lag = noLag;
    /// Records still to be processed, whatever the commits say.
    std::int64_t backlog = 0;
    /// The ends of its topics' logs, summed, and how many topics those are.
    std::int64_t produced = 0;
    int topics = 0;
    /// Repeats included.
    std::int64_t processed = 0;
    std::int64_t duplicates = 0;
    std::int64_t lost = 0;
    /// Of late. The worst is no less than the age of the oldest record that waits.
    Delay delay{};
    bool operator==(const Tally&) const = default;
};

/// The lag of each of a group's partitions at one time.
struct PartitionTally {
    struct Lag {
        std::int64_t records = noLag;
        bool operator==(const Lag&) const = default;
    };
    Time time{};
    /// The group's.
    std::int64_t lag = noLag;
    PerPartition<Lag> partitions{};
};

/// The fate of a group's records at one time. Counting is cheap enough for ten samples a simulated second.
class Fates {
public:
    struct OfPartition {
        RangeSet processed{};
        RangeSet duplicated{};
        RangeSet lost{};
        RangeSet skipped{};
        RangeSet pending{};
        /// Its part of the group's total, which counts every repeat.
        std::int64_t duplicates = 0;
    };

    using WrittenAt = std::function<Time(TopicPartition, Offset)>;

    /// `logs` has the start and the end of each partition of the group's topicsInUse(), in order.
    Fates(const GroupMetrics& group, Time time, std::vector<Records> logs, std::vector<InHand> hands,
          WrittenAt writtenAt = {});

    [[nodiscard]] OfPartition of(TopicPartition partition) const;
    [[nodiscard]] RecordTotals totals() const;
    [[nodiscard]] Tally tally() const;
    /// Of all records so far. One that still waits counts with its age. It needs `writtenAt`.
    [[nodiscard]] Delays delays() const;
    [[nodiscard]] PartitionTally lags() const;
    /// With what is done of the records in hand.
    [[nodiscard]] PartitionLedger ledger(TopicPartition partition) const;
    /// By partition and offset, and `most` at most.
    [[nodiscard]] std::vector<Mishap> mishaps(std::size_t most) const;
    /// Where a consumer's work on a partition stands, if it has records to work on.
    [[nodiscard]] std::optional<Offset> nextToProcess(TopicPartition partition, ConsumerId consumer) const;
    [[nodiscard]] const std::vector<Records>& logs() const { return m_logs; }

private:
    [[nodiscard]] std::span<const InHand> handsOn(TopicPartition partition) const;
    [[nodiscard]] RecordTotals count(bool onlySubscribed, Time* oldest = nullptr) const;

    const GroupMetrics& m_group;
    Time m_time;
    std::vector<Records> m_logs;
    /// By partition.
    std::vector<InHand> m_hands;
    WrittenAt m_writtenAt;
};

} // namespace lab
