#include "model/config/ignored_settings.h"

#include "model/base/text.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::string_view consumerKeys =
    "allow.auto.create.topics, bootstrap.servers, check.crcs, client.dns.lookup, client.rack, "
    "config.providers, connections.max.idle.ms, enable.metrics.push, exclude.internal.topics, group.id, "
    "interceptor.classes, isolation.level, key.deserializer, metadata.recovery.rebootstrap.trigger.ms, "
    "metadata.recovery.strategy, metric.reporters, receive.buffer.bytes, reconnect.backoff.max.ms, "
    "reconnect.backoff.ms, retry.backoff.max.ms, retry.backoff.ms, send.buffer.bytes, value.deserializer";
constexpr std::string_view consumerPrefixes =
    "ssl., sasl., security., metrics., socket., share., internal., config.providers.";

constexpr std::string_view brokerKeys =
    "advertised.listeners, authorizer.class.name, auto.create.topics.enable, background.threads, "
    "compression.type, default.replication.factor, delete.topic.enable, fetch.max.bytes, "
    "group.consumer.migration.policy, listeners, message.max.bytes, metric.reporters, min.insync.replicas, "
    "node.id, offset.metadata.max.bytes, offsets.commit.timeout.ms, offsets.load.buffer.size, "
    "offsets.topic.compression.codec, offsets.topic.replication.factor, offsets.topic.segment.bytes, "
    "process.roles, request.timeout.ms, unclean.leader.election.enable";
constexpr std::string_view brokerPrefixes =
    "ssl., sasl., security., metrics., socket., share., log., num., broker., controller., replica., "
    "transaction., transactional., listener., inter.broker., metadata., remote., quota., queued., leader., "
    "producer., delegation., connections., controlled., max.connection, group.coordinator., group.share., "
    "group.streams.";

constexpr std::string_view topicKeys =
    "cleanup.policy, delete.retention.ms, file.delete.delay.ms, flush.messages, flush.ms, "
    "follower.replication.throttled.replicas, index.interval.bytes, leader.replication.throttled.replicas, "
    "local.retention.bytes, local.retention.ms, max.compaction.lag.ms, max.message.bytes, "
    "min.cleanable.dirty.ratio, min.compaction.lag.ms, min.insync.replicas, preallocate, retention.bytes, "
    "segment.index.bytes, segment.jitter.ms, unclean.leader.election.enable";
constexpr std::string_view topicPrefixes = "compression., message.timestamp., remote.";

std::vector<std::string> listFor(ConfigScope scope, std::string_view consumer, std::string_view broker,
                                 std::string_view topic) {
    if (scope == ConfigScope::App)
        return {};
    if (scope == ConfigScope::Consumer)
        return text::list(consumer);
    return text::list(scope == ConfigScope::Broker ? broker : topic);
}

} // namespace

std::vector<std::string> ignoredSettings(ConfigScope scope) {
    return listFor(scope, consumerKeys, brokerKeys, topicKeys);
}

bool hasIgnoredPrefix(ConfigScope scope, std::string_view key) {
    const auto prefixes = listFor(scope, consumerPrefixes, brokerPrefixes, topicPrefixes);
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](const std::string& prefix) { return key.starts_with(prefix); });
}

} // namespace lab
