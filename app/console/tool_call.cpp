#include "app/console/tool_call.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace lab {

std::vector<QStringList> splitCommands(const QString& text) {
    // Web pages turn quotes and dashes into their typographic kin. A field of one line turns line ends into
    // spaces.
    QString plain = QString(text)
                        .replace(QRegularExpression("[“”]"), "\"")
                        .replace(QRegularExpression("[‘’]"), "'")
                        .replace(QRegularExpression("(?<=\\s)[–—]"), "--");
    plain.replace(QRegularExpression(R"([\\^`](\r?\n|\s|$))"), " ");
    std::vector<QStringList> commands(1);
    std::optional<QString> word;
    QChar quote;
    bool comment = false;
    for (const QChar letter : plain + u'\n') {
        comment = (comment || (letter == u'#' && !word)) && letter != u'\n';
        if (comment)
            continue;
        if (!quote.isNull() && letter != quote) {
            *word += letter;
        } else if (letter == u'"' || letter == u'\'') {
            quote = quote.isNull() ? letter : QChar();
            word = word.value_or("");
        } else if (QStringView(u"|;&<>").contains(letter)) {
            ToolCall::refuse(QCoreApplication::translate("lab::ToolCall",
                                                         "This is not a shell, so '%1' does not work here.")
                                 .arg(letter));
        } else if (!letter.isSpace()) {
            word = word.value_or("") + letter;
        } else {
            if (word)
                commands.back() << *std::exchange(word, std::nullopt);
            if (letter == u'\n')
                commands.emplace_back();
        }
    }
    if (!quote.isNull())
        ToolCall::refuse(QCoreApplication::translate("lab::ToolCall", "A quote is not closed."));
    std::erase_if(commands, [](const QStringList& words) { return words.empty(); });
    return commands;
}

ToolCall::ToolCall(const QStringList& arguments, const QStringList& options) {
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        // The real tools pass over a stray word too.
        if (!arguments[at].startsWith(u'-'))
            continue;
        const QString given = arguments[at].mid(arguments[at].startsWith("--") ? 2 : 1);
        const QString name = given.section(u'=', 0, 0);
        if (options.contains(u'!' + name))
            refuse(tr("--%1 is real, but the lab does not simulate it.").arg(name));
        const bool needs = options.contains(name + u'=');
        const bool may = options.contains(name + u'?');
        if (!needs && !may && !options.contains(name))
            refuse(name + " is not a recognized option");
        QStringList& values = m_values[name];
        if (given.contains(u'='))
            values << given.section(u'=', 1);
        else if (at + 1 < arguments.size() && (needs || (may && !arguments[at + 1].startsWith(u'-'))))
            values << arguments[++at];
        else if (needs)
            refuse("Option " + name + " requires an argument");
    }
}

int ToolCall::countOf(const QStringList& options) const {
    return static_cast<int>(std::ranges::count_if(options, [&](const QString& each) { return has(each); }));
}

QString ToolCall::value(const QString& option) const {
    if (values(option).empty())
        refuse("Missing required argument \"[" + option + "]\"");
    return values(option).last();
}

std::int64_t ToolCall::number(const QString& option) const {
    bool read = false;
    const std::int64_t number = value(option).toLongLong(&read);
    if (!read)
        refuse(QStringLiteral("Cannot parse argument '%1' of option %2").arg(value(option), option));
    return number;
}

} // namespace lab
