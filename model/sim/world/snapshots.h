#pragma once

#include "model/run/snapshot.h"
#include "model/sim/world/world.h"

/// The only way from the simulator's own state to what views read.
namespace lab {

Snapshot snapshotOf(const World& world);

// Parts of one, for those that need no more and ask often.
/// It refers to the world. `time` lies between its last step and its next.
Fates fatesOf(const World& world, GroupId group, Time time);
inline Fates fatesOf(const World& world, GroupId group) {
    return fatesOf(world, group, world.now());
}
/// In the order in which they end.
std::vector<Wait> waitsOf(const World& world, GroupId group);

// snapshot_consumers.cpp
/// What a client is about, of the things that only some protocols have.
struct Standing {
    bool joinInFlight = false;
    bool leader = false;
    bool hasTarget = false;
    bool reconciling = false;
};
Standing standingOf(const ClientState& client);
/// `member` is the one that the coordinator has for its process, if any.
ConsumerSnapshot snapshotOf(const World& world, const Consumer& consumer, const MemberSnapshot* member);
std::vector<InHand> inHandOf(const World& world, GroupId group, Time time);
// waits.cpp
bool isSilent(const World& world, const Member& member);

} // namespace lab
