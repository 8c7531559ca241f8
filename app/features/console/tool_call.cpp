#include "app/features/console/tool_call.h"

#include "app/features/console/java_ways.h"

namespace lab {

QString uncaughtParserError(const QString& exception, const QString& message) {
    return "Exception in thread \"main\" joptsimple." + exception + ": " + message;
}

ToolCall::ToolCall(const QStringList& arguments, const QStringList& options, bool uncaught)
    : m_arguments(arguments) {
    const auto reject = [&](const char* exception, const QString& message) {
        refuse(uncaught ? uncaughtParserError(exception, message) : message);
    };
    const auto isOption = [](const QString& word) { return word.size() > 1 && word.startsWith(u'-'); };
    for (qsizetype at = 0; at < arguments.size() && arguments[at] != "--"; ++at) {
        // The real tools pass over a stray word too.
        if (!isOption(arguments[at]))
            continue;
        const bool isLong = arguments[at].startsWith("--");
        const QString word = arguments[at].mid(isLong ? 2 : 1);
        const QString name = word.section(u'=', 0, 0);
        const bool needs = options.contains(name + u'=');
        const bool may = options.contains(name + u'?');
        if (!needs && !may && (!options.contains(name) || name.endsWith(u'?')))
            reject("UnrecognizedOptionException",
                   (isLong ? name : name.left(1)) + " is not a recognized option");
        QStringList& values = m_values[name];
        if (word.contains(u'='))
            values << word.section(u'=', 1);
        else if (at + 1 < arguments.size() && (needs || (may && !isOption(arguments[at + 1]))))
            values << arguments[++at];
        else if (needs)
            reject("OptionMissingRequiredArgumentException", "Option " + name + " requires an argument");
    }
}

QStringList ToolCall::given(const QStringList& options) const {
    QStringList found = options;
    found.removeIf([&](const QString& each) { return !has(each); });
    return found;
}

QString ToolCall::value(const QString& option) const {
    if (values(option).size() > 1)
        fail("Found multiple arguments for option " + option + ", but you asked for only one");
    return values(option).value(0);
}

std::optional<std::int64_t> ToolCall::number(const QString& option, int bits, bool mayRepeat) const {
    for (const QString& text : values(option))
        if (!java::parseNumber(text, bits))
            fail(QStringLiteral("Cannot parse argument '%1' of option %2").arg(text, option));
    return java::parseNumber(mayRepeat ? values(option).value(0) : value(option), bits);
}

void ToolCall::require(const QString& option) const {
    if (!has(option))
        refuse("Missing required argument \"[" + option + "]\"");
}

void ToolCall::exclude(const QString& option, const QStringList& others) const {
    for (const QString& other : has(option) ? given(others) : QStringList())
        if (other != option)
            refuse(QStringLiteral(R"(Option "[%1]" can't be used with option "[%2]")").arg(option, other));
}

void ToolCall::notSimulated(const QString& what) {
    throw ToolStop{
        ToolStop::Kind::NotSimulated,
        tr("Kafka accepts %1 here, but the lab does not simulate it. Nothing has changed.").arg(what)};
}

} // namespace lab
