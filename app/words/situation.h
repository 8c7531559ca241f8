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

private:
    static QString overlap(const Snapshot& snapshot);
};

} // namespace lab
