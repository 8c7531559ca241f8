#pragma once

#include "model/core/base/types.h"

namespace lab::limits {

inline constexpr int brokers = 9;
inline constexpr int topics = 100;
inline constexpr int partitions = 2'000;
inline constexpr int groups = 20;
inline constexpr int consumers = 500;
inline constexpr int producers = 200;
inline constexpr int workers = 256;
inline constexpr int recordsPerSecond = 1'000'000;
/// The most that traffic or a processing time can be multiplied by.
inline constexpr int times = 1'000;
inline constexpr int keys = 100'000;
inline constexpr int recordSize = 1'048'576;
inline constexpr int timelineEntries = 100'000;
inline constexpr int nameLength = 249;
inline constexpr int labels = 100;
/// In characters.
inline constexpr int labelLength = 40;
/// With these two, the offsets of all partitions still add up within 64 bits.
inline constexpr Offset initialRecords = 1'000'000'000'000'000;
inline constexpr std::int64_t recordsAtOnce = 1'000'000'000'000;
inline constexpr Time duration = std::chrono::days(30);
inline constexpr Time latency = 10s;

} // namespace lab::limits
