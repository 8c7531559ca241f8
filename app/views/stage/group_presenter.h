#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/group_views.h"
#include "app/words/names.h"

namespace lab {

/// Describes a group as its coordinator believes it to be.
class GroupPresenter {
    Q_DECLARE_TR_FUNCTIONS(GroupPresenter)

public:
    static GroupFields describe(const World& world, const Group& group, const Theme& theme);

    static void addTotals(GroupFields& fields, const World& world, GroupId id);

private:
    static RebalanceStyle styleOf(const World& world, GroupId id);
    static QString progressOf(const World& world, const Group& group, const Member& member);
    static void addAttendance(GroupFields& fields, const World& world, const Group& group,
                              const Theme& theme);
    static void addWait(GroupFields& fields, const World& world, const Group& group);
};

} // namespace lab
