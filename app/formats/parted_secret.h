#pragma once

#include "app/formats/yaml_tree.h"

namespace lab::secrets {

/// Whether this key of a map may be the rest of a secret, which a comma or a line break has parted from it.
bool mayContinue(const std::vector<YamlNode::Entry>& entries, std::string_view key);
/// What to say of such a key instead of quoting it.
QString partedSecret();

} // namespace lab::secrets
