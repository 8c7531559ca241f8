#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/group_views.h"
#include "app/words/names.h"
#include "model/run/rebalance_story.h"

namespace lab {

/// Describes a group's box.
class GroupPresenter {
    Q_DECLARE_TR_FUNCTIONS(GroupPresenter)

public:
    static GroupFields describe(const Snapshot& snapshot, const GroupSnapshot& group, const Theme& theme);

    static void addTotals(GroupFields& fields, const Snapshot& snapshot, GroupId id);
    static void addPhases(GroupFields& fields, const Snapshot& snapshot,
                          const std::optional<RebalanceStory>& story);
    static void addSuccession(GroupFields& fields, const Run& run);
    /// From its tiles.
    static void addTrouble(GroupFields& fields, const Snapshot& snapshot);

private:
    static RebalanceStyle styleOf(const Snapshot& snapshot, GroupId id);
};

} // namespace lab
