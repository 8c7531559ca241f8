#include "app/views/charts/time_chart.h"

#include "app/kit/app_events.h"
#include "app/kit/vector_plot.h"
#include "app/session/seconds.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <QMetaEnum>
#include <QQuickWindow>

#include <qcustomplot.h>

namespace lab {
namespace {

/// Below this height the legend lies over the plot.
constexpr int heightForALegend = 110;

class ClockTicker : public QCPAxisTickerTime {
protected:
    double getTickStep(const QCPRange& range) override {
        const double wanted = range.size() / mTickCount;
        m_step = wanted < 1 ? std::max(cleanMantissa(wanted), 0.005) : QCPAxisTickerTime::getTickStep(range);
        if (m_step > 1)
            m_step = std::floor(m_step / (m_step > 60 ? 60 : 1)) * (m_step > 60 ? 60 : 1);
        return m_step;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return m_step < 1 ? Wording::clock(fromSeconds(tick))
                          : Wording::countdown(std::chrono::seconds(qRound64(tick)));
    }

private:
    double m_step = 1;
};

class CountTicker : public QCPAxisTicker {
protected:
    /// The top of the scale always has a label, however low the chart.
    double getTickStep(const QCPRange& range) override {
        for (int parts = std::min(mTickCount, 6); parts > 1; --parts) {
            const double step = range.size() / parts;
            const double digits = step / std::pow(10, std::floor(std::log10(step) + 1e-9));
            if (qFuzzyCompare(digits, 1) || qFuzzyCompare(digits, 2) || qFuzzyCompare(digits, 5))
                return step;
        }
        return range.size();
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return Names::compactNumber(qRound64(tick));
    }
};

/// Pixels take time by the square of the edges that a path has side by side, so they get a line in pieces.
/// QCustomPlot's own remedy, phFastPolylines, is switched off by toPainter().
class SegmentedGraph : public QCPGraph {
public:
    SegmentedGraph(QCustomPlot& plot, bool forPixels)
        : QCPGraph(plot.xAxis, plot.yAxis), m_forPixels(forPixels) {}

protected:
    void drawFill(QCPPainter* painter, QVector<QPointF>* points) const override {
        constexpr qsizetype piece = 32;
        if (!m_forPixels)
            return QCPGraph::drawFill(painter, points);
        for (qsizetype at = 0; at + 1 < points->size(); at += piece) {
            QVector<QPointF> part = points->mid(at, piece + 1);
            QCPGraph::drawFill(painter, &part);
        }
    }
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& points) const override {
        if (!m_forPixels)
            return QCPGraph::drawLinePlot(painter, points);
        applyDefaultAntialiasingHint(painter);
        QPen pen = painter->pen();
        for (qsizetype at = 1; at < points.size(); ++at) {
            const QLineF segment(points[at - 1], points[at]);
            painter->drawLine(segment);
            if (pen.style() == Qt::SolidLine)
                continue;
            pen.setDashOffset(std::fmod(pen.dashOffset() + segment.length() / pen.widthF(), 18));
            painter->setPen(pen);
        }
    }

private:
    bool m_forPixels;
};

/// The next of a few round numbers, so that the scale changes seldom.
double ceilingFor(double peak) {
    const double wanted = std::max(peak * 1.08, 10.0);
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0})
        if (wanted <= step * decade)
            return step * decade;
    return 10 * decade;
}

} // namespace

TimeChart::TimeChart(QQuickItem* parent) : TimeItem(parent), m_plot(std::make_unique<QCustomPlot>()) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &TimeChart::retranslated);
    m_plot->xAxis->setTicker(QSharedPointer<ClockTicker>::create());
    m_plot->yAxis->setTicker(QSharedPointer<CountTicker>::create());
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMinimumSize(1, 1);
    m_plot->setNotAntialiasedElement(QCP::aeFills);
    m_plot->addLayer("bands", m_plot->layer("grid"), QCustomPlot::limBelow);
}

TimeChart::~TimeChart() = default;

QString TimeChart::nameOf(Kind kind) {
    switch (kind) {
    case GroupLag:
        return tr("Lag by group");
    case PartitionLag:
        return tr("Lag by partition");
    case Backlog:
        return tr("Lag and backlog");
    case RecordDelay:
        return tr("Record delay");
    case Throughput:
        break;
    }
    return tr("Throughput");
}

QStringList TimeChart::kindNames() {
    QStringList names;
    for (int kind = 0; kind < QMetaEnum::fromType<Kind>().keyCount(); ++kind)
        names << nameOf(static_cast<Kind>(kind));
    return names;
}

std::vector<ChartLine> TimeChart::linesNow() const {
    const GroupId focus = session().focus();
    if (!focus.valid() || !session().knowsLogs())
        return {};
    const ChartLines lines(run(), theme(), axis()->from(), axis()->to(), qRound(plotWidth()));
    switch (static_cast<Kind>(m_kind)) {
    case PartitionLag:
        return lines.lagByPartition(focus);
    case Backlog:
        return lines.lagAndBacklog(focus);
    case Throughput:
        return lines.throughput(focus);
    case RecordDelay:
        return lines.delay(focus);
    case GroupLag:
        break;
    }
    return lines.lagByGroup(focus);
}

void TimeChart::follow() {
    if (axis())
        m_lines = linesNow();
    polish();
}

bool TimeChart::drawable() const {
    return ready() && axis() && isVisible() && plotWidth() >= 20 && height() >= 30;
}

void TimeChart::updatePolish() {
    if (!drawable())
        return;
    const qreal ratio = window()->effectiveDevicePixelRatio();
    m_image = QImage((size() * ratio).toSize(), QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    QCPPainter painter(&m_image);
    draw(painter, true);
    update();
}

void TimeChart::paintAsVector(QPainter& painter) {
    const bool forPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (drawable())
        plotAsVector(painter, [&](QCPPainter& recorder) { draw(recorder, forPixels); });
}

void TimeChart::draw(QCPPainter& painter, bool forPixels) {
    style();
    plotLines(forPixels);
    shadeRebalances();
    m_plot->toPainter(&painter, qRound(width()), qRound(height()));
    painter.setAntialiasing(false);
    const QMargins margins = m_plot->axisRect()->margins();
    paintCursor(painter, height() < heightForALegend ? 0 : margins.top(), height() - margins.bottom());
    paintLegend(painter);
}

void TimeChart::style() {
    const int line = QFontMetrics(font()).height();
    m_plot->setBackground(theme().surface);
    m_plot->axisRect()->setMargins(
        {gutter(), height() < heightForALegend ? line / 2 + 3 : line + 10, rightMargin, line + 4});
    for (QCPAxis* each : {m_plot->xAxis, m_plot->yAxis}) {
        each->setBasePen(Qt::NoPen);
        each->setTickPen(Qt::NoPen);
        each->setSubTicks(false);
        each->setTickLabelColor(theme().muted);
        each->setTickLabelFont(font());
        each->grid()->setPen(QPen(theme().border));
        each->grid()->setZeroLinePen(QPen(theme().outline));
    }
    m_plot->xAxis->setTickLabelPadding(3);
    m_plot->yAxis->setTickLabelPadding(7);
    m_plot->xAxis->grid()->setVisible(false);
    // Without offsets it is only a ruler, with the rebalances shaded.
    m_plot->yAxis->setVisible(session().knowsLogs());
    m_plot->xAxis->setRange(axis()->fromInSeconds(), axis()->toInSeconds());
    m_plot->xAxis->ticker()->setTickCount(std::max(2, static_cast<int>(plotWidth()) / (7 * line)));
    m_plot->yAxis->ticker()->setTickCount(std::max(1, static_cast<int>(height()) / (2 * line + 10)));
}

double TimeChart::narrowestTooth() const {
    return 0.6 * font().pixelSize() * (axis()->toInSeconds() - axis()->fromInSeconds()) / plotWidth();
}

void TimeChart::plotLines(bool forPixels) {
    m_plot->clearGraphs();
    double peak = 0;
    for (const ChartLine& line : m_lines)
        peak = std::max(peak, line.peak());
    m_plot->yAxis->setRange(0, ceilingFor(peak));
    const auto plot = [&](const std::vector<QPointF>& points, const QPen& pen) {
        QVector<QCPGraphData> data;
        data.reserve(std::ssize(points));
        for (const QPointF point : points)
            data.push_back({point.x(), point.y()});
        auto* graph = new SegmentedGraph(*m_plot, forPixels);
        graph->setPen(pen);
        graph->data()->set(data, true);
        return graph;
    };
    const double narrowest = narrowestTooth();
    for (const ChartLine& line : m_lines) {
        QPen pen = line.pen;
        pen.setWidthF(pen.widthF() * font().pixelSize() / 12);
        // Round caps would cost two curves for each segment, and look the same at this width.
        pen.setCapStyle(pen.style() == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap);
        const std::vector<QPointF> peaks = line.peaks(narrowest);
        if (peaks.size() < line.points.size())
            plot(line.troughs(narrowest), QPen(withAlpha(pen.color(), 0.4F), 1, pen.style(), Qt::FlatCap));
        QCPGraph* graph = plot(peaks, pen);
        if (line.filled)
            graph->setBrush(withAlpha(pen.color(), 0.13F));
    }
}

void TimeChart::shadeRebalances() {
    m_plot->clearItems();
    const double narrowest = narrowestGap() * m_plot->xAxis->range().size() / plotWidth();
    double shadedTo = axis()->fromInSeconds();
    for (const Mark& rebalance : run().marks().of(Mark::Kind::Rebalance)) {
        const double start = toSeconds(rebalance.moment.time);
        const double end = toSeconds(rebalance.end ? rebalance.end->time : run().reached());
        if (rebalance.group != session().focus() || end < shadedTo || start > axis()->toInSeconds())
            continue;
        shadedTo = std::min(std::max(end, start + narrowest), axis()->toInSeconds());
        auto* band = new QCPItemRect(m_plot.get());
        band->setLayer("bands");
        band->setPen(Qt::NoPen);
        band->setBrush(withAlpha(theme().rebalancingFill, 0.7F));
        band->topLeft->setCoords(std::max(start, axis()->fromInSeconds()), m_plot->yAxis->range().upper);
        band->bottomRight->setCoords(shadedTo, 0);
    }
}

void TimeChart::paintLegend(QPainter& painter) const {
    painter.setFont(font(QFont::Medium));
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = painter.fontMetrics();
    const int sample = metrics.height() + 2;
    const int top = height() < heightForALegend ? 1 : 3;
    int x = gutter() + 4;
    for (std::size_t at = 0; at < m_lines.size(); ++at) {
        QString name = metrics.elidedText(m_lines[at].name, Qt::ElideMiddle, 16 * sample);
        if (m_kind == GroupLag && at == 0)
            name = tr("lag of %1").arg(name);
        const int room = sample + 5 + metrics.horizontalAdvance(name);
        if (at > 0 && x + room > width() - (at + 1 < m_lines.size() ? 2 * sample : 4)) {
            painter.setPen(theme().muted);
            painter.drawText(x, top + metrics.ascent(), QStringLiteral("+%1").arg(m_lines.size() - at));
            return;
        }
        painter.fillRect(x - 2, top, room + 4, metrics.height(), withAlpha(theme().surface, 0.85F));
        QPen pen = m_lines[at].pen;
        pen.setCapStyle(Qt::FlatCap);
        painter.setPen(pen);
        painter.drawLine(x, top + sample / 2 - 1, x + sample, top + sample / 2 - 1);
        painter.setPen(theme().text);
        painter.drawText(x + sample + 5, top + metrics.ascent(), name);
        x += room + 12;
    }
}

QString TimeChart::describe(qreal x, qreal /*y*/) const {
    QStringList values;
    for (const ChartLine& line : m_lines) {
        const auto value = line.at(secondsAt(x));
        if (!value)
            continue;
        const auto along = [&](std::vector<QPointF> points) {
            return ChartLine{{}, {}, std::move(points)}.at(secondsAt(x)).value_or(*value);
        };
        // Where only the peaks and the troughs are drawn, it gives both.
        const auto [low, high] =
            std::minmax({*value, along(line.troughs(narrowestTooth())), along(line.peaks(narrowestTooth()))});
        QString text = m_kind >= Throughput && high < 100 ? QString::number(high, 'f', 1)
                                                          : Names::number(qRound64(high));
        if (low < high && m_kind != RecordDelay)
            text.prepend(Names::number(qRound64(low)) + u'–');
        values << tr("%1 · %2", "a value, its line").arg(text, line.name);
    }
    if (values.empty() || x < gutter())
        return {};
    return Wording::clock(timeAt(x)) + u'\n' + values.join(u'\n');
}

void TimeChart::paint(QPainter* painter) {
    painter->drawImage(QPointF(), m_image);
}

} // namespace lab
