#include "model/protocol/messages.h"

#include <array>

namespace lab {
namespace {

template <class Enum, std::size_t count>
std::string_view pick(Enum value, const std::array<const char*, count>& names) {
    return names.at(static_cast<std::size_t>(value));
}

} // namespace

std::string_view name(Api api) {
    return pick(api, std::array{"Metadata", "FindCoordinator", "JoinGroup", "SyncGroup", "Heartbeat",
                                "LeaveGroup", "OffsetFetch", "OffsetCommit", "ListOffsets", "Fetch"});
}

std::string_view name(ErrorCode error) {
    return pick(error, std::array{"NONE", "MEMBER_ID_REQUIRED", "REBALANCE_IN_PROGRESS", "UNKNOWN_MEMBER_ID",
                                  "ILLEGAL_GENERATION", "FENCED_INSTANCE_ID", "INCONSISTENT_GROUP_PROTOCOL",
                                  "INVALID_SESSION_TIMEOUT", "GROUP_MAX_SIZE_REACHED"});
}

std::string_view name(GroupState state) {
    return pick(state, std::array{"Empty", "PreparingRebalance", "CompletingRebalance", "Stable"});
}

std::string_view name(Exception exception) {
    return pick(exception, std::array{"CommitFailedException", "RebalanceInProgressException",
                                      "FencedInstanceIdException", "InconsistentGroupProtocolException",
                                      "InvalidSessionTimeoutException", "GroupMaxSizeReachedException",
                                      "NoOffsetForPartitionException", "OffsetOutOfRangeException"});
}

} // namespace lab
