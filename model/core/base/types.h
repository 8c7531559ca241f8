#pragma once

#include <algorithm>
#include <chrono>
#include <compare>
#include <cstdint>
#include <iterator>
#include <optional>
#include <type_traits>
#include <vector>

namespace lab {

/// Simulated time since the start of the run, and lengths of it.
using Time = std::chrono::microseconds;
using namespace std::chrono_literals;
inline constexpr Time never = Time::max();

using Offset = std::int64_t;
inline constexpr Offset noOffset = -1;
inline constexpr int noGeneration = -1;

/// Counts stored events from 1.
using EventId = std::int64_t;
inline constexpr EventId noEvent = 0;

/// An index into a Table. Nothing is ever removed from one, so an id holds for a whole run.
template <class Tag>
struct Id {
    int index = -1;
    [[nodiscard]] bool valid() const { return index >= 0; }
    auto operator<=>(const Id&) const = default;
};
using TopicId = Id<struct TopicTag>;
using ProducerId = Id<struct ProducerTag>;
using GroupId = Id<struct GroupTag>;
using ConsumerId = Id<struct ConsumerTag>;

/// Kafka's node id, from 1.
using BrokerId = int;
inline constexpr BrokerId noBroker = 0;

template <class Key, class Value>
class Table : public std::vector<Value> {
public:
    Value& operator[](Key id) { return this->at(static_cast<std::size_t>(id.index)); }
    const Value& operator[](Key id) const { return this->at(static_cast<std::size_t>(id.index)); }
    [[nodiscard]] Key nextId() const { return Key{count()}; }
    [[nodiscard]] int count() const { return static_cast<int>(this->size()); }
};

struct TopicPartition {
    TopicId topic;
    int partition = 0;
    auto operator<=>(const TopicPartition&) const = default;
};
/// Kept sorted wherever it stands for a set.
using Partitions = std::vector<TopicPartition>;
inline Partitions without(const Partitions& all, const Partitions& some) {
    Partitions rest;
    std::ranges::set_difference(all, some, std::back_inserter(rest));
    return rest;
}
inline Partitions common(const Partitions& left, const Partitions& right) {
    Partitions both;
    std::ranges::set_intersection(left, right, std::back_inserter(both));
    return both;
}
inline Partitions together(const Partitions& left, const Partitions& right) {
    Partitions either;
    std::ranges::set_union(left, right, std::back_inserter(either));
    return either;
}

struct PartitionOffset {
    TopicPartition partition;
    Offset offset = noOffset;
    /// Of the record before it, where a consumer has read that record.
    std::optional<int> leaderEpoch{};
    bool operator==(const PartitionOffset&) const = default;
};

/// The records at offsets [from, to) of one partition.
struct Records {
    TopicPartition partition;
    Offset from = 0;
    Offset to = 0;
    [[nodiscard]] std::int64_t count() const { return to - from; }
    bool operator==(const Records&) const = default;
};

inline Records takeFirstRecord(std::vector<Records>& records) {
    const Records first{records.front().partition, records.front().from, records.front().from + 1};
    if (++records.front().from == records.front().to)
        records.erase(records.begin());
    return first;
}

/// A value for every partition; those never written read as the default.
template <class Value>
class PerPartition {
public:
    Value& at(TopicPartition key) {
        const auto topic = static_cast<std::size_t>(key.topic.index);
        const auto partition = static_cast<std::size_t>(key.partition);
        if (topic >= m_values.size())
            m_values.resize(topic + 1);
        if (partition >= m_values[topic].size())
            m_values[topic].resize(partition + 1);
        return m_values[topic][partition];
    }
    [[nodiscard]] const Value& operator[](TopicPartition key) const {
        const auto topic = static_cast<std::size_t>(key.topic.index);
        const auto partition = static_cast<std::size_t>(key.partition);
        return topic < m_values.size() && partition < m_values[topic].size() ? m_values[topic][partition]
                                                                             : m_default;
    }
    template <class Visit>
    void forEach(Visit visit) const {
        for (std::size_t topic = 0; topic < m_values.size(); ++topic)
            for (std::size_t partition = 0; partition < m_values[topic].size(); ++partition)
                visit(TopicPartition{TopicId{static_cast<int>(topic)}, static_cast<int>(partition)},
                      m_values[topic][partition]);
    }
    bool operator==(const PerPartition&) const = default;

private:
    std::vector<std::vector<Value>> m_values;
    Value m_default{};
};

/// Joins lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;
/// For one case of a visitor that stands for several types. Unlike `auto`, it takes no type added later.
template <class Type, class... Types>
concept OneOf = (std::is_same_v<Type, Types> || ...);

} // namespace lab
