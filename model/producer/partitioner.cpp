#include "model/producer/partitioner.h"

namespace lab {
namespace {

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t word = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        word |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
    return word;
}

} // namespace

std::int32_t murmur2(std::string_view bytes) {
    constexpr std::uint32_t multiplier = 0x5bd1e995;
    const auto scramble = [](std::uint32_t value, unsigned shift) {
        return (value ^ (value >> shift)) * multiplier;
    };

    std::uint32_t hash = 0x9747b28cU ^ static_cast<std::uint32_t>(bytes.size());
    for (; bytes.size() >= 4; bytes.remove_prefix(4))
        hash = (hash * multiplier) ^ scramble(littleEndian(bytes.substr(0, 4)) * multiplier, 24);
    if (!bytes.empty())
        hash = (hash ^ littleEndian(bytes)) * multiplier;
    hash = scramble(hash, 13);
    return static_cast<std::int32_t>(hash ^ (hash >> 15U));
}

int partitionForKey(std::string_view key, int partitions) {
    return (murmur2(key) & 0x7fffffff) % partitions;
}

} // namespace lab
