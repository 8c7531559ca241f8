#include "model/core/base/java.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <string>

namespace lab::java {
namespace {

std::u16string toUtf16(std::string_view text) {
    std::u16string units;
    units.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        const int length = std::countl_one(lead);
        std::uint32_t point = lead & (0x7fU >> length);
        for (int read = 1; read < length && at < text.size(); ++read)
            point = (point << 6U) | (static_cast<unsigned char>(text[at++]) & 0x3fU);
        if (point >= 0x10000) {
            point -= 0x10000;
            units.push_back(static_cast<char16_t>(0xd800 + (point >> 10U)));
            point = 0xdc00 + (point & 0x3ffU);
        }
        units.push_back(static_cast<char16_t>(point));
    }
    return units;
}

} // namespace

std::int32_t hashCode(std::string_view text) {
    std::uint32_t hash = 0;
    for (const char16_t unit : toUtf16(text))
        hash = 31 * hash + unit;
    return static_cast<std::int32_t>(hash);
}

std::int32_t topicPartitionHash(std::string_view topic, int partition) {
    return static_cast<std::int32_t>(31 * (31 + static_cast<std::uint32_t>(partition)) +
                                     static_cast<std::uint32_t>(hashCode(topic)));
}

bool less(std::string_view left, std::string_view right) {
    // UTF-8 and UTF-16 sort alike unless the first difference lies outside ASCII.
    const auto [a, b] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
    if (a == left.end() || b == right.end())
        return b != right.end();
    if (static_cast<unsigned char>(*a) < 0x80 && static_cast<unsigned char>(*b) < 0x80)
        return *a < *b;
    return toUtf16(left) < toUtf16(right);
}

std::size_t hashMapBucket(std::int32_t hash, std::size_t peakSize) {
    std::size_t capacity = 16;
    while (peakSize * 4 > capacity * 3)
        capacity *= 2;
    const auto bits = static_cast<std::uint32_t>(hash);
    return (bits ^ (bits >> 16U)) & (capacity - 1);
}

std::vector<std::size_t> hashMapOrder(const std::vector<std::int32_t>& hashes, std::size_t peakSize) {
    const auto bucket = [&](std::size_t index) {
        return hashMapBucket(hashes[index], std::max(peakSize, hashes.size()));
    };
    std::vector<std::size_t> order(hashes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return bucket(a) < bucket(b); });
    return order;
}

std::uint64_t timelineSlot(std::int32_t hash, std::size_t peakSize) {
    std::size_t capacity = 2;
    while ((peakSize + 1) * 3 > capacity * 4)
        capacity *= 2;
    // The top bits of a Fibonacci hash.
    const std::uint64_t spread = static_cast<std::uint64_t>(std::int64_t{hash}) * 0x9e3779b97f4a7c15U;
    return spread >> (64 - std::countr_zero(capacity));
}

} // namespace lab::java
