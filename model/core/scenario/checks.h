#pragma once

#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/core/scenario/setup.h"

#include <algorithm>

/// What the parts of Setup share.
namespace lab {

template <class Key, class Value>
Key idByName(const Table<Key, Value>& table, std::string_view name) {
    const auto found =
        std::find_if(table.begin(), table.end(), [&](const Value& v) { return v.name == name; });
    return found == table.end() ? Key{} : Key{static_cast<int>(found - table.begin())};
}

template <class Key, class Value>
Verdict checkKnown(const Table<Key, Value>& table, Problem::Kind kind, const std::string& key,
                   const std::string& name) {
    if (idByName(table, name).valid())
        return std::nullopt;
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const Value& value : table)
        names.push_back(value.name);
    return Problem{kind, key, name, text::nearest(name, names)};
}

inline Verdict checkRange(const std::string& key, std::int64_t value, std::int64_t minimum,
                          std::int64_t maximum) {
    if (value < minimum)
        return Problem{Problem::Kind::BelowMinimum, key, std::to_string(value), std::to_string(minimum)};
    if (value > maximum)
        return Problem{Problem::Kind::AboveMaximum, key, std::to_string(value), std::to_string(maximum)};
    return std::nullopt;
}

inline Verdict checkForOneConsumer(const Overrides& overrides, GroupType type) {
    for (const auto& [key, value] : overrides.config)
        if (isGroupSetting(key) && (type == GroupType::Share || !isShareSetting(key)))
            return Problem{Problem::Kind::GroupOnly, key};
    if (!overrides.kubernetes.empty())
        return Problem{Problem::Kind::GroupOnly, "kubernetes"};
    return std::nullopt;
}

inline Verdict mergeKubernetes(ConfigMap& config, const ConfigPatch& patch) {
    if (auto problem = checkPatch(ConfigScope::Kubernetes, patch))
        return problem;
    applyPatch(config, patch);
    return checkKubernetesConfig(config);
}

inline Verdict checkSettings(const Settings& settings, const std::string& name) {
    if (settings.subscribe.empty() && valueOf(ConfigScope::App, settings.app, "subscribe-pattern").empty())
        return Problem{Problem::Kind::NoSubscription, "subscribe", name};
    return checkConsumerConfig(settings.config, settings.app, name);
}

inline Verdict checkLabel(const std::string& label) {
    // In UTF-8, only the later bytes of a character begin with the bits 10.
    const auto beginsOne = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(label, beginsOne) <= limits::labelLength)
        return std::nullopt;
    return Problem{Problem::Kind::OverLimit, "label", {}, std::to_string(limits::labelLength)};
}

} // namespace lab
