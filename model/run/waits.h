#pragma once

#include "model/sim/world/world.h"

namespace lab {

/// A stretch in which a group can do nothing but wait for a timer. Only an onlooker knows all of these.
struct Wait {
    enum class Kind {
        InitialDelay,
        /// A member has gone quiet, and its session is running out.
        Session,
        /// A poll thread will not be back before max.poll.interval.ms.
        PollInterval,
        /// The rebalance waits for a member to finish its batch.
        Batch,
        /// A process is about to be started.
        Start,
        /// A member of the consumer protocol learns what to do only from its next heartbeat.
        Heartbeat,
        /// The group's coordinator is dead, and the controller has not given it up yet.
        Failover,
        /// A process that was asked to stop waits for its workers.
        Workers,
        /// The leader has not seen the new partitions yet.
        Metadata,
    };
    Kind kind = Kind::Session;
    GroupId group;
    ConsumerId consumer;
    Time from{};
    Time until{};
};

/// Whether the process behind this member is gone, has given it up, or cannot be heard.
bool isSilent(const World& world, const Member& member);
/// In the order in which they end.
std::vector<Wait> waitsOf(const World& world, GroupId group);

} // namespace lab
