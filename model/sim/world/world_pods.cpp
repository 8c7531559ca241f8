#include "model/sim/world/world.h"

namespace lab {

/// One group's processes as Kubernetes sees them, for one step.
class World::Pods final : Node {
public:
    Pods(World& world, GroupId group, Context& context)
        : controller(world.m_workloads.at(group), *this, context), m_world(world), m_group(group),
          m_context(context) {}

    Controller controller;

private:
    [[nodiscard]] const std::vector<ConsumerId>& membersOf(ConsumerId first) const {
        return m_world.setup().consumers()[first].processMembers;
    }

    ConsumerId place(std::size_t ordinal) override {
        if (ordinal >= m_places.size())
            m_places = m_world.setup().processesOf(m_group);
        if (ordinal < m_places.size())
            return m_places[ordinal];
        Setup grown = m_world.setup();
        if (grown.addPlace(m_group))
            return {};
        m_world.adopt(std::move(grown), m_context);
        return place(ordinal);
    }

    [[nodiscard]] bool isUp(ConsumerId first) const override {
        return std::ranges::any_of(membersOf(first), [&](ConsumerId id) {
            return m_world.m_consumers[id].running() || m_context.isSet(m_world.m_consumers[id].start);
        });
    }

    [[nodiscard]] bool answers(ConsumerId first, std::optional<Time> pollWithin) const override {
        return std::ranges::all_of(membersOf(first), [&](ConsumerId id) {
            const Consumer& consumer = m_world.m_consumers[id];
            const Time now = m_context.now();
            return consumer.running() && consumer.frozenUntil == 0s &&
                   (consumer.inPoll() || now - consumer.lastPoll(now) <= pollWithin.value_or(never));
        });
    }

    [[nodiscard]] EventId absence(ConsumerId first) const override {
        EventId latest = noEvent;
        for (const ConsumerId id : membersOf(first))
            latest = std::max(latest, m_world.m_consumers[id].client.membership.absenceCause);
        return latest;
    }

    void start(ConsumerId first, Time after) override {
        for (const ConsumerId id : membersOf(first))
            m_context.set(m_world.m_consumers[id].start, after, WorldAlarm::StartProcess, id.index);
    }

    void forEachRunning(ConsumerId first, auto act) {
        const EventId cause = m_context.cause();
        for (const ConsumerId id : membersOf(first)) {
            Consumer& consumer = m_world.m_consumers[id];
            m_context.cancel(consumer.start);
            m_context.because(cause);
            if (consumer.running())
                act(consumer, Runtime(consumer, m_context).application);
        }
    }

    void terminate(ConsumerId first) override {
        forEachRunning(first, [](const Consumer& consumer, Application& application) {
            if (!consumer.loop.stopRequested)
                application.stop(false, event::StopRequested::Change::None);
        });
    }

    void kill(ConsumerId first) override {
        forEachRunning(first, [](const Consumer&, Application& application) {
            application.exit(ProcessStatus::Killed);
        });
    }

    /// A partition without a commit counts as one record, so that a consumer is started for it.
    [[nodiscard]] std::pair<std::int64_t, int> lag() const override {
        const Partitions partitions = m_world.setup().partitionsOf(m_world.metrics().group(m_group).topics);
        std::int64_t sum = 0;
        for (const TopicPartition partition : partitions) {
            const std::optional<Offset> committed = m_world.m_groups[m_group].committed[partition];
            sum += committed ? std::max<Offset>(m_world.logs()[partition].end - *committed, 0) : 1;
        }
        return {sum, static_cast<int>(partitions.size())};
    }

    World& m_world;
    GroupId m_group;
    Context& m_context;
    std::vector<ConsumerId> m_places;
};

const Workload* World::workloadOf(GroupId group) const {
    const auto found = m_workloads.find(group);
    return found == m_workloads.end() ? nullptr : &found->second;
}

const Pod* World::podOf(ConsumerId id) const {
    const Workload* workload = workloadOf(m_consumers[id].group);
    return workload ? workload->podIn(setup().consumers()[id].processMembers.front()) : nullptr;
}

void World::followKubernetes(GroupId group, Context& context) {
    const KubernetesConfig config = setup().kubernetesConfig(group);
    if (!config.used()) {
        if (workloadOf(group))
            Pods(*this, group, context).controller.release();
        m_workloads.erase(group);
        return;
    }
    if (m_workloads.try_emplace(group, Workload{group, workloadName(setup().groups()[group].name), config})
            .second)
        for (const ConsumerId place : setup().processesOf(group))
            if (const Consumer& first = m_consumers[place]; first.running() || context.isSet(first.start))
                adoptProcess(place, first.running() ? 0s : first.start.deadline - now(), context);
    Pods(*this, group, context).controller.configure(config);
}

void World::adoptProcess(ConsumerId place, Time startsIn, Context& context) {
    if (workloadOf(m_consumers[place].group))
        Pods(*this, m_consumers[place].group, context).controller.adopt(place, startsIn);
}

bool World::controlPod(const action::Process& action, Context& context) {
    using enum action::Process::Verb;
    const ConsumerId place =
        setup().consumers()[setup().consumersNamed(action.consumer).front()].processMembers.front();
    const GroupId group = m_consumers[place].group;
    if (!workloadOf(group) || (action.verb != Start && action.verb != Stop && action.verb != Restart))
        return false;
    Pods pods(*this, group, context);
    if (action.verb == Start)
        pods.controller.scaleUp(place);
    else if (action.verb == Stop)
        pods.controller.scaleDown(place);
    else
        pods.controller.deletePod(place);
    return true;
}

bool World::rollOutPods(GroupId group, Context& context) {
    if (workloadOf(group))
        Pods(*this, group, context).controller.rollOut();
    return workloadOf(group) != nullptr;
}

bool World::onContainerExited(ConsumerId id, Context& context) {
    const GroupId group = m_consumers[id].group;
    // A switch of protocol starts its processes again by itself.
    if (const Pod* pod = podOf(id); pod && (pod->stopping || !switching(group)))
        Pods(*this, group, context).controller.onExited(pod->place);
    return workloadOf(group) != nullptr;
}

void World::fire(PodAlarm kind, const Alarm& alarm, Context& context) {
    Pods(*this, GroupId{alarm.owner}, context).controller.onAlarm(kind, ConsumerId{alarm.detail});
}

} // namespace lab
