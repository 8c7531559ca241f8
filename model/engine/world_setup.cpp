#include "model/consumer/client.h"
#include "model/coordinator/coordinator.h"
#include "model/engine/world.h"

#include <algorithm>
#include <stdexcept>

namespace lab {
namespace {

Setup setupOf(const Scenario& scenario) {
    const auto require = [](const Verdict& problem) {
        if (problem)
            throw std::invalid_argument("invalid scenario: " + problem->key + " " + problem->value);
    };
    Setup setup;
    require(setup.setCluster(scenario.cluster));
    for (const TopicSpec& topic : scenario.topics)
        require(setup.addTopic(topic));
    for (const ProducerSpec& producer : scenario.producers)
        require(setup.addProducer(producer));
    for (const GroupSpec& group : scenario.groups) {
        require(setup.addGroup(group.id, group.defaults));
        for (const ConsumerSpec& consumer : group.consumers)
            require(setup.addConsumer(group.id, consumer.name, consumer.overrides));
        require(setup.checkMidLife(group));
    }
    return setup;
}

} // namespace

World::World(const Scenario& scenario, EventSink& sink) : m_server(scenario.cluster.brokers) {
    // With no latency at all, a request and its answer could chase each other at one moment for ever.
    m_kernel.latency = std::max(scenario.cluster.latency, Time(1));
    m_kernel.random = Random(scenario.seed);
    m_kernel.memberIds = scenario.memberIds;
    Context context(m_kernel, sink);
    adopt(setupOf(scenario), context);
    for (const GroupSpec& group : scenario.groups)
        begin(group, context);
}

/// Gives everything that is new in `setup` its running counterpart.
void World::adopt(Setup next, Context& context) {
    m_setup = Shared(std::move(next));
    m_brokerConfig = resolveBrokerConfig(setup().brokerConfig());
    while (m_produceCursors.size() < setup().topics().size()) {
        m_server.addTopic(setup().topics()[m_produceCursors.nextId()]);
        m_produceCursors.push_back(0);
    }
    while (m_producers.size() < setup().producers().size()) {
        const ProducerId id = m_producers.nextId();
        const ProducerSpec& spec = setup().producers()[id];
        const TopicId topic = setup().topicId(spec.topic);
        m_producers.emplace_back(id, topic, metadata()[topic].partitions(), spec).setRate(spec.rate, context);
    }
    while (m_groups.size() < setup().groups().size()) {
        const GroupId id = m_groups.nextId();
        const int partition =
            offsetsPartitionFor(setup().groups()[id].name, m_brokerConfig.offsetsPartitions);
        m_groups.push_back({id, partition, m_server.leaderOf(partition)});
        m_kernel.metrics.addGroup();
        for (const TopicId topic : setup().groups()[id].defaults.subscribe)
            m_kernel.metrics.subscribed(id, topic, metadata()[topic].partitions(), now());
    }
    while (m_consumers.size() < setup().consumers().size()) {
        const ConsumerId id = m_consumers.nextId();
        m_consumers.push_back({id, setup().consumers()[id].group});
        m_kernel.metrics.addConsumer(m_consumers[id].group);
    }
}

void World::begin(const GroupSpec& spec, Context& context) {
    Group& group = m_groups[setup().groupId(spec.id)];
    Coordinator coordinator(group, m_brokerConfig, logs(), context);
    for (const auto& [named, offset] : spec.committed) {
        const TopicPartition partition = setup().resolve(named);
        coordinator.restoreOffset({partition, offset});
        // What lies before a given commit was processed in the group's earlier life.
        const Records earlier{partition, 0, std::min(offset, logs()[partition].end)};
        m_kernel.metrics.handedOut(group.id, earlier);
        m_kernel.metrics.processed(group.id, earlier, false);
    }
    for (const ConsumerSpec& each : spec.consumers) {
        Consumer& consumer = m_consumers[setup().consumerId(each.name)];
        context.because(noEvent);
        if (!each.assignment) {
            context.set(consumer.start, each.start, Alarm::Kind::StartProcess, consumer.id.index);
            continue;
        }
        Partitions assignment;
        for (const NamedPartition& named : *each.assignment)
            assignment.push_back(setup().resolve(named));
        std::ranges::sort(assignment);
        const JoinGroupRequest joined =
            Client(consumer, context)
                .restore(prepareStart(consumer.id, context),
                         setup().consumers()[consumer.id].settings.subscribe, m_server.metadata(),
                         group.coordinator, group.members.empty(), assignment, group.committed);
        coordinator.restoreMember(consumer.address(), joined, assignment);
    }
    context.because(noEvent);
    if (!group.members.empty())
        coordinator.restoreStable();
}

ConsumerConfig World::prepareStart(ConsumerId id, Context& context) {
    const Settings& settings = setup().consumers()[id].settings;
    ConsumerConfig config = setup().consumerConfig(id);
    m_consumers[id].app = resolveAppConfig(settings.app, config.enableAutoCommit);
    for (const TopicId topic : settings.subscribe)
        context.metrics().subscribed(m_consumers[id].group, topic, metadata()[topic].partitions(), now());
    return config;
}

void World::start(ConsumerId id, Context& context) {
    Client(m_consumers[id], context)
        .start(prepareStart(id, context), setup().consumers()[id].settings.subscribe);
}

} // namespace lab
