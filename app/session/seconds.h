#pragma once

#include "model/core/base/types.h"

/// QML and the charts count time in seconds.
namespace lab {

inline double toSeconds(Time time) {
    return std::chrono::duration<double>(time).count();
}

inline Time fromSeconds(double seconds) {
    return std::chrono::round<Time>(std::chrono::duration<double>(seconds));
}

} // namespace lab
