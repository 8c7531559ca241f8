#include "app/services/comparison/variant_mark.h"

#include <QPainter>

namespace lab {

VariantMark::VariantMark(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &VariantMark::changed, this, [this] { update(); });
    setImplicitSize(18, 18);
}

QPen VariantMark::penOf(int variant, const Theme& theme) {
    const std::array colors{theme.text, theme.accent, theme.member(2), theme.member(1)};
    const std::array<QList<qreal>, 4> dashes{{{}, {4, 1.5}, {1, 1.2}, {4, 1.2, 1, 1.2}}};
    QPen pen(colors.at(variant % 4), variant == 0 ? 1.5 : 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (variant > 0)
        pen.setDashPattern(dashes.at(variant % 4));
    return pen;
}

void VariantMark::draw(QPainter& painter, const QRectF& box, int variant, const Theme& theme) {
    const QPen pen = penOf(std::max(variant, 0), theme);
    const QRectF square(box.topLeft(), QSizeF(box.height(), box.height()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    if (const qreal y = qRound(box.center().y()); box.width() > box.height() + 8)
        painter.drawLine(QPointF(square.right() + 3, y), QPointF(box.right(), y));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawRoundedRect(square, 4, 4);
    painter.setPen(theme.inverse);
    painter.setFont(theme.font(theme.sans, QFont::Bold));
    painter.drawText(square, Qt::AlignCenter, QChar(u'A' + variant));
    painter.restore();
}

} // namespace lab
