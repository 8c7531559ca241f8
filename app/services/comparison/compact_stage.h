#pragma once

#include "app/kit/themed_item.h"
#include "app/services/comparison/comparison.h"
#include "app/views/stage/group_views.h"

namespace lab {

/// One variant's group in half a window: partitions with their lag, wires, and consumers with their rings.
/// As counts rise, rows lose their words and then become tiles.
class CompactStage : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Comparison* comparison MEMBER m_comparison WRITE setComparison NOTIFY inputChanged)
    Q_PROPERTY(int variant MEMBER m_variant NOTIFY inputChanged)
    Q_PROPERTY(QString groupState MEMBER m_state NOTIFY followed)
    Q_PROPERTY(QColor stateColor MEMBER m_stateColor NOTIFY followed)
    Q_PROPERTY(QColor stateFill MEMBER m_stateFill NOTIFY followed)
    /// The lag, and how many partitions are unread.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY followed)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY followed)

public:
    explicit CompactStage(QQuickItem* parent = nullptr);

    void setComparison(Comparison* comparison);
    /// What is under the pointer, as lines of text.
    Q_INVOKABLE QString describe(qreal x, qreal y) const;
    void paint(QPainter* painter) override;

signals:
    void inputChanged();
    void followed();

protected:
    void componentComplete() override;
    void refresh() override;

private:
    struct PartitionBox {
        QString name;
        std::optional<std::int64_t> lag;
        /// Places among the consumers, or -1: who reads it, and whom the coordinator has given it to.
        int reader = -1;
        int owner = -1;
        /// Those that read it beside the reader, as the members of a share group do.
        std::vector<int> peers{};
        QRectF box{};
    };
    struct ConsumerBox {
        ConsumerFields card;
        Tile tile;
        QRectF box{};
    };

    void gather(const Snapshot& snapshot, GroupId group);
    void arrange();
    void paintWires(QPainter& painter) const;
    void paintPartition(QPainter& painter, const PartitionBox& partition, const QBrush& stripes,
                        int nameWidth) const;
    void paintConsumer(QPainter& painter, const ConsumerBox& consumer) const;
    void paintAvatar(QPainter& painter, const ConsumerBox& consumer, const QRectF& box) const;

    QPointer<Comparison> m_comparison;
    int m_variant = 0;
    std::vector<PartitionBox> m_partitions;
    std::vector<ConsumerBox> m_consumers;
    bool m_partitionRows = true;
    bool m_consumerRows = true;
    std::int64_t m_lagScale = 1;
    QString m_state;
    QColor m_stateColor;
    QColor m_stateFill;
    QString m_summary;
    QString m_caption;
};

} // namespace lab
