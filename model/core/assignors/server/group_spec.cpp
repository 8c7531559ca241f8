#include "model/core/assignors/server/group_spec.h"

#include "model/core/assignors/server/hash_table.h"
#include "model/core/base/java.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace lab::server {

int GroupSpec::partitions(TopicId topic) const {
    return topic.index < metadata.count() ? metadata[topic].partitions() : 0;
}

std::int32_t GroupSpec::hash(TopicId topic) const {
    const std::uint64_t folded = uuids[topic].high ^ uuids[topic].low;
    return static_cast<std::int32_t>(folded ^ (folded >> 32U));
}

bool GroupSpec::homogeneous() const {
    return std::ranges::all_of(members,
                               [&](const auto& each) { return each.topics == members.front().topics; });
}

std::vector<std::size_t> GroupSpec::memberOrder() const {
    const auto stored = static_cast<std::size_t>(std::ranges::count(members, false, &ServerMember::joining));
    std::vector<std::int32_t> hashes;
    std::vector<std::uint64_t> slots;
    for (const ServerMember& member : members) {
        hashes.push_back(java::hashCode(member.memberId));
        slots.push_back(java::timelineSlot(hashes.back(), std::max(stored, peakMembers)));
    }
    // The broker copies the group's table, where the newest leads each slot, and then the joiner into a
    // HashMap.
    std::vector<std::size_t> places(members.size());
    std::iota(places.begin(), places.end(), std::size_t{0});
    std::sort(places.begin(), places.end(), [&](std::size_t a, std::size_t b) {
        return std::tie(members[a].joining, slots[a], b) < std::tie(members[b].joining, slots[b], a);
    });
    HashTable<std::size_t> copy;
    for (const std::size_t place : places)
        copy.append(hashes[place], place);
    std::ranges::transform(copy.inOrder(), places.begin(), &HashTable<std::size_t>::Entry::value);
    return places;
}

std::vector<TopicId> GroupSpec::topicOrder(const ServerMember& member) const {
    std::vector<TopicId> topics = member.topics;
    std::erase_if(topics, [&](TopicId topic) { return partitions(topic) == 0; });
    std::sort(topics.begin(), topics.end(),
              [&](TopicId a, TopicId b) { return java::less(metadata[a].name, metadata[b].name); });
    auto names = HashTable<TopicId>::forCopyOf(member.topics.size());
    for (const TopicId topic : topics)
        names.append(java::hashCode(metadata[topic].name), topic);
    std::ranges::transform(names.inOrder(), topics.begin(), &HashTable<TopicId>::Entry::value);
    return topics;
}

} // namespace lab::server
