#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace lab {

/// What a YAML text has at least, up to some line.
struct YamlCensus {
    int line = 1;
    std::int64_t nodes = 0;
    int depth = 0;
    /// The list that has just got an item: its key, if it has one, the line of that, and its items so far.
    std::string_view list{};
    int listLine = 0;
    std::int64_t items = 0;
};

/// Counts without parsing, and calls `watch` whenever a count grows. yaml-cpp scans all that is in
/// brackets before its first event, which can take seconds and a gigabyte; this needs neither. It never
/// counts more than valid YAML has.
void takeYamlCensus(std::string_view text, const std::function<void(const YamlCensus&)>& watch);

} // namespace lab
