#pragma once

#include "model/core/scenario/scenario.h"

/// Another number of consumers or partitions from time 0. A group that began Stable still does.
namespace lab::whatif {

bool beginsOwned(const GroupSpec& group);
/// Counts processes. Those that the timeline names are kept, so it refuses to go below their number. New
/// ones get none of the `retired` names.
Verdict setConsumers(Scenario& scenario, const std::string& group, int count,
                     const std::vector<std::string>& retired);
/// Takes a process out. One that the timeline names is stopped at time 0 instead.
void removeConsumer(Scenario& scenario, const std::string& group, const std::string& name);
/// For each topic that the group reads. The records that wait for it are spread over the new partitions.
void setPartitions(Scenario& scenario, const std::string& group, int count);

} // namespace lab::whatif
