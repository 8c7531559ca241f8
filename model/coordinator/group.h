#pragma once

#include "model/engine/agenda.h"

namespace lab {

/// The partition of __consumer_offsets whose leader coordinates this group.
int offsetsPartitionFor(std::string_view groupId, int partitions);

/// A request that the coordinator has taken and not yet answered.
struct HeldRequest {
    Header header;
    Time since{};
    bool operator==(const HeldRequest&) const = default;
};

struct Member {
    /// Names it in alarms; its id changes when a static member is replaced.
    int serial = 0;
    Address address;
    /// Its last JoinGroup, with the member id that it was given.
    JoinGroupRequest joined;
    Partitions assignment{};
    std::optional<HeldRequest> heldJoin{};
    std::optional<HeldRequest> heldSync{};
    /// Until its first generation.
    bool isNew = false;
    bool syncDue = false;
    Timer session{};
    /// What the tools show as its client id and host. A static member's successors inherit both.
    std::string clientId = joined.clientId;
    ConsumerId host = address.consumer;

    [[nodiscard]] const std::string& id() const { return joined.identity.memberId; }
    [[nodiscard]] bool isStatic() const { return joined.identity.instanceId.has_value(); }
    bool operator==(const Member&) const = default;
};

/// It has been told MEMBER_ID_REQUIRED and has not come back yet.
struct PendingMember {
    int serial = 0;
    std::string id;
    Timer expiry{};
    bool operator==(const PendingMember&) const = default;
};

/// What a coordinator believes about one classic group.
struct Group {
    GroupId id;
    int offsetsPartition = 0;
    BrokerId coordinator = noBroker;
    /// False until its first JoinGroup or commit, when Kafka creates it.
    bool exists = false;

    GroupState state = GroupState::Empty;
    /// The event that began this state; errors that stem from the state name it as their cause.
    EventId stateCause = noEvent;
    int generation = 0;
    std::optional<Assignor> protocol{};
    std::string leader{};
    /// In the order of admission.
    std::vector<Member> members{};
    std::vector<PendingMember> pending{};
    std::size_t peakMembers = 0;
    int lastSerial = 0;

    bool inInitialDelay = false;
    bool admittedDuringDelay = false;
    /// What the initial delay may still be extended by, and its current length.
    Time delayBudget{};
    Time currentDelay{};
    Timer joinDeadline{};
    Timer syncDeadline{};

    PerPartition<std::optional<Offset>> committed{};
    PerPartition<std::optional<int>> committedLeaderEpochs{};
    /// A broker reads one request at a time from a connection; these wait behind a held one.
    std::vector<Message> backlog{};

    [[nodiscard]] const Member* member(std::string_view memberId) const;
    Member* member(std::string_view memberId);
    [[nodiscard]] const Member* staticMember(std::string_view instanceId) const;
    [[nodiscard]] std::vector<const Member*> membersInHashOrder() const;
    [[nodiscard]] int joinedCount() const;
    [[nodiscard]] bool holdsRequestOf(Address client) const;
    /// The largest among the members.
    [[nodiscard]] Time rebalanceTimeout() const;
    /// Whether one of these assignors is listed by every member.
    [[nodiscard]] bool supportsAny(const std::vector<Assignor>& protocols) const;
    [[nodiscard]] Assignor vote() const;
    /// FENCED_INSTANCE_ID, UNKNOWN_MEMBER_ID or none.
    [[nodiscard]] ErrorCode checkMember(const Identity& identity) const;
    /// The same, and then ILLEGAL_GENERATION.
    [[nodiscard]] ErrorCode checkGeneration(const Identity& identity) const;

    bool operator==(const Group&) const = default;
};

} // namespace lab
