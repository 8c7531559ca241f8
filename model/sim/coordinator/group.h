#pragma once

#include "model/core/base/boxed.h"
#include "model/core/config/configs.h"
#include "model/run/offsets_log.h"
#include "model/sim/kernel/agenda.h"

namespace lab {

struct ClassicMember {
    std::vector<Assignor> protocols;
    Subscription subscription;
    /// Requests that the coordinator has taken and not yet answered.
    std::optional<Header> heldJoin{};
    std::optional<Header> heldSync{};
    /// Until its first generation.
    bool isNew = false;
    bool syncDue = false;
    bool operator==(const ClassicMember&) const = default;
};

/// What a group of the consumer protocol keeps of a member that speaks the classic one.
struct ClassicTerms {
    std::vector<Assignor> protocols;
    Subscription subscription;
    Time sessionTimeout{};
    Timer sync{};
    bool operator==(const ClassicTerms&) const = default;
};

/// A member under KIP-848, or of a share group. Its epoch is that of its identity.
struct ConsumerMember {
    std::vector<TopicId> topics{};
    std::optional<ServerAssignor> assignor{};
    /// In the order that the assignor gave, which its next result depends on.
    Partitions target{};
    ReconciliationState state = ReconciliationState::Stable;
    int previousEpoch = joinEpoch;
    /// No longer assigned, and not free until it says that it has let go.
    Partitions revoking{};
    /// For its revocation or, if it is classic, for its JoinGroup.
    Timer deadline{};
    Boxed<ClassicTerms> classic{};
    /// Its topics are then those that the coordinator last found for it.
    Shared<std::string> pattern{};

    [[nodiscard]] Partitions sortedTarget() const;
    bool operator==(const ConsumerMember&) const = default;
};

struct Member {
    /// Names it in alarms; its id changes when a static member is replaced.
    int serial = 0;
    Address address;
    Identity identity;
    std::variant<ClassicMember, ConsumerMember> protocol;
    /// What the tools show as its client id and host. A classic static member's successors inherit both.
    std::string clientId{};
    Time sessionTimeout{};
    Time rebalanceTimeout{};
    Partitions assignment{};
    ConsumerId host = address.consumer;
    Timer session{};

    [[nodiscard]] const std::string& id() const { return identity.memberId; }
    [[nodiscard]] bool isStatic() const { return identity.instanceId.has_value(); }
    [[nodiscard]] int epoch() const { return identity.generation; }
    [[nodiscard]] const std::vector<TopicId>& topics() const;
    /// The one that the coordinator has yet to answer, if any.
    [[nodiscard]] std::optional<Header> heldRequest() const;
    /// What no other member may be given.
    [[nodiscard]] Partitions held() const;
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
    std::optional<Assignor> assignor;
    std::string leader;
    std::vector<Member> members;
    bool operator==(const StoredGroup&) const = default;
};

struct ClassicGroup {
    std::optional<Assignor> assignor{};
    std::string leader{};
    std::vector<PendingMember> pending{};
    bool inInitialDelay = false;
    bool admittedDuringDelay = false;
    /// What the initial delay may still be extended by.
    Time delayBudget{};
    Timer joinDeadline{};
    Timer syncDeadline{};
    Shared<StoredGroup> stored{};
    /// When its last member went, if it ever had one.
    std::optional<Time> emptySince{};
    bool operator==(const ClassicGroup&) const = default;
};

/// Who holds a partition under the consumer protocol, and since which epoch.
struct Grant {
    int serial = 0;
    int epoch = 0;
    /// What freed it, while it is free.
    EventId releasedBy = noEvent;
    bool operator==(const Grant&) const = default;
};

/// What a group has whose coordinator runs the assignor.
struct Targets {
    int assignmentEpoch = 0;
    std::optional<Time> assignedAt{};
    /// The partition counts of the subscribed topics, as of the group epoch.
    std::map<TopicId, int> subscribed{};
    Shared<ClusterMetadata> metadataSeen{};
    bool operator==(const Targets&) const = default;
};

struct ShareGroup : Targets {
    /// How many partitions of each topic have their state, and how many had when the target was computed.
    std::map<TopicId, int> initialized{};
    std::map<TopicId, int> dealt{};
    bool operator==(const ShareGroup&) const = default;
};

struct ConsumerGroup : Targets {
    PerPartition<Grant> grants{};
    /// Those of its members, each with its topics once they have been looked for.
    std::map<std::string, std::optional<std::vector<TopicId>>> patterns{};
    std::optional<Time> matchedAt{};
    /// How many topics there had been by then.
    int topicsMatched = 0;

    [[nodiscard]] bool isReconciled(const Member& member) const;
    /// Whether a JoinGroup would take this classic member further.
    [[nodiscard]] bool wantsRejoin(const Member& member) const;
    bool operator==(const ConsumerGroup&) const = default;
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
    GroupConfig config{};
    std::variant<ClassicGroup, ConsumerGroup, ShareGroup> protocol{};

    GroupState state = GroupState::Empty;
    /// The event that began this state; errors that stem from the state name it as their cause.
    EventId stateCause = noEvent;
    /// The group epoch, under the consumer protocol.
    int generation = 0;
    /// In the order of admission.
    std::vector<Member> members{};
    std::size_t peakMembers = 0;
    int lastSerial = 0;

    PerPartition<std::optional<Offset>> committed{};
    PerPartition<std::optional<int>> committedLeaderEpochs{};
    PerPartition<Time> committedAt{};
    OffsetsLog log{};
    /// A broker reads one request at a time from a connection; these wait behind a held one.
    std::vector<Message> backlog{};

    [[nodiscard]] const Member* member(std::string_view memberId) const;
    Member* member(std::string_view memberId);
    [[nodiscard]] const Member* staticMember(std::string_view instanceId) const;
    /// The member with this instance id or, without one, with this member id.
    [[nodiscard]] const Member* placeOf(const Identity& identity) const {
        return identity.instanceId ? staticMember(*identity.instanceId) : member(identity.memberId);
    }
    [[nodiscard]] std::vector<const Member*> membersInHashOrder() const;
    /// A conversion admits them anew, in this order.
    void sortMembersByHash();
    /// The server assignor that most members ask for, or else the broker's first.
    [[nodiscard]] ServerAssignor preferredAssignor(const BrokerConfig& broker) const;
    /// FENCED_INSTANCE_ID, UNKNOWN_MEMBER_ID or none.
    [[nodiscard]] ErrorCode checkMember(const Identity& identity) const;

    bool operator==(const Group&) const = default;
};

} // namespace lab
