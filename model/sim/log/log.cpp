#include "model/sim/log/log.h"

#include "model/sim/log/record_batch.h"

namespace lab {
namespace {

using Stretch = PartitionLog::Stretch;

// Every checkpoint copies these.
constexpr std::size_t stretchesKept = 12;
constexpr std::size_t fewSegments = 200;

std::int64_t dividedUp(std::int64_t value, std::int64_t divisor) {
    return (value + divisor - 1) / divisor;
}

/// Records without keys leave a partition alone for long, and then come back to it.
bool followsAPause(const Stretch& stretch, Time now) {
    const Time gap = now - stretch.last;
    return gap > 1s && stretch.appends > 1 &&
           gap > 8 * (stretch.last - stretch.first) / (stretch.appends - 1);
}

Time timeOf(const Stretch& stretch, Offset offset) {
    if (stretch.appends == 1)
        return stretch.first;
    const std::int64_t records = stretch.to - stretch.from;
    const std::int64_t gaps = stretch.appends - 1;
    // The first form would overflow with very many records.
    const std::int64_t before =
        std::min(gaps, records < 10'000'000'000 ? (offset - stretch.from) * stretch.appends / records
                                                : (offset - stretch.from) / (records / stretch.appends));
    const Time length = stretch.last - stretch.first;
    return stretch.first + length / gaps * before + length % gaps * before / gaps;
}

Stretch joined(const Stretch& first, const Stretch& second) {
    return {first.from,  second.to,   first.appends + second.appends,
            first.first, second.last, second.recordSize};
}

/// Merges the two whose records' ages change least, in proportion. So recent times stay exact.
void mergeNeighbours(std::vector<Stretch>& stretches, Time now) {
    const auto error = [&](const Stretch& first, const Stretch& second) {
        const Stretch both = joined(first, second);
        const Time off = std::max(std::chrono::abs(timeOf(both, first.to - 1) - first.last),
                                  std::chrono::abs(timeOf(both, second.from) - second.first));
        return off * 1'000 / (now - second.first + 1s);
    };
    auto best = stretches.begin();
    std::int64_t least = error(*best, *(best + 1));
    for (auto each = best + 1; each + 2 < stretches.end(); ++each)
        if (const std::int64_t found = error(*each, *(each + 1)); found < least) {
            least = found;
            best = each;
        }
    *best = joined(*best, *(best + 1));
    stretches.erase(best + 1);
}

/// The bytes of so many records, in batches of `perBatch` and a smaller one for the rest.
std::int64_t bytesOf(std::int64_t records, std::int64_t perBatch, int recordSize) {
    return records / perBatch * record_batch::bytes(perBatch, recordSize) +
           record_batch::bytes(records % perBatch, recordSize);
}

} // namespace

void PartitionLog::write(const Append& append, Time now, const Rolling& rolling) {
    const Offset from = written();
    if (stretches.empty() || !append.steady || !stretches.back().steady ||
        followsAPause(stretches.back(), now)) {
        if (stretches.size() == stretchesKept)
            mergeNeighbours(stretches, now);
        stretches.push_back({.from = from, .first = now, .steady = append.steady});
    }
    Stretch& stretch = stretches.back();
    stretch.to = from + append.records;
    stretch.last = now;
    stretch.recordSize = append.recordSize;
    ++stretch.appends;

    std::int64_t bytes = record_batch::bytes(append.records, append.recordSize);
    if (bytes > record_batch::limit)
        bytes = bytesOf(append.records, record_batch::capacity(append.recordSize), append.recordSize);
    const auto isDue = [&](const Segment& active) {
        const Time age = now - active.firstAppend;
        return (segments.size() < fewSegments || age >= rolling.soonest) &&
               (age > rolling.after || active.bytes + bytes > rolling.bytes);
    };
    if (segments.empty() || isDue(segments.back()))
        segments.push_back({.firstAppend = now});
    Segment& active = segments.back();
    active = {stretch.to, std::min(active.bytes + bytes, rolling.bytes), active.firstAppend, now};
}

void PartitionLog::changePace() {
    if (!stretches.empty())
        stretches.back().steady = false;
}

PartitionLog::Slice PartitionLog::read(Offset from, std::int64_t maxBytes, bool atLeastOne) const {
    Slice slice{from};
    if (from == end)
        return slice;
    const Offset last = std::min(end, std::ranges::upper_bound(segments, from, {}, &Segment::end)->end);
    slice.inOlderSegment = last < end;
    for (auto stretch = std::ranges::upper_bound(stretches, from, {}, &Stretch::to); slice.to < last;
         ++stretch) {
        const int size = stretch->recordSize;
        const std::int64_t perBatch =
            std::min(record_batch::capacity(size), dividedUp(stretch->to - stretch->from, stretch->appends));
        // The batch that holds the offset is sent from its beginning.
        const Offset base = slice.to - (slice.to - stretch->from) % perBatch;
        const Offset stop = std::min(last, stretch->to);
        const std::int64_t rest = bytesOf(stop - base, perBatch, size);
        if (slice.bytes + rest <= maxBytes) {
            slice.to = stop;
            slice.bytes += rest;
            continue;
        }
        const std::int64_t fitting = (maxBytes - slice.bytes) / record_batch::bytes(perBatch, size);
        slice.to = std::max(slice.to, base + fitting * perBatch);
        if (slice.to > from) {
            // The broker cuts at the limit, and the client drops the batch that was cut.
            slice.bytes = maxBytes;
        } else if (atLeastOne) {
            slice.to = std::min(stop, base + perBatch);
            slice.bytes = record_batch::bytes(slice.to - base, size);
        }
        break;
    }
    return slice;
}

Time PartitionLog::writtenAt(Offset offset) const {
    return timeOf(offset >= stretches.back().from
                      ? stretches.back()
                      : *std::ranges::upper_bound(stretches, offset, {}, &Stretch::to),
                  offset);
}

Offset PartitionLog::offsetFor(Time timestamp) const {
    const auto stretch = std::ranges::lower_bound(stretches, timestamp, {}, &Stretch::last);
    if (stretch == stretches.end())
        return noOffset;
    Offset offset = stretch->from;
    if (timestamp > stretch->first) {
        const std::int64_t records = stretch->to - stretch->from;
        const std::int64_t appends = stretch->appends;
        const Time gap = std::max<Time>((stretch->last - stretch->first) / (appends - 1), 1us);
        const std::int64_t before =
            std::min(dividedUp((timestamp - stretch->first).count(), gap.count()), appends - 1);
        offset += before * (records / appends) + before * (records % appends) / appends;
    }
    offset = std::max(offset, start);
    return offset < end ? offset : noOffset;
}

} // namespace lab
