#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/log_views.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

namespace lab {

/// Describes the logs of one moment for the stage. It knows nothing of where they go.
class LogPresenter {
    Q_DECLARE_TR_FUNCTIONS(LogPresenter)

public:
    LogPresenter(const Snapshot& snapshot, GroupId focus, const Theme& theme);

    [[nodiscard]] TopicFields topic(TopicId id, bool dense) const;
    [[nodiscard]] PartitionFields partition(TopicPartition partition) const;
    /// In the group that the logs show.
    [[nodiscard]] const Readership& readership(TopicPartition partition) const {
        return m_readership[partition];
    }

private:
    [[nodiscard]] GroupId readerOf(TopicId topic) const { return m_groups[topic]; }
    /// How the logs of a topic compare.
    struct Spread {
        Offset longest = 0;
        /// The lag from which one stands out.
        std::int64_t outlying = 0;
        bool lopsided = false;
    };

    [[nodiscard]] const Spread& spreadOf(TopicId topic) const;
    [[nodiscard]] LogMarks marks(TopicPartition partition) const;
    [[nodiscard]] QStringList keysOf(TopicPartition partition) const;
    [[nodiscard]] bool isOffline(TopicPartition partition) const {
        return m_snapshot.cluster && m_snapshot.log(partition)->offline;
    }
    [[nodiscard]] bool isUntold(TopicPartition partition) const;
    [[nodiscard]] bool isReadTwice(TopicPartition partition) const;
    void addWindow(LogMarks& marks, const GroupSnapshot& group, TopicPartition partition) const;
    void addLog(PartitionFields& fields, TopicPartition partition) const;
    [[nodiscard]] QString tip(TopicPartition partition, const LogMarks& marks) const;

    const Snapshot& m_snapshot;
    const Theme& m_theme;
    Names m_names;
    /// For each topic, the group in focus if it reads that, else the first that does.
    Table<TopicId, GroupId> m_groups;
    PerPartition<Readership> m_readership;
    /// Made when first needed, which for a map is never.
    mutable std::map<GroupId, Fates> m_fates;
    mutable std::map<TopicId, Spread> m_spreads;
    /// Whether the coordinator gave it to a member that has gone quiet.
    PerPartition<std::optional<ConsumerId>> m_silentOwners;
};

} // namespace lab
