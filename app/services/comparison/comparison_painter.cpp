#include "app/services/comparison/comparison_painter.h"

#include "app/kit/patterns.h"
#include "app/services/comparison/variant_mark.h"
#include "app/session/seconds.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <QPainter>

namespace lab {
namespace {

constexpr int rebalanceBand = 5;

Time clockStepFor(Time length, int most) {
    for (const Time step : std::initializer_list<Time>{1s, 2s, 5s, 10s, 15s, 30s, 1min, 2min, 5min, 10min,
                                                       15min, 30min, 1h, 2h, 6h, 12h, 24h, 48h})
        if (length <= step * most)
            return step;
    return 240h;
}

} // namespace

ComparisonPainter::ComparisonPainter(const Comparison& comparison, const Theme& theme, QSize size)
    : m_comparison(comparison), m_theme(theme), m_size(size),
      m_length(std::max<Time>(comparison.card().stretch.to, 1ms)), m_line(theme.smallText + 4),
      m_chartHeight(size.height() * (comparison.count() > 2 ? 42 : 50) / 100),
      m_named((size.height() - m_chartHeight) / comparison.count() >= m_line + 30) {}

const Run& ComparisonPainter::runOf(int variant) const {
    return m_comparison.labOf(variant)->session()->run();
}

Partitions ComparisonPainter::lanesOf(int variant) const {
    const Run& run = runOf(variant);
    return run.names().partitionsOf(run.ownership().topicsOf(m_comparison.groupOf(variant)));
}

qreal ComparisonPainter::xOf(Time time) const {
    return gutter + (m_size.width() - gutter - rightMargin) * toSeconds(std::min(time, m_length)) /
                        toSeconds(m_length);
}

QRectF ComparisonPainter::stripOf(int variant) const {
    const int pitch = (m_size.height() - m_chartHeight) / m_comparison.count();
    const int above = rebalanceBand + (m_named ? m_line : 3);
    return {xOf(0s), static_cast<qreal>(m_chartHeight + variant * pitch + above), xOf(m_length) - xOf(0s),
            static_cast<qreal>(pitch - above - 1)};
}

Time ComparisonPainter::columnLength() const {
    const Time pixel = m_length / std::max(m_size.width() - gutter - rightMargin, 1);
    Time column = std::max(3 * pixel, Time(1));
    for (int variant = 0; variant < m_comparison.count(); ++variant) {
        const Setup& setup = runOf(variant).names();
        const GroupId group = m_comparison.groupOf(variant);
        if (!group.valid() || group.index >= setup.groups().count() ||
            setup.groups()[group].consumers.empty())
            continue;
        const ConsumerId first = setup.groups()[group].consumers.front();
        const ConsumerConfig config = setup.consumerConfig(first);
        if (resolveAppConfig(setup.consumers()[first].settings.app, config).commit == CommitMode::Auto &&
            config.autoCommitInterval < 32 * pixel)
            column = std::max(column, config.autoCommitInterval);
    }
    return column;
}

LinePlot ComparisonPainter::lagPlot() const {
    LinePlot plot{{m_size.width(), m_chartHeight},
                  {gutter, m_line + 12, rightMargin, m_line + 4},
                  0,
                  toSeconds(m_length)};
    const Time step =
        clockStepFor(m_length, static_cast<int>(plot.area().width()) / (m_length < 1h ? 56 : 90));
    for (Time time{}; time <= m_length; time += step)
        plot.xTicks[toSeconds(time)] = Wording::countdown(time);
    const Time column = columnLength();
    double peak = 0;
    for (int variant = 0; variant < m_comparison.count(); ++variant) {
        auto& points = plot.lines.emplace_back(LinePlot::Line{VariantMark::penOf(variant, m_theme)}).points;
        std::int64_t last = -1;
        QPointF latest;
        for (const Tally& sample : runOf(variant).lag().of(m_comparison.groupOf(variant))) {
            if (sample.lag == noLag)
                continue;
            const QPointF point(toSeconds(sample.time), static_cast<double>(sample.lag));
            // A short last column would have no peak, and the line would seem to fall.
            const std::int64_t index = std::min(sample.time / column, m_length / column - 1);
            if (std::exchange(last, index) != index || points.empty())
                points.push_back(point);
            else if (point.y() > points.back().y())
                points.back() = point;
            peak = std::max(peak, point.y());
            latest = point;
        }
        // A group that has caught up should not end on its last peak.
        if (!points.empty() && latest.y() == 0 && latest.x() > points.back().x())
            points.push_back(latest);
    }
    plot.scaleTo(std::max(peak, 4.0), true);
    return plot;
}

void ComparisonPainter::paint(QPainter& painter) const {
    painter.fillRect(QRect({}, m_size), m_theme.surface);
    const LinePlot plot = lagPlot();
    plot.paint(painter, m_theme);
    // What the scores leave out is pale.
    QColor veil = m_theme.surface;
    veil.setAlphaF(0.55F);
    painter.fillRect(
        QRectF(plot.area().topLeft(), QPointF(xOf(m_comparison.card().stretch.from), plot.area().bottom())),
        veil);
    painter.setFont(m_theme.font(m_theme.sans, QFont::DemiBold));
    paintLegend(painter);
    paintLetters(painter, plot);
    for (int variant = 0; variant < m_comparison.count(); ++variant)
        paintStrip(painter, variant);
}

void ComparisonPainter::paintLegend(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int mark = m_line + (m_size.width() < 520 ? 19 : 26);
    painter.setPen(m_theme.muted);
    painter.drawText(QRect(0, 2, gutter - 6, m_line), Qt::AlignRight | Qt::AlignVCenter, tr("Lag"));
    painter.setPen(m_theme.text);
    int x = gutter;
    const QStringList names = m_comparison.names();
    // The strips below have them in full.
    const bool namesLeftOut =
        m_named &&
        x + names.size() * (mark + 10) + metrics.horizontalAdvance(names.join("")) > m_size.width();
    for (int variant = 0; variant < names.size(); ++variant) {
        // Short names leave their room to the long ones.
        int later = 0;
        const int share = (m_size.width() - x) / static_cast<int>(names.size() - variant);
        for (const QString& each : names.mid(variant + 1))
            later += std::min(share, mark + 10 + metrics.horizontalAdvance(each));
        const QString name = namesLeftOut ? QString()
                                          : metrics.elidedText(names[variant], Qt::ElideRight,
                                                               m_size.width() - x - later - mark - 4);
        VariantMark::draw(painter, QRectF(x, 2, mark, m_line), variant, m_theme);
        painter.drawText(QRect(x + mark + 4, 2, m_size.width(), m_line), Qt::AlignVCenter, name);
        x += mark + 10 + metrics.horizontalAdvance(name);
    }
    const Time column = columnLength();
    const QString note =
        tr("the peak of every %1").arg(Wording::duration(std::chrono::round<std::chrono::seconds>(column)));
    if (const QRect rest(x, 2, m_size.width() - rightMargin - x, m_line);
        column >= 1s && metrics.horizontalAdvance(note) < rest.width()) {
        painter.save();
        painter.setFont(m_theme.font(m_theme.sans));
        painter.setPen(m_theme.muted);
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, note);
        painter.restore();
    }
}

void ComparisonPainter::paintLetters(QPainter& painter, const LinePlot& plot) const {
    std::vector<QRectF> taken;
    for (int variant = 0; variant < m_comparison.count(); ++variant) {
        const auto& points = plot.lines[variant].points;
        if (points.empty())
            continue;
        const QPointF peak = plot.pixelOf(*std::ranges::max_element(points, {}, &QPointF::y));
        QRectF box(
            qRound(std::clamp(peak.x() - m_line / 2.0, xOf(0s), std::max(xOf(0s), xOf(m_length) - m_line))),
            qRound(std::max(peak.y() - m_line - 2, m_line + 5.0)), m_line, m_line);
        const int away = box.left() > m_size.width() / 2.0 ? -4 : 4;
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(away, 0);
        taken.push_back(box);
        VariantMark::draw(painter, box, variant, m_theme);
    }
    if (taken.empty()) {
        painter.setPen(m_theme.muted);
        painter.drawText(plot.area(), Qt::AlignCenter, tr("Without commits there is no lag to show."));
    }
}

void ComparisonPainter::paintStrip(QPainter& painter, int variant) const {
    const QRectF strip = stripOf(variant);
    VariantMark::draw(painter,
                      QRectF(gutter - m_line - 8, qRound(strip.center().y() - m_line / 2.0), m_line, m_line),
                      variant, m_theme);
    if (m_named) {
        QRectF line(strip.left(), strip.top() - rebalanceBand - m_line + 1, strip.width(), m_line);
        if (variant == 0) {
            const QString key = tr("colour: reader · hatched: unread · tick: rebalance");
            painter.setFont(m_theme.font(m_theme.sans));
            painter.setPen(m_theme.muted);
            if (const int width = painter.fontMetrics().horizontalAdvance(key); width + 110 < line.width()) {
                painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, key);
                line.setWidth(line.width() - width - 8);
            }
            painter.setFont(m_theme.font(m_theme.sans, QFont::DemiBold));
        }
        painter.setPen(m_theme.text);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_comparison.names()[variant], Qt::ElideMiddle,
                                                          qRound(line.width())));
    }
    for (const Mark& mark : runOf(variant).marks().of(Mark::Kind::Rebalance))
        if (const qreal left = xOf(mark.moment.time); mark.group == m_comparison.groupOf(variant))
            painter.fillRect(QRectF(left, strip.top() - rebalanceBand,
                                    std::max(xOf(mark.end ? mark.end->time : m_length) - left, 3.0),
                                    rebalanceBand - 1),
                             m_theme.rebalancing);
    painter.fillRect(strip, m_theme.background);
    // The gaps go on top, as they are what to look for, and may be narrower than a pixel.
    paintLanes(painter, variant, false);
    paintLanes(painter, variant, true);
    paintLaneNames(painter, variant);
}

/// Beside the strip: every lane's partition where that fits, or else the first and the last.
void ComparisonPainter::paintLaneNames(QPainter& painter, int variant) const {
    const QRectF strip = stripOf(variant);
    const Partitions lanes = lanesOf(variant);
    const qreal line = painter.fontMetrics().capHeight() + 2;
    const qreal pitch = strip.height() / static_cast<qreal>(std::max<std::size_t>(lanes.size(), 1));
    painter.setPen(m_theme.muted);
    for (std::size_t lane = 0; lane < lanes.size() && strip.height() >= 2 * line; ++lane) {
        const qreal height = std::max(pitch, line);
        const qreal top = std::min(strip.top() + static_cast<qreal>(lane) * pitch, strip.bottom() - height);
        if (pitch >= line || lane == 0 || lane + 1 == lanes.size())
            painter.drawText(QRectF(strip.right() + 4, top, rightMargin, height),
                             Qt::AlignVCenter | Qt::TextDontClip, Names::numberOf(lanes[lane]));
    }
}

void ComparisonPainter::paintLanes(QPainter& painter, int variant, bool unread) const {
    const QRectF strip = stripOf(variant);
    const Partitions lanes = lanesOf(variant);
    const Run& run = runOf(variant);
    const QBrush stripes = hatching(m_theme);
    const qreal pitch = strip.height() / static_cast<qreal>(lanes.size());
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        const int top = qRound(strip.top() + lane * pitch);
        const int height = qRound(strip.top() + (lane + 1) * pitch) - top - (pitch >= 6 ? 1 : 0);
        const auto spells = run.ownership().of(m_comparison.groupOf(variant), lanes[lane]);
        for (int at = -1; at < std::ssize(spells) && height > 0; ++at) {
            const Time from = at < 0 ? run.ownership().knownFrom() : spells[at].moment.time;
            const Time to = at + 1 < std::ssize(spells) ? spells[at + 1].moment.time : m_length;
            const ConsumerId reader = at < 0 ? ConsumerId{} : spells[at].reader;
            if (to <= from || reader.valid() == unread)
                continue;
            const QRect box(qRound(xOf(from)), top, std::max(qRound(xOf(to)) - qRound(xOf(from)), 1), height);
            // Lanes of a pixel or so are drawn grey, or their colours would drown the gaps.
            const QColor color = unread       ? m_theme.stripe
                                 : pitch >= 2 ? m_theme.member(reader.index)
                                              : m_theme.border;
            if (unread && box.width() > 3 && pitch >= 2)
                fillHatched(painter, box, stripes, m_theme);
            else
                painter.fillRect(box, color);
            const int readers = unread ? 0 : spells[at].readers;
            if (readers > 1 && pitch >= 2)
                painter.fillRect(box.adjusted(0, height / 2, 0, 0), m_theme.member(spells[at].rival.index));
            const QString name = unread || height < m_theme.smallText - 1 ? QString()
                                 : readers > 1                            ? tr("%1 readers").arg(readers)
                                                                          : Names(run.names()).of(reader);
            if (!name.isEmpty() && painter.fontMetrics().horizontalAdvance(name) + 10 < box.width()) {
                painter.setPen(m_theme.inverse);
                painter.drawText(box.adjusted(5, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, name);
            }
        }
    }
}

QString ComparisonPainter::describe(QPointF point) const {
    if (point.x() < xOf(0s) || point.x() > xOf(m_length))
        return {};
    const Time time = fromSeconds(toSeconds(m_length) * (point.x() - xOf(0s)) / (xOf(m_length) - xOf(0s)));
    QStringList lines{Wording::clock(time)};
    for (int variant = 0; variant < m_comparison.count(); ++variant) {
        const Run& run = runOf(variant);
        const GroupId group = m_comparison.groupOf(variant);
        const QString name = m_comparison.names()[variant];
        const QRectF strip = stripOf(variant);
        if (point.y() < m_chartHeight) {
            const auto samples = run.lag().of(group);
            const auto next = std::ranges::upper_bound(samples, time, {}, &Tally::time);
            const std::int64_t lag = next == samples.begin() ? noLag : std::prev(next)->lag;
            lines << (lag == noLag ? tr("%1: no commits").arg(name)
                                   : tr("%1: lag %2").arg(name, Names::number(lag)));
        } else if (const Partitions lanes = lanesOf(variant); strip.contains(point) && !lanes.empty()) {
            const auto row = static_cast<std::size_t>((point.y() - strip.top()) / strip.height() *
                                                      static_cast<qreal>(lanes.size()));
            const TopicPartition lane = lanes[std::min(row, lanes.size() - 1)];
            const auto spells = run.ownership().of(group, lane);
            const auto next =
                std::ranges::upper_bound(spells, Moment::endOf(time), {}, &OwnershipLog::Spell::moment);
            const ConsumerId reader = next == spells.begin() ? ConsumerId{} : std::prev(next)->reader;
            const Names names(run.names());
            lines << (reader.valid() ? tr("%1: %2 reads %3").arg(name, names.of(reader), names.of(lane))
                                     : tr("%1: nobody reads %2").arg(name, names.of(lane)));
        }
    }
    return lines.join(u'\n');
}

} // namespace lab
