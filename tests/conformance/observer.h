#pragma once

#include "tests/conformance/account.h"

namespace lab::conformance {

/// Runs a scenario in the model and notes what the harness notes of Kafka. Of `views` it uses the questions.
Account observeModel(const Scenario& scenario, const std::vector<Description>& views);

} // namespace lab::conformance
