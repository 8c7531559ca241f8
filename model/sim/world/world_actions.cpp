#include "model/core/base/limits.h"
#include "model/core/scenario/partitioner.h"
#include "model/sim/coordinator/coordinator.h"

#include <algorithm>

namespace lab {

Verdict World::check(const Action& action) const {
    Setup trial = setup();
    const Verdict problem = trial.apply(action);
    return problem ? problem : checkMoment(action);
}

Verdict World::checkMoment(const Action& action) const {
    using Kind = Problem::Kind;
    const auto checkCoordinator = [&](const std::string& name) -> Verdict {
        return m_groups[setup().groupId(name)].loaded ? std::nullopt
                                                      : Verdict({Kind::NoCoordinator, "group", name});
    };
    return std::visit(
        Overloaded{
            [&](const action::Process& a) { return checkProcess(a); },
            [&](const action::Broker& a) -> Verdict {
                const bool running = m_brokers[a.broker].running;
                if (running == (a.verb == action::Broker::Verb::Kill))
                    return std::nullopt;
                return Problem{running ? Kind::AlreadyRunning : Kind::NotRunning, "broker",
                               std::to_string(a.broker)};
            },
            [&](const action::SwitchProtocol& a) -> Verdict {
                if (const auto bridge =
                        a.way == action::SwitchProtocol::Way::Rolling ? bridgeFor(a) : std::nullopt)
                    if (auto problem = Setup(setup()).apply(*bridge))
                        return problem;
                return switching(setup().groupId(a.group)) ? Problem{Kind::AlreadySwitching, "group", a.group}
                                                           : checkCoordinator(a.group);
            },
            [&](const action::ResetOffsets& a) -> Verdict {
                const GroupState state = m_groups[setup().groupId(a.group)].state;
                return state != GroupState::Empty
                           ? Problem{Kind::GroupNotEmpty, "group", a.group, std::string(name(state))}
                           : checkCoordinator(a.group);
            },
            [&](const action::DeleteGroup& a) { return checkAdmin(a.group, true); },
            [&](const OneOf<action::DeleteOffsets, action::RemoveMember> auto& a) { return checkAdmin(a); },
            [](const OneOf<action::DeleteTopic, action::Add, action::Set, action::Produce, action::SetRate,
                           action::AddTopic, action::AddProducer, action::AddGroup, action::SetCluster,
                           action::SetTopic, action::AddPartitions, action::Poison, action::RollingRestart,
                           action::Intercept, action::Downstream> auto&) -> Verdict { return std::nullopt; },
        },
        action);
}

void World::take(const Action& action, Context& context) {
    // Process actions are the common ones, and leave the setup shared between checkpoints.
    std::optional<Setup> next =
        std::holds_alternative<action::Process>(action) ? std::nullopt : std::optional(setup());
    Verdict problem = next ? next->apply(action) : std::nullopt;
    problem = problem ? problem : checkMoment(action);
    if (problem) {
        context.record(event::ActionRefused{Shared(action), *problem});
        return;
    }
    const EventId cause = context.record(event::ActionTaken{Shared(action)});
    if (next && *next != setup()) {
        adopt(std::move(*next), context);
        for (GroupId group{0}; group.index < m_groups.count(); ++group.index)
            followKubernetes(group, context);
    }
    std::visit(Overloaded{
                   [&](const OneOf<action::Process, action::Broker, action::Downstream> auto& a) {
                       control(a, context);
                   },
                   [&](const action::Add& a) {
                       control(action::Process{action::Process::Verb::Start, a.consumer}, context);
                   },
                   [&](const action::Set& a) { updateApps(a, context); },
                   [&](const action::Produce& a) { produce(a, context); },
                   [&](const action::Poison& a) { poison(a, context); },
                   [&](const action::SetRate& a) {
                       m_producers[setup().producerId(a.producer)].setRate(a, m_server, context);
                   },
                   [&](const action::RollingRestart& a) { beginRollingRestart(a, context); },
                   [&](const action::SwitchProtocol& a) {
                       if (a.way == action::SwitchProtocol::Way::Rolling)
                           return beginRollingSwitch(a, context);
                       beginSwitch(setup().groupId(a.group), a.after, context);
                   },
                   [&](const OneOf<action::DeleteTopic, action::DeleteGroup, action::DeleteOffsets,
                                   action::RemoveMember> auto& a) { administer(a, context); },
                   [&](const action::ResetOffsets& a) {
                       const GroupId group = setup().groupId(a.group);
                       const std::vector<PartitionOffset> offsets = plan(a);
                       coordinatorOf(group, context).resetOffsets(offsets);
                       for (const PartitionOffset& each :
                            m_shares.contains(group) ? offsets : std::vector<PartitionOffset>())
                           sharesOf(group, context).forget({each.partition});
                   },
                   [&](const action::Intercept& a) {
                       m_traps.push_back({setup().consumerId(a.consumer), a, cause});
                   },
                   // These only change the setup.
                   [](const OneOf<action::AddTopic, action::AddProducer, action::AddGroup, action::SetCluster,
                                  action::SetTopic, action::AddPartitions> auto&) {},
               },
               action);
}

std::vector<PartitionOffset> World::plan(const action::ResetOffsets& reset) const {
    using To = action::ResetOffsets::To;
    std::vector<PartitionOffset> offsets;
    const GroupId group = setup().groupId(reset.group);
    Partitions partitions =
        reset.topic ? Partitions{} : setup().partitionsOf(metrics().group(group).topicsInUse());
    const TopicId topic = reset.topic ? setup().topicId(*reset.topic) : TopicId{};
    for (int number = 0; topic.valid() && number < metadata()[topic].partitions(); ++number)
        if (reset.partitions.empty() || std::ranges::count(reset.partitions, number) > 0)
            partitions.push_back({topic, number});
    for (const TopicPartition partition : partitions) {
        const PartitionLog& log = logs()[partition];
        const std::optional<Offset> committed = m_groups[group].committed[partition];
        // A shift needs a commit to start from.
        if ((reset.to == To::Shift && !committed) || setup().topics()[partition.topic].deleted)
            continue;
        const Offset given =
            std::clamp(reset.offset, -2 * limits::initialRecords, 2 * limits::initialRecords);
        const Offset wanted = reset.to == To::Earliest ? log.start
                              : reset.to == To::Latest ? log.end
                              : reset.to == To::Offset ? given
                                                       : *committed + given;
        offsets.push_back({partition, std::clamp(wanted, log.start, log.end)});
    }
    return offsets;
}

void World::poison(const action::Poison& action, Context& context) {
    const EventId cause = context.cause();
    const TopicPartition partition = setup().resolve(action.partition);
    m_kernel.poison.try_emplace({partition, action.offset}, cause);
    const auto holds = [&](const std::vector<Records>& records) {
        return std::ranges::any_of(records, [&](const Records& each) {
            return each.partition == partition && each.from <= action.offset && action.offset < each.to;
        });
    };
    for (Consumer& consumer : m_consumers) {
        context.because(cause);
        if (holds(consumer.loop.batch.remaining) || holds(consumer.loop.workers.queue))
            Runtime(consumer, context).application.recheckRecords();
    }
}

int World::slowdownOf(GroupId group) const {
    const auto found = m_slowdowns.find(group);
    return found == m_slowdowns.end() ? 1 : found->second.times;
}

AppConfig World::appOf(ConsumerId id, const ConsumerConfig& config) const {
    const int slower = slowdownOf(m_consumers[id].group);
    AppConfig app = resolveAppConfig(setup().consumers()[id].settings.app, config, std::max(slower, 1));
    // A call to a service that is down returns only when that is back.
    if (slower == 0) {
        app.processing = 2 * limits::duration;
        app.spread = {};
    }
    app.spreadPhase = app.spread ? m_spreadPhase : 0;
    // A spread is large, so those that are alike share one.
    for (const Consumer& other : m_consumers)
        if (app.spread && other.app.spread == app.spread)
            app.spread = other.app.spread;
    return app;
}

void World::control(const action::Downstream& action, Context& context) {
    using enum action::Downstream::Verb;
    const GroupId group = setup().groupId(action.group);
    Slowdown& slowdown = m_slowdowns[group];
    slowdown.times = action.verb == Slow ? action.times : action.verb == Stop ? 0 : 1;
    context.cancel(slowdown.end);
    if (action.length)
        context.set(slowdown.end, *action.length, WorldAlarm::DownstreamBack, group.index);
    updateApps({{}, action.group, {}}, context);
}

void World::updateApps(const action::Set& action, Context& context) {
    const EventId cause = context.cause();
    for (const ConsumerId id :
         action.consumer.empty()
             ? setup().groups()[setup().groupId(action.group)].consumers
             : setup().consumers()[setup().consumersNamed(action.consumer).front()].processMembers) {
        Consumer& consumer = m_consumers[id];
        if (!consumer.running())
            continue;
        const AppConfig app = appOf(id, *consumer.client.config);
        context.because(cause);
        if (app == consumer.app)
            continue;
        Runtime runtime(consumer, context);
        runtime.application.interrupt();
        runtime.application.bookWorkers();
        consumer.app = app;
        runtime.application.applyConfig();
        runtime.application.recheckRecords();
    }
}

void World::produce(const action::Produce& action, Context& context) {
    const TopicId topic = setup().topicId(action.topic);
    std::optional<int> partition = action.partition;
    if (!partition && action.key)
        partition = partitionForKey(*action.key, metadata()[topic].partitions());
    const std::string key = action.key.value_or("");
    const std::string label = action.label.value_or(key);
    std::vector<Labels::Entry> written;
    for (int number = 0; !label.empty() && number < metadata()[topic].partitions(); ++number)
        written.push_back({{{topic, number}, logs()[{topic, number}].written()}, label, key, m_actionsTaken});
    if (partition)
        m_server.append({topic, *partition}, {action.count}, context);
    else
        appendEvenly(topic, metadata()[topic].partitions(), {action.count}, m_produceCursors[topic], m_server,
                     context);
    for (Labels::Entry& entry : written)
        entry.records.to = logs()[entry.records.partition].written();
    std::erase_if(written, [](const Labels::Entry& entry) { return entry.records.count() == 0; });
    if (!written.empty())
        m_labels.add(std::move(written));
    m_server.wakeFetches(context);
    wakeShareFetches(context);
}

} // namespace lab
