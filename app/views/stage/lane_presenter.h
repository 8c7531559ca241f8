#pragma once

#include "app/kit/theme.h"
#include "app/notation/parcel_maker.h"
#include "app/views/stage/group_views.h"
#include "model/run/run.h"

namespace lab {

/// Describes what travels, waits or has just arrived between each consumer and its coordinator.
class LanePresenter {
    Q_DECLARE_TR_FUNCTIONS(LanePresenter)

public:
    LanePresenter(const Run& run, bool labelRoutine, const Theme& theme);

    /// `member` is the one that the card stands for, if any.
    void fill(ConsumerFields& card, const MemberSnapshot* member) const;

private:
    struct Lane {
        MessageFields request;
        MessageFields response;
        bool requestIsMinor = false;
        std::optional<Exception> exception;
    };

    void addRecent(const Run& run);
    [[nodiscard]] MessageFields describe(const Header& header, const Body& body, qreal progress) const;

    const Snapshot& m_snapshot;
    const Theme& m_theme;
    ParcelMaker m_maker;
    EventId m_nextEvent;
    Table<ConsumerId, Lane> m_lanes;
};

} // namespace lab
