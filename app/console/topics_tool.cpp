#include "app/console/tool_call.h"
#include "app/formats/wording.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace lab {
namespace {

[[noreturn]] void topicCommandFails(const QString& cause) {
    ToolCall::refuse("Error while executing topic command : " + cause);
}

/// --topic is a regular expression, everywhere but in --create.
QStringList chosenTopics(const ToolCall& call, const World& world) {
    const QString pattern = call.has("topic") ? call.value("topic").replace(u',', u'|') : ".*";
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    if (!expression.isValid())
        topicCommandFails(pattern + " is an invalid regex.");
    QStringList names;
    for (const TopicMetadata& topic : world.metadata())
        if (expression.match(qs(topic.name)).hasMatch())
            names << qs(topic.name);
    if (names.empty() && call.has("topic") && !call.has("list") && !call.has("if-exists"))
        topicCommandFails("Topic '" + call.value("topic") + "' does not exist as expected");
    names.sort();
    return names;
}

int partitionsAsked(const ToolCall& call) {
    return static_cast<int>(std::clamp<std::int64_t>(call.number("partitions"), 0, 1'000'000));
}

QString describeTopic(const World& world, TopicId id) {
    const TopicSpec& topic = world.setup().topics()[id];
    const Brokers& brokers = world.brokers();
    const std::array bits{qToBigEndian<quint64>(world.uuidOf(id).high),
                          qToBigEndian<quint64>(world.uuidOf(id).low)};
    const QByteArray uuid = QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits)
                                .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    QStringList configs;
    for (const auto& [key, value] : topic.config)
        if (value)
            configs << qs(key) + u'=' + qs(*value);
    QString text =
        QStringLiteral("Topic: %1\tTopicId: %2\tPartitionCount: %3\tReplicationFactor: %4\tConfigs: %5\n")
            .arg(qs(topic.name), QString::fromLatin1(uuid), QString::number(topic.partitions),
                 QString::number(brokers.count()), configs.join(u','));
    for (int number = 0; number < topic.partitions; ++number) {
        QStringList replicas;
        QStringList inSync;
        for (const BrokerId replica : brokers.replicasOf(id.index + number)) {
            replicas << QString::number(replica);
            if (brokers[replica].running || world.agenda().isSet(brokers[replica].session))
                inSync << replicas.last();
        }
        const BrokerId leader = leaderIn(world.metadata(), {id, number});
        text += QStringLiteral(
                    "\tTopic: %1\tPartition: %2\tLeader: %3\tReplicas: %4\tIsr: %5\tElr: \tLastKnownElr: \n")
                    .arg(qs(topic.name), QString::number(number),
                         leader == noBroker ? "none" : QString::number(leader), replicas.join(u','),
                         inSync.join(u','));
    }
    return text;
}

ToolReply createTopic(const ToolCall& call, const World& world) {
    const QString name = call.value("topic");
    TopicSpec topic{name.toStdString(), call.has("partitions") ? partitionsAsked(call) : 1};
    const std::int64_t replicas = call.has("replication-factor") ? call.number("replication-factor") : 1;
    if (replicas < 1 || replicas > 32767)
        topicCommandFails("The replication factor must be between 1 and 32767 inclusive");
    if (topic.partitions < 1)
        topicCommandFails("The partitions must be greater than 0");
    if (world.setup().topicId(topic.name).valid() && call.has("if-not-exists"))
        return {};
    if (world.setup().topicId(topic.name).valid())
        topicCommandFails("Topic '" + name + "' already exists.");
    if (replicas > world.brokers().count())
        topicCommandFails(
            QStringLiteral("Unable to replicate the partition %1 time(s): The target replication factor of "
                           "%1 cannot be reached because only %2 broker(s) are registered.")
                .arg(replicas)
                .arg(world.brokers().count()));
    for (const QString& entry : call.values("config")) {
        if (!entry.contains(u'='))
            topicCommandFails("requirement failed: Invalid topic config: all configs to be added must be in "
                              "the format \"key=val\".");
        topic.config[entry.section(u'=', 0, 0).trimmed().toStdString()] =
            entry.section(u'=', 1).trimmed().toStdString();
    }
    const bool collides = name.contains(u'.') || name.contains(u'_');
    return {(collides
                 ? "WARNING: Due to limitations in metric names, topics with a period ('.') or underscore "
                   "('_') could collide. To avoid issues it is best to use either, but not both.\n"
                 : "") +
                ("Created topic " + name + u'.'),
            false,
            {action::AddTopic{topic}}};
}

ToolReply alterTopics(const ToolCall& call, const World& world) {
    if (!call.has("topic"))
        ToolCall::refuse("Missing required argument \"[topic]\"");
    const int total = partitionsAsked(call);
    ToolReply reply;
    for (const QString& name : chosenTopics(call, world)) {
        const int now = world.metadata()[world.setup().topicId(name.toStdString())].partitions();
        if (total == now)
            topicCommandFails(QStringLiteral("Topic already has %1 partition(s).").arg(now));
        if (total < now)
            topicCommandFails(
                QStringLiteral("The topic %1 currently has %2 partition(s); %3 would not be an increase.")
                    .arg(name, QString::number(now), QString::number(total)));
        reply.actions.emplace_back(action::AddPartitions{name.toStdString(), total});
    }
    return reply;
}

} // namespace

const QStringList& topicsToolOptions() {
    static const QStringList options =
        QStringLiteral(
            "list describe create alter topic= partitions= replication-factor= config= if-exists "
            "if-not-exists exclude-internal "
            "bootstrap-server= command-config= help !delete !topic-id !replica-assignment "
            "!under-replicated-partitions "
            "!unavailable-partitions !under-min-isr-partitions !at-min-isr-partitions !topics-with-overrides")
            .split(u' ');
    return options;
}

ToolReply runTopicsTool(const ToolCall& call, const World& world) {
    if (call.countOf({"list", "describe", "create", "alter"}) != 1)
        ToolCall::refuse(
            "Command must include exactly one action: --list, --describe, --create, --alter or --delete");
    if (call.has("create"))
        return createTopic(call, world);
    if (call.has("alter"))
        return alterTopics(call, world);
    ToolReply reply;
    if (call.has("list") && !call.has("exclude-internal") && !call.has("topic") && !world.groups().empty())
        reply.text = "__consumer_offsets\n";
    for (const QString& name : chosenTopics(call, world))
        reply.text +=
            call.has("list") ? name + u'\n' : describeTopic(world, world.setup().topicId(name.toStdString()));
    return reply;
}

} // namespace lab
