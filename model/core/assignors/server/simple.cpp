#include "model/core/assignors/server/simple.h"

#include "model/core/assignors/server/group_spec.h"
#include "model/core/assignors/server/hash_table.h"

#include <functional>
#include <map>
#include <set>
#include <utility>

namespace lab {
namespace {

/// Seats some members at some partitions, and moves as few as it can. Java's hash order breaks the ties.
class Seating {
public:
    using Hash = std::function<std::int32_t(TopicPartition)>;

    Seating(const Partitions& partitions, const std::vector<Partitions>& before, Hash hash)
        : m_hash(std::move(hash)), m_order(server::HashTable<int>::roomFor(partitions.size() + 1)),
          m_members(before.size()), m_seats(partitions.size() * ceiling(m_members, partitions.size())),
          m_each(m_seats / partitions.size()), m_counts(m_members) {
        for (std::size_t member = 0; member < m_members; ++member)
            keep(member, common(before[member], partitions));
        for (const TopicPartition partition : partitions)
            seatedAt(partition);
        for (auto& [partition, seated] : m_seated)
            while (seated.size() > m_each)
                --m_counts[seated.extract(seated.begin()).value()];
        fill();
    }

    [[nodiscard]] const auto& seated() const { return m_seated; }

private:
    static std::size_t ceiling(std::size_t a, std::size_t b) { return (a + b - 1) / b; }
    [[nodiscard]] std::size_t quota(std::size_t member) const {
        return ceiling(m_seats * (member + 1), m_members) - ceiling(m_seats * member, m_members);
    }
    std::set<std::size_t>& seatedAt(TopicPartition partition) {
        const auto [entry, fresh] = m_seated.try_emplace(partition);
        if (fresh)
            m_order.findOrPrepend(
                m_hash(partition), [](TopicPartition) { return false; }, partition);
        return entry->second;
    }

    void keep(std::size_t member, const Partitions& held) {
        server::HashTable<TopicPartition> own;
        for (const TopicPartition partition : held) {
            seatedAt(partition);
            own.append(m_hash(partition), partition);
        }
        m_counts[member] = std::min(held.size(), quota(member));
        for (std::size_t at = held.size() - m_counts[member]; at < held.size(); ++at)
            m_seated[own.inOrder()[at].value].insert(member);
    }

    /// Those below their quota take turns, until a whole round has seated nobody.
    void fill() {
        std::size_t turn = 0;
        bool progress = false;
        for (const auto& entry : m_order.inOrder()) {
            for (std::set<std::size_t>& seated = m_seated[entry.value]; seated.size() < m_each; ++turn) {
                if (turn == m_members && !std::exchange(progress, false))
                    return;
                turn %= m_members;
                if (m_counts[turn] < quota(turn) && seated.insert(turn).second) {
                    ++m_counts[turn];
                    progress = true;
                }
            }
        }
    }

    Hash m_hash;
    server::HashTable<TopicPartition> m_order;
    std::size_t m_members;
    std::size_t m_seats;
    /// The members that each partition gets.
    std::size_t m_each;
    std::vector<std::size_t> m_counts;
    std::map<TopicPartition, std::set<std::size_t>> m_seated;
};

} // namespace

std::vector<Partitions> assignShares(const std::vector<ServerMember>& members,
                                     const ClusterMetadata& metadata, const Table<TopicId, TopicUuid>& uuids,
                                     std::size_t peakMembers) {
    const server::GroupSpec group{members, metadata, uuids, peakMembers};
    std::vector<Partitions> shares(members.size());
    const auto deal = [&](const std::vector<TopicId>& topics, const Seating::Hash& hash) {
        Partitions partitions;
        for (const TopicId topic : topics)
            for (int number = 0; number < group.partitions(topic); ++number)
                partitions.push_back({topic, number});
        std::vector<std::size_t> places;
        std::vector<Partitions> before;
        for (const std::size_t place : group.memberOrder()) {
            if (std::ranges::includes(members[place].topics, topics)) {
                places.push_back(place);
                before.push_back(members[place].target);
            }
        }
        if (partitions.empty() || places.empty())
            return;
        const Seating seating(partitions, before, hash);
        for (const auto& [partition, seated] : seating.seated())
            for (const std::size_t member : seated)
                shares[places[member]].push_back(partition);
    };
    if (group.homogeneous()) {
        deal(members.front().topics, [&](TopicPartition each) {
            return static_cast<std::int32_t>(31U * static_cast<std::uint32_t>(group.hash(each.topic)) +
                                             static_cast<std::uint32_t>(each.partition));
        });
    } else {
        for (TopicId topic{0}; topic.index < metadata.count(); ++topic.index)
            deal({topic}, &TopicPartition::partition);
    }
    return shares;
}

} // namespace lab
