#pragma once

#include "app/session/session_view.h"
#include "app/views/stage/glide.h"
#include "app/views/stage/group_views.h"
#include "app/views/stage/log_views.h"
#include "model/run/rebalance_story.h"

namespace lab {

class ConsumerPresenter;
class LanePresenter;
struct ColumnLayout;

/// A line from a partition to whoever has it.
struct Wire {
    enum class Kind {
        Reading,
        /// The process holds it and is not reading: hung, or no longer a member.
        Stalled,
        /// Only the coordinator believes in it.
        Believed,
        /// It is in the member's target, and has not been granted yet.
        Promised,
    };
    TopicPartition partition;
    ConsumerId consumer;
    Kind kind = Kind::Reading;
    qreal fromY = 0;
    qreal toY = 0;
    bool inFocus = true;
    /// A dot runs along the wire when this grows.
    Offset position = noOffset;
    bool operator==(const Wire&) const = default;
};

/// Everything on the stage, with its place from the top. QML decides the widths.
class StageModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal height MEMBER m_height NOTIFY inputChanged)
    /// What gets the room: overview, records or protocol.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY inputChanged)
    /// The one of these that suits what is happening.
    Q_PROPERTY(QString suggested MEMBER m_suggested NOTIFY suggestedChanged)
    /// The group in focus is a share group.
    Q_PROPERTY(bool sharing MEMBER m_sharing NOTIFY sharingChanged)
    Q_PROPERTY(qreal contentHeight MEMBER m_contentHeight NOTIFY laidOut)
    /// Where the logs end. Below them come a legend, if it fits, and the brokers.
    Q_PROPERTY(qreal logsHeight MEMBER m_logsHeight NOTIFY laidOut)
    LAB_LIST(brokers);
    LAB_LIST(topics);
    LAB_LIST(partitions);
    LAB_LIST(groups);
    LAB_LIST(consumers);
    LAB_LIST(ghosts);
    /// The card of the consumer last picked from the dense map.
    Q_PROPERTY(lab::ConsumerView* picked READ picked CONSTANT)

public:
    StageModel();
    ConsumerView* picked() { return &m_picked; }
    [[nodiscard]] const std::vector<Wire>& wires() const { return m_wires; }

    Q_INVOKABLE void pick(int consumer);
    Q_INVOKABLE QStringList topicNames() const;
    Q_INVOKABLE QString partitionTip(const QString& topic, int partition) const;

signals:
    void laidOut();
    void suggestedChanged();
    void sharingChanged();
    void wiresChanged();

protected:
    void refresh() override;

private:
    using Span = Glide::Span;
    struct Cast {
        Table<ConsumerId, ConsumerFields> cards;
        std::vector<GhostFields> ghosts;
    };
    /// The places that wires end at. They stay empty for a dense column.
    struct Anchors {
        PerPartition<Span> partitions;
        Table<ConsumerId, Span> cards;
        Table<ConsumerId, Span> ghosts;
    };

    [[nodiscard]] QString suggestion() const;
    /// Each returns the height that its column is to have.
    qreal placeLogs(Anchors& anchors);
    qreal placeGroups(const ConsumerPresenter& presenter, Anchors& anchors);
    void placeCards(const GroupFields& box, qreal top, const ColumnLayout& layout,
                    const ConsumerPresenter& presenter, const LanePresenter& lanes, Cast& cast,
                    Anchors& anchors);
    void connectWires(const ConsumerPresenter& presenter, const Anchors& anchors);

    qreal m_height = 400;
    QString m_subject;
    bool m_sharing = false;
    QString m_suggested = QStringLiteral("overview");
    Glide m_glide;
    QTimer m_frames;
    std::map<GroupId, StoryCache> m_stories;
    qreal m_contentHeight = 0;
    qreal m_logsHeight = 0;
    ConsumerView m_picked;
    ConsumerId m_pickedId;
    std::vector<Wire> m_wires;
};

} // namespace lab
