#pragma once

#include <algorithm>
#include <cstdint>

/// The sizes of uncompressed record batches (KIP-98), as a producer on Kafka's defaults fills them.
namespace lab::record_batch {

/// The producer's batch.size.
inline constexpr std::int64_t limit = 16'384;
inline constexpr std::int64_t header = 61;
/// From here on, a record's offset within its batch takes a second byte.
inline constexpr std::int64_t shortOffsets = 64;

/// A record with its framing: two lengths of variable size, and five fields of one byte.
constexpr std::int64_t framed(int recordSize) {
    const auto varint = [](int value) { return value < 64 ? 1 : value < 8'192 ? 2 : 3; };
    const int body = recordSize + varint(recordSize) + 5;
    return body + varint(body);
}

constexpr std::int64_t bytes(std::int64_t records, int recordSize) {
    return records == 0
               ? 0
               : header + records * framed(recordSize) + std::max<std::int64_t>(records - shortOffsets, 0);
}

/// How many records fit into one. A record that is larger than the limit gets a batch of its own.
constexpr std::int64_t capacity(int recordSize) {
    const std::int64_t each = framed(recordSize);
    const std::int64_t room = limit - header;
    return room < shortOffsets * each ? std::max<std::int64_t>(room / each, 1)
                                      : (room + shortOffsets) / (each + 1);
}

} // namespace lab::record_batch
