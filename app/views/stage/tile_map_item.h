#pragma once

#include "app/kit/followed.h"
#include "app/kit/themed_item.h"
#include "app/session/session.h"
#include "app/views/stage/group_views.h"
#include "app/views/stage/log_views.h"

namespace lab {

/// A topic's partitions or a group's consumers as tiles: at first as large as will fit, and zoomed in, large
/// enough to say how each is doing. A tile keeps its row and column at every level.
class TileMapItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(TileMap)
    Q_PROPERTY(lab::TopicView* topic MEMBER m_topic NOTIFY sourceChanged)
    Q_PROPERTY(lab::GroupView* group MEMBER m_group NOTIFY sourceChanged)
    /// Asked for the details of the tiles in view.
    Q_PROPERTY(lab::Session* session MEMBER m_session NOTIFY sourceChanged)
    Q_PROPERTY(bool zoomed READ zoomed NOTIFY viewChanged)
    Q_PROPERTY(bool detailed READ detailed NOTIFY viewChanged)
    /// The part of the whole map that is in view, in shares of its width and height.
    Q_PROPERTY(QRectF shownShare READ shownShare NOTIFY viewChanged)
    Q_PROPERTY(QRectF middleTile READ middleTile NOTIFY viewChanged)

public:
    explicit TileMapItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;
    [[nodiscard]] bool zoomed() const { return m_level > 0; }
    [[nodiscard]] bool detailed() const { return m_level == closest; }
    [[nodiscard]] QRectF shownShare() const;
    [[nodiscard]] QRectF middleTile() const;

    /// The partition number or consumer id at this point, or -1.
    Q_INVOKABLE int idAt(qreal x, qreal y) const;
    /// What the tile at this point says when the map is detailed, a line for each fact.
    Q_INVOKABLE QString detailAt(qreal x, qreal y) const;
    /// By so many levels. What is at the point stays there.
    Q_INVOKABLE void zoom(int by, qreal x, qreal y);
    Q_INVOKABLE void pan(qreal dx, qreal dy);

signals:
    void sourceChanged();
    void viewChanged();

protected:
    void refresh() override;

private:
    /// By a tile's id.
    using Details = std::map<int, TileDetail>;
    static constexpr int closest = 3;

    void follow();
    /// Only for the tiles in view. To describe them all would cost a frame.
    void followDetails();
    [[nodiscard]] Details ofPartitions(const std::vector<int>& ids) const;
    [[nodiscard]] Details ofConsumers(const std::vector<int>& ids) const;
    void setOffset(QPointF offset);
    /// What the rows and columns are made for. A panel that opens must not move the tiles that are looked at.
    [[nodiscard]] QSizeF gridSize() const { return zoomed() ? m_zoomedFrom : size(); }
    [[nodiscard]] QSizeF fittingPitch() const;
    [[nodiscard]] QSizeF pitch() const;
    [[nodiscard]] int columns() const;
    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] int indexAt(qreal x, qreal y) const;
    /// The columns and rows in view.
    [[nodiscard]] QRect cellsShown() const;
    void paintDetail(QPainter& painter, const QRectF& rect, const TileDetail& detail) const;

    Followed<TopicView, &TopicView::changed> m_topic{[this] { follow(); }};
    Followed<GroupView, &GroupView::changed> m_group{[this] { follow(); }};
    Followed<Session, &Session::published> m_session{[this] { followDetails(); }};
    std::vector<Tile> m_tiles;
    Details m_details;
    int m_level = 0;
    QPointF m_offset;
    QSizeF m_zoomedFrom;
};

} // namespace lab
