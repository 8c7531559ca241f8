#include "model/core/assignors/server/server_assignor.h"

#include "model/core/assignors/server/hash_table.h"
#include "model/core/assignors/server/uniform.h"

#include <algorithm>
#include <map>

namespace lab {
namespace {

using server::GroupSpec;

/// The broker's `range` shares out exactly as the client's does.
std::vector<Partitions> rangeShares(const GroupSpec& group) {
    std::vector<MemberSubscription> subscriptions;
    subscriptions.reserve(group.members.size());
    std::map<std::string_view, std::size_t> places;
    for (const ServerMember& member : group.members) {
        places[member.memberId] = subscriptions.size();
        subscriptions.push_back({member.memberId, member.instanceId, {member.topics}});
    }
    std::vector<Partitions> shares(group.members.size());
    for (MemberAssignment& each : assign(Assignor::Range, std::move(subscriptions), group.metadata))
        shares[places.at(each.memberId)] = std::move(each.partitions);
    return shares;
}

/// Its records list the topics by the hashes of their ids, and each range upwards.
std::vector<Partitions> rangeRecords(const GroupSpec& group) {
    using Ranges = server::HashTable<Partitions>;
    std::vector<Partitions> records = rangeShares(group);
    const bool homogeneous = group.homogeneous();
    std::map<std::vector<TopicId>, std::vector<TopicId>> topicOrders;
    for (std::size_t place = 0; place < records.size(); ++place) {
        const ServerMember& member = group.members[place];
        Partitions& record = records[place];
        if (record.empty() || record.front().topic == record.back().topic)
            continue;
        std::vector<TopicId>& topics = topicOrders[member.topics];
        if (topics.empty())
            topics = group.topicOrder(member);
        Ranges ranges(Ranges::roomFor(homogeneous ? topics.size() : member.topics.size()));
        for (const TopicId topic : topics) {
            const auto [from, to] = std::equal_range(record.begin(), record.end(), TopicPartition{topic},
                                                     [](auto a, auto b) { return a.topic < b.topic; });
            if (from != to)
                ranges.append(group.hash(topic), {from, to});
        }
        record.clear();
        for (const auto& range : ranges.inOrder())
            record.insert(record.end(), range.value.begin(), range.value.end());
    }
    return records;
}

Partitions sorted(Partitions partitions) {
    std::sort(partitions.begin(), partitions.end());
    return partitions;
}

} // namespace

std::optional<ServerAssignor> parseServerAssignor(std::string_view text) {
    constexpr std::string_view package = "org.apache.kafka.coordinator.group.assignor.";
    const std::string_view javaClass = text.starts_with(package) ? text.substr(package.size()) : text;
    for (const ServerAssignor assignor : valuesOf<ServerAssignor>())
        if (text == name(assignor) || javaClass == javaClassOf(name(assignor)))
            return assignor;
    return std::nullopt;
}

std::vector<Partitions> assign(ServerAssignor assignor, const std::vector<ServerMember>& members,
                               const ClusterMetadata& metadata, const Table<TopicId, TopicUuid>& uuids,
                               std::size_t peakMembers) {
    std::vector<Partitions> shares = assignAsRecorded(assignor, members, metadata, uuids, peakMembers);
    for (Partitions& share : shares)
        share = sorted(std::move(share));
    return shares;
}

std::vector<Partitions> assignAsRecorded(ServerAssignor assignor, const std::vector<ServerMember>& members,
                                         const ClusterMetadata& metadata,
                                         const Table<TopicId, TopicUuid>& uuids, std::size_t peakMembers) {
    if (members.empty())
        return {};
    const GroupSpec group{members, metadata, uuids, peakMembers};
    const auto uniform = group.homogeneous() ? server::fillQuotas : server::levelLoads;
    std::vector<Partitions> records =
        assignor == ServerAssignor::Range ? rangeRecords(group) : uniform(group);
    // The broker writes no record for a target that is the same set as before.
    for (std::size_t place = 0; place < members.size(); ++place) {
        const Partitions& previous = members[place].target;
        Partitions& record = records[place];
        if (record.size() == previous.size() && record != previous && sorted(record) == sorted(previous))
            record = previous;
    }
    return records;
}

} // namespace lab
