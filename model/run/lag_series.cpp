#include "model/run/lag_series.h"

#include <algorithm>

namespace lab {
namespace {

/// Shared between the groups.
constexpr std::size_t mostSamples = 65'536;
constexpr std::size_t mostPartitionLags = 400'000;

/// Makes room once there are `most`. Of the older ones it keeps the lowest and the highest lag in each of
/// many equal stretches, so that peaks survive.
template <class Sample>
void thin(std::vector<Sample>& samples, std::size_t most) {
    if (samples.size() < most)
        return;
    const auto quarter = static_cast<std::ptrdiff_t>(most / 4);
    const auto recent = samples.end() - quarter;
    const Time stretch = (recent->time - samples.front().time) / (quarter / 2) + Time(1);
    std::vector<Sample> kept;
    kept.reserve(most);
    for (auto next = samples.begin(); next != recent;) {
        const Time end = (next->time / stretch + 1) * stretch;
        const auto last = std::find_if(next, recent, [&](const Sample& each) { return each.time >= end; });
        const auto [low, high] = std::ranges::minmax_element(next, last, {}, &Sample::lag);
        kept.push_back(std::move(*std::min(low, high)));
        if (low != high)
            kept.push_back(std::move(*std::max(low, high)));
        next = last;
    }
    std::move(recent, samples.end(), std::back_inserter(kept));
    samples = std::move(kept);
}

template <class Sample>
void eraseFrom(std::vector<Sample>& samples, Time time) {
    samples.erase(std::ranges::lower_bound(samples, time, {}, &Sample::time), samples.end());
}

} // namespace

void LagSeries::sample(std::span<const Fates> groups, Time quietUntil) {
    m_groups.resize(std::max(m_groups.size(), groups.size()));
    for (GroupId id{0}; id.index < std::ssize(groups); ++id.index) {
        const Fates& fates = groups[id.index];
        Series& series = m_groups[id];
        series.samples.push_back(fates.tally());
        thin(series.samples, std::max<std::size_t>(mostSamples / groups.size(), 8'192));

        // Each row costs as much again as a dozen partitions.
        const std::size_t width = 12 + fates.logs().size();
        series.byPartition.push_back(fates.lags());
        thin(series.byPartition, std::max<std::size_t>(mostPartitionLags / groups.size() / width, 128));
    }
    m_nextDue = std::max(m_nextDue + interval, quietUntil / interval * interval);
}

void LagSeries::forgetFrom(Time time) {
    for (Series& series : m_groups) {
        eraseFrom(series.samples, time);
        eraseFrom(series.byPartition, time);
    }
    m_nextDue = std::min(m_nextDue, (time + interval - Time(1)) / interval * interval);
}

std::span<const LagSeries::Sample> LagSeries::of(GroupId group) const {
    if (!group.valid() || group.index >= m_groups.count())
        return {};
    return m_groups[group].samples;
}

std::span<const PartitionTally> LagSeries::byPartition(GroupId group) const {
    if (!group.valid() || group.index >= m_groups.count())
        return {};
    return m_groups[group].byPartition;
}

} // namespace lab
