#pragma once

#include "model/assignors/assignor.h"
#include "model/base/shared.h"

#include <variant>

/// All that consumers and brokers know of each other.
namespace lab {

enum class Api {
    Metadata,
    FindCoordinator,
    JoinGroup,
    SyncGroup,
    Heartbeat,
    LeaveGroup,
    OffsetFetch,
    OffsetCommit,
    ListOffsets,
    Fetch,
};

enum class ErrorCode {
    None,
    MemberIdRequired,
    RebalanceInProgress,
    UnknownMemberId,
    IllegalGeneration,
    FencedInstanceId,
    InconsistentGroupProtocol,
    InvalidSessionTimeout,
    GroupMaxSizeReached,
};

enum class GroupState { Empty, PreparingRebalance, CompletingRebalance, Stable };

/// The Java exceptions that the application can meet.
enum class Exception {
    CommitFailed,
    RebalanceInProgress,
    FencedInstanceId,
    InconsistentGroupProtocol,
    InvalidSessionTimeout,
    GroupMaxSizeReached,
    NoOffsetForPartition,
    OffsetOutOfRange,
};

// Kafka's own spellings: JoinGroup, UNKNOWN_MEMBER_ID, Stable, CommitFailedException.
std::string_view name(Api api);
std::string_view name(ErrorCode error);
std::string_view name(GroupState state);
std::string_view name(Exception exception);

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
    bool operator==(const Header&) const = default;
};

/// Who a request claims to come from.
struct Identity {
    std::string memberId{};
    std::optional<std::string> instanceId{};
    int generation = noGeneration;
    bool operator==(const Identity&) const = default;
};

struct MetadataResponse {
    Shared<ClusterMetadata> metadata;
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

struct ListOffsetsRequest {
    Partitions partitions;
    bool earliest = false;
    bool operator==(const ListOffsetsRequest&) const = default;
};

/// Answers OffsetFetch, with noOffset where nothing was committed, and ListOffsets.
struct OffsetsResponse {
    std::vector<PartitionOffset> offsets;
    bool operator==(const OffsetsResponse&) const = default;
};

struct FetchRequest {
    /// Each asks from its `from`; the response fills in `to`.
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
    bool operator==(const FetchResponse&) const = default;
};

/// std::monostate where the header says it all.
using Body = std::variant<std::monostate, MetadataResponse, FindCoordinatorResponse, JoinGroupRequest,
                          JoinGroupResponse, SyncGroupRequest, SyncGroupResponse, HeartbeatRequest,
                          LeaveGroupRequest, OffsetFetchRequest, OffsetCommitRequest, ListOffsetsRequest,
                          OffsetsResponse, FetchRequest, FetchResponse>;

struct Message {
    Header header;
    Body body;
    Time sentAt{};
    /// Its MessageSent event, or for a routine message whatever caused it.
    EventId cause = noEvent;
    bool operator==(const Message&) const = default;
};

} // namespace lab
