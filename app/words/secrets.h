#pragma once

#include "app/formats/yaml_tree.h"

/// Keeps passwords and the like out of messages that quote a mistaken line.
namespace lab::secrets {

/// Whether a setting of this name holds one.
bool isNamed(std::string_view key);
/// The text up to where a secret may begin, as after password=, and then an ellipsis.
QString cutOff(const QString& text);
/// Whether this key of a map may be the rest of a secret, which a comma or a line break has parted from it.
bool mayContinue(const std::vector<YamlNode::Entry>& entries, std::string_view key);
/// What to say of such a key instead of quoting it.
QString partedSecret();

} // namespace lab::secrets
