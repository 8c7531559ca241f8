#pragma once

#include "app/kit/theme.h"
#include "app/views/stage/log_pieces.h"

#include <QPainter>

namespace lab {

/// Draws a share group's records in flight. Each has the colour of its member: outlined with a draining
/// lock while it is acquired, and solid once it is acknowledged.
class SharePainter {
public:
    SharePainter(QPainter& painter, const Theme& theme, const std::vector<ShareMark>& marks)
        : m_painter(painter), m_theme(theme), m_marks(marks) {}

    /// `said` is the record's label, if it shows one.
    void paint(const LogPiece& piece, const QRectF& rect, const QString& name, const QString& said) const;

private:
    [[nodiscard]] QColor fillOf(const ShareMark& mark) const;
    void paintMixed(const LogPiece& piece, const QRectF& rect, const QString& name) const;
    void paintDeliveries(int deliveries, const QRectF& rect) const;

    QPainter& m_painter;
    const Theme& m_theme;
    const std::vector<ShareMark>& m_marks;
};

} // namespace lab
