#include "app/formats/import/placeholders.h"

#include "app/words/secrets.h"

#include <QRegularExpression>

namespace lab::paste {

Placeholders::Placeholders(const Document& entries) {
    for (const Entry& entry : entries)
        m_values[relaxed(entry.key)] = entry.value;
}

bool Placeholders::areIn(const QString& text) {
    static const QRegularExpression marks(
        R"([$#]\{|\{\{|\$\(|(?<!\w)\$[A-Za-z_]|^(?!.*</).*<[^<>=]+>|@[\w.-]+@|%[\w.]+%|%(\(\w+\))?s\b|)"
        R"(\{[\w. -]*\}|^__\w+__$|\*{3}|^(\.{3}|\x{2026}|\?+)$|(?i)\bredacted\b)");
    return text.left(longestLine).contains(marks);
}

bool Placeholders::standsForAName(const QString& text) {
    static const QRegularExpression words(
        R"(^(<.*>|.*\[.+\].*|(?-i:[A-Z_]*(GROUP|CLIENT|INSTANCE)_(ID|NAME))|(group|client)\.(instance\.)?id|)"
        R"(x{3,}|todo|tbd|(change|replace)[-_ ]?(me|this)|placeholder|your[-_ .].*|.*[-_ ]here)$)",
        QRegularExpression::CaseInsensitiveOption);
    return areIn(text) || text.contains(words);
}

Note Placeholders::noteOfDefault(const QString& key, const Place& place) {
    return {Note::Kind::Assumed, place,
            tr("%1 has its placeholder's default; the app's environment may set another value").arg(key)};
}

Note Placeholders::noteOfUnfilled(const QString& key, const Place& place) {
    return {Note::Kind::Ignored, place, tr("%1, whose placeholder has no value here").arg(key)};
}

std::optional<QString> Placeholders::resolve(const QString& text) const {
    Search search;
    const auto result = resolve(text, search);
    // An empty default leaves the value to the environment.
    return result && !areIn(*result) && !(result->isEmpty() && search.tookDefault) ? result : std::nullopt;
}

bool Placeholders::takesDefault(const QString& text) const {
    Search search;
    return resolve(text, search) && search.tookDefault;
}

std::optional<QString> Placeholders::resolve(const QString& text, Search& search) const {
    static const QRegularExpression placeholder(R"(\$(\{([^:{}]*+)(?::((?:[^{}]++|(?1))*+))?\}))");
    // In Kafka's ${env:NAME}, what follows the colon is not a default.
    static const QStringList providers{"env", "file", "dir", "directory", "vault", "secrets"};
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const QString name = match.captured(2);
        const bool known = m_values.contains(relaxed(name));
        if (--search.budget < 0 || secrets::isNamed(name.toStdString()) || providers.contains(name) ||
            (!known && !match.hasCaptured(3)))
            return std::nullopt;
        // The shell writes ${NAME:-default}.
        const QString fallback = match.captured(3).mid(match.captured(3).startsWith(u'-') ? 1 : 0);
        const auto value = resolve(known ? m_values.value(relaxed(name)) : fallback, search);
        search.tookDefault = search.tookDefault || !known;
        if (!value)
            return std::nullopt;
        result += text.mid(from, match.capturedStart() - from) + *value;
        from = match.capturedEnd();
    }
    return result + text.mid(from);
}

} // namespace lab::paste
