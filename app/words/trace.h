#pragma once

#include "model/sim/world/world.h"

#include <QString>

namespace lab {

/// One event in Kafka's own terms, as in "c1 -> JoinGroup". Like a log, it is never translated.
QString traceText(const Event& event, const World& world);
/// The same after its time, its number and the number of its cause.
QString traceLine(const Event& event, const World& world);

} // namespace lab
