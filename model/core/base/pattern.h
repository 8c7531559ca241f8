#pragma once

#include <string>
#include <vector>

namespace lab {

/// Whether it is a regular expression, without the back-references that Kafka's brokers refuse too.
bool isPattern(const std::string& pattern);
/// The places of the names that it matches as a whole.
std::vector<int> matching(const std::string& pattern, const std::vector<std::string>& names);

} // namespace lab
