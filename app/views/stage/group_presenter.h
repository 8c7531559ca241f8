#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/group_views.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

namespace lab {

/// Describes a group as its coordinator believes it to be.
class GroupPresenter {
    Q_DECLARE_TR_FUNCTIONS(GroupPresenter)

public:
    static GroupFields describe(const Snapshot& snapshot, const GroupSnapshot& group, const Theme& theme);

    static void addTotals(GroupFields& fields, const Snapshot& snapshot, GroupId id);

private:
    static RebalanceStyle styleOf(const Snapshot& snapshot, GroupId id);
    static QString progressOf(const Snapshot& snapshot, const MemberSnapshot& member);
    static void addAttendance(GroupFields& fields, const Snapshot& snapshot, const GroupSnapshot& group,
                              const Theme& theme);
    static void addWait(GroupFields& fields, const Snapshot& snapshot, const GroupSnapshot& group);
};

} // namespace lab
