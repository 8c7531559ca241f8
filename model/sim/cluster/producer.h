#pragma once

#include "model/sim/cluster/log_server.h"
#include "model/sim/cluster/traffic.h"

namespace lab {

/// Deals records over a topic's first `partitions` in turn, from `cursor` on, and moves the cursor.
void appendEvenly(TopicId topic, int partitions, Append all, int& cursor, LogServer& server,
                  Context& context);

/// Appends at a steady rate: in ticks of 100 ms, or record by record when slower than that.
class Producer {
public:
    Producer(ProducerId id, TopicId topic, const ProducerSpec& spec, Time now);

    /// A running producer learns of more partitions at its next metadata refresh. They give most keys
    /// another one.
    void setPartitions(int partitions, const KeySpec& keys, Time now);
    void refreshMetadata(Time now);

    void setRate(const action::SetRate& change, LogServer& server, Context& context);
    [[nodiscard]] Rate rateAt(Time time) const { return m_traffic.at(time); }
    void onTick(LogServer& server, Context& context);
    bool operator==(const Producer&) const = default;

private:
    struct Keying {
        int partitions = 0;
        /// For keyed records: each partition's share together with those before it, out of 2^32.
        Shared<std::vector<std::int64_t>> cumulativeShares;
        bool operator==(const Keying&) const = default;
    };

    void refreshIfDue(Time now);
    void schedule(Context& context);
    void appendSticky(std::int64_t count, LogServer& server, Context& context);
    void appendByKey(std::int64_t count, LogServer& server, Context& context) const;

    ProducerId m_id;
    TopicId m_topic;
    KeySpec::Mode m_mode;
    int m_recordSize;
    Time m_metadataMaxAge;
    Time m_refreshedAt;
    Keying m_known;
    Keying m_actual;

    Traffic m_traffic;
    /// The rate when the logs last heard of a change of pace.
    Rate m_pace = 0;
    /// Fractions of a record left over from earlier ticks.
    std::int64_t m_carry = 0;
    /// The next partition in turn, or the one that keyless records stick to.
    int m_cursor = 0;
    std::int64_t m_stickyBytesLeft = 0;
    Timer m_tick;
};

} // namespace lab
