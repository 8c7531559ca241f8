#include "app/stage/tile_map_item.h"

#include <QPainter>

#include <cmath>

namespace lab {

TileMapItem::TileMapItem(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &TileMapItem::sourceChanged, this, [this] {
        if (m_topic)
            connect(m_topic, &TopicView::changed, this, &TileMapItem::follow, Qt::UniqueConnection);
        if (m_group)
            connect(m_group, &GroupView::changed, this, &TileMapItem::follow, Qt::UniqueConnection);
        follow();
    });
}

void TileMapItem::follow() {
    if (!m_topic && !m_group)
        return;
    if (const auto& tiles = m_topic ? m_topic->tiles : m_group->tiles; tiles != m_tiles) {
        m_tiles = tiles;
        update();
    }
}

QSizeF TileMapItem::pitch() const {
    const auto fits = [&](QSizeF size) {
        return std::floor(width() / size.width()) * std::floor(height() / size.height()) >=
               static_cast<qreal>(m_tiles.size());
    };
    for (int tall = 30; tall > 3; --tall)
        if (const QSizeF size(tall >= 18 ? tall * 3 / 2 + 4 : tall, tall); fits(size))
            return size;
    return {3, 3};
}

int TileMapItem::idAt(qreal x, qreal y) const {
    const QSizeF size = pitch();
    const int columns = static_cast<int>(width() / size.width());
    const int column = static_cast<int>(x / size.width());
    const int index = static_cast<int>(y / size.height()) * columns + column;
    return x >= 0 && y >= 0 && column < columns && index < std::ssize(m_tiles) ? m_tiles[index].id : -1;
}

void TileMapItem::paint(QPainter* painter) {
    const QSizeF size = pitch();
    const int columns = std::max(1, static_cast<int>(width() / size.width()));
    const qreal gap = size.height() >= 10 ? 2 : 1;
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setFont(theme().font(theme().sans, QFont::DemiBold));
    int index = 0;
    for (const Tile& tile : m_tiles) {
        const auto [row, column] = std::div(index++, columns);
        const QRectF rect(column * size.width(), row * size.height(), size.width() - gap,
                          size.height() - gap);
        painter->fillRect(rect, tile.color);
        if (tile.hollow) {
            painter->fillRect(rect.adjusted(1, 1, -1, -1), theme().surface);
            const qreal tall = std::round((rect.height() - 2) * tile.level / 8);
            painter->fillRect(QRectF(rect.left() + 1, rect.bottom() - 1 - tall, rect.width() - 2, tall),
                              theme().rebalancingFill);
        }
        if (size.height() >= 18) {
            painter->setPen(tile.hollow ? tile.color : theme().inverse);
            painter->drawText(rect, Qt::AlignCenter, tile.label);
        }
    }
}

} // namespace lab
