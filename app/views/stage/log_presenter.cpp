#include "app/views/stage/log_presenter.h"

#include "app/words/wording.h"
#include "model/core/scenario/partitioner.h"
#include "model/run/waits.h"

namespace lab {

LogPresenter::LogPresenter(const World& world, GroupId focus, const Theme& theme)
    : m_world(world), m_theme(theme), m_names(world.setup()) {
    m_groups.resize(world.metadata().size());
    for (const Group& group : world.groups())
        for (const TopicId topic : world.metrics().group(group.id).topics)
            if (!m_groups[topic].valid() || group.id == focus)
                m_groups[topic] = group.id;
    for (const Consumer& consumer : world.consumers()) {
        for (const AssignedPartition& each : consumer.process.assigned) {
            if (readerOf(each.partition.topic) != consumer.group)
                continue;
            m_readers.at(each.partition) += consumer.process.hung || consumer.cut == Cut::Everything ? 0 : 1;
            // An evicted consumer may still hold what has since been given to another.
            const Consumer*& holder = m_holders.at(each.partition);
            if (!holder || holder->process.assignedGeneration < consumer.process.assignedGeneration)
                holder = &consumer;
        }
    }
    for (const Group& group : world.groups())
        for (const Member& member : group.members)
            for (const TopicPartition partition : isSilent(world, member) ? member.assignment : Partitions{})
                if (readerOf(partition.topic) == group.id)
                    m_silentOwners.at(partition) = member.address.consumer;
}

TopicFields LogPresenter::topic(TopicId id, bool dense) const {
    const TopicMetadata& metadata = m_world.metadata()[id];
    TopicFields fields{.name = qs(metadata.name), .dense = dense};
    Rate rate = 0;
    for (const ProducerSpec& producer : m_world.setup().producers()) {
        if (producer.topic != metadata.name)
            continue;
        rate += producer.rate;
        fields.producerNames << qs(producer.name);
        fields.producerRates << tr("%1/s").arg(
            producer.rate < 10'000 * oneRecordPerSecond
                ? Wording::rate(producer.rate)
                : Names::compactNumber(producer.rate / oneRecordPerSecond));
    }
    fields.detail =
        Names::partitionCount(metadata.partitions()) + " · " +
        (rate == oneRecordPerSecond ? tr("1 record/s") : tr("%1 records/s").arg(Names::rate(rate)));
    const GroupId group = readerOf(id);
    if (group.valid())
        fields.lagTitle = m_world.groups().size() == 1 ? tr("lag") : tr("lag of %1").arg(m_names.of(group));
    if (!dense)
        return fields;

    for (TopicPartition each{id, 0}; each.partition < metadata.partitions(); ++each.partition) {
        Tile tile{each.partition, QString::number(each.partition), m_theme.rebalancing, Tile::Look::Trouble};
        if (const Consumer* holder = m_holders[each]; m_readers[each] > 1 || isOffline(each))
            tile.color = m_theme.danger;
        else if (m_readers[each] == 1)
            tile = {tile.id, tile.label, m_theme.member(holder->id.index)};
        else if (!group.valid())
            tile = {tile.id, tile.label, m_theme.outline, Tile::Look::Idle};
        fields.tiles.push_back(tile);
    }
    return fields;
}

LogMarks LogPresenter::marks(TopicPartition partition) const {
    const PartitionLog& log = m_world.logs()[partition];
    LogMarks marks{.start = log.start, .end = log.end};
    for (auto each = m_world.poison().lower_bound({partition, 0});
         each != m_world.poison().end() && each->first.first == partition; ++each)
        marks.poison.add(each->first.second, each->first.second + 1);
    if (const GroupId group = readerOf(partition.topic); group.valid()) {
        marks.committed = m_world.groups()[group].committed[partition].value_or(noOffset);
        Fates::OfPartition fates = m_fates.try_emplace(group, m_world, group).first->second.of(partition);
        marks.duplicated = std::move(fates.duplicated);
        marks.lost = std::move(fates.lost);
        marks.skipped = std::move(fates.skipped);
    }
    const Consumer* holder = m_holders[partition];
    if (!holder)
        return marks;
    marks.position =
        std::ranges::find(holder->process.assigned, partition, &AssignedPartition::partition)->position;
    marks.processed = marks.position;
    const auto findFirstInHand = [&](const std::vector<Records>& held, std::int64_t finished) {
        for (const Records& records : held) {
            const std::int64_t count = std::min(finished, records.count());
            finished -= count;
            if (records.partition == partition && count < records.count())
                marks.processed = std::min(marks.processed, records.from + count);
        }
    };
    const WorkerPool& workers = holder->process.workers;
    findFirstInHand(holder->process.batch.remaining, holder->unbooked(m_world.now()));
    findFirstInHand(workers.queue, workers.finishedBy(m_world.now(), holder->app.processing));
    return marks;
}

bool LogPresenter::isOffline(TopicPartition partition) const {
    const BrokerId leader = leaderIn(m_world.metadata(), partition);
    return leader == noBroker || !m_world.brokers()[leader].running;
}

/// Of the producers with few enough keys to name.
QStringList LogPresenter::keysOf(TopicPartition partition) const {
    constexpr int mostKeys = 100;
    const TopicMetadata& topic = m_world.metadata()[partition.topic];
    QStringList keys;
    const auto add = [&](const std::string& key) {
        if (partitionForKey(key, topic.partitions()) == partition.partition)
            keys << qs(key);
    };
    for (const ProducerSpec& producer : m_world.setup().producers()) {
        if (producer.topic != topic.name ||
            producer.keys.count + std::ssize(producer.keys.weights) > mostKeys)
            continue;
        for (const auto& [key, weight] : producer.keys.weights)
            add(key);
        for (int index = 0; index < producer.keys.count; ++index)
            add(countedKey(index));
    }
    keys.removeDuplicates();
    return keys;
}

PartitionFields LogPresenter::partition(TopicPartition partition) const {
    const Consumer* holder = m_holders[partition];
    const std::string& topic = m_world.metadata()[partition.topic].name;
    PartitionFields fields{.topic = partition.topic.index,
                           .number = partition.partition,
                           .name = qs(m_world.setup().nameOf(partition)),
                           .label = Names::numberOf(partition),
                           .color = m_theme.member(holder ? holder->id.index : -1),
                           .marks = marks(partition)};
    fields.fed = std::ranges::count(m_world.setup().producers(), topic, &ProducerSpec::topic) > 0;
    fields.fresh = m_world.logs()[partition].lastAppend > m_world.now() - 200ms;
    fields.tip = tip(partition, fields.marks);
    const BrokerId leader = leaderIn(m_world.metadata(), partition);
    if (m_world.brokers().count() > 1 && leader != noBroker)
        fields.broker = tr("b%1", "a broker").arg(leader);
    const auto ifAny = [](const RangeSet& records) {
        return records.ranges().empty() ? QString() : Names::compactNumber(records.count());
    };
    fields.duplicated = ifAny(fields.marks.duplicated);
    fields.lost = ifAny(fields.marks.lost);
    fields.skipped = ifAny(fields.marks.skipped);
    fields.alarming = isOffline(partition) || m_readers[partition] > 1;
    if (fields.alarming)
        fields.tag = isOffline(partition) ? tr("offline") : tr("%1 readers").arg(m_readers[partition]);
    if (!readerOf(partition.topic).valid())
        return fields;
    const std::int64_t lag = fields.marks.end - fields.marks.committed;
    fields.lag = fields.marks.committed == noOffset ? "–" : Names::compactNumber(lag);
    if (fields.alarming)
        return fields;
    if (holder ? m_readers[partition] == 0 : m_silentOwners[partition].has_value())
        fields.tag = tr("unread");
    else if (!holder)
        fields.tag = tr("no owner");
    else if (m_world.logs()[partition].written() > fields.marks.end)
        fields.tag = tr("held back");
    return fields;
}

QString LogPresenter::tip(TopicPartition partition, const LogMarks& marks) const {
    const BrokerId leader = m_world.metadata()[partition.topic].leaders.at(partition.partition);
    QStringList lines{(leader == noBroker ? tr("%1, without a leader") : tr("%2, on broker %1").arg(leader))
                          .arg(qs(m_world.setup().nameOf(partition))),
                      tr("Log end %1: the next record gets this offset").arg(marks.end)};
    if (const std::int64_t waiting = m_world.logs()[partition].written() - marks.end; waiting > 0)
        lines << tr("Records that nobody can read until the dead broker is given up: %1").arg(waiting);
    if (marks.start > 0)
        lines << tr("Log start %1: retention has deleted all before it").arg(marks.start);
    if (const QStringList keys = keysOf(partition); !keys.empty())
        lines << tr("Keys that murmur2 sends here: %1").arg(Names::list(keys));
    if (marks.position != noOffset)
        lines << tr("Position %2: the next record that poll() hands to %1")
                     .arg(m_names.of(m_holders[partition]->id), QString::number(marks.position));
    if (marks.committed != noOffset)
        lines << tr("Committed %1: where a new owner would start").arg(marks.committed)
              << tr("Lag %1: log end minus committed").arg(marks.end - marks.committed);
    if (const auto repeated = marks.duplicated.countIn(0, marks.end); repeated > 0)
        lines << tr("Records processed more than once: %1. The group's total counts every repeat")
                     .arg(repeated);
    if (const GroupId group = readerOf(partition.topic);
        group.valid() && !m_holders[partition] &&
        m_world.groups()[group].state == GroupState::PreparingRebalance)
        lines << tr(
            "Nobody holds it, though kafka-consumer-groups lists its last owner until the rebalance ends");
    if (const auto owner = m_silentOwners[partition])
        lines << tr("The coordinator still has it down for %1").arg(m_names.of(*owner));
    return lines.join(u'\n');
}

} // namespace lab
