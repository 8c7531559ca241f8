#include "model/core/config/offset_reset.h"

#include "model/core/base/limits.h"
#include "model/core/base/text.h"

namespace lab {
namespace {

/// Takes a number and its unit off the front, if that unit comes next.
std::optional<Time> takePart(std::string_view& rest, char unit) {
    const std::size_t length = rest.find_first_not_of(unit == 's' ? "0123456789." : "0123456789");
    if (length == 0 || length == std::string_view::npos || rest[length] != unit)
        return std::nullopt;
    const auto part = text::duration(rest.substr(0, length + 1));
    if (!part)
        return std::nullopt;
    rest.remove_prefix(length + 1);
    // Further back than any run is as good as for ever, and does not overflow.
    return std::min<Time>(*part, 1000 * limits::duration);
}

std::optional<Time> isoDuration(std::string_view rest) {
    std::optional<Time> days = takePart(rest, 'd');
    if (!rest.starts_with('t'))
        return rest.empty() ? days : std::nullopt;
    rest.remove_prefix(1);
    std::optional<Time> time;
    for (const char unit : {'h', 'm', 's'})
        if (const auto part = takePart(rest, unit))
            time = time.value_or(0s) + *part;
    return time && rest.empty() ? std::optional(*time + days.value_or(0s)) : std::nullopt;
}

} // namespace

std::optional<OffsetReset> parseOffsetReset(std::string_view value) {
    constexpr std::string_view prefix = "by_duration:p";
    const std::string given = text::lowered(text::trimmed(value));
    for (const auto to : {OffsetReset::To::Latest, OffsetReset::To::Earliest, OffsetReset::To::None})
        if (given == name(OffsetReset{to}))
            return OffsetReset{to};
    if (isRdKafkaSpelling(given))
        return OffsetReset{given == "error"                       ? OffsetReset::To::None
                           : text::placeIn("largest, end", given) ? OffsetReset::To::Latest
                                                                  : OffsetReset::To::Earliest};
    const auto duration =
        given.starts_with(prefix) ? isoDuration(std::string_view(given).substr(prefix.size())) : std::nullopt;
    return duration ? std::optional(OffsetReset{OffsetReset::To::ByDuration, *duration}) : std::nullopt;
}

bool isRdKafkaSpelling(std::string_view value) {
    return text::placeIn("smallest, beginning, largest, end, error", text::lowered(value)).has_value();
}

std::string name(OffsetReset reset) {
    switch (reset.to) {
    case OffsetReset::To::Latest:
        return "latest";
    case OffsetReset::To::Earliest:
        return "earliest";
    case OffsetReset::To::None:
        return "none";
    case OffsetReset::To::ByDuration:
        break;
    }
    const Time length = reset.duration;
    std::string amount = std::to_string(length / 1s);
    if (length % 1s != 0s)
        amount += "." + std::to_string(1000 + length % 1s / 1ms).substr(1) + "S";
    else if (length == 0s || length % 1min != 0s)
        amount += "S";
    else
        amount = length % 1h == 0s ? std::to_string(length / 1h) + "H" : std::to_string(length / 1min) + "M";
    return "by_duration:PT" + amount;
}

} // namespace lab
