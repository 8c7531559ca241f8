#pragma once

#include "model/core/scenario/scenario.h"

namespace lab::whatif {

/// Makes a group of the scenario a share group, or a consumer group, from the start. What only the other type
/// can have or do is left out, and where it starts to read carries over.
void retype(Scenario& scenario, const std::string& group, GroupType type);

} // namespace lab::whatif
