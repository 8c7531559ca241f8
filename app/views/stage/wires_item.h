#pragma once

#include "app/kit/followed.h"
#include "app/kit/themed_item.h"
#include "app/views/stage/stage_model.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab {

/// Draws ownership. A wire that is let go recoils to its consumer, and a new one reaches out from it.
class WiresItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Wires)
    Q_PROPERTY(lab::StageModel* stage MEMBER m_stage NOTIFY stageChanged)
    /// The last stretch, inside the group's box, runs straight.
    Q_PROPERTY(qreal inset MEMBER m_inset NOTIFY stageChanged)

public:
    explicit WiresItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void stageChanged();

protected:
    void refresh() override;

private:
    /// The records that run along the wires. They move all the time, and the wires, costly to draw, seldom.
    class Dots : public QQuickPaintedItem {
    public:
        explicit Dots(WiresItem& wires) : QQuickPaintedItem(&wires), m_wires(wires) {}
        void paint(QPainter* painter) override;

    private:
        const WiresItem& m_wires;
    };

    struct Drawn {
        Wire wire;
        bool attached = true;
        /// How far it reaches from the consumer to the partition.
        qreal reach = 0;
        /// How far the record on it has come; 1 when there is none.
        qreal dot = 1;
    };

    void follow();
    void animate();
    /// From the consumer at 0 to the partition at 1.
    [[nodiscard]] QPointF pointOn(const Wire& wire, qreal way) const;
    [[nodiscard]] QColor colorOf(const Wire& wire) const;
    void paintWire(QPainter& painter, const Drawn& drawn) const;

    Followed<StageModel, &StageModel::wiresChanged> m_stage{[this] { follow(); }};
    qreal m_inset = 0;
    std::map<std::pair<TopicPartition, ConsumerId>, Drawn> m_drawn;
    Dots m_dots{*this};
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace lab
