#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

/// The habits of Java's library that show in what Kafka's tools accept and print.
namespace lab::java {

/// Long.parseLong() with 64 bits, and Integer.parseInt() with 32.
std::optional<std::int64_t> parseNumber(const QString& text, int bits);
/// String.split(), which drops the empty parts at the end.
QStringList split(const QString& text, const QString& pattern);
/// The keys as a HashMap with room for `capacity` at first visits them, without repeats.
QStringList inHashOrder(QStringList keys, qsizetype capacity = 16);

} // namespace lab::java
