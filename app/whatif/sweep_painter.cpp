#include "app/whatif/sweep_painter.h"

#include "app/formats/wording.h"
#include "model/base/text.h"

#include <QPainter>

#include <numeric>

namespace lab {
namespace {

constexpr int unboundedRow = 22;

} // namespace

SweepPainter::SweepPainter(const SweepModel& model, const Theme& theme, QSize size)
    : m_sweep(model.result()), m_outcome(model.chosenOutcome()),
      m_theme(theme), m_plot{size, {qRound(76 * theme.growth()), 12, 24, 2 * theme.smallText + 22}} {
    placeValues();
    LinePlot::Line means{QPen(theme.accent, 2)};
    double peak = 0;
    for (std::size_t value = 0; value < m_places.size(); ++value) {
        const whatif::Spread spread = whatif::spreadOf(m_sweep.scores[value], m_outcome);
        const double most = ScoreWords::plotted(m_outcome, spread.most);
        m_unbounded = m_unbounded || spread.unboundedRuns > 0;
        peak = std::max(peak, most);
        means.points.emplace_back(m_places[value],
                                  spread.unboundedRuns > 0 ? qQNaN() : ScoreWords::mean(m_outcome, spread));
        if (spread.most > spread.least)
            m_plot.ranges.push_back({m_places[value], ScoreWords::plotted(m_outcome, spread.least), most});
    }
    m_plot.lines.push_back(means);
    m_plot.xTickGap = 10;
    m_plot.margins.setTop(m_plot.margins.top() + (m_unbounded ? unboundedRow : 0));
    const bool time = ScoreWords::isTime(m_outcome);
    m_plot.scaleTo(peak, !time, time ? ScoreWords::tr("%1 s") : "%1");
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
    const std::int64_t result = m_sweep.scores[value][seed][m_outcome];
    QPointF pixel = m_plot.pixelOf({m_places[value], ScoreWords::plotted(m_outcome, result)});
    if (result == whatif::unbounded)
        pixel.setY(m_plot.area().top() - unboundedRow);
    return pixel + QPointF(seedPitch() * (seed - (m_sweep.seeds - 1) / 2.0), 0);
}

std::optional<std::pair<int, int>> SweepPainter::runAt(QPointF point) const {
    std::optional<std::pair<int, int>> nearest;
    double least = 24;
    for (int value = 0; value < std::ssize(m_places); ++value) {
        for (int seed = 0; seed < m_sweep.seeds; ++seed) {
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
            painter.setBrush(m_sweep.scores[value][seed][m_outcome] == whatif::unbounded ? m_theme.danger
                                                                                         : m_theme.accent);
            painter.drawEllipse(pixelOf(value, seed), 4.5, 4.5);
        }
    }
}

} // namespace lab
