#include "app/features/console/admin.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"

#include <algorithm>

namespace lab {
namespace {

constexpr auto noSuchGroup = "The group id does not exist.";

/// Empty if Kafka would delete this offset.
QString offsetDeletionError(const World& world, const Group* group, const NamedPartition& partition) {
    if (!group)
        return admin::exception("GroupIdNotFound", noSuchGroup);
    if (partition.partition < 0 || partition.partition >= admin::partitionCount(world, qs(partition.topic)))
        return admin::exception("UnknownTopicOrPartition", admin::noSuchPartition);
    const TopicId topic = world.setup().topicId(partition.topic);
    const bool subscribed = std::ranges::any_of(
        group->members, [&](const Member& member) { return std::ranges::count(member.topics(), topic) > 0; });
    return subscribed ? admin::exception("GroupSubscribedToTopic",
                                         "Deleting offsets of a topic is forbidden while the consumer group "
                                         "is actively subscribed to it.")
                      : QString();
}

} // namespace

void deleteGroups(const ToolCall& call, const World& world, GroupType type, ToolReply& reply) {
    const bool share = type == GroupType::Share;
    QString failures;
    QStringList deleted;
    for (const QString& name : admin::chosenGroups(call, world, type)) {
        const Group* group = admin::findGroup(world, name);
        // kafka-consumer-groups does not look at the type, so it deletes a share group too.
        const bool found = group && (!share || world.setup().typeOf(group->id) == type);
        if (found && group->state == GroupState::Empty) {
            deleted << u'\'' + name + u'\'';
            reply.actions.emplace_back(action::DeleteGroup{name.toStdString()});
            continue;
        }
        failures +=
            "* Group '" + name + "' could not be deleted due to: " +
            (found ? admin::exception("GroupNotEmpty", share ? "Share group '" + name + "' is not EMPTY."
                                                             : "The group is not empty.")
                   : admin::exception("GroupIdNotFound",
                                      share ? "Group '" + name + "' is not a share group." : noSuchGroup)) +
            u'\n';
    }
    const QString groups = qs(name(type)) + " groups";
    reply.failed = !failures.isEmpty();
    reply.text = reply.failed
                     ? "\nError: Deletion of some " + groups + " failed:\n" + failures
                     : "Deletion of requested " + groups + " (" + deleted.join(", ") + ") was successful.";
    if (reply.failed && !deleted.empty())
        reply.text += "\nThese " + groups + " were deleted successfully: " + deleted.join(", ");
}

void deleteOffsets(const ToolCall& call, const World& world, ToolReply& reply) {
    const QString id = call.value("group");
    const Group* group =
        admin::whyNotFound(world, id, GroupType::Consumer).isEmpty() ? admin::findGroup(world, id) : nullptr;
    std::map<std::string, std::vector<int>> deleted;
    std::map<QString, QStringList> rows;
    qsizetype width = 15;
    const auto add = [&](const NamedPartition& partition, const QString& error) {
        if (error.isEmpty() && !world.setup().topicId(partition.topic).valid())
            ToolCall::notSimulated(qs(partition.topic));
        if (error.isEmpty())
            deleted[partition.topic].push_back(partition.partition);
        reply.failed = reply.failed || (!error.isEmpty() && partition.partition >= 0);
        const QString topic = qs(partition.topic);
        const QString number = QString::number(partition.partition);
        rows[topic + number] = {topic, partition.partition < 0 ? "-" : number,
                                error.isEmpty() ? "Successful" : "Error: " + error};
        width = std::max(width, topic.size());
    };
    std::vector<NamedPartition> partitions = admin::listedPartitions(call);
    for (const QString& topic : admin::wholeTopics(call)) {
        const int count = admin::partitionCount(world, topic);
        if (count == 0)
            add({topic.toStdString(), -1},
                admin::exception("UnknownTopicOrPartition", admin::noSuchPartition));
        for (int number = 0; number < count; ++number)
            partitions.push_back({topic.toStdString(), number});
    }
    for (const NamedPartition& partition : partitions)
        add(partition, offsetDeletionError(world, group, partition));

    reply.failed = reply.failed || !group;
    for (const auto& [topic, numbers] : deleted)
        reply.actions.emplace_back(action::DeleteOffsets{id.toStdString(), topic, numbers});
    reply.text = !reply.failed ? "Request succeeded for deleting offsets from group " + id + u'.'
                 : group       ? QStringLiteral("\nError: Encountered some partition-level error, see the "
                                                      "follow-up details.")
                               : QStringLiteral("\nError: ") + noSuchGroup;
    const auto line = [&](const QStringList& row) {
        return u'\n' + row[0].leftJustified(width) + u' ' + row[1].leftJustified(10) + u' ' +
               row[2].leftJustified(15);
    };
    reply.text += u'\n' + line({"TOPIC", "PARTITION", "STATUS"});
    for (const auto& [order, row] : rows)
        reply.text += line(row);
}

} // namespace lab
