#pragma once

#include "app/formats/import/reading.h"

namespace lab::paste {

/// What an input is meant to be, even if it has a mistake in it.
InputKind kindOf(const Input& input);
/// Without the blank lines at its end.
int lineCount(const Input& input);

} // namespace lab::paste
