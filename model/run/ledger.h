#pragma once

#include "model/core/base/range_set.h"

namespace lab {

/// One consumer's dealings with neighbouring records, between two times.
struct Pass {
    ConsumerId consumer;
    Offset from = 0;
    Offset to = 0;
    Time firstAt{};
    Time lastAt{};
    /// Its handler ignores a record that it has seen.
    bool idempotent = false;
    bool operator==(const Pass&) const = default;
};

/// What became of one partition's records in one group.
struct PartitionLedger {
    /// Of repeats and of dropped records, the sets are complete and the passes are the latest.
    static constexpr std::size_t passesKept = 24;

    RangeSet handedOut;
    RangeSet processed;
    RangeSet duplicated;
    /// A record that was processed three times counts twice.
    std::int64_t duplicates = 0;
    /// Who processed each record first. They are finest since the last commit, where repeats begin.
    std::vector<Pass> firsts;
    std::vector<Pass> repeats;
    /// Who was handed records and dropped them.
    std::vector<Pass> abandoned;
    /// Where the latest owner began to read, or where a share group's window starts.
    Offset startedAt = 0;
    /// How far it has fetched. Retention cannot take what is in its buffer.
    Offset fetchedTo = 0;
    Offset committed = noOffset;
    /// In a share group, the records beyond that which are done.
    std::int64_t doneBeyond = 0;
    ConsumerId lastOwner;
    int readers = 0;

    /// As Kafka's tools give it. There is none without a commit.
    [[nodiscard]] std::optional<std::int64_t> lag(Offset logEnd) const {
        return committed == noOffset ? std::nullopt : std::optional(logEnd - committed - doneBeyond);
    }
    /// Returns how many of them had been processed before.
    std::int64_t process(const Pass& pass);
    /// How many of these would be processed for the first time after a later record.
    [[nodiscard]] std::int64_t overtakenAmong(Offset from, Offset to) const;
    void abandon(const Pass& pass);
    bool operator==(const PartitionLedger&) const = default;

private:
    void noteFirst(const Pass& pass);
};

/// The part of a pass that lies in [from, to), with its times in proportion.
Pass clipped(const Pass& pass, Offset from, Offset to);

} // namespace lab
