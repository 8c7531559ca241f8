#pragma once

#include "app/charts/line_plot.h"
#include "app/whatif/sweep_model.h"

namespace lab {

/// One outcome over a sweep's values: a dot for each run, a whisker for their spread, a line for the mean.
class SweepPainter {
public:
    /// The sweep must be ready.
    SweepPainter(const SweepModel& model, const Theme& theme, QSize size);

    void paint(QPainter& painter) const;
    [[nodiscard]] QPointF pixelOf(int value, int seed) const;
    /// The value and the seed of the nearest dot, if one is near.
    [[nodiscard]] std::optional<std::pair<int, int>> runAt(QPointF point) const;

private:
    void placeValues();
    /// The dots stand side by side, so that runs with the same outcome can each be clicked.
    [[nodiscard]] double seedPitch() const { return std::min(9.0, 0.6 * m_narrowest / m_sweep.seeds); }

    const whatif::Sweep& m_sweep;
    whatif::Outcome m_outcome;
    const Theme& m_theme;
    LinePlot m_plot;
    std::vector<double> m_places;
    /// The fewest pixels between two values.
    double m_narrowest = 0;
    /// Some runs have no value, and get a row above the plot.
    bool m_unbounded = false;
};

} // namespace lab
