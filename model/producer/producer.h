#pragma once

#include "model/log/log_server.h"

namespace lab {

/// Deals `count` records over a topic's partitions in turn, from `cursor` on, and moves the cursor.
void appendEvenly(TopicId topic, std::int64_t count, int recordSize, int& cursor, LogServer& server,
                  Context& context);

/// Appends at a steady rate: in ticks of 100 ms, or record by record when slower than that.
class Producer {
public:
    Producer(ProducerId id, TopicId topic, const ProducerSpec& spec)
        : m_id(id), m_topic(topic), m_mode(spec.keys.mode), m_recordSize(spec.recordSize) {}

    /// More partitions give most keys another one.
    void setPartitions(int partitions, const KeySpec& keys);

    void setRate(Rate rate, Context& context);
    void onTick(LogServer& server, Context& context);
    bool operator==(const Producer&) const = default;

private:
    void schedule(Context& context);
    void appendSticky(std::int64_t count, LogServer& server, Context& context);
    void appendByKey(std::int64_t count, LogServer& server, Context& context) const;

    ProducerId m_id;
    TopicId m_topic;
    int m_partitions = 0;
    KeySpec::Mode m_mode;
    int m_recordSize;
    /// For keyed records: each partition's share together with those before it, out of 2^32.
    Shared<std::vector<std::int64_t>> m_cumulativeShares;

    Rate m_rate = 0;
    /// Fractions of a record left over from earlier ticks.
    std::int64_t m_carry = 0;
    /// The next partition in turn, or the one that keyless records stick to.
    int m_cursor = 0;
    std::int64_t m_stickyRecordsLeft = 0;
    Timer m_tick;
};

} // namespace lab
