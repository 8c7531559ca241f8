#include "app/formats/import/entries.h"

#include <QRegularExpression>

namespace lab::paste {

Document dictionaryIn(const Source& source) {
    static const QRegularExpression pair(
        R"re((['"])([a-z]+(?:\.[a-z]+)+)\1\s*:\s*(?:(?:'([^'\\]*)'|"([^"\\]*)"|(-?[\d_]+|[Tt]rue|[Ff]alse))(?=\s*(?:[,}]|#|//|$)))?)re");
    static const QRegularExpression comment(R"(^\s*(#|//))");
    // JSON and YAML have such pairs too, but no single quotes around keys, and no calls.
    if (!source.has(
            R"(confluent[_-]kafka|kafka\.ConfigMap|\bConsumer\(|(^|[{,])\s*'(group\.id|bootstrap\.servers)'\s*:)") ||
        source.has(R"(\bProducer\(|NewProducer\()"))
        return {};
    Document entries;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).left(longestLine);
        for (auto matches = pair.globalMatch(line.contains(comment) ? QString() : line); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            // What the program works out is as unknown as a placeholder.
            const QString value =
                match.lastCapturedIndex() < 3 ? "${value}" : match.captured(match.lastCapturedIndex());
            entries.push_back({match.captured(2), value, source.place(at)});
        }
    }
    return std::ranges::any_of(entries, isConsumerSetting, &Entry::key) ? entries : Document{};
}

} // namespace lab::paste
