#include "model/config/configs.h"

#include "model/base/text.h"

#include <algorithm>

namespace lab {
namespace {

/// Typed reading of checked settings, falling back to the catalog's defaults.
class Values {
public:
    Values(ConfigScope scope, const ConfigMap& map) : m_scope(scope), m_map(map) {}

    [[nodiscard]] bool has(std::string_view key) const { return m_map.contains(key); }
    [[nodiscard]] std::string_view raw(std::string_view key) const {
        const auto entry = m_map.find(key);
        return entry == m_map.end() ? findSetting(m_scope, key)->defaultValue : text::trimmed(entry->second);
    }
    [[nodiscard]] std::int64_t number(std::string_view key) const {
        return text::wholeNumber(raw(key)).value();
    }
    [[nodiscard]] Time millis(std::string_view key) const { return std::chrono::milliseconds(number(key)); }
    [[nodiscard]] bool flag(std::string_view key) const { return text::lowered(raw(key)) == "true"; }
    /// The enum lists its values in the order of the catalog's choices.
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        const auto choices = text::list(findSetting(m_scope, key)->choices);
        return static_cast<Enum>(std::find(choices.begin(), choices.end(), text::lowered(raw(key))) -
                                 choices.begin());
    }
    [[nodiscard]] std::string withName(std::string_view key, const std::string& name) const {
        constexpr std::string_view placeholder = "${name}";
        std::string value(raw(key));
        for (auto at = value.find(placeholder); at != std::string::npos;
             at = value.find(placeholder, at + name.size()))
            value.replace(at, placeholder.size(), name);
        return value;
    }
    [[nodiscard]] Problem mustBeBelow(const std::string& key, const std::string& other) const {
        return {Problem::Kind::MustBeBelow, key, std::string(raw(key)),
                other + "=" + std::string(raw(other))};
    }

private:
    ConfigScope m_scope;
    const ConfigMap& m_map;
};

} // namespace

bool ConsumerConfig::cooperative() const {
    return assignors.size() == 1 && assignors.front() == Assignor::CooperativeSticky;
}

ConsumerConfig resolveConsumerConfig(const ConfigMap& config, const std::string& name,
                                     const std::string& group) {
    const Values values(ConfigScope::Consumer, config);
    ConsumerConfig result;
    if (values.has("group.instance.id"))
        result.instanceId = values.withName("group.instance.id", name);
    result.clientId = values.withName("client.id", name);
    // Java numbers the consumers within a process, and each of ours has its own.
    if (result.clientId.empty())
        result.clientId = "consumer-" + group + "-" + result.instanceId.value_or("1");
    result.sessionTimeout = values.millis("session.timeout.ms");
    result.heartbeatInterval = values.millis("heartbeat.interval.ms");
    result.maxPollInterval = values.millis("max.poll.interval.ms");
    result.maxPollRecords = values.number("max.poll.records");
    for (const std::string& entry : text::list(values.raw("partition.assignment.strategy"))) {
        const Assignor assignor = parseAssignor(entry).value();
        if (std::find(result.assignors.begin(), result.assignors.end(), assignor) == result.assignors.end())
            result.assignors.push_back(assignor);
    }
    result.offsetReset = values.choice<OffsetReset>("auto.offset.reset");
    result.enableAutoCommit = values.flag("enable.auto.commit");
    result.autoCommitInterval = values.millis("auto.commit.interval.ms");
    result.fetchMinBytes = values.number("fetch.min.bytes");
    result.fetchMaxWait = values.millis("fetch.max.wait.ms");
    result.maxPartitionFetchBytes = values.number("max.partition.fetch.bytes");
    result.fetchMaxBytes = values.number("fetch.max.bytes");
    result.metadataMaxAge = values.millis("metadata.max.age.ms");
    return result;
}

AppConfig resolveAppConfig(const ConfigMap& app, bool enableAutoCommit) {
    const Values values(ConfigScope::App, app);
    AppConfig result{text::duration(values.raw("processing")).value(), values.choice<CommitMode>("commit"),
                     values.flag("commit-on-revoke"), values.flag("idempotent")};
    if (result.commit == CommitMode::Auto && !enableAutoCommit)
        result.commit = CommitMode::Sync;
    return result;
}

BrokerConfig resolveBrokerConfig(const ConfigMap& config) {
    const Values values(ConfigScope::Broker, config);
    return {values.millis("group.initial.rebalance.delay.ms"), values.millis("group.min.session.timeout.ms"),
            values.millis("group.max.session.timeout.ms"), values.number("group.max.size"),
            static_cast<int>(values.number("offsets.topic.num.partitions"))};
}

Verdict checkConsumerConfig(const ConfigMap& config, const ConfigMap& app, const std::string& name) {
    const Values values(ConfigScope::Consumer, config);
    if (values.number("heartbeat.interval.ms") >= values.number("session.timeout.ms"))
        return values.mustBeBelow("heartbeat.interval.ms", "session.timeout.ms");
    if (values.has("group.instance.id"))
        if (const std::string id = values.withName("group.instance.id", name); !isLegalKafkaName(id))
            return Problem{Problem::Kind::BadKafkaName, "group.instance.id", id};
    const Values appValues(ConfigScope::App, app);
    if (!values.flag("enable.auto.commit") && appValues.has("commit") &&
        appValues.choice<CommitMode>("commit") == CommitMode::Auto)
        return Problem{Problem::Kind::CommitModeConflict, "enable.auto.commit"};
    return std::nullopt;
}

Verdict checkBrokerConfig(const ConfigMap& config) {
    const Values values(ConfigScope::Broker, config);
    if (values.number("group.min.session.timeout.ms") > values.number("group.max.session.timeout.ms"))
        return values.mustBeBelow("group.min.session.timeout.ms", "group.max.session.timeout.ms");
    return std::nullopt;
}

} // namespace lab
