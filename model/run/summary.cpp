#include "model/run/summary.h"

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
        for (const TopicPartition partition : member.held())
            owners.at(partition) = &member;

    std::vector<PartitionStatus> statuses;
    for (const TopicId topic : topics)
        for (TopicPartition each{topic, 0}; each.partition < world.metadata()[topic].partitions();
             ++each.partition)
            statuses.push_back({each, owners[each], group.committed[each], world.logs()[each].end});
    return statuses;
}

GroupProtocol protocolOf(const World& world, GroupId id) {
    if (!world.groups()[id].members.empty())
        return world.groups()[id].type;
    const GroupSetup& group = world.setup().groups()[id];
    return resolveProtocol((group.consumers.empty()
                                ? group.defaults
                                : world.setup().consumers()[group.consumers.front()].settings)
                               .config);
}

std::string_view assignorOf(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    if (group.classic())
        return group.protocol ? name(*group.protocol) : "";
    return group.members.empty() ? "" : name(group.preferredAssignor(world.brokerConfig()));
}

} // namespace lab
