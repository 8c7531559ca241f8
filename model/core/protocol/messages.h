#pragma once

#include "model/core/assignors/assignor.h"
#include "model/core/assignors/server/server_assignor.h"
#include "model/core/base/shared.h"
#include "model/core/protocol/share_messages.h"

#include <variant>

/// All that consumers and brokers know of each other.
namespace lab {

LAB_ENUM(Api, AsIs, Metadata, FindCoordinator, JoinGroup, SyncGroup, Heartbeat, LeaveGroup, OffsetFetch,
         OffsetCommit, ListOffsets, Fetch, ConsumerGroupHeartbeat, ShareGroupHeartbeat, ShareFetch,
         ShareAcknowledge);

/// Whether it asks a partition's leader for records, or tells it of them.
inline bool isAboutRecords(Api api) {
    return api == Api::Fetch || api == Api::ShareFetch || api == Api::ShareAcknowledge;
}
/// These two have the same request and response.
inline bool isGroupHeartbeat(Api api) {
    return api == Api::ConsumerGroupHeartbeat || api == Api::ShareGroupHeartbeat;
}

/// Whether it goes over the client's own connection to the coordinator.
inline bool isForCoordinator(Api api) {
    return api != Api::Metadata && api != Api::FindCoordinator && api != Api::ListOffsets &&
           !isAboutRecords(api);
}

LAB_ENUM(ErrorCode, Constant, None, MemberIdRequired, RebalanceInProgress, UnknownMemberId, IllegalGeneration,
         FencedInstanceId, InconsistentGroupProtocol, InvalidSessionTimeout, GroupMaxSizeReached,
         FencedMemberEpoch, StaleMemberEpoch, UnreleasedInstanceId, UnsupportedAssignor, GroupIdNotFound,
         UnknownServerError, UnknownTopicOrPartition, InvalidRecordState, NotCoordinator,
         CoordinatorNotAvailable, NotLeaderOrFollower,
         /// No broker sends this: the connection broke, or the request timed out.
         NetworkException);

/// The client asked the wrong broker or reached none, and tries again by itself.
inline bool isRetriable(ErrorCode error) {
    return error >= ErrorCode::NotCoordinator;
}

/// The last two belong to the consumer protocol, the two before Stable to the classic one.
LAB_ENUM(GroupState, AsIs, Empty, PreparingRebalance, CompletingRebalance, Stable, Assigning, Reconciling);

/// How far a member has come toward its target, under the consumer protocol.
LAB_ENUM(ReconciliationState, Constant, Stable, UnrevokedPartitions, UnreleasedPartitions);

// What a ConsumerGroupHeartbeat says in place of a member epoch.
inline constexpr int joinEpoch = 0;
inline constexpr int leaveEpoch = -1;
inline constexpr int staticLeaveEpoch = -2;

/// The Java exceptions that the application can meet.
LAB_ENUM(Exception, JavaException, CommitFailed, RebalanceInProgress, FencedInstanceId,
         InconsistentGroupProtocol, InvalidSessionTimeout, GroupMaxSizeReached, NoOffsetForPartition,
         OffsetOutOfRange, UnreleasedInstanceId, UnsupportedAssignor, GroupIdNotFound, Timeout,
         RetriableCommitFailed, UnknownServer,
         /// The application's own, from processing a record.
         Runtime);

/// One process of a consumer. What was sent to an earlier process never reaches a later one.
struct Address {
    ConsumerId consumer;
    int incarnation = 0;
    bool operator==(const Address&) const = default;
};

struct Header {
    Api api = Api::Metadata;
    bool isResponse = false;
    /// Steady-state traffic, whose events are not stored.
    bool routine = false;
    ErrorCode error = ErrorCode::None;
    Address client{};
    GroupId group{};
    BrokerId broker = noBroker;
    int correlationId = 0;
    /// Counts the process's connections to its coordinator.
    int connection = 0;
    /// When the request was sent.
    Time askedAt{};
    bool operator==(const Header&) const = default;
    auto& describe(auto& as) const {
        const std::optional<Api> none;
        as("request", isResponse ? none : api)("response", isResponse ? api : none)("error", error);
        return as("consumer", client.consumer)("group", group)("broker", broker);
    }
};

/// A client has one connection to each broker, and another to its coordinator.
inline bool shareAConnection(const Header& left, const Header& right) {
    return left.client == right.client && left.broker == right.broker &&
           isForCoordinator(left.api) == isForCoordinator(right.api) &&
           (!isForCoordinator(left.api) || left.connection == right.connection);
}

/// Who a request claims to come from.
struct Identity {
    std::string memberId{};
    std::optional<std::string> instanceId{};
    /// The member epoch, under the consumer protocol.
    int generation = noGeneration;
    bool operator==(const Identity&) const = default;
};

struct MetadataResponse {
    Shared<ClusterMetadata> metadata;
    /// What last added or deleted partitions. It only labels the cause of the rebalance that follows.
    EventId grownBy = noEvent;
    bool operator==(const MetadataResponse&) const = default;
};

struct FindCoordinatorResponse {
    BrokerId coordinator = noBroker;
    bool operator==(const FindCoordinatorResponse&) const = default;
};

struct JoinGroupRequest {
    Identity identity;
    std::string clientId;
    Time sessionTimeout{};
    Time rebalanceTimeout{};
    std::vector<Assignor> protocols;
    Subscription subscription;
    /// KIP-814, which librdkafka's version of the request is too old for.
    bool canSkipAssignment = true;
    bool operator==(const JoinGroupRequest&) const = default;
};

struct JoinGroupResponse {
    std::string memberId{};
    int generation = noGeneration;
    std::string leader{};
    Assignor protocol = Assignor::Range;
    /// Only the leader gets these.
    std::vector<MemberSubscription> members{};
    bool skipAssignment = false;
    bool operator==(const JoinGroupResponse&) const = default;
};

struct SyncGroupRequest {
    Identity identity;
    std::vector<MemberAssignment> assignments;
    bool operator==(const SyncGroupRequest&) const = default;
};

struct SyncGroupResponse {
    Partitions assignment;
    bool operator==(const SyncGroupResponse&) const = default;
};

struct HeartbeatRequest {
    Identity identity;
    bool operator==(const HeartbeatRequest&) const = default;
};

struct ConsumerGroupHeartbeatRequest {
    /// Sent on joining, and again after any error.
    struct Introduction {
        std::string clientId;
        Time rebalanceTimeout{};
        std::vector<TopicId> topics;
        std::optional<ServerAssignor> assignor;
        /// In place of the topics, for the coordinator to match.
        Shared<std::string> pattern{};
        bool operator==(const Introduction&) const = default;
    };
    Identity identity;
    Shared<Introduction> introduction{};
    /// Sent only when it has changed, which acknowledges an assignment.
    std::optional<Partitions> owned{};
    bool operator==(const ConsumerGroupHeartbeatRequest&) const = default;
};

struct ConsumerGroupHeartbeatResponse {
    int memberEpoch = 0;
    Time heartbeatInterval{};
    /// Sent only when it has changed.
    std::optional<Partitions> assignment{};
    bool operator==(const ConsumerGroupHeartbeatResponse&) const = default;
};

struct LeaveGroupRequest {
    std::string memberId;
    bool operator==(const LeaveGroupRequest&) const = default;
};

struct OffsetFetchRequest {
    Partitions partitions;
    bool operator==(const OffsetFetchRequest&) const = default;
};

struct OffsetCommitRequest {
    Identity identity;
    std::vector<PartitionOffset> offsets;
    bool operator==(const OffsetCommitRequest&) const = default;
};

// What ListOffsets says in place of a timestamp.
inline constexpr Time earliestTimestamp = Time::min();
inline constexpr Time latestTimestamp = never;

struct ListOffsetsRequest {
    Partitions partitions;
    Time timestamp = latestTimestamp;
    bool operator==(const ListOffsetsRequest&) const = default;
};

/// Answers OffsetFetch and ListOffsets, with noOffset where there is none.
struct OffsetsResponse {
    std::vector<PartitionOffset> offsets;
    bool operator==(const OffsetsResponse&) const = default;
};

struct FetchRequest {
    /// Sorted. Each asks from its `from`.
    std::vector<Records> partitions;
    std::int64_t minBytes = 1;
    Time maxWait{};
    std::int64_t maxPartitionBytes = 0;
    std::int64_t maxBytes = 0;
    bool operator==(const FetchRequest&) const = default;
};

struct FetchResponse {
    std::vector<Records> records;
    std::vector<PartitionOffset> outOfRange;
    std::int64_t bytes = 0;
    bool operator==(const FetchResponse&) const = default;
};

/// std::monostate where the header says it all.
using Body = std::variant<std::monostate, MetadataResponse, FindCoordinatorResponse, JoinGroupRequest,
                          JoinGroupResponse, SyncGroupRequest, SyncGroupResponse, HeartbeatRequest,
                          LeaveGroupRequest, OffsetFetchRequest, OffsetCommitRequest, ListOffsetsRequest,
                          OffsetsResponse, FetchRequest, FetchResponse, ConsumerGroupHeartbeatRequest,
                          ConsumerGroupHeartbeatResponse, ShareRequest, ShareResponse>;

struct Message {
    Header header;
    Body body;
    Time sentAt{};
    /// Its MessageSent event, or for a routine message whatever caused it.
    EventId cause = noEvent;
    bool operator==(const Message&) const = default;
};

} // namespace lab
