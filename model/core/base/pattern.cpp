#include "model/core/base/pattern.h"

#include <optional>
#include <regex>

namespace lab {
namespace {

std::optional<std::regex> compiled(const std::string& pattern) try {
    // The other libraries give up on a pattern that would take for ever. This one has to be told.
#ifdef __GLIBCXX__
    return std::regex(pattern,
                      std::regex::ECMAScript | std::regex::nosubs | std::regex_constants::__polynomial);
#else
    return std::regex(pattern, std::regex::ECMAScript | std::regex::nosubs);
#endif
} catch (const std::regex_error&) {
    return std::nullopt;
}

bool fits(const std::regex& expression, const std::string& name) try {
    return std::regex_match(name, expression);
} catch (const std::regex_error&) {
    return false;
}

} // namespace

bool isPattern(const std::string& pattern) {
    return compiled(pattern).has_value();
}

std::vector<int> matching(const std::string& pattern, const std::vector<std::string>& names) {
    const std::regex expression = compiled(pattern).value();
    std::vector<int> places;
    for (std::size_t at = 0; at < names.size(); ++at)
        if (fits(expression, names[at]))
            places.push_back(static_cast<int>(at));
    return places;
}

} // namespace lab
