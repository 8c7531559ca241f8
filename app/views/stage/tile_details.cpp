#include "app/views/stage/tile_details.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/views/stage/log_presenter.h"

#include <algorithm>

namespace lab {

std::map<int, TileDetail> TileDetails::ofPartitions(const Session& session, const QString& topic,
                                                    const std::vector<int>& ids, const Theme& theme) {
    const Snapshot& snapshot = session.snapshot();
    const TopicId topicId = snapshot.setup().topicId(topic.toStdString());
    if (!topicId.valid())
        return {};
    const LogPresenter presenter(snapshot, session.focus(), theme);
    std::map<int, TileDetail> details;
    for (const int id : ids) {
        if (id >= snapshot.setup().topics()[topicId].partitions)
            continue;
        const PartitionFields row = presenter.partition({topicId, id});
        const ConsumerId reader = presenter.readership({topicId, id}).reader;
        details[id] = {row.label, row.lag.isEmpty() ? QString() : tr("lag %1").arg(row.lag),
                       row.tag.isEmpty() && reader.valid() ? Names(snapshot.setup()).of(reader) : row.tag};
    }
    return details;
}

std::map<int, TileDetail> TileDetails::ofConsumers(const Snapshot& snapshot, const std::vector<int>& ids,
                                                   const Theme& theme) {
    const ConsumerPresenter presenter(snapshot, theme);
    std::map<int, TileDetail> details;
    for (const int id : ids) {
        if (id >= snapshot.consumers.count())
            continue;
        const ConsumerId consumer{id};
        const ConsumerFields card = presenter.card(consumer);
        details[id] = {card.name,
                       Names::partitionCount(static_cast<int>(snapshot.holding(consumer).held.size())),
                       card.status};
    }
    return details;
}

} // namespace lab
