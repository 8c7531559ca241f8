#include "app/features/course/staging.h"

#include "app/views/stage/stage_layout.h"

namespace lab {

int Staging::heightNeeded(Session* session) {
    if (!session)
        return 0;
    constexpr qreal log = 28;
    constexpr qreal card = 46;
    qreal logs = ColumnLayout::brokers;
    for (const TopicSpec& topic : session->snapshot().setup().topics())
        logs += ColumnLayout::topicHeading + 8 + log * topic.partitions;
    qreal groups = 0;
    for (const GroupSetup& group : session->snapshot().setup().groups())
        groups += std::max(150.0, ColumnLayout::groupHeading + 12 +
                                      card * static_cast<qreal>(group.consumers.size()));
    return static_cast<int>(std::max({logs, groups, 330.0}));
}

QStringList Staging::solutionOf(Player* player) {
    const bool demonstrates = player && player->take() && player->state().demonstrating;
    return demonstrates ? Script::solutionInWords(player->step(), *player->take()) : QStringList();
}

} // namespace lab
