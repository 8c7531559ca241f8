#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// 32-bit MurmurHash2 with Kafka's seed.
std::int32_t murmur2(std::string_view bytes);
int partitionForKey(std::string_view key, int partitions);

} // namespace lab
