#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/log_views.h"

#include <QCoreApplication>
#include <QPainter>

namespace lab {

/// A whole log as one bar, in which a range that met with a mishap is plain to see however long the log is.
class LogOverview {
    Q_DECLARE_TR_FUNCTIONS(LogOverview)

public:
    LogOverview(const LogMarks& marks, const Theme& theme, const QRectF& bar)
        : m_marks(marks), m_theme(theme), m_bar(bar) {}

    void paintBar(QPainter& painter) const;
    /// Names the ranges, on a line under the bar.
    void paintWords(QPainter& painter, int pixelSize) const;
    /// The first record of the mishap at this point, or noOffset.
    [[nodiscard]] Offset mishapAt(qreal x) const;

private:
    void paintPlainWords(QPainter& painter) const;
    [[nodiscard]] qreal xOf(Offset offset) const;
    [[nodiscard]] QRectF boxOf(RangeSet::Range range) const;

    const LogMarks& m_marks;
    const Theme& m_theme;
    QRectF m_bar;
};

} // namespace lab
