#pragma once

#include "model/core/scenario/scenario.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace lab {

/// 32-bit MurmurHash2 with Kafka's seed.
std::int32_t murmur2(std::string_view bytes);
int partitionForKey(std::string_view key, int partitions);
/// How a producer's records fall on so many partitions in the long run, as a weight for each.
std::vector<std::int64_t> partitionWeights(const KeySpec& keys, int partitions);
/// What a producer with a count of keys calls them.
inline std::string countedKey(int index) {
    return "key-" + std::to_string(index);
}

} // namespace lab
