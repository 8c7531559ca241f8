#include "model/core/protocol/messages.h"

#include <array>

namespace lab {
namespace {

template <class Enum, std::size_t count>
std::string_view pick(Enum value, const std::array<const char*, count>& names) {
    return names.at(static_cast<std::size_t>(value));
}

} // namespace

std::string_view name(Api api) {
    return pick(api,
                std::array{"Metadata", "FindCoordinator", "JoinGroup", "SyncGroup", "Heartbeat", "LeaveGroup",
                           "OffsetFetch", "OffsetCommit", "ListOffsets", "Fetch", "ConsumerGroupHeartbeat"});
}

std::string_view name(ErrorCode error) {
    return pick(error, std::array{"NONE", "MEMBER_ID_REQUIRED", "REBALANCE_IN_PROGRESS", "UNKNOWN_MEMBER_ID",
                                  "ILLEGAL_GENERATION", "FENCED_INSTANCE_ID", "INCONSISTENT_GROUP_PROTOCOL",
                                  "INVALID_SESSION_TIMEOUT", "GROUP_MAX_SIZE_REACHED", "FENCED_MEMBER_EPOCH",
                                  "STALE_MEMBER_EPOCH", "UNRELEASED_INSTANCE_ID", "UNSUPPORTED_ASSIGNOR",
                                  "GROUP_ID_NOT_FOUND", "NOT_COORDINATOR", "COORDINATOR_NOT_AVAILABLE",
                                  "NOT_LEADER_OR_FOLLOWER", "NETWORK_EXCEPTION"});
}

std::string_view name(GroupState state) {
    return pick(state, std::array{"Empty", "PreparingRebalance", "CompletingRebalance", "Stable", "Assigning",
                                  "Reconciling"});
}

std::string_view name(ReconciliationState state) {
    return pick(state, std::array{"STABLE", "UNREVOKED_PARTITIONS", "UNRELEASED_PARTITIONS"});
}

std::string_view name(Exception exception) {
    return pick(exception, std::array{"CommitFailedException", "RebalanceInProgressException",
                                      "FencedInstanceIdException", "InconsistentGroupProtocolException",
                                      "InvalidSessionTimeoutException", "GroupMaxSizeReachedException",
                                      "NoOffsetForPartitionException", "OffsetOutOfRangeException",
                                      "UnreleasedInstanceIdException", "UnsupportedAssignorException",
                                      "GroupIdNotFoundException", "TimeoutException",
                                      "RetriableCommitFailedException", "RuntimeException"});
}

} // namespace lab
