#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/group_views.h"
#include "app/words/names.h"
#include "model/run/snapshot.h"

#include <set>

namespace lab {

/// What is left of a timer, from 1 to 0, in steps that are just too fine to see.
qreal shareLeft(Time from, Time until, Time now);

/// Describes the consumers of one moment for their cards.
class ConsumerPresenter {
    Q_DECLARE_TR_FUNCTIONS(ConsumerPresenter)

public:
    ConsumerPresenter(const Snapshot& snapshot, const Theme& theme);

    [[nodiscard]] ConsumerFields card(ConsumerId id) const;
    [[nodiscard]] Tile tile(ConsumerId id) const;
    /// The members of its earlier processes that its card does not stand for.
    [[nodiscard]] std::vector<GhostFields> ghosts(ConsumerId id) const;
    [[nodiscard]] const MemberSnapshot* memberOf(ConsumerId id) const { return m_members[id]; }

private:
    void addPartitions(ConsumerFields& fields, const ConsumerSnapshot& consumer) const;
    [[nodiscard]] std::pair<QString, QColor> status(const ConsumerSnapshot& consumer) const;
    [[nodiscard]] std::pair<QString, QColor> runningStatus(const ConsumerSnapshot& consumer) const;
    [[nodiscard]] QString tip(const ConsumerSnapshot& consumer) const;

    const Snapshot& m_snapshot;
    const Theme& m_theme;
    Names m_names;
    std::set<GroupId> m_mixed;
    Table<ConsumerId, const MemberSnapshot*> m_members;
    Table<ConsumerId, std::vector<const MemberSnapshot*>> m_ghosts;
};

} // namespace lab
