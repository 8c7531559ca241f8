#include "app/features/console/admin.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"
#include "model/core/base/java.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace lab {
namespace {

using To = action::ResetOffsets::To;

QString partitionName(const NamedPartition& partition) {
    return qs(partition.topic) + u'-' + QString::number(partition.partition);
}

/// Fails as the tool does when it asks for a topic that is not there.
void requireTopic(const World& world, const QString& topic, bool withPartitions) {
    if (topic == admin::offsetsTopic && !world.setup().topicId(admin::offsetsTopic).valid())
        ToolCall::notSimulated(topic);
    if (admin::partitionCount(world, topic) > 0)
        return;
    const bool legal = isLegalKafkaName(topic.toStdString());
    const QString message = legal ? admin::noSuchPartition
                            : topic.isEmpty()
                                ? "The given topic name '' cannot be represented in a request."
                                : "The request attempted to perform an operation on an invalid topic.";
    ToolCall::fail(withPartitions
                       ? "java.util.concurrent.ExecutionException: " +
                             admin::exception(legal ? "UnknownTopicOrPartition" : "InvalidTopic", message)
                       : message);
}

std::vector<NamedPartition> partitionsOfTopicOptions(const ToolCall& call, const World& world) {
    std::vector<NamedPartition> partitions = admin::listedPartitions(call);
    for (const QString& topic : admin::wholeTopics(call)) {
        requireTopic(world, topic, false);
        for (int number = 0; number < admin::partitionCount(world, topic); ++number)
            partitions.push_back({topic.toStdString(), number});
    }
    QStringList missing;
    for (const NamedPartition& each : partitions) {
        requireTopic(world, qs(each.topic), true);
        if (each.partition < 0 || each.partition >= admin::partitionCount(world, qs(each.topic)))
            missing << partitionName(each);
    }
    if (!missing.empty())
        ToolCall::fail("The partitions \"" + missing.join(u',') + "\" do not exist");
    std::set<NamedPartition> seen;
    for (const NamedPartition& each : partitions)
        if (!seen.insert(each).second)
            ToolCall::fail("Duplicate key " + partitionName(each));
    return partitions;
}

/// In the order of the tool's map. Under --all-topics, it takes only the partitions that have a commit.
std::vector<NamedPartition> scopeOfReset(const ToolCall& call, const World& world, const Group* group) {
    if (call.given({"all-topics", "topic", "from-file"}).empty())
        ToolCall::refuse("One of the reset scopes should be defined: --all-topics, --topic.");
    std::vector<NamedPartition> partitions;
    if (!call.has("all-topics"))
        partitions = partitionsOfTopicOptions(call, world);
    else if (group)
        group->committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
            if (offset)
                partitions.push_back({world.metadata()[partition.topic].name, partition.partition});
        });
    std::vector<std::int32_t> hashes;
    hashes.reserve(partitions.size());
    for (const NamedPartition& each : partitions)
        hashes.push_back(java::topicPartitionHash(each.topic, each.partition));
    std::vector<NamedPartition> ordered;
    for (const std::size_t at : java::hashMapOrder(hashes))
        ordered.push_back(partitions[at]);
    return ordered;
}

/// A partition's new offset, and how an action asks for it.
struct NewOffset {
    Offset value = 0;
    To to = To::Offset;
    Offset argument = value;
};

Offset keptInLog(Offset wanted, const PartitionLog& log, const NamedPartition& partition, ToolReply& reply) {
    const Offset kept = std::clamp(wanted, log.start, log.end);
    if (kept != wanted)
        reply.text +=
            QStringLiteral("WARN New offset (%1) is %2 offset for topic partition %3. Value will be "
                           "set to %4.\n")
                .arg(QString::number(wanted), wanted > kept ? "higher than latest" : "lower than earliest",
                     partitionName(partition), QString::number(kept));
    return kept;
}

/// The value of --by-duration, which may be negative.
std::optional<Time> lookBack(const ToolCall& call) {
    const QString given = call.value("by-duration");
    const bool ahead = given.startsWith(u'-');
    const auto reset = parseOffsetReset("by_duration:" + given.mid(ahead ? 1 : 0).toStdString());
    return reset ? std::optional(ahead ? -reset->duration : reset->duration) : std::nullopt;
}

NewOffset newOffsetOf(const ToolCall& call, const World& world, const Group* group,
                      const NamedPartition& partition, ToolReply& reply) {
    const TopicPartition resolved = world.setup().resolve(partition);
    const PartitionLog& log = world.logs()[resolved];
    const Offset committed = group ? group->committed[resolved].value_or(noOffset) : noOffset;
    if (const auto offset = call.number("to-offset", 64, true))
        return {keptInLog(*offset, log, partition, reply)};
    if (const auto shift = call.number("shift-by", 64)) {
        if (committed == noOffset)
            ToolCall::refuse("Cannot shift offset for partition " + partitionName(partition) +
                             " since there is no current committed offset");
        // A Java long wraps around.
        const auto wanted =
            static_cast<Offset>(static_cast<std::uint64_t>(committed) + static_cast<std::uint64_t>(*shift));
        const Offset kept = keptInLog(wanted, log, partition, reply);
        return wanted < 0 && *shift > 0 ? NewOffset{kept, To::Earliest, 0}
                                        : NewOffset{kept, To::Shift, *shift};
    }
    if (call.has("by-duration")) {
        const Offset offset = log.offsetFor(world.now() - lookBack(call).value());
        if (offset != noOffset)
            return {offset};
        reply.text += QStringLiteral("\nWarn: Partition %1 from topic %2 is empty. Falling back to latest "
                                     "known offset.\n")
                          .arg(QString::number(partition.partition), qs(partition.topic));
    }
    if (call.has("to-current") && committed != noOffset)
        return {committed, To::Shift, 0};
    return call.has("to-earliest") ? NewOffset{log.start, To::Earliest, 0}
                                   : NewOffset{log.end, To::Latest, 0};
}

void checkTarget(const ToolCall& call) {
    for (const QString& option : call.given({"to-datetime", "from-file"}))
        ToolCall::notSimulated("--" + option);
    if (call.given({"to-offset", "to-earliest", "to-latest", "shift-by", "by-duration", "to-current"})
            .empty())
        ToolCall::refuse(
            "Option '[reset-offsets]' requires one of the following scenarios: [[to-offset], "
            "[shift-by], [to-datetime], [by-duration], [to-earliest], [to-latest], [to-current], "
            "[from-file]]");
    if (call.has("by-duration") && !lookBack(call))
        ToolCall::fail("Text cannot be parsed to a Duration");
}

/// One for each topic and target. Kafka creates a group that it does not know.
void addResetActions(const World& world, const std::string& group, GroupType type,
                     const std::map<NamedPartition, NewOffset>& offsets, ToolReply& reply) {
    std::map<std::tuple<std::string, To, Offset>, std::vector<int>> targets;
    std::vector<std::string> topics;
    for (const auto& [partition, offset] : offsets) {
        const PartitionLog& log = world.logs()[world.setup().resolve(partition)];
        // --to-current leaves a commit outside the log as it is, where the action would move it.
        if (log.start <= offset.value && offset.value <= log.end)
            targets[{partition.topic, offset.to, offset.argument}].push_back(partition.partition);
        if (topics.empty() || topics.back() != partition.topic)
            topics.push_back(partition.topic);
    }
    if (!targets.empty() && !world.setup().groupId(group).valid())
        reply.actions.emplace_back(action::AddGroup{group, {.subscribe = topics}, type});
    for (const auto& [target, partitions] : targets) {
        const auto& [topic, to, argument] = target;
        const bool whole = std::ssize(partitions) == admin::partitionCount(world, qs(topic));
        reply.actions.emplace_back(
            action::ResetOffsets{group, to, argument, topic, whole ? std::vector<int>() : partitions});
    }
}

/// The tool's CSV writer quotes whatever is long, without looking at it.
QString csvCell(QString text) {
    static const QRegularExpression special(R"([\x00-,])");
    return text.size() > 24 || text.contains(special) ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

QString resetTable(const ToolCall& call, const QStringList& groups, std::vector<QStringList> rows) {
    QString text;
    if (call.has("export")) {
        for (const QStringList& row : rows)
            text += (call.values("group").size() == 1 ? QString() : csvCell(row[0]) + u',') +
                    csvCell(row[1]) + u',' + row[2] + u',' + row[3] + u'\n';
        return text;
    }
    qsizetype groupWidth = 15;
    qsizetype topicWidth = 15;
    for (const QString& group : groups)
        groupWidth = std::max(groupWidth, group.size());
    for (const QStringList& row : rows)
        topicWidth = std::max(topicWidth, row[1].size());
    if (!groups.empty())
        rows.insert(rows.begin(), {"GROUP", "TOPIC", "PARTITION", "NEW-OFFSET"});
    for (const QStringList& row : rows)
        text += u'\n' + row[0].leftJustified(groupWidth) + u' ' + row[1].leftJustified(topicWidth) + u' ' +
                row[2].leftJustified(10) + u' ' + row[3];
    return text;
}

} // namespace

void resetOffsets(const ToolCall& call, const World& world, GroupType type, ToolReply& reply) {
    const QStringList groups = admin::chosenGroups(call, world, type);
    std::vector<QStringList> rows;
    for (const QString& id : groups) {
        const Group* group = admin::findGroup(world, id);
        // Kafka takes the id of a group that it has yet to create for either type.
        if (const GroupId known = world.setup().groupId(id.toStdString());
            known.valid() && world.setup().typeOf(known) != type)
            ToolCall::notSimulated("--group " + id);
        if (group && group->state != GroupState::Empty && type == GroupType::Share)
            ToolCall::refuse("Share group '" + id + "' is not empty.");
        if (group && group->state != GroupState::Empty) {
            reply.text += QStringLiteral("\nError: Assignments can only be reset if the group '%1' is "
                                         "inactive, but the current state is %2.\n")
                              .arg(id, qs(name(group->state)));
            reply.failed = true;
            continue;
        }
        const std::vector<NamedPartition> scope = scopeOfReset(call, world, group);
        checkTarget(call);
        std::map<NamedPartition, NewOffset> offsets;
        // A partition that cannot be shifted ends the command before any warning is printed.
        ToolReply warnings;
        for (const NamedPartition& each : scope) {
            offsets[each] = newOffsetOf(call, world, group, each, warnings);
            rows.push_back(
                {id, qs(each.topic), QString::number(each.partition), QString::number(offsets[each].value)});
        }
        reply.text += warnings.text;
        if (call.has("execute"))
            addResetActions(world, id.toStdString(), type, offsets, reply);
    }
    reply.text += resetTable(call, groups, rows);
}

} // namespace lab
