#include "app/views/stage/log_presenter.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/words/wording.h"
#include "model/core/scenario/partitioner.h"

namespace lab {

LogPresenter::LogPresenter(const Snapshot& snapshot, GroupId focus, const Theme& theme)
    : m_snapshot(snapshot), m_theme(theme), m_names(snapshot.setup()) {
    while (m_groups.size() < snapshot.setup().topics().size())
        m_groups.push_back(snapshot.readerOf(m_groups.nextId(), focus));
    for (const GroupSnapshot& group : snapshot.groups) {
        snapshot.readership(group.id).forEach([&](TopicPartition partition, const Readership& readership) {
            if (readerOf(partition.topic) == group.id)
                m_readership.at(partition) = readership;
        });
        for (const MemberSnapshot& member : group.members())
            for (const TopicPartition partition : member.assignment)
                if (member.silent && readerOf(partition.topic) == group.id)
                    m_silentOwners.at(partition) = member.consumer;
    }
}

TopicFields LogPresenter::topic(TopicId id, bool dense) const {
    const TopicSpec& metadata = m_snapshot.setup().topics()[id];
    TopicFields fields{.name = qs(metadata.name), .dense = dense};
    Rate rate = 0;
    for (const ProducerSpec& producer : m_snapshot.setup().producers()) {
        if (producer.topic != metadata.name)
            continue;
        Rate now = m_snapshot.rateOf(m_snapshot.setup().producerId(producer.name));
        // A rate on the move would flicker in its decimals.
        if (const Rate step = now < 10 * oneRecordPerSecond ? oneRecordPerSecond / 10 : oneRecordPerSecond;
            now != producer.rate)
            now = now / step * step;
        rate += now;
        fields.producerNames << qs(producer.name);
        fields.producerRates << tr("%1/s").arg(now < 10'000 * oneRecordPerSecond
                                                   ? Wording::rate(now)
                                                   : Names::compactNumber(now / oneRecordPerSecond));
    }
    fields.deleted = metadata.deleted;
    fields.detail = metadata.deleted ? tr("deleted") : Names::partitionCount(metadata.partitions);
    if (m_snapshot.source == Source::Log)
        fields.detail = tr("as far as the log shows");
    if (rate > 0)
        fields.detail += " · " + (rate == oneRecordPerSecond ? tr("1 record/s")
                                                             : tr("%1 records/s").arg(Names::rate(rate)));
    const GroupId group = readerOf(id);
    if (group.valid() && m_snapshot.cluster)
        fields.lagTitle = m_snapshot.groups.size() == 1 ? tr("lag") : tr("lag of %1").arg(m_names.of(group));
    if (!dense)
        return fields;

    for (TopicPartition each{id, 0}; each.partition < metadata.partitions; ++each.partition) {
        Tile tile{each.partition, Names::numberOf(each), m_theme.rebalancing, Tile::Look::Trouble,
                  tr("unread")};
        if (isReadTwice(each) || isOffline(each))
            std::tie(tile.color, tile.state) =
                std::pair(m_theme.danger, isOffline(each) ? tr("offline") : tr("read twice"));
        else if (m_readership[each].readers > 0)
            tile = {tile.id, tile.label, m_theme.member(m_readership[each].reader.index)};
        else if (!group.valid() || isUntold(each))
            tile = {tile.id, tile.label, m_theme.outline, Tile::Look::Idle};
        fields.tiles.push_back(tile);
    }
    fields.trouble = troubleAmong(fields.tiles);
    fields.troubled = !fields.trouble.isEmpty();
    if (!fields.troubled && group.valid() && m_snapshot.source != Source::Log)
        fields.trouble = tr("Every partition has a reader.");
    return fields;
}

const LogPresenter::Spread& LogPresenter::spreadOf(TopicId topic) const {
    const auto [entry, fresh] = m_spreads.try_emplace(topic);
    Spread& spread = entry->second;
    if (!fresh)
        return spread;
    std::vector<std::int64_t> lags;
    for (const TopicPartition each : m_snapshot.setup().partitionsOf({topic})) {
        spread.longest = std::max(spread.longest, m_snapshot.log(each)->end);
        lags.push_back(readerOf(topic).valid() ? m_snapshot.lag(readerOf(topic), each).value_or(0) : 0);
    }
    std::ranges::sort(lags);
    spread.outlying = 4 * lags[(lags.size() - 1) / 2] + 20;
    spread.lopsided = lags.back() >= spread.outlying;
    return spread;
}

LogMarks LogPresenter::marks(TopicPartition partition) const {
    const LogSnapshot& log = *m_snapshot.log(partition);
    LogMarks marks{.start = log.start, .end = log.end};
    marks.poison = log.poison;
    marks.longest = spreadOf(partition.topic).longest;
    const GroupId group = readerOf(partition.topic);
    if (!group.valid())
        return marks;
    if (!m_fates.contains(group))
        m_fates.emplace(group, *m_snapshot.fates(group));
    marks.committed = m_snapshot.committed(group, partition).value_or(noOffset);
    Fates::OfPartition fates = m_fates.at(group).of(partition);
    marks.done = std::move(fates.processed);
    marks.duplicated = std::move(fates.duplicated);
    marks.duplicates = fates.duplicates;
    marks.lost = std::move(fates.lost);
    marks.skipped = std::move(fates.skipped);
    if (m_snapshot.groups[group].share()) {
        addWindow(marks, m_snapshot.groups[group], partition);
    } else if (const ConsumerId holder = m_readership[partition].holder(); holder.valid()) {
        marks.position = m_snapshot.consumers[holder].positionIn(partition).next;
        marks.processed = std::min(
            marks.position, m_fates.at(group).nextToProcess(partition, holder).value_or(marks.position));
    }
    return marks;
}

void LogPresenter::addWindow(LogMarks& marks, const GroupSnapshot& group, TopicPartition partition) const {
    std::vector<ShareMark>& inFlight = marks.inFlight.emplace();
    const auto window = group.windows.find(partition);
    if (window == group.windows.end())
        return;
    marks.committed = window->second.start;
    marks.processed = marks.position = window->second.end;
    for (const InFlight& each : window->second.records) {
        const ConsumerId holder = each.holder.consumer;
        inFlight.push_back({each.from, each.to, each.state, each.deliveries, m_theme.member(holder.index),
                            holder.valid() ? m_names.initials(holder) : QString(),
                            each.state == RecordState::Acquired
                                ? shareLeft(each.lockedAt, each.lockedUntil, m_snapshot.now())
                                : 0});
    }
}

bool LogPresenter::isUntold(TopicPartition partition) const {
    return m_snapshot.source == Source::Log && !m_readership[partition].holder().valid();
}

bool LogPresenter::isReadTwice(TopicPartition partition) const {
    return m_readership[partition].readers > 1 && !m_snapshot.groups[readerOf(partition.topic)].share();
}

/// Of the producers with few enough keys to name.
QStringList LogPresenter::keysOf(TopicPartition partition) const {
    constexpr int mostKeys = 100;
    const TopicSpec& topic = m_snapshot.setup().topics()[partition.topic];
    QStringList keys;
    const auto add = [&](const std::string& key) {
        if (partitionForKey(key, topic.partitions) == partition.partition)
            keys << qs(key);
    };
    for (const ProducerSpec& producer : m_snapshot.setup().producers()) {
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
    const Readership& readership = m_readership[partition];
    const ConsumerId holder = readership.holder();
    const std::string& topic = m_snapshot.setup().topics()[partition.topic].name;
    PartitionFields fields{.topic = partition.topic.index,
                           .number = partition.partition,
                           .name = qs(m_snapshot.setup().nameOf(partition)),
                           .label = Names::numberOf(partition),
                           .color = m_theme.member(holder.index)};
    fields.fed = std::ranges::count(m_snapshot.setup().producers(), topic, &ProducerSpec::topic) > 0;
    const LogSnapshot* log = m_snapshot.log(partition);
    if (log)
        addLog(fields, partition);
    else
        fields.tip = fields.instead = readership.reader.valid() ? tr("read by %1").arg(m_names.of(holder))
                                      : isUntold(partition)     ? tr("owner not in the log")
                                                                : tr("read by nobody");
    if (m_snapshot.setup().topics()[partition.topic].deleted) {
        fields.tip = fields.instead = tr("deleted with its topic");
        return fields;
    }
    fields.alarming = isOffline(partition) || isReadTwice(partition);
    if (fields.alarming)
        fields.tag = isOffline(partition) ? tr("offline") : tr("%1 readers").arg(readership.readers);
    else if (!readerOf(partition.topic).valid() || isUntold(partition))
        return fields;
    else if (readership.readers == 0)
        fields.tag = holder.valid() || m_silentOwners[partition] || !log ? tr("unread") : tr("no owner");
    else if (log && log->written > log->end)
        fields.tag = tr("held back");
    return fields;
}

void LogPresenter::addLog(PartitionFields& fields, TopicPartition partition) const {
    const LogSnapshot& log = *m_snapshot.log(partition);
    fields.marks = marks(partition);
    fields.fresh = log.lastAppend > m_snapshot.now() - 200ms;
    fields.tip = tip(partition, fields.marks);
    if (m_snapshot.cluster->brokers.size() > 1 && log.leader != noBroker)
        fields.broker = tr("b%1", "a broker").arg(log.leader);
    const auto ifAny = [](std::int64_t count) { return count > 0 ? Names::compactNumber(count) : QString(); };
    fields.duplicated = ifAny(fields.marks.duplicates);
    fields.lost = ifAny(fields.marks.lost.count());
    fields.skipped = ifAny(fields.marks.skipped.count());
    if (const GroupId group = readerOf(partition.topic); group.valid()) {
        const auto lag = m_snapshot.lag(group, partition);
        fields.lag = lag ? Names::compactNumber(*lag) : "–";
        fields.behind = lag >= spreadOf(partition.topic).outlying;
    }
    fields.surveyed =
        spreadOf(partition.topic).lopsided || !(fields.duplicated + fields.lost + fields.skipped).isEmpty();
    if (m_snapshot.labels.anyIn(partition.topic, m_snapshot.setup()))
        std::tie(fields.labels, fields.setup) = std::pair(m_snapshot.labels, m_snapshot.sharedSetup);
}

QString LogPresenter::tip(TopicPartition partition, const LogMarks& marks) const {
    const BrokerId leader = m_snapshot.log(partition)->leader;
    const GroupId group = readerOf(partition.topic);
    const ConsumerId holder = m_readership[partition].holder();
    QStringList lines{(leader == noBroker ? tr("%1, without a leader") : tr("%2, on broker %1").arg(leader))
                          .arg(qs(m_snapshot.setup().nameOf(partition))),
                      tr("Log end %1: the next record gets this offset").arg(marks.end)};
    if (const std::int64_t waiting = m_snapshot.log(partition)->written - marks.end; waiting > 0)
        lines << tr("Records that nobody can read until the dead broker is given up: %1").arg(waiting);
    if (marks.start > 0)
        lines << tr("Log start %1: retention has deleted all before it").arg(marks.start);
    if (const QStringList keys = keysOf(partition); !keys.empty())
        lines << tr("Keys that murmur2 sends here: %1").arg(Names::list(keys));
    if (marks.inFlight) {
        if (marks.position != noOffset)
            lines << tr("Start offset %1: the group is done with all before it").arg(marks.committed)
                  << tr("End offset %1: nothing from here on has been handed out").arg(marks.position);
        return lines.join(u'\n');
    }
    if (marks.position != noOffset)
        lines << tr("Position %2: the next record that poll() hands to %1")
                     .arg(m_names.of(holder), QString::number(marks.position));
    if (marks.committed != noOffset)
        lines << tr("Committed %1: where a new owner would start").arg(marks.committed)
              << tr("Lag %1: log end minus committed").arg(*m_snapshot.lag(group, partition));
    if (const auto repeated = marks.duplicated.countIn(0, marks.end); repeated > 0)
        lines << tr("Records processed more than once: %1. Repeats in all: %2")
                     .arg(Names::number(repeated), Names::number(marks.duplicates));
    if (group.valid() && !holder.valid() && m_snapshot.groups[group].state == GroupState::PreparingRebalance)
        lines << tr(
            "Nobody holds it, though kafka-consumer-groups lists its last owner until the rebalance ends");
    if (const auto owner = m_silentOwners[partition])
        lines << tr("The coordinator still has it down for %1").arg(m_names.of(*owner));
    return lines.join(u'\n');
}

} // namespace lab
