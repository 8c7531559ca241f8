#pragma once

#include "model/core/config/catalog.h"

namespace lab {

/// Settings that Kafka has and the model ignores. They earn a warning, where a slip earns an error.
std::vector<std::string> ignoredSettings(ConfigScope scope);
/// Those of the consumer's scope that are a group's own.
std::vector<std::string> ignoredGroupSettings();
/// One of those, or one with a name of the user's in it, such as listener.name.internal.ssl.protocol.
bool isIgnoredSetting(ConfigScope scope, std::string_view key);

} // namespace lab
