#pragma once

#include "app/views/charts/time_item.h"

namespace lab {

/// A lane for each partition of the group in focus: in its reader's colour, and hatched while unread.
class OwnershipLanes : public lab::TimeItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ count NOTIFY lanesChanged)
    /// What its labels need on the left.
    Q_PROPERTY(int labelWidth MEMBER m_labelWidth NOTIFY lanesChanged)
    /// How long the lanes are hatched in view, up to the cursor, in words.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY summaryChanged)

public:
    using TimeItem::TimeItem;
    [[nodiscard]] int count() const { return static_cast<int>(m_lanes.size()); }
    [[nodiscard]] QString describe(qreal x, qreal y) const override;
    /// Also selects the event that began the stretch.
    void pick(qreal x, qreal y) override;
    void paint(QPainter* painter) override;

signals:
    void lanesChanged();
    void summaryChanged();

protected:
    void follow() override;

private:
    using Spell = OwnershipLog::Spell;
    /// A spell with its end.
    struct Stretch {
        Spell spell;
        Time until{};
    };

    [[nodiscard]] Stretch stretchAt(TopicPartition partition, Time time) const;
    /// What is drawn there: a gap too short to see is drawn wider than it was.
    [[nodiscard]] std::optional<std::pair<TopicPartition, Stretch>> stretchUnder(qreal x, qreal y) const;
    [[nodiscard]] bool hasLanes() const;
    [[nodiscard]] Time unreadInView() const;
    [[nodiscard]] QString labelOf(TopicPartition partition) const;
    void paintLane(QPainter& painter, TopicPartition partition, const QRect& lane,
                   const QBrush& stripes) const;
    [[nodiscard]] bool hasGaps() const;
    /// Somebody may read it whose log was not given, so its lane stays blank.
    [[nodiscard]] bool isUntold(const Readership& spell) const {
        return hasGaps() && !spell.holder().valid();
    }
    void paintGaps(QPainter& painter, TopicPartition hidden, TopicPartition shown, const QRect& lane) const;
    void paintWords(QPainter& painter, const QString& lane, const Stretch& stretch, const QRect& box) const;

    Partitions m_lanes;
    int m_labelWidth = 0;
    QString m_summary;
};

} // namespace lab
