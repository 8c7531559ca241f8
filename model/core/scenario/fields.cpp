#include "model/core/scenario/fields.h"

namespace lab {
namespace {

template <class... Kinds>
std::vector<std::variant<Kinds...>> oneOfEach(const std::variant<Kinds...>& /*any*/) {
    return {Kinds{}...};
}

/// Picks out the kind, and the first field of one type.
template <class Wanted>
struct FirstField {
    std::string_view kind{};
    std::optional<Wanted> found{};

    explicit FirstField(const Event& event) {
        std::visit([this](const auto& data) { data.describe(*this); }, event.data);
    }
    FirstField& operator()(std::string_view word) {
        kind = word;
        return *this;
    }
    template <class Value>
    FirstField& operator()(std::string_view /*key*/, const Value& value) {
        if constexpr (std::is_same_v<Value, Wanted>)
            found = found.value_or(value);
        return *this;
    }
};

/// Spells the fields out. Without a setup it lists what they can be instead.
class FieldLister {
public:
    FieldLister(const EventData& data, const Setup* setup) : m_setup(setup) {
        std::visit([this](const auto& each) { each.describe(*this); }, data);
    }
    FieldLister& operator()(std::string_view kind) {
        result.kind = kind;
        return *this;
    }
    FieldLister& operator()(std::string_view key, const auto& value) {
        result.fields.push_back({key});
        add(value);
        return *this;
    }
    FieldLister& operator()(std::string_view key, const Shared<Action>& action) {
        const Outline outline = action ? outlineOf(*action) : Outline{};
        result.fields.push_back({key, Type::Choice, {outline.verb}, m_setup ? "" : allVerbs()});
        for (const char* named : {"consumer", "group", "topic", "producer"}) {
            result.fields.push_back({named});
            if (const auto found = outline.names.find(named);
                found != outline.names.end() && !found->second.empty())
                put(Type::Name, found->second);
        }
        return *this;
    }

    EventFields result;

private:
    using Type = EventField::Type;

    void put(Type type, std::string_view value) {
        result.fields.back().type = type;
        result.fields.back().values.emplace_back(value);
    }

    void add(ConsumerId id) { put(Type::Name, m_setup && id.valid() ? m_setup->consumers()[id].name : ""); }
    void add(GroupId id) { put(Type::Name, m_setup ? m_setup->groups()[id].name : ""); }
    void add(TopicId id) { put(Type::Name, m_setup ? m_setup->topics()[id].name : ""); }
    void add(TopicPartition partition) { put(Type::Name, m_setup ? m_setup->nameOf(partition) : ""); }
    void add(const OneOf<PartitionOffset, Records> auto& some) { add(some.partition); }
    void add(OneOf<int, std::int64_t> auto number) { put(Type::Number, std::to_string(number)); }
    void add(Time length) { put(Type::Duration, text::spelled(length)); }
    void add(bool holds) {
        put(Type::Choice, holds ? "true" : "false");
        result.fields.back().choices = m_setup ? "" : "true, false";
    }
    template <class Enum>
    requires std::is_enum_v<Enum>
    void add(Enum value) {
        put(Type::Choice, name(value));
        result.fields.back().choices = m_setup ? "" : choicesOf<Enum>();
    }
    template <class Value>
    void add(const std::optional<Value>& value) {
        if (value || !m_setup)
            add(value.value_or(Value{}));
    }
    template <class Value>
    void add(const std::vector<Value>& values) {
        for (const Value& value : values)
            add(value);
    }

    const Setup* m_setup;
};

} // namespace

Outline& Outline::operator()(std::string_view word) {
    verb = word;
    return *this;
}

Outline outlineOf(Action action) {
    Outline outline;
    std::visit([&](auto& each) { each.describe(outline); }, action);
    return outline;
}

const std::vector<Action>& blankActions() {
    static const std::vector<Action> blanks = [] {
        std::vector<Action> all;
        const auto withEachVerb = [&]<class Kind>(Kind blank) {
            if constexpr (requires { blank.verb; }) {
                for (const auto verb : valuesOf<typename Kind::Verb>()) {
                    blank.verb = verb;
                    all.emplace_back(blank);
                }
            } else {
                all.emplace_back(blank);
            }
            if constexpr (std::is_same_v<Kind, action::Intercept>)
                all.emplace_back(action::Intercept{.consumer = {}, .delay = 0s});
        };
        for (const Action& kind : oneOfEach(Action{}))
            std::visit(withEachVerb, kind);
        return all;
    }();
    return blanks;
}

std::string allVerbs() {
    Outline verbs;
    for (const Action& blank : blankActions())
        verbs.part(outlineOf(blank).verb);
    return verbs.keys;
}

ConsumerId subjectOf(const Event& event) {
    return FirstField<ConsumerId>(event).found.value_or(ConsumerId{});
}

GroupId groupOf(const Event& event) {
    return FirstField<GroupId>(event).found.value_or(GroupId{});
}

std::string_view kindOf(const Event& event) {
    return FirstField<GroupId>(event).kind;
}

EventFields fieldsOf(const Event& event, const Setup& setup) {
    return FieldLister(event.data, &setup).result;
}

const std::vector<EventFields>& eventKinds() {
    static const std::vector<EventFields> kinds = [] {
        std::vector<EventFields> all;
        for (const EventData& blank : oneOfEach(EventData{}))
            if (!std::holds_alternative<event::Reported>(blank))
                all.push_back(FieldLister(blank, nullptr).result);
        std::ranges::sort(all, {}, &EventFields::kind);
        return all;
    }();
    return kinds;
}

} // namespace lab
