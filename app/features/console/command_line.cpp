#include "app/features/console/tools.h"

#include <QRegularExpression>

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
            ToolCall::refuse(ToolCall::tr("This is not a shell, so '%1' does not work here.").arg(letter));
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
        ToolCall::refuse(ToolCall::tr("A quote is not closed."));
    std::erase_if(commands, [](const QStringList& words) { return words.empty(); });
    return commands;
}

} // namespace lab
