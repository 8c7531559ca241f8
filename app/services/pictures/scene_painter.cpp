#include "app/services/pictures/scene_painter.h"

#include "app/views/charts/time_chart.h"

#include <QJSValue>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace lab {
namespace {

/// Qt Quick's own item classes are private, so they are told apart and read by the properties that QML
/// documents.
template <class Value>
Value valueOf(const QObject& object, const char* property) {
    return object.property(property).value<Value>();
}

void paintRectangle(QPainter& painter, const QQuickItem& item) {
    const QRectF box(QPointF(), item.size().toSize());
    const QObject& border = *valueOf<QObject*>(item, "border");
    const auto fill = valueOf<QColor>(item, "color");
    const auto line = valueOf<QColor>(border, "color");
    // A border that was never set reads as black, which no theme has.
    const qreal width = line == Qt::black || line.alpha() == 0 ? 0 : qRound(valueOf<qreal>(border, "width"));
    const qreal radius = std::min({valueOf<qreal>(item, "radius"), box.width() / 2, box.height() / 2});
    const auto draw = [&](qreal inset, const QPen& pen, const QBrush& brush) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    };
    painter.setRenderHint(QPainter::Antialiasing, radius > 0 || width > 0);
    if (fill.alpha() > 0)
        draw(line.alpha() == 255 ? width / 2 : width, Qt::NoPen, fill);
    if (width > 0)
        draw(width / 2, QPen(line, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin), Qt::NoBrush);
}

void layOut(QTextLayout& layout, QTextOption::WrapMode wrap, qreal width) {
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(wrap);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width);
    layout.endLayout();
}

/// As many as the item itself has found room for.
QStringList linesOf(const QQuickItem& item, const QFont& font, qreal width) {
    const QString text = valueOf<QString>(item, "text").replace(u'\n', QChar::LineSeparator);
    QTextLayout layout(text, font);
    layOut(layout, static_cast<QTextOption::WrapMode>(valueOf<int>(item, "wrapMode")), width);
    const int count = std::min(layout.lineCount(), std::max(1, valueOf<int>(item, "lineCount")));
    QStringList lines;
    for (int index = 0; index < count; ++index) {
        const QTextLine line = layout.lineAt(index);
        const bool last = index + 1 == count;
        QString words = text.mid(line.textStart(), last ? -1 : line.textLength());
        words.replace(QChar::LineSeparator, u' ');
        if (last && valueOf<bool>(item, "truncated"))
            words = QFontMetricsF(font).elidedText(
                words, static_cast<Qt::TextElideMode>(valueOf<int>(item, "elide")), width);
        while (!last && words.endsWith(u' '))
            words.chop(1);
        lines << words;
    }
    return lines;
}

void paintText(QPainter& painter, const QQuickItem& item) {
    auto font = valueOf<QFont>(item, "font");
    if (valueOf<int>(item, "fontSizeMode") != 0)
        font.setPixelSize(std::max(1, valueOf<QJSValue>(item, "fontInfo").property("pixelSize").toInt()));
    const QRectF box = QRectF(QPointF(), item.size()) -
                       QMarginsF(valueOf<qreal>(item, "leftPadding"), valueOf<qreal>(item, "topPadding"),
                                 valueOf<qreal>(item, "rightPadding"), valueOf<qreal>(item, "bottomPadding"));
    const auto shareOf = [&](const char* alignment, int middle, int end) {
        const int flag = valueOf<int>(item, alignment);
        return flag == middle ? 0.5 : flag == end ? 1.0 : 0.0;
    };
    const qreal across = shareOf("effectiveHorizontalAlignment", Qt::AlignHCenter, Qt::AlignRight);
    const qreal down = shareOf("verticalAlignment", Qt::AlignVCenter, Qt::AlignBottom);
    const auto height = valueOf<qreal>(item, "contentHeight");
    qreal top = box.top() + (box.height() - height) * down;
    painter.setPen(valueOf<QColor>(item, "color"));
    const QStringList lines = linesOf(item, font, box.width());
    for (const QString& words : lines) {
        QTextLayout layout(words, font);
        layOut(layout, QTextOption::NoWrap, box.width());
        const QTextLine line = layout.lineAt(0);
        const qreal left = box.left() + (box.width() - line.naturalTextWidth()) * across;
        line.draw(&painter, {left, qRound(top + line.ascent()) - line.ascent()});
        top += height / static_cast<qreal>(lines.size());
    }
}

void paintContent(QPainter& painter, QQuickItem& item) {
    const QRectF box = item.boundingRect();
    if (box.isEmpty() || (painter.hasClipping() && !painter.clipBoundingRect().intersects(box)))
        return;
    painter.save();
    if (auto* painted = qobject_cast<QQuickPaintedItem*>(&item)) {
        painter.setClipRect(box, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing, painted->antialiasing());
        if (auto* chart = qobject_cast<TimeChart*>(painted))
            chart->paintAsVector(painter);
        else
            painted->paint(&painter);
    } else if (item.property("radius").isValid()) {
        paintRectangle(painter, item);
    } else if (item.property("wrapMode").isValid()) {
        // Markup is only for links, and a picture cannot be clicked.
        if (item.property("textFormat").toInt() == Qt::PlainText)
            paintText(painter, item);
    }
    painter.restore();
}

} // namespace

void paintScene(QPainter& painter, QQuickItem& item) {
    if (!item.isVisible() || item.opacity() == 0)
        return;
    painter.save();
    // On whole pixels, for sharp edges.
    painter.translate(item.mapToScene({}).toPoint() -
                      (item.parentItem() ? item.parentItem()->mapToScene({}).toPoint() : QPoint()));
    painter.rotate(item.rotation());
    painter.scale(item.scale(), item.scale());
    painter.setOpacity(painter.opacity() * item.opacity());
    if (item.clip())
        painter.setClipRect(item.clipRect(), Qt::IntersectClip);
    QList<QQuickItem*> children = item.childItems();
    std::ranges::stable_sort(children, {}, &QQuickItem::z);
    const auto above = std::ranges::lower_bound(children, 0.0, {}, &QQuickItem::z);
    const auto paintChild = [&](QQuickItem* child) { paintScene(painter, *child); };
    std::for_each(children.begin(), above, paintChild);
    paintContent(painter, item);
    std::for_each(above, children.end(), paintChild);
    painter.restore();
}

} // namespace lab
