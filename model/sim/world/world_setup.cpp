#include "model/sim/coordinator/coordinator.h"
#include "model/sim/world/world.h"

#include <algorithm>
#include <stdexcept>

namespace lab {
namespace {

Setup setupOf(const Scenario& scenario) {
    Setup setup;
    if (const Verdict problem = setup.add(scenario))
        throw std::invalid_argument("invalid scenario: " + problem->key + " " + problem->value);
    return setup;
}

} // namespace

World::World(const Scenario& scenario, EventSink& sink)
    : m_brokers(scenario.cluster.brokers), m_server(scenario.cluster.brokers), m_topicIds(scenario.topicIds),
      m_topicRandom(~scenario.seed),
      m_spreadPhase(static_cast<int>(Random(scenario.seed).below(Spread::cycle))) {
    // With no latency at all, a request and its answer could chase each other at one moment for ever.
    m_kernel.latency = std::max(scenario.cluster.latency, Time(1));
    m_kernel.random = Random(scenario.seed);
    m_kernel.memberIds = scenario.memberIds;
    Context context(m_kernel, logs(), sink);
    Setup first = setupOf(scenario);
    m_offsetsUnreplicated = resolveBrokerConfig(first.brokerConfig()).offsetsUnreplicated;
    adopt(std::move(first), context);
    for (const GroupSpec& group : scenario.groups)
        begin(group, context);
    m_kernel.agenda.settle();
}

/// Gives everything that is new in `setup` its running counterpart.
void World::adopt(Setup next, Context& context) {
    m_setup = Shared(std::move(next));
    m_brokerConfig = resolveBrokerConfig(setup().brokerConfig());
    const Time checkEvery = std::max<Time>(m_brokerConfig.offsetsCheckInterval, 100ms);
    if (!context.isSet(m_offsetsCheck) || m_offsetsCheck.deadline - m_offsetsCheck.startedAt != checkEvery)
        context.set(m_offsetsCheck, checkEvery, WorldAlarm::OffsetsCheck, 0);
    for (TopicId id{0}; id.index < setup().topics().count(); ++id.index) {
        const TopicSpec& spec = setup().topics()[id];
        if (id.index < metadata().count()) {
            if (!spec.deleted)
                m_kernel.metrics.partitionsAdded(id, spec.partitions - metadata()[id].partitions(), now());
            continue;
        }
        const TopicUuid drawn{m_topicRandom.next(), m_topicRandom.next()};
        m_server.addTopic(spec, m_topicIds->contains(spec.name) ? m_topicIds->at(spec.name) : drawn,
                          m_brokers, context);
        m_produceCursors.push_back(0);
        // A pattern may match it.
        for (ConsumerId each{0}; each.index < m_consumers.count(); ++each.index)
            if (std::ranges::binary_search(setup().consumers()[each].settings.subscribe, id))
                m_kernel.metrics.subscribed(m_consumers[each].group, id, spec.partitions, now());
    }
    m_server.update(setup().topics(), m_brokers, m_brokerConfig, context);
    for (ProducerId id{0}; id.index < setup().producers().count(); ++id.index) {
        const ProducerSpec& spec = setup().producers()[id];
        const TopicId topic = setup().topicId(spec.topic);
        if (id == m_producers.nextId())
            m_producers.emplace_back(id, topic, spec, now())
                .setRate({spec.name, spec.rate}, m_server, context);
        if (!setup().topics()[topic].deleted)
            m_producers[id].setPartitions(metadata()[topic].partitions(), spec.keys, now());
    }
    while (m_groups.size() < setup().groups().size()) {
        const GroupId id = m_groups.nextId();
        const int partition = setup().offsetsPartition(id);
        const BrokerId leader = coordinatorFor(partition);
        m_groups.push_back({id, partition, leader, leader != noBroker && m_brokers[leader].running});
        if (setup().typeOf(id) == GroupType::Share) {
            m_groups.back().protocol = ShareGroup{};
            m_shares.try_emplace(id);
        }
        m_kernel.metrics.addGroup();
        for (const TopicId topic : setup().groups()[id].defaults.subscribe)
            m_kernel.metrics.subscribed(id, topic, metadata()[topic].partitions(), now());
    }
    while (m_consumers.size() < setup().consumers().size()) {
        const ConsumerId id = m_consumers.nextId();
        m_consumers.push_back({{id, setup().consumers()[id].group}});
        m_kernel.metrics.addConsumer(m_consumers[id].group);
    }
    for (Group& group : m_groups)
        group.config = setup().groupConfig(group.id);
    for (Consumer& consumer : m_consumers)
        consumer.client.follow(m_groups[consumer.group].config);
    followShareLeaders(context);
}

void World::begin(const GroupSpec& spec, Context& context) {
    Group& group = m_groups[setup().groupId(spec.id)];
    for (const auto& [named, offset] : spec.committed) {
        const TopicPartition partition = setup().resolve(named);
        coordinatorOf(group.id, context).restoreOffset({partition, offset});
        // What lies before a given commit was processed in the group's earlier life.
        m_kernel.metrics.processedEarlier(group.id, {partition, 0, std::min(offset, logs()[partition].end)});
    }
    // Members need the names of their pods.
    followKubernetes(group.id, context);
    for (const ConsumerSpec& each : spec.consumers)
        adoptProcess(setup().consumersNamed(each.name).front(), each.start, context);
    for (const ConsumerSpec& each : spec.consumers) {
        const std::vector<ConsumerId> members = setup().consumersNamed(each.name);
        // The members of a process share its assignment in turn.
        std::vector<Partitions> shares(members.size());
        for (std::size_t at = 0; each.assignment && at < each.assignment->size(); ++at)
            shares[at % members.size()].push_back(setup().resolve((*each.assignment)[at]));
        for (std::size_t at = 0; at < members.size(); ++at) {
            context.because(noEvent);
            std::ranges::sort(shares[at]);
            if (each.assignment)
                restore(members[at], shares[at], context);
            else
                context.set(m_consumers[members[at]].start, each.start, WorldAlarm::StartProcess,
                            members[at].index);
        }
    }
    context.because(noEvent);
    if (!group.members.empty())
        coordinatorOf(group.id, context).restoreStable();
}

void World::restore(ConsumerId id, const Partitions& assignment, Context& context) {
    Consumer& consumer = m_consumers[id];
    const Group& group = m_groups[consumer.group];
    launch(id, context);
    Runtime runtime(consumer, context);
    runtime.client.restore(m_server.metadata(), group.coordinator, group.members.empty(), assignment,
                           group.committed);
    runtime.application.run();
    const ClientState& client = consumer.client;
    coordinatorOf(group.id, context)
        .restoreMember(consumer.address(), client.membership.identity, *client.config, client.subscription,
                       assignment);
}

void World::launch(ConsumerId id, Context& context) {
    const Settings& settings = setup().consumers()[id].settings;
    const Pod* pod = podOf(id);
    const ConsumerConfig config = setup().consumerConfig(id, pod ? pod->name : "");
    Consumer& consumer = m_consumers[id];
    for (const TopicId topic : settings.subscribe)
        context.metrics().subscribed(consumer.group, topic, metadata()[topic].partitions(), now());
    context.cancel(consumer.start);
    consumer.status = ProcessStatus::Running;
    consumer.failure.reset();
    context.record(event::ProcessStarted{id, ++consumer.incarnation == 1, config.instanceId.has_value()});
    consumer.app = appOf(id, config);
    consumer.client = ClientState::open(config, settings.subscribe, context);
    consumer.container = config.container
                             ? Boxed(ContainerState{.pollBegan = now(), .lastTimedCommit = now()})
                             : Boxed<ContainerState>();
    Runtime(consumer, context).application.applyConfig();
}

void World::start(ConsumerId id, Context& context) {
    launch(id, context);
    Runtime(m_consumers[id], context).client.network().requestMetadata(false);
}

} // namespace lab
