#pragma once

#include "model/scenario/scenario.h"

#include <QByteArray>

namespace lab {

/// YAML that readScenario() turns back into the same scenario. Settings that the model ignores, where
/// passwords would be, are left out, and so are memberIds and topicIds, which the format has no keys for.
QByteArray writeScenario(const Scenario& scenario);

} // namespace lab
