#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/log_views.h"
#include "app/words/names.h"
#include "model/run/fates.h"

namespace lab {

/// Describes the logs of one moment for the stage. It knows nothing of where they go.
class LogPresenter {
    Q_DECLARE_TR_FUNCTIONS(LogPresenter)

public:
    LogPresenter(const World& world, GroupId focus, const Theme& theme);

    [[nodiscard]] TopicFields topic(TopicId id, bool dense) const;
    [[nodiscard]] PartitionFields partition(TopicPartition partition) const;

private:
    [[nodiscard]] GroupId readerOf(TopicId topic) const { return m_groups[topic]; }
    [[nodiscard]] LogMarks marks(TopicPartition partition) const;
    [[nodiscard]] QStringList keysOf(TopicPartition partition) const;
    [[nodiscard]] bool isOffline(TopicPartition partition) const;
    [[nodiscard]] QString tip(TopicPartition partition, const LogMarks& marks) const;

    const World& m_world;
    const Theme& m_theme;
    Names m_names;
    /// For each topic, the group in focus if it reads that, else the first that does.
    Table<TopicId, GroupId> m_groups;
    /// In that group, the process that holds each partition.
    PerPartition<const Consumer*> m_holders;
    PerPartition<int> m_readers;
    /// Made when first needed, which for a map is never.
    mutable std::map<GroupId, Fates> m_fates;
    /// Whether the coordinator gave it to a member that has gone quiet.
    PerPartition<std::optional<ConsumerId>> m_silentOwners;
};

} // namespace lab
