#include "model/whatif/edits.h"

#include "model/core/base/limits.h"
#include "model/core/scenario/checks.h"

namespace lab::whatif {
namespace {

Verdict readCount(const Change& change, int most, std::optional<int>& count) {
    const auto number = text::wholeNumber(change.value.value_or("null"));
    if (!number)
        return Problem{Problem::Kind::NotAWholeNumber, change.key, change.value.value_or("null")};
    count = static_cast<int>(std::clamp<std::int64_t>(*number, 0, most));
    return checkRange(change.key, *number, 1, most);
}

Problem unknown(const std::string& key) {
    std::vector<std::string> known;
    for (const ConfigScope scope : scopes) {
        if (const Verdict verdict = checkSetting(scope, key, std::nullopt); verdict && verdict->isWarning())
            return *verdict;
        for (const Setting& setting : settingsOf(scope))
            known.emplace_back(setting.key);
    }
    for (const Setting& setting : shapeSettings)
        known.emplace_back(setting.key);
    return {Problem::Kind::UnknownSetting, key, {}, text::nearest(key, known)};
}

} // namespace

Verdict readLength(const std::string& key, const std::string& given, std::optional<Time>& length) {
    length = text::duration(given);
    if (!length)
        return Problem{Problem::Kind::NotADuration, key, given};
    return *length > limits::duration ? Problem{Problem::Kind::AboveMaximum, key, given, "30d"} : Verdict();
}

Verdict readEdit(const Change& change, Edits& edits) {
    using Kind = Problem::Kind;
    const std::string& key = change.key;
    const std::string given = change.value.value_or("null");
    if (key == "consumers")
        return readCount(change, limits::consumers, edits.consumers);
    if (key == "concurrency")
        return readCount(change, limits::consumers, edits.concurrency);
    if (key == "without") {
        if (change.value)
            edits.without.push_back(given);
        return std::nullopt;
    }
    if (key == "keys") {
        edits.keys = KeySpec{given == "none" ? KeySpec::Mode::None : KeySpec::Mode::Even};
        return given == "none" || given == "even" ? Verdict()
                                                  : Problem{Kind::NotAChoice, key, given, "even, none"};
    }
    if (key == "partitions")
        return readCount(change, limits::partitions, edits.partitions);
    if (key == "rate")
        return (edits.rate = text::millionths(given)) ? Verdict() : Problem{Kind::NotANumber, key, given};
    if (key == "downtime")
        return readLength(key, given, edits.downtime);
    const auto choose = [&]<class Enum>(std::optional<Enum>& choice) {
        choice = valueNamed<Enum>(given);
        return choice ? Verdict() : Problem{Kind::NotAChoice, key, given, choicesOf<Enum>()};
    };
    if (key == "style")
        return choose(edits.style);
    if (key == "switch")
        return choose(edits.way);
    if (key == "type")
        return choose(edits.type);
    const std::array patches{&edits.group.config, &edits.group.app, &edits.broker, &edits.topic,
                             &edits.group.kubernetes};
    for (std::size_t at = 0; at < scopes.size(); ++at) {
        if (!findSetting(scopes.at(at), key))
            continue;
        auto& value = (*patches.at(at))[key] = change.value;
        if (const auto length = text::duration(given); key.ends_with(".ms") && length && *length % 1ms == 0s)
            value = std::to_string(*length / 1ms);
        return checkSetting(scopes.at(at), key, value);
    }
    return unknown(key);
}

} // namespace lab::whatif
