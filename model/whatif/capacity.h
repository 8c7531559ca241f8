#pragma once

#include "model/sim/world/world.h"
#include "model/whatif/change.h"

#include <functional>

namespace lab::whatif {

/// The most that any taker gets.
inline std::int64_t sharedAmong(std::int64_t things, std::int64_t takers) {
    return (things + takers - 1) / takers;
}

/// Those that run, or are about to start.
std::vector<ConsumerId> presentConsumers(const World& world, GroupId group);

/// What a group's present consumers are sent and can process, reckoned without running them.
class Capacity {
public:
    struct Reader {
        ConsumerId id;
        std::string process;
        int concurrency = 1;
        Settings settings;
        /// What it holds or, in a rebalance, is likely to get.
        Partitions owned{};
        Rate sent = 0;
        Rate most = 0;
    };

    /// The group must have a present consumer.
    Capacity(const World& world, GroupId group);

    [[nodiscard]] const std::vector<Reader>& readers() const { return m_readers; }
    /// The one that is sent the most beyond what it can process. Null if all keep up.
    [[nodiscard]] const Reader* overloaded() const;
    /// The processes that take at least twice as long as most of those that read their topics too.
    [[nodiscard]] std::vector<std::string> stragglers() const;
    [[nodiscard]] int widestTopic() const;
    /// Whether the assignor deals out each topic apart.
    [[nodiscard]] bool byRange() const { return m_byRange; }
    /// What the group needs besides `fix` to keep up: slow consumers out, more consumers, more partitions or,
    /// as a last resort, other keys. With `anyOwners`, whoever gets which partition in a rebalance.
    [[nodiscard]] Changes roomFor(const Changes& fix, bool anyOwners) const;

private:
    void findOwners(GroupId group);
    void apply(const Change& change);
    void weigh();
    void setPartitions(int count);
    void grow(std::size_t processes);
    [[nodiscard]] bool hasKeys(const std::function<bool(KeySpec::Mode)>& suits) const;
    [[nodiscard]] std::size_t processCount() const;
    [[nodiscard]] bool copes(int percent) const;
    [[nodiscard]] std::optional<Changes> withMoreConsumers(std::size_t fewest, int percent) const;
    [[nodiscard]] std::optional<Changes> withMorePartitions(std::size_t fewest, int percent,
                                                            std::int64_t mostMembers) const;
    [[nodiscard]] Changes changesTo(const Capacity& grown) const;
    [[nodiscard]] std::int64_t membersNeeded() const;

    const World* m_world;
    std::vector<Reader> m_readers;
    /// For each of the group's topics, what each partition is sent.
    std::map<TopicId, std::vector<Rate>> m_rates;
    bool m_byRange = false;
    bool m_evenKeys = false;
};

} // namespace lab::whatif
