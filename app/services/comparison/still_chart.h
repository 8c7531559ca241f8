#pragma once

#include "app/kit/themed_item.h"
#include "app/services/comparison/comparison_painter.h"
#include "app/services/comparison/sweep_painter.h"

#include <QPainter>

namespace lab {

/// A chart that is drawn again only when its data, its size or the theme changes. It draws on the window's
/// thread, in updatePolish(), and paint() only copies that.
class StillChart : public lab::ThemedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ThemedItem::ThemedItem;
    void paint(QPainter* painter) override { painter->drawImage(0, 0, m_image); }

signals:
    void changed();

protected:
    template <class Source>
    void follow(QPointer<Source>& held, Source* source) {
        if (held)
            held->disconnect(this);
        held = source;
        if (source)
            connect(source, &Source::resultsChanged, this, &QQuickItem::polish);
        polish();
        emit changed();
    }
    void refresh() override { polish(); }
    void updatePolish() override;
    [[nodiscard]] virtual bool ready() const = 0;
    virtual void draw(QPainter& painter) const = 0;

private:
    QImage m_image;
};

class ComparisonChart : public lab::StillChart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Comparison* comparison MEMBER m_comparison WRITE setComparison NOTIFY changed)
    /// Where the time axis begins, and how far from the right it ends.
    Q_PROPERTY(int gutter READ gutter CONSTANT)
    Q_PROPERTY(int rightMargin READ rightMargin CONSTANT)

public:
    using StillChart::StillChart;
    void setComparison(Comparison* comparison) { follow(m_comparison, comparison); }
    static int gutter() { return ComparisonPainter::gutter; }
    static int rightMargin() { return ComparisonPainter::rightMargin; }
    Q_INVOKABLE QString describe(qreal x, qreal y) const;

protected:
    [[nodiscard]] bool ready() const override { return m_comparison && m_comparison->drawn(); }
    void draw(QPainter& painter) const override { artist().paint(painter); }

private:
    [[nodiscard]] ComparisonPainter artist() const { return {*m_comparison, theme(), size().toSize()}; }

    QPointer<Comparison> m_comparison;
};

class SweepChart : public lab::StillChart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::SweepModel* sweep MEMBER m_sweep WRITE setSweep NOTIFY changed)

public:
    using StillChart::StillChart;
    void setSweep(SweepModel* sweep) { follow(m_sweep, sweep); }
    /// The run whose point is there, if any.
    Q_INVOKABLE QString describe(qreal x, qreal y) const;
    /// Opens that run.
    Q_INVOKABLE void pick(qreal x, qreal y);
    Q_INVOKABLE QPointF pointOf(int value, int seed) const;

protected:
    [[nodiscard]] bool ready() const override { return m_sweep && m_sweep->ready(); }
    void draw(QPainter& painter) const override { artist().paint(painter); }

private:
    [[nodiscard]] SweepPainter artist() const { return {*m_sweep, theme(), size().toSize()}; }

    QPointer<SweepModel> m_sweep;
};

} // namespace lab
