#pragma once

#include "app/formats/scenario_reader.h"

namespace lab {

/// The user's own text of a scenario, changed only where it does not read as `wanted`. Comments, ignored
/// settings, order, spelling and encoding stay. It changes whatever writeScenario() writes, and knows no keys
/// of its own. Without a `source` that is a scenario, it is writeScenario(wanted).
QByteArray editScenario(const QByteArray& source, const ScenarioReading& wanted);

} // namespace lab
