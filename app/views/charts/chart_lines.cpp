#include "app/views/charts/chart_lines.h"

#include "app/session/seconds.h"
#include "app/words/names.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

/// Records come in ticks and batches, so a shorter average would show only those.
constexpr Time shortestAverage = 1s;

Qt::PenStyle dash(int number) {
    return std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine}.at(number % 4);
}

/// Bridges each narrow dip, until only wide ones are left. With a `sign` of -1 it cuts off narrow peaks.
std::vector<QPointF> envelope(std::vector<QPointF> points, double narrowest, double sign) {
    for (std::size_t before = 0; std::exchange(before, points.size()) != points.size();) {
        std::vector<QPointF> kept;
        std::optional<std::size_t> lastPeak;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const auto over = [&](std::size_t other) { return sign * (points[at].y() - points[other].y()); };
            // Either end of a level stretch counts.
            const bool peak = at > 0 && at + 1 < points.size() && over(at - 1) >= 0 && over(at + 1) >= 0 &&
                              over(at - 1) + over(at + 1) > 0;
            if (peak && lastPeak && points[at].x() - kept[*lastPeak].x() < narrowest)
                kept.resize(*lastPeak + 1);
            lastPeak = peak ? kept.size() : lastPeak;
            kept.push_back(points[at]);
        }
        points = std::move(kept);
    }
    return points;
}

} // namespace

std::vector<QPointF> ChartLine::peaks(double narrowest) const {
    return toothed ? envelope(points, narrowest, 1) : points;
}

std::vector<QPointF> ChartLine::troughs(double narrowest) const {
    return toothed ? envelope(points, narrowest, -1) : points;
}

double ChartLine::peak() const {
    return points.empty() ? 0 : std::ranges::max(points, {}, &QPointF::y).y();
}

std::optional<double> ChartLine::at(double seconds) const {
    const auto after = std::ranges::upper_bound(points, seconds, {}, &QPointF::x);
    if (after == points.begin() || (after == points.end() && seconds > points.back().x()))
        return std::nullopt;
    return std::prev(after)->y();
}

ChartLines::ChartLines(const Run& run, const Theme& theme, Time from, Time to, int pixels)
    : m_run(run), m_snapshot(run.snapshot()), m_theme(theme), m_from(from), m_to(to),
      m_perPixel(std::max(Time(1), (to - from) / std::max(pixels, 1))) {}

template <class Sample>
std::span<const Sample> ChartLines::inView(std::span<const Sample> samples) const {
    const auto first = std::ranges::lower_bound(samples, m_from, {}, &Sample::time);
    const auto end = std::ranges::upper_bound(samples, m_to, {}, &Sample::time);
    return {first - (first == samples.begin() ? 0 : 1), end + (end == samples.end() ? 0 : 1)};
}

template <class Sample, class Value>
std::vector<QPointF> ChartLines::trace(std::span<const Sample> samples, const Sample& now,
                                       Value value) const {
    samples = inView(samples);
    std::vector<QPointF> points;
    const auto pointOf = [&](const Sample& sample) {
        return QPointF(toSeconds(sample.time), static_cast<double>(std::invoke(value, sample)));
    };
    for (auto next = samples.begin(); next != samples.end();) {
        const Time pixelEnd = (next->time / m_perPixel + 1) * m_perPixel;
        const auto last =
            std::find_if(next, samples.end(), [&](const Sample& s) { return s.time >= pixelEnd; });
        const auto [low, high] = std::ranges::minmax_element(next, last, {}, value);
        points.push_back(pointOf(*std::min(low, high)));
        if (low != high)
            points.push_back(pointOf(*std::max(low, high)));
        next = last;
    }
    if (now.time >= m_from && now.time <= m_to)
        points.insert(std::ranges::upper_bound(points, toSeconds(now.time), {}, &QPointF::x), pointOf(now));
    std::erase_if(points, [](QPointF point) { return point.y() < 0; });
    return points;
}

std::vector<QPointF> ChartLines::trace(GroupId group, std::int64_t Tally::*figure) const {
    const auto fates = m_snapshot.fates(group);
    return fates ? trace(m_run.lag().of(group), fates->tally(), figure) : std::vector<QPointF>{};
}

std::vector<ChartLine> ChartLines::lagByGroup(GroupId focus) const {
    const Names names(m_snapshot.setup());
    std::vector<ChartLine> lines{
        {names.of(focus), QPen(m_theme.accent, 2.2), trace(focus, &Tally::lag), true}};
    // Member colours mean consumers, so groups differ by weight and dash.
    for (const GroupSnapshot& group : m_snapshot.groups)
        if (group.id != focus)
            lines.push_back({names.of(group.id),
                             QPen(m_theme.muted, 1.5, dash(static_cast<int>(lines.size()) - 1)),
                             trace(group.id, &Tally::lag)});
    return lines;
}

std::vector<ChartLine> ChartLines::lagByPartition(GroupId group) const {
    const auto samples = m_run.lag().byPartition(group);
    const PartitionTally now = m_snapshot.cluster ? m_snapshot.fates(group)->lags() : PartitionTally{};
    const GroupMetrics& metrics = m_snapshot.metrics.group(group);
    std::vector<std::pair<std::int64_t, TopicPartition>> peaks;
    for (const TopicPartition partition : m_snapshot.setup().partitionsOf(metrics.topics))
        peaks.emplace_back(now.partitions[partition].records, partition);
    if (peaks.size() > mostPartitions) {
        for (const PartitionTally& sample : inView(samples))
            for (auto& [peak, partition] : peaks)
                peak = std::max(peak, sample.partitions[partition].records);
        std::ranges::stable_sort(peaks, std::greater(), [](const auto& each) { return each.first; });
        peaks.resize(mostPartitions);
        std::ranges::sort(peaks, {}, [](const auto& each) { return each.second; });
    }

    // Each has its last owner's colour, and one owner's partitions differ by dash.
    std::vector<ChartLine> lines;
    std::map<ConsumerId, int> drawn;
    for (const auto& each : peaks) {
        const TopicPartition partition = each.second;
        const ConsumerId owner = metrics.partitions[partition].lastOwner;
        lines.push_back(
            {metrics.topics.size() == 1 ? Names::numberOf(partition)
                                        : Names(m_snapshot.setup()).of(partition),
             QPen(m_theme.member(owner.index), 1.8, dash(drawn[owner]++)),
             trace(samples, now, [&](const PartitionTally& s) { return s.partitions[partition].records; })});
    }
    return lines;
}

std::vector<ChartLine> ChartLines::lagAndBacklog(GroupId group) const {
    return {{tr("lag: not yet committed"), QPen(m_theme.accent, 2.2), trace(group, &Tally::lag), true},
            {tr("backlog: not yet processed"), QPen(m_theme.text, 1.6), trace(group, &Tally::backlog)}};
}

std::vector<QPointF> ChartLines::rate(GroupId group, std::int64_t Tally::*total) const {
    const auto all = m_run.lag().of(group);
    const Time average = std::max(shortestAverage, 4 * m_perPixel);
    std::vector<QPointF> points;
    Time due{};
    for (const Tally& sample : inView(all)) {
        const auto later = std::ranges::upper_bound(all, sample.time - average, {}, &Tally::time);
        if (sample.time < due || later == all.begin())
            continue;
        due = (sample.time / m_perPixel + 1) * m_perPixel;
        // A topic that is newly subscribed to brings its old records along.
        if (const Tally& before = *std::prev(later); before.topics == sample.topics)
            points.emplace_back(toSeconds(sample.time), static_cast<double>(sample.*total - before.*total) /
                                                            toSeconds(sample.time - before.time));
    }
    return points;
}

std::vector<ChartLine> ChartLines::delay(GroupId group) const {
    const Tally now{.time = m_snapshot.now(), .delay = m_snapshot.groups[group].delay.value_or(Delay{})};
    const auto of = [&](Time Delay::*figure) {
        return trace(m_run.lag().of(group), now,
                     [figure](const Tally& sample) { return toSeconds(sample.delay.*figure); });
    };
    return {{tr("median, in seconds"), QPen(m_theme.accent, 2.2), of(&Delay::median), true, false},
            {"p99", QPen(m_theme.text, 1.6), of(&Delay::p99), false, false},
            {tr("worst, or oldest still waiting"), QPen(m_theme.danger, 1.6, Qt::DashLine), of(&Delay::worst),
             false, false}};
}

std::vector<ChartLine> ChartLines::throughput(GroupId group) const {
    std::vector<ChartLine> lines{
        {tr("processed/s"), QPen(m_theme.accent, 2.2), rate(group, &Tally::processed), true},
        {tr("produced/s"), QPen(m_theme.text, 1.6, Qt::DashLine), rate(group, &Tally::produced)},
        {tr("duplicates/s"), QPen(m_theme.duplicate, 2), rate(group, &Tally::duplicates)}};
    // A narrow dip in these is a pause, and must show.
    for (ChartLine& line : lines)
        line.toothed = false;
    if (lines.back().peak() == 0)
        lines.pop_back();
    return lines;
}

} // namespace lab
