#pragma once

#include "model/core/base/text.h"

/// Enums whose values have names in files and in Kafka. The names are made from the enumerators, so the two
/// cannot fall out of step, and renaming an enumerator changes what users write.
namespace lab {

/// How an enumerator such as SkipBatch is written.
enum class Spelling {
    AsIs,
    /// skip-batch
    Dashed,
    /// SKIP_BATCH
    Constant,
    /// SkipBatchException
    JavaException,
};
std::vector<std::string> spell(std::string_view enumerators, Spelling spelling);

#define LAB_DECLARE_ENUM(specifier, Enum, spelling, ...)                                                     \
    enum class Enum;                                                                                         \
    specifier std::vector<std::string> spellingsOf(Enum) {                                                   \
        return lab::spell(#__VA_ARGS__, lab::Spelling::spelling);                                            \
    }                                                                                                        \
    enum class Enum { __VA_ARGS__ }
/// Declares `enum class Enum {…}` for the functions below. The second is for one within a class.
#define LAB_ENUM(Enum, spelling, ...) LAB_DECLARE_ENUM(inline, Enum, spelling, __VA_ARGS__)
#define LAB_MEMBER_ENUM(Enum, spelling, ...) LAB_DECLARE_ENUM(friend, Enum, spelling, __VA_ARGS__)

template <class Enum, class = decltype(spellingsOf(Enum{}))>
std::string_view name(Enum value) {
    static const std::vector<std::string> names = spellingsOf(value);
    return names.at(static_cast<std::size_t>(value));
}

template <class Enum>
std::vector<Enum> valuesOf() {
    std::vector<Enum> values(spellingsOf(Enum{}).size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

/// In upper or lower case.
template <class Enum>
std::optional<Enum> valueNamed(std::string_view word) {
    static const std::vector<Enum> values = valuesOf<Enum>();
    for (const Enum value : values)
        if (text::lowered(name(value)) == text::lowered(word))
            return value;
    return std::nullopt;
}

/// All the names, with commas between them.
template <class Enum>
std::string choicesOf() {
    std::string choices;
    for (const Enum value : valuesOf<Enum>())
        choices.append(choices.empty() ? "" : ", ").append(name(value));
    return choices;
}

} // namespace lab
