#include "app/formats/import/foreign.h"

#include "app/formats/import/columns.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

const Entry* entryWithKey(const Document& entries, const QString& pattern) {
    const QRegularExpression sought(pattern);
    const auto found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return entry.key.contains(sought); });
    return found == entries.end() ? nullptr : &*found;
}

} // namespace

QString Foreign::withAdvice(const QString& what) {
    return tr("%1. Paste the “ConsumerConfig values:” lines that the consumer logs as it starts, or its "
              "settings under Kafka's names, one to a line, as in group.id=billing")
        .arg(what);
}

QString Foreign::streams() {
    return tr("this is a Kafka Streams config, and the lab does not simulate how Streams assigns its tasks");
}

bool Foreign::usesStreams(const Source& source) {
    return source.has(R"(\b(StreamsConfig|KafkaStreams|StreamsBuilder)\b|"application\.id")");
}

QString Foreign::variables() {
    return withAdvice(tr("these are environment variables, but none is clearly a Kafka consumer's"));
}

Unread Foreign::deployment(const Source& source) {
    return {InputKind::Deployment, source.findIf(namesASetting).value_or(source.place(0)),
            withAdvice(tr("this is a deployment file, but none of its variables or values is named like a "
                          "consumer's setting"))};
}

std::optional<Unread> Foreign::chartTemplate(const Source& source) {
    const auto place = source.find(R"(\{\{[ .-].*\}\})");
    if (!place)
        return std::nullopt;
    return Unread{InputKind::Deployment, *place,
                  tr("this is a template, such as a Helm chart's, with blanks in double braces. Paste the "
                     "config with its values filled in")};
}

qsizetype Foreign::linesOfCode(const Source& source) {
    static const QRegularExpression suffix(R"(\.(java|kts?|scala|groovy|py|go|cs|rb|rs|php|m?js|ts|c|cpp)$)");
    static const QRegularExpression statement(
        R"(Config\.[A-Z_]+_CONFIG|^\s*@[A-Z]\w+(\(|\s*$)|\.(put|set|with|option|subscribe|consumer)\w*\(|)"
        R"(^\s*(import [\w{("]|package \w|using \w.*;|(public|private|func|def|fun|fn) \w.*[({;]|)"
        R"((const|val|var|let) \w.*=)| := |\bnew [A-Z][\w<>, ]*([({]|$)|\w\(\{?\s*$|Consumer\w*\(|\w\{\s*$)");
    // One entry of a map or of a call's arguments.
    static const QRegularExpression item(
        R"(^\s*["'][\w.]+["']\s*(:|=>|->|to )|(["'\d]|[eE]),\s*(//.*)?$|=> )");
    static const QRegularExpression property(R"(^\s*[a-z][\w-]*(\.[\w\[\]-]+)+\s*[=:])");
    if (source.file.contains(suffix))
        return source.lines.size();
    return std::ranges::count_if(statementsIn(source), [&](qsizetype at) {
        const QString line = source.lines.at(at).left(longestLine);
        return !line.contains(property) && !line.contains("KafkaClient") &&
               (line.contains(statement) || (line.contains(item) && namesASetting(line)));
    });
}

Unread Foreign::code(const Source& source) {
    return {InputKind::Code, source.findIf(namesASetting).value_or(source.place(0)),
            withAdvice(usesStreams(source) ? streams()
                                           : tr("this is source code, in which the lab finds no consumer's "
                                                "setting with its value written out"))};
}

std::optional<Unread> Foreign::nestedBlocks(const Source& source) {
    const auto place = source.find(R"(^\s*[a-z][\w.-]*\s*[=:]?\s*\{\s*$)");
    if (!place)
        return std::nullopt;
    return Unread{
        InputKind::OtherConfig, *place,
        withAdvice(tr("this config has blocks in braces, as HOCON does, which the lab does not read"))};
}

std::optional<Unread> Foreign::otherProgram(const Document& entries) {
    const auto unread = [](const Entry* entry, const QString& what) {
        return Unread{InputKind::OtherConfig, entry->place, withAdvice(what)};
    };
    if (const Entry* entry = entryWithKey(
            entries, R"(^(config\.)?(connector\.class|(key|value)\.converter|offset\.storage\.\w+)$)"))
        return unread(entry, tr("this is a Kafka Connect config, whose own group.id and timeouts are the "
                                "workers' and not a consumer's"));
    if (const Entry* entry = entryWithKey(
            entries,
            R"(^(application\.id|num\.stream\.threads)$|^(quarkus\.kafka-streams|kafka[.-]streams)\.)");
        entry && !entryWithKey(entries, R"((^|\.)group\.id$|\.incoming\.|\.consumers\.)"))
        return unread(entry, streams());
    if (const Entry* entry = entryWithKey(entries, R"(^share\.(acknowledgement|acquire)\.mode$)");
        entry && !entry->value.trimmed().isEmpty() && !entryWithKey(entries, R"(^group\.protocol$)"))
        return Unread{
            InputKind::OtherConfig, entry->place,
            tr("%1 is a share consumer's setting, with which an ordinary consumer refuses to start. "
               "The import reads a share group only from the output of kafka-share-groups --describe")
                .arg(entry->key)};
    // Brokers and producers have client.id and the like too. A broker also has fetch.max.bytes.
    if (std::ranges::any_of(entries, [](const Entry& entry) {
            return isConsumerSetting(entry.key) && entry.key != "fetch.max.bytes" && namesASetting(entry.key);
        }))
        return std::nullopt;
    if (const Entry* entry =
            entryWithKey(entries, R"(^((broker|node)\.id|process\.roles|log\.dirs?|(advertised\.)?listeners|)"
                                  R"(group\.(initial|min|max|consumer|coordinator)\..*)$)"))
        return Unread{InputKind::OtherConfig, entry->place,
                      tr("this is a broker's config, which is not imported. Paste a consumer's config, and "
                         "change the broker's settings in the sandbox")};
    if (const Entry* entry = entryWithKey(
            entries, R"(^(acks|linger\.ms|batch\.size|(key|value)\.serializer|transactional\.id|)"
                     R"(enable\.idempotence|compression\.type)$)"))
        return unread(entry, tr("this is a producer's config, not a consumer's"));
    return std::nullopt;
}

std::optional<Unread> Foreign::otherNames(const Document& entries) {
    static const QRegularExpression variable(R"(^(export |set |ENV |- ?["']?|\$env:)?[A-Z][A-Z\d]*_\w+)");
    for (const Entry& entry : entries) {
        const QString line = entry.key + u' ' + entry.value;
        const QString name = variable.match(line).captured();
        if (namesASetting(name))
            return Unread{InputKind::Variables, entry.place, variables()};
        if (!isConsumerSetting(entry.key) && isSafeToShow(entry.key) && namesASetting(entry.key))
            return Unread{InputKind::OtherConfig, entry.place,
                          withAdvice(tr("%1 is a key of the project's own, or a slip; Kafka's name is %2")
                                         .arg(entry.key, settingsNamedIn(entry.key).last()))};
    }
    return std::nullopt;
}

Unread Foreign::lastGuess(const Source& source) {
    const QString describe = tr(
        "Paste the whole output of kafka-consumer-groups --describe --group NAME, with its header and rows");
    const auto output = [&](const QString& what) { return what + ". " + describe; };
    struct Guess {
        InputKind kind;
        const char* pattern;
        QString cause;
    };
    if (const auto header = source.findIf(Columns::isHeader))
        return {InputKind::ToolOutput, *header, output(tr("this table has no rows"))};
    for (
        const auto& [kind, pattern, cause] : std::initializer_list<Guess>{
            {InputKind::OtherOutput, R"(^\s*Error: |Exception: )",
             output(tr("this is an error message, so the tool described no group"))},
            {InputKind::OtherOutput, R"(\bPartitionCount\s*:|\bLeader\s*:.*\bIsr\s*:)",
             output(tr("this is the output of kafka-topics, which shows no consumers"))},
            {InputKind::OtherOutput, R"(\bNEW-OFFSET\b)",
             output(tr("this is the output of --reset-offsets, which shows neither members nor lag"))},
            {InputKind::OtherOutput, R"(consumer-groups.*--list|\brpk group list|^GROUP\s+(TYPE|STATE)\b)",
             output(tr("this is a list of groups, which describes none of them"))},
            {InputKind::OtherOutput, R"(configs for .* are:|\bsensitive=(true|false)\b)",
             withAdvice(tr("this is the output of kafka-configs, which shows what is set on the broker"))},
            {InputKind::OtherOutput, R"(kafka_consumer_?group_\w+\{)",
             output(tr("these are an exporter's metrics, which the lab does not read"))},
            {InputKind::ToolOutput, R"(^\s*(\S+[\s,;|]+){1,2}\d+([\s,;|]+(\d+|-)){3}([\s,;|]|$))",
             output(tr("these rows have no header, so their columns cannot be told apart"))},
            {InputKind::Code,
             R"(kafka-(console-|verifiable-)?consumer(?!-groups)|\bk(afka)?cat\s|\bdocker run\b|(^|[\s"'])(-D\w+\.|--spring\.))",
             withAdvice(tr("this is a command line, whose options are not read"))},
            {InputKind::OtherOutput, R"(kafka-consumer-groups|\brpk group\b)",
             output(tr("this is a command without its output"))},
            {InputKind::OtherConfig, R"(^\s*<(\?xml|beans?|entry|prop|property|properties|add)\b)",
             withAdvice(tr("this is XML, which the lab does not read"))},
            {InputKind::Properties, R"(^\s*"?(bootstrap\.servers|security\.protocol|sasl\.|ssl\.))",
             withAdvice(tr("this config says how to connect, but has no setting that the lab simulates"))}})
        if (const auto place = source.find(pattern))
            return {kind, *place, cause};
    if (const auto place = source.findIf(namesASetting))
        return {InputKind::OtherConfig, *place,
                withAdvice(tr("this line names a consumer's setting, but as a comment or in a form that the "
                              "lab does not read"))};
    return {InputKind::Unknown, source.place(0),
            tr("found neither a consumer's settings nor the output of kafka-consumer-groups "
               "--describe or rpk group describe, with a header and rows")};
}

} // namespace lab::paste
