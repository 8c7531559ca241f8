#pragma once

#include "model/core/assignors/server/server_assignor.h"

namespace lab {

/// The `simple` assignor of share groups: one sorted share for each member, in the order given. Every
/// partition gets equally many members, and as few as leave no member without one. It deals only the
/// partitions that `metadata` has.
std::vector<Partitions> assignShares(const std::vector<ServerMember>& members,
                                     const ClusterMetadata& metadata, const Table<TopicId, TopicUuid>& uuids,
                                     std::size_t peakMembers);

} // namespace lab
