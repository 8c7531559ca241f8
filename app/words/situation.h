#pragma once

#include "model/run/waits.h"

#include <QCoreApplication>

namespace lab {

/// The caption between steps: not what just happened, but how things stand.
class Situation {
    Q_DECLARE_TR_FUNCTIONS(Situation)

public:
    static QString of(const World& world, GroupId focus);
    /// The first wait to end, in any group.
    static std::optional<Wait> nextWait(const World& world);
    static QString of(const World& world, const Wait& wait);

private:
    static QString overlap(const World& world);
};

} // namespace lab
