#include "model/core/scenario/setup.h"

#include "model/core/base/java.h"
#include "model/core/base/limits.h"
#include "model/core/base/pattern.h"
#include "model/core/scenario/checks.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lab {
namespace {

using Kind = Problem::Kind;

template <class Key, class Value>
Verdict checkNew(const Table<Key, Value>& table, const char* counted, int limit, const std::string& name) {
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7f; };
    if (text::trimmed(name).empty() || name.size() > limits::nameLength ||
        std::any_of(name.begin(), name.end(), isControl))
        return Problem{Kind::BadName, "name", name};
    if (idByName(table, name).valid())
        return Problem{Kind::NameTaken, "name", name};
    if (table.count() >= limit)
        return Problem{Kind::OverLimit, counted, {}, std::to_string(limit)};
    return std::nullopt;
}

Verdict checkKeys(const KeySpec& keys) {
    if (keys.mode == KeySpec::Mode::Count)
        return checkRange("keys", keys.count, 1, limits::keys);
    if (keys.mode == KeySpec::Mode::Shares) {
        if (std::ranges::none_of(keys.shares, [](std::int64_t share) { return share > 0; }))
            return Problem{Kind::BelowMinimum, "shares", "0", "0.000001"};
        if (auto problem = checkRange("shares", std::ranges::max(keys.shares) / 1'000'000, 0, 1'000'000'000))
            return problem;
        return checkRange("shares", std::ssize(keys.shares), 1, limits::partitions);
    }
    if (keys.mode != KeySpec::Mode::Weighted)
        return std::nullopt;
    if (std::none_of(keys.weights.begin(), keys.weights.end(), [](const auto& w) { return w.second > 0; }))
        return Problem{Kind::BelowMinimum, "keys", "0", "0.000001"};
    for (const auto& [key, weight] : keys.weights)
        if (auto problem = checkRange(key, weight / 1'000'000, 0, 10'000'000))
            return problem;
    return checkRange("keys", std::ssize(keys.weights), 1, limits::keys);
}

} // namespace

Verdict Setup::add(const Scenario& scenario) {
    Verdict first = setCluster(scenario.cluster);
    for (const TopicSpec& topic : scenario.topics)
        first = first ? first : addTopic(topic);
    for (const ProducerSpec& producer : scenario.producers)
        first = first ? first : addProducer(producer);
    for (const GroupSpec& group : scenario.groups) {
        first = first ? first : addGroup(group.id, group.defaults, group.type);
        for (const ConsumerSpec& each : group.consumers)
            first = first ? first : addConsumer(group.id, each.name, each.overrides, each.concurrency);
        first = first ? first : checkMidLife(group);
    }
    return first;
}

Verdict Setup::setCluster(const ClusterSpec& spec) {
    if (spec.brokers > limits::brokers)
        return Problem{Kind::OverLimit, "brokers", {}, std::to_string(limits::brokers)};
    if (auto problem = checkRange("brokers", spec.brokers, 1, limits::brokers))
        return problem;
    if (spec.latency > limits::latency)
        return Problem{Kind::AboveMaximum, "latency", std::to_string(spec.latency / 1ms) + "ms", "10s"};
    if (auto problem = setBrokerConfig(spec.config))
        return problem;
    m_cluster = spec;
    return std::nullopt;
}

Verdict Setup::setBrokerConfig(const ConfigPatch& patch) {
    if (auto problem = checkPatch(ConfigScope::Broker, patch))
        return problem;
    ConfigMap config = m_brokerConfig;
    applyPatch(config, patch);
    if (auto problem = checkBrokerConfig(config))
        return problem;
    m_brokerConfig = config;
    return std::nullopt;
}

Verdict Setup::addTopic(const TopicSpec& spec) {
    if (!isLegalKafkaName(spec.name))
        return Problem{Kind::BadKafkaName, "name", spec.name};
    if (topicId(spec.name).valid() && m_topics[topicId(spec.name)].deleted)
        return Problem{Kind::TopicDeleted, "name", spec.name};
    if (auto problem = checkNew(m_topics, "topics", limits::topics, spec.name))
        return problem;
    if (auto problem = checkRoomFor(spec.partitions))
        return problem;
    if (auto problem = checkRange("partitions", spec.partitions, 1, limits::partitions))
        return problem;
    if (spec.records.size() > 1 && std::ssize(spec.records) != spec.partitions)
        return Problem{Kind::RecordsPerPartition, "records", std::to_string(spec.records.size()),
                       std::to_string(spec.partitions)};
    for (const Offset records : spec.records)
        if (auto problem = checkRange("records", records, 0, limits::initialRecords))
            return problem;
    if (std::ssize(spec.labels) > limits::labels)
        return Problem{Kind::OverLimit, "labels", {}, std::to_string(limits::labels)};
    for (const std::string& label : spec.labels)
        if (auto problem = checkLabel(label))
            return problem;
    if (auto problem = checkPatch(ConfigScope::Topic, spec.config))
        return problem;
    m_topics.push_back(spec);
    for (GroupSetup& group : m_groups)
        matchPattern(group.defaults);
    for (ConsumerSetup& consumer : m_consumers)
        matchPattern(consumer.settings);
    return std::nullopt;
}

Verdict Setup::addProducer(const ProducerSpec& spec) {
    for (const Verdict& problem :
         {checkNew(m_producers, "producers", limits::producers, spec.name), checkTopic("topic", spec.topic),
          checkRate(spec.rate, {}), checkRange("daily-peak", spec.dailyPeak, 1, limits::times),
          checkRate(std::min(spec.rate, limits::recordsPerSecond * oneRecordPerSecond) *
                        std::clamp(spec.dailyPeak, 1, limits::times),
                    {}),
          spec.day < 1s ? Verdict({Kind::BelowMinimum, "day", text::spelled(spec.day), "1s"}) : Verdict(),
          checkRange("record-size", spec.recordSize, 1, limits::recordSize), checkKeys(spec.keys)})
        if (problem)
            return problem;
    m_producers.push_back(spec);
    return std::nullopt;
}

Verdict Setup::addGroup(const std::string& id, const Overrides& defaults, GroupType type) {
    if (auto problem = checkNew(m_groups, "groups", limits::groups, id))
        return problem;
    Settings settings;
    if (type == GroupType::Share)
        settings.config["group.protocol"] = name(GroupProtocol::Share);
    if (auto problem = mergeIntoGroup(settings, defaults))
        return problem;
    ConfigMap kubernetes;
    if (auto problem = mergeKubernetes(kubernetes, defaults.kubernetes))
        return problem;
    m_groups.push_back({id, settings, {}, kubernetes});
    return std::nullopt;
}

Verdict Setup::addConsumer(const std::string& group, const std::string& name, const Overrides& overrides,
                           int concurrency) {
    if (auto problem = checkKnown(m_groups, Kind::UnknownGroup, "group", group))
        return problem;
    if (auto problem = checkNew(m_consumers, "consumers", limits::consumers, name))
        return problem;
    if (concurrency > limits::consumers - m_consumers.count())
        return Problem{Kind::OverLimit, "consumers", {}, std::to_string(limits::consumers)};
    if (auto problem = checkRange("concurrency", concurrency, 1, limits::consumers))
        return problem;
    if (auto problem = checkForOneConsumer(overrides, typeOf(groupId(group))))
        return problem;
    const GroupId id = groupId(group);
    Settings settings = m_groups[id].defaults;
    if (auto problem = merge(settings, overrides))
        return problem;
    if (auto problem = checkSettings(settings, name))
        return problem;

    std::vector<std::string> names;
    std::vector<ConsumerId> members;
    for (int thread = 0; thread < concurrency; ++thread) {
        names.push_back(concurrency == 1 ? name : name + "-" + std::to_string(thread));
        members.push_back({m_consumers.count() + thread});
        for (const std::string& each : {name, names.back()})
            if (!consumersNamed(each).empty())
                return Problem{Kind::NameTaken, "name", each};
    }
    for (const std::string& each : names) {
        m_groups[id].consumers.push_back(m_consumers.nextId());
        m_consumers.push_back({each, id, settings, name, members});
    }
    return std::nullopt;
}

Verdict Setup::addPlace(GroupId id) {
    const GroupSetup& group = m_groups[id];
    std::string name;
    for (auto number = processesOf(id).size(); name.empty() || !consumersNamed(name).empty(); ++number)
        name = group.name + "-" + std::to_string(number);
    if (group.consumers.empty())
        return addConsumer(group.name, name, {});
    const ConsumerSetup first = m_consumers[group.consumers.front()];
    Overrides same;
    for (const auto& [key, value] : first.settings.config)
        if (const Setting* setting = findSetting(ConfigScope::Consumer, key);
            appliesTo(*setting, first.settings.app) && suits(key, typeOf(id)))
            same.config[key] = value;
    for (const auto& [key, value] : first.settings.app)
        if (const Setting* setting = findSetting(ConfigScope::App, key);
            appliesTo(*setting, first.settings.app))
            same.app[key] = value;
    // Two with one instance id would fence each other.
    if (same.config.contains("group.instance.id"))
        same.config["group.instance.id"] = "${name}";
    same.subscribe.emplace();
    for (const TopicId topic : first.settings.subscribe)
        same.subscribe->push_back(m_topics[topic].name);
    return addConsumer(group.name, name, same, static_cast<int>(first.processMembers.size()));
}

std::vector<ConsumerId> Setup::processesOf(GroupId id) const {
    std::vector<ConsumerId> firsts = m_groups[id].consumers;
    std::erase_if(firsts, [&](ConsumerId each) { return m_consumers[each].processMembers.front() != each; });
    return firsts;
}

Verdict Setup::admitConsumer(const std::string& name) {
    for (GroupId id{0}; id.index < m_groups.count() && consumersNamed(name).empty(); ++id.index) {
        if (!name.starts_with(m_groups[id].name + "-") || !kubernetesConfig(id).used())
            continue;
        Setup grown = *this;
        while (grown.consumersNamed(name).empty() && !grown.addPlace(id)) {
        }
        if (!grown.consumersNamed(name).empty())
            *this = std::move(grown);
    }
    return consumersNamed(name).empty() ? checkKnown(m_consumers, Kind::UnknownConsumer, "consumer", name)
                                        : std::nullopt;
}

Verdict Setup::checkRoomFor(std::int64_t morePartitions) const {
    for (const TopicSpec& topic : m_topics)
        morePartitions += topic.partitions;
    if (morePartitions > limits::partitions)
        return Problem{Kind::OverLimit, "partitions", {}, std::to_string(limits::partitions)};
    return std::nullopt;
}

Verdict Setup::merge(Settings& settings, const Overrides& overrides) const {
    if (auto problem = checkPatch(ConfigScope::Consumer, overrides.config))
        return problem;
    if (auto problem = checkPatch(ConfigScope::App, overrides.app))
        return problem;
    const bool share = lab::typeOf(settings.config) == GroupType::Share;
    for (const ConfigPatch* patch : {&overrides.config, &overrides.app})
        for (const auto& [key, value] : *patch)
            if (share && (value || key == "group.protocol") && !suits(key, GroupType::Share))
                return Problem{Kind::NotInShareGroup, key};
    if (overrides.subscribe) {
        std::set<TopicId> topics;
        for (const std::string& topic : *overrides.subscribe) {
            if (auto problem = checkKnown(m_topics, Kind::UnknownTopic, "subscribe", topic))
                return problem;
            topics.insert(topicId(topic));
        }
        settings.subscribe.assign(topics.begin(), topics.end());
    }
    applyPatch(settings.config, overrides.config);
    applyPatch(settings.app, overrides.app);
    matchPattern(settings);
    // Ignored settings are dropped, so that a password among them goes no further.
    std::erase_if(settings.config, [](const auto& entry) {
        return !findSetting(ConfigScope::Consumer, entry.first) || isGroupSetting(entry.first);
    });
    const Verdict misfit = checkFitsClient(ConfigScope::Consumer, overrides.config, settings.app);
    return misfit ? misfit : checkFitsClient(ConfigScope::App, overrides.app, settings.app);
}

void Setup::matchPattern(Settings& settings) const {
    const std::string pattern(valueOf(ConfigScope::App, settings.app, "subscribe-pattern"));
    if (pattern.empty())
        return;
    std::vector<std::string> names;
    names.reserve(m_topics.size());
    for (const TopicSpec& topic : m_topics)
        names.push_back(topic.name);
    settings.subscribe.clear();
    for (const int place : matching(pattern, names))
        settings.subscribe.push_back({place});
}

Verdict Setup::checkTopic(const std::string& key, const std::string& name) const {
    if (auto problem = checkKnown(m_topics, Kind::UnknownTopic, key, name))
        return problem;
    return m_topics[topicId(name)].deleted ? Verdict({Kind::TopicDeleted, key, name}) : std::nullopt;
}

Verdict Setup::mergeIntoGroup(Settings& defaults, const Overrides& overrides) const {
    ConfigMap before = defaults.config;
    std::erase_if(before, [](const auto& entry) { return !isGroupSetting(entry.first); });
    if (auto problem = merge(defaults, overrides))
        return problem;
    ConfigMap own = before;
    applyPatch(own, overrides.config);
    std::erase_if(own, [](const auto& entry) { return !isGroupSetting(entry.first); });
    defaults.config.insert(own.begin(), own.end());
    return own == before ? std::nullopt : checkGroupConfig(defaults.config, m_brokerConfig);
}

Verdict Setup::checkRate(Rate rate, ProducerId replaced) const {
    Rate room = limits::recordsPerSecond * oneRecordPerSecond;
    for (ProducerId id{0}; id.index < m_producers.count(); ++id.index)
        if (id != replaced)
            room -= m_producers[id].rate * m_producers[id].dailyPeak;
    if (rate > room)
        return Problem{Kind::OverLimit, "rate", {}, std::to_string(limits::recordsPerSecond)};
    return checkRange("rate", rate, 0, room);
}

Verdict Setup::checkPartition(const std::string& key, const NamedPartition& partition) const {
    if (auto problem = checkTopic(key, partition.topic))
        return problem;
    const int count = m_topics[topicId(partition.topic)].partitions;
    if (partition.partition < 0 || partition.partition >= count)
        return Problem{Kind::UnknownPartition, key, nameOf(resolve(partition)), std::to_string(count - 1)};
    return std::nullopt;
}

Verdict Setup::checkMidLife(const GroupSpec& spec) const {
    for (const auto& [partition, offset] : spec.committed) {
        if (auto problem = checkPartition("committed", partition))
            return problem;
        if (auto problem = checkRange("committed", offset, 0, limits::initialRecords))
            return problem;
    }
    std::set<NamedPartition> owned;
    std::set<std::string> instanceIds;
    std::optional<std::vector<Assignor>> common;
    std::optional<GroupProtocol> protocol;
    for (const ConsumerSpec& consumer : spec.consumers) {
        if (!consumer.assignment)
            continue;
        if (consumer.start > 0s)
            return Problem{Kind::AssignedBeforeStart, "start", consumer.name};
        const ConsumerId id = consumersNamed(consumer.name).front();
        const ConsumerConfig config = consumerConfig(id);
        if (config.instanceId && !instanceIds.insert(*config.instanceId).second)
            return Problem{Kind::NameTaken, "group.instance.id", *config.instanceId};
        if (std::exchange(protocol, config.protocol).value_or(config.protocol) != config.protocol)
            return Problem{Kind::MixedProtocols, "assignment", spec.id};
        common = common.value_or(config.assignors);
        std::erase_if(*common, [&](Assignor a) { return std::ranges::count(config.assignors, a) == 0; });
        if (common->empty())
            return Problem{Kind::NoCommonAssignor, "partition.assignment.strategy", consumer.name};
        for (const NamedPartition& partition : *consumer.assignment) {
            if (auto problem = checkPartition("assignment", partition))
                return problem;
            const TopicPartition resolved = resolve(partition);
            if (!config.share && !owned.insert(partition).second)
                return Problem{Kind::AssignedTwice, "assignment", nameOf(resolved)};
            if (std::ranges::count(m_consumers[id].settings.subscribe, resolved.topic) == 0)
                return Problem{Kind::AssignedUnsubscribed, "assignment", nameOf(resolved), consumer.name};
        }
    }
    return std::nullopt;
}

TopicId Setup::topicId(std::string_view name) const {
    return idByName(m_topics, name);
}

ProducerId Setup::producerId(std::string_view name) const {
    return idByName(m_producers, name);
}

GroupId Setup::groupId(std::string_view name) const {
    return idByName(m_groups, name);
}

ConsumerId Setup::consumerId(std::string_view name) const {
    return idByName(m_consumers, name);
}

std::vector<ConsumerId> Setup::consumersNamed(std::string_view name) const {
    if (const ConsumerId id = consumerId(name); id.valid())
        return {id};
    const auto member = std::ranges::find(m_consumers, name, &ConsumerSetup::process);
    return member == m_consumers.end() ? std::vector<ConsumerId>{} : member->processMembers;
}

TopicPartition Setup::resolve(const NamedPartition& partition) const {
    return {topicId(partition.topic), partition.partition};
}

std::string Setup::nameOf(TopicPartition partition) const {
    return m_topics[partition.topic].name + "-" + std::to_string(partition.partition);
}

ConsumerConfig Setup::consumerConfig(ConsumerId id, const std::string& pod) const {
    const ConsumerSetup& consumer = m_consumers[id];
    const auto thread = consumer.processMembers.size() > 1
                            ? std::optional(id.index - consumer.processMembers.front().index)
                            : std::nullopt;
    ConsumerConfig config =
        resolveConsumerConfig(consumer.settings.config, consumer.settings.app,
                              pod.empty() ? consumer.process : pod, m_groups[consumer.group].name, thread);
    config.brokers = m_cluster.brokers;
    if (!config.classic()) {
        const GroupConfig group = groupConfig(consumer.group);
        config.sessionTimeout = group.sessionTimeout;
        config.heartbeatInterval = group.heartbeatInterval;
    }
    return config;
}

GroupConfig Setup::groupConfig(GroupId id) const {
    return resolveGroupConfig(m_groups[id].defaults.config, m_brokerConfig);
}

TopicId Setup::deadLetterTopic(GroupId id) const {
    const std::string_view name =
        valueOf(ConfigScope::Consumer, m_groups[id].defaults.config, "errors.deadletterqueue.topic.name");
    const TopicId topic = topicId(name);
    if (!topic.valid() || m_topics[topic].deleted || name.starts_with("__") ||
        !name.starts_with(
            valueOf(ConfigScope::Broker, m_brokerConfig, "errors.deadletterqueue.topic.name.prefix")))
        return {};
    ConfigMap config;
    applyPatch(config, m_topics[topic].config);
    const std::string_view enabled =
        valueOf(ConfigScope::Topic, config, "errors.deadletterqueue.group.enable");
    return text::lowered(enabled) == "true" ? topic : TopicId{};
}

std::optional<TopicPartition> Setup::partitionNamed(std::string_view name) const {
    const std::size_t dash = name.rfind('-');
    const TopicId topic = dash == std::string_view::npos ? TopicId{} : topicId(name.substr(0, dash));
    const auto number = text::wholeNumber(name.substr(dash + 1));
    if (!topic.valid() || !number || *number >= m_topics[topic].partitions)
        return std::nullopt;
    return TopicPartition{topic, static_cast<int>(*number)};
}

Partitions Setup::partitionsOf(const std::vector<TopicId>& topics) const {
    Partitions all;
    for (const TopicId topic : topics)
        for (int number = 0, count = m_topics[topic].partitions; number < count; ++number)
            all.push_back({topic, number});
    return all;
}

int Setup::offsetsPartition(GroupId id) const {
    return offsetsPartitionFor(m_groups[id].name, resolveBrokerConfig(m_brokerConfig).offsetsPartitions);
}

Setup setupAt(const Scenario& scenario, Time time) {
    Setup setup;
    setup.add(scenario);
    for (const TimedAction& entry : scenario.timeline)
        if (entry.at <= time)
            setup.apply(entry.action);
    return setup;
}

int offsetsPartitionFor(std::string_view groupId, int partitions) {
    const std::int32_t hash = java::hashCode(groupId);
    return hash == std::numeric_limits<std::int32_t>::min() ? 0 : std::abs(hash) % partitions;
}

} // namespace lab
