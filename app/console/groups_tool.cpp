#include "app/console/tool_call.h"
#include "app/formats/describe.h"
#include "app/formats/wording.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

using To = action::ResetOffsets::To;

[[noreturn]] void groupCommandFails(const QString& cause) {
    ToolCall::refuse("\nError: Executing consumer group command failed due to " + cause);
}

QStringList chosenGroups(const ToolCall& call, const World& world, const QString& action) {
    if (!call.has("group") && !call.has("all-groups"))
        ToolCall::refuse("Option [" + action + "] takes one of these options: [group], [all-groups]");
    QStringList names = call.values("group");
    for (const Group& group : world.groups())
        if (call.has("all-groups") && group.exists)
            names << qs(world.setup().groups()[group.id].name);
    names.removeDuplicates();
    names.sort();
    return names;
}

ToolReply listGroups(const ToolCall& call, const World& world) {
    const auto wanted = [&](const char* option, const QString& value) {
        return call.values(option).empty() ||
               call.value(option).remove(u' ').split(u',').contains(value, Qt::CaseInsensitive);
    };
    std::vector<QStringList> rows{{"GROUP", "TYPE", "STATE"}};
    qsizetype widest = 0;
    for (const Group& group : world.groups()) {
        const QStringList row{qs(world.setup().groups()[group.id].name),
                              group.classic() ? "Classic" : "Consumer", qs(name(group.state))};
        if (!group.exists || !wanted("type", row[1]) || !wanted("state", row[2]))
            continue;
        widest = std::max(widest, row[0].size());
        rows.push_back(row);
    }
    const bool table = call.has("type") || call.has("state");
    QStringList lines;
    for (const QStringList& row : std::span(rows).subspan(table ? 0 : 1))
        lines << row[0].leftJustified(table ? (widest > 0 ? widest : 15) + 10 : 0) +
                     (call.has("type") ? u' ' + row[1].leftJustified(20) : QString()) +
                     (call.has("state") ? u' ' + row[2].leftJustified(20) : QString());
    return {lines.join(u'\n')};
}

ToolReply describeGroups(const ToolCall& call, const World& world) {
    const QStringList groups = chosenGroups(call, world, "describe");
    if (call.countOf({"members", "offsets", "state"}) > 1)
        ToolCall::refuse(
            "Option [describe] takes at most one of these options: [members], [offsets], [state]");
    if (!call.values("state").empty())
        ToolCall::refuse("Option [describe] does not take a value for [state]");
    ToolReply reply;
    for (const QString& group : groups) {
        const ToolOutput output = describeGroup(
            world, group.toStdString(), {call.has("members"), call.has("state"), call.has("verbose")});
        if (output.out.startsWith("\nError:"))
            return {output.out, true};
        reply.text += output.err + output.out;
    }
    return reply;
}

/// One for each --topic. Under --all-topics, the tool takes only the partitions that have a commit.
std::vector<action::ResetOffsets> resetsFor(const ToolCall& call, const World& world, GroupId id) {
    action::ResetOffsets reset{world.setup().groups()[id].name, call.has("to-earliest") ? To::Earliest
                                                                : call.has("to-latest") ? To::Latest
                                                                : call.has("to-offset") ? To::Offset
                                                                                        : To::Shift};
    if (call.has("to-offset") || call.has("shift-by"))
        reset.offset = call.number(call.has("to-offset") ? "to-offset" : "shift-by");
    std::map<std::string, std::vector<int>> scope;
    world.groups()[id].committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
        if (offset && call.has("all-topics"))
            scope[world.metadata()[partition.topic].name].push_back(partition.partition);
    });
    for (const QString& topic : call.has("all-topics") ? QStringList() : call.values("topic")) {
        std::vector<int>& partitions = scope[topic.section(u':', 0, 0).toStdString()];
        for (const QString& number : topic.section(u':', 1).split(u',', Qt::SkipEmptyParts)) {
            bool read = false;
            partitions.push_back(number.toInt(&read));
            if (!read)
                groupCommandFails(
                    QStringLiteral("Invalid partition '%1' specified in topic arg '%2''").arg(number, topic));
        }
    }
    std::vector<action::ResetOffsets> resets;
    for (const auto& [topic, partitions] : scope) {
        reset.topic = topic;
        reset.partitions = partitions;
        if (const Verdict problem = world.check(reset))
            groupCommandFails(Wording::problem(*problem));
        for (int number = 0;
             call.has("shift-by") && number < world.metadata()[world.setup().topicId(topic)].partitions();
             ++number)
            if ((partitions.empty() || std::ranges::count(partitions, number) > 0) &&
                !world.groups()[id].committed[{world.setup().topicId(topic), number}])
                groupCommandFails(
                    QStringLiteral(
                        "Cannot shift offset for partition %1-%2 since there is no current committed offset")
                        .arg(qs(topic), QString::number(number)));
        resets.push_back(reset);
    }
    return resets;
}

ToolReply resetGroups(const ToolCall& call, const World& world) {
    if (call.has("execute") && call.has("dry-run"))
        ToolCall::refuse("Option [reset-offsets] only accepts one of [execute] and [dry-run]");
    const QStringList groups = chosenGroups(call, world, "reset-offsets");
    if (!call.has("topic") && !call.has("all-topics"))
        ToolCall::refuse("One of the reset scopes should be defined: --all-topics, --topic.");
    if (call.countOf({"to-earliest", "to-latest", "to-current", "to-offset", "shift-by"}) != 1)
        ToolCall::refuse("Option '[reset-offsets]' requires one of the following scenarios: [to-offset], "
                         "[to-earliest], [to-latest], [to-current], [shift-by]");
    ToolReply reply;
    if (!call.has("execute") && !call.has("dry-run"))
        reply.text = "WARN: No action will be performed as the --execute option is missing.\n";
    std::vector<QStringList> rows{{"GROUP", "TOPIC", "PARTITION", "NEW-OFFSET"}};
    std::array<qsizetype, 2> widths{15, 15};
    for (const QString& group : groups) {
        const GroupId id = world.setup().groupId(group.toStdString());
        if (!id.valid())
            ToolCall::refuse(
                QCoreApplication::translate(
                    "lab::ToolCall",
                    "The lab has no group '%1'. Kafka would create it; add it in the sandbox first.")
                    .arg(group));
        if (const GroupState state = world.groups()[id].state; state != GroupState::Empty) {
            reply.text += QStringLiteral("\nError: Assignments can only be reset if the group '%1' is "
                                         "inactive, but the current state is %2.\n")
                              .arg(group, qs(name(state)));
            reply.failed = true;
            continue;
        }
        for (const action::ResetOffsets& reset : resetsFor(call, world, id)) {
            for (const PartitionOffset& each : world.plan(reset))
                rows.push_back({group, qs(reset.topic.value()), QString::number(each.partition.partition),
                                QString::number(each.offset)});
            widths = {std::max(widths[0], group.size()), std::max(widths[1], qs(reset.topic.value()).size())};
            if (call.has("execute"))
                reply.actions.emplace_back(reset);
        }
    }
    for (const QStringList& row : rows)
        reply.text += u'\n' + QStringList{row[0].leftJustified(widths[0]), row[1].leftJustified(widths[1]),
                                          row[2].leftJustified(10), row[3]}
                                  .join(u' ');
    return reply;
}

} // namespace

const QStringList& groupsToolOptions() {
    static const QStringList options =
        QStringLiteral("list describe reset-offsets group= all-groups members offsets state? type? verbose "
                       "topic= all-topics to-earliest "
                       "to-latest to-current to-offset= shift-by= execute dry-run bootstrap-server= "
                       "command-config= timeout= help !delete "
                       "!delete-offsets !validate-regex !to-datetime !by-duration !from-file !export")
            .split(u' ');
    return options;
}

ToolReply runGroupsTool(const ToolCall& call, const World& world) {
    if (call.countOf({"list", "describe", "reset-offsets"}) != 1)
        ToolCall::refuse("Command must include exactly one action: --list, --describe, --delete, "
                         "--reset-offsets, --delete-offsets, --validate-regex");
    return call.has("list")       ? listGroups(call, world)
           : call.has("describe") ? describeGroups(call, world)
                                  : resetGroups(call, world);
}

} // namespace lab
