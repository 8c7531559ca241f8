#include "app/features/console/admin.h"
#include "app/features/console/java_ways.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace lab {
namespace {

constexpr auto idEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QByteArray idOfTopic(const World& world, const QString& name) {
    const TopicId id = world.setup().topicId(name.toStdString());
    // The model keeps no id for the internal topic, and any will do.
    const TopicUuid uuid = id.valid() ? world.uuidOf(id) : TopicUuid{0x27ad657bd90942a3, 0xbc8cd3c9599df328};
    const std::array bits{qToBigEndian<quint64>(uuid.high), qToBigEndian<quint64>(uuid.low)};
    return {reinterpret_cast<const char*>(bits.data()), sizeof bits};
}

/// Nothing without --topic-id, or if that is all zeros.
std::optional<QStringList> topicsWithId(const ToolCall& call, const World& world) {
    const QString given = call.value("topic-id");
    const QByteArray id = QByteArray::fromBase64(given.toLatin1(), idEncoding);
    if (call.has("topic-id") && id.size() != 16)
        ToolCall::fail(QStringLiteral("Input string `%1` decoded as %2 bytes, which is not equal to the "
                                      "expected 16 bytes of a base64-encoded UUID")
                           .arg(given, QString::number(id.size())));
    if (id.count('\0') == id.size())
        return std::nullopt;
    QStringList names = admin::topicNames(world);
    names.removeIf([&](const QString& name) {
        return idOfTopic(world, name) != id || (name == admin::offsetsTopic && call.has("exclude-internal"));
    });
    if (names.empty() && !call.has("if-exists"))
        ToolCall::fail("TopicId '" + given + "' does not exist as expected");
    return names;
}

/// All that is not a default, which includes what the brokers set in the same unit. A new cluster sets
/// min.insync.replicas for all topics.
ConfigMap shownConfig(const World& world, const QString& name) {
    ConfigMap config = admin::topicConfig(world, name);
    config.try_emplace("min.insync.replicas", "1");
    const ConfigMap& broker = world.setup().brokerConfig();
    for (const Setting& setting : settingsOf(ConfigScope::Topic))
        if (const auto names = brokerSynonyms(setting.key); !names.empty() && broker.contains(names.front()))
            config.emplace(setting.key, broker.at(names.front()));
    return config;
}

QString topicHeading(const World& world, const QString& name) {
    const ConfigMap config = shownConfig(world, name);
    QStringList keys;
    for (const auto& [key, value] : config)
        keys.prepend(qs(key));
    QStringList entries;
    // The tool's map holds the defaults too.
    for (const QString& key : java::inHashOrder(keys, 64))
        entries << key + u'=' + qs(config.at(key.toStdString()));
    return QStringLiteral("Topic: %1\tTopicId: %2\tPartitionCount: %3\tReplicationFactor: %4\tConfigs: %5\n")
        .arg(name, QString::fromLatin1(idOfTopic(world, name).toBase64(idEncoding)),
             QString::number(admin::partitionCount(world, name)), QString::number(world.brokers().count()),
             entries.join(u','));
}

/// Only those that pass one of the filters, if there are any. Asked by id, a broker says nothing of the ELR.
QString partitionLines(const World& world, const QString& name, const QStringList& filters, bool byId) {
    const Brokers& brokers = world.brokers();
    const int first = std::max(world.setup().topicId(name.toStdString()).index, 0);
    const int minInSync = qs(shownConfig(world, name).at("min.insync.replicas")).toInt();
    QString text;
    for (int number = 0; number < std::min(admin::partitionCount(world, name), limits::partitions);
         ++number) {
        QStringList replicas;
        QStringList inSync;
        for (const BrokerId replica : brokers.replicasOf(first + number)) {
            replicas << QString::number(replica);
            if (brokers[replica].running || world.agenda().isSet(brokers[replica].session))
                inSync << replicas.last();
        }
        const BrokerId leader = brokers.leaderOf(first + number);
        const QMap<QString, bool> passes{
            {"under-replicated-partitions", inSync.size() < replicas.size()},
            {"unavailable-partitions", leader == noBroker},
            {"under-min-isr-partitions", leader == noBroker || inSync.size() < minInSync},
            {"at-min-isr-partitions", inSync.size() == minInSync}};
        if (filters.empty() ||
            std::ranges::any_of(filters, [&](const QString& each) { return passes[each]; }))
            text +=
                QStringLiteral("\tTopic: %1\tPartition: %2\tLeader: %3\tReplicas: %4\tIsr: %5\tElr: %6"
                               "\tLastKnownElr: %6\n")
                    .arg(name, QString::number(number), leader == noBroker ? "none" : QString::number(leader),
                         replicas.join(u','), inSync.join(u','), byId ? "N/A" : "");
    }
    return text;
}

} // namespace

void describeTopics(const ToolCall& call, const World& world, ToolReply& reply) {
    const std::optional<QStringList> byId = topicsWithId(call, world);
    const QStringList names = byId ? *byId : chosenTopics(call, world);
    std::ignore = call.number("partition-size-limit-per-response", 32);
    const QStringList filters = call.given({"under-replicated-partitions", "unavailable-partitions",
                                            "under-min-isr-partitions", "at-min-isr-partitions"});
    for (const QString& name : java::inHashOrder(names, names.size())) {
        if (filters.empty())
            reply.text += topicHeading(world, name);
        if (!call.has("topics-with-overrides"))
            reply.text += partitionLines(world, name, filters, byId.has_value());
    }
    reply.wide = true;
}

} // namespace lab
