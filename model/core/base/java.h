#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The parts of Java's behaviour that decide outcomes in Kafka.
namespace lab::java {

/// String.hashCode() of UTF-8 text.
std::int32_t hashCode(std::string_view text);

/// TopicPartition.hashCode().
std::int32_t topicPartitionHash(std::string_view topic, int partition);

/// String.compareTo() < 0, which compares UTF-16 units.
bool less(std::string_view left, std::string_view right);

/// The bucket of a key, in a HashMap that has held at most so many.
std::size_t hashMapBucket(std::int32_t hash, std::size_t peakSize);

/// The order in which a HashMap visits keys with these hashes, given in insertion order, as indices.
/// A map never shrinks, so its capacity follows the most entries that it ever held.
std::vector<std::size_t> hashMapOrder(const std::vector<std::int32_t>& hashes, std::size_t peakSize = 0);

/// The slot in Kafka's own TimelineHashMap, which never shrinks either.
std::uint64_t timelineSlot(std::int32_t hash, std::size_t peakSize);

} // namespace lab::java
