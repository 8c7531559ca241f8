#pragma once

#include "model/core/scenario/events.h"

#include <limits>

namespace lab {

/// A point in a run. Time alone is not enough, as many steps can share one.
struct Moment {
    Time time{};
    std::int64_t steps = 0;
    auto operator<=>(const Moment&) const = default;
    /// After all that happens at `time`.
    static Moment endOf(Time time) { return {time, std::numeric_limits<std::int64_t>::max()}; }
    /// Just after the step that gave it.
    static Moment of(const Event& event) { return {event.time, event.step}; }
};

} // namespace lab
