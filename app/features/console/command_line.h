#pragma once

#include <QStringList>

#include <vector>

namespace lab {

/// Splits typed or pasted text into commands and their words, by a shell's rules for quotes and continued
/// lines. Nothing is expanded or run. Throws a ToolStop for what only a shell could do.
std::vector<QStringList> splitCommands(const QString& text);

} // namespace lab
