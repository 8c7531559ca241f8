#include "model/producer/producer.h"

#include "model/producer/partitioner.h"

#include <numeric>
#include <utility>

namespace lab {
namespace {

constexpr Time tick = 100ms;
constexpr Rate oneRecordPerTick = oneRecordPerSecond * (1s / tick);
constexpr std::int64_t wholeShare = std::int64_t{1} << 32;
constexpr int batchSize = 16'384;
/// A record's framing within a batch, which counts toward batch.size.
constexpr int recordOverhead = 9;

std::vector<std::int64_t> cumulativeShares(const KeySpec& keys, int partitions) {
    std::vector<std::int64_t> shares(static_cast<std::size_t>(partitions));
    const auto add = [&](const std::string& key, std::int64_t weight) {
        shares[static_cast<std::size_t>(partitionForKey(key, partitions))] += weight;
    };
    for (int index = 0; index < keys.count; ++index)
        add(countedKey(index), 1);
    for (const auto& [key, weight] : keys.weights)
        add(key, weight);
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    // Large weights are scaled down first, so that the product stays within 64 bits.
    const std::int64_t divisor = shares.back() / (std::int64_t{1} << 30) + 1;
    const std::int64_t total = shares.back() / divisor;
    for (std::int64_t& share : shares)
        share = share / divisor * wholeShare / total;
    return shares;
}

} // namespace

void appendEvenly(TopicId topic, std::int64_t count, int recordSize, int& cursor, LogServer& server,
                  Context& context) {
    const int partitions = (*server.metadata())[topic].partitions();
    const std::int64_t each = count / partitions;
    const auto extra = static_cast<int>(count % partitions);
    for (int turn = 0; turn < (each > 0 ? partitions : extra); ++turn)
        server.append({topic, (cursor + turn) % partitions}, each + (turn < extra ? 1 : 0), recordSize,
                      context);
    cursor = (cursor + extra) % partitions;
}

void Producer::setPartitions(int partitions, const KeySpec& keys) {
    if (std::exchange(m_partitions, partitions) != partitions &&
        (m_mode == KeySpec::Mode::Count || m_mode == KeySpec::Mode::Weighted))
        m_cumulativeShares = Shared(cumulativeShares(keys, partitions));
}

void Producer::setRate(Rate rate, Context& context) {
    m_rate = rate;
    m_carry = 0;
    schedule(context);
}

void Producer::schedule(Context& context) {
    if (m_rate == 0)
        context.cancel(m_tick);
    else
        context.set(m_tick, std::max(tick, Time(1s) * oneRecordPerSecond / m_rate), Alarm::Kind::ProducerTick,
                    m_id.index);
}

void Producer::onTick(LogServer& server, Context& context) {
    m_carry += std::max(m_rate, oneRecordPerTick);
    const std::int64_t count = m_carry / oneRecordPerTick;
    m_carry %= oneRecordPerTick;

    if (m_mode == KeySpec::Mode::Even)
        appendEvenly(m_topic, count, m_recordSize, m_cursor, server, context);
    else if (m_mode == KeySpec::Mode::None)
        appendSticky(count, server, context);
    else
        appendByKey(count, server, context);
    context.routine([&] { return event::RecordsAppended{m_topic, count}; });
    server.wakeFetches(context);
    schedule(context);
}

void Producer::appendSticky(std::int64_t count, LogServer& server, Context& context) {
    while (count > 0) {
        if (m_stickyRecordsLeft == 0) {
            const int framed = m_recordSize + recordOverhead;
            m_stickyRecordsLeft = (batchSize + framed - 1) / framed;
            m_cursor = static_cast<int>(context.random().below(m_partitions));
        }
        const std::int64_t taken = std::min(count, m_stickyRecordsLeft);
        server.append({m_topic, m_cursor}, taken, m_recordSize, context);
        m_stickyRecordsLeft -= taken;
        count -= taken;
    }
}

void Producer::appendByKey(std::int64_t count, LogServer& server, Context& context) const {
    // One random offset shifts evenly spaced draws: fair to every key, at no cost for each record.
    const std::int64_t shift = context.random().below(wholeShare);
    std::int64_t dealt = 0;
    int partition = 0;
    for (const std::int64_t share : *m_cumulativeShares) {
        const std::int64_t due = (count * share + shift) / wholeShare;
        if (due > dealt)
            server.append({m_topic, partition}, due - dealt, m_recordSize, context);
        dealt = due;
        ++partition;
    }
}

} // namespace lab
