#pragma once

#include "model/core/base/types.h"

#include <optional>
#include <string>
#include <string_view>

/// Reading and writing the values that settings and scenarios are written in, the same in every locale.
namespace lab::text {

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// Splits at commas and trims the parts.
std::vector<std::string> list(std::string_view text);
/// Where a word stands in such a list.
std::optional<int> placeIn(std::string_view words, std::string_view word);

/// Digits may be grouped in threes, as in 1,000 or 1_000. Values beyond 64 bits saturate.
std::optional<std::int64_t> wholeNumber(std::string_view text);
/// A number that is not negative, in millionths: "1.5" is 1,500,000.
std::optional<std::int64_t> millionths(std::string_view text);
/// 250ms, 45s, 1.5m, 2h, 7d, or a bare number of milliseconds.
std::optional<Time> duration(std::string_view text);
/// The other way round, for these two.
std::string decimal(std::int64_t millionths);
std::string spelled(Time length);

/// The candidate that `word` is most likely a slip for, or nothing if none is close.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

} // namespace lab::text
