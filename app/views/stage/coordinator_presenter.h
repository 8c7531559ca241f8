#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/group_views.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

namespace lab {

/// Describes what a group's coordinator knows: its members, its timers and its committed offsets.
class CoordinatorPresenter {
    Q_DECLARE_TR_FUNCTIONS(GroupPresenter)

public:
    /// The group must have a coordinator.
    CoordinatorPresenter(const Snapshot& snapshot, const GroupSnapshot& group, const Theme& theme)
        : m_snapshot(snapshot), m_group(group), m_theme(theme), m_names(snapshot.setup()) {}
    void fill(GroupFields& fields) const;

private:
    [[nodiscard]] QString attendance() const;
    [[nodiscard]] bool isOverdue(const MemberSnapshot& member) const;
    [[nodiscard]] MemberFields describe(const MemberSnapshot& member) const;
    [[nodiscard]] QString progressOf(const MemberSnapshot& member) const;
    void addMembers(GroupFields& fields) const;
    void addCommits(GroupFields& fields) const;
    void addWait(GroupFields& fields) const;

    const Snapshot& m_snapshot;
    const GroupSnapshot& m_group;
    const Theme& m_theme;
    Names m_names;
};

} // namespace lab
