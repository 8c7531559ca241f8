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

std::optional<Unread> Foreign::deployment(const Source& source) {
    QString what;
    if (source.has(R"(^spring[.:])"))
        return std::nullopt;
    if ((source.has(R"(^\s*(- )?"?apiVersion"?:)") &&
         source.has(R"(^\s*(- )?"?kind"?:\s*"?(?!ConfigMap\b|List\b)[A-Z])")) ||
        (source.has(R"(^\s*- name:\s*["']?[A-Z][A-Z\d_]+["']?\s*$)") && source.has(R"(^\s+value(From)?:)")))
        what = tr("this is a Kubernetes manifest, whose environment variables are not read");
    else if (source.has(R"(^\s*environment:\s*$)") ||
             (source.has(R"(^services:\s*$)") && source.has(R"(^\s+(image|build):)")))
        what = tr("this is a Docker Compose file, whose environment variables are not read");
    else if (source.has(R"(^(replicaCount|nameOverride|extraEnv\w*):|^image:\s*$)"))
        what = tr("these are a Helm chart's values, and only the chart knows which reach the consumer");
    else
        return std::nullopt;
    return Unread{InputKind::Deployment, source.findIf(namesASetting).value_or(source.place(0)),
                  withAdvice(what)};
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
            withAdvice(source.has("@KafkaListener")
                           ? tr("this is source code with a @KafkaListener, whose attributes are not read")
                           : tr("this is source code, which the lab does not read"))};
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
    if (const Entry* entry = entryWithKey(entries, R"(^(%\w+\.)?(mp\.messaging|quarkus)\.)"))
        return unread(entry, tr("this is a Quarkus or MicroProfile config, whose channels are not read"));
    if (const Entry* entry = entryWithKey(entries, R"(^(micronaut|kafka\.consumers\.default)\.)"))
        return unread(entry, tr("this is a Micronaut config, which the lab does not read"));
    if (const Entry* entry = entryWithKey(
            entries, R"(^(config\.)?(connector\.class|(key|value)\.converter|offset\.storage\.\w+)$)"))
        return unread(entry, tr("this is a Kafka Connect config, whose own group.id and timeouts are the "
                                "workers' and not a consumer's"));
    if (const Entry* entry = entryWithKey(entries, R"(^(application\.id|num\.stream\.threads)$)");
        entry && !entryWithKey(entries, R"(^group\.id$)"))
        return unread(entry, tr("this is a Kafka Streams config, and the lab does not simulate how Streams "
                                "assigns its tasks"));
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
            return Unread{InputKind::Variables, entry.place,
                          withAdvice(tr("these are environment variables, and only the app knows which "
                                        "settings they become"))};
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
