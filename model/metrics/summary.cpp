#include "model/metrics/summary.h"

#include <algorithm>
#include <set>

namespace lab {

std::vector<PartitionStatus> partitionStatuses(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    const auto& subscribed = world.metrics().group(id).topics;
    std::set<TopicId> topics(subscribed.begin(), subscribed.end());
    group.committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
        if (offset)
            topics.insert(partition.topic);
    });
    PerPartition<const Member*> owners;
    for (const Member& member : group.members)
        for (const TopicPartition partition : member.assignment)
            owners.at(partition) = &member;

    std::vector<PartitionStatus> statuses;
    for (const TopicId topic : topics)
        for (TopicPartition each{topic, 0}; each.partition < world.metadata()[topic].partitions();
             ++each.partition)
            statuses.push_back({each, owners[each], group.committed[each], world.logs()[each].end});
    return statuses;
}

RecordTotals recordTotals(const World& world, GroupId id) {
    // Batches are booked when they end, so those in hand are settled here, on a copy.
    Metrics metrics = world.metrics();
    PerPartition<RangeSet> safe;
    for (const ConsumerId consumerId : world.setup().groups()[id].consumers) {
        const Consumer& consumer = world.consumers()[consumerId];
        std::int64_t finished = consumer.unbooked(world.now());
        for (const Records& records : consumer.process.batch.remaining) {
            const std::int64_t count = std::min(finished, records.count());
            metrics.processed(id, {records.partition, records.from, records.from + count},
                              consumer.app.idempotent);
            finished -= count;
            // A record that a live consumer still holds is not lost, even behind the commit.
            safe.at(records.partition).add(records.from, records.to);
        }
    }

    const GroupMetrics& group = metrics.group(id);
    RecordTotals totals{.duplicates = group.duplicates, .duplicateEffects = group.duplicateEffects};
    for (const PartitionStatus& status : partitionStatuses(world, id)) {
        const PartitionLedger& ledger = group.partitions[status.partition];
        RangeSet& notLost = safe.at(status.partition);
        for (const RangeSet::Range range : ledger.processed.ranges())
            notLost.add(range.from, range.to);
        const Offset passed =
            std::min(status.logEnd, std::max(status.committed.value_or(0), ledger.startedAt));
        const std::int64_t handedOut = ledger.handedOut.countIn(0, passed);
        const std::int64_t processed = ledger.processed.countIn(0, status.logEnd);
        const std::int64_t lost = handedOut - notLost.countIn(0, passed);
        totals.processed += processed;
        totals.lost += lost;
        totals.skipped += passed - handedOut;
        totals.pending += status.logEnd - processed - lost - (passed - handedOut);
    }
    return totals;
}

} // namespace lab
