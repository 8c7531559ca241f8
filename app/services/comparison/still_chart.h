#pragma once

#include "app/kit/themed_item.h"
#include "app/services/comparison/comparison.h"
#include "app/services/comparison/sweep_model.h"

namespace lab {

/// A chart that is drawn again only when its data, its size or the theme changes. It draws on the window's
/// thread, in updatePolish(), and paint() only copies that.
class StillChart : public lab::ThemedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ThemedItem::ThemedItem;
    void paint(QPainter* painter) override;

protected:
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
    Q_PROPERTY(lab::Comparison* comparison READ comparison WRITE setComparison NOTIFY changed)
    /// Where the time axis begins, and how far from the right it ends.
    Q_PROPERTY(int gutter READ gutter CONSTANT)
    Q_PROPERTY(int rightMargin READ rightMargin CONSTANT)

public:
    using StillChart::StillChart;
    [[nodiscard]] Comparison* comparison() const { return m_comparison; }
    void setComparison(Comparison* comparison);
    static int gutter();
    static int rightMargin();
    Q_INVOKABLE QString describe(qreal x, qreal y) const;

signals:
    void changed();

protected:
    [[nodiscard]] bool ready() const override { return m_comparison && m_comparison->drawn(); }
    void draw(QPainter& painter) const override;

private:
    QPointer<Comparison> m_comparison;
};

class SweepChart : public lab::StillChart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::SweepModel* sweep READ sweep WRITE setSweep NOTIFY changed)

public:
    using StillChart::StillChart;
    [[nodiscard]] SweepModel* sweep() const { return m_sweep; }
    void setSweep(SweepModel* sweep);
    /// The run whose point is there, if any.
    Q_INVOKABLE QString describe(qreal x, qreal y) const;
    /// Opens that run.
    Q_INVOKABLE void pick(qreal x, qreal y);
    Q_INVOKABLE QPointF pointOf(int value, int seed) const;

signals:
    void changed();

protected:
    [[nodiscard]] bool ready() const override { return m_sweep && m_sweep->ready(); }
    void draw(QPainter& painter) const override;

private:
    QPointer<SweepModel> m_sweep;
};

} // namespace lab
