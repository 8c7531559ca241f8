#pragma once

#include "model/core/base/types.h"

#include <string>
#include <string_view>

namespace lab {

/// auto.offset.reset: where a consumer starts without a usable offset.
struct OffsetReset {
    enum class To { Latest, Earliest, None, ByDuration };
    To to = To::Latest;
    /// KIP-1106: how far back by_duration goes.
    Time duration{};
    bool operator==(const OffsetReset&) const = default;
};

/// A duration is in ISO 8601, from days down to seconds: by_duration:P1DT30M.
std::optional<OffsetReset> parseOffsetReset(std::string_view value);
/// Such as smallest or error, which Java's client does not take.
bool isRdKafkaSpelling(std::string_view value);
std::string name(OffsetReset reset);

} // namespace lab
