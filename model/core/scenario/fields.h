#pragma once

#include "model/core/scenario/events.h"
#include "model/core/scenario/setup.h"

/// What follows from the describe() of each action and event.
namespace lab {

/// What a scenario file says of an action or a spec, short of its other values.
struct Outline {
    std::string verb{};
    /// With commas between them.
    std::string keys{};
    /// The consumer, group, topic or producer that it names, under that key.
    ConfigMap names{};

    Outline& operator()(std::string_view word);
    template <class Value>
    Outline& operator()(std::string_view key, const Value& value, const auto&... /*byDefault*/) {
        if constexpr (std::is_same_v<Value, std::string>)
            names.emplace(key, value);
        return part(key);
    }
    Outline& part(std::string_view more, const auto&... /*values*/) {
        keys.append(keys.empty() ? "" : ", ").append(more);
        return *this;
    }
};
Outline outlineOf(Action action);
/// One action for each verb, with all else as it is by default.
const std::vector<Action>& blankActions();
/// With commas between them.
std::string allVerbs();

/// The consumer and the group that an event's fields name. Neither need be valid().
ConsumerId subjectOf(const Event& event);
GroupId groupOf(const Event& event);

/// A field of an event, as a lesson writes it.
struct EventField {
    enum class Type { Name, Number, Duration, Choice };
    std::string_view key;
    Type type = Type::Name;
    /// None if it is not set, and one for each entry of a list.
    std::vector<std::string> values{};
    /// Only eventKinds() gives these, with commas between them.
    std::string choices{};
};
struct EventFields {
    std::string_view kind{};
    std::vector<EventField> fields{};
};
std::string_view kindOf(const Event& event);
EventFields fieldsOf(const Event& event, const Setup& setup);
/// Every kind of event, in the order of the alphabet. The values of the fields mean nothing.
const std::vector<EventFields>& eventKinds();

} // namespace lab
