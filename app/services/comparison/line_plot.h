#pragma once

#include "app/kit/theme.h"

#include <QMap>
#include <QPen>

namespace lab {

/// A still chart as plain data. QCustomPlot draws it, so only the window's thread may ask for that.
struct LinePlot {
    struct Line {
        QPen pen;
        /// A y that is not a number leaves a gap.
        std::vector<QPointF> points{};
    };
    /// A whisker from `low` to `high`.
    struct Range {
        double x = 0;
        double low = 0;
        double high = 0;
    };

    QSize size{};
    QMargins margins{};
    double left = 0;
    double right = 1;
    QMap<double, QString> xTicks{};
    /// Between the plot and their labels.
    int xTickGap = 5;
    double top = 1;
    QMap<double, QString> yTicks{};
    std::vector<Line> lines{};
    /// In the colour of the first line.
    std::vector<Range> ranges{};

    /// Sets `top` a little above `peak`, with round y ticks. `label` has a %1 for the number.
    void scaleTo(double peak, bool wholeNumbers, const QString& label = QStringLiteral("%1"));
    [[nodiscard]] QRectF area() const { return QRect({}, size).marginsRemoved(margins); }
    [[nodiscard]] QPointF pixelOf(QPointF point) const;
    void paint(QPainter& painter, const Theme& theme) const;
};

} // namespace lab
