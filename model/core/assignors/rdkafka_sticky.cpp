#include "model/core/assignors/sticky.h"

#include <set>
#include <utility>

// librdkafka's cooperative-sticky evens out as Java's does, but picks other partitions to move.
namespace lab::sticky {
namespace {

class Dealer {
public:
    /// The members are sorted by id, which breaks every tie.
    Dealer(const std::vector<MemberSubscription>& members, const ClusterMetadata& metadata)
        : m_members(members), m_shares(members.size()) {
        std::vector<TopicId> topics;
        for (TopicId topic{0}; topic.index < metadata.count(); ++topic.index)
            topics.push_back(topic);
        std::ranges::sort(topics, {}, [&](TopicId topic) { return metadata[topic].name; });
        for (const TopicId topic : topics)
            for (int number = 0, count = readersOf(topic); count > 0 && number < metadata[topic].partitions();
                 ++number)
                m_all.push_back({{topic, number}, count});
        for (std::size_t member = 0; member < members.size(); ++member)
            m_byLoad.emplace(0, member);
        for (std::size_t place = 0; place < m_all.size(); ++place)
            keepOwner(place);
    }

    std::vector<MemberAssignment> deal() {
        const std::vector<std::size_t> order = inOrder();
        std::vector<std::size_t> orphans = order;
        std::erase_if(orphans, [&](std::size_t place) { return m_all[place].owner.has_value(); });
        for (const std::size_t place : orphans)
            give(place, lightestReader(place));
        level(orphans);
        level(order);
        std::vector<MemberAssignment> result;
        for (std::size_t member = 0; member < m_members.size(); ++member) {
            Partitions given;
            // What changes hands goes to nobody until its owner has let go.
            for (const std::size_t place : m_shares[member])
                if (m_all[place].holder.value_or(member) == member)
                    given.push_back(m_all[place].partition);
            std::ranges::sort(given);
            result.push_back({m_members[member].memberId, given});
        }
        return result;
    }

private:
    struct Item {
        TopicPartition partition;
        int readers = 0;
        std::optional<std::size_t> holder{};
        std::optional<std::size_t> owner{};
    };

    [[nodiscard]] bool reads(std::size_t member, TopicId topic) const {
        return std::ranges::binary_search(m_members[member].subscription.topics, topic);
    }
    [[nodiscard]] int readersOf(TopicId topic) const {
        int count = 0;
        for (std::size_t member = 0; member < m_members.size(); ++member)
            count += reads(member, topic) ? 1 : 0;
        return count;
    }
    [[nodiscard]] std::size_t lightestReader(std::size_t place) const {
        return std::ranges::find_if(
                   m_byLoad,
                   [&](const auto& entry) { return reads(entry.second, m_all[place].partition.topic); })
            ->second;
    }

    void keepOwner(std::size_t place) {
        Item& item = m_all[place];
        for (std::size_t member = 0; member < m_members.size(); ++member)
            if (const Subscription& own = m_members[member].subscription;
                std::ranges::binary_search(own.owned, item.partition) &&
                (!item.holder || m_members[*item.holder].subscription.generation < own.generation))
                item.holder = member;
        if (item.holder && reads(*item.holder, item.partition.topic))
            give(place, *item.holder);
    }

    void give(std::size_t place, std::size_t member) {
        const auto change = [&](std::size_t whose, bool adds) {
            m_byLoad.erase({m_shares[whose].size(), whose});
            if (adds)
                m_shares[whose].insert(place);
            else
                m_shares[whose].erase(place);
            m_byLoad.emplace(m_shares[whose].size(), whose);
        };
        if (const auto before = std::exchange(m_all[place].owner, member))
            change(*before, false);
        change(member, true);
    }

    /// Where all subscribe alike, the fullest member's lowest partition comes first, and those without an
    /// owner come last and backwards. Otherwise those with the fewest readers come first.
    [[nodiscard]] std::vector<std::size_t> inOrder() const {
        std::vector<std::size_t> order;
        const bool alike = std::ranges::all_of(
            m_all, [&](const Item& item) { return item.readers == std::ssize(m_members); });
        if (!alike || m_byLoad.rbegin()->first == 0) {
            for (std::size_t place = 0; place < m_all.size(); ++place)
                order.push_back(place);
            std::ranges::stable_sort(order, {}, [&](std::size_t place) { return m_all[place].readers; });
            return order;
        }
        auto shares = m_shares;
        for (auto left = m_byLoad; left.rbegin()->first > 0;) {
            const auto [load, member] = left.extract(std::prev(left.end())).value();
            order.push_back(shares[member].extract(shares[member].begin()).value());
            left.emplace(load - 1, member);
        }
        for (std::size_t place = m_all.size(); place-- > 0;)
            if (!m_all[place].owner)
                order.push_back(place);
        return order;
    }

    void level(const std::vector<std::size_t>& places) {
        for (bool moved = true; std::exchange(moved, false);) {
            for (const std::size_t place : places) {
                const std::size_t lightest = lightestReader(place);
                if (m_shares[m_all[place].owner.value()].size() > m_shares[lightest].size() + 1) {
                    give(place, lightest);
                    moved = true;
                }
            }
        }
    }

    const std::vector<MemberSubscription>& m_members;
    /// By topic name and number. The rest refers to places in it.
    std::vector<Item> m_all;
    std::vector<std::set<std::size_t>> m_shares;
    std::set<std::pair<std::size_t, std::size_t>> m_byLoad;
};

} // namespace

std::vector<MemberAssignment> assignAsRdKafka(std::vector<MemberSubscription> members,
                                              const ClusterMetadata& metadata) {
    std::ranges::sort(members, {}, &MemberSubscription::memberId);
    return Dealer(members, metadata).deal();
}

} // namespace lab::sticky
