#pragma once

#include "model/incident/incident.h"
#include "model/run/recording.h"

namespace lab::incident {

struct Replay {
    std::unique_ptr<Recording> run;
    /// The time of the logs at which the run begins.
    Time origin{};
    /// False if the run ends early, as the logs hold more than a run can.
    bool whole = true;
};

/// The incident as a run with gaps, which shows only what its logs say.
Replay replay(const Incident& incident);

/// The topics that its logs name, each with as many partitions as they show.
std::vector<TopicSpec> topicsOf(const Incident& incident);

} // namespace lab::incident
