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
    QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name));
    if (!file.open(QIODevice::ReadOnly))
        return;
    QSvgRenderer(file.readAll().replace("currentColor", m_color.name().toLatin1()))
        .render(painter, boundingRect());
}

} // namespace lab
