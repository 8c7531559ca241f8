#include "app/panels/timeline_track.h"

#include <QPainter>

namespace lab {

void TimelineTrack::setSession(Session* session) {
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    if (session)
        connect(session, &Session::published, this, &TimelineTrack::follow);
    follow();
    emit sessionChanged();
}

void TimelineTrack::refresh() {
    follow();
    update();
}

void TimelineTrack::follow() {
    if (!m_session)
        return;
    const History& history = m_session->history();
    m_now = history.world().now();
    // It grows in leaps, so that the marks do not creep.
    m_length = std::max<Time>(history.scenario().duration, 1s);
    while (m_length < history.reached())
        m_length *= 2;
    const auto xOf = [&](Time time) {
        return qRound(width() * static_cast<qreal>(time.count()) / static_cast<qreal>(m_length.count()));
    };

    Picture picture{xOf(m_now), {}, {}};
    for (const Group& group : history.world().groups())
        for (const Rebalance& rebalance : history.world().metrics().group(group.id).rebalances)
            picture.rebalances.emplace_back(xOf(rebalance.start), xOf(rebalance.end.value_or(m_now)));
    for (const TimedAction& entry : history.scenario().timeline)
        if (entry.at <= m_length && (picture.actions.empty() || picture.actions.back() != xOf(entry.at)))
            picture.actions.push_back(xOf(entry.at));
    if (picture != m_picture) {
        m_picture = std::move(picture);
        update();
    }
    emit moved();
}

void TimelineTrack::paint(QPainter* painter) {
    const qreal middle = height() / 2;
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme().border);
    painter->drawRoundedRect(QRectF(0, middle - 2.5, width(), 5), 2.5, 2.5);
    painter->setBrush(theme().accent);
    painter->drawRoundedRect(QRectF(0, middle - 2.5, m_picture.cursor, 5), 2.5, 2.5);
    for (const auto& [from, to] : m_picture.rebalances) {
        const QRectF band(from, middle - 6, std::max(4, to - from), 12);
        painter->fillRect(band, theme().rebalancingFill);
        painter->fillRect(band, QBrush(theme().rebalancing, Qt::BDiagPattern));
    }
    painter->setBrush(theme().text);
    for (const qreal x : m_picture.actions)
        painter->drawPolygon(
            QPolygonF{{QPointF(x, middle - 7), QPointF(x - 4, middle - 13), QPointF(x + 4, middle - 13)}});
}

} // namespace lab
