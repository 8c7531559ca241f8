#pragma once

#include "model/sim/world/history.h"

/// Looks at other stretches of a run, on a scratch world, while the cursor stays where it is.
namespace lab {

/// Brings routine events back. It holds for one timeline.
class Replay {
public:
    /// Passes on every event of the steps [first, end), which the history must have reached. Reading on
    /// from the last call costs only the new steps.
    void read(const History& history, std::int64_t first, std::int64_t end,
              const std::function<void(const Event&)>& take);

private:
    std::optional<World> m_world;
};

/// Looks for the next rebalance beyond what has been simulated, a few steps at a time.
class RebalanceSearch {
public:
    /// It gives up `patience` after the last action, or after the furthest time reached if that is later.
    RebalanceSearch(const History& history, Time patience);

    /// Returns whether the search is over.
    bool proceed(const History& history, std::int64_t budget);
    [[nodiscard]] std::optional<Moment> found() const { return m_found; }

private:
    World m_world;
    Moment m_after;
    Time m_horizon;
    std::optional<Moment> m_found;
};

} // namespace lab
