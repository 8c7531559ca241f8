#pragma once

#include "model/run/snapshot.h"

namespace lab {

/// Works out how a real group stands from what was done to it and what it reported.
class Onlooker {
public:
    explicit Onlooker(const Scenario& scenario, Source source = Source::Recording);

    /// Takes an event::ActionTaken or an event::Reported.
    void see(const Event& event);
    [[nodiscard]] const Snapshot& snapshot() const { return m_now; }

private:
    /// A member of the consumer protocol, and the last epoch at which it was at its target.
    struct Seat {
        ConsumerId consumer;
        int settledAt = noGeneration;
    };

    void adopt(Setup setup);
    void act(const Action& action);
    void follow(const Report& report);
    /// What a log or a sample leaves unsaid.
    void infer(const Report& report);
    void hold(ConsumerId consumer, Partitions held);
    void describe(ConsumerSnapshot& consumer) const;
    void enter(GroupSnapshot& group, GroupState state);
    /// Kafka does not log the states of the consumer protocol, but they follow from the epochs.
    void followEpochs(GroupSnapshot& group);
    /// The metrics count as they do for the simulator.
    void count(EventData data);

    Snapshot m_now;
    EventId m_event = noEvent;
    /// By member id.
    Table<GroupId, std::map<std::string, Seat>> m_seats;
};

} // namespace lab
