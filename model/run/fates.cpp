#include "model/run/fates.h"

#include <algorithm>
#include <ranges>

namespace lab {
namespace {

TopicPartition partitionOf(const InHand& hand) {
    return hand.records.partition;
}

/// The rule of fates. It adds each stretch of a log to the one of `sums` that it belongs to.
template <class Sums, class Add>
void sortOut(const Records& log, const GroupMetrics& group, std::span<const InHand> hands, Sums& sums,
             Add add) {
    const PartitionLedger& ledger = group.partitions[log.partition];
    const Offset passed = std::max({ledger.committed, ledger.startedAt, log.from});
    // Nearly always, the group has processed one stretch, and has lost nothing before or after it.
    const auto& done = ledger.processed.ranges();
    const auto& given = ledger.handedOut.ranges();
    if (hands.empty() && done.size() == 1 && !given.empty() && given[0].from == done[0].from &&
        done[0].from <= passed && passed <= done[0].to && done[0].to <= log.to) {
        add(sums.skipped, 0, done[0].from);
        add(sums.processed, done[0].from, done[0].to);
        return add(sums.pending, done[0].to, log.to);
    }
    const auto deadLetters = group.deadLetters.find(log.partition);
    for (Offset at = 0; at < log.to;) {
        // Each question shortens the stretch to where its answer changes.
        Offset to = log.to;
        const auto within = [&](Offset from, Offset end) {
            if (at < end)
                to = std::min(to, at < from ? from : end);
            return from <= at && at < end;
        };
        const auto among = [&](const RangeSet& set) {
            const auto next = std::ranges::upper_bound(set.ranges(), at, {}, &RangeSet::Range::to);
            return next != set.ranges().end() && within(next->from, next->to);
        };
        const auto finished = [&](const InHand& hand) {
            return within(hand.records.from, hand.records.from + hand.finished);
        };
        // What a live consumer has is neither lost behind a commit nor skipped by retention.
        const auto held = [&](bool buffered) {
            return std::ranges::any_of(hands, [&](const InHand& hand) {
                return (hand.kind == InHand::Kind::Buffered) == buffered &&
                       within(hand.records.from, hand.records.to);
            });
        };
        auto& fate = among(ledger.processed) || std::ranges::any_of(hands, finished)        ? sums.processed
                     : !within(0, passed) || held(false)                                    ? sums.pending
                     : deadLetters != group.deadLetters.end() && among(deadLetters->second) ? sums.skipped
                     : among(ledger.handedOut)                                              ? sums.lost
                     : held(true)                                                           ? sums.pending
                                                                                            : sums.skipped;
        add(fate, at, to);
        at = to;
    }
}

void addOverlapping(std::vector<Pass>& found, const std::vector<Pass>& passes, RangeSet::Range range) {
    for (const Pass& pass : passes)
        if (pass.from < range.to && pass.to > range.from)
            found.push_back(clipped(pass, range.from, range.to));
}

} // namespace

Fates::Fates(const GroupMetrics& group, Time time, std::vector<Records> logs, std::vector<InHand> hands,
             WrittenAt writtenAt)
    : m_group(group), m_time(time), m_logs(std::move(logs)), m_hands(std::move(hands)),
      m_writtenAt(std::move(writtenAt)) {
    std::ranges::stable_sort(m_hands, {}, partitionOf);
}

std::span<const InHand> Fates::handsOn(TopicPartition partition) const {
    return std::ranges::equal_range(m_hands, partition, {}, partitionOf);
}

PartitionLedger Fates::ledger(TopicPartition partition) const {
    PartitionLedger book = m_group.partitions[partition];
    for (const InHand& hand : handsOn(partition))
        if (hand.finished > 0)
            book.process({hand.consumer, hand.records.from, hand.records.from + hand.finished, hand.firstDone,
                          hand.firstDone + hand.each * (hand.finished - 1), hand.idempotent});
    return book;
}

Fates::OfPartition Fates::of(TopicPartition partition) const {
    PartitionLedger book = ledger(partition);
    OfPartition fates{.duplicated = std::move(book.duplicated), .duplicates = book.duplicates};
    if (const auto log = std::ranges::lower_bound(m_logs, partition, {}, &Records::partition);
        log != m_logs.end() && log->partition == partition)
        sortOut(*log, m_group, handsOn(partition), fates,
                [](RangeSet& fate, Offset from, Offset to) { fate.add(from, to); });
    return fates;
}

RecordTotals Fates::count(bool onlySubscribed, Time* oldest) const {
    RecordTotals totals{.duplicates = m_group.duplicates, .duplicateEffects = m_group.duplicateEffects};
    RangeSet done;
    auto next = m_hands.begin();
    for (const Records& log : m_logs) {
        const auto first = next;
        while (next != m_hands.end() && partitionOf(*next) <= log.partition)
            ++next;
        if (onlySubscribed && !m_group.subscribes(log.partition.topic))
            continue;
        const PartitionLedger& book = m_group.partitions[log.partition];
        sortOut(log, m_group, {first, next}, totals, [&](std::int64_t& fate, Offset from, Offset to) {
            fate += to - from;
            if (oldest && &fate == &totals.pending && from < to)
                *oldest = std::min(*oldest, m_writtenAt(log.partition, from));
        });
        if (first != next)
            done = book.processed;
        for (const InHand& hand : std::span(first, next)) {
            const std::int64_t repeats = done.add(hand.records.from, hand.records.from + hand.finished);
            totals.duplicates += repeats;
            totals.duplicateEffects += hand.idempotent ? 0 : repeats;
        }
    }
    return totals;
}

RecordTotals Fates::totals() const {
    return count(false);
}

Tally Fates::tally() const {
    Time oldest = m_time;
    const RecordTotals sums = count(true, m_writtenAt ? &oldest : nullptr);
    Delay delay = m_group.delays.recent(m_time);
    delay.worst = std::max(delay.worst, m_time - oldest);
    return {.time = m_time,
            .lag = m_group.hasCommits ? m_group.lag : noLag,
            .backlog = sums.pending,
            .produced = sums.processed + sums.pending + sums.lost + sums.skipped,
            .topics = static_cast<int>(m_group.topics.size()),
            .processed = sums.processed + sums.duplicates,
            .duplicates = sums.duplicates,
            .lost = sums.lost,
            .delay = delay};
}

Delays Fates::delays() const {
    Delays all = m_group.delays.all();
    for (const Records& log : m_logs) {
        if (!m_group.subscribes(log.partition.topic))
            continue;
        for (const InHand& hand : handsOn(log.partition)) {
            const Offset end = hand.records.from + hand.finished;
            const Offset repeats =
                m_group.partitions[log.partition].processed.countIn(hand.records.from, end);
            all.addProcessed(hand.finished - repeats, hand.firstDone + hand.each * repeats, hand.each,
                             [&](std::int64_t at) {
                                 return m_writtenAt(log.partition, hand.records.from + repeats + at);
                             });
        }
        const OfPartition fates = of(log.partition);
        for (const RangeSet::Range range : fates.pending.ranges())
            all.addMany(range.to - range.from, [&](std::int64_t at) {
                return m_time - m_writtenAt(log.partition, range.from + at);
            });
    }
    return all;
}

PartitionTally Fates::lags() const {
    PartitionTally tally{m_time, m_group.hasCommits ? m_group.lag : noLag};
    // The highest first, so that each topic's row is allocated once.
    for (const Records& log : std::views::reverse(m_logs))
        if (const auto lag = m_group.partitions[log.partition].lag(log.to);
            lag && m_group.subscribes(log.partition.topic))
            tally.partitions.at(log.partition).records = *lag;
    return tally;
}

std::optional<Offset> Fates::nextToProcess(TopicPartition partition, ConsumerId consumer) const {
    std::optional<Offset> next;
    for (const InHand& hand : handsOn(partition))
        if (const Offset from = hand.records.from + hand.finished;
            hand.consumer == consumer && hand.kind == InHand::Kind::Working && from < hand.records.to)
            next = std::min(from, next.value_or(from));
    return next;
}

std::vector<Mishap> Fates::mishaps(std::size_t most) const {
    std::vector<Mishap> found;
    for (const Records& log : m_logs) {
        const OfPartition fates = of(log.partition);
        const PartitionLedger book = ledger(log.partition);
        const auto first = std::ssize(found);
        const auto add = [&](Mishap::Kind kind, RangeSet::Range range) -> Mishap& {
            return found.emplace_back(Mishap{kind, {log.partition, range.from, range.to}});
        };
        for (const RangeSet::Range range : fates.duplicated.ranges()) {
            std::vector<Pass>& passes = add(Mishap::Kind::Duplicated, range).passes;
            addOverlapping(passes, book.firsts, range);
            addOverlapping(passes, book.repeats, range);
        }
        for (const RangeSet::Range range : fates.lost.ranges())
            addOverlapping(add(Mishap::Kind::Lost, range).passes, book.abandoned, range);
        RangeSet passedOver = fates.skipped;
        if (const auto sent = m_group.deadLetters.find(log.partition); sent != m_group.deadLetters.end()) {
            passedOver.remove(sent->second);
            RangeSet deadLetters = fates.skipped;
            deadLetters.remove(passedOver);
            for (const RangeSet::Range range : deadLetters.ranges())
                add(Mishap::Kind::Skipped, range).deadLetters = true;
        }
        for (const RangeSet::Range range : passedOver.ranges()) {
            // A reset to latest passes over what retention has left, too.
            const Offset kept = std::clamp(log.from, range.from, range.to);
            if (range.from < kept)
                add(Mishap::Kind::Skipped, {range.from, kept}).deleted = true;
            if (kept < range.to)
                add(Mishap::Kind::Skipped, {kept, range.to});
        }
        std::sort(found.begin() + first, found.end(),
                  [](const Mishap& a, const Mishap& b) { return a.records.from < b.records.from; });
        if (found.size() >= most)
            break;
    }
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace lab
