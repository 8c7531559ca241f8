#include "model/core/assignors/assignor.h"

#include "model/core/assignors/sticky.h"
#include "model/core/base/java.h"
#include "model/core/base/pattern.h"
#include "model/core/base/text.h"

#include <algorithm>

namespace lab {
namespace {

/// Static members come first, by instance id: that is what keeps their partitions across restarts.
bool sortsBefore(const MemberSubscription& a, const MemberSubscription& b) {
    if (a.instanceId && b.instanceId)
        return java::less(*a.instanceId, *b.instanceId);
    if (a.instanceId || b.instanceId)
        return a.instanceId.has_value();
    return java::less(a.memberId, b.memberId);
}

struct Deal {
    TopicId topic;
    int partitions = 0;
    /// Places in the sorted member list, ascending.
    std::vector<std::size_t> subscribers;
};

std::vector<Deal> dealsByTopicName(const std::vector<MemberSubscription>& members,
                                   const ClusterMetadata& metadata) {
    Table<TopicId, Deal> deals;
    for (const TopicMetadata& topic : metadata)
        deals.push_back({deals.nextId(), topic.partitions(), {}});
    for (std::size_t place = 0; place < members.size(); ++place)
        for (const TopicId topic : members[place].subscription.topics)
            if (topic.index < deals.count())
                deals[topic].subscribers.push_back(place);
    std::erase_if(deals, [](const Deal& deal) { return deal.subscribers.empty(); });
    std::sort(deals.begin(), deals.end(), [&](const Deal& a, const Deal& b) {
        return java::less(metadata[a.topic].name, metadata[b.topic].name);
    });
    return {deals.begin(), deals.end()};
}

void dealInBlocks(const Deal& deal, std::vector<MemberAssignment>& result) {
    const int sharers = static_cast<int>(deal.subscribers.size());
    int next = 0;
    int rank = 0;
    for (const std::size_t place : deal.subscribers) {
        const int end = next + deal.partitions / sharers + (rank++ < deal.partitions % sharers ? 1 : 0);
        for (; next < end; ++next)
            result[place].partitions.push_back({deal.topic, next});
    }
}

/// The cursor carries over from one topic to the next.
void dealInTurn(const Deal& deal, std::size_t& cursor, std::vector<MemberAssignment>& result) {
    for (int partition = 0; partition < deal.partitions; ++partition) {
        const auto next = std::lower_bound(deal.subscribers.begin(), deal.subscribers.end(), cursor);
        const std::size_t place = next == deal.subscribers.end() ? deal.subscribers.front() : *next;
        result[place].partitions.push_back({deal.topic, partition});
        cursor = place + 1;
    }
}

} // namespace

std::string_view name(Assignor assignor) {
    return assignor == Assignor::RoundRobin ? "roundrobin" : name<Assignor>(assignor);
}

std::string javaClassOf(std::string_view assignor) {
    std::string words;
    for (std::size_t at = 0; at < assignor.size(); ++at)
        if (assignor[at] != '-')
            words += at == 0 || assignor[at - 1] == '-' ? static_cast<char>(assignor[at] - 'a' + 'A')
                                                        : assignor[at];
    return words + "Assignor";
}

std::optional<Assignor> parseAssignor(std::string_view text) {
    constexpr std::string_view package = "org.apache.kafka.clients.consumer.";
    if (text.starts_with(package))
        text.remove_prefix(package.size());
    for (const Assignor assignor : valuesOf<Assignor>())
        if (text::lowered(text) == name(assignor) || text == javaClassOf(name<Assignor>(assignor)))
            return assignor;
    return std::nullopt;
}

void UserData::remember(Assignor assignor, const Partitions& assignment, int generation) {
    if (assignor == Assignor::Sticky) {
        stickyPartitions = assignment;
        stickyGeneration = generation;
    } else if (assignor == Assignor::CooperativeSticky) {
        cooperativeGeneration = generation;
    }
}

std::vector<MemberAssignment> assign(Assignor assignor, std::vector<MemberSubscription> members,
                                     const ClusterMetadata& metadata) {
    if (assignor == Assignor::Sticky || assignor == Assignor::CooperativeSticky)
        return sticky::assign(assignor, members, metadata);
    std::sort(members.begin(), members.end(), sortsBefore);
    std::vector<MemberAssignment> result;
    result.reserve(members.size());
    for (const MemberSubscription& member : members)
        result.push_back({member.memberId, {}});

    std::size_t cursor = 0;
    for (const Deal& deal : dealsByTopicName(members, metadata)) {
        if (assignor == Assignor::Range)
            dealInBlocks(deal, result);
        else
            dealInTurn(deal, cursor, result);
    }
    for (MemberAssignment& member : result)
        std::sort(member.partitions.begin(), member.partitions.end());
    return result;
}

Partitions leftOut(const std::vector<MemberAssignment>& plan, const std::vector<MemberSubscription>& members,
                   const ClusterMetadata& metadata) {
    PerPartition<int> owners;
    for (const MemberAssignment& member : plan)
        for (const TopicPartition partition : member.partitions)
            ++owners.at(partition);
    Partitions left;
    for (const Deal& deal : dealsByTopicName(members, metadata))
        for (int number = 0; number < deal.partitions; ++number)
            if (owners[{deal.topic, number}] == 0)
                left.push_back({deal.topic, number});
    std::ranges::sort(left);
    return left;
}

std::vector<TopicId> topicsMatching(const std::string& pattern, const ClusterMetadata& metadata) {
    std::vector<std::string> names;
    names.reserve(metadata.size());
    for (const TopicMetadata& topic : metadata)
        names.push_back(topic.name);
    std::vector<TopicId> topics;
    for (const int place : matching(pattern, names))
        if (metadata[TopicId{place}].partitions() > 0)
            topics.push_back({place});
    return topics;
}

} // namespace lab
