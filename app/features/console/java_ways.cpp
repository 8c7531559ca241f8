#include "app/features/console/java_ways.h"

#include "model/core/base/java.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace lab::java {

std::optional<std::int64_t> parseNumber(const QString& text, int bits) {
    bool read = false;
    const std::int64_t number = bits == 64 ? text.toLongLong(&read) : text.toInt(&read);
    return read && text == text.trimmed() ? std::optional(number) : std::nullopt;
}

QStringList split(const QString& text, const QString& pattern) {
    QStringList parts = text.split(QRegularExpression(pattern));
    while (!text.isEmpty() && !parts.empty() && parts.last().isEmpty())
        parts.removeLast();
    return parts;
}

QStringList inHashOrder(QStringList keys, qsizetype capacity) {
    keys.removeDuplicates();
    auto buckets = std::bit_ceil(static_cast<std::uint32_t>(capacity));
    while (keys.size() * 4 > qint64{buckets} * 3)
        buckets *= 2;
    std::ranges::stable_sort(keys, {}, [&](const QString& key) {
        const auto hash = static_cast<std::uint32_t>(hashCode(key.toStdString()));
        return (hash ^ (hash >> 16U)) & (buckets - 1);
    });
    return keys;
}

} // namespace lab::java
