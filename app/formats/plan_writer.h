#pragma once

#include "model/whatif/plan.h"

#include <QString>

namespace lab {

/// The lines of a scenario's `what-if`, which readPlan() turns back into the same plan.
QByteArray writePlan(const whatif::Plan& plan);
/// As it would be typed, in the largest unit that it is a whole number of: 90s, 5m, 17h.
QString writtenLength(Time length);

} // namespace lab
