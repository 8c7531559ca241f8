#include "model/core/assignors/server/draft.h"
#include "model/core/assignors/server/uniform.h"

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

namespace lab::server {
namespace {

/// Kafka settles for what it has after so many passes over the topics.
constexpr int mostPasses = 16;

/// A member's turn in the assignor's order.
using Seat = std::size_t;

struct Standing {
    int load = 0;
    Seat seat = 0;
    auto operator<=>(const Standing&) const = default;
};

struct Topic {
    TopicId id;
    std::vector<Seat> subscribers{};
    /// One for each partition.
    std::vector<std::optional<Seat>> owners{};
};

/// Who gets the next partition, and its load until then. The lightest rise together, a level each round.
class Takers {
public:
    explicit Takers(const std::vector<Standing>& lightestFirst)
        : m_standings(lightestFirst), m_level(lightestFirst.front().load) {}

    Standing next() {
        if (m_turn == m_standings.size() || m_standings[m_turn].load > m_level) {
            m_turn = 0;
            ++m_level;
        }
        return {m_level, m_standings[m_turn++].seat};
    }

private:
    const std::vector<Standing>& m_standings;
    int m_level;
    std::size_t m_turn = 0;
};

class Leveller {
public:
    explicit Leveller(const GroupSpec& group) : m_group(group), m_places(group.memberOrder()) {
        for (const TopicMetadata& topic : group.metadata) {
            m_topics.push_back({m_topics.nextId()});
            m_topics.back().owners.resize(topic.leaders.size());
        }
        for (const std::size_t place : m_places)
            seat(group.members[place]);
        std::erase_if(m_topics,
                      [](const Topic& each) { return each.subscribers.empty() || each.owners.empty(); });
        std::sort(m_topics.begin(), m_topics.end(),
                  [&](const Topic& a, const Topic& b) { return before(a, b); });
    }

    std::vector<Partitions> run() {
        for (Topic& topic : m_topics)
            dealUnowned(topic);
        for (int pass = 0, movesBefore = -1; pass < mostPasses && m_moves != movesBefore; ++pass) {
            movesBefore = m_moves;
            for (Topic& topic : m_topics)
                if (uneven(topic))
                    level(topic);
        }
        std::vector<Partitions> records(m_places.size());
        for (Seat seat = 0; seat < m_places.size(); ++seat)
            records[m_places[seat]] = m_drafts[seat].record();
        return records;
    }

private:
    void seat(const ServerMember& member) {
        const Seat seat = m_drafts.size();
        m_drafts.emplace_back(m_group, member.target);
        m_loads.push_back(0);
        for (const TopicId topic : member.topics)
            if (topic.index < m_topics.count())
                m_topics[topic].subscribers.push_back(seat);
        for (const TopicPartition each : member.target) {
            if (std::ranges::binary_search(member.topics, each.topic)) {
                m_topics[each.topic].owners.at(static_cast<std::size_t>(each.partition)) = seat;
                ++m_loads[seat];
            } else {
                m_drafts[seat].remove(each);
            }
        }
    }

    /// Most partitions per subscriber first, then fewest subscribers, then by id, whose halves are signed.
    [[nodiscard]] bool before(const Topic& a, const Topic& b) const {
        const auto key = [&](const Topic& topic, const Topic& other) {
            const TopicUuid uuid = m_group.uuids[topic.id];
            return std::tuple(other.owners.size() * topic.subscribers.size(), topic.subscribers.size(),
                              static_cast<std::int64_t>(uuid.high), static_cast<std::int64_t>(uuid.low));
        };
        return key(a, b) < key(b, a);
    }

    [[nodiscard]] std::vector<Standing> lightestFirst(const Topic& topic) const {
        std::vector<Standing> standings;
        standings.reserve(topic.subscribers.size());
        for (const Seat seat : topic.subscribers)
            standings.push_back({m_loads[seat], seat});
        std::sort(standings.begin(), standings.end());
        return standings;
    }

    /// Whether an owner of one of its partitions has two more than some subscriber.
    [[nodiscard]] bool uneven(const Topic& topic) const {
        int least = m_loads[topic.subscribers.front()];
        for (const Seat seat : topic.subscribers)
            least = std::min(least, m_loads[seat]);
        return std::ranges::any_of(topic.owners,
                                   [&](auto owner) { return owner && m_loads[*owner] > least + 1; });
    }

    void dealUnowned(Topic& topic) {
        if (std::ranges::find(topic.owners, std::optional<Seat>()) == topic.owners.end())
            return;
        const std::vector<Standing> standings = lightestFirst(topic);
        Takers takers(standings);
        for (std::size_t partition = 0; partition < topic.owners.size(); ++partition)
            if (!topic.owners[partition])
                give(topic, partition, takers.next().seat);
    }

    /// The heaviest sink together, a level each round, each giving up its highest partition.
    void level(Topic& topic) {
        std::vector<std::vector<std::size_t>> held(m_loads.size());
        for (std::size_t partition = 0; partition < topic.owners.size(); ++partition)
            if (const auto owner = topic.owners[partition])
                held[*owner].push_back(partition);
        const std::vector<Standing> standings = lightestFirst(topic);
        Takers takers(standings);
        std::deque<Seat> givers;
        auto waiting = standings.rbegin();
        for (int load = waiting->load; !givers.empty() || waiting != standings.rend(); --load) {
            for (; waiting != standings.rend() && waiting->load == load; ++waiting)
                givers.push_back(waiting->seat);
            for (std::size_t turn = 0; turn < givers.size();) {
                std::vector<std::size_t>& partitions = held[givers[turn]];
                if (partitions.empty()) {
                    // Kafka fills the gap with the head of the line, which changes later rounds.
                    givers[turn] = givers.front();
                    givers.pop_front();
                    continue;
                }
                const Standing taker = takers.next();
                if (load - taker.load <= 1)
                    return;
                give(topic, partitions.back(), taker.seat);
                partitions.pop_back();
                ++turn;
            }
        }
    }

    void give(Topic& topic, std::size_t index, Seat taker) {
        const TopicPartition partition{topic.id, static_cast<int>(index)};
        if (const auto owner = std::exchange(topic.owners[index], taker)) {
            m_drafts[*owner].remove(partition);
            --m_loads[*owner];
        }
        const std::size_t fairShare = (topic.owners.size() - 1) / topic.subscribers.size() + 1;
        m_drafts[taker].add(partition, HashTable<int>::roomFor(fairShare));
        ++m_loads[taker];
        ++m_moves;
    }

    const GroupSpec& m_group;
    /// For each seat, the member's place in the input.
    std::vector<std::size_t> m_places;
    std::vector<Draft> m_drafts;
    std::vector<int> m_loads;
    /// By id while the members are seated, and then in the order of their turns.
    Table<TopicId, Topic> m_topics;
    int m_moves = 0;
};

} // namespace

std::vector<Partitions> levelLoads(const GroupSpec& group) {
    return Leveller(group).run();
}

} // namespace lab::server
