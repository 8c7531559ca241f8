#include "model/core/base/text.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace lab::text {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t million = 1'000'000;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// value * factor + extra, none of them negative, without overflow.
std::int64_t scaled(std::int64_t value, std::int64_t factor, std::int64_t extra) {
    return value > (largest - extra) / factor ? largest : value * factor + extra;
}

std::optional<std::int64_t> digits(std::string_view text) {
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    const std::size_t firstSeparator = text.find_first_of(",_");
    const bool grouped = firstSeparator != std::string_view::npos;
    // "0,500" is a decimal comma, not a thousand.
    if (grouped && (firstSeparator > 3 || text.front() == '0'))
        return std::nullopt;
    std::int64_t value = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool separatorDue = grouped && (text.size() - at) % 4 == 0;
        if (separatorDue ? text[at] != text[firstSeparator] : !isDigit(text[at]))
            return std::nullopt;
        if (!separatorDue)
            value = scaled(value, 10, text[at] - '0');
    }
    return value;
}

std::size_t editDistance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == right[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return result;
}

std::vector<std::string> list(std::string_view text) {
    std::vector<std::string> parts;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        parts.emplace_back(trimmed(text.substr(from, comma - from)));
        from = comma + 1;
    }
    return parts;
}

std::optional<int> placeIn(std::string_view words, std::string_view word) {
    const auto all = list(words);
    const auto found = std::find(all.begin(), all.end(), word);
    return found == all.end() ? std::nullopt : std::optional(static_cast<int>(found - all.begin()));
}

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    const auto value = digits(text);
    return value && negative ? -*value : value;
}

std::optional<std::int64_t> millionths(std::string_view text) {
    text = trimmed(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
    const auto whole = point == 0 && !fraction.empty() ? 0 : digits(text.substr(0, point));
    if (!whole || !std::all_of(fraction.begin(), fraction.end(), isDigit))
        return std::nullopt;
    std::int64_t rest = 0;
    for (std::size_t place = 0; place < 6; ++place)
        rest = rest * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
    return scaled(*whole, million, rest);
}

std::optional<Time> duration(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, Time>, 7> units{
        {{"", 1ms}, {"ms", 1ms}, {"s", 1s}, {"m", 1min}, {"min", 1min}, {"h", 1h}, {"d", 24h}}};
    text = trimmed(text);
    const std::size_t split = std::min(text.find_first_not_of("0123456789.,_"), text.size());
    const auto amount = millionths(text.substr(0, split));
    const std::string suffix = lowered(trimmed(text.substr(split)));
    for (const auto& [name, unit] : units)
        if (amount && name == suffix)
            return Time(scaled(*amount / million, unit.count(), *amount % million * unit.count() / million));
    return std::nullopt;
}

std::string decimal(std::int64_t millionths) {
    std::string fraction = std::to_string(million + millionths % million).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(millionths / million) + (fraction.empty() ? "" : "." + fraction);
}

std::string spelled(Time length) {
    if (length % 1s != 0s)
        return length < 1s ? decimal(length.count() * 1000) + "ms" : decimal(length.count()) + "s";
    return length > 0s && length % 1min == 0s ? std::to_string(length / 1min) + "m"
                                              : std::to_string(length / 1s) + "s";
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string wanted = lowered(word.substr(0, 100));
    std::string best;
    std::size_t bestDistance = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = editDistance(wanted, lowered(candidate));
        if (distance < bestDistance && distance < candidate.size()) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace lab::text
