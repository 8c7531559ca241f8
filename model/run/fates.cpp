#include "model/run/fates.h"

#include "model/run/summary.h"

#include <algorithm>

namespace lab {
namespace {

void addOverlapping(std::vector<Pass>& found, const std::vector<Pass>& passes, RangeSet::Range range) {
    for (const Pass& pass : passes)
        if (pass.from < range.to && pass.to > range.from)
            found.push_back(clipped(pass, range.from, range.to));
}

} // namespace

Fates::Fates(const World& world, GroupId group)
    : m_world(world), m_group(group), m_duplicates(world.metrics().group(group).duplicates),
      m_duplicateEffects(world.metrics().group(group).duplicateEffects) {
    for (const ConsumerId id : world.setup().groups()[group].consumers) {
        const Consumer& consumer = world.consumers()[id];
        const Batch& batch = consumer.process.batch;
        const WorkerPool& pool = consumer.process.workers;
        const Time each = consumer.app.processing;
        settle(consumer, batch.remaining, consumer.unbooked(world.now()), batch.recordStartedAt + each, each);
        settle(consumer, pool.stuck, 0, {}, {});
        for (const std::size_t place : consumer.process.buffered) {
            const AssignedPartition& buffer = consumer.process.assigned[place];
            m_buffered.at(buffer.partition).add(buffer.position, buffer.fetchedTo);
        }
        const bool working = !pool.finishing.empty();
        settle(consumer, pool.queue, pool.finishedBy(world.now(), each),
               working ? pool.finishing.front() : 0s, working ? each / std::ssize(pool.finishing) : 0s);
    }
}

void Fates::settle(const Consumer& consumer, const std::vector<Records>& records, std::int64_t finished,
                   Time firstDone, Time each) {
    for (const Records& held : records) {
        m_held.at(held.partition).add(held.from, held.to);
        const std::int64_t count = std::min(finished, held.count());
        if (count == 0)
            continue;
        PartitionLedger& copy = m_settled.try_emplace(held.partition, ledger(held.partition)).first->second;
        const std::int64_t repeats = copy.process(
            {consumer.id, held.from, held.from + count, firstDone, firstDone + each * (count - 1)});
        m_duplicates += repeats;
        m_duplicateEffects += consumer.app.idempotent ? 0 : repeats;
        firstDone += each * count;
        finished -= count;
    }
}

const PartitionLedger& Fates::ledger(TopicPartition partition) const {
    const auto settled = m_settled.find(partition);
    return settled != m_settled.end() ? settled->second
                                      : m_world.metrics().group(m_group).partitions[partition];
}

Fates::OfPartition Fates::of(TopicPartition partition) const {
    const PartitionLedger& book = ledger(partition);
    const PartitionLog& log = m_world.logs()[partition];
    const Offset passed = std::min(log.end, std::max({book.committed, book.startedAt, log.start}));
    OfPartition fates{book.processed, book.duplicated, book.handedOut};
    fates.lost.remove(passed, log.end);
    fates.lost.remove(book.processed);
    fates.lost.remove(m_held[partition]);
    fates.skipped.add(0, passed);
    fates.skipped.remove(book.handedOut);
    fates.skipped.remove(m_buffered[partition]);
    return fates;
}

RecordTotals Fates::totals() const {
    RecordTotals totals{.duplicates = m_duplicates, .duplicateEffects = m_duplicateEffects};
    for (const PartitionStatus& status : partitionStatuses(m_world, m_group)) {
        const OfPartition fates = of(status.partition);
        totals.processed += fates.processed.count();
        totals.lost += fates.lost.count();
        totals.skipped += fates.skipped.count();
        totals.pending +=
            status.logEnd - fates.processed.count() - fates.lost.count() - fates.skipped.count();
    }
    return totals;
}

std::vector<Mishap> Fates::mishaps(std::size_t most) const {
    std::vector<Mishap> found;
    for (const PartitionStatus& status : partitionStatuses(m_world, m_group)) {
        const OfPartition fates = of(status.partition);
        const PartitionLedger& book = ledger(status.partition);
        const auto first = std::ssize(found);
        const auto add = [&](Mishap::Kind kind, RangeSet::Range range) -> Mishap& {
            return found.emplace_back(Mishap{kind, {status.partition, range.from, range.to}});
        };
        for (const RangeSet::Range range : fates.duplicated.ranges()) {
            std::vector<Pass>& passes = add(Mishap::Kind::Duplicated, range).passes;
            addOverlapping(passes, book.firsts, range);
            addOverlapping(passes, book.repeats, range);
        }
        for (const RangeSet::Range range : fates.lost.ranges())
            addOverlapping(add(Mishap::Kind::Lost, range).passes, book.abandoned, range);
        for (const RangeSet::Range range : fates.skipped.ranges()) {
            // A reset to latest passes over what retention has left, too.
            const Offset kept = std::clamp(m_world.logs()[status.partition].start, range.from, range.to);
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
