#include "model/sim/cluster/producer.h"

#include "model/core/base/limits.h"
#include "model/core/scenario/partitioner.h"
#include "model/sim/log/record_batch.h"

#include <numeric>
#include <utility>

namespace lab {
namespace {

constexpr Time tick = 100ms;
constexpr Rate oneRecordPerTick = oneRecordPerSecond * (1s / tick);
constexpr std::int64_t wholeShare = std::int64_t{1} << 32;

std::vector<std::int64_t> cumulativeShares(const KeySpec& keys, int partitions) {
    std::vector<std::int64_t> shares = partitionWeights(keys, partitions);
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    // Large weights are scaled down first, so that the product stays within 64 bits.
    const std::int64_t divisor = shares.back() / (std::int64_t{1} << 30) + 1;
    const std::int64_t total = shares.back() / divisor;
    for (std::int64_t& share : shares)
        share = share / divisor * wholeShare / total;
    return shares;
}

} // namespace

void appendEvenly(TopicId topic, int partitions, Append all, int& cursor, LogServer& server,
                  Context& context) {
    const std::int64_t each = all.records / partitions;
    const auto extra = static_cast<int>(all.records % partitions);
    for (int turn = 0; turn < (each > 0 ? partitions : extra); ++turn)
        server.append({topic, (cursor + turn) % partitions},
                      {each + (turn < extra ? 1 : 0), all.recordSize, all.steady}, context);
    cursor = (cursor + extra) % partitions;
}

Producer::Producer(ProducerId id, TopicId topic, const ProducerSpec& spec, Time now)
    : m_id(id), m_topic(topic), m_mode(spec.keys.mode), m_recordSize(spec.recordSize),
      // Refreshes are at least retry.backoff.ms apart.
      m_metadataMaxAge(std::clamp<Time>(spec.metadataMaxAge, 100ms, 2 * limits::duration)),
      m_refreshedAt(now), m_traffic(spec) {}

void Producer::setPartitions(int partitions, const KeySpec& keys, Time now) {
    refreshIfDue(now);
    if (std::exchange(m_actual.partitions, partitions) != partitions && m_mode != KeySpec::Mode::Even &&
        m_mode != KeySpec::Mode::None)
        m_actual.cumulativeShares = Shared(cumulativeShares(keys, partitions));
    if (m_known.partitions == 0)
        m_known = m_actual;
}

void Producer::refreshMetadata(Time now) {
    m_refreshedAt = now;
    m_known = m_actual;
}

/// A refresh changes nothing most of the time, so it has no timer and is made up for when it matters.
void Producer::refreshIfDue(Time now) {
    if (now - m_refreshedAt >= m_metadataMaxAge)
        refreshMetadata(now - (now - m_refreshedAt) % m_metadataMaxAge);
}

void Producer::setRate(const action::SetRate& change, LogServer& server, Context& context) {
    m_traffic.change(change, context.now());
    m_pace = rateAt(context.now());
    m_carry = 0;
    server.changePace(m_topic);
    schedule(context);
}

void Producer::schedule(Context& context) {
    const bool steady = m_traffic.steadyFrom(context.now());
    const Rate rate = rateAt(context.now());
    if (steady && rate == 0)
        context.cancel(m_tick);
    else
        context.set(m_tick, steady ? std::max(tick, Time(1s) * oneRecordPerSecond / rate) : tick,
                    WorldAlarm::ProducerTick, m_id.index);
}

void Producer::onTick(LogServer& server, Context& context) {
    refreshIfDue(context.now());
    const Rate rate = rateAt(m_tick.startedAt);
    if (std::abs(rate - m_pace) > m_pace / 50) {
        m_pace = rate;
        server.changePace(m_topic);
    }
    m_carry += m_traffic.steadyFrom(m_tick.startedAt) ? std::max(rate, oneRecordPerTick) : rate;
    const std::int64_t count = m_carry / oneRecordPerTick;
    m_carry %= oneRecordPerTick;

    if (m_mode == KeySpec::Mode::Even)
        appendEvenly(m_topic, m_known.partitions, {count, m_recordSize, true}, m_cursor, server, context);
    else if (m_mode == KeySpec::Mode::None)
        appendSticky(count, server, context);
    else
        appendByKey(count, server, context);
    context.routine([&] { return event::RecordsAppended{m_topic, count}; });
    server.wakeFetches(context);
    schedule(context);
}

/// KIP-794: it moves on once it has written batch.size bytes, batch headers included, but ends the batch
/// first.
void Producer::appendSticky(std::int64_t count, LogServer& server, Context& context) {
    const std::int64_t capacity = record_batch::capacity(m_recordSize);
    while (count > 0) {
        if (m_stickyBytesLeft <= 0) {
            m_stickyBytesLeft = record_batch::limit;
            m_cursor = static_cast<int>(context.random().below(m_known.partitions));
        }
        const std::int64_t taken = std::min(count, capacity);
        server.append({m_topic, m_cursor}, {taken, m_recordSize, true}, context);
        m_stickyBytesLeft -= record_batch::bytes(taken, m_recordSize);
        count -= taken;
    }
}

void Producer::appendByKey(std::int64_t count, LogServer& server, Context& context) const {
    // One random offset shifts evenly spaced draws: fair to every key, at no cost for each record.
    const std::int64_t shift = context.random().below(wholeShare);
    std::int64_t dealt = 0;
    int partition = 0;
    for (const std::int64_t share : *m_known.cumulativeShares) {
        const std::int64_t due = (count * share + shift) / wholeShare;
        if (due > dealt)
            server.append({m_topic, partition}, {due - dealt, m_recordSize, true}, context);
        dealt = due;
        ++partition;
    }
}

} // namespace lab
