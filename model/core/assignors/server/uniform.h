#pragma once

#include "model/core/assignors/server/group_spec.h"

/// The two halves of `uniform`. Each gives one target record for each member.
namespace lab::server {

/// For equal subscriptions: members keep what fits their quota, and the rest fills them one by one.
std::vector<Partitions> fillQuotas(const GroupSpec& group);

/// For differing subscriptions: topic by topic, partitions go from the most loaded to the least.
std::vector<Partitions> levelLoads(const GroupSpec& group);

} // namespace lab::server
