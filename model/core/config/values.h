#pragma once

#include "model/core/base/limits.h"
#include "model/core/config/configs.h"

namespace lab {

/// Typed reading of checked settings, falling back to the catalog's defaults.
class Values {
public:
    Values(ConfigScope scope, const ConfigMap& map) : m_scope(scope), m_map(map) {}

    [[nodiscard]] bool has(std::string_view key) const { return m_map.contains(key); }
    [[nodiscard]] std::string_view raw(std::string_view key) const { return valueOf(m_scope, m_map, key); }
    [[nodiscard]] std::int64_t number(std::string_view key) const {
        return text::wholeNumber(raw(key)).value();
    }
    /// Longer than any run is as good as for ever, and does not overflow.
    [[nodiscard]] Time length(std::string_view key, Time unit) const {
        return unit * std::min(number(key), 2 * limits::duration / unit);
    }
    [[nodiscard]] Time millis(std::string_view key) const { return length(key, 1ms); }
    /// A negative length means for ever.
    [[nodiscard]] std::optional<Time> lengthIfFinite(std::string_view key, Time unit) const {
        return number(key) < 0 ? std::nullopt : std::optional(length(key, unit));
    }
    [[nodiscard]] bool flag(std::string_view key) const { return text::lowered(raw(key)) == "true"; }
    [[nodiscard]] Time duration(std::string_view key) const { return text::duration(raw(key)).value(); }
    [[nodiscard]] int placeAmongChoices(std::string_view key) const {
        return text::placeIn(findSetting(m_scope, key)->choices, text::lowered(raw(key))).value();
    }
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        return valueNamed<Enum>(raw(key)).value();
    }
    [[nodiscard]] std::string withName(std::string_view key, const std::string& name) const {
        constexpr std::string_view placeholder = "${name}";
        std::string value(raw(key));
        for (auto at = value.find(placeholder); at != std::string::npos;
             at = value.find(placeholder, at + name.size()))
            value.replace(at, placeholder.size(), name);
        return value;
    }
    [[nodiscard]] Problem mustBeBelow(const std::string& key, const std::string& other) const {
        return {Problem::Kind::MustBeBelow, key, std::string(raw(key)),
                other + "=" + std::string(raw(other))};
    }

    /// `key` is a group's own setting or the broker's for all groups. Their bounds are settings of the
    /// broker.
    [[nodiscard]] Verdict checkBounds(const std::string& key, std::string_view groupSetting,
                                      const Values& broker) const {
        const std::string low = boundOf(groupSetting, "min");
        const std::string high = boundOf(groupSetting, "max");
        const auto beyond = [&](Problem::Kind kind, const std::string& bound) {
            return Problem{kind, key, std::string(raw(key)),
                           std::string(broker.raw(bound)) + " (" + bound + ")"};
        };
        if (number(key) < broker.number(low))
            return beyond(Problem::Kind::BelowMinimum, low);
        return number(key) > broker.number(high) ? Verdict(beyond(Problem::Kind::AboveMaximum, high))
                                                 : std::nullopt;
    }

private:
    ConfigScope m_scope;
    const ConfigMap& m_map;
};

} // namespace lab
