#pragma once

#include "model/core/scenario/events.h"
#include "model/core/scenario/setup.h"

#include <QString>

namespace lab {

QString traceText(const Action& action);
/// One event in Kafka's own terms, as in "c1 -> JoinGroup". Like a log, it is never translated.
/// Lessons of version 1 search these words, so the words of an event never change.
QString traceText(const Event& event, const Setup& setup);
using EventText = QString (*)(const Event&, const Setup&);
/// The same after its time, its number and the number of its cause.
QString traceLine(const Event& event, const Setup& setup, EventText text = traceText);

} // namespace lab
