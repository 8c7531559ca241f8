#include "app/panels/lag_chart.h"

#include "app/formats/wording.h"
#include "app/session/names.h"

#include <QQuickWindow>

#include <qcustomplot.h>

namespace lab {
namespace {

constexpr Time liveSpan = 2min;

double seconds(Time time) {
    return std::chrono::duration<double>(time).count();
}

class ClockTicker : public QCPAxisTickerTime {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return Wording::countdown(std::chrono::seconds(qRound64(tick)));
    }
};

class CountTicker : public QCPAxisTickerFixed {
public:
    CountTicker() {
        setTickStep(1);
        setScaleStrategy(ssMultiples);
        setTickStepStrategy(tssReadability);
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return Names::compactNumber(qRound64(tick));
    }
};

/// Stroking a long, wide line as one path takes more than a frame. QCustomPlot's own remedy,
/// phFastPolylines, is switched off by toPainter().
class SegmentedGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& points) const override {
        if (painter->pen().style() != Qt::SolidLine)
            return QCPGraph::drawLinePlot(painter, points);
        applyDefaultAntialiasingHint(painter);
        for (qsizetype at = 1; at < points.size(); ++at)
            painter->drawLine(points[at - 1], points[at]);
    }
};

/// The lowest and the highest sample under each pixel, which is all that can be seen.
QVector<QCPGraphData> thinned(std::span<const LagSeries::Sample> samples, Time from, Time to, Time perPixel) {
    QVector<QCPGraphData> points;
    auto next = std::ranges::lower_bound(samples, from, {}, &LagSeries::Sample::time);
    const auto end = std::ranges::upper_bound(samples, to, {}, &LagSeries::Sample::time);
    while (next < end) {
        const Time pixelEnd = (next->time / perPixel + 1) * perPixel;
        const auto last =
            std::find_if(next, end, [&](const auto& sample) { return sample.time >= pixelEnd; });
        const auto [low, high] = std::ranges::minmax_element(next, last, {}, &LagSeries::Sample::lag);
        for (const auto each : {std::min(low, high), std::max(low, high)})
            if (points.empty() || points.last().key != seconds(each->time))
                points.push_back({seconds(each->time), static_cast<double>(each->lag)});
        next = last;
    }
    return points;
}

} // namespace

LagChart::LagChart(QQuickItem* parent) : ThemedItem(parent), m_plot(std::make_unique<QCustomPlot>()) {
    m_plot->xAxis->setTicker(QSharedPointer<ClockTicker>::create());
    m_plot->yAxis->setTicker(QSharedPointer<CountTicker>::create());
    m_plot->axisRect()->setMinimumMargins({34, 8, 22, 0});
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignLeft | Qt::AlignTop);
    m_plot->axisRect()->insetLayout()->setMargins({4, 0, 0, 0});
    m_plot->legend->setFillOrder(QCPLegend::foColumnsFirst);
    m_plot->addLayer("bands", m_plot->layer("grid"), QCustomPlot::limBelow);
    m_rest.setSingleShot(true);
    m_rest.setInterval(100);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (std::exchange(m_stale, false))
            onPublished();
    });
    connect(this, &LagChart::inputChanged, this, &LagChart::refresh);
    connect(this, &QQuickItem::visibleChanged, this, &LagChart::refresh);
}

LagChart::~LagChart() = default;

void LagChart::setSession(Session* session) {
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    if (session)
        connect(session, &Session::published, this, &LagChart::onPublished);
    emit inputChanged();
}

void LagChart::onPublished() {
    m_stale = m_rest.isActive();
    if (m_stale || !isVisible())
        return;
    m_rest.start();
    polish();
}

void LagChart::updatePolish() {
    if (!m_session || !isVisible() || width() < 60 || height() < 40)
        return;
    const Time now = m_session->world().now();
    const bool live = m_from < 0;
    const Time from = live ? std::max<Time>(0s, now - liveSpan)
                           : std::chrono::round<Time>(std::chrono::duration<double>(m_from));
    const Time to = std::max<Time>(now, from + (live ? Time(liveSpan / 2) : 5s));
    style();
    m_plot->xAxis->setRange(seconds(from), seconds(to));
    m_plot->xAxis->ticker()->setTickCount(
        std::clamp(static_cast<int>(width() / 110), 2, static_cast<int>((to - from) / 1s)));
    m_plot->yAxis->setRange(0,
                            std::max(10.0, plotGroups(from, to)) * (m_plot->legend->visible() ? 1.4 : 1.15));
    m_plot->yAxis->ticker()->setTickCount(std::max(2, static_cast<int>(height() / 60)));
    shadeRebalances(from);

    const qreal ratio = window()->effectiveDevicePixelRatio();
    m_image = QImage((size() * ratio).toSize(), QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    QCPPainter painter(&m_image);
    m_plot->toPainter(&painter, qRound(width()), qRound(height()));
    update();
}

void LagChart::style() {
    m_plot->setBackground(theme().surface);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme().muted);
        axis->setTickLabelFont(theme().font(theme().sans));
        axis->grid()->setPen(QPen(theme().border));
        axis->grid()->setZeroLinePen(QPen(theme().outline));
    }
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->legend->setVisible(m_session->world().groups().size() > 1 &&
                               m_session->world().groups().size() <= 4);
    m_plot->legend->setFont(theme().font(theme().sans));
    m_plot->legend->setTextColor(theme().text);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(theme().surface);
    m_plot->legend->setIconSize(20, 8);
    m_plot->legend->setMargins({4, 0, 4, 0});
}

double LagChart::plotGroups(Time from, Time to) {
    const World& world = m_session->world();
    const Time perPixel = std::max(Time(1), (to - from) / static_cast<int>(width()));
    m_plot->clearGraphs();
    double highest = 0;
    int others = 0;
    for (const Group& group : world.groups()) {
        QVector<QCPGraphData> points =
            thinned(m_session->history().lag().of(group.id), from, world.now() - Time(1), perPixel);
        if (const GroupMetrics& metrics = world.metrics().group(group.id); metrics.hasCommits)
            points.push_back({seconds(world.now()), static_cast<double>(metrics.lag)});
        for (const QCPGraphData& point : points)
            highest = std::max(highest, point.value);
        // Member colours mean consumers, so groups differ by weight and dash.
        const bool focused = group.id == m_session->focus();
        auto* graph = new SegmentedGraph(m_plot->xAxis, m_plot->yAxis);
        graph->setName(Names(world).of(group.id).left(14));
        graph->setPen(
            focused ? QPen(theme().accent, 2.5)
                    : QPen(theme().muted, 1.5, static_cast<Qt::PenStyle>(Qt::SolidLine + others++ % 4)));
        graph->data()->set(points, true);
    }
    return highest;
}

void LagChart::shadeRebalances(Time from) {
    m_plot->clearItems();
    if (!m_session->focus().valid())
        return;
    const World& world = m_session->world();
    // A rebalance may take only milliseconds, and should show all the same.
    const double narrowest = 3 * m_plot->xAxis->range().size() / width();
    for (const Rebalance& rebalance : world.metrics().group(m_session->focus()).rebalances) {
        const Time end = rebalance.end.value_or(world.now());
        if (end < from)
            continue;
        auto* band = new QCPItemRect(m_plot.get());
        band->setLayer("bands");
        band->setPen(Qt::NoPen);
        band->setBrush(theme().rebalancingFill);
        band->topLeft->setCoords(seconds(rebalance.start), m_plot->yAxis->range().upper);
        band->bottomRight->setCoords(std::max(seconds(end), seconds(rebalance.start) + narrowest), 0);
    }
}

void LagChart::paint(QPainter* painter) {
    painter->drawImage(QPointF(), m_image);
}

} // namespace lab
