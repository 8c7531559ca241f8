#include "model/run/outcome.h"

#include <algorithm>

namespace lab {
namespace {

/// Neighbouring records that met one fate at one consumer's hands.
struct Stretch {
    Arrival::Kind kind = Arrival::Kind::First;
    TopicPartition partition;
    Pass pass;

    [[nodiscard]] std::int64_t count() const { return pass.to - pass.from; }
    [[nodiscard]] Arrival part(Offset from, Offset to) const {
        return {kind, {partition, from, to}, pass.consumer, clipped(pass, from, to).firstAt, to - from};
    }
};

/// A gap stands between the records on either side of it, so those are listed with it.
void addGap(std::vector<Stretch>& all, Stretch gap, const PartitionLedger& ledger, Time now) {
    const auto passOver = [&](Offset offset) -> std::optional<Pass> {
        for (const Pass& pass : ledger.firsts)
            if (pass.from <= offset && offset < pass.to)
                return clipped(pass, offset, offset + 1);
        return std::nullopt;
    };
    const auto before = passOver(gap.pass.from - 1);
    const auto after = passOver(gap.pass.to);
    Time time = after ? after->firstAt - Time(1) : now;
    for (const Pass& dropped : ledger.abandoned)
        if (gap.kind == Arrival::Kind::Lost && dropped.from < gap.pass.to && dropped.to > gap.pass.from)
            std::tie(time, gap.pass.consumer) = std::pair(dropped.firstAt, dropped.consumer);
    gap.pass.firstAt = gap.pass.lastAt = time;
    for (const auto& neighbour : {before, after})
        if (neighbour && !ledger.duplicated.contains(neighbour->from) &&
            std::ranges::none_of(
                all, [&](const Stretch& s) { return s.partition == gap.partition && s.pass == *neighbour; }))
            all.push_back({Arrival::Kind::First, gap.partition, *neighbour});
    all.push_back(gap);
}

void addRepeats(std::vector<Stretch>& all, TopicPartition partition, const PartitionLedger& ledger) {
    const std::size_t known = all.size();
    for (const Pass& first : ledger.firsts) {
        for (const RangeSet::Range range : ledger.duplicated.ranges()) {
            if (first.from >= range.to || first.to <= range.from)
                continue;
            const Pass part = clipped(first, range.from, range.to);
            if (Pass* last = all.size() > known ? &all.back().pass : nullptr;
                last && last->consumer == part.consumer && last->to == part.from)
                std::tie(last->to, last->lastAt) = std::pair(part.to, part.lastAt);
            else
                all.push_back({Arrival::Kind::First, partition, part});
        }
    }
    for (const Pass& repeat : ledger.repeats)
        all.push_back(
            {repeat.idempotent ? Arrival::Kind::Absorbed : Arrival::Kind::Again, partition, repeat});
}

std::vector<Stretch> mishapsOf(const Fates& fates, Time now, std::size_t most) {
    std::vector<Stretch> all;
    for (const Records& log : fates.logs()) {
        const Fates::OfPartition of = fates.of(log.partition);
        if (of.duplicated.ranges().empty() && of.lost.ranges().empty() && of.skipped.ranges().empty())
            continue;
        const PartitionLedger ledger = fates.ledger(log.partition);
        addRepeats(all, log.partition, ledger);
        for (const auto& [kind, set] :
             {std::pair(Arrival::Kind::Lost, &of.lost), std::pair(Arrival::Kind::Skipped, &of.skipped)})
            for (const RangeSet::Range range :
                 std::span(set->ranges()).last(std::min(most, set->ranges().size())))
                addGap(all, {kind, log.partition, {{}, range.from, range.to}}, ledger, now);
    }
    std::ranges::stable_sort(all, {}, [](const Stretch& each) { return each.pass.firstAt; });
    // The ordinary arrivals that only give the others their context go first.
    if (all.size() > most)
        std::erase_if(all, [](const Stretch& each) { return each.kind == Arrival::Kind::First; });
    all.erase(all.begin(), all.end() - static_cast<std::ptrdiff_t>(std::min(most, all.size())));
    return all;
}

/// Each stretch gets as many rows as all can have: a row a record, or its two ends and its middle, or one.
std::vector<Arrival> rowsOf(const std::vector<Stretch>& stretches, std::int64_t room) {
    const auto rowsFor = [](const Stretch& stretch, std::int64_t each) {
        return stretch.count() <= each ? stretch.count() : std::min<std::int64_t>(each, 3);
    };
    std::int64_t each = 1;
    for (const std::int64_t tried : {3, 6}) {
        std::int64_t needed = 0;
        for (const Stretch& stretch : stretches)
            needed += rowsFor(stretch, tried);
        each = needed <= room ? tried : each;
    }
    std::vector<Arrival> rows;
    for (const Stretch& stretch : stretches) {
        const auto [from, to] = std::pair(stretch.pass.from, stretch.pass.to);
        if (stretch.count() <= each)
            for (Offset offset = from; offset < to; ++offset)
                rows.push_back(stretch.part(offset, offset + 1));
        else if (each == 1)
            rows.push_back(stretch.part(from, to));
        else
            rows.insert(rows.end(), {stretch.part(from, from + 1), stretch.part(from + 1, to - 1),
                                     stretch.part(to - 1, to)});
    }
    return rows;
}

/// The last records to have been processed, oldest first, but for those that were processed more than once.
std::vector<Arrival> latestOf(const Snapshot& snapshot, GroupId group, const Fates& fates,
                              std::int64_t most) {
    std::vector<Arrival> latest;
    std::map<TopicPartition, RangeSet> duplicated;
    const auto add = [&](ConsumerId consumer, const Records& records, Time firstDone, Time each) {
        const auto [entry, fresh] = duplicated.try_emplace(records.partition);
        if (fresh)
            entry->second = fates.ledger(records.partition).duplicated;
        for (Offset offset = std::max(records.from, records.to - most); offset < records.to; ++offset)
            if (!entry->second.contains(offset))
                latest.push_back({Arrival::Kind::First,
                                  {records.partition, offset, offset + 1},
                                  consumer,
                                  firstDone + each * (offset - records.from)});
    };
    snapshot.metrics.group(group).processedLast.forEach([&](const LastProcessed::Entry& done) {
        add(done.consumer, done.records, done.firstDone, done.each);
    });
    for (const InHand& hand : snapshot.groups[group].inHand)
        if (hand.finished > 0)
            add(hand.consumer, {hand.records.partition, hand.records.from, hand.records.from + hand.finished},
                hand.firstDone, hand.each);
    std::ranges::stable_sort(latest, {}, &Arrival::time);

    std::map<TopicPartition, Offset> highest;
    std::map<std::pair<TopicId, std::string>, std::size_t> newest;
    for (Arrival& arrival : latest) {
        const Records& record = arrival.records;
        Offset& offset = highest[record.partition];
        arrival.overtaken = record.from < offset;
        offset = std::max(offset, record.from);
        if (const Labels::Entry* label = snapshot.labels.find({record.partition, record.from})) {
            std::size_t& serial = newest[{record.partition.topic, label->key}];
            arrival.overtaken = arrival.overtaken || label->serial < serial;
            serial = std::max(serial, label->serial);
        }
    }
    return latest;
}

} // namespace

std::vector<Arrival> outcomeOf(const Snapshot& snapshot, GroupId group, int rows) {
    const auto fates = snapshot.fates(group);
    if (!fates || rows < 2)
        return {};
    // A few rows stay for what arrives now.
    const int forMishaps = rows - 1 - std::min(3, rows / 4);
    std::vector<Arrival> shown =
        rowsOf(mishapsOf(*fates, snapshot.now(), static_cast<std::size_t>(forMishaps)), forMishaps);

    std::vector<Arrival> latest = latestOf(snapshot, group, *fates, std::min(rows, LastProcessed::kept));
    std::erase_if(latest, [&](const Arrival& each) {
        return std::ranges::count(shown, each.records, &Arrival::records) > 0;
    });
    const RecordTotals totals = fates->totals();
    std::int64_t others = totals.processed + totals.duplicates;
    for (const Arrival& each : shown)
        others -= each.kind == Arrival::Kind::Lost || each.kind == Arrival::Kind::Skipped ? 0 : each.count;
    const std::int64_t free = rows - std::ssize(shown);
    const bool allFit = others == std::ssize(latest) && others <= free;
    const auto listed = std::min<std::ptrdiff_t>(allFit ? free : free - 1, std::ssize(latest));
    const Time gap = listed < std::ssize(latest) ? (latest.end() - listed - 1)->time : 0s;
    latest.erase(latest.begin(), latest.end() - listed);
    others -= listed;
    // Among mishaps they lie here and there, and a count would put them all in one place.
    if (others > 0)
        shown.push_back({.kind = Arrival::Kind::Others, .time = gap, .count = shown.empty() ? others : 0});
    shown.insert(shown.end(), latest.begin(), latest.end());
    std::ranges::stable_sort(shown, {}, &Arrival::time);
    return shown;
}

} // namespace lab
