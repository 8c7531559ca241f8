#include "app/kit/icon.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace lab {

Icon::Icon(QQuickItem* parent) : ThemedItem(parent) {
    setImplicitSize(16, 16);
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter* painter) {
    draw(*painter, m_name, boundingRect(), m_color);
}

void Icon::draw(QPainter& painter, const QString& name, const QRectF& box, const QColor& color) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter, box);
}

} // namespace lab
