#pragma once

#include "app/stage/group_views.h"
#include "app/stage/log_views.h"
#include "app/window/themed_item.h"

namespace lab {

/// A topic's partitions or a group's consumers as tiles, as large as will fit.
class TileMapItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(TileMap)
    Q_PROPERTY(lab::TopicView* topic MEMBER m_topic NOTIFY sourceChanged)
    Q_PROPERTY(lab::GroupView* group MEMBER m_group NOTIFY sourceChanged)

public:
    explicit TileMapItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;
    /// The partition number or consumer id at this point, or -1.
    Q_INVOKABLE int idAt(qreal x, qreal y) const;

signals:
    void sourceChanged();

private:
    void follow();
    [[nodiscard]] QSizeF pitch() const;

    TopicView* m_topic = nullptr;
    GroupView* m_group = nullptr;
    std::vector<Tile> m_tiles;
};

} // namespace lab
