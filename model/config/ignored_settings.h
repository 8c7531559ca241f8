#pragma once

#include "model/config/catalog.h"

namespace lab {

/// Settings that Kafka has and the model ignores. They earn a warning, where a slip earns an error.
std::vector<std::string> ignoredSettings(ConfigScope scope);
/// Whole families of them, such as ssl.* and sasl.*.
bool hasIgnoredPrefix(ConfigScope scope, std::string_view key);

} // namespace lab
