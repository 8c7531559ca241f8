#include "model/core/scenario/partitioner.h"

namespace lab {
namespace {

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t word = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        word |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
    return word;
}

/// With another number of partitions, what all had alike is spread anew, and a surplus stays together as a
/// hot key's records would.
std::vector<std::int64_t> sharesFor(const std::vector<std::int64_t>& given, std::size_t partitions) {
    if (given.empty())
        return std::vector<std::int64_t>(partitions);
    const std::int64_t least = std::ranges::min(given);
    const auto count = static_cast<std::int64_t>(partitions);
    std::vector<std::int64_t> shares(partitions, (least * std::ssize(given) + count - 1) / count);
    for (std::size_t at = 0; at < given.size(); ++at)
        shares[at % partitions] += given[at] - least;
    return shares;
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

std::vector<std::int64_t> partitionWeights(const KeySpec& keys, int partitions) {
    if (keys.mode == KeySpec::Mode::Even || keys.mode == KeySpec::Mode::None)
        return sharesFor({1}, static_cast<std::size_t>(partitions));
    std::vector<std::int64_t> shares = sharesFor(keys.shares, static_cast<std::size_t>(partitions));
    const auto add = [&](const std::string& key, std::int64_t weight) {
        shares[static_cast<std::size_t>(partitionForKey(key, partitions))] += weight;
    };
    for (int index = 0; index < keys.count; ++index)
        add(countedKey(index), 1);
    for (const auto& [key, weight] : keys.weights)
        add(key, weight);
    return shares;
}

} // namespace lab
