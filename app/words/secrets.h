#pragma once

#include <QString>

#include <string_view>

/// Keeps passwords and the like out of messages that quote a mistaken line.
namespace lab::secrets {

/// Whether a setting of this name holds one.
bool isNamed(std::string_view key);
/// The text up to where a secret may begin, as after password=, and then an ellipsis.
QString cutOff(const QString& text);

} // namespace lab::secrets
