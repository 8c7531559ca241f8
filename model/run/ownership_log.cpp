#include "model/run/ownership_log.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostSpells = 600'000;

ConsumerId consumerOf(const Event& event) {
    return std::visit(
        [](const auto& data) {
            if constexpr (requires { ConsumerId{data.consumer}; })
                return data.consumer;
            else
                return ConsumerId{};
        },
        event.data);
}

} // namespace

template <class Visit>
void OwnershipLog::forEachLane(Visit visit) {
    for (auto& lanes : m_lanes)
        for (auto& entry : lanes)
            visit(entry.second);
}

void OwnershipLog::observe(std::span<const Event> step, const World& world) {
    const auto update = [&](const Consumer& consumer, const Event& event) {
        for (const TopicPartition partition : follow(consumer.id, world))
            beginSpell(m_lanes[consumer.group][partition], event);
    };
    // A consumer's last event in the step is the one that left it as it is.
    std::for_each(step.rbegin(), step.rend(), [&](const Event& event) {
        if (const ConsumerId consumer = consumerOf(event); consumer.valid() && !event.routine()) {
            update(world.consumers()[consumer], event);
        } else if (event.as<event::ActionTaken>()) {
            // Pulling the cable gives no event of the consumer's own.
            for (const Consumer& each : world.consumers())
                update(each, event);
        }
    });
    if (m_spells > mostSpells)
        dropOlderHalf(world.now());
}

Partitions OwnershipLog::follow(ConsumerId consumer, const World& world) {
    m_holdings.resize(std::max(m_holdings.size(), world.consumers().size()));
    m_lanes.resize(std::max(m_lanes.size(), world.groups().size()));
    const ConsumerMetrics& now = world.metrics().consumer(consumer);
    Holding& before = m_holdings[consumer];
    const bool cutOff = world.consumers()[consumer].cut == Cut::Everything;
    if (before.hung == now.hung && before.cutOff == cutOff && before.partitions == now.held)
        return {};
    auto& lanes = m_lanes[now.group];
    for (const TopicPartition partition : before.partitions)
        std::erase(lanes[partition].holders, consumer);
    for (const TopicPartition partition : now.held) {
        auto& holders = lanes[partition].holders;
        holders.insert(std::ranges::lower_bound(holders, consumer), consumer);
    }
    Partitions touched = std::move(before.partitions);
    touched.insert(touched.end(), now.held.begin(), now.held.end());
    before = {now.held, now.hung, cutOff};
    return touched;
}

void OwnershipLog::beginSpell(Lane& lane, const Event& event) {
    Spell spell{Moment::of(event), event.id};
    for (const ConsumerId holder : lane.holders) {
        const Holding& holding = m_holdings[holder];
        if (holding.hung || holding.cutOff) {
            spell.stalled = holder;
            spell.cutOff = holding.cutOff;
        } else {
            (spell.reader.valid() ? spell.rival : spell.reader) = holder;
        }
    }
    const Spell last = lane.spells.empty() ? Spell{} : lane.spells.back();
    if (spell.reader == last.reader && spell.rival == last.rival && spell.stalled == last.stalled &&
        spell.cutOff == last.cutOff)
        return;
    lane.spells.push_back(spell);
    ++m_spells;
}

void OwnershipLog::dropOlderHalf(Time now) {
    m_knownFrom += (now - m_knownFrom + Time(1)) / 2;
    forEachLane([&](Lane& lane) {
        const auto later =
            std::ranges::upper_bound(lane.spells, Moment::endOf(m_knownFrom), {}, &Spell::moment);
        if (later == lane.spells.begin())
            return;
        m_spells -= static_cast<std::size_t>(later - lane.spells.begin() - 1);
        lane.spells.erase(lane.spells.begin(), later - 1);
    });
}

void OwnershipLog::forgetAfter(const World& world) {
    m_spells = 0;
    m_holdings.clear();
    forEachLane([&](Lane& lane) {
        lane.spells.erase(std::ranges::upper_bound(lane.spells, Moment::of(world), {}, &Spell::moment),
                          lane.spells.end());
        lane.holders.clear();
        m_spells += lane.spells.size();
    });
    for (const Consumer& consumer : world.consumers())
        follow(consumer.id, world);
    if (world.now() > m_knownFrom || m_knownFrom == 0s)
        return;
    // The spells that led here are gone, so they begin anew from how things stand.
    m_knownFrom = world.now();
    forEachLane([&](Lane& lane) { beginSpell(lane, {noEvent, noEvent, world.now(), world.steps(), {}}); });
}

std::span<const OwnershipLog::Spell> OwnershipLog::of(GroupId group, TopicPartition partition) const {
    if (!group.valid() || group.index >= m_lanes.count())
        return {};
    const auto lane = m_lanes[group].find(partition);
    if (lane == m_lanes[group].end())
        return {};
    return lane->second.spells;
}

std::vector<TopicId> OwnershipLog::topicsOf(GroupId group) const {
    std::vector<TopicId> topics;
    if (!group.valid() || group.index >= m_lanes.count())
        return topics;
    for (const auto& [partition, lane] : m_lanes[group])
        if (!lane.spells.empty() && (topics.empty() || topics.back() != partition.topic))
            topics.push_back(partition.topic);
    return topics;
}

} // namespace lab
