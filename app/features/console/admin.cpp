#include "app/features/console/admin.h"

#include "app/features/console/java_ways.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <limits>

namespace lab::admin {
namespace {

[[noreturn]] void timeOut() {
    ToolCall::fail(exception("Timeout", "Timed out waiting for a node assignment."));
}

} // namespace

QString exception(const QString& name, const QString& message) {
    return "org.apache.kafka.common.errors." + name + "Exception: " + message;
}

void connect(const World& world) {
    for (BrokerId id = 1; id <= world.brokers().count(); ++id)
        if (world.brokers()[id].running)
            return;
    timeOut();
}

QStringList topicNames(const World& world) {
    QStringList names;
    if (!world.groups().empty())
        names << offsetsTopic;
    for (const TopicSpec& topic : world.setup().topics())
        if (!topic.deleted)
            names << qs(topic.name);
    names.removeDuplicates();
    names.sort();
    return names;
}

QStringList groupNames(const World& world, std::optional<GroupType> type) {
    QStringList names;
    for (const Group& group : world.groups())
        if (group.exists && (!type || world.setup().typeOf(group.id) == type))
            names << qs(world.setup().groups()[group.id].name);
    return java::inHashOrder(names);
}

QStringList chosenGroups(const ToolCall& call, const World& world, GroupType type) {
    return call.has("all-groups") ? groupNames(world, type) : java::inHashOrder(call.values("group"));
}

const Group* findGroup(const World& world, const QString& name) {
    if (name.isEmpty())
        ToolCall::fail(exception("InvalidGroupId", "The group id is invalid."));
    const GroupId id = world.setup().groupId(name.toStdString());
    if (id.valid() && !world.groups()[id].loaded)
        timeOut();
    return id.valid() && world.groups()[id].exists ? &world.groups()[id] : nullptr;
}

QString whyNotFound(const World& world, const QString& name, GroupType type) {
    const Group* group = findGroup(world, name);
    if (!group)
        return "Group " + name + " not found.";
    if (world.setup().typeOf(group->id) == type)
        return {};
    return "Group " + name + " is not a " + qs(lab::name(type)) + " group.";
}

int partitionCount(const World& world, const QString& topic) {
    if (const TopicId id = world.setup().topicId(topic.toStdString()); id.valid())
        return world.metadata()[id].partitions();
    return topic == offsetsTopic && !world.groups().empty() ? world.brokerConfig().offsetsPartitions : 0;
}

ConfigMap topicConfig(const World& world, const QString& topic) {
    const TopicId id = world.setup().topicId(topic.toStdString());
    if (!id.valid())
        return {
            {"cleanup.policy", "compact"}, {"compression.type", "producer"}, {"segment.bytes", "104857600"}};
    ConfigMap config;
    applyPatch(config, world.setup().topics()[id].config);
    return config;
}

QString brokerSetting(const World& world, std::string_view key) {
    return qs(valueOf(ConfigScope::Broker, world.setup().brokerConfig(), key));
}

QString topicNameError(const QString& name) {
    if (isLegalKafkaName(name.toStdString()))
        return {};
    const QString start = "Topic name is invalid: ";
    if (name.isEmpty())
        return start + "the empty string is not allowed";
    if (name == "." || name == "..")
        return start + u'\'' + name + "' is not allowed";
    if (name.size() > limits::nameLength)
        return start + "the length of '" + name + "' is longer than the max allowed length 249";
    return start + u'\'' + name +
           "' contains one or more characters other than ASCII alphanumerics, '.', '_' and '-'";
}

QString valueError(const Setting& setting, const QString& value) {
    const QString start = "Invalid value " + value + " for configuration " + qs(setting.key) + ": ";
    if (setting.type == Setting::Type::Text)
        return {};
    if (setting.type == Setting::Type::Choice) {
        const bool flag = setting.choices.find("true") != std::string_view::npos;
        if (flag ? qs(setting.choices).split(", ").contains(value, Qt::CaseInsensitive)
                 : parseOffsetReset(value.toStdString()) && value != "none")
            return {};
        return start + (flag ? "Expected value to be either true or false"
                             : "Invalid value `" + value + "` for configuration " + qs(setting.key) +
                                   ". The value must be either 'earliest', 'latest' or of the format "
                                   "'by_duration:<PnDTnHnMn.nS>'.");
    }
    const bool isLong = setting.maximum > std::numeric_limits<std::int32_t>::max();
    const auto number = java::parseNumber(value, isLong ? 64 : 32);
    if (!number)
        return start + "Not a number of type " + (isLong ? "LONG" : "INT");
    return *number < setting.minimum ? start + "Value must be at least " + QString::number(setting.minimum)
                                     : QString();
}

QString topicSettingError(const QString& key, const QString& value, ToolReply& reply) {
    if (const Setting* setting = findSetting(ConfigScope::Topic, key.toStdString()))
        return valueError(*setting, value);
    if (!checkSetting(ConfigScope::Topic, key.toStdString(), std::nullopt).value().isWarning())
        return "Unknown topic config name: " + key;
    reply.notes
        << ToolCall::tr("%1 has no effect in the lab, which does not check its value either.").arg(key);
    return {};
}

std::vector<NamedPartition> listedPartitions(const ToolCall& call) {
    std::vector<NamedPartition> partitions;
    for (const QString& topic : call.values("topic").filter(":")) {
        const QStringList halves = java::split(topic, ":");
        if (halves.size() != 2)
            ToolCall::refuse("Invalid topic arg '" + topic + "', expected topic name and partitions");
        for (const QString& text : java::split(halves[1], ",")) {
            const auto number = java::parseNumber(text, 32);
            if (!number)
                ToolCall::refuse("Invalid partition '" + text + "' specified in topic arg '" + topic + "''");
            partitions.push_back({halves[0].toStdString(), static_cast<int>(*number)});
        }
    }
    return partitions;
}

QStringList wholeTopics(const ToolCall& call) {
    QStringList topics = call.values("topic");
    topics.removeIf([](const QString& each) { return each.contains(u':'); });
    return java::inHashOrder(topics);
}

} // namespace lab::admin
