#pragma once

#include "app/features/console/tool_call.h"

/// What the tools learn from the cluster, and the words in which its brokers refuse them.
namespace lab::admin {

inline constexpr auto offsetsTopic = "__consumer_offsets";
inline constexpr auto noSuchPartition = "This server does not host this topic-partition.";

/// As Java prints one of Kafka's exceptions: "org.apache.kafka.common.errors.XException: message".
QString exception(const QString& name, const QString& message);
/// Fails as a tool does that reaches no broker.
void connect(const World& world);

/// Sorted, with the internal one.
QStringList topicNames(const World& world);
/// In the order of --list. Without a type, all of them.
QStringList groupNames(const World& world, std::optional<GroupType> type = {});
/// Those that --group or --all-groups names.
QStringList chosenGroups(const ToolCall& call, const World& world, GroupType type);
/// Null if Kafka does not know it. Fails if it has no coordinator.
const Group* findGroup(const World& world, const QString& name);
/// Empty if Kafka knows it as a group of this type.
QString whyNotFound(const World& world, const QString& name, GroupType type);
/// 0 for an unknown topic.
int partitionCount(const World& world, const QString& topic);
/// The settings that a topic has of its own.
ConfigMap topicConfig(const World& world, const QString& topic);
/// The broker's value or default.
QString brokerSetting(const World& world, std::string_view key);

/// Why Kafka would refuse this name for a topic. Empty if it would not.
QString topicNameError(const QString& name);
/// The same for the value of a setting that the lab obeys.
QString valueError(const Setting& setting, const QString& value);
/// The same for any setting of a topic. One that the lab ignores gets a note.
QString topicSettingError(const QString& key, const QString& value, ToolReply& reply);

/// The partitions that the --topic options of kafka-consumer-groups spell out, as in orders:0,1.
std::vector<NamedPartition> listedPartitions(const ToolCall& call);
/// The topics that those options name as a whole.
QStringList wholeTopics(const ToolCall& call);

} // namespace lab::admin
