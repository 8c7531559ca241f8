#include "app/formats/import/foreign.h"

#include <QRegularExpression>

namespace lab::paste {

std::optional<Unread> Foreign::otherGroup(const Source& source) {
    static const QRegularExpression ofEarlyShare(R"(\bPARTITION\W+OFFSET\W*$|\bCLIENT-ID\W+ASSIGNMENT\b)");
    static const QRegularExpression ofStreams(
        R"(^[^#]*kafka-streams-groups\S*\s+(-|\\)|Streams group '|\bPARTITION\b.*\bOFFSET-LAG\b|)"
        R"(\bASSIGNOR\W+STATE\b|\bPROCESS\W+CLIENT-ID\b)");
    const QString advice = tr("Paste a consumer group's output, from kafka-consumer-groups --describe");
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).left(longestLine);
        if (line.contains(ofEarlyShare))
            return Unread{InputKind::OtherOutput, source.place(at),
                          tr("this is a share group as an early preview of kafka-share-groups printed it. "
                             "Paste the output of Kafka 4.2 or later")};
        if (line.contains(ofStreams))
            return Unread{InputKind::OtherOutput, source.place(at),
                          tr("this is a Streams group (KIP-1071), whose members are given tasks, and the lab "
                             "does not simulate those. %1")
                              .arg(advice)};
    }
    return std::nullopt;
}

} // namespace lab::paste
