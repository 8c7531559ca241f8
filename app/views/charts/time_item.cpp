#include "app/views/charts/time_item.h"

#include "app/session/seconds.h"

#include <QPainter>

namespace lab {

double TimeItem::secondsAt(qreal x) const {
    const double share = std::clamp((x - m_gutter) / plotWidth(), 0.0, 1.0);
    return m_axis->fromInSeconds() + share * toSeconds(m_axis->to() - m_axis->from());
}

qreal TimeItem::xAt(double seconds) const {
    return m_gutter +
           plotWidth() * (seconds - m_axis->fromInSeconds()) / toSeconds(m_axis->to() - m_axis->from());
}

Time TimeItem::timeAt(qreal x) const {
    return fromSeconds(secondsAt(x));
}

qreal TimeItem::xOf(Time time) const {
    return xAt(toSeconds(std::clamp(time, m_axis->from(), m_axis->to())));
}

void TimeItem::pick(qreal x, qreal /*y*/) {
    playback().seek(secondsAt(x));
}

QFont TimeItem::font(QFont::Weight weight) const {
    QFont result = theme().font(theme().sans, weight);
    if (m_roomy)
        result.setPixelSize(theme().bodyText + 2);
    return result;
}

void TimeItem::paintCursor(QPainter& painter, qreal top, qreal bottom) const {
    const Time now = run().now();
    const int x = qRound(xOf(now));
    if (now < run().reached() && now < m_axis->to())
        painter.fillRect(QRectF(x, top, width() - x, bottom - top), withAlpha(theme().surface, 0.62F));
    if (now >= m_axis->from() && now < m_axis->to())
        painter.fillRect(QRectF(x, top, 2, bottom - top), theme().text);
}

} // namespace lab
