#pragma once

#include "app/services/comparison/comparison.h"
#include "app/services/comparison/line_plot.h"

namespace lab {

/// The variants' lag in one chart, above their ownership timelines on the same axis.
class ComparisonPainter {
    Q_DECLARE_TR_FUNCTIONS(ComparisonPainter)

public:
    static constexpr int gutter = 48;
    static constexpr int rightMargin = 32;

    /// The comparison must be drawn.
    ComparisonPainter(const Comparison& comparison, const Theme& theme, QSize size);

    void paint(QPainter& painter) const;
    /// The values at a point, as lines of text.
    [[nodiscard]] QString describe(QPointF point) const;

private:
    [[nodiscard]] const Run& runOf(int variant) const;
    [[nodiscard]] Partitions lanesOf(int variant) const;
    [[nodiscard]] qreal xOf(Time time) const;
    /// The place of a variant's lanes. Its name and its rebalances lie above.
    [[nodiscard]] QRectF stripOf(int variant) const;
    /// The chart plots one peak for each. The narrow teeth of auto-commit would tangle the lines.
    [[nodiscard]] Time columnLength() const;
    [[nodiscard]] LinePlot lagPlot() const;
    void paintLegend(QPainter& painter) const;
    void paintLetters(QPainter& painter, const LinePlot& plot) const;
    void paintStrip(QPainter& painter, int variant) const;
    void paintLaneNames(QPainter& painter, int variant) const;
    void paintLanes(QPainter& painter, int variant, bool unread) const;

    const Comparison& m_comparison;
    const Theme& m_theme;
    QSize m_size;
    Time m_length;
    int m_line;
    int m_chartHeight;
    /// There is room for a name above each strip.
    bool m_named;
};

} // namespace lab
