#pragma once

#include "model/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// The caption between steps: not what just happened, but how things stand.
class Situation {
    Q_DECLARE_TR_FUNCTIONS(Situation)

public:
    static QString of(const Snapshot& snapshot, GroupId focus);
    static QString of(const Snapshot& snapshot, const Wait& wait);
    /// With its names marked.
    static QString marked(const Snapshot& snapshot, GroupId focus);
    /// The records that the caption is about, if it is about a mishap.
    static std::optional<Mishap> mishapOf(const Snapshot& snapshot, GroupId group);

private:
    static QString overlap(const Snapshot& snapshot);
    static QString waiting(const Snapshot& snapshot, const Wait& wait);
    static QString mishap(const Snapshot& snapshot, GroupId group, const Mishap& mishap);
    /// What stands out in a group that works: a backlog, or members without work.
    static QString sharing(const Snapshot& snapshot, const GroupSnapshot& group);
    static QString strain(const Snapshot& snapshot, GroupId group);
};

} // namespace lab
