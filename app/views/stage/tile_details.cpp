#include "app/views/stage/tile_details.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/views/stage/log_presenter.h"

#include <algorithm>

namespace lab {

std::map<int, TileDetail> TileDetails::ofPartitions(const Session& session, const QString& topic,
                                                    const std::vector<int>& ids, const Theme& theme) {
    const World& world = session.world();
    const TopicId topicId = world.setup().topicId(topic.toStdString());
    if (!topicId.valid())
        return {};
    // As for the logs: the group in focus if it reads the topic, else the first that does.
    GroupId reader;
    for (const Group& group : world.groups())
        if (std::ranges::count(world.metrics().group(group.id).topics, topicId) > 0 &&
            (!reader.valid() || group.id == session.focus()))
            reader = group.id;
    std::map<int, ConsumerId> owners;
    for (const Consumer& consumer : world.consumers())
        for (const AssignedPartition& each : consumer.process.assigned)
            if (consumer.group == reader && each.partition.topic == topicId && !consumer.process.hung &&
                consumer.cut != Cut::Everything)
                owners[each.partition.partition] = consumer.id;

    const LogPresenter presenter(world, session.focus(), theme);
    std::map<int, TileDetail> details;
    for (const int id : ids) {
        if (id >= world.metadata()[topicId].partitions())
            continue;
        const PartitionFields row = presenter.partition({topicId, id});
        details[id] = {row.label, row.lag.isEmpty() ? QString() : tr("lag %1").arg(row.lag),
                       row.tag.isEmpty() && owners.contains(id) ? Names(world.setup()).of(owners[id])
                                                                : row.tag};
    }
    return details;
}

std::map<int, TileDetail> TileDetails::ofConsumers(const World& world, const std::vector<int>& ids,
                                                   const Theme& theme) {
    const ConsumerPresenter presenter(world, theme);
    std::map<int, TileDetail> details;
    for (const int id : ids) {
        if (id >= world.consumers().count())
            continue;
        const ConsumerId consumer{id};
        const ConsumerFields card = presenter.card(consumer);
        details[id] = {
            card.name,
            Names::partitionCount(static_cast<int>(world.consumers()[consumer].process.assigned.size())),
            card.status};
    }
    return details;
}

} // namespace lab
