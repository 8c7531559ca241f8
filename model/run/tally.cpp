#include "model/run/tally.h"

#include <algorithm>

namespace lab {
namespace {

/// Records that a live consumer holds. Those before `finishedTo` are processed, but not booked yet.
struct InHand {
    Records records;
    Offset finishedTo = 0;
    /// Fetched and not handed out yet, so not skipped even if retention has deleted them.
    bool buffered = false;
};

Offset passedIn(const PartitionLedger& ledger) {
    return std::max(ledger.committed, ledger.startedAt);
}

std::vector<InHand> inHandOf(const World& world, GroupId group, Time time) {
    std::vector<InHand> hands;
    const auto add = [&](const std::vector<Records>& held, std::int64_t finished) {
        for (const Records& records : held) {
            const std::int64_t count = std::min(finished, records.count());
            hands.push_back({records, records.from + count});
            finished -= count;
        }
    };
    for (const ConsumerId id : world.setup().groups()[group].consumers) {
        const Consumer& consumer = world.consumers()[id];
        const WorkerPool& workers = consumer.process.workers;
        add(consumer.process.batch.remaining, consumer.unbooked(time));
        add(workers.queue, workers.finishedBy(time, consumer.app.processing));
        add(workers.stuck, 0);
        for (const std::size_t place : consumer.process.buffered) {
            const AssignedPartition& each = consumer.process.assigned[place];
            if (each.position < std::max(world.logs()[each.partition].start,
                                         passedIn(world.metrics().group(group).partitions[each.partition])))
                hands.push_back({{each.partition, each.position, each.fetchedTo}, each.position, true});
        }
    }
    std::ranges::sort(hands, {}, [](const InHand& hand) { return hand.records.partition; });
    return hands;
}

void addPartition(Tally& tally, const PartitionLedger& ledger, const PartitionLog& log,
                  std::span<const InHand> hands) {
    const Offset end = log.end;
    const Offset passed = std::min(end, std::max(log.start, passedIn(ledger)));
    std::int64_t processed = ledger.processed.countIn(0, end);
    std::int64_t safe = ledger.processed.countIn(0, passed);
    RangeSet buffered;
    if (!hands.empty()) {
        RangeSet records = ledger.processed;
        for (const InHand& hand : hands)
            tally.duplicates += records.add(hand.records.from, hand.finishedTo);
        processed = records.countIn(0, end);
        for (const InHand& hand : hands)
            (hand.buffered ? buffered : records).add(hand.records.from, hand.records.to);
        buffered.remove(ledger.handedOut);
        safe = records.countIn(0, passed);
    }
    tally.produced += end;
    tally.processed += processed;
    tally.lost += ledger.handedOut.countIn(0, passed) - safe;
    tally.backlog += end - processed - (passed - safe) + buffered.countIn(0, passed);
}

} // namespace

Tally tallyOf(const World& world, GroupId id, Time time) {
    const GroupMetrics& group = world.metrics().group(id);
    Tally tally{.time = time,
                .lag = group.hasCommits ? group.lag : noLag,
                .topics = static_cast<int>(group.topics.size()),
                .duplicates = group.duplicates};
    const std::vector<InHand> hands = inHandOf(world, id, time);
    auto next = hands.begin();
    for (const TopicId topic : group.topics) {
        const int partitions = world.metadata()[topic].partitions();
        for (TopicPartition each{topic, 0}; each.partition < partitions; ++each.partition) {
            const auto first = next;
            next = std::find_if(first, hands.end(),
                                [&](const InHand& hand) { return hand.records.partition != each; });
            addPartition(tally, group.partitions[each], world.logs()[each], {first, next});
        }
    }
    tally.processed += tally.duplicates;
    return tally;
}

PartitionTally partitionTallyOf(const World& world, GroupId id, Time time) {
    const GroupMetrics& group = world.metrics().group(id);
    PartitionTally tally{time, group.hasCommits ? group.lag : noLag};
    // The highest first, so that each topic's row is allocated once.
    for (const TopicId topic : group.topics)
        for (TopicPartition each{topic, world.metadata()[topic].partitions() - 1}; each.partition >= 0;
             --each.partition)
            if (const Offset committed = group.partitions[each].committed; committed != noOffset)
                tally.partitions.at(each).records = world.logs()[each].end - committed;
    return tally;
}

} // namespace lab
