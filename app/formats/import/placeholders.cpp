#include "app/formats/import/placeholders.h"

#include <QRegularExpression>

namespace lab::paste {

Placeholders::Placeholders(const Document& entries) {
    for (const Entry& entry : entries)
        m_values[relaxed(entry.key)] = entry.value;
}

std::optional<QString> Placeholders::resolve(const QString& text) const {
    // Ends placeholders that refer to each other.
    int budget = 64;
    const auto result = resolve(text, budget);
    static const QRegularExpression unfilled(R"([$#]\{|\{\{|\$\(|^\$[A-Z_]+$|^<.*>$|^@.*@$)");
    return result && !result->contains(unfilled) ? result : std::nullopt;
}

std::optional<QString> Placeholders::resolve(const QString& text, int& budget) const {
    static const QRegularExpression placeholder(R"(\$(\{([^:{}]*+)(?::((?:[^{}]++|(?1))*+))?\}))");
    // In Kafka's ${env:NAME}, what follows the colon is not a default.
    static const QStringList providers{"env", "file", "dir", "directory", "vault", "secrets"};
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const QString name = match.captured(2);
        const bool known = m_values.contains(relaxed(name));
        if (--budget < 0 || isSecret(name) || providers.contains(name) || (!known && !match.hasCaptured(3)))
            return std::nullopt;
        // The shell writes ${NAME:-default}.
        const QString fallback = match.captured(3).mid(match.captured(3).startsWith(u'-') ? 1 : 0);
        const auto value = resolve(known ? m_values.value(relaxed(name)) : fallback, budget);
        if (!value)
            return std::nullopt;
        result += text.mid(from, match.capturedStart() - from) + *value;
        from = match.capturedEnd();
    }
    return result + text.mid(from);
}

} // namespace lab::paste
