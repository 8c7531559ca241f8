#pragma once

#include "app/formats/yaml_fields.h"
#include "model/whatif/plan.h"

namespace lab {

/// Reads a scenario's `what-if`. Each key and value is judged alone: whether a change suits the scenario
/// shows only when it is run, so that a file can hold a variant which the user's later actions have made
/// impossible.
whatif::Plan readPlan(const Field& field);

} // namespace lab
