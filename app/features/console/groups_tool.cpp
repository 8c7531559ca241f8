#include "app/features/console/admin.h"
#include "app/features/console/java_ways.h"
#include "app/features/console/tools.h"
#include "app/words/describe.h"
#include "app/words/wording.h"
#include "model/sim/world/snapshots.h"

#include <algorithm>

namespace lab {
namespace {

void requireGroups(const ToolCall& call, const QString& action) {
    if (call.has(action) && !call.has("group") && !call.has("all-groups"))
        ToolCall::refuse("Option [" + action + "] takes one of these options: [group], [all-groups]");
}

void checkResetOptions(const ToolCall& call, ToolReply& reply) {
    if (call.has("execute") && call.has("dry-run"))
        ToolCall::refuse("Option [reset-offsets] only accepts one of [execute] and [dry-run]");
    if (!call.has("execute") && !call.has("dry-run"))
        reply.text +=
            "WARN: No action will be performed as the --execute option is missing. In version 5.0, "
            "this command will require either --dry-run or --execute to be specified. You should add "
            "the --dry-run option explicitly if you are scripting this command and want to keep the "
            "current default behavior without prompting.\n";
    requireGroups(call, "reset-offsets");
    const QStringList targets{"to-offset", "to-datetime", "by-duration", "to-earliest",
                              "to-latest", "to-current",  "shift-by",    "from-file"};
    for (const QString& target : targets)
        call.exclude(target, targets);
}

/// In the real tool's order, which decides the message when several things are wrong.
void checkGroupOptions(const ToolCall& call, ToolReply& reply) {
    checkAvailability(call);
    requireGroups(call, "describe");
    if (call.has("describe") && call.given({"members", "offsets", "state"}).size() > 1)
        ToolCall::refuse(
            "Option [describe] takes at most one of these options: [members], [offsets], [state]");
    if (call.has("describe") && !call.values("state").empty())
        ToolCall::refuse("Option [describe] does not take a value for [state]");
    requireGroups(call, "delete");
    if (call.has("delete") && call.has("topic"))
        ToolCall::refuse(
            "The consumer does not support topic-specific offset deletion from a consumer group.");
    if (call.has("delete-offsets") && call.given({"group", "topic"}).size() < 2)
        ToolCall::refuse("Option [delete-offsets] takes the following options: [group], [topic]");
    if (call.has("reset-offsets"))
        checkResetOptions(call, reply);
    call.exclude("group", {"all-groups", "list"});
    call.exclude("topic", {"list", "describe"});
    if (call.given({"list", "describe", "delete", "reset-offsets", "delete-offsets", "validate-regex"})
            .size() != 1)
        ToolCall::refuse("Command must include exactly one action: --list, --describe, --delete, "
                         "--reset-offsets, --delete-offsets, --validate-regex");
    // It reads these whatever the action.
    std::ignore = call.number("to-offset", 64, true);
    std::ignore = call.value("by-duration");
    std::ignore = call.number("shift-by", 64);
    std::ignore = call.number("timeout", 64);
}

/// The values of --state or --type that a group may have to be listed.
QStringList listFilter(const ToolCall& call, const QString& option, const QString& noun,
                       const QStringList& valid) {
    const QString list = call.value(option);
    QStringList wanted;
    for (const QString& each : list.isEmpty() ? QStringList() : java::split(list, ",")) {
        wanted << each.trimmed();
        if (!valid.contains(wanted.last(), Qt::CaseInsensitive))
            ToolCall::refuse(QStringLiteral("Invalid %1 list '%2'. Valid %3s are: %4")
                                 .arg(noun, list, option, valid.join(", ")));
    }
    return wanted.empty() ? valid : wanted;
}

} // namespace

void checkAvailability(const ToolCall& call) {
    QStringList unavailable;
    if (!call.has("describe"))
        unavailable << call.given({"members", "offsets", "verbose"});
    if (!call.has("describe") && !call.has("list"))
        unavailable << call.given({"state"});
    if (!call.has("list"))
        unavailable << call.given({"type"});
    if (!unavailable.empty())
        ToolCall::refuse(uncaughtParserError(
            "UnavailableOptionException", "Option(s) [" + unavailable.join(", ") +
                                              "] are unavailable given other options on the command line"));
}

void listGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply) {
    const bool share = type == GroupType::Share;
    const QStringList types = listFilter(call, "type", "types", {"Classic", "Consumer"});
    const QStringList states =
        listFilter(call, "state", "state",
                   share ? QStringList{"Stable", "Dead", "Empty"}
                         : QStringList{"PreparingRebalance", "CompletingRebalance", "Stable", "Dead", "Empty",
                                       "Assigning", "Reconciling"});
    const bool table = call.has("type") || call.has("state");
    std::vector<QStringList> rows;
    if (table)
        rows.push_back({"GROUP", "TYPE", "STATE"});
    qsizetype widest = 15;
    for (const QString& id : admin::groupNames(world, type)) {
        const Group& group = *admin::findGroup(world, id);
        const QStringList row{id,
                              std::holds_alternative<ClassicGroup>(group.protocol) ? "Classic" : "Consumer",
                              qs(name(group.state))};
        if (!types.contains(row[1], Qt::CaseInsensitive) || !states.contains(row[2], Qt::CaseInsensitive))
            continue;
        widest = std::max(widest, id.size());
        rows.push_back(row);
    }
    for (const QStringList& row : rows)
        reply.text += row[0].leftJustified(table ? widest + (share ? 0 : 10) : 0) +
                      (call.has("type") ? u' ' + row[1].leftJustified(20) : QString()) +
                      (call.has("state") ? u' ' + row[2].leftJustified(share ? 0 : 20) : QString()) + u'\n';
}

void describeGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply) {
    QStringList groups = admin::chosenGroups(call, world, type);
    for (const QString& group : groups)
        if (const QString error = admin::whyNotFound(world, group, type); !error.isEmpty())
            ToolCall::fail(admin::exception("GroupIdNotFound", error));
    groups.sort();
    for (const QString& group : groups) {
        const ToolOutput output =
            describeGroup(snapshotOf(world), group.toStdString(),
                          {call.has("members"), call.has("state"), call.has("verbose")});
        reply.text += output.err + output.out;
    }
    reply.wide = true;
}

void runGroupsTool(const ToolCall& call, const World& world, ToolReply& reply) {
    checkGroupOptions(call, reply);
    if (call.has("validate-regex"))
        ToolCall::notSimulated("--validate-regex");
    admin::connect(world);
    if (call.has("delete-offsets"))
        return deleteOffsets(call, world, reply);
    (call.has("list")       ? listGroups
     : call.has("describe") ? describeGroups
     : call.has("delete")   ? deleteGroups
                            : resetOffsets)(call, world, GroupType::Consumer, reply);
}

} // namespace lab
