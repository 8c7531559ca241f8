#include "app/views/stage/tile_map_item.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/views/stage/log_presenter.h"

#include <QPainter>

#include <cmath>

namespace lab {

TileMapItem::TileMapItem(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &QQuickItem::visibleChanged, this, &TileMapItem::followDetails);
}

void TileMapItem::follow() {
    if (const auto& tiles = m_topic ? m_topic->tiles : m_group->tiles; tiles != m_tiles) {
        const bool recounted = tiles.size() != m_tiles.size();
        m_tiles = tiles;
        if (recounted)
            refresh();
        update();
    }
}

void TileMapItem::followDetails() {
    if (!detailed() || !m_session || !isVisible())
        return;
    std::vector<int> ids;
    const QRect cells = cellsShown();
    const int across = columns();
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        for (int column = cells.left(); column <= cells.right(); ++column)
            if (const int index = row * across + column; index < std::ssize(m_tiles))
                ids.push_back(m_tiles[index].id);
    if (const Details now = m_topic ? ofPartitions(ids) : ofConsumers(ids);
        std::exchange(m_details, now) != now)
        update();
}

TileMapItem::Details TileMapItem::ofPartitions(const std::vector<int>& ids) const {
    const Snapshot& snapshot = m_session->snapshot();
    const TopicId topic = snapshot.setup().topicId(m_topic->name.toStdString());
    if (!topic.valid())
        return {};
    const LogPresenter presenter(snapshot, m_session->focus(), theme());
    Details details;
    for (const int id : ids) {
        if (id >= snapshot.setup().topics()[topic].partitions)
            continue;
        const PartitionFields row = presenter.partition({topic, id});
        const ConsumerId reader = presenter.readership({topic, id}).reader;
        details[id] = {row.label, row.lag.isEmpty() ? QString() : tr("lag %1").arg(row.lag),
                       row.tag.isEmpty() && reader.valid() ? Names(snapshot.setup()).of(reader) : row.tag};
    }
    return details;
}

TileMapItem::Details TileMapItem::ofConsumers(const std::vector<int>& ids) const {
    const Snapshot& snapshot = m_session->snapshot();
    const ConsumerPresenter presenter(snapshot, theme());
    Details details;
    for (const int id : ids) {
        if (id >= snapshot.consumers.count())
            continue;
        const ConsumerFields card = presenter.card({id});
        const int held = static_cast<int>(snapshot.holding({id}).held.size());
        details[id] = {card.name, Names::partitionCount(held), card.status};
    }
    return details;
}

void TileMapItem::refresh() {
    setOffset(m_offset);
}

QSizeF TileMapItem::fittingPitch() const {
    const QSizeF room = gridSize();
    const auto fits = [&](QSizeF size) {
        return std::floor(room.width() / size.width()) * std::floor(room.height() / size.height()) >=
               static_cast<qreal>(m_tiles.size());
    };
    for (int tall = 40; tall > 3; --tall)
        if (const QSizeF size(tall >= 18 ? tall * 3 / 2 + 4 : tall, tall); fits(size))
            return size;
    return {3, 3};
}

QSizeF TileMapItem::pitch() const {
    const QSizeF from = fittingPitch();
    if (!zoomed())
        return from;
    const QSizeF to = QSizeF(m_topic ? 116 : 168, 46) * theme().growth();
    const auto between = [&](qreal least, qreal most) {
        return std::round(least * std::pow(most / least, qreal(m_level) / closest));
    };
    return {between(from.width(), to.width()), between(from.height(), to.height())};
}

int TileMapItem::columns() const {
    return std::max(1, static_cast<int>(std::min(gridSize().width() / fittingPitch().width(),
                                                 static_cast<qreal>(m_tiles.size()))));
}

QSizeF TileMapItem::extent() const {
    return {columns() * pitch().width(),
            std::ceil(static_cast<qreal>(m_tiles.size()) / columns()) * pitch().height()};
}

QRectF TileMapItem::shownShare() const {
    const QSizeF all = extent().expandedTo(size() + QSizeF(0, m_offset.y())).expandedTo({1, 1});
    return {m_offset.x() / all.width(), m_offset.y() / all.height(), width() / all.width(),
            height() / all.height()};
}

QRect TileMapItem::cellsShown() const {
    const QSizeF step = pitch();
    return {
        QPoint(static_cast<int>(m_offset.x() / step.width()), static_cast<int>(m_offset.y() / step.height())),
        QPoint(std::min(columns() - 1, static_cast<int>((m_offset.x() + width()) / step.width())),
               static_cast<int>((m_offset.y() + height()) / step.height()))};
}

void TileMapItem::setOffset(QPointF offset) {
    // A map that leaves room below it may be moved that far, so that a tile can stay under the pointer.
    const qreal slack = std::min(height() * pitch().height() / fittingPitch().height() - height(),
                                 extent().height() - pitch().height());
    const QSizeF beyond = zoomed() ? (extent() - size()).expandedTo({0, std::max(0.0, slack)}) : QSizeF(0, 0);
    m_offset = {std::round(std::clamp(offset.x(), 0.0, beyond.width())),
                std::round(std::clamp(offset.y(), 0.0, beyond.height()))};
    followDetails();
    update();
    emit viewChanged();
}

void TileMapItem::zoom(int by, qreal x, qreal y) {
    const QSizeF before = pitch();
    m_zoomedFrom = gridSize();
    m_level = std::clamp(m_level + by, 0, closest);
    setOffset({(m_offset.x() + x) * pitch().width() / before.width() - x,
               (m_offset.y() + y) * pitch().height() / before.height() - y});
}

void TileMapItem::pan(qreal dx, qreal dy) {
    setOffset(m_offset + QPointF(dx, dy));
}

int TileMapItem::indexAt(qreal x, qreal y) const {
    const QSizeF step = pitch();
    const int column = static_cast<int>((x + m_offset.x()) / step.width());
    const int index = static_cast<int>((y + m_offset.y()) / step.height()) * columns() + column;
    return x >= 0 && y >= 0 && column < columns() && index < std::ssize(m_tiles) ? index : -1;
}

QRectF TileMapItem::middleTile() const {
    const int index = indexAt(width() / 2, height() / 2);
    const int row = index / columns();
    const int column = index % columns();
    const QPointF corner(column * pitch().width(), row * pitch().height());
    return index < 0 ? QRectF() : QRectF(corner - m_offset, pitch());
}

int TileMapItem::idAt(qreal x, qreal y) const {
    const int index = indexAt(x, y);
    return index < 0 ? -1 : m_tiles[index].id;
}

QString TileMapItem::detailAt(qreal x, qreal y) const {
    const auto found = m_details.find(idAt(x, y));
    if (!detailed() || found == m_details.end())
        return {};
    return QStringList{found->second.name, found->second.state, found->second.figure}.join(u'\n');
}

void TileMapItem::paint(QPainter* painter) {
    const QSizeF step = pitch();
    const QRect cells = cellsShown();
    const int across = columns();
    const qreal gap = step.height() >= 10 ? 2 : 1;
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setFont(theme().font(theme().sans, QFont::DemiBold));
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left();
             column <= cells.right() && row * across + column < std::ssize(m_tiles); ++column) {
            const Tile& tile = m_tiles[row * across + column];
            const QRectF rect(column * step.width() - m_offset.x(), row * step.height() - m_offset.y(),
                              step.width() - gap, step.height() - gap);
            painter->fillRect(rect, tile.look == Tile::Look::Working ? theme().border : tile.color);
            // Whose it is shows only up close, as many pale colours make mud.
            if (tile.look == Tile::Look::Working && (zoomed() || m_group))
                painter->fillRect(rect.adjusted(0, rect.height() - std::min(3.0, rect.height() / 4), 0, 0),
                                  tile.color);
            if (tile.look == Tile::Look::Idle)
                painter->fillRect(rect.adjusted(1, 1, -1, -1), theme().surface);
            if (step.height() < 18 || step.width() < static_cast<qreal>(30 + 8 * (tile.label.size() - 3)))
                continue;
            painter->setPen(tile.look == Tile::Look::Trouble ? theme().inverse : theme().text);
            if (const auto detail = m_details.find(tile.id); detailed() && detail != m_details.end())
                paintDetail(*painter, rect, detail->second);
            else
                painter->drawText(rect, Qt::AlignCenter, tile.label);
        }
    }
}

void TileMapItem::paintDetail(QPainter& painter, const QRectF& rect, const TileDetail& detail) const {
    const QRectF inside = rect.adjusted(6, 4, -6, -4);
    const int room = static_cast<int>(inside.width());
    painter.setFont(theme().font(theme().sans));
    const int taken = painter.fontMetrics().horizontalAdvance(detail.figure) + 4;
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop, detail.figure);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(detail.state, Qt::ElideRight, room));
    painter.setFont(theme().font(theme().sans, QFont::DemiBold));
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop,
                     painter.fontMetrics().elidedText(detail.name, Qt::ElideMiddle, room - taken));
}

} // namespace lab
