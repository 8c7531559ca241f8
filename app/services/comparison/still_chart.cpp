#include "app/services/comparison/still_chart.h"

#include <QQuickWindow>

namespace lab {

void StillChart::updatePolish() {
    m_image = {};
    if (ready() && width() >= 160 && height() >= 100) {
        const qreal ratio = window()->effectiveDevicePixelRatio();
        m_image = QImage(size().toSize() * ratio, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(ratio);
        QPainter painter(&m_image);
        draw(painter);
    }
    update();
}

QString ComparisonChart::describe(qreal x, qreal y) const {
    return ready() ? artist().describe({x, y}) : QString();
}

QString SweepChart::describe(qreal x, qreal y) const {
    const auto run = ready() ? artist().runAt({x, y}) : std::nullopt;
    return run ? m_sweep->describe(run->first, run->second) : QString();
}

void SweepChart::pick(qreal x, qreal y) {
    if (const auto run = ready() ? artist().runAt({x, y}) : std::nullopt)
        m_sweep->open(run->first, run->second);
}

QPointF SweepChart::pointOf(int value, int seed) const {
    return m_sweep->has(value, seed) ? artist().pixelOf(value, seed) : QPointF();
}

} // namespace lab
