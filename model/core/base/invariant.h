#pragma once

#include <stdexcept>

namespace lab {

/// A broken invariant is a bug in the model, so it is checked in release builds too.
inline void invariant(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

} // namespace lab
