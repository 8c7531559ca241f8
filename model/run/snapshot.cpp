#include "model/run/snapshot.h"

#include <algorithm>

namespace lab {

PerPartition<Readership> Snapshot::readership(GroupId group) const {
    std::vector<ConsumerId> holders = setup().groups()[group].consumers;
    std::ranges::sort(holders, {}, [&](ConsumerId id) { return holding(id).since; });
    PerPartition<Readership> result;
    for (const ConsumerId id : holders)
        for (const TopicPartition partition : holding(id).held)
            result.at(partition).add(id, holding(id));
    return result;
}

GroupId Snapshot::readerOf(TopicId topic, GroupId focus) const {
    GroupId reader;
    for (const GroupSnapshot& group : groups)
        if (metrics.group(group.id).subscribes(topic) && (!reader.valid() || group.id == focus))
            reader = group.id;
    return reader;
}

std::optional<Offset> Snapshot::committed(GroupId group, TopicPartition partition) const {
    const Offset offset = metrics.group(group).partitions[partition].committed;
    return offset == noOffset ? std::nullopt : std::optional(offset);
}

std::optional<std::int64_t> Snapshot::lag(GroupId group, TopicPartition partition) const {
    return cluster ? metrics.group(group).partitions[partition].lag(log(partition)->end) : std::nullopt;
}

std::vector<PartitionStatus> Snapshot::statuses(GroupId group) const {
    PerPartition<const MemberSnapshot*> owners;
    for (const MemberSnapshot& member : groups[group].members())
        for (const TopicPartition partition : member.held())
            owners.at(partition) = &member;
    std::vector<PartitionStatus> result;
    for (const TopicPartition each : setup().partitionsOf(metrics.group(group).topicsInUse()))
        result.push_back({each, owners[each], committed(group, each),
                          cluster ? std::optional(log(each)->end) : std::nullopt, lag(group, each)});
    return result;
}

std::optional<Fates> Snapshot::fates(GroupId group) const {
    if (!cluster)
        return std::nullopt;
    std::vector<Records> logs;
    for (const TopicPartition each : setup().partitionsOf(metrics.group(group).topicsInUse()))
        logs.push_back({each, log(each)->start, log(each)->end});
    return Fates(metrics.group(group), now(), std::move(logs), groups[group].inHand);
}

GroupProtocol Snapshot::protocolOf(GroupId id) const {
    if (groups[id].state != GroupState::Empty && (!groups[id].coordinator || !groups[id].members().empty()))
        return groups[id].type;
    const GroupSetup& group = setup().groups()[id];
    return resolveProtocol(
        (group.consumers.empty() ? group.defaults : setup().consumers()[group.consumers.front()].settings)
            .config);
}

std::optional<Wait> Snapshot::nextWait() const {
    std::optional<Wait> next;
    for (const GroupSnapshot& group : groups)
        if (!group.waits.empty() && (!next || group.waits.front().until < next->until))
            next = group.waits.front();
    return next;
}

} // namespace lab
