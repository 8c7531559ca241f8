#pragma once

#include "model/run/steps.h"

#include <QtGlobal>

#include <map>

namespace lab {

/// Decides how fast the story goes: messages take milliseconds and timeouts take minutes, and both
/// should take a few seconds to watch. Wall time is in seconds.
class StoryPace {
public:
    enum class Gear { RealTime, Slowed, Hurrying };

    /// Simulated seconds for each wall second, for the frame that is beginning.
    double rate(const Snapshot& snapshot, double elapsed);
    /// Holds the run for long enough to read this step's caption. What it has just said gets less time.
    void dwell(std::span<const Event> step, qsizetype letters);
    void dwellOnAction(qsizetype letters);
    void restart() { *this = {}; }
    [[nodiscard]] Gear gear() const { return m_gear; }
    [[nodiscard]] bool dwelling() const { return m_dwell > 0; }

private:
    struct Told {
        Time at{};
        int times = 0;
    };

    Gear m_gear = Gear::RealTime;
    double m_dwell = 0;
    double m_hurried = 0;
    /// By the kind of event.
    std::map<std::pair<std::string_view, std::string_view>, Told> m_told;
};

} // namespace lab
