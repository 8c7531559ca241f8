#pragma once

#include "app/stage/stage_model.h"
#include "app/window/themed_item.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab {

/// Draws ownership. A wire that is let go recoils to its consumer, and a new one reaches out from it.
class WiresItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Wires)
    Q_PROPERTY(lab::StageModel* stage READ stage WRITE setStage NOTIFY stageChanged)
    /// The last stretch, inside the group's box, runs straight.
    Q_PROPERTY(qreal inset MEMBER m_inset NOTIFY stageChanged)

public:
    explicit WiresItem(QQuickItem* parent = nullptr);
    [[nodiscard]] StageModel* stage() const { return m_stage; }
    void setStage(StageModel* stage);
    void paint(QPainter* painter) override;

signals:
    void stageChanged();

private:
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
    void paintWire(QPainter& painter, const Drawn& drawn) const;

    QPointer<StageModel> m_stage;
    qreal m_inset = 0;
    std::map<std::pair<TopicPartition, ConsumerId>, Drawn> m_drawn;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace lab
