#include "app/views/timeline/timeline_track.h"

#include "app/kit/patterns.h"
#include "app/words/action_words.h"
#include "app/words/captions.h"
#include "app/words/trace.h"
#include "app/words/wording.h"

#include <QPainter>

namespace lab {
namespace {

using Kind = Mark::Kind;
constexpr int markWidth = 9;
constexpr int narrowestBand = 4;
/// The right end of a rebalance that has not ended.
constexpr int open = std::numeric_limits<int>::max() / 2;

} // namespace

int TimelineTrack::xOf(Time time) const {
    return inset() + qRound((width() - 2 * inset()) * toSeconds(time) / length());
}

void TimelineTrack::follow() {
    m_now = run().now();
    // It grows in leaps, so that the marks do not creep.
    m_length = std::max<Time>(run().scenario().duration, 1s);
    while (m_length < run().reached())
        m_length *= 2;
    const Source source{session().revision(), run().marks().revision(), m_length, width(), theme().dark()};
    const bool changed = std::exchange(m_source, source) != source;
    if (changed)
        gather();
    if (changed || m_cursor != xOf(m_now) || m_reached != xOf(run().reached()))
        update();
    m_cursor = xOf(m_now);
    m_reached = xOf(run().reached());
    emit moved();
}

void TimelineTrack::gather() {
    m_clusters.clear();
    for (const Kind kind : {Kind::Rebalance, Kind::Duplicate, Kind::Loss, Kind::Error, Kind::Act})
        for (const Mark& mark : run().marks().of(kind))
            add(kind, mark);
    const Timeline& timeline = run().scenario().timeline;
    const auto& taken = run().marks().of(Kind::Act);
    for (std::size_t at = 0; at < timeline.size() && timeline[at].at <= m_length; ++at)
        if (const Time time = timeline[at].at;
            time >= run().reached() && (taken.empty() || time > taken.back().moment.time))
            add(Kind::Act, {Moment::endOf(time)}, at);
    // An error often follows an action at once, and steps aside for it.
    const auto actions = std::ranges::find(m_clusters, Kind::Act, &Cluster::kind);
    for (auto error = m_clusters.begin(); error != actions; ++error)
        if (const auto action = std::ranges::lower_bound(actions, m_clusters.end(),
                                                         error->left - markWidth + 1, {}, &Cluster::left);
            error->kind == Kind::Error && action != m_clusters.end() &&
            action->left < error->left + markWidth - 1)
            error->left = error->right = action->left + (error->left < action->left ? -markWidth : markWidth);
}

void TimelineTrack::add(Kind kind, const Mark& mark, std::optional<std::size_t> planned) {
    const int left = xOf(mark.moment.time);
    int right = left;
    if (kind == Kind::Rebalance)
        right = mark.end ? std::max(xOf(mark.end->time), left + narrowestBand) : open;
    if (!m_clusters.empty() && m_clusters.back().kind == kind) {
        Cluster& last = m_clusters.back();
        // Records go wrong in runs, which are drawn as one.
        const bool joins = kind == Kind::Rebalance                    ? left <= last.right
                           : kind == Kind::Act || kind == Kind::Error ? left < last.left + markWidth
                                                                      : left < last.right + markWidth;
        if (joins) {
            last.right = std::max(last.right, right);
            last.records += mark.count;
            ++last.marks;
            return;
        }
    }
    m_clusters.push_back({kind, mark, left, right, 1, mark.count, planned});
}

int TimelineTrack::rightOf(const Cluster& cluster) const {
    return cluster.right == open ? std::max(m_reached, cluster.left + narrowestBand) : cluster.right;
}

qreal TimelineTrack::levelOf(Kind kind) const {
    const qreal middle = height() / 2;
    return kind == Kind::Rebalance                    ? middle
           : kind == Kind::Act || kind == Kind::Error ? middle - 12
                                                      : middle + 12;
}

const TimelineTrack::Cluster* TimelineTrack::clusterAt(qreal x, qreal y) const {
    const Cluster* nearest = nullptr;
    qreal least = 6;
    for (const Cluster& cluster : m_clusters) {
        const qreal away = std::max({cluster.left - x, x - rightOf(cluster), 0.0});
        if (std::abs(y - levelOf(cluster.kind)) <= 6 && away <= least) {
            least = away;
            nearest = &cluster;
        }
    }
    return nearest;
}

QString TimelineTrack::wordsFor(const Cluster& cluster) const {
    const Setup& names = run().names();
    const Mark& mark = cluster.first;
    const Event* event = run().event(mark.event);
    switch (cluster.kind) {
    case Kind::Act:
        if (cluster.planned)
            return ActionWords::of(run().scenario().timeline.at(*cluster.planned).action).label;
        return event ? ActionWords::of(*event->as<event::ActionTaken>()->action).label : tr("An action");
    case Kind::Rebalance:
        return mark.end ? tr("%1 rebalances for %2")
                              .arg(Names(names).of(mark.group),
                                   Wording::duration(mark.end->time - mark.moment.time))
                        : tr("%1 is rebalancing").arg(Names(names).of(mark.group));
    case Kind::Duplicate:
        return tr("Records processed again: %1").arg(Names::number(cluster.records));
    case Kind::Loss:
        return tr("Records lost: %1").arg(Names::number(cluster.records));
    case Kind::Error:
        break;
    }
    if (!event)
        return tr("An error");
    const QString caption = Captions::of({event, 1}, names);
    return caption.isEmpty() ? traceText(*event, names) : caption;
}

QString TimelineTrack::describe(qreal x, qreal y) const {
    const Cluster* cluster = clusterAt(x, y);
    if (!cluster)
        return {};
    QString words = Wording::clock(cluster->first.moment.time) + u'\n' + wordsFor(*cluster);
    if (cluster->marks > 1 && cluster->kind != Kind::Duplicate && cluster->kind != Kind::Loss)
        words += u'\n' + tr("and %1 more close by").arg(Names::number(cluster->marks - 1));
    return words;
}

bool TimelineTrack::pick(qreal x, qreal y) {
    const Cluster* cluster = clusterAt(x, y);
    if (!cluster)
        return false;
    const Mark mark = cluster->first;
    // The groove is for dragging, so only a rebalance's beginning catches a press, and never from the handle.
    if (cluster->kind == Kind::Rebalance && std::abs(x - m_cursor) <= inset())
        return false;
    if (cluster->kind == Kind::Rebalance && x > cluster->left + narrowestBand) {
        session().selectEvent(mark.event);
        return false;
    }
    playback().visit(mark.moment, mark.event);
    return true;
}

void TimelineTrack::paint(QPainter* painter) {
    if (!ready())
        return;
    const qreal middle = height() / 2;
    painter->setPen(Qt::NoPen);
    const QColor watched = withAlpha(theme().accent, 0.35F);
    for (const auto& [right, color] : {std::pair(xOf(m_length), theme().border),
                                       std::pair(m_reached, watched), std::pair(m_cursor, theme().accent)}) {
        painter->setBrush(color);
        painter->drawRoundedRect(QRectF(inset(), middle - 3, right - inset(), 6), 3, 3);
    }
    const QBrush stripes = hatching(theme());
    for (const Cluster& cluster : m_clusters) {
        if (cluster.kind != Kind::Rebalance) {
            paintMark(*painter, cluster);
            continue;
        }
        const QRectF band(cluster.left, middle - 5, rightOf(cluster) - cluster.left, 10);
        painter->fillRect(band, theme().stripe);
        if (band.width() > narrowestBand + 2)
            painter->fillRect(band.adjusted(1, 1, -1, -1), stripes);
    }
}

void TimelineTrack::paintMark(QPainter& painter, const Cluster& cluster) const {
    painter.save();
    painter.translate(cluster.left, levelOf(cluster.kind));
    const QColor ink = cluster.kind == Kind::Act         ? theme().text
                       : cluster.kind == Kind::Duplicate ? theme().duplicate
                                                         : theme().danger;
    if (cluster.right >= cluster.left + markWidth)
        painter.fillRect(QRectF(4, -1, cluster.right - cluster.left - 4, 2), ink);
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(cluster.planned ? theme().background : ink);
    switch (cluster.kind) {
    case Kind::Act:
        painter.drawEllipse(QPointF(), 3.2, 3.2);
        break;
    case Kind::Error:
        painter.drawPolygon(QPolygonF{{QPointF(0, 4), QPointF(-4, 0), QPointF(0, -4), QPointF(4, 0)}});
        break;
    case Kind::Duplicate:
        painter.drawRect(QRectF(-1.5, -1.5, 5, 5));
        painter.drawPolyline(QPolygonF{{QPointF(-4, 1.5), QPointF(-4, -4), QPointF(1.5, -4)}});
        break;
    case Kind::Rebalance: // A bar, which is drawn elsewhere.
        break;
    case Kind::Loss:
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(-3, -3), QPointF(3, 3));
        painter.drawLine(QPointF(-3, 3), QPointF(3, -3));
    }
    painter.restore();
}

} // namespace lab
