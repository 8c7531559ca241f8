#pragma once

#include "model/run/rebalance_story.h"

#include <QCoreApplication>

namespace lab {

/// The phases of a rebalance, for the strip on the stage and for the diagram.
class PhaseWords {
    Q_DECLARE_TR_FUNCTIONS(PhaseWords)

public:
    static QString name(const RebalanceStory::Phase& phase);
    /// What happens in it, in one short sentence.
    static QString meaning(RebalanceStory::Phase::Kind kind, RebalanceStyle style);
    /// Whom or what the group waits for, or an empty text.
    static QString waiting(RebalanceStory::Phase::Kind kind, const Snapshot& snapshot, GroupId group);
    static QString title(RebalanceStyle style);
};

} // namespace lab
