#include "app/stage/log_presenter.h"

#include "app/formats/wording.h"
#include "model/metrics/waits.h"

namespace lab {

LogPresenter::LogPresenter(const World& world, GroupId focus, const Theme& theme)
    : m_world(world), m_theme(theme), m_names(world) {
    m_groups.resize(world.metadata().size());
    for (const Group& group : world.groups())
        for (const TopicId topic : world.metrics().group(group.id).topics)
            if (!m_groups[topic].valid() || group.id == focus)
                m_groups[topic] = group.id;
    for (const Consumer& consumer : world.consumers()) {
        for (const AssignedPartition& each : consumer.process.assigned) {
            if (readerOf(each.partition.topic) != consumer.group)
                continue;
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
        Names::partitionCount(metadata.partitions()) + " · " + tr("%1 records/s").arg(Names::rate(rate));
    const GroupId group = readerOf(id);
    if (group.valid())
        fields.lagTitle = m_world.groups().size() == 1 ? tr("lag") : tr("lag of %1").arg(m_names.of(group));
    if (!dense)
        return fields;

    for (TopicPartition each{id, 0}; each.partition < metadata.partitions(); ++each.partition) {
        Tile tile{each.partition, QString::number(each.partition), m_theme.rebalancing, Tile::Look::Trouble};
        if (const Consumer* holder = m_holders[each]; holder && !holder->process.hung)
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
    if (const GroupId group = readerOf(partition.topic); group.valid())
        marks.committed = m_world.groups()[group].committed[partition].value_or(noOffset);
    const Consumer* holder = m_holders[partition];
    if (!holder)
        return marks;
    marks.position =
        std::ranges::find(holder->process.assigned, partition, &AssignedPartition::partition)->position;
    marks.processed = marks.position;
    std::int64_t finished = holder->unbooked(m_world.now());
    for (const Records& records : holder->process.batch.remaining) {
        const std::int64_t count = std::min(finished, records.count());
        finished -= count;
        if (records.partition == partition)
            marks.processed = records.from + count;
    }
    return marks;
}

PartitionFields LogPresenter::partition(TopicPartition partition) const {
    const Consumer* holder = m_holders[partition];
    const std::string& topic = m_world.metadata()[partition.topic].name;
    PartitionFields fields{.label = Names::numberOf(partition),
                           .color = m_theme.member(holder ? holder->id.index : -1),
                           .marks = marks(partition)};
    fields.fed = std::ranges::count(m_world.setup().producers(), topic, &ProducerSpec::topic) > 0;
    fields.fresh = m_world.logs()[partition].lastAppend > m_world.now() - 200ms;
    fields.tip = tip(partition, fields.marks);
    if (!readerOf(partition.topic).valid())
        return fields;
    const std::int64_t lag = fields.marks.end - fields.marks.committed;
    fields.lag = fields.marks.committed == noOffset ? "–" : Names::compactNumber(lag);
    if (holder ? holder->process.hung : m_silentOwners[partition].has_value())
        fields.tag = tr("unread");
    else if (!holder)
        fields.tag = tr("no owner");
    return fields;
}

QString LogPresenter::tip(TopicPartition partition, const LogMarks& marks) const {
    const BrokerId leader = m_world.metadata()[partition.topic].leaders.at(partition.partition);
    QStringList lines{tr("%1, on broker %2").arg(qs(m_world.setup().nameOf(partition))).arg(leader),
                      tr("Log end %1: the next record gets this offset").arg(marks.end)};
    if (marks.position != noOffset)
        lines << tr("Position %2: the next record that poll() hands to %1")
                     .arg(m_names.of(m_holders[partition]->id), QString::number(marks.position));
    if (marks.committed != noOffset)
        lines << tr("Committed %1: where a new owner would start").arg(marks.committed)
              << tr("Lag %1: log end minus committed").arg(marks.end - marks.committed);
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
