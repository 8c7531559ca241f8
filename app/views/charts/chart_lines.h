#pragma once

#include "app/kit/theme.h"
#include "model/run/run.h"

#include <QCoreApplication>
#include <QPen>

namespace lab {

struct ChartLine {
    QString name;
    QPen pen;
    /// Seconds and value, at most two for each pixel.
    std::vector<QPointF> points{};
    bool filled = false;
    /// It rises and falls with each commit or batch, so that a long stretch of it is a blur of teeth.
    bool toothed = true;

    [[nodiscard]] double peak() const;
    /// The points, without those between two peaks that are less than `narrowest` seconds apart.
    [[nodiscard]] std::vector<QPointF> peaks(double narrowest) const;
    /// The same for the lowest points.
    [[nodiscard]] std::vector<QPointF> troughs(double narrowest) const;
    /// Empty where the line does not reach.
    [[nodiscard]] std::optional<double> at(double seconds) const;
};

/// What each chart plots, for one stretch of a run.
class ChartLines {
    Q_DECLARE_TR_FUNCTIONS(ChartLines)

public:
    static constexpr std::size_t mostPartitions = 12;

    ChartLines(const Run& run, const Theme& theme, Time from, Time to, int pixels);

    /// The group in focus comes first.
    [[nodiscard]] std::vector<ChartLine> lagByGroup(GroupId focus) const;
    /// Of many partitions, those with the highest peaks.
    [[nodiscard]] std::vector<ChartLine> lagByPartition(GroupId group) const;
    [[nodiscard]] std::vector<ChartLine> lagAndBacklog(GroupId group) const;
    [[nodiscard]] std::vector<ChartLine> throughput(GroupId group) const;
    /// In seconds.
    [[nodiscard]] std::vector<ChartLine> delay(GroupId group) const;

private:
    /// The samples in view and one on either side.
    template <class Sample>
    [[nodiscard]] std::span<const Sample> inView(std::span<const Sample> samples) const;
    /// The lowest and the highest under each pixel, which is all that can be seen, and the value at the
    /// cursor. Negative values are missing ones.
    template <class Sample, class Value>
    [[nodiscard]] std::vector<QPointF> trace(std::span<const Sample> samples, const Sample& now,
                                             Value value) const;
    [[nodiscard]] std::vector<QPointF> trace(GroupId group, std::int64_t Tally::*figure) const;
    [[nodiscard]] std::vector<QPointF> rate(GroupId group, std::int64_t Tally::*total) const;

    const Run& m_run;
    const Snapshot& m_snapshot;
    const Theme& m_theme;
    Time m_from;
    Time m_to;
    Time m_perPixel;
};

} // namespace lab
