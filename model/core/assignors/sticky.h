#pragma once

#include "model/core/assignors/sticky_board.h"

/// StickyAssignor (KIP-54) and CooperativeStickyAssignor (KIP-429), without racks.
namespace lab::sticky {

/// One entry for each member, sorted by member id.
std::vector<MemberAssignment> assign(Assignor assignor, const std::vector<MemberSubscription>& members,
                                     const ClusterMetadata& metadata);

// Each of these gives every piece an owner.

/// For equal subscriptions, where each member's share is known beforehand.
void fillQuotas(Board& board);
/// For differing subscriptions, where partitions move until no move helps.
void levelLoads(Board& board);
/// cooperative-sticky, where the leader runs librdkafka.
std::vector<MemberAssignment> assignAsRdKafka(std::vector<MemberSubscription> members,
                                              const ClusterMetadata& metadata);

} // namespace lab::sticky
