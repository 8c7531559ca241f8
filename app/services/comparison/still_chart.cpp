#include "app/services/comparison/still_chart.h"

#include "app/services/comparison/comparison_painter.h"
#include "app/services/comparison/sweep_painter.h"

#include <QPainter>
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

void StillChart::paint(QPainter* painter) {
    painter->drawImage(0, 0, m_image);
}

void ComparisonChart::setComparison(Comparison* comparison) {
    if (m_comparison)
        m_comparison->disconnect(this);
    m_comparison = comparison;
    if (comparison)
        connect(comparison, &Comparison::resultsChanged, this, &QQuickItem::polish);
    polish();
    emit changed();
}

int ComparisonChart::gutter() {
    return ComparisonPainter::gutter;
}

int ComparisonChart::rightMargin() {
    return ComparisonPainter::rightMargin;
}

void ComparisonChart::draw(QPainter& painter) const {
    ComparisonPainter(*m_comparison, theme(), size().toSize()).paint(painter);
}

QString ComparisonChart::describe(qreal x, qreal y) const {
    return ready() ? ComparisonPainter(*m_comparison, theme(), size().toSize()).describe({x, y}) : QString();
}

void SweepChart::setSweep(SweepModel* sweep) {
    if (m_sweep)
        m_sweep->disconnect(this);
    m_sweep = sweep;
    if (sweep)
        connect(sweep, &SweepModel::resultsChanged, this, &QQuickItem::polish);
    polish();
    emit changed();
}

void SweepChart::draw(QPainter& painter) const {
    SweepPainter(*m_sweep, theme(), size().toSize()).paint(painter);
}

QString SweepChart::describe(qreal x, qreal y) const {
    const auto run = ready() ? SweepPainter(*m_sweep, theme(), size().toSize()).runAt({x, y}) : std::nullopt;
    return run ? m_sweep->describe(run->first, run->second) : QString();
}

void SweepChart::pick(qreal x, qreal y) {
    if (const auto run =
            m_sweep->ready() ? SweepPainter(*m_sweep, theme(), size().toSize()).runAt({x, y}) : std::nullopt)
        m_sweep->open(run->first, run->second);
}

QPointF SweepChart::pointOf(int value, int seed) const {
    return m_sweep->has(value, seed) ? SweepPainter(*m_sweep, theme(), size().toSize()).pixelOf(value, seed)
                                     : QPointF();
}

} // namespace lab
