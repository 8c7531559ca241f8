#include "model/core/config/catalog.h"

#include "model/core/assignors/assignor.h"
#include "model/core/assignors/server/server_assignor.h"
#include "model/core/base/limits.h"
#include "model/core/base/pattern.h"
#include "model/core/base/text.h"
#include "model/core/config/ignored_settings.h"
#include "model/core/config/offset_reset.h"

#include <algorithm>
#include <array>
#include <limits>

namespace lab {
namespace {

using Type = Setting::Type;
using Kind = Problem::Kind;
constexpr std::int64_t largestLong = std::numeric_limits<std::int64_t>::max();

constexpr Setting choice(std::string_view key, std::string_view defaultValue, std::string_view choices) {
    return {.key = key, .type = Type::Choice, .defaultValue = defaultValue, .choices = choices};
}

constexpr Setting simulatedFrom(std::int64_t least, Setting setting) {
    setting.minimum = least;
    setting.minimumIsOurs = true;
    return setting;
}

constexpr Setting only(std::string_view clients, Setting setting) {
    setting.clients = clients;
    return setting;
}

constexpr std::string_view onJava = "java, spring";
constexpr std::string_view ownLoop = "java, librdkafka";
constexpr std::int64_t aDay = 86'400;

constexpr std::array consumerSettings{
    Setting{.key = "partition.assignment.strategy",
            .type = Type::Assignors,
            .defaultValue = "range, cooperative-sticky",
            .choices = "range, roundrobin, sticky, cooperative-sticky"},
    simulatedFrom(1, {"session.timeout.ms", Type::Number, "45000"}),
    simulatedFrom(1, {"heartbeat.interval.ms", Type::Number, "3000"}),
    Setting{"max.poll.interval.ms", Type::Number, "300000", 1},
    only(onJava, {"max.poll.records", Type::Number, "500", 1}),
    Setting{"group.instance.id", Type::InstanceId},
    Setting{"client.id", Type::Text},
    choice("auto.offset.reset", "latest", "latest, earliest, none, by_duration:PT1M"),
    choice("enable.auto.commit", "true", "true, false"),
    Setting{"auto.commit.interval.ms", Type::Number, "5000"},
    choice("group.protocol", "classic", "classic, consumer"),
    choice("group.remote.assignor", "", "uniform, range"),
    Setting{"fetch.min.bytes", Type::Number, "1"},
    only(onJava, {"fetch.max.wait.ms", Type::Number, "500"}),
    Setting{"max.partition.fetch.bytes", Type::Number, "1048576"},
    Setting{"fetch.max.bytes", Type::Number, "52428800"},
    only(onJava, {"metadata.max.age.ms", Type::Number, "300000", 0, largestLong}),
    only(onJava, {"request.timeout.ms", Type::Number, "30000"}),
    only(onJava, {"default.api.timeout.ms", Type::Number, "60000"}),
    only("librdkafka", choice("enable.auto.offset.store", "true", "true, false")),
    only("librdkafka", {"queued.min.messages", Type::Number, "100000", 1, 10'000'000}),
    only("librdkafka", {"queued.max.messages.kbytes", Type::Number, "65536", 1, 2'097'151}),
    only("librdkafka", {"fetch.queue.backoff.ms", Type::Number, "1000", 0, 300'000}),
    only("librdkafka", {"fetch.wait.max.ms", Type::Number, "500", 0, 300'000}),
    only("librdkafka", {"topic.metadata.refresh.interval.ms", Type::Number, "300000", -1, 3'600'000}),
    only("librdkafka", {"socket.timeout.ms", Type::Number, "60000", 10, 300'000}),
    choice("share.acknowledgement.mode", "implicit", "implicit, explicit"),
    choice("share.acquire.mode", "batch_optimized", "batch_optimized, record_limit"),
    // A group's own. Without them, the broker's setting of the same name after "group." applies.
    Setting{"consumer.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"consumer.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"consumer.assignment.interval.ms", Type::Number, "1000"},
    Setting{"share.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"share.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"share.assignment.interval.ms", Type::Number, "1000"},
    Setting{"share.record.lock.duration.ms", Type::Number, "30000", 1'000},
    Setting{"share.delivery.count.limit", Type::Number, "5", 2},
    Setting{"share.partition.max.record.locks", Type::Number, "2000", 100},
    choice("share.auto.offset.reset", "latest", "latest, earliest, by_duration:PT1M"),
    choice("share.renew.acknowledge.enable", "true", "true, false"),
    Setting{"errors.deadletterqueue.topic.name", Type::Text},
};

constexpr std::array appSettings{
    choice("client", "java", "java, spring, librdkafka"),
    Setting{"processing", Type::Duration, "10ms"},
    Setting{"processing-p99", Type::Duration, "0s"},
    only(ownLoop,
         choice("commit", "auto", "auto, sync, async, each-record, before-processing, finished, never")),
    only(ownLoop, choice("commit-on-revoke", "false", "false, true")),
    only(ownLoop, {"workers", Type::Number, "0", 0, limits::workers}),
    only(ownLoop, {"queue-limit", Type::Number, "0"}),
    only(ownLoop, {"drain-on-revoke", Type::Duration, "0s"}),
    only(ownLoop, choice("on-commit-failure", "log", "log, crash")),
    only(ownLoop,
         choice("on-error", "crash", "crash, close, skip-batch, skip-record, retry, release, reject")),
    only("java", {"renew-every", Type::DurationOrNever, "never"}),
    only("java", choice("on-close", "default", "default, leave-group, remain-in-group")),
    only(onJava, {"subscribe-pattern", Type::Text}),
    only("java", choice("pattern-matched-by", "client", "client, broker")),
    only("spring", choice("listener", "single", "single, batch")),
    only("spring",
         choice("ack-mode", "batch", "batch, record, time, count, count_time, manual, manual_immediate")),
    only("spring", {"ack-count", Type::Number, "1", 1}),
    only("spring", {"ack-time", Type::Duration, "5s"}),
    only("spring", {"retries", Type::Number, "9", 0, 10'000}),
    only("spring", {"back-off", Type::Duration, "0s"}),
    only("spring", choice("back-off-pauses", "false", "false, true")),
    only("spring", choice("dead-letter", "false", "false, true")),
    only("spring", choice("immediate-stop", "false", "false, true")),
    only("spring", {"shutdown-timeout", Type::Duration, "30s"}),
    choice("idempotent", "false", "false, true"),
    Setting{"restart-after", Type::DurationOrNever, "never"},
};

constexpr std::array brokerSettings{
    simulatedFrom(0, {"group.initial.rebalance.delay.ms", Type::Number, "3000"}),
    simulatedFrom(0, {"group.min.session.timeout.ms", Type::Number, "6000"}),
    simulatedFrom(0, {"group.max.session.timeout.ms", Type::Number, "1800000"}),
    Setting{"group.max.size", Type::Number, "2147483647", 1},
    Setting{"group.consumer.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"group.consumer.min.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"group.consumer.max.session.timeout.ms", Type::Number, "60000", 1},
    Setting{"group.consumer.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"group.consumer.min.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"group.consumer.max.heartbeat.interval.ms", Type::Number, "15000", 1},
    Setting{"group.consumer.assignment.interval.ms", Type::Number, "1000"},
    Setting{"group.consumer.min.assignment.interval.ms", Type::Number, "0"},
    Setting{"group.consumer.max.assignment.interval.ms", Type::Number, "15000"},
    Setting{.key = "group.consumer.assignors",
            .type = Type::ServerAssignors,
            .defaultValue = "uniform, range",
            .choices = "uniform, range"},
    Setting{"group.consumer.max.size", Type::Number, "2147483647", 1},
    choice("group.consumer.migration.policy", "bidirectional", "bidirectional, upgrade, downgrade, disabled"),
    Setting{"group.share.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"group.share.min.session.timeout.ms", Type::Number, "45000", 1},
    Setting{"group.share.max.session.timeout.ms", Type::Number, "60000", 1},
    Setting{"group.share.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"group.share.min.heartbeat.interval.ms", Type::Number, "5000", 1},
    Setting{"group.share.max.heartbeat.interval.ms", Type::Number, "15000", 1},
    Setting{"group.share.assignment.interval.ms", Type::Number, "1000"},
    Setting{"group.share.min.assignment.interval.ms", Type::Number, "0"},
    Setting{"group.share.max.assignment.interval.ms", Type::Number, "15000"},
    Setting{"group.share.record.lock.duration.ms", Type::Number, "30000", 1'000, 3'600'000},
    Setting{"group.share.min.record.lock.duration.ms", Type::Number, "15000", 1'000, 30'000},
    Setting{"group.share.max.record.lock.duration.ms", Type::Number, "60000", 30'000, 3'600'000},
    Setting{"group.share.delivery.count.limit", Type::Number, "5", 2, 10},
    Setting{"group.share.min.delivery.count.limit", Type::Number, "2", 2, 5},
    Setting{"group.share.max.delivery.count.limit", Type::Number, "10", 5, 25},
    Setting{"group.share.partition.max.record.locks", Type::Number, "2000", 100, 10'000},
    Setting{"group.share.min.partition.max.record.locks", Type::Number, "100", 100, 2'000},
    Setting{"group.share.max.partition.max.record.locks", Type::Number, "4000", 2'000, 10'000},
    Setting{"group.share.max.size", Type::Number, "200", 1, 1'000},
    Setting{"errors.deadletterqueue.topic.name.prefix", Type::Text, "dlq."},
    Setting{"offsets.topic.replication.factor", Type::Number, "3", 1, 32'767},
    Setting{"offsets.topic.num.partitions", Type::Number, "50", 1},
    Setting{"offsets.retention.minutes", Type::Number, "10080", 1},
    Setting{"offsets.retention.check.interval.ms", Type::Number, "600000", 1, largestLong},
    Setting{"log.retention.check.interval.ms", Type::Number, "300000", 1, largestLong},
    simulatedFrom(-1, {"log.retention.hours", Type::Number, "168"}),
    simulatedFrom(-1, {"log.retention.minutes"}),
    simulatedFrom(-1, {.key = "log.retention.ms", .maximum = largestLong}),
    Setting{"log.roll.hours", Type::Number, "168", 1},
    simulatedFrom(1, {.key = "log.roll.ms", .maximum = largestLong}),
    Setting{"log.segment.bytes", Type::Number, "1073741824", 1'048'576},
    simulatedFrom(1, {"broker.session.timeout.ms", Type::Number, "9000"}),
    choice("auto.leader.rebalance.enable", "true", "true, false"),
    Setting{"leader.imbalance.check.interval.seconds", Type::Number, "300", 1, largestLong},
    Setting{"num.partitions", Type::Number, "1", 1},
};

// Where a topic does not set one of these, the brokers' log.* setting holds.
constexpr std::array topicSettings{
    Setting{"retention.ms", Type::Number, "604800000", -1, largestLong},
    Setting{"segment.ms", Type::Number, "604800000", 1, largestLong},
    Setting{"segment.bytes", Type::Number, "1073741824", 1'048'576},
    choice("errors.deadletterqueue.group.enable", "false", "false, true"),
};

// Those with a dash are the lab's own. The autoscaler's are those of KEDA and of the HPA that it makes.
constexpr std::array kubernetesSettings{
    choice("kind", "none", "none, deployment, statefulset"),
    choice("strategy", "rollingupdate", "rollingupdate, recreate"),
    Setting{"maxSurge", Type::NumberOrPercent, "25%", 0, limits::consumers},
    Setting{"maxUnavailable", Type::NumberOrPercent, "25%", 0, limits::consumers},
    choice("podManagementPolicy", "orderedready", "orderedready, parallel"),
    Setting{"minReadySeconds", Type::Number, "0", 0, aDay},
    Setting{"terminationGracePeriodSeconds", Type::Number, "30", 0, aDay},
    Setting{"preStop.sleep.seconds", Type::Number, "0", 0, aDay},
    Setting{"pod-start", Type::Duration, "2s"},
    Setting{"app-start", Type::Duration, "10s"},
    choice("readinessProbe", "false", "false, true"),
    Setting{"readinessProbe.initialDelaySeconds", Type::Number, "0", 0, aDay},
    Setting{"readinessProbe.periodSeconds", Type::Number, "10", 1, aDay},
    choice("livenessProbe", "false", "false, true"),
    Setting{"livenessProbe.initialDelaySeconds", Type::Number, "0", 0, aDay},
    Setting{"livenessProbe.periodSeconds", Type::Number, "10", 1, aDay},
    Setting{"livenessProbe.failureThreshold", Type::Number, "3", 1},
    Setting{"livenessProbe.poll-within", Type::DurationOrNever, "never"},
    choice("autoscaler", "false", "false, true"),
    Setting{"lagThreshold", Type::Number, "10", 1},
    Setting{"minReplicaCount", Type::Number, "0", 0, limits::consumers},
    Setting{"maxReplicaCount", Type::Number, "100", 1, limits::consumers},
    Setting{"pollingInterval", Type::Number, "30", 1, aDay},
    Setting{"cooldownPeriod", Type::Number, "300", 0, aDay},
    Setting{"scaleUp.stabilizationWindowSeconds", Type::Number, "0", 0, 3'600},
    Setting{"scaleDown.stabilizationWindowSeconds", Type::Number, "300", 0, 3'600},
};

Verdict checkNumber(const Setting& setting, Problem problem) {
    const auto number = text::wholeNumber(problem.value);
    if (!number) {
        problem.kind = Kind::NotAWholeNumber;
    } else if (*number < setting.minimum) {
        problem.kind = setting.minimumIsOurs ? Kind::NotSimulatedBelow : Kind::BelowMinimum;
        problem.detail = std::to_string(setting.minimum);
    } else if (*number > setting.maximum) {
        problem.kind = Kind::AboveMaximum;
        problem.detail = std::to_string(setting.maximum);
    } else {
        return std::nullopt;
    }
    return problem;
}

Verdict checkChoice(const Setting& setting, const std::string& key, const std::string& value) {
    const std::string given = text::lowered(text::trimmed(value));
    const auto choices = text::list(setting.choices);
    if (std::find(choices.begin(), choices.end(), given) != choices.end())
        return std::nullopt;
    if (key == "auto.offset.reset" || (key == "share.auto.offset.reset" && given.starts_with("by_duration")))
        return parseOffsetReset(value)
                   ? std::nullopt
                   : Verdict({Kind::NotAChoice, key, value, std::string(setting.choices)});
    return Problem{Kind::NotAChoice, key, value, std::string(setting.choices)};
}

Verdict checkAssignors(const Setting& setting, const std::string& key, const std::string& value) {
    for (const std::string& name : text::list(value))
        if (setting.type == Type::Assignors ? !parseAssignor(name) : !parseServerAssignor(name))
            return Problem{Kind::NotAChoice, key, name, std::string(setting.choices)};
    return std::nullopt;
}

Verdict checkValue(const Setting& setting, const std::string& key, const std::string& value) {
    switch (setting.type) {
    case Type::Number:
        return checkNumber(setting, {.key = key, .value = value});
    case Type::NumberOrPercent:
        return checkNumber(
            setting, {.key = key, .value = value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0))});
    case Type::DurationOrNever:
        if (text::lowered(text::trimmed(value)) == "never")
            break;
        [[fallthrough]];
    case Type::Duration:
        if (const auto length = text::duration(value); !length)
            return Problem{Kind::NotADuration, key, value};
        else if (*length > limits::duration)
            return Problem{Kind::AboveMaximum, key, value, "30d"};
        break;
    case Type::Choice:
        return checkChoice(setting, key, value);
    case Type::Assignors:
    case Type::ServerAssignors:
        return checkAssignors(setting, key, value);
    case Type::Text:
        if (key == "subscribe-pattern" && (value.size() > limits::nameLength || !isPattern(value)))
            return Problem{Kind::BadPattern, key, value};
        break;
    case Type::InstanceId:
        // It may hold ${name}, so it is judged for each consumer.
        break;
    }
    return std::nullopt;
}

} // namespace

void applyPatch(ConfigMap& config, const ConfigPatch& patch) {
    for (const auto& [key, value] : patch) {
        if (value)
            config[key] = *value;
        else
            config.erase(key);
    }
}

std::span<const Setting> settingsOf(ConfigScope scope) {
    switch (scope) {
    case ConfigScope::Consumer:
        return consumerSettings;
    case ConfigScope::App:
        return appSettings;
    case ConfigScope::Broker:
        return brokerSettings;
    case ConfigScope::Topic:
        return topicSettings;
    case ConfigScope::Kubernetes:
        return kubernetesSettings;
    }
    return {};
}

const Setting* findSetting(ConfigScope scope, std::string_view key) {
    for (const Setting& setting : settingsOf(scope))
        if (setting.key == key)
            return &setting;
    return nullptr;
}

std::string_view valueOf(ConfigScope scope, const ConfigMap& config, std::string_view key) {
    const auto entry = config.find(key);
    return entry == config.end() ? findSetting(scope, key)->defaultValue : text::trimmed(entry->second);
}

bool appliesTo(const Setting& setting, const ConfigMap& app) {
    return setting.clients.empty() ||
           text::placeIn(setting.clients, text::lowered(valueOf(ConfigScope::App, app, "client")));
}

ConfigMap clientDefaults(const ConfigMap& app) {
    const std::string client = text::lowered(valueOf(ConfigScope::App, app, "client"));
    if (client == "librdkafka")
        return {{"partition.assignment.strategy", "range, roundrobin"}, {"client.id", "rdkafka"}};
    return client == "spring" ? ConfigMap{{"enable.auto.commit", "false"}} : ConfigMap{};
}

std::vector<std::string> brokerSynonyms(std::string_view key) {
    if (key == "retention.ms")
        return text::list("log.retention.ms, log.retention.minutes, log.retention.hours");
    if (key == "segment.ms")
        return text::list("log.roll.ms, log.roll.hours");
    if (key == "segment.bytes")
        return {"log.segment.bytes"};
    const std::string ofBroker = "group." + std::string(key);
    return isGroupSetting(key) && findSetting(ConfigScope::Broker, ofBroker) ? std::vector{ofBroker}
                                                                             : std::vector<std::string>();
}

std::string boundOf(std::string_view groupSetting, const std::string& which) {
    return "group." + std::string(groupSetting).insert(groupSetting.find('.'), "." + which);
}

bool isGroupSetting(std::string_view key) {
    return (key.starts_with("consumer.") || isShareSetting(key)) && !key.ends_with(".mode") &&
           findSetting(ConfigScope::Consumer, key);
}

bool isShareSetting(std::string_view key) {
    return key.starts_with("share.") || key.starts_with("group.share.") ||
           key.starts_with("errors.deadletterqueue.") || key == "renew-every";
}

bool suits(std::string_view key, GroupType type) {
    // Kafka refuses the first eight, and has no use for the next two. The rest is not simulated.
    constexpr std::string_view notForShareGroups =
        "auto.offset.reset, enable.auto.commit, group.instance.id, partition.assignment.strategy, "
        "session.timeout.ms, heartbeat.interval.ms, group.protocol, group.remote.assignor, "
        "auto.commit.interval.ms, max.partition.fetch.bytes, fetch.min.bytes, fetch.max.bytes, client, "
        "commit-on-revoke, workers, queue-limit, drain-on-revoke, on-commit-failure, on-close, "
        "subscribe-pattern, pattern-matched-by";
    return type == GroupType::Share ? !text::placeIn(notForShareGroups, key) &&
                                          !key.starts_with("consumer.") && !key.starts_with("group.consumer.")
                                    : !isShareSetting(key);
}

Verdict checkSetting(ConfigScope scope, const std::string& key, const std::optional<std::string>& value) {
    if (const Setting* setting = findSetting(scope, key))
        return value ? checkValue(*setting, key, *value) : std::nullopt;
    if (isIgnoredSetting(scope, key))
        return Problem{Kind::IgnoredSetting, key};
    std::vector<std::string> known = ignoredSettings(scope);
    for (const Setting& setting : settingsOf(scope))
        known.emplace(known.begin(), setting.key);
    return Problem{Kind::UnknownSetting, key, {}, text::nearest(key, known)};
}

Verdict checkPatch(ConfigScope scope, const ConfigPatch& patch) {
    for (const auto& [key, value] : patch)
        if (auto problem = checkSetting(scope, key, value); problem && !problem->isWarning())
            return problem;
    return std::nullopt;
}

Verdict checkFitsClient(ConfigScope scope, const ConfigPatch& patch, const ConfigMap& app) {
    for (const Setting& setting : settingsOf(scope))
        if (const auto given = patch.find(setting.key);
            given != patch.end() && given->second && !appliesTo(setting, app))
            return Problem{Kind::NeedsClient, given->first,
                           text::lowered(valueOf(ConfigScope::App, app, "client")),
                           std::string(setting.clients)};
    return std::nullopt;
}

bool isLegalKafkaName(std::string_view name) {
    const auto legal = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' ||
               c == '_' || c == '-';
    };
    return !name.empty() && name.size() <= limits::nameLength && name != "." && name != ".." &&
           std::all_of(name.begin(), name.end(), legal);
}

} // namespace lab
