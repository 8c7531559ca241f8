#pragma once

#include "model/core/config/configs.h"
#include "model/core/config/kubernetes.h"
#include "model/core/scenario/scenario.h"

namespace lab {

/// A group's or a consumer's settings with all overrides applied.
struct Settings {
    ConfigMap config;
    ConfigMap app;
    /// Sorted.
    std::vector<TopicId> subscribe;
    bool operator==(const Settings&) const = default;
};

struct GroupSetup {
    std::string name;
    Settings defaults;
    std::vector<ConsumerId> consumers;
    ConfigMap kubernetes{};
    bool operator==(const GroupSetup&) const = default;
};

struct ConsumerSetup {
    std::string name;
    GroupId group;
    /// What its next process will start with.
    Settings settings;
    /// The process that it runs in. Only with concurrency does that have another name, and more members.
    std::string process;
    std::vector<ConsumerId> processMembers;
    bool operator==(const ConsumerSetup&) const = default;
};

/// What exists, under which name and with which settings. Every change is checked, and a refused one
/// changes nothing. Files and the running world go through the same checks.
class Setup {
public:
    /// All that a scenario begins with. It stops at the first problem.
    Verdict add(const Scenario& scenario);
    Verdict setCluster(const ClusterSpec& spec);
    Verdict addTopic(const TopicSpec& spec);
    Verdict addProducer(const ProducerSpec& spec);
    Verdict addGroup(const std::string& id, const Overrides& defaults, GroupType type = GroupType::Consumer);
    Verdict addConsumer(const std::string& group, const std::string& name, const Overrides& overrides,
                        int concurrency = 1);
    Verdict apply(const Action& action);
    /// Adds a process like the group's first, for a pod that finds none free.
    Verdict addPlace(GroupId group);

    /// The offsets and owners that an added group begins with.
    [[nodiscard]] Verdict checkMidLife(const GroupSpec& spec) const;

    [[nodiscard]] const ClusterSpec& cluster() const { return m_cluster; }
    [[nodiscard]] const ConfigMap& brokerConfig() const { return m_brokerConfig; }
    [[nodiscard]] const Table<TopicId, TopicSpec>& topics() const { return m_topics; }
    [[nodiscard]] const Table<ProducerId, ProducerSpec>& producers() const { return m_producers; }
    [[nodiscard]] const Table<GroupId, GroupSetup>& groups() const { return m_groups; }
    [[nodiscard]] const Table<ConsumerId, ConsumerSetup>& consumers() const { return m_consumers; }

    // An unknown name gives an id that is not valid().
    [[nodiscard]] TopicId topicId(std::string_view name) const;
    [[nodiscard]] ProducerId producerId(std::string_view name) const;
    [[nodiscard]] GroupId groupId(std::string_view name) const;
    [[nodiscard]] ConsumerId consumerId(std::string_view name) const;
    /// The consumer of this name, or all members of the process of this name.
    [[nodiscard]] std::vector<ConsumerId> consumersNamed(std::string_view name) const;
    [[nodiscard]] TopicPartition resolve(const NamedPartition& partition) const;
    /// Reads orders-0, if there is such a partition.
    [[nodiscard]] std::optional<TopicPartition> partitionNamed(std::string_view name) const;
    /// All of these topics', in order.
    [[nodiscard]] Partitions partitionsOf(const std::vector<TopicId>& topics) const;
    /// As Kafka writes it: orders-0.
    [[nodiscard]] std::string nameOf(TopicPartition partition) const;
    /// The first member of each.
    [[nodiscard]] std::vector<ConsumerId> processesOf(GroupId id) const;
    /// ${name} stands for the pod, if there is one.
    [[nodiscard]] ConsumerConfig consumerConfig(ConsumerId id, const std::string& pod = {}) const;
    [[nodiscard]] KubernetesConfig kubernetesConfig(GroupId id) const {
        return resolveKubernetesConfig(m_groups[id].kubernetes);
    }
    [[nodiscard]] AppConfig appConfig(ConsumerId id) const {
        return resolveAppConfig(m_consumers[id].settings.app, consumerConfig(id));
    }
    [[nodiscard]] GroupConfig groupConfig(GroupId id) const;
    [[nodiscard]] GroupType typeOf(GroupId id) const { return lab::typeOf(m_groups[id].defaults.config); }
    /// Not valid() unless the share group names one that Kafka would write to.
    [[nodiscard]] TopicId deadLetterTopic(GroupId id) const;
    [[nodiscard]] int offsetsPartition(GroupId id) const;

    bool operator==(const Setup&) const = default;

private:
    Verdict setBrokerConfig(const ConfigPatch& patch);
    Verdict set(const action::Set& change);
    Verdict setRate(const action::SetRate& change);
    Verdict setTopic(const action::SetTopic& change);
    Verdict addPartitions(const action::AddPartitions& change);
    Verdict deleteTopic(const std::string& name);
    void matchPattern(Settings& settings) const;
    /// A file may name a process that Kubernetes adds only as the run goes.
    Verdict admitConsumer(const std::string& name);
    [[nodiscard]] Verdict checkRoomFor(std::int64_t morePartitions) const;
    /// It has to exist still.
    [[nodiscard]] Verdict checkTopic(const std::string& key, const std::string& name) const;
    [[nodiscard]] Verdict checkOffsets(const std::string& group, const std::optional<std::string>& topic,
                                       const std::vector<int>& partitions) const;
    Verdict merge(Settings& settings, const Overrides& overrides) const;
    /// The same for a group, whose own settings no consumer inherits.
    Verdict mergeIntoGroup(Settings& defaults, const Overrides& overrides) const;
    [[nodiscard]] Verdict checkProduce(const action::Produce& produce) const;
    [[nodiscard]] Verdict checkRate(Rate rate, ProducerId replaced) const;
    [[nodiscard]] Verdict checkPartition(const std::string& key, const NamedPartition& partition) const;

    ClusterSpec m_cluster;
    ConfigMap m_brokerConfig;
    Table<TopicId, TopicSpec> m_topics;
    Table<ProducerId, ProducerSpec> m_producers;
    Table<GroupId, GroupSetup> m_groups;
    Table<ConsumerId, ConsumerSetup> m_consumers;
};

/// What exists once the actions up to `time` are taken. A negative time takes none.
Setup setupAt(const Scenario& scenario, Time time);
/// The partition of __consumer_offsets whose leader coordinates this group.
int offsetsPartitionFor(std::string_view groupId, int partitions);

} // namespace lab
