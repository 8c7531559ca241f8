#include "app/features/console/tools.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab {
namespace {

constexpr std::array allTools{
    Tool{
        "kafka-consumer-groups",
        "This tool helps to list, describe, delete and manage the offsets of consumer groups.",
        "list describe reset-offsets delete delete-offsets validate-regex= group= all-groups members offsets "
        "state? type? verbose topic= all-topics to-earliest to-latest to-current to-offset= shift-by= "
        "by-duration= to-datetime= from-file= execute dry-run export timeout=",
        "\nError: Executing consumer group command failed due to ", false, runGroupsTool},
    Tool{"kafka-share-groups",
         "This tool helps to list, describe, delete and manage the offsets of share groups.",
         "list describe reset-offsets delete delete-offsets group= all-groups members offsets state? verbose "
         "topic= all-topics to-earliest to-latest to-current to-offset= to-datetime= from-file= execute "
         "dry-run export timeout=",
         "\nError: Executing share group command failed due to ", false, runShareGroupsTool},
    Tool{"kafka-topics", "This tool helps to create, delete, describe, or change a topic.",
         "list describe create alter delete topic= topic-id= partitions= replication-factor= "
         "replica-assignment= config= delete-config= if-exists if-not-exists exclude-internal "
         "under-replicated-partitions unavailable-partitions under-min-isr-partitions at-min-isr-partitions "
         "topics-with-overrides partition-size-limit-per-response=",
         "Error while executing topic command : ", true, runTopicsTool},
    Tool{"kafka-configs",
         "This tool helps to manipulate and describe entity config for a topic, client, user, broker, ip, "
         "client-metrics or group",
         "describe alter topic= group= entity-type= entity-name= entity-default add-config= delete-config= "
         "add-config-file= all broker= broker-defaults broker-logger= client= client-defaults "
         "client-metrics= user= user-defaults ip= ip-defaults bootstrap-controller=",
         "", true, runConfigsTool}};

QStringList markedOptions(const Tool& tool) {
    return (QString(tool.options) + " bootstrap-server= command-config= help version").split(u' ');
}

} // namespace

std::span<const Tool> tools() {
    return allTools;
}

const Tool* toolNamed(const QString& word) {
    static const QRegularExpression pathAndEnding(R"(^.*[/\\]|\.(sh|bat)$)");
    const QString name = QString(word).remove(pathAndEnding);
    const auto found = std::ranges::find_if(tools(), [&](const Tool& each) { return name == each.name; });
    return found == tools().end() ? nullptr : &*found;
}

QStringList Tool::flags() const {
    QStringList names;
    for (QString option : markedOptions(*this))
        names << "--" + option.remove(u'=').remove(u'?');
    return names;
}

ToolReply Tool::run(const QStringList& arguments, const World& world) const {
    ToolReply reply;
    try {
        const ToolCall call(arguments, markedOptions(*this), !catchesParserErrors);
        if (arguments.empty() || call.has("help"))
            return {summary + (u'\n' + flags().join(u'\n'))};
        if (call.has("version"))
            return {"4.4.0"};
        carryOut(call, world, reply);
        if (call.has("command-config"))
            reply.notes << ToolCall::tr("The lab needs no credentials, so it has not read --command-config.");
    } catch (const ToolStop& stop) {
        if (stop.kind == ToolStop::Kind::NotSimulated)
            return {.failed = true, .notes = {stop.text}};
        reply.text += (stop.kind == ToolStop::Kind::Failed ? onFailure : "") + stop.text;
        reply.failed = true;
    }
    return reply;
}

} // namespace lab
