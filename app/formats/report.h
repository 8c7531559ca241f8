#pragma once

#include "model/sim/world/world.h"

#include <QJsonObject>

namespace lab {

/// The report of `run --json`. Its keys are a contract: add, but never rename or remove.
QJsonObject jsonReport(const World& world);
/// The same facts for people.
QString readableReport(const World& world, const Scenario& scenario);

} // namespace lab
