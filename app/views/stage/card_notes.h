#pragma once

#include "app/words/names.h"
#include "model/run/run.h"

namespace lab {

/// The small print of a tall card: what its rings mean now, and what has lately become of it.
class CardNotes {
    Q_DECLARE_TR_FUNCTIONS(CardNotes)

public:
    /// `member` is the one that the card stands for, if any.
    static QString of(const Run& run, ConsumerId id, const MemberSnapshot* member, bool withIds);

private:
    /// From 1, or 0 where it does not matter.
    static int placeByLuck(const GroupSnapshot& group, const MemberSnapshot& member);
    static QStringList handovers(const Run& run, ConsumerId id);
};

} // namespace lab
