#include "model/core/assignors/server/draft.h"
#include "model/core/assignors/server/uniform.h"
#include "model/core/base/invariant.h"

#include <algorithm>

namespace lab::server {
namespace {

/// The partitions that are in nobody's target, by the hash of their topic's id.
Partitions unclaimed(const GroupSpec& group) {
    PerPartition<char> claimed;
    for (const ServerMember& member : group.members)
        for (const TopicPartition partition : member.target)
            claimed.at(partition) = 1;
    auto topics = HashTable<TopicId>::forCopyOf(group.members.front().topics.size());
    for (const TopicId topic : group.topicOrder(group.members.front()))
        topics.append(group.hash(topic), topic);
    Partitions partitions;
    for (const auto& topic : topics.inOrder())
        for (TopicPartition each{topic.value, 0}; each.partition < group.partitions(each.topic);
             ++each.partition)
            if (claimed[each] == 0)
                partitions.push_back(each);
    return partitions;
}

} // namespace

std::vector<Partitions> fillQuotas(const GroupSpec& group) {
    const std::vector<TopicId>& topics = group.members.front().topics;
    const auto wanted = [&](TopicPartition each) { return std::ranges::binary_search(topics, each.topic); };
    std::size_t total = 0;
    for (const TopicId topic : topics)
        total += static_cast<std::size_t>(group.partitions(topic));
    const std::size_t least = total / group.members.size();
    std::size_t extras = total % group.members.size();

    struct Seat {
        std::size_t place;
        Draft draft;
        std::size_t missing;
    };
    std::vector<Seat> seats;
    seats.reserve(group.members.size());
    Partitions pool = unclaimed(group);
    for (const std::size_t place : group.memberOrder()) {
        const Partitions& previous = group.members[place].target;
        const auto held = static_cast<std::size_t>(std::ranges::count_if(previous, wanted));
        // An extra partition stays where it is; those that nobody holds fall to the last members.
        const bool extra = extras > 0 && (held > least || group.members.size() - seats.size() <= extras);
        const std::size_t quota = least + (extra ? 1 : 0);
        extras -= quota - least;

        Draft draft(group, previous);
        if (held > quota || held < previous.size()) {
            std::size_t seen = 0;
            for (const TopicPartition each : draft.previousInOrder()) {
                if (wanted(each) && ++seen <= quota)
                    continue;
                draft.remove(each);
                if (wanted(each))
                    pool.push_back(each);
            }
        }
        seats.push_back({place, std::move(draft), quota - std::min(held, quota)});
    }

    std::vector<Partitions> records(seats.size());
    std::size_t dealt = 0;
    for (Seat& seat : seats) {
        for (; seat.missing > 0 && dealt < pool.size(); --seat.missing)
            seat.draft.add(pool[dealt++]);
        records[seat.place] = seat.draft.record();
    }
    invariant(dealt == pool.size(), "the quotas leave a partition unassigned");
    return records;
}

} // namespace lab::server
