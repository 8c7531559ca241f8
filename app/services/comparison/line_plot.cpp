#include "app/services/comparison/line_plot.h"

#include "app/kit/vector_plot.h"
#include "app/words/names.h"

#include <QPaintEngine>

namespace lab {

void LinePlot::scaleTo(double peak, bool wholeNumbers, const QString& label) {
    const int most = std::clamp(static_cast<int>(area().height()) / 20, 2, 7);
    top = peak > 0 ? peak * 1.12 : 1;
    const double wanted = std::max(top / most, wholeNumbers ? 1 : 0.001);
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    const double step = decade * (wanted <= decade       ? 1
                                  : wanted <= 2 * decade ? 2
                                  : wanted <= 5 * decade ? 5
                                                         : 10);
    top = std::max(top, step);
    yTicks.clear();
    for (int at = 0; at * step <= top; ++at)
        yTicks[at * step] =
            label.arg(step < 1 ? QString::number(at * step) : Names::compactNumber(qRound64(at * step)));
}

QPointF LinePlot::pixelOf(QPointF point) const {
    const QRectF box = area();
    return {box.left() + box.width() * (point.x() - left) / (right - left),
            box.bottom() - box.height() * point.y() / top};
}

void LinePlot::paint(QPainter& painter, const Theme& theme) const {
    QCustomPlot plot;
    plot.setBackground(theme.surface);
    plot.axisRect()->setAutoMargins(QCP::msNone);
    plot.axisRect()->setMinimumSize(1, 1);
    plot.axisRect()->setMargins(margins);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(axis == plot.xAxis ? xTicks : yTicks);
        axis->setTicker(ticker);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelColor(theme.muted);
        axis->setTickLabelFont(theme.font(theme.sans));
        axis->grid()->setPen(QPen(theme.border));
        axis->grid()->setZeroLinePen(QPen(theme.outline));
    }
    plot.xAxis->grid()->setVisible(false);
    plot.xAxis->setTickLabelPadding(xTickGap);
    plot.xAxis->setRange(left, right);
    plot.yAxis->setRange(0, top);
    if (!ranges.empty()) {
        QCPGraph* feet = plot.addGraph();
        feet->setLineStyle(QCPGraph::lsNone);
        auto* whiskers = new QCPErrorBars(plot.xAxis, plot.yAxis);
        whiskers->setDataPlottable(feet);
        whiskers->setPen(QPen(lines.front().pen.color(), 1.5));
        whiskers->setSymbolGap(0);
        whiskers->setWhiskerWidth(18);
        for (const Range& range : ranges) {
            feet->addData(range.x, range.low);
            whiskers->addData(0, range.high - range.low);
        }
    }
    for (const Line& line : lines) {
        QVector<QCPGraphData> data;
        for (const QPointF point : line.points)
            data.push_back({point.x(), point.y()});
        QCPGraph* graph = plot.addGraph();
        graph->setPen(line.pen);
        graph->data()->set(data, true);
    }
    const auto draw = [&](QCPPainter& own) { plot.toPainter(&own, size.width(), size.height()); };
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return plotAsVector(painter, draw);
    const qreal ratio = painter.device()->devicePixelRatio();
    QImage image(size * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QCPPainter own(&image);
    draw(own);
    own.end();
    painter.drawImage(0, 0, image);
}

} // namespace lab
