#pragma once

#include "model/incident/incident.h"
#include "model/whatif/plan.h"

namespace lab::incident {

/// A simulated group like the real one, which meets the same trouble, and the changes that are worth trying.
struct Rerun {
    Scenario scenario;
    whatif::Plan plan;
};

/// It takes the settings, topics and size that the logs show, and assumes the rest.
Rerun rerun(const Incident& incident);

} // namespace lab::incident
