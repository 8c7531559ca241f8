#pragma once

#include "model/core/config/configs.h"
#include "model/run/offsets_log.h"
#include "model/sim/kernel/agenda.h"

namespace lab {

/// A request that the coordinator has taken and not yet answered.
struct HeldRequest {
    Header header;
    Time since{};
    bool operator==(const HeldRequest&) const = default;
};

/// Where a member stands under the consumer protocol. Its epoch is that of its identity.
struct Reconciliation {
    ReconciliationState state = ReconciliationState::Stable;
    int previousEpoch = joinEpoch;
    std::optional<ServerAssignor> assignor{};
    /// In the order that the assignor gave, which its next result depends on.
    Partitions target{};
    /// No longer assigned, and not free until it says that it has let go.
    Partitions revoking{};
    Timer deadline{};
    bool operator==(const Reconciliation&) const = default;
};

struct Member {
    /// Names it in alarms; its id changes when a static member is replaced.
    int serial = 0;
    Address address;
    /// Its last JoinGroup, with the member id that it was given, or the same facts from its heartbeats.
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
    Reconciliation reconciliation{};

    [[nodiscard]] const std::string& id() const { return joined.identity.memberId; }
    [[nodiscard]] bool isStatic() const { return joined.identity.instanceId.has_value(); }
    [[nodiscard]] int epoch() const { return joined.identity.generation; }
    [[nodiscard]] Partitions target() const;
    /// What no other member may be given.
    [[nodiscard]] Partitions held() const { return together(assignment, reconciliation.revoking); }
    bool operator==(const Member&) const = default;
};

/// It has been told MEMBER_ID_REQUIRED and has not come back yet.
struct PendingMember {
    int serial = 0;
    std::string id;
    Timer expiry{};
    bool operator==(const PendingMember&) const = default;
};

/// What a classic group last wrote to __consumer_offsets, and so what the next coordinator finds.
struct StoredGroup {
    int generation = 0;
    std::optional<Assignor> protocol;
    std::string leader;
    std::vector<Member> members;
    bool operator==(const StoredGroup&) const = default;
};

/// Who holds a partition under the consumer protocol, and since which epoch.
struct Grant {
    int serial = 0;
    int epoch = 0;
    /// What freed it, while it is free.
    EventId releasedBy = noEvent;
    bool operator==(const Grant&) const = default;
};

/// What a coordinator believes about one group.
struct Group {
    GroupId id;
    int offsetsPartition = 0;
    BrokerId coordinator = noBroker;
    /// False from the death of its coordinator until another broker takes over.
    bool loaded = true;
    /// False until its first join or commit, when Kafka creates it.
    bool exists = false;
    GroupProtocol type = GroupProtocol::Classic;

    GroupState state = GroupState::Empty;
    /// The event that began this state; errors that stem from the state name it as their cause.
    EventId stateCause = noEvent;
    /// The group epoch, under the consumer protocol.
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
    Shared<StoredGroup> stored{};
    /// When its last member went, if it ever had one.
    std::optional<Time> emptySince{};

    // Under the consumer protocol.
    GroupConfig config{};
    int assignmentEpoch = 0;
    std::optional<Time> assignedAt{};
    /// The partition counts of the subscribed topics, as of the group epoch.
    std::map<TopicId, int> subscribed{};
    Shared<ClusterMetadata> metadataSeen{};
    PerPartition<Grant> grants{};

    PerPartition<std::optional<Offset>> committed{};
    PerPartition<std::optional<int>> committedLeaderEpochs{};
    PerPartition<Time> committedAt{};
    OffsetsLog log{};
    /// A broker reads one request at a time from a connection; these wait behind a held one.
    std::vector<Message> backlog{};

    [[nodiscard]] const Member* member(std::string_view memberId) const;
    Member* member(std::string_view memberId);
    [[nodiscard]] const Member* staticMember(std::string_view instanceId) const;
    [[nodiscard]] std::vector<const Member*> membersInHashOrder() const;
    [[nodiscard]] int joinedCount() const;
    [[nodiscard]] bool classic() const { return type == GroupProtocol::Classic; }
    [[nodiscard]] SetBy sessionSetBy() const { return classic() ? SetBy::Consumer : config.sessionSetBy; }
    [[nodiscard]] bool holdsRequestOn(const Header& connection) const;
    /// The assignor that most members ask for, or else the broker's first.
    [[nodiscard]] ServerAssignor preferredAssignor(const BrokerConfig& broker) const;
    [[nodiscard]] bool isReconciled(const Member& member) const {
        return member.epoch() == assignmentEpoch &&
               member.reconciliation.state == ReconciliationState::Stable;
    }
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
