#pragma once

#include "model/core/assignors/assignor.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// The assignors that the coordinator runs under the consumer protocol (KIP-848).
LAB_ENUM(ServerAssignor, Dashed, Uniform, Range);

/// Takes a short name or a Java class name.
std::optional<ServerAssignor> parseServerAssignor(std::string_view text);

/// Kafka's topic id.
struct TopicUuid {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
    bool operator==(const TopicUuid&) const = default;
};

struct ServerMember {
    std::string memberId;
    std::optional<std::string> instanceId;
    /// Sorted.
    std::vector<TopicId> topics;
    /// Its previous target: sorted, or better as assignAsRecorded() gave it.
    Partitions target;
    /// The heartbeat that admits it is the one that computes this target, so the group has yet to store it.
    bool joining = false;
};

/// One sorted share for each member, in the order given, which is the order of admission.
/// `peakMembers` is the most that the group has ever stored, as its table of members never shrinks.
std::vector<Partitions> assign(ServerAssignor assignor, const std::vector<ServerMember>& members,
                               const ClusterMetadata& metadata, const Table<TopicId, TopicUuid>& uuids,
                               std::size_t peakMembers = 0);

/// The same shares, each in the order of Kafka's target assignment record.
/// Where hashes collide, that order decides which partitions `uniform` later takes from the member.
std::vector<Partitions> assignAsRecorded(ServerAssignor assignor, const std::vector<ServerMember>& members,
                                         const ClusterMetadata& metadata,
                                         const Table<TopicId, TopicUuid>& uuids, std::size_t peakMembers = 0);

} // namespace lab
