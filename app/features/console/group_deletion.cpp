#include "app/features/console/admin.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"

#include <algorithm>

// The model deletes nothing on request, so these go only as far as Kafka's refusals.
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

void deleteGroups(const ToolCall& call, const World& world, ToolReply& reply) {
    const QStringList names = admin::chosenGroups(call, world);
    QString failures;
    for (const QString& name : names) {
        const Group* group = admin::findGroup(world, name);
        if (group && group->state == GroupState::Empty)
            ToolCall::notSimulated("--delete");
        failures += "* Group '" + name + "' could not be deleted due to: " +
                    (group ? admin::exception("GroupNotEmpty", "The group is not empty.")
                           : admin::exception("GroupIdNotFound", noSuchGroup)) +
                    u'\n';
    }
    reply.failed = !names.empty();
    reply.text = reply.failed ? "\nError: Deletion of some consumer groups failed:\n" + failures
                              : QStringLiteral("Deletion of requested consumer groups () was successful.");
}

void deleteOffsets(const ToolCall& call, const World& world, ToolReply& reply) {
    const Group* group = admin::findGroup(world, call.value("group"));
    std::map<QString, QStringList> rows;
    qsizetype width = 15;
    const auto add = [&](const NamedPartition& partition, const QString& error) {
        if (error.isEmpty())
            ToolCall::notSimulated("--delete-offsets");
        const QString topic = qs(partition.topic);
        const QString number = QString::number(partition.partition);
        rows[topic + number] = {topic, partition.partition < 0 ? "-" : number, "Error: " + error};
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

    reply.failed = !group || !partitions.empty();
    reply.text = !reply.failed
                     ? "Request succeeded for deleting offsets from group " + call.value("group") + u'.'
                 : group ? QStringLiteral("\nError: Encountered some partition-level error, see the "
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
