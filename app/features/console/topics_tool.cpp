#include "app/features/console/admin.h"
#include "app/features/console/java_ways.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

void checkRequiredTopicOptions(const ToolCall& call, ToolReply& reply) {
    if (call.has("describe") && call.has("if-exists")) {
        if (!call.has("topic") && !call.has("topic-id"))
            ToolCall::refuse("--topic or --topic-id is required to describe a topic");
        if (call.has("topic") && call.has("topic-id"))
            reply.text += "Only topic id will be used when both --topic and --topic-id are specified and "
                          "topicId is not Uuid.ZERO_UUID\n";
    }
    if (!call.has("list") && !call.has("describe"))
        call.require("topic");
    if (call.has("alter") && call.has("config"))
        ToolCall::refuse(R"(Option combination "[[bootstrap-server], [config]]" can't be used with option )"
                         R"("[alter]" (To alter topic configurations, the kafka-configs tool can be used.))");
    if (call.has("alter"))
        call.require("partitions");
}

/// In the real tool's order, which decides the message when several things are wrong.
void checkTopicOptions(const ToolCall& call, ToolReply& reply) {
    const QStringList actions = call.given({"list", "describe", "create", "alter", "delete"});
    if (actions.size() != 1)
        ToolCall::refuse(
            "Command must include exactly one action: --list, --describe, --create, --alter or --delete");
    if (call.has("delete-config"))
        reply.text += "delete-config option is no longer supported and deprecated since version 4.0. The "
                      "config will be fully removed in future releases.\n";
    checkRequiredTopicOptions(call, reply);
    const auto onlyWith = [&](const QString& option, const QStringList& allowed) {
        if (!allowed.contains(actions.first()))
            call.exclude(option, actions);
    };
    onlyWith("config", {"create"});
    onlyWith("partitions", {"create", "alter"});
    onlyWith("replication-factor", {"create"});
    onlyWith("replica-assignment", {"create", "alter"});
    if (call.has("create"))
        call.exclude("replica-assignment", {"partitions", "replication-factor"});
    for (const char* filter : {"under-replicated-partitions", "under-min-isr-partitions",
                               "at-min-isr-partitions", "unavailable-partitions"}) {
        onlyWith(filter, {"describe"});
        call.exclude(filter, {"topics-with-overrides"});
    }
    onlyWith("topics-with-overrides", {"describe"});
    onlyWith("if-exists", {"alter", "delete", "describe"});
    onlyWith("if-not-exists", {"create"});
    onlyWith("exclude-internal", {"list", "describe"});
}

ConfigPatch configOfNewTopic(const ToolCall& call, ToolReply& reply) {
    ConfigPatch config;
    for (const QString& entry : call.values("config")) {
        const QStringList pair = java::split(entry, R"(\s*=\s*)");
        if (pair.size() != 2)
            ToolCall::fail("requirement failed: Invalid topic config: all configs to be added must be in the "
                           "format \"key=val\".");
        config[pair[0].trimmed().toStdString()] = pair[1].trimmed().toStdString();
    }
    for (const auto& [key, value] : config)
        if (const QString error = admin::topicSettingError(qs(key), qs(value.value()), reply);
            !error.isEmpty())
            ToolCall::fail(error);
    return config;
}

void checkNameOfNewTopic(const World& world, const QString& name) {
    if (name.isEmpty())
        ToolCall::fail("The given topic name '' cannot be represented in a request.");
    if (const QString error = admin::topicNameError(name); !error.isEmpty())
        ToolCall::fail(error);
    for (const QString& other : admin::topicNames(world)) {
        if (other == name)
            ToolCall::fail("Topic '" + name + "' already exists.");
        if (QString(other).replace(u'.', u'_') == QString(name).replace(u'.', u'_'))
            ToolCall::fail("Topic '" + name + "' collides with existing topic: " + other);
    }
    // The lab keeps a deleted topic, to show what became of its records.
    if (name == admin::offsetsTopic || world.setup().topicId(name.toStdString()).valid())
        ToolCall::notSimulated(name);
}

void createTopic(const ToolCall& call, const World& world, ToolReply& reply) {
    const QString name = call.value("topic");
    const std::int64_t partitions =
        call.number("partitions", 32)
            .value_or(text::wholeNumber(admin::brokerSetting(world, "num.partitions").toStdString()).value());
    const auto replicas = call.number("replication-factor", 32);
    const ConfigPatch config = configOfNewTopic(call, reply);
    if (name.contains(u'.') || name.contains(u'_'))
        reply.text += "WARNING: Due to limitations in metric names, topics with a period ('.') or underscore "
                      "('_') could collide. To avoid issues it is best to use either, but not both.\n";
    if (replicas && (*replicas < 1 || *replicas > 32767))
        ToolCall::fail("The replication factor must be between 1 and 32767 inclusive");
    if (partitions < 1)
        ToolCall::fail("The partitions must be greater than 0");
    if (call.has("if-not-exists") && admin::partitionCount(world, name) > 0)
        return;
    checkNameOfNewTopic(world, name);
    if (!call.value("replica-assignment").isEmpty())
        ToolCall::notSimulated("--replica-assignment");
    const int brokers = world.brokers().count();
    if (replicas > brokers)
        ToolCall::fail(
            QStringLiteral("Unable to replicate the partition %1 time(s): The target replication "
                           "factor of %1 cannot be reached because only %2 broker(s) are registered "
                           "or some brokers have all their log directories cordoned.")
                .arg(replicas.value())
                .arg(brokers));
    if (replicas.value_or(1) < brokers)
        reply.notes << ToolCall::tr("In the lab every broker has a replica of every partition, so the "
                                    "replication factor is %1.")
                           .arg(brokers);
    reply.text += "Created topic " + name + u'.';
    reply.actions.emplace_back(
        action::AddTopic{{name.toStdString(), static_cast<int>(partitions), {}, config}});
}

/// The topics that can grow do, even if others cannot.
void alterTopics(const ToolCall& call, const World& world, ToolReply& reply) {
    const auto total = static_cast<int>(call.number("partitions", 32).value());
    QString error;
    for (const QString& name : chosenTopics(call, world)) {
        const int now = admin::partitionCount(world, name);
        if (total == now)
            error = QStringLiteral("Topic already has %1 partition(s).").arg(now);
        else if (total < now)
            error = QStringLiteral("The topic %1 currently has %2 partition(s); %3 would not be an increase.")
                        .arg(name, QString::number(now), QString::number(total));
        else if (!call.value("replica-assignment").isEmpty())
            ToolCall::notSimulated("--replica-assignment");
        else if (!world.setup().topicId(name.toStdString()).valid())
            ToolCall::notSimulated(name);
        else
            reply.actions.emplace_back(action::AddPartitions{name.toStdString(), total});
    }
    if (!error.isEmpty())
        ToolCall::fail(error);
}

void deleteTopics(const ToolCall& call, const World& world, ToolReply& reply) {
    for (const QString& name : chosenTopics(call, world)) {
        if (!world.setup().topicId(name.toStdString()).valid())
            ToolCall::notSimulated(name);
        reply.actions.emplace_back(action::DeleteTopic{name.toStdString()});
    }
}

} // namespace

QStringList chosenTopics(const ToolCall& call, const World& world) {
    static const QRegularExpression spacesAndQuotes(R"( |^["']+|["']+$)");
    const QString given = call.value("topic");
    const QString pattern = call.has("topic") ? given.trimmed().replace(u',', u'|').remove(spacesAndQuotes)
                                              : QStringLiteral(".*");
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    if (!QRegularExpression(pattern).isValid() || !expression.isValid())
        ToolCall::fail(pattern + " is an invalid regex.");
    QStringList names = admin::topicNames(world).filter(expression);
    if (call.has("exclude-internal"))
        names.removeAll(admin::offsetsTopic);
    if (names.empty() && !given.isEmpty() && !call.has("list") && !call.has("if-exists"))
        ToolCall::fail("Topic '" + given + "' does not exist as expected");
    return names;
}

void runTopicsTool(const ToolCall& call, const World& world, ToolReply& reply) {
    checkTopicOptions(call, reply);
    admin::connect(world);
    if (call.has("create"))
        createTopic(call, world, reply);
    else if (call.has("alter"))
        alterTopics(call, world, reply);
    else if (call.has("describe"))
        describeTopics(call, world, reply);
    else if (call.has("list"))
        reply.text += chosenTopics(call, world).join(u'\n');
    else
        deleteTopics(call, world, reply);
}

} // namespace lab
