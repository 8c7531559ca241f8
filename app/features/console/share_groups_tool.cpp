#include "app/features/console/admin.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"

namespace lab {
namespace {

/// In the real tool's order, which decides the message when several things are wrong.
void checkShareOptions(const ToolCall& call) {
    const auto refuseIf = [&](const QString& action, bool wrong, const QString& text) {
        if (call.has(action) && wrong)
            ToolCall::refuse("Option [" + action + "] " + text);
    };
    const auto count = [&](const QStringList& options) { return call.given(options).size(); };
    const QStringList scopes{"topic", "all-topics", "from-file"};
    const QStringList targets{"to-offset", "to-datetime", "to-earliest",
                              "to-latest", "to-current",  "from-file"};
    checkAvailability(call);
    refuseIf("describe", count({"group", "all-groups"}) == 0,
             "takes one of these options: [all-groups], [group]");
    refuseIf("describe", count({"members", "offsets", "state"}) > 1,
             "takes at most one of these options: [members], [offsets], [state]");
    refuseIf("describe", !call.values("state").empty(), "does not take a value for [state]");
    refuseIf("delete", count({"group", "all-groups"}) == 0, "takes the options [group] or [all-groups].");
    refuseIf("delete", count({"group", "all-groups"}) == 2,
             "takes either [group] or [all-groups], not both.");
    refuseIf("delete", count({"topic", "all-topics"}) > 0,
             "does not take the options [topic] or [all-topics].");
    refuseIf("delete-offsets", count({"group", "topic"}) < 2,
             "takes the following options: [group], [topic]");
    refuseIf("reset-offsets", count({"execute", "dry-run"}) == 2,
             "only accepts one of [execute] and [dry-run]");
    refuseIf("reset-offsets", count({"execute", "dry-run"}) == 0, "takes the option: [execute] or [dry-run]");
    refuseIf("reset-offsets", !call.has("group"), "takes the option: [group]");
    refuseIf("reset-offsets", count(scopes) == 0,
             "takes one of these options: [all-topics], [from-file], [topic]");
    for (const QString& scope : call.has("reset-offsets") ? scopes : QStringList())
        call.exclude(scope, scopes);
    refuseIf("reset-offsets", count(targets) == 0,
             "takes one of these options: [from-file], [to-current], [to-datetime], [to-earliest], "
             "[to-latest], [to-offset]");
    for (const QString& target : call.has("reset-offsets") ? targets : QStringList())
        call.exclude(target, targets);
    call.exclude("group", {"all-groups", "list"});
    call.exclude("topic", {"list", "describe"});
    if (count({"list", "describe", "delete", "reset-offsets", "delete-offsets"}) != 1)
        ToolCall::refuse("Command must include exactly one action: --list, --describe, --delete, "
                         "--reset-offsets, --delete-offsets.");
}

bool hasStateFor(const World& world, const Group& group, TopicId topic) {
    return std::get<ShareGroup>(group.protocol).initialized.contains(topic) ||
           std::ranges::any_of(world.setup().partitionsOf({topic}),
                               [&](TopicPartition each) { return group.committed[each].has_value(); });
}

/// This tool deletes the offsets of whole topics only.
void deleteShareOffsets(const ToolCall& call, const World& world, ToolReply& reply) {
    const QString id = call.value("group");
    QString refusal = admin::whyNotFound(world, id, GroupType::Share);
    const Group* group = admin::findGroup(world, id);
    if (refusal.isEmpty() && group->state != GroupState::Empty)
        refusal = "The group is not empty.";
    reply.failed = !refusal.isEmpty();
    if (reply.failed)
        reply.text = "\nError: " + refusal + u'\n';
    QStringList topics = call.values("topic");
    topics.removeDuplicates();
    topics.sort();
    qsizetype width = 15;
    for (const QString& topic : topics)
        width = std::max(width, topic.size());
    reply.text += u'\n' + QStringLiteral("TOPIC").leftJustified(width) + " STATUS";
    for (const QString& topic : topics) {
        const TopicId known = world.setup().topicId(topic.toStdString());
        const QString error =
            reply.failed                                                 ? refusal
            : !known.valid() || admin::partitionCount(world, topic) == 0 ? admin::noSuchPartition
            : !hasStateFor(world, *group, known) ? "There is no offset information to delete."
                                                 : QString();
        reply.text +=
            u'\n' + topic.leftJustified(width) + (error.isEmpty() ? " Successful" : " Error: " + error);
        if (error.isEmpty())
            reply.actions.emplace_back(action::DeleteOffsets{id.toStdString(), topic.toStdString()});
    }
}

} // namespace

void runShareGroupsTool(const ToolCall& call, const World& world, ToolReply& reply) {
    checkShareOptions(call);
    admin::connect(world);
    if (call.has("delete-offsets"))
        return deleteShareOffsets(call, world, reply);
    (call.has("list")       ? listGroups
     : call.has("describe") ? describeGroups
     : call.has("delete")   ? deleteGroups
                            : resetOffsets)(call, world, GroupType::Share, reply);
}

} // namespace lab
