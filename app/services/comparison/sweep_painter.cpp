#include "app/services/comparison/sweep_painter.h"

#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <QPainter>

#include <numeric>

namespace lab {
namespace {

constexpr int unboundedRow = 22;

} // namespace

SweepPainter::SweepPainter(const SweepModel& model, const Theme& theme, QSize size)
    : m_sweep(model.result()), m_outcome(model.chosenOutcome()), m_theme(theme),
      m_firstSeed(model.spreads() ? SweepModel::worstRun : 0), m_plot{size,
                                                                      {qRound(76 * theme.growth()), 12, 24,
                                                                       2 * theme.smallText + 22}} {
    placeValues();
    double peak = 0;
    for (int value = 0; value < std::ssize(m_places); ++value) {
        auto& results = m_results.emplace_back();
        for (int seed = m_firstSeed; seed < m_sweep.seeds; ++seed) {
            const std::int64_t result =
                results.emplace_back(m_sweep.scoreOf(model.runOf(value, seed))[m_outcome]);
            m_unbounded = m_unbounded || result == whatif::unbounded;
            peak = std::max(peak, result == whatif::unbounded ? 0 : ScoreWords::plotted(m_outcome, result));
        }
    }
    const bool time = ScoreWords::isTime(m_outcome);
    const auto [unit, label] = time ? ScoreWords::unitFor(peak) : std::pair(1.0, QStringLiteral("%1"));
    m_unit = unit;
    const auto height = [&](std::int64_t result) {
        return result == whatif::unbounded ? qQNaN() : ScoreWords::plotted(m_outcome, result) / m_unit;
    };
    LinePlot::Line means{QPen(theme.accent, 2)};
    LinePlot::Line worst{QPen(theme.danger, 1.5, Qt::DashLine)};
    for (int value = 0; value < std::ssize(m_places); ++value) {
        const whatif::Spread spread = whatif::spreadOf(m_sweep.typicals(value), m_outcome);
        means.points.emplace_back(m_places[value], spread.unboundedRuns > 0
                                                       ? qQNaN()
                                                       : ScoreWords::mean(m_outcome, spread) / m_unit);
        if (model.spreads())
            worst.points.emplace_back(m_places[value], height(resultOf(value, SweepModel::worstRun)));
        else if (spread.most > spread.least)
            m_plot.ranges.push_back({m_places[value], height(spread.least), height(spread.most)});
    }
    m_plot.lines = {means, worst};
    if (model.spreads())
        std::ranges::reverse(m_plot.lines);
    m_plot.xTickGap = 10;
    m_plot.margins.setTop(m_plot.margins.top() + (m_unbounded ? unboundedRow : 0) +
                          (model.spreads() ? 10 : 0));
    m_plot.scaleTo(peak / m_unit, !time, label);
}

/// Numbers stand at their true distances while their labels have room, and otherwise at equal ones.
void SweepPainter::placeValues() {
    const QFontMetrics metrics(m_theme.font(m_theme.sans));
    int widest = 0;
    for (const std::string& value : m_sweep.values) {
        // A bare number reads as a duration too, which keeps its proportions.
        m_places.push_back(static_cast<double>(text::duration(value).value_or(Time(-1)).count()));
        widest = std::max(widest, metrics.horizontalAdvance(qs(value)) + 12);
    }
    const auto count = static_cast<double>(m_places.size());
    const double width = m_plot.area().width() * (count - 1) / count;
    bool scaled = m_places.front() >= 0 && m_places.back() > m_places.front();
    for (std::size_t at = 1; at < m_places.size() && scaled; ++at)
        scaled = (m_places[at] - m_places[at - 1]) / (m_places.back() - m_places.front()) * width >= widest;
    if (!scaled)
        std::iota(m_places.begin(), m_places.end(), 0.0);
    const double half = count > 1 ? (m_places.back() - m_places.front()) / (count - 1) / 2 : 1;
    m_plot.left = m_places.front() - half;
    m_plot.right = m_places.back() + half;
    m_narrowest = m_plot.area().width();
    for (std::size_t at = 1; at < m_places.size(); ++at)
        m_narrowest = std::min(m_narrowest, m_plot.pixelOf({m_places[at], 0}).x() -
                                                m_plot.pixelOf({m_places[at - 1], 0}).x());
    const double pitch = m_plot.area().width() / count;
    const auto every = static_cast<std::size_t>(scaled ? 1 : std::ceil(std::min(widest, 120) / pitch));
    for (std::size_t at = 0; at < m_places.size(); at += every)
        m_plot.xTicks[m_places[at]] =
            metrics.elidedText(Wording::excerpt(m_sweep.values[at]), Qt::ElideMiddle,
                               scaled ? widest : qRound(pitch * static_cast<double>(every)) - 6);
}

QPointF SweepPainter::pixelOf(int value, int seed) const {
    const std::int64_t result = resultOf(value, std::max(seed, m_firstSeed));
    const bool unbounded = result == whatif::unbounded;
    QPointF pixel =
        m_plot.pixelOf({m_places[value], unbounded ? 0 : ScoreWords::plotted(m_outcome, result) / m_unit});
    if (unbounded)
        pixel.setY(m_plot.area().top() - unboundedRow);
    // The triangle points at its value from above, which leaves the dots of the same height free.
    return pixel + (seed < 0 ? QPointF(0, -9) : QPointF(seedPitch() * (seed - (m_sweep.seeds - 1) / 2.0), 0));
}

void SweepPainter::paintWorst(QPainter& painter, QPointF at) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.danger);
    painter.drawPolygon(QPolygonF({at + QPointF(-6, -5), at + QPointF(6, -5), at + QPointF(0, 5)}));
}

std::optional<std::pair<int, int>> SweepPainter::runAt(QPointF point) const {
    std::optional<std::pair<int, int>> nearest;
    double least = 24;
    for (int value = 0; value < std::ssize(m_places); ++value) {
        for (int seed = m_firstSeed; seed < m_sweep.seeds; ++seed) {
            if (const double distance = QLineF(point, pixelOf(value, seed)).length(); distance < least) {
                least = distance;
                nearest = {value, seed};
            }
        }
    }
    return nearest;
}

void SweepPainter::paint(QPainter& painter) const {
    m_plot.paint(painter, m_theme);
    const QRectF area = m_plot.area();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_theme.text);
    painter.setFont(m_theme.font(m_theme.mono));
    painter.drawText(QRectF(area.left(), 0, area.width(), m_plot.size.height() - 2),
                     Qt::AlignHCenter | Qt::AlignBottom, qs(m_sweep.key));
    if (m_unbounded) {
        painter.setPen(m_theme.danger);
        painter.setFont(m_theme.font(m_theme.sans, QFont::DemiBold));
        painter.drawText(QRectF(0, area.top() - unboundedRow - 10, area.left() - 5, 20),
                         Qt::AlignRight | Qt::AlignVCenter, ScoreWords::value(m_outcome, whatif::unbounded));
    }
    for (int value = 0; value < std::ssize(m_places); ++value) {
        for (int seed = 0; seed < m_sweep.seeds; ++seed) {
            // In a crowd, each outline would wipe out the dot before.
            painter.setPen(seedPitch() < 5 ? QPen(Qt::NoPen) : QPen(m_theme.surface, 1));
            painter.setBrush(resultOf(value, seed) == whatif::unbounded ? m_theme.danger : m_theme.accent);
            painter.drawEllipse(pixelOf(value, seed), 4.5, 4.5);
        }
        if (m_firstSeed < 0)
            paintWorst(painter, pixelOf(value, m_firstSeed));
    }
    if (m_firstSeed < 0)
        paintLegend(painter);
}

void SweepPainter::paintLegend(QPainter& painter) const {
    painter.setFont(m_theme.font(m_theme.sans));
    const QFontMetrics metrics = painter.fontMetrics();
    const qreal baseline = m_plot.size.height() - 2 - metrics.descent();
    const qreal middle = baseline - metrics.xHeight() / 2.0 - 1;
    const qreal worst = m_plot.area().right() - metrics.horizontalAdvance(tr("worst"));
    const qreal typical = worst - 32 - metrics.horizontalAdvance(tr("typical"));
    paintWorst(painter, {worst - 11, middle});
    painter.setBrush(m_theme.accent);
    painter.drawEllipse(QPointF(typical - 10, middle), 4.5, 4.5);
    painter.setPen(m_theme.muted);
    painter.drawText(QPointF(typical, baseline), tr("typical"));
    painter.drawText(QPointF(worst, baseline), tr("worst"));
}

} // namespace lab
