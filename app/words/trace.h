#pragma once

#include "model/core/scenario/events.h"
#include "model/core/scenario/setup.h"

#include <QString>

namespace lab {

/// One event in Kafka's own terms, as in "c1 -> JoinGroup". Like a log, it is never translated.
QString traceText(const Event& event, const Setup& setup);
/// The same after its time, its number and the number of its cause.
QString traceLine(const Event& event, const Setup& setup);

} // namespace lab
