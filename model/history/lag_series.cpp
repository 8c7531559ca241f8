#include "model/history/lag_series.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostSamples = 65'536;

/// Keeps the lowest and highest of every four in the older half, so that peaks survive.
void thin(std::vector<LagSeries::Sample>& samples) {
    const auto half = samples.begin() + mostSamples / 2;
    auto kept = samples.begin();
    for (auto four = samples.begin(); four != half; four += 4) {
        const auto [low, high] = std::ranges::minmax_element(four, four + 4, {}, &LagSeries::Sample::lag);
        const LagSeries::Sample first = *std::min(low, high);
        const LagSeries::Sample second = *std::max(low, high);
        *kept++ = first;
        *kept++ = second;
    }
    samples.erase(kept, half);
}

} // namespace

void LagSeries::sample(const World& world, Time quietUntil) {
    m_groups.resize(std::max(m_groups.size(), world.groups().size()));
    for (const Group& group : world.groups()) {
        const GroupMetrics& metrics = world.metrics().group(group.id);
        auto& samples = m_groups[group.id];
        if (metrics.hasCommits)
            samples.push_back({m_nextDue, metrics.lag});
        if (samples.size() == mostSamples)
            thin(samples);
    }
    m_nextDue = std::max(m_nextDue + interval, quietUntil / interval * interval);
}

void LagSeries::forgetFrom(Time time) {
    for (auto& samples : m_groups)
        samples.erase(std::ranges::lower_bound(samples, time, {}, &Sample::time), samples.end());
    m_nextDue = std::min(m_nextDue, (time + interval - Time(1)) / interval * interval);
}

std::span<const LagSeries::Sample> LagSeries::of(GroupId group) const {
    return group.index < m_groups.count() ? std::span<const Sample>(m_groups[group])
                                          : std::span<const Sample>();
}

} // namespace lab
