#include "model/core/config/ignored_settings.h"

#include "model/core/base/text.h"

#include <algorithm>

// tst_configs holds these lists to Kafka's own definitions.
namespace lab {
namespace {

constexpr std::string_view consumerAndBrokerKeys =
    "config.providers, connections.max.idle.ms, metric.reporters, metrics.num.samples, "
    "metrics.recording.level, metrics.sample.window.ms, sasl.client.callback.handler.class, "
    "sasl.jaas.config, sasl.kerberos.kinit.cmd, sasl.kerberos.min.time.before.relogin, "
    "sasl.kerberos.service.name, sasl.kerberos.ticket.renew.jitter, "
    "sasl.kerberos.ticket.renew.window.factor, sasl.login.callback.handler.class, sasl.login.class, "
    "sasl.login.connect.timeout.ms, sasl.login.read.timeout.ms, sasl.login.refresh.buffer.seconds, "
    "sasl.login.refresh.min.period.seconds, sasl.login.refresh.window.factor, "
    "sasl.login.refresh.window.jitter, sasl.login.retry.backoff.max.ms, sasl.login.retry.backoff.ms, "
    "sasl.oauthbearer.allow.unverified.audience, sasl.oauthbearer.allow.unverified.issuer, "
    "sasl.oauthbearer.assertion.algorithm, sasl.oauthbearer.assertion.claim.aud, "
    "sasl.oauthbearer.assertion.claim.exp.seconds, sasl.oauthbearer.assertion.claim.iss, "
    "sasl.oauthbearer.assertion.claim.jti.include, sasl.oauthbearer.assertion.claim.nbf.seconds, "
    "sasl.oauthbearer.assertion.claim.sub, sasl.oauthbearer.assertion.file, "
    "sasl.oauthbearer.assertion.private.key.file, sasl.oauthbearer.assertion.private.key.passphrase, "
    "sasl.oauthbearer.assertion.template.file, sasl.oauthbearer.client.credentials.client.id, "
    "sasl.oauthbearer.client.credentials.client.secret, sasl.oauthbearer.clock.skew.seconds, "
    "sasl.oauthbearer.expected.audience, sasl.oauthbearer.expected.issuer, "
    "sasl.oauthbearer.jwks.endpoint.refresh.ms, sasl.oauthbearer.jwks.endpoint.retry.backoff.max.ms, "
    "sasl.oauthbearer.jwks.endpoint.retry.backoff.ms, sasl.oauthbearer.jwks.endpoint.url, "
    "sasl.oauthbearer.jwt.retriever.class, sasl.oauthbearer.jwt.validator.class, sasl.oauthbearer.scope, "
    "sasl.oauthbearer.scope.claim.name, sasl.oauthbearer.sub.claim.name, "
    "sasl.oauthbearer.token.endpoint.url, security.providers, socket.connection.setup.timeout.max.ms, "
    "socket.connection.setup.timeout.ms, ssl.cipher.suites, ssl.enabled.protocols, "
    "ssl.endpoint.identification.algorithm, ssl.engine.factory.class, ssl.key.password, "
    "ssl.keymanager.algorithm, ssl.keystore.certificate.chain, ssl.keystore.key, ssl.keystore.location, "
    "ssl.keystore.password, ssl.keystore.type, ssl.protocol, ssl.provider, "
    "ssl.secure.random.implementation, ssl.trustmanager.algorithm, ssl.truststore.certificates, "
    "ssl.truststore.location, ssl.truststore.password, ssl.truststore.type";

constexpr std::string_view consumerKeys =
    "allow.auto.create.topics, bootstrap.resolve.timeout.ms, bootstrap.servers, check.crcs, "
    "client.dns.lookup, client.rack, enable.metrics.push, exclude.internal.topics, group.id, "
    "interceptor.classes, internal.throw.on.fetch.stable.offset.unsupported, isolation.level, "
    "key.deserializer, metadata.cluster.check.enable, metadata.recovery.rebootstrap.trigger.ms, "
    "metadata.recovery.strategy, receive.buffer.bytes, reconnect.backoff.max.ms, reconnect.backoff.ms, "
    "retry.backoff.max.ms, retry.backoff.ms, sasl.mechanism, sasl.oauthbearer.header.urlencode, "
    "security.protocol, send.buffer.bytes, value.deserializer";

constexpr std::string_view groupKeys =
    "consumer.assignor.offload.enable, errors.deadletterqueue.copy.record.enable, "
    "share.assignor.offload.enable, share.isolation.level, streams.acceptable.recovery.lag, "
    "streams.assignment.interval.ms, streams.assignor.name, streams.assignor.offload.enable, "
    "streams.heartbeat.interval.ms, streams.initial.rebalance.delay.ms, streams.num.standby.replicas, "
    "streams.num.warmup.replicas, streams.rack.aware.assignment.tags, streams.session.timeout.ms, "
    "streams.task.offset.interval.ms";

constexpr std::string_view topicKeys =
    "cleanup.policy, compression.gzip.level, compression.lz4.level, compression.type, "
    "compression.zstd.level, delete.retention.ms, file.delete.delay.ms, flush.messages, flush.ms, "
    "follower.replication.throttled.replicas, index.interval.bytes, internal.segment.bytes, "
    "leader.replication.throttled.replicas, local.retention.bytes, local.retention.ms, "
    "max.compaction.lag.ms, max.decompressed.message.bytes, max.message.bytes, "
    "message.timestamp.after.max.ms, message.timestamp.before.max.ms, message.timestamp.type, "
    "min.cleanable.dirty.ratio, min.compaction.lag.ms, min.insync.replicas, preallocate, "
    "remote.copy.lag.bytes, remote.copy.lag.ms, remote.log.copy.disable, remote.log.delete.on.disable, "
    "remote.storage.enable, retention.bytes, segment.index.bytes, segment.jitter.ms, "
    "unclean.leader.election.enable";

constexpr std::string_view brokerKeys =
    "add.partitions.to.txn.retry.backoff.max.ms, add.partitions.to.txn.retry.backoff.ms, "
    "advertised.listeners, alter.config.policy.class.name, alter.log.dirs.replication.quota.window.num, "
    "alter.log.dirs.replication.quota.window.size.seconds, authorizer.class.name, auto.create.topics.enable, "
    "background.threads, broker.heartbeat.interval.ms, broker.id, broker.rack, client.quota.callback.class, "
    "compression.gzip.level, compression.lz4.level, compression.type, compression.zstd.level, "
    "connection.failed.authentication.delay.ms, connections.max.reauth.ms, controlled.shutdown.enable, "
    "controller.listener.names, controller.performance.always.log.threshold.ms, "
    "controller.performance.sample.period.ms, controller.quorum.append.linger.ms, "
    "controller.quorum.auto.join.enable, controller.quorum.bootstrap.servers, "
    "controller.quorum.election.backoff.max.ms, controller.quorum.election.timeout.ms, "
    "controller.quorum.fetch.max.bytes, controller.quorum.fetch.snapshot.max.bytes, "
    "controller.quorum.fetch.timeout.ms, controller.quorum.request.timeout.ms, "
    "controller.quorum.retry.backoff.ms, controller.quorum.voters, controller.quota.window.num, "
    "controller.quota.window.size.seconds, controller.socket.timeout.ms, cordoned.log.dirs, "
    "create.topic.policy.class.name, default.replication.factor, delegation.token.expiry.check.interval.ms, "
    "delegation.token.expiry.time.ms, delegation.token.max.lifetime.ms, delegation.token.secret.key, "
    "delete.records.purgatory.purge.interval.requests, delete.topic.enable, early.start.listeners, "
    "errors.deadletterqueue.auto.create.topics.enable, fetch.max.bytes, "
    "fetch.purgatory.purge.interval.requests, follower.fetch.last.tiered.offset.enable, "
    "group.consumer.assignor.offload.enable, group.consumer.regex.refresh.interval.ms, "
    "group.coordinator.append.linger.ms, group.coordinator.background.threads, "
    "group.coordinator.cached.buffer.max.bytes, group.coordinator.rebalance.protocols, "
    "group.coordinator.threads, group.share.assignor.offload.enable, group.share.assignors, "
    "group.share.dlq.manager.class.name, group.share.initialize.retry.interval.ms, "
    "group.share.max.share.sessions, group.share.persister.class.name, "
    "group.streams.acceptable.recovery.lag, group.streams.assignment.interval.ms, "
    "group.streams.assignor.offload.enable, group.streams.assignors, group.streams.heartbeat.interval.ms, "
    "group.streams.initial.rebalance.delay.ms, group.streams.max.assignment.interval.ms, "
    "group.streams.max.heartbeat.interval.ms, group.streams.max.session.timeout.ms, group.streams.max.size, "
    "group.streams.max.standby.replicas, group.streams.max.warmup.replicas, "
    "group.streams.min.assignment.interval.ms, group.streams.min.heartbeat.interval.ms, "
    "group.streams.min.session.timeout.ms, group.streams.min.task.offset.interval.ms, "
    "group.streams.num.standby.replicas, group.streams.num.warmup.replicas, "
    "group.streams.rack.aware.assignment.tags, group.streams.session.timeout.ms, "
    "group.streams.task.offset.interval.ms, group.streams.topology.description.plugin.class, "
    "initial.broker.registration.timeout.ms, inter.broker.listener.name, "
    "internal.metadata.delete.delay.millis, internal.metadata.log.segment.bytes, "
    "internal.metadata.max.batch.size.in.bytes, kafka.metrics.polling.interval.secs, "
    "kafka.metrics.reporters, listener.security.protocol.map, listeners, log.cleaner.backoff.ms, "
    "log.cleaner.dedupe.buffer.size, log.cleaner.delete.retention.ms, log.cleaner.enable, "
    "log.cleaner.io.buffer.load.factor, log.cleaner.io.buffer.size, log.cleaner.io.max.bytes.per.second, "
    "log.cleaner.max.compaction.lag.ms, log.cleaner.min.cleanable.ratio, log.cleaner.min.compaction.lag.ms, "
    "log.cleaner.threads, log.cleanup.policy, log.dir, log.dir.failure.timeout.ms, log.dirs, "
    "log.flush.interval.messages, log.flush.interval.ms, log.flush.offset.checkpoint.interval.ms, "
    "log.flush.scheduler.interval.ms, log.flush.start.offset.checkpoint.interval.ms, "
    "log.index.interval.bytes, log.index.size.max.bytes, log.initial.task.delay.ms, "
    "log.local.retention.bytes, log.local.retention.ms, log.message.timestamp.after.max.ms, "
    "log.message.timestamp.before.max.ms, log.message.timestamp.type, log.preallocate, "
    "log.remote.copy.lag.bytes, log.remote.copy.lag.ms, log.retention.bytes, log.roll.jitter.hours, "
    "log.roll.jitter.ms, log.segment.delete.delay.ms, max.connection.creation.rate, max.connections, "
    "max.connections.per.ip, max.connections.per.ip.overrides, max.decompressed.message.bytes, "
    "max.incremental.fetch.session.cache.slots, max.request.partition.size.limit, message.max.bytes, "
    "metadata.log.dir, metadata.log.max.record.bytes.between.snapshots, "
    "metadata.log.max.snapshot.interval.ms, metadata.log.segment.bytes, metadata.log.segment.ms, "
    "metadata.max.idle.interval.ms, metadata.max.retention.bytes, metadata.max.retention.ms, "
    "min.insync.replicas, node.id, num.io.threads, num.network.threads, num.recovery.threads.per.data.dir, "
    "num.replica.alter.log.dirs.threads, num.replica.fetchers, offset.metadata.max.bytes, "
    "offsets.commit.timeout.ms, offsets.load.buffer.size, offsets.topic.compression.codec, "
    "offsets.topic.segment.bytes, principal.builder.class, process.roles, "
    "producer.id.expiration.check.interval.ms, producer.id.expiration.ms, "
    "producer.purgatory.purge.interval.requests, queued.max.request.bytes, queued.max.requests, "
    "quota.window.num, quota.window.size.seconds, remote.fetch.max.wait.ms, "
    "remote.list.offsets.request.timeout.ms, remote.log.index.file.cache.total.size.bytes, "
    "remote.log.index.file.cache.ttl.ms, remote.log.manager.copier.thread.pool.size, "
    "remote.log.manager.copy.max.bytes.per.second, remote.log.manager.copy.quota.window.num, "
    "remote.log.manager.copy.quota.window.size.seconds, remote.log.manager.expiration.thread.pool.size, "
    "remote.log.manager.fetch.max.bytes.per.second, remote.log.manager.fetch.quota.window.num, "
    "remote.log.manager.fetch.quota.window.size.seconds, remote.log.manager.follower.thread.pool.size, "
    "remote.log.manager.task.interval.ms, remote.log.manager.task.retry.backoff.max.ms, "
    "remote.log.manager.task.retry.backoff.ms, remote.log.manager.task.retry.jitter, "
    "remote.log.manager.thread.pool.size, remote.log.metadata.custom.metadata.max.bytes, "
    "remote.log.metadata.manager.class.name, remote.log.metadata.manager.class.path, "
    "remote.log.metadata.manager.impl.prefix, remote.log.metadata.manager.listener.name, "
    "remote.log.reader.max.pending.tasks, remote.log.reader.threads, remote.log.storage.manager.class.name, "
    "remote.log.storage.manager.class.path, remote.log.storage.manager.impl.prefix, "
    "remote.log.storage.system.enable, replica.fetch.backoff.ms, replica.fetch.max.bytes, "
    "replica.fetch.min.bytes, replica.fetch.response.max.bytes, replica.fetch.wait.max.ms, "
    "replica.high.watermark.checkpoint.interval.ms, replica.lag.time.max.ms, replica.selector.class, "
    "replica.socket.receive.buffer.bytes, replica.socket.timeout.ms, replication.quota.window.num, "
    "replication.quota.window.size.seconds, request.timeout.ms, sasl.enabled.mechanisms, "
    "sasl.kerberos.principal.to.local.rules, sasl.mechanism.controller.protocol, "
    "sasl.mechanism.inter.broker.protocol, sasl.server.callback.handler.class, sasl.server.max.receive.size, "
    "security.inter.broker.protocol, server.max.startup.time.ms, share.coordinator.append.linger.ms, "
    "share.coordinator.cached.buffer.max.bytes, share.coordinator.cold.partition.snapshot.interval.ms, "
    "share.coordinator.load.buffer.size, share.coordinator.snapshot.update.records.per.snapshot, "
    "share.coordinator.state.topic.compression.codec, share.coordinator.state.topic.min.isr, "
    "share.coordinator.state.topic.num.partitions, share.coordinator.state.topic.prune.interval.ms, "
    "share.coordinator.state.topic.replication.factor, share.coordinator.state.topic.segment.bytes, "
    "share.coordinator.threads, share.coordinator.write.timeout.ms, "
    "share.fetch.purgatory.purge.interval.requests, socket.listen.backlog.size, socket.receive.buffer.bytes, "
    "socket.request.max.bytes, socket.send.buffer.bytes, ssl.allow.dn.changes, ssl.allow.san.changes, "
    "ssl.client.auth, ssl.principal.mapping.rules, telemetry.max.bytes, "
    "transaction.abort.timed.out.transaction.cleanup.interval.ms, transaction.max.timeout.ms, "
    "transaction.partition.verification.enable, transaction.remove.expired.transaction.cleanup.interval.ms, "
    "transaction.state.log.load.buffer.size, transaction.state.log.min.isr, "
    "transaction.state.log.num.partitions, transaction.state.log.replication.factor, "
    "transaction.state.log.segment.bytes, transaction.two.phase.commit.enable, "
    "transactional.id.expiration.ms, unclean.leader.election.enable, unclean.leader.election.interval.ms, "
    "unstable.api.versions.enable, unstable.feature.versions.enable";

bool isListed(std::string_view list, std::string_view key) {
    for (auto at = list.find(key); !key.empty() && at != std::string_view::npos; at = list.find(key, at + 1))
        if ((at == 0 || list[at - 1] == ' ') && list.substr(at, list.find(',', at) - at) == key)
            return true;
    return false;
}

/// The lists that make up a scope.
std::vector<std::string_view> listsOf(ConfigScope scope) {
    switch (scope) {
    case ConfigScope::Consumer:
        return {consumerKeys, consumerAndBrokerKeys, groupKeys};
    case ConfigScope::Broker:
        return {brokerKeys, consumerAndBrokerKeys};
    case ConfigScope::Topic:
        return {topicKeys};
    case ConfigScope::App:
    case ConfigScope::Kubernetes:
        break;
    }
    return {};
}

bool isListed(ConfigScope scope, std::string_view key) {
    return std::ranges::any_of(listsOf(scope), [&](std::string_view list) { return isListed(list, key); });
}

/// What follows the prefix, or nothing if the key begins otherwise.
std::string_view afterPrefix(std::string_view key, std::string_view prefix) {
    return key.starts_with(prefix) ? key.substr(prefix.size()) : std::string_view();
}

std::string_view afterFirstPart(std::string_view key) {
    const auto dot = key.find('.');
    return dot == std::string_view::npos ? std::string_view() : key.substr(dot + 1);
}

/// Kafka reads some settings by a pattern, with a name in it that the user chooses.
bool fitsAPattern(ConfigScope scope, std::string_view key) {
    if (scope != ConfigScope::Consumer && scope != ConfigScope::Broker)
        return false;
    const std::string_view ofProvider = afterFirstPart(afterPrefix(key, "config.providers."));
    if (ofProvider == "class" || !afterPrefix(ofProvider, "param.").empty() ||
        !afterPrefix(key, "metrics.context.").empty())
        return true;
    // The name of a SASL mechanism may come between a listener's name and its setting.
    const std::string_view ofListener = afterFirstPart(afterPrefix(key, "listener.name."));
    return scope == ConfigScope::Broker &&
           (isListed(scope, ofListener) || isListed(scope, afterFirstPart(ofListener)) ||
            !afterPrefix(key, "rsm.config.").empty() || !afterPrefix(key, "rlmm.config.").empty());
}

} // namespace

std::vector<std::string> ignoredSettings(ConfigScope scope) {
    std::vector<std::string> keys;
    for (const std::string_view list : listsOf(scope))
        std::ranges::move(text::list(list), std::back_inserter(keys));
    return keys;
}

std::vector<std::string> ignoredGroupSettings() {
    return text::list(groupKeys);
}

bool isIgnoredSetting(ConfigScope scope, std::string_view key) {
    return isListed(scope, key) || fitsAPattern(scope, key);
}

} // namespace lab
