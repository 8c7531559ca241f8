#include "model/core/config/configs.h"

#include "model/core/config/values.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace lab {
namespace {

constexpr std::array classicOnly{"partition.assignment.strategy", "session.timeout.ms",
                                 "heartbeat.interval.ms"};

std::optional<ContainerConfig> containerOf(const ConfigMap& app) {
    const Values values(ConfigScope::App, app);
    if (text::lowered(values.raw("client")) != "spring")
        return std::nullopt;
    return ContainerConfig{text::lowered(values.raw("listener")) == "batch",
                           static_cast<AckMode>(values.placeAmongChoices("ack-mode")),
                           values.number("ack-count"),
                           values.duration("ack-time"),
                           static_cast<int>(values.number("retries")),
                           values.duration("back-off"),
                           values.flag("back-off-pauses"),
                           values.flag("dead-letter"),
                           values.flag("immediate-stop"),
                           values.duration("shutdown-timeout")};
}

Verdict checkContainer(const ContainerConfig& container, const Values& consumer, const ConfigMap& app) {
    const auto refused = [&](const char* other) {
        return Problem{Problem::Kind::SpringRefuses, "ack-mode",
                       text::lowered(valueOf(ConfigScope::App, app, "ack-mode")), other};
    };
    if (container.batchListener && container.ackMode == AckMode::Record)
        return refused("listener=batch");
    if (container.ackMode >= AckMode::Manual && consumer.has("enable.auto.commit") &&
        consumer.flag("enable.auto.commit"))
        return refused("enable.auto.commit=true");
    if (container.times() && container.ackTime == 0s)
        return refused("ack-time=0s");
    return std::nullopt;
}

bool isRdKafka(const ConfigMap& app) {
    return text::lowered(valueOf(ConfigScope::App, app, "client")) == "librdkafka";
}

void resolveRdKafka(const Values& values, ConsumerConfig& config) {
    config.rdkafka = {values.flag("enable.auto.offset.store"), values.number("queued.min.messages"),
                      values.number("queued.max.messages.kbytes") * 1'000,
                      values.millis("fetch.queue.backoff.ms")};
    config.maxPollRecords = 1;
    config.fetchMaxWait = values.millis("fetch.wait.max.ms");
    const Time refresh = values.millis("topic.metadata.refresh.interval.ms");
    config.metadataMaxAge = refresh > 0s ? refresh : 2 * limits::duration;
    config.requestTimeout = values.millis("socket.timeout.ms");
    // A commit waits this long for a coordinator.
    config.apiTimeout = config.sessionTimeout;
}

Verdict checkRdKafka(const ConsumerConfig& config, const Values& values) {
    const auto refused = [&](const char* key, const std::string& other) {
        return Problem{Problem::Kind::RdKafkaRefuses, key, std::string(values.raw(key)), other};
    };
    if (config.offsetReset.to == OffsetReset::To::ByDuration)
        return Problem{Problem::Kind::NotAChoice, "auto.offset.reset",
                       std::string(values.raw("auto.offset.reset")), "latest, earliest, error"};
    if (!config.classic())
        return std::nullopt;
    if (std::ranges::count(config.assignors, Assignor::Sticky) > 0)
        return Problem{Problem::Kind::NotAChoice, "partition.assignment.strategy", "sticky",
                       "range, roundrobin, cooperative-sticky"};
    if (config.assignors.size() > 1 && std::ranges::count(config.assignors, Assignor::CooperativeSticky) > 0)
        return refused("partition.assignment.strategy", {});
    if (config.maxPollInterval < config.sessionTimeout)
        return refused("max.poll.interval.ms",
                       "session.timeout.ms=" + std::string(values.raw("session.timeout.ms")));
    return std::nullopt;
}

Verdict checkAcknowledging(const ConfigMap& config, const ConfigMap& app) {
    const Values values(ConfigScope::App, app);
    const auto refused = [&](Problem::Kind kind, const char* key) {
        return Problem{kind, key, text::lowered(values.raw(key))};
    };
    const auto commit = values.choice<CommitMode>("commit");
    const char* explicitOnly = values.choice<OnError>("on-error") >= OnError::Release ? "on-error"
                               : text::duration(values.raw("renew-every"))            ? "renew-every"
                                                                                      : nullptr;
    if (typeOf(config) == GroupType::Consumer)
        return explicitOnly ? Verdict(refused(Problem::Kind::NeedsShareGroup, explicitOnly)) : std::nullopt;
    if (commit > CommitMode::EachRecord)
        return Problem{Problem::Kind::NotAChoice, "commit", std::string(values.raw("commit")),
                       "auto, sync, async, each-record"};
    explicitOnly = commit == CommitMode::EachRecord ? "commit" : explicitOnly;
    if (explicitOnly &&
        Values(ConfigScope::Consumer, config).placeAmongChoices("share.acknowledgement.mode") == 0)
        return refused(Problem::Kind::NeedsExplicitAcknowledgement, explicitOnly);
    return std::nullopt;
}

/// The settings of a group that the brokers have a value and bounds for.
std::vector<std::string> boundedSettings() {
    std::vector<std::string> keys;
    for (const Setting& setting : settingsOf(ConfigScope::Consumer))
        if (!brokerSynonyms(setting.key).empty())
            keys.emplace_back(setting.key);
    return keys;
}

} // namespace

RebalanceStyle ConsumerConfig::style() const {
    if (!classic())
        return RebalanceStyle::Consumer;
    const bool cooperates = assignors.size() == 1 && assignors.front() == Assignor::CooperativeSticky;
    return cooperates ? RebalanceStyle::Cooperative : RebalanceStyle::Eager;
}

ConfigPatch patchFor(RebalanceStyle style) {
    if (style != RebalanceStyle::Consumer)
        return {{"group.protocol", std::nullopt},
                {"group.remote.assignor", std::nullopt},
                {"partition.assignment.strategy",
                 style == RebalanceStyle::Eager ? "range" : "cooperative-sticky"}};
    ConfigPatch patch{{"group.protocol", "consumer"}};
    for (const char* key : classicOnly)
        patch[key] = std::nullopt;
    return patch;
}

GroupProtocol resolveProtocol(const ConfigMap& config) {
    return Values(ConfigScope::Consumer, config).choice<GroupProtocol>("group.protocol");
}

ConsumerConfig resolveConsumerConfig(const ConfigMap& config, const ConfigMap& app, const std::string& name,
                                     const std::string& group, std::optional<int> thread) {
    ConfigMap complete = config;
    complete.merge(clientDefaults(app));
    const Values values(ConfigScope::Consumer, complete);
    ConsumerConfig result;
    result.container = containerOf(app);
    // Spring numbers even an only thread.
    const std::string suffix = thread || result.container ? "-" + std::to_string(thread.value_or(0)) : "";
    if (values.has("group.instance.id"))
        result.instanceId = values.withName("group.instance.id", name) + suffix;
    result.clientId = values.withName("client.id", name);
    // Java numbers the consumers within a process from 1.
    if (result.clientId.empty())
        result.clientId =
            "consumer-" + group + "-" + result.instanceId.value_or(std::to_string(thread.value_or(0) + 1));
    else
        result.clientId += suffix;
    result.protocol = resolveProtocol(config);
    if (values.has("group.remote.assignor"))
        result.remoteAssignor = values.choice<ServerAssignor>("group.remote.assignor");
    result.sessionTimeout = values.millis("session.timeout.ms");
    result.heartbeatInterval = values.millis("heartbeat.interval.ms");
    result.maxPollInterval = values.millis("max.poll.interval.ms");
    result.maxPollRecords = values.number("max.poll.records");
    for (const std::string& entry : text::list(values.raw("partition.assignment.strategy"))) {
        const Assignor assignor = parseAssignor(entry).value();
        if (std::find(result.assignors.begin(), result.assignors.end(), assignor) == result.assignors.end())
            result.assignors.push_back(assignor);
    }
    result.offsetReset = parseOffsetReset(values.raw("auto.offset.reset")).value();
    if (result.container)
        result.container->commitsOnAssignment = result.offsetReset.to == OffsetReset::To::Latest;
    result.enableAutoCommit = values.flag("enable.auto.commit");
    result.autoCommitInterval = values.millis("auto.commit.interval.ms");
    result.fetchMinBytes = values.number("fetch.min.bytes");
    result.fetchMaxWait = values.millis("fetch.max.wait.ms");
    result.maxPartitionFetchBytes = values.number("max.partition.fetch.bytes");
    result.fetchMaxBytes = values.number("fetch.max.bytes");
    result.metadataMaxAge = values.millis("metadata.max.age.ms");
    result.requestTimeout = values.millis("request.timeout.ms");
    result.apiTimeout = values.millis("default.api.timeout.ms");
    if (result.protocol == GroupProtocol::Share)
        result.share = {values.placeAmongChoices("share.acknowledgement.mode") == 1,
                        values.placeAmongChoices("share.acquire.mode") == 1};
    if (const Values own(ConfigScope::App, app); !own.raw("subscribe-pattern").empty() && !isRdKafka(app)) {
        result.pattern = Shared(std::string(own.raw("subscribe-pattern")));
        result.patternOnBroker = own.placeAmongChoices("pattern-matched-by") == 1 && !result.container;
    }
    if (isRdKafka(app))
        resolveRdKafka(values, result);
    return result;
}

AppConfig resolveAppConfig(const ConfigMap& app, const ConsumerConfig& consumer, int slower) {
    const Values values(ConfigScope::App, app);
    const auto slowed = [&](std::string_view key) {
        return std::min<Time>(values.duration(key), limits::duration / slower) * slower;
    };
    AppConfig result{slowed("processing"),
                     values.choice<CommitMode>("commit"),
                     values.flag("commit-on-revoke"),
                     values.flag("idempotent"),
                     static_cast<int>(values.number("workers")),
                     values.choice<OnError>("on-error"),
                     text::duration(values.raw("restart-after"))};
    result.queueLimit = static_cast<int>(values.number("queue-limit"));
    result.drainOnRevoke = values.duration("drain-on-revoke");
    result.crashOnCommitFailure = values.placeAmongChoices("on-commit-failure") == 1;
    result.acknowledges = consumer.share.has_value();
    result.onClose = values.choice<CloseOperation>("on-close");
    if (const auto every = text::duration(values.raw("renew-every")); every && result.acknowledges)
        result.renewEvery = std::max<Time>(*every, 100ms);
    if (const auto& container = consumer.container) {
        const bool eachRecord =
            container->commitsAtOnce() && !container->batchListener && !consumer.enableAutoCommit;
        result = {.processing = result.processing,
                  .commit = eachRecord ? CommitMode::EachRecord : CommitMode::Auto,
                  .idempotent = result.idempotent,
                  .restartAfter = result.restartAfter};
    }
    if ((result.commit == CommitMode::Auto && !consumer.enableAutoCommit) ||
        (result.commit == CommitMode::Finished && result.workers == 0))
        result.commit = CommitMode::Sync;
    if (const Time p99 = slowed("processing-p99"); p99 > result.processing && result.processing > 0s) {
        result.spread = Shared(Spread(result.processing, p99));
        result.processing = result.spread->mean();
    }
    return result;
}

BrokerConfig resolveBrokerConfig(const ConfigMap& config) {
    const Values values(ConfigScope::Broker, config);
    BrokerConfig result;
    result.initialRebalanceDelay = values.millis("group.initial.rebalance.delay.ms");
    result.minSessionTimeout = values.millis("group.min.session.timeout.ms");
    result.maxSessionTimeout = values.millis("group.max.session.timeout.ms");
    result.maxGroupSize = values.number("group.max.size");
    result.offsetsPartitions = static_cast<int>(values.number("offsets.topic.num.partitions"));
    result.offsetsRetention = values.length("offsets.retention.minutes", 1min);
    result.offsetsCheckInterval = values.millis("offsets.retention.check.interval.ms");
    result.logCheckInterval = values.millis("log.retention.check.interval.ms");
    // The finer unit wins.
    result.topicDefaults = {
        values.has("log.retention.ms")        ? values.lengthIfFinite("log.retention.ms", 1ms)
        : values.has("log.retention.minutes") ? values.lengthIfFinite("log.retention.minutes", 1min)
                                              : values.lengthIfFinite("log.retention.hours", 1h),
        values.has("log.roll.ms") ? values.millis("log.roll.ms") : values.length("log.roll.hours", 1h),
        values.number("log.segment.bytes")};
    result.brokerSessionTimeout = values.millis("broker.session.timeout.ms");
    if (values.flag("auto.leader.rebalance.enable"))
        result.leaderCheckInterval = values.length("leader.imbalance.check.interval.seconds", 1s);
    for (const std::string& entry : text::list(values.raw("group.consumer.assignors")))
        result.assignors.push_back(parseServerAssignor(entry).value());
    result.consumerMaxGroupSize = values.number("group.consumer.max.size");
    result.migration = values.choice<MigrationPolicy>("group.consumer.migration.policy");
    result.shareMaxGroupSize = values.number("group.share.max.size");
    result.offsetsUnreplicated = values.number("offsets.topic.replication.factor") == 1;
    return result;
}

std::string settingName(SetBy side, std::string_view timer) {
    constexpr std::array prefixes{"", "group.consumer.", "consumer.", "group.share.", "share."};
    return prefixes.at(static_cast<std::size_t>(side)) + std::string(timer);
}

GroupConfig resolveGroupConfig(const ConfigMap& group, const ConfigMap& broker) {
    const Values own(ConfigScope::Consumer, group);
    const Values shared(ConfigScope::Broker, broker);
    // The bounds may have narrowed since the group's value was accepted.
    const auto number = [&](const std::string& key) {
        return own.has(key) ? std::clamp(own.number(key), shared.number(boundOf(key, "min")),
                                         shared.number(boundOf(key, "max")))
                            : shared.number("group." + key);
    };
    const bool share = typeOf(group) == GroupType::Share;
    const auto timer = [&](const char* name) {
        const SetBy itself = share ? SetBy::ShareGroup : SetBy::Group;
        const std::string key = settingName(itself, name);
        return std::pair(1ms * number(key), own.has(key) ? itself
                                            : share      ? SetBy::ShareBroker
                                                         : SetBy::Broker);
    };
    GroupConfig result;
    std::tie(result.sessionTimeout, result.sessionSetBy) = timer("session.timeout.ms");
    std::tie(result.heartbeatInterval, result.heartbeatSetBy) = timer("heartbeat.interval.ms");
    std::tie(result.assignmentInterval, result.assignmentSetBy) = timer("assignment.interval.ms");
    if (share)
        result.share = {1ms * number("share.record.lock.duration.ms"),
                        static_cast<int>(number("share.delivery.count.limit")),
                        number("share.partition.max.record.locks"),
                        parseOffsetReset(own.raw("share.auto.offset.reset")).value(),
                        own.flag("share.renew.acknowledge.enable"),
                        !own.raw("errors.deadletterqueue.topic.name").empty()};
    return result;
}

TopicConfig resolveTopicConfig(const ConfigPatch& config, const TopicConfig& defaults) {
    ConfigMap given;
    applyPatch(given, config);
    const Values values(ConfigScope::Topic, given);
    return {values.has("retention.ms") ? values.lengthIfFinite("retention.ms", 1ms) : defaults.retention,
            values.has("segment.ms") ? values.millis("segment.ms") : defaults.segment,
            values.has("segment.bytes") ? values.number("segment.bytes") : defaults.segmentBytes};
}

Verdict checkConsumerConfig(const ConfigMap& config, const ConfigMap& app, const std::string& name) {
    const Values values(ConfigScope::Consumer, config);
    const bool classic = resolveProtocol(config) == GroupProtocol::Classic;
    if (auto problem = checkAcknowledging(config, app))
        return problem;
    if (classic && resolveConsumerConfig(config, app).patternOnBroker)
        return Problem{Problem::Kind::NeedsConsumerProtocol, "pattern-matched-by"};
    if (classic && values.has("group.remote.assignor"))
        return Problem{Problem::Kind::NeedsConsumerProtocol, "group.remote.assignor"};
    for (const char* key : classicOnly)
        if (!classic && values.has(key))
            return Problem{Problem::Kind::NeedsClassicProtocol, key};
    if (values.number("heartbeat.interval.ms") >= values.number("session.timeout.ms"))
        return values.mustBeBelow("heartbeat.interval.ms", "session.timeout.ms");
    if (values.has("group.instance.id"))
        if (const std::string id = values.withName("group.instance.id", name); !isLegalKafkaName(id))
            return Problem{Problem::Kind::BadKafkaName, "group.instance.id", id};
    if (isRdKafka(app)) {
        if (auto problem = checkRdKafka(resolveConsumerConfig(config, app), values))
            return problem;
    } else if (isRdKafkaSpelling(values.raw("auto.offset.reset"))) {
        return Problem{Problem::Kind::NotAChoice, "auto.offset.reset",
                       std::string(values.raw("auto.offset.reset")),
                       std::string(findSetting(ConfigScope::Consumer, "auto.offset.reset")->choices)};
    }
    if (const auto container = containerOf(app))
        return checkContainer(*container, values, app);
    const Values appValues(ConfigScope::App, app);
    if (!values.flag("enable.auto.commit") && appValues.has("commit") &&
        appValues.choice<CommitMode>("commit") == CommitMode::Auto)
        return Problem{Problem::Kind::CommitModeConflict, "enable.auto.commit"};
    return std::nullopt;
}

Verdict checkBrokerConfig(const ConfigMap& config) {
    const Values values(ConfigScope::Broker, config);
    for (const std::string& key : boundedSettings())
        if (auto problem = values.checkBounds("group." + key, key, values))
            return problem;
    for (const SetBy side : {SetBy::Broker, SetBy::ShareBroker}) {
        const std::string heartbeat = settingName(side, "heartbeat.interval.ms");
        const std::string session = settingName(side, "session.timeout.ms");
        if (values.number(heartbeat) >= values.number(session))
            return values.mustBeBelow(heartbeat, session);
    }
    return std::nullopt;
}

Verdict checkGroupConfig(const ConfigMap& group, const ConfigMap& broker) {
    const Values own(ConfigScope::Consumer, group);
    for (const std::string& key : boundedSettings())
        if (own.has(key))
            if (auto problem = own.checkBounds(key, key, Values(ConfigScope::Broker, broker)))
                return problem;
    const GroupConfig config = resolveGroupConfig(group, broker);
    if (config.heartbeatInterval < config.sessionTimeout)
        return std::nullopt;
    return Problem{Problem::Kind::MustBeBelow, settingName(config.heartbeatSetBy, "heartbeat.interval.ms"),
                   std::to_string(config.heartbeatInterval / 1ms),
                   settingName(config.sessionSetBy, "session.timeout.ms") + "=" +
                       std::to_string(config.sessionTimeout / 1ms)};
}

} // namespace lab
