#include "model/core/base/limits.h"
#include "model/core/scenario/checks.h"

namespace lab {
namespace {

using Kind = Problem::Kind;

} // namespace

Verdict Setup::apply(const Action& action) {
    return std::visit(
        Overloaded{
            [&](const action::Add& a) {
                return addConsumer(a.group, a.consumer, a.overrides, a.concurrency);
            },
            [&](const action::Process& a) { return admitConsumer(a.consumer); },
            [&](const action::Intercept& a) {
                admitConsumer(a.consumer);
                return checkKnown(m_consumers, Kind::UnknownConsumer, "consumer", a.consumer);
            },
            [&](const action::Downstream& a) {
                const Verdict problem = checkKnown(m_groups, Kind::UnknownGroup, "group", a.group);
                return problem ? problem : checkRange("times", a.times, 1, limits::times);
            },
            [&](const action::SetTopic& a) { return setTopic(a); },
            [&](const action::AddPartitions& a) { return addPartitions(a); },
            [&](const action::RollingRestart& a) {
                return set({{}, a.group, a.overrides});
            },
            [&](const action::SwitchProtocol& a) {
                return set({{}, a.group, {patchFor(a.to)}});
            },
            [&](const action::ResetOffsets& a) { return checkOffsets(a.group, a.topic, a.partitions); },
            [&](const action::DeleteOffsets& a) { return checkOffsets(a.group, a.topic, a.partitions); },
            [&](const OneOf<action::DeleteGroup, action::RemoveMember> auto& a) {
                return checkKnown(m_groups, Kind::UnknownGroup, "group", a.group);
            },
            [&](const action::DeleteTopic& a) { return deleteTopic(a.topic); },
            [&](const action::Poison& a) {
                const Verdict problem = checkPartition("partition", a.partition);
                return problem ? problem : checkRange("offset", a.offset, 0, 2 * limits::initialRecords);
            },
            [&](const action::Broker& a) -> Verdict {
                if (a.broker < 1 || a.broker > m_cluster.brokers)
                    return Problem{Kind::UnknownBroker, "broker", std::to_string(a.broker),
                                   std::to_string(m_cluster.brokers)};
                return std::nullopt;
            },
            [&](const action::Set& a) { return set(a); },
            [&](const action::Produce& a) { return checkProduce(a); },
            [&](const action::SetRate& a) { return setRate(a); },
            [&](const action::AddTopic& a) { return addTopic(a.topic); },
            [&](const action::AddProducer& a) { return addProducer(a.producer); },
            [&](const action::AddGroup& a) { return addGroup(a.group, a.defaults, a.type); },
            [&](const action::SetCluster& a) -> Verdict {
                // Kafka reads this once, when it creates __consumer_offsets.
                if (a.config.contains("offsets.topic.num.partitions"))
                    return Problem{Kind::NotModelled, "offsets.topic.num.partitions", "set-cluster"};
                return setBrokerConfig(a.config);
            },
        },
        action);
}

Verdict Setup::set(const action::Set& change) {
    const bool wholeGroup = change.consumer.empty();
    if (auto problem = wholeGroup ? checkKnown(m_groups, Kind::UnknownGroup, "group", change.group)
                                  : admitConsumer(change.consumer))
        return problem;
    GroupSetup* group = wholeGroup ? &m_groups[groupId(change.group)] : nullptr;
    // What suits one consumer's client is judged with its own settings.
    Settings defaults =
        group ? group->defaults : m_consumers[consumersNamed(change.consumer).front()].settings;
    if (auto problem =
            group ? std::nullopt : checkForOneConsumer(change.overrides, lab::typeOf(defaults.config)))
        return problem;
    if (auto problem = mergeIntoGroup(defaults, change.overrides))
        return problem;
    ConfigMap kubernetes = group ? group->kubernetes : ConfigMap{};
    if (auto problem = mergeKubernetes(kubernetes, change.overrides.kubernetes))
        return problem;
    std::vector<std::pair<ConsumerId, Settings>> changed;
    // The members of one process share their settings.
    for (const ConsumerId id :
         group ? group->consumers : m_consumers[consumersNamed(change.consumer).front()].processMembers) {
        Settings settings = m_consumers[id].settings;
        merge(settings, change.overrides);
        if (auto problem = checkSettings(settings, m_consumers[id].process))
            return problem;
        changed.emplace_back(id, std::move(settings));
    }
    for (auto& [id, settings] : changed)
        m_consumers[id].settings = std::move(settings);
    if (group) {
        group->defaults = defaults;
        group->kubernetes = kubernetes;
    }
    return std::nullopt;
}

Verdict Setup::setRate(const action::SetRate& change) {
    if (auto problem = checkKnown(m_producers, Kind::UnknownProducer, "producer", change.producer))
        return problem;
    const ProducerId id = producerId(change.producer);
    if (auto problem = change.rate == 0 ? std::nullopt : checkTopic("topic", m_producers[id].topic))
        return problem;
    for (const Rate rate :
         {change.rate,
          std::min(change.rate, limits::recordsPerSecond * oneRecordPerSecond) * m_producers[id].dailyPeak})
        if (auto problem = checkRate(rate, id))
            return problem;
    if (!change.length)
        m_producers[id].rate = change.rate;
    return std::nullopt;
}

Verdict Setup::checkProduce(const action::Produce& produce) const {
    if (auto problem = checkTopic("topic", produce.topic))
        return problem;
    if (auto problem = checkRange("count", produce.count, 0, limits::recordsAtOnce))
        return problem;
    if (auto problem = checkLabel(produce.label.value_or("")))
        return problem;
    return produce.partition ? checkPartition("partition", {produce.topic, *produce.partition})
                             : std::nullopt;
}

Verdict Setup::setTopic(const action::SetTopic& change) {
    if (auto problem = checkTopic("topic", change.topic))
        return problem;
    if (auto problem = checkPatch(ConfigScope::Topic, change.config))
        return problem;
    for (const auto& [key, value] : change.config)
        m_topics[topicId(change.topic)].config[key] = value;
    return std::nullopt;
}

Verdict Setup::addPartitions(const action::AddPartitions& change) {
    if (auto problem = checkTopic("topic", change.topic))
        return problem;
    int& partitions = m_topics[topicId(change.topic)].partitions;
    if (change.total <= partitions)
        return Problem{Kind::FewerPartitions, "total", change.topic, std::to_string(partitions)};
    if (auto problem = checkRoomFor(change.total - partitions))
        return problem;
    partitions = change.total;
    return std::nullopt;
}

Verdict Setup::deleteTopic(const std::string& name) {
    if (auto problem = checkTopic("topic", name))
        return problem;
    m_topics[topicId(name)].deleted = true;
    for (ProducerSpec& producer : m_producers)
        producer.rate = producer.topic == name ? 0 : producer.rate;
    return std::nullopt;
}

Verdict Setup::checkOffsets(const std::string& group, const std::optional<std::string>& topic,
                            const std::vector<int>& partitions) const {
    if (auto problem = checkKnown(m_groups, Kind::UnknownGroup, "group", group))
        return problem;
    if (!topic)
        return std::nullopt;
    for (const int partition : partitions)
        if (auto problem = checkPartition("partitions", {*topic, partition}))
            return problem;
    return checkTopic("topic", *topic);
}

} // namespace lab
