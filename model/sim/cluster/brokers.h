#pragma once

#include "model/sim/kernel/context.h"

namespace lab {

/// Which brokers run, and which of them leads what: the controller's part.
///
/// Every partition has a replica on every broker, in ring order from its preferred one. So partitions with
/// the same preferred broker always move together, and one entry stands for them all.
class Brokers {
public:
    struct Broker {
        bool running = true;
        /// The controller gives it up when this runs out.
        Timer session{};
        /// Who leads the partitions that prefer this broker.
        BrokerId leader = noBroker;
        /// Why it is down, or last was.
        EventId cause = noEvent;
        bool operator==(const Broker&) const = default;
    };

    explicit Brokers(int count);

    [[nodiscard]] int count() const { return static_cast<int>(m_brokers.size()); }
    [[nodiscard]] const Broker& operator[](BrokerId id) const {
        return m_brokers.at(static_cast<std::size_t>(id - 1));
    }
    /// Preferred brokers are dealt in turn. Kafka does the same from a random start.
    [[nodiscard]] BrokerId leaderOf(int place) const { return (*this)[place % count() + 1].leader; }
    /// For a partition with one replica.
    [[nodiscard]] BrokerId soleLeaderOf(int place) const {
        const Broker& home = (*this)[place % count() + 1];
        return home.running || home.session.deadline != never ? place % count() + 1 : noBroker;
    }
    [[nodiscard]] std::vector<BrokerId> replicasOf(int place) const;
    /// Since when a dead broker has counted as in sync, and until when one will. Nothing that is written in
    /// that time is committed, as it has a replica of every partition.
    struct Stall {
        Time since = never;
        Time until{};
        EventId cause = noEvent;
        bool operator==(const Stall&) const = default;
    };
    [[nodiscard]] const std::optional<Stall>& stall() const { return m_stall; }
    [[nodiscard]] bool replicating() const {
        return !m_stall && std::ranges::any_of(m_brokers, &Broker::running);
    }

    void kill(BrokerId id, Time sessionTimeout, Context& context);
    /// Moves its leaderships to the next broker that has not been given up.
    void fence(BrokerId id, Context& context);
    void start(BrokerId id, Context& context);
    void electPreferredLeaders(Context& context);

    bool operator==(const Brokers&) const = default;

private:
    Broker& at(BrokerId id) { return m_brokers.at(static_cast<std::size_t>(id - 1)); }

    std::vector<Broker> m_brokers;
    std::optional<Stall> m_stall;
};

} // namespace lab
