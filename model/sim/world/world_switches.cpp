#include "model/sim/coordinator/coordinator.h"
#include "model/sim/world/world.h"

/// Rolling restarts, and the two ways to change a group's protocol.
namespace lab {

/// A member can join only with an assignor that all the others list. Where the new one is not among those,
/// a first round of restarts has to add it to the old.
std::optional<action::RollingRestart> World::bridgeFor(const action::SwitchProtocol& action) const {
    const Assignor wanted =
        action.to == RebalanceStyle::Eager ? Assignor::Range : Assignor::CooperativeSticky;
    for (const ConsumerId id : setup().groups()[setup().groupId(action.group)].consumers) {
        const Shared<ConsumerConfig>& config = m_consumers[id].client.config;
        if (action.to == RebalanceStyle::Consumer || !config || !config->classic() ||
            std::ranges::count(config->assignors, wanted) > 0)
            continue;
        std::string both(name(wanted));
        for (const Assignor assignor : config->assignors)
            both.append(", ").append(name(assignor));
        action::RollingRestart bridge = action.asRollingRestart();
        bridge.overrides.config["partition.assignment.strategy"] = both;
        return bridge;
    }
    return std::nullopt;
}

void World::beginRollingSwitch(const action::SwitchProtocol& action, Context& context) {
    const GroupId group = setup().groupId(action.group);
    const auto bridge = bridgeFor(action);
    if (!bridge)
        return beginRollingRestart(action.asRollingRestart(), context);
    take(*bridge, context);
    Turn& second = m_turns[++m_lastSerial] = {action.asRollingRestart()};
    if (!workloadOf(group))
        context.set(second.due, action.every * std::ssize(setup().processesOf(group)),
                    WorldAlarm::RestartTurn, 0, m_lastSerial);
}

void World::onRolloutDone(GroupId group, Context& context) {
    for (auto& [serial, turn] : m_turns)
        if (const auto* second = std::get_if<action::RollingRestart>(&turn.action);
            second && second->group == setup().groups()[group].name && !context.isSet(turn.due))
            context.set(turn.due, 0s, WorldAlarm::RestartTurn, 0, serial);
}

void World::beginRollingRestart(const action::RollingRestart& action, Context& context) {
    const EventId cause = context.cause();
    if (rollOutPods(setup().groupId(action.group), context))
        return;
    Time delay{};
    for (const ConsumerId id : setup().groups()[setup().groupId(action.group)].consumers) {
        const ConsumerSetup& consumer = setup().consumers()[id];
        if (id != consumer.processMembers.front() || !m_consumers[id].running())
            continue;
        Turn& turn = m_turns[++m_lastSerial] = {
            action::Process{action::Process::Verb::Restart, consumer.process, action.after}};
        context.set(turn.due, delay, WorldAlarm::RestartTurn, 0, m_lastSerial);
        delay += action.every;
    }
    context.because(cause);
    updateApps({{}, action.group, action.overrides}, context);
}

void World::beginSwitch(GroupId group, Time downtime, Context& context) {
    const EventId cause = context.cause();
    m_switches[group].downtime = downtime;
    std::vector<Address>& stopped = m_switches[group].processes;
    for (const ConsumerId id : setup().groups()[group].consumers) {
        Consumer& consumer = m_consumers[id];
        const auto& members = setup().consumers()[id].processMembers;
        const bool restarting = consumer.incarnation > 0 && context.isSet(consumer.start);
        if (restarting ||
            std::ranges::any_of(members, [&](ConsumerId each) { return m_consumers[each].running(); }))
            stopped.push_back(consumer.address());
    }
    for (const Address address : stopped) {
        Consumer& consumer = m_consumers[address.consumer];
        context.cancel(consumer.start);
        context.because(cause);
        consumer.restartAfter.reset();
        // One that is stuck would never get to close().
        if (consumer.hung || consumer.loop.retrying() || !consumer.loop.workers.stuck.empty())
            control(action::Process{action::Process::Verb::Kill, setup().consumers()[consumer.id].name},
                    context);
        else if (consumer.running() && !consumer.loop.stopRequested)
            Runtime(consumer, context).application.stop(false, event::StopRequested::Change::None);
    }
    finishSwitch(group, context);
}

void World::finishSwitch(GroupId group, Context& context) {
    const auto stillRuns = [&](Address old) {
        return m_consumers[old.consumer].running() && m_consumers[old.consumer].address() == old;
    };
    if (!switching(group) || std::ranges::any_of(m_switches[group].processes, stillRuns))
        return;
    coordinatorOf(group, context).removeEveryone();
    const EventId cause = context.cause();
    const auto stopped = m_switches.extract(group);
    for (const Address address : stopped.mapped().processes) {
        context.because(cause);
        const Pod* pod = podOf(address.consumer);
        const bool hasRoom = !workloadOf(group) || (pod && pod->container == Pod::Container::Running);
        Consumer& consumer = m_consumers[address.consumer];
        if (consumer.running() || !hasRoom)
            continue;
        if (stopped.mapped().downtime > 0s)
            context.set(consumer.start, stopped.mapped().downtime, WorldAlarm::StartProcess,
                        consumer.id.index);
        else
            start(address.consumer, context);
    }
}

} // namespace lab
