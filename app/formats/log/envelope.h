#pragma once

#include "model/incident/fact.h"

#include <QString>

/// What loggers and log collectors put around Kafka's words.
namespace lab::logs {

struct Stamp {
    incident::Fact::Clock clock = incident::Fact::Clock::None;
    Time at{};
    /// How far its zone is ahead of UTC.
    Time zone{};
};

void removeColours(QString& text);
/// Undoes JSON's escapes, however often the line was wrapped. It need not be whole.
QString unescaped(QStringView line);
/// The line's time, which stands in a field for it or else before `message`.
Stamp stampOf(const QString& line, qsizetype message);
/// The pod, service or host that wrote it, if it says so.
QString writerOf(const QString& line);

} // namespace lab::logs
