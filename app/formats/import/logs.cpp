#include "app/formats/import/foreign.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

/// What Kafka's clients and brokers write, which shows even where a log viewer cut off times and levels.
bool isKafkasMessage(const QString& line) {
    static const QRegularExpression pattern(
        R"(\[Consumer (clientId|instanceId)=|\[GroupCoordinator|\[sarama\]|%\d\|\d+\.\d+\||\(Re-\)joining group|)"
        R"(Attempt to heartbeat|Successfully (joined|synced) group|Preparing to rebalance group|)"
        R"(Request joining group|poll timeout has expired|Revok(e|ing) previously assigned|)"
        R"(Commit cannot be completed|Stabilized group|partitions (assigned|revoked): \[)");
    return line.contains(pattern);
}

bool isLogLine(const QString& line) {
    static const QRegularExpression certain(
        R"(^\s*(INFO|WARN|WARNING|ERROR|DEBUG):|\blevel=\w+ .*\bmsg=|^[^{]*\{.*"(message|msg)\x22\s*:|)"
        R"(^\s*(at [\w.$/<>]+\(|Caused by: |\.\.\. \d+ |[\w.]+\.\w+Exception\b))");
    static const QRegularExpression setting(R"(^\s*(- )?["']?[A-Za-z_%][\w.\[\]-]*["']?\s*(=|:(\s|$)))");
    static const QRegularExpression stamp(
        R"(^.{0,120}?((?<![\d:])\d\d:\d\d:\d\d(?![\d:])|(^|[\s\[])(INFO|WARN|WARNING|ERROR|DEBUG|TRACE)[\s\]]))");
    return line.contains(certain) || isKafkasMessage(line) ||
           (!line.contains(setting) && line.contains(stamp));
}

bool tellsOfAGroup(const QString& line) {
    static const QRegularExpression pattern(
        R"(rebalanc|(join|sync|leave)(ing|ed)? ?group|heartbeat|coordinator|generation|revok|assign(ed|ment)|)"
        R"(fenced|offset ?(reset|commit)|consumer ?group|kafka consumer|ConfigException|\[Consumer\])",
        QRegularExpression::CaseInsensitiveOption);
    return isKafkasMessage(line) || line.contains(pattern) || namesASetting(line);
}

} // namespace

std::optional<Unread> Foreign::takeLog(Source& source) {
    std::optional<Place> first;
    std::optional<Place> firstOfGroup;
    int ofGroup = 0;
    for (const qsizetype at : statementsIn(source)) {
        const QString line = source.lines.at(at).left(longestLine);
        if (!isLogLine(line))
            continue;
        first = first.value_or(source.place(at));
        if (tellsOfAGroup(line) && ofGroup++ == 0)
            firstOfGroup = source.place(at);
        source.lines[at].clear();
    }
    if (!first)
        return std::nullopt;
    const QString advice = tr("From a log the lab takes only the “ConsumerConfig values:” that the Java "
                              "consumer writes as it starts; for the group itself, paste the output of "
                              "kafka-consumer-groups --describe");
    if (!firstOfGroup)
        return Unread{InputKind::Log, *first, tr("this is a log that shows no consumer. %1").arg(advice),
                      false};
    return Unread{InputKind::Log, *firstOfGroup,
                  tr("log lines about rebalances and other events of a consumer group are for “Explain a "
                     "log” and the command explain (%1 from "
                     "here on). %2")
                      .arg(QString::number(ofGroup), advice)};
}

} // namespace lab::paste
