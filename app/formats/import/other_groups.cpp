#include "app/formats/import/foreign.h"

#include <QRegularExpression>

namespace lab::paste {

std::optional<Unread> Foreign::otherGroup(const Source& source) {
    static const QRegularExpression ofShare(
        R"(^[^#]*kafka-share-groups\S*\s+(-|\\)|Share group '|\bPARTITION\b.*(?<!LOG.)\bSTART-OFFSET\b|)"
        R"(\bPARTITION\W+OFFSET\W*$|\(ID\)\W+STATE\b|\bCONSUMER-ID\b.*\bMEMBER-EPOCH\b|\bCLIENT-ID\W+ASSIGNMENT\b)");
    static const QRegularExpression ofStreams(
        R"(^[^#]*kafka-streams-groups\S*\s+(-|\\)|Streams group '|\bPARTITION\b.*\bOFFSET-LAG\b|)"
        R"(\bASSIGNOR\W+STATE\b|\bPROCESS\W+CLIENT-ID\b)");
    // Up to Kafka 3.9 a consumer group's members have this header too, but their partitions in brackets.
    static const QRegularExpression sharedHeader(R"(#PARTITIONS\W+ASSIGNMENT\b)");
    static const QRegularExpression afterColon(
        R"([\s,;|"]\d+[\s,;|"]+[\w.-]+:\d+(,\d+)*(;[\w.-]+:[\d,]+)*\W*$)");
    static const QRegularExpression anyHeader(R"(\b(CONSUMER-ID|COORDINATOR|PARTITION)\b)");
    const QString advice = tr("Paste a consumer group's output, from kafka-consumer-groups --describe");
    bool belowSharedHeader = false;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).left(longestLine);
        if (line.contains(anyHeader))
            belowSharedHeader = line.contains(sharedHeader);
        if (line.contains(ofShare) || (belowSharedHeader && line.contains(afterColon)))
            return Unread{InputKind::OtherOutput, source.place(at),
                          tr("this is a share group (KIP-932), whose members read the same partitions "
                             "together, and the lab does not simulate those. %1")
                              .arg(advice)};
        if (line.contains(ofStreams))
            return Unread{InputKind::OtherOutput, source.place(at),
                          tr("this is a Streams group (KIP-1071), whose members are given tasks, and the lab "
                             "does not simulate those. %1")
                              .arg(advice)};
    }
    return std::nullopt;
}

} // namespace lab::paste
