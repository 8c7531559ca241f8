#pragma once

#include "model/core/config/configs.h"

#include <span>

/// How long one thread takes over records, one after another. Each record always takes the same time.
namespace lab::pace {

/// For the first `count`. Longer than any run is as good as for ever, and does not overflow.
Time timeFor(const AppConfig& app, std::span<const Records> records, std::int64_t count);
/// No more than `most`.
std::int64_t finishedWithin(const AppConfig& app, std::span<const Records> records, Time length,
                            std::int64_t most);

} // namespace lab::pace
