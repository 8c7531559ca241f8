#pragma once

#include "model/consumer/consumer.h"
#include "model/coordinator/group.h"
#include "model/producer/producer.h"
#include "model/scenario/setup.h"

namespace lab {

/// A whole simulation at one moment, as one copyable value. The same scenario and timeline always lead
/// through the same worlds.
class World {
public:
    /// Throws std::invalid_argument for a scenario that Setup refuses.
    World(const Scenario& scenario, EventSink& sink);

    /// When the next step is due.
    [[nodiscard]] Time nextTime(const Timeline& timeline) const;
    /// Delivers one message, fires one timer or takes one action.
    void step(const Timeline& timeline, EventSink& sink);
    /// Lets time pass, no further than the next step.
    void idleUntil(Time time);
    /// Takes every step that is due by `time`.
    void runUntil(Time time, const Timeline& timeline, EventSink& sink);

    /// Why this action would be refused now, if it would.
    [[nodiscard]] Verdict check(const Action& action) const;

    [[nodiscard]] Time now() const { return m_kernel.now; }
    [[nodiscard]] std::int64_t steps() const { return m_kernel.steps; }
    [[nodiscard]] std::size_t actionsTaken() const { return m_actionsTaken; }
    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] const BrokerConfig& brokerConfig() const { return m_brokerConfig; }
    [[nodiscard]] const Logs& logs() const { return m_server.logs(); }
    [[nodiscard]] const ClusterMetadata& metadata() const { return *m_server.metadata(); }
    [[nodiscard]] const Table<GroupId, Group>& groups() const { return m_groups; }
    [[nodiscard]] const Table<ConsumerId, Consumer>& consumers() const { return m_consumers; }
    [[nodiscard]] const Metrics& metrics() const { return m_kernel.metrics; }
    [[nodiscard]] const Agenda& agenda() const { return m_kernel.agenda; }

    bool operator==(const World&) const = default;

private:
    // world.cpp: routing
    void deliver(Message&& message, Context& context);
    void fire(const Alarm& alarm, Context& context);

    // world_setup.cpp: bringing what Setup describes to life
    void adopt(Setup setup, Context& context);
    void begin(const GroupSpec& spec, Context& context);
    ConsumerConfig prepareStart(ConsumerId id, Context& context);
    void start(ConsumerId id, Context& context);

    // world_actions.cpp
    void take(const Action& action, Context& context);
    [[nodiscard]] Verdict checkProcess(const action::Process& action) const;
    void control(const action::Process& action, Context& context);
    void updateApps(const action::Set& action, Context& context);
    void produce(const action::Produce& action, Context& context);

    Kernel m_kernel;
    Shared<Setup> m_setup;
    BrokerConfig m_brokerConfig;
    LogServer m_server;
    Table<ProducerId, Producer> m_producers;
    Table<GroupId, Group> m_groups;
    Table<ConsumerId, Consumer> m_consumers;
    /// For each topic, where the next produce action without a key begins to deal.
    Table<TopicId, int> m_produceCursors;
    std::size_t m_actionsTaken = 0;
};

} // namespace lab
