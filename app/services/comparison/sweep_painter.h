#pragma once

#include "app/services/comparison/line_plot.h"
#include "app/services/comparison/sweep_model.h"

namespace lab {

/// One outcome over a sweep's values: a dot for each seed's typical run, a line through their means, and a
/// triangle for the worst run.
class SweepPainter {
    Q_DECLARE_TR_FUNCTIONS(SweepPainter)

public:
    /// The sweep must be ready.
    SweepPainter(const SweepModel& model, const Theme& theme, QSize size);

    void paint(QPainter& painter) const;
    [[nodiscard]] QPointF pixelOf(int value, int seed) const;
    /// The value and the seed of the nearest dot, if one is near.
    [[nodiscard]] std::optional<std::pair<int, int>> runAt(QPointF point) const;

private:
    void placeValues();
    [[nodiscard]] std::int64_t resultOf(int value, int seed) const {
        return m_results[value][seed - m_firstSeed];
    }
    void paintWorst(QPainter& painter, QPointF at) const;
    void paintLegend(QPainter& painter) const;
    /// The dots stand side by side, so that runs with the same outcome can each be clicked.
    [[nodiscard]] double seedPitch() const { return std::min(9.0, 0.6 * m_narrowest / m_sweep.seeds); }

    const whatif::Sweep& m_sweep;
    whatif::Outcome m_outcome;
    const Theme& m_theme;
    /// SweepModel::worstRun, where that is drawn too.
    int m_firstSeed;
    /// For each value, from that seed on.
    std::vector<std::vector<std::int64_t>> m_results;
    /// Of the plotted values, how many make one on the axis.
    double m_unit = 1;
    LinePlot m_plot;
    std::vector<double> m_places;
    /// The fewest pixels between two values.
    double m_narrowest = 0;
    /// Some runs have no value, and get a row above the plot.
    bool m_unbounded = false;
};

} // namespace lab
