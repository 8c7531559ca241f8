#pragma once

#include "model/core/scenario/scenario.h"

namespace lab {

/// What a real consumer or coordinator said that it did.
struct Report {
    /// A consumer reports those before State, and the coordinator the rest.
    LAB_MEMBER_ENUM(What, Dashed, Acted, Started, Join, MemberIdRequired, Joined, Assigned, Revoked, Lost,
                    HeartbeatError, PollTimeout, SessionTimeout, Exception, Reset, Leave, Delivered,
                    AcknowledgementFailed, Stopped, Killed, Failed, Seen, Admitted, Gone, State, Untold,
                    Loaded, GroupEpoch, Target, Reconciled, Expired, RevocationTimeout, OffsetsReset,
                    ResetRefused, Converted, JoinTimeout, SyncTimeout, Administered, AdminRefused);
    What what = What::Acted;
    GroupId group{};
    ConsumerId consumer{};
    std::string memberId{};
    /// The generation, epoch or offset, or how many members were loaded.
    std::int64_t number = 0;
    /// How many records were delivered, and for which time.
    std::int64_t count = 0;
    int delivery = 0;
    Partitions partitions{};
    /// The name of the assignor, error or exception.
    std::string detail{};
    GroupState state = GroupState::Empty;
    bool leader = false;
    /// A reconciled member has reached its target.
    bool settled = false;
    /// The ids of those that a target is for.
    std::vector<std::string> members{};
    Shared<Action> action{};
    /// With a state, where only the report can tell.
    std::optional<GroupProtocol> protocol{};
};

} // namespace lab
