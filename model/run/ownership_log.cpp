#include "model/run/ownership_log.h"

#include "model/core/scenario/fields.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

constexpr std::size_t mostSpells = 600'000;

} // namespace

template <class Visit>
void OwnershipLog::forEachLane(Visit visit) {
    for (auto& lanes : m_lanes)
        for (auto& entry : lanes)
            visit(entry.second);
}

void OwnershipLog::observe(Moment moment, std::span<const Event> step, const Metrics& metrics) {
    const auto update = [&](ConsumerId consumer, const Event& event) {
        for (const TopicPartition partition : follow(consumer, metrics))
            beginSpell(m_lanes[metrics.consumer(consumer).group][partition], moment, event.id);
    };
    // A consumer's last event in the step is the one that left it as it is.
    std::for_each(step.rbegin(), step.rend(), [&](const Event& event) {
        if (const ConsumerId consumer = subjectOf(event); consumer.valid() && !event.routine()) {
            update(consumer, event);
        } else if (event.as<event::ActionTaken>()) {
            // Pulling the cable gives no event of the consumer's own.
            for (ConsumerId each{0}; each.index < metrics.consumerCount(); ++each.index)
                update(each, event);
        }
    });
    if (m_spells > mostSpells)
        dropOlderHalf(moment.time);
}

Partitions OwnershipLog::follow(ConsumerId consumer, const Metrics& metrics) {
    m_holdings.resize(std::max(m_holdings.count(), metrics.consumerCount()));
    m_lanes.resize(std::max(m_lanes.count(), metrics.groupCount()));
    const Holding& now = metrics.consumer(consumer);
    if (m_holdings[consumer] == now)
        return {};
    auto& lanes = m_lanes[metrics.consumer(consumer).group];
    const Partitions before = std::exchange(m_holdings[consumer], now).held;
    for (const TopicPartition partition : before)
        std::erase(lanes[partition].holders, consumer);
    for (const TopicPartition partition : now.held) {
        auto& holders = lanes[partition].holders;
        const auto since = [&](ConsumerId each) { return m_holdings[each].since; };
        holders.insert(std::ranges::upper_bound(holders, now.since, {}, since), consumer);
    }
    return together(before, now.held);
}

void OwnershipLog::beginSpell(Lane& lane, Moment moment, EventId event) {
    Readership now;
    for (const ConsumerId holder : lane.holders)
        now.add(holder, m_holdings[holder]);
    if (now == (lane.spells.empty() ? Readership{} : lane.spells.back()))
        return;
    lane.spells.push_back({now, moment, event});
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

void OwnershipLog::forgetAfter(Moment moment, const Metrics& metrics) {
    m_spells = 0;
    m_holdings.clear();
    forEachLane([&](Lane& lane) {
        lane.spells.erase(std::ranges::upper_bound(lane.spells, moment, {}, &Spell::moment),
                          lane.spells.end());
        lane.holders.clear();
        m_spells += lane.spells.size();
    });
    for (ConsumerId each{0}; each.index < metrics.consumerCount(); ++each.index)
        follow(each, metrics);
    if (moment.time > m_knownFrom || m_knownFrom == 0s)
        return;
    // The spells that led here are gone, so they begin anew from how things stand.
    m_knownFrom = moment.time;
    forEachLane([&](Lane& lane) { beginSpell(lane, moment, noEvent); });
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
