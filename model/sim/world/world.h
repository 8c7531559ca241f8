#pragma once

#include "model/core/scenario/setup.h"
#include "model/run/labels.h"
#include "model/run/moment.h"
#include "model/sim/cluster/producer.h"
#include "model/sim/consumer/consumer.h"
#include "model/sim/coordinator/group.h"
#include "model/sim/kubernetes/workload.h"
#include "model/sim/share/share_server.h"

namespace lab {

class Coordinator;

/// A whole simulation at one moment, as one copyable value. The same scenario and timeline always lead
/// through the same worlds.
class World {
public:
    /// Throws std::invalid_argument for a scenario that Setup refuses.
    World(const Scenario& scenario, EventSink& sink);

    /// When the next step is due.
    [[nodiscard]] Time nextTime(const Timeline& timeline) const {
        return std::min(m_actionsTaken < timeline.size() ? timeline[m_actionsTaken].at : never,
                        m_kernel.agenda.nextTime());
    }
    /// Delivers one message, fires one timer or takes one action.
    void step(const Timeline& timeline, EventSink& sink);
    /// Lets time pass, no further than the next step.
    void idleUntil(Time time);
    /// Takes every step that is due by `time`.
    void runUntil(Time time, const Timeline& timeline, EventSink& sink);

    /// Why this action would be refused now, if it would.
    [[nodiscard]] Verdict check(const Action& action) const;
    /// What this reset would commit.
    [[nodiscard]] std::vector<PartitionOffset> plan(const action::ResetOffsets& reset) const;

    [[nodiscard]] Time now() const { return m_kernel.now; }
    [[nodiscard]] std::int64_t steps() const { return m_kernel.steps; }
    [[nodiscard]] Moment moment() const { return {now(), steps()}; }
    [[nodiscard]] const Labels& labels() const { return m_labels; }
    [[nodiscard]] std::size_t actionsTaken() const { return m_actionsTaken; }
    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] const Shared<Setup>& sharedSetup() const { return m_setup; }
    [[nodiscard]] const BrokerConfig& brokerConfig() const { return m_brokerConfig; }
    [[nodiscard]] const Logs& logs() const { return m_server.logs(); }
    [[nodiscard]] const Brokers& brokers() const { return m_brokers; }
    [[nodiscard]] TopicUuid uuidOf(TopicId topic) const { return m_server.uuids()[topic]; }
    [[nodiscard]] const auto& poison() const { return m_kernel.poison; }
    /// Whether a switch of protocol is waiting for this group's consumers to stop.
    [[nodiscard]] bool switching(GroupId group) const { return m_switches.contains(group); }
    [[nodiscard]] const ClusterMetadata& metadata() const { return *m_server.metadata(); }
    [[nodiscard]] const Table<GroupId, Group>& groups() const { return m_groups; }
    [[nodiscard]] const Table<ConsumerId, Consumer>& consumers() const { return m_consumers; }
    [[nodiscard]] Rate rateOf(ProducerId id) const { return m_producers[id].rateAt(now()); }
    /// Null for a group that does not run on Kubernetes.
    [[nodiscard]] const Workload* workloadOf(GroupId group) const;
    /// Null unless it is a share group.
    [[nodiscard]] const ShareState* shareStateOf(GroupId group) const;
    [[nodiscard]] const Pod* podOf(ConsumerId id) const;
    /// How many times as long its downstream service takes, or 0 while that is down.
    [[nodiscard]] int slowdownOf(GroupId group) const;
    /// So that they are counted from now on.
    void forgetDelays(GroupId group) { m_kernel.metrics.delays(group) = {}; }
    [[nodiscard]] const Metrics& metrics() const { return m_kernel.metrics; }
    [[nodiscard]] const Agenda& agenda() const { return m_kernel.agenda; }

    bool operator==(const World&) const = default;

private:
    /// An intercept action that has not caught its message yet.
    struct Trap {
        ConsumerId consumer;
        action::Intercept action;
        EventId cause = noEvent;
        bool operator==(const Trap&) const = default;
    };
    /// A delayed message, with those that wait behind it on its connection.
    struct Holdup {
        std::vector<Message> messages;
        Timer release{};
        bool operator==(const Holdup&) const = default;
    };
    /// One process's place in a rolling restart, or the second round of a rolling switch.
    struct Turn {
        Action action;
        Timer due{};
        bool operator==(const Turn&) const = default;
    };

    /// The processes that a switch of protocol has stopped, and will start again.
    struct Switch {
        std::vector<Address> processes;
        Time downtime{};
        bool operator==(const Switch&) const = default;
    };
    struct Slowdown {
        int times = 1;
        Timer end{};
        bool operator==(const Slowdown&) const = default;
    };
    /// What has come for a frozen process.
    struct Freeze {
        std::vector<Message> unread{};
        Timer thaw{};
        bool operator==(const Freeze&) const = default;
    };
    class Pods;

    // world.cpp: routing
    /// Whether any fault is about that intercept() has to look at.
    [[nodiscard]] bool isEndangered(const Message& message) const;
    Coordinator coordinatorOf(GroupId group, Context& context);
    /// Returns true if the next alarm belongs to a frozen process, and has to wait.
    bool putOffIfFrozen();
    void deliver(Message&& message, Context& context);
    void serve(Message&& request, Context& context);
    void fire(const Alarm& alarm, Context& context);
    void fire(WorldAlarm kind, const Alarm& alarm, Context& context);

    // world_setup.cpp: bringing what Setup describes to life
    void adopt(Setup setup, Context& context);
    void begin(const GroupSpec& spec, Context& context);
    void restore(ConsumerId id, const Partitions& assignment, Context& context);
    void launch(ConsumerId id, Context& context);
    void start(ConsumerId id, Context& context);

    // world_actions.cpp
    void take(const Action& action, Context& context);
    /// What Setup cannot know, as it depends on the moment.
    [[nodiscard]] Verdict checkMoment(const Action& action) const;
    void updateApps(const action::Set& action, Context& context);
    [[nodiscard]] AppConfig appOf(ConsumerId id, const ConsumerConfig& config) const;
    void control(const action::Downstream& action, Context& context);
    void produce(const action::Produce& action, Context& context);
    void poison(const action::Poison& action, Context& context);

    // world_processes.cpp: the operator and the supervisor
    [[nodiscard]] std::vector<ConsumerId> targetsOf(const action::Process& action) const;
    [[nodiscard]] Verdict checkProcess(const action::Process& action) const;
    void control(const action::Process& action, Context& context);
    void freeze(Consumer& consumer, Time length, Context& context);
    void thaw(Consumer& consumer, Context& context);
    /// Reacts to the processes that failed or ended in the events from `first` on.
    void supervise(const EventSink& sink, std::size_t first, Context& context);
    void writeDeadLetters(const Records& records, Context& context);
    void onProcessEnded(ConsumerId id, Context& context);

    // world_switches.cpp
    void beginRollingRestart(const action::RollingRestart& action, Context& context);
    [[nodiscard]] std::optional<action::RollingRestart> bridgeFor(const action::SwitchProtocol& action) const;
    void beginRollingSwitch(const action::SwitchProtocol& action, Context& context);
    void onRolloutDone(GroupId group, Context& context);
    void beginSwitch(GroupId group, Time downtime, Context& context);
    void finishSwitch(GroupId group, Context& context);

    // world_admin.cpp
    [[nodiscard]] Verdict checkAdmin(const std::string& group, bool needsEmpty) const;
    [[nodiscard]] Verdict checkAdmin(const action::DeleteOffsets& action) const;
    [[nodiscard]] Verdict checkAdmin(const action::RemoveMember& action) const;
    void deleteOffsets(GroupId group, const Partitions& partitions, Context& context);
    void administer(const action::DeleteOffsets& action, Context& context);
    void administer(const action::DeleteGroup& action, Context& context);
    void administer(const action::RemoveMember& action, Context& context);
    void administer(const action::DeleteTopic& action, Context& context);

    // world_shares.cpp
    ShareServer sharesOf(GroupId group, Context& context);
    void serveShares(Message&& request, Context& context);
    void wakeShareFetches(Context& context);
    void followShareLeaders(Context& context);
    void expireLocks(GroupId group, Context& context);

    // world_pods.cpp: Kubernetes in the operator's place
    void followKubernetes(GroupId group, Context& context);
    void adoptProcess(ConsumerId place, Time startsIn, Context& context);
    /// These return false for a group that does not run there, or an action that is none of its business.
    bool controlPod(const action::Process& action, Context& context);
    bool rollOutPods(GroupId group, Context& context);
    bool onContainerExited(ConsumerId id, Context& context);
    void fire(PodAlarm kind, const Alarm& alarm, Context& context);

    // world_faults.cpp: brokers and the network
    void control(const action::Broker& action, Context& context);
    [[nodiscard]] BrokerId coordinatorFor(int offsetsPartition) const;
    void followLeaders(Context& context);
    /// Returns true if the message does not arrive now.
    bool intercept(Message& message, Context& context);
    bool holdForReplica(Message& message, Context& context);
    void holdUp(Message&& message, const event::MessageDelayed& delayed, Context& context);
    void lose(const Header& header, Context& context, bool blocking = false);
    void releaseHoldup(int serial, Context& context);

    Kernel m_kernel;
    Shared<Setup> m_setup;
    BrokerConfig m_brokerConfig;
    Brokers m_brokers;
    LogServer m_server;
    Table<ProducerId, Producer> m_producers;
    Table<GroupId, Group> m_groups;
    Table<ConsumerId, Consumer> m_consumers;
    /// For each topic, where the next produce action without a key begins to deal.
    Table<TopicId, int> m_produceCursors;
    Labels m_labels;
    std::size_t m_actionsTaken = 0;
    /// The ids that the scenario gives its topics, and the source of the others.
    Shared<std::map<std::string, TopicUuid>> m_topicIds;
    Random m_topicRandom;
    Timer m_offsetsCheck;
    Timer m_leaderCheck;
    std::vector<Trap> m_traps;
    // These two are keyed by serial numbers, which their alarms carry.
    std::map<int, Holdup> m_holdups;
    std::map<int, Turn> m_turns;
    int m_lastSerial = 0;
    std::map<GroupId, Switch> m_switches;
    std::map<GroupId, Workload> m_workloads;
    std::map<GroupId, Slowdown> m_slowdowns;
    std::map<ConsumerId, Freeze> m_freezes;
    std::map<GroupId, ShareState> m_shares;
    int m_spreadPhase;
    /// Kafka reads the setting once, when it creates __consumer_offsets.
    bool m_offsetsUnreplicated = false;
};

} // namespace lab
