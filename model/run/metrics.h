#pragma once

#include "model/core/scenario/events.h"
#include "model/run/delays.h"
#include "model/run/ledger.h"
#include "model/run/ownership.h"

#include <array>

namespace lab {

struct Rebalance {
    int generation = 0;
    Time start{};
    /// Empty while it lasts.
    std::optional<Time> end{};
    int moved = 0;
    bool operator==(const Rebalance&) const = default;
};

/// A group's latest stretches of work, with their exact times. A ledger runs those together.
class LastProcessed {
public:
    struct Entry {
        ConsumerId consumer;
        Records records;
        Time firstDone{};
        Time each{};
        bool operator==(const Entry&) const = default;
    };
    static constexpr int kept = 32;

    void add(const Entry& entry) { m_entries.at(m_added++ % kept) = entry; }
    /// Oldest first.
    void forEach(auto visit) const {
        for (std::size_t at = m_added < kept ? 0 : m_added - kept; at < m_added; ++at)
            visit(m_entries.at(at % kept));
    }
    bool operator==(const LastProcessed&) const = default;

private:
    std::array<Entry, kept> m_entries{};
    std::size_t m_added = 0;
};

struct GroupMetrics {
    PerPartition<PartitionLedger> partitions;
    /// Sent to a dead-letter topic.
    std::map<TopicPartition, RangeSet> deadLetters;
    /// Every topic that any of its consumers has subscribed to, sorted.
    std::vector<TopicId> topics;
    /// How many partitions of each topic have a commit.
    std::map<TopicId, int> committedOn;
    std::vector<Rebalance> rebalances;
    LastProcessed processedLast;
    /// Each record counts when it is first processed.
    DelayMeter delays;
    std::int64_t duplicates = 0;
    std::int64_t duplicateEffects = 0;
    /// Records that were first processed after a later one of their partition.
    std::int64_t outOfOrder = 0;
    // In a share group.
    std::int64_t redelivered = 0;
    std::int64_t locksExpired = 0;
    std::int64_t archived = 0;
    /// Summed over the partitions that have a commit, as kafka-consumer-groups would.
    std::int64_t lag = 0;
    std::int64_t peakLag = 0;
    bool hasCommits = false;
    /// The latest sign that retention has passed it.
    EventId overtakenBy = noEvent;

    int unreadPartitions = 0;
    /// Unread time is counted from the first assignment.
    std::optional<Time> unreadSince;
    Time unreadBefore{};
    [[nodiscard]] Time unread(Time now) const {
        return unreadBefore + (unreadSince ? (now - *unreadSince) * unreadPartitions : 0s);
    }
    [[nodiscard]] bool subscribes(TopicId topic) const { return std::ranges::binary_search(topics, topic); }
    /// Those that it has subscribed to or committed on, sorted.
    [[nodiscard]] std::vector<TopicId> topicsInUse() const;
    bool operator==(const GroupMetrics&) const = default;
};

struct ConsumerMetrics : Holding {
    GroupId group;
    std::int64_t revoked = 0;
    /// Each kind once, in the order met.
    std::vector<Exception> errors{};
    bool operator==(const ConsumerMetrics&) const = default;
};

/// The onlooker's account of a run: what no single consumer or broker could know.
class Metrics {
public:
    void addGroup() { m_groups.emplace_back(); }
    void addConsumer(GroupId group) { m_consumers.push_back({{}, group}); }
    void subscribed(GroupId group, TopicId topic, int partitions, Time now);
    void partitionsAdded(TopicId topic, int count, Time now);

    void topicDeleted(TopicId topic, int partitions, Time now);
    void observe(const Event& event);
    void cut(ConsumerId consumer, Cut cut, Time now);
    // Routine happenings have no stored events, so they are reported directly.
    void appended(const Records& records);
    void committed(GroupId group, PartitionOffset commit, Offset logEnd, std::int64_t doneBeyond = 0);
    /// A share group is done with all before this.
    void passed(GroupId group, PartitionOffset start) {
        m_groups[group].partitions.at(start.partition).startedAt = start.offset;
    }
    void handedOut(GroupId group, const Records& records);
    void fetched(GroupId group, const Records& records) {
        m_groups[group].partitions.at(records.partition).fetchedTo = records.to;
    }
    /// Returns how many of them are repeats.
    std::int64_t processed(const event::RecordsProcessed& done, bool idempotent);
    DelayMeter& delays(GroupId group) { return m_groups[group].delays; }
    /// For a run that begins in mid-life.
    void processedEarlier(GroupId group, const Records& records);
    void abandoned(ConsumerId consumer, const Records& records, Time now);
    /// The subscribed groups that were never handed some of these records, with how many.
    [[nodiscard]] std::vector<std::pair<GroupId, std::int64_t>>
    unreadAmong(const std::vector<Records>& records) const;
    /// How many records from this position on the group has processed before.
    [[nodiscard]] std::int64_t repeatsFrom(GroupId group, PartitionOffset position) const;

    [[nodiscard]] const GroupMetrics& group(GroupId id) const { return m_groups[id]; }
    [[nodiscard]] const ConsumerMetrics& consumer(ConsumerId id) const { return m_consumers[id]; }
    [[nodiscard]] int groupCount() const { return m_groups.count(); }
    [[nodiscard]] int consumerCount() const { return m_consumers.count(); }
    bool operator==(const Metrics&) const = default;

private:
    void stateChanged(const event::GroupStateChanged& change, Time now);
    void assignmentStored(const event::AssignmentStored& stored);
    /// Returns how many of them had another owner before.
    int given(GroupId group, ConsumerId owner, const Partitions& partitions);
    void met(ConsumerId consumer, Exception exception);
    /// Makes a change to what a consumer holds, and keeps the count of unread partitions.
    template <class Change>
    void hold(ConsumerId id, Time now, Change change);

    Table<GroupId, GroupMetrics> m_groups;
    Table<ConsumerId, ConsumerMetrics> m_consumers;
};

} // namespace lab
