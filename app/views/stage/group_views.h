#pragma once

#include "app/kit/view_list.h"
#include "app/views/stage/tile.h"

#include <QColor>

namespace lab {

/// A message on a consumer's lane.
struct MessageFields {
    bool shown = false;
    QString label{};
    /// An error code, or what the message carries.
    QString note{};
    bool response = false;
    /// From 0 at the consumer to 1 at the coordinator.
    qreal progress = 0;
    /// It has arrived, and only lingers.
    bool faded = false;
    bool error = false;
    QColor fill{};
    QColor line{};
    QColor ink{};
    bool operator==(const MessageFields&) const = default;
};

class MessageView : public lab::ViewBase, public MessageFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(bool shown MEMBER shown NOTIFY changed)
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note NOTIFY changed)
    Q_PROPERTY(bool response MEMBER response NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER progress NOTIFY changed)
    Q_PROPERTY(bool error MEMBER error NOTIFY changed)
    Q_PROPERTY(bool faded MEMBER faded NOTIFY changed)
    Q_PROPERTY(QColor fill MEMBER fill NOTIFY changed)
    Q_PROPERTY(QColor line MEMBER line NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER ink NOTIFY changed)
};

/// A member that the coordinator still counts, though a newer process runs under its name.
struct GhostFields {
    QString text{};
    qreal session = 0;
    qreal y = 0;
    qreal height = 0;
    bool operator==(const GhostFields&) const = default;
};

class GhostView : public lab::ViewBase, public GhostFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(qreal session MEMBER session NOTIFY changed)
    Q_PROPERTY(qreal y MEMBER y NOTIFY changed)
    Q_PROPERTY(qreal height MEMBER height NOTIFY changed)
};

/// A member on the coordinator's card.
struct DotFields {
    QString label{};
    QColor color{};
    bool filled = false;
    /// Under the consumer protocol: its epoch, and what stands between it and its target.
    QString epoch{};
    QString progress{};
    bool operator==(const DotFields&) const = default;
};

class DotView : public lab::ViewBase, public DotFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(bool filled MEMBER filled NOTIFY changed)
    Q_PROPERTY(QString epoch MEMBER epoch NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER progress NOTIFY changed)
};

/// A consumer's card and lane.
struct ConsumerFields {
    int id = 0;
    QString name{};
    QString initials{};
    QString status{};
    QColor color{};
    QColor statusColor{};
    QString badge{};
    QString memberId{};
    /// The first few.
    QStringList partitions{};
    /// Those of them that it has to give up, and those that it is yet to get.
    QStringList leaving{};
    QStringList coming{};
    int longestPartition = 0;
    int partitionCount = 0;
    /// The exception that it met, if recent or fatal.
    QString problem{};
    QString explanation{};
    /// Says what it is cut off from, if anything.
    QString cut{};
    bool cutOff = false;
    /// The card above is a member of the same process.
    bool linked = false;
    QString tip{};
    bool running = false;
    bool stopping = false;
    bool hung = false;
    bool isStatic = false;
    /// The caption is about it, or the group waits for it.
    bool highlighted = false;
    /// What is left of the two timeouts, from 1 to 0, or negative where none runs.
    qreal session = 0;
    qreal poll = 0;
    /// A routine message's way along the lane, or negative.
    qreal pulse = 0;
    qreal y = 0;
    qreal height = 0;
    MessageFields sent{};
    MessageFields answered{};
    bool operator==(const ConsumerFields&) const = default;
};

class ConsumerView : public lab::ViewBase, public ConsumerFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int id MEMBER id NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QString initials MEMBER initials NOTIFY changed)
    Q_PROPERTY(QString status MEMBER status NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(QColor statusColor MEMBER statusColor NOTIFY changed)
    Q_PROPERTY(QString badge MEMBER badge NOTIFY changed)
    Q_PROPERTY(QString memberId MEMBER memberId NOTIFY changed)
    Q_PROPERTY(QStringList partitions MEMBER partitions NOTIFY changed)
    Q_PROPERTY(int longestPartition MEMBER longestPartition NOTIFY changed)
    Q_PROPERTY(int partitionCount MEMBER partitionCount NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problem NOTIFY changed)
    Q_PROPERTY(QString explanation MEMBER explanation NOTIFY changed)
    Q_PROPERTY(QString cut MEMBER cut NOTIFY changed)
    Q_PROPERTY(bool cutOff MEMBER cutOff NOTIFY changed)
    Q_PROPERTY(bool linked MEMBER linked NOTIFY changed)
    Q_PROPERTY(QStringList leaving MEMBER leaving NOTIFY changed)
    Q_PROPERTY(QStringList coming MEMBER coming NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER tip NOTIFY changed)
    Q_PROPERTY(bool running MEMBER running NOTIFY changed)
    Q_PROPERTY(bool stopping MEMBER stopping NOTIFY changed)
    Q_PROPERTY(bool hung MEMBER hung NOTIFY changed)
    Q_PROPERTY(bool isStatic MEMBER isStatic NOTIFY changed)
    Q_PROPERTY(bool highlighted MEMBER highlighted NOTIFY changed)
    Q_PROPERTY(qreal session MEMBER session NOTIFY changed)
    Q_PROPERTY(qreal poll MEMBER poll NOTIFY changed)
    Q_PROPERTY(qreal pulse MEMBER pulse NOTIFY changed)
    Q_PROPERTY(qreal y MEMBER y NOTIFY changed)
    Q_PROPERTY(qreal height MEMBER height NOTIFY changed)
    Q_PROPERTY(lab::MessageView* request READ request CONSTANT)
    Q_PROPERTY(lab::MessageView* response READ response CONSTANT)

public:
    ConsumerView();
    MessageView* request() { return &m_request; }
    MessageView* response() { return &m_response; }

private:
    MessageView m_request;
    MessageView m_response;
};

/// A group's box and its coordinator.
struct GroupFields {
    int id = 0;
    QString name{};
    QString detail{};
    bool focused = false;
    bool allStatic = false;
    bool dense = false;
    qreal y = 0;
    qreal height = 0;
    /// A RebalanceStyle, and whether a switch to it is under way.
    int style = 0;
    bool switching = false;
    /// Its totals, which have a line of their own where there is room.
    QString processed{};
    QString duplicates{};
    QString lost{};
    QString skipped{};
    bool footer = false;
    QString coordinator{};
    bool coordinatorDown = false;
    /// Under the consumer protocol: the epoch of the target, and its assignor.
    QString target{};
    QStringList states{};
    QString state{};
    QColor stateColor{};
    QColor stateFill{};
    QString attendance{};
    /// The timer that the group waits for, its setting, and what is left of it.
    QString waitText{};
    QString waitSetting{};
    qreal waitLeft = 0;
    std::vector<DotFields> members{};
    std::vector<Tile> tiles{};
    bool operator==(const GroupFields&) const = default;
};

class GroupView : public lab::ViewBase, public GroupFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int id MEMBER id NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail NOTIFY changed)
    Q_PROPERTY(bool focused MEMBER focused NOTIFY changed)
    Q_PROPERTY(bool allStatic MEMBER allStatic NOTIFY changed)
    Q_PROPERTY(bool dense MEMBER dense NOTIFY changed)
    Q_PROPERTY(qreal y MEMBER y NOTIFY changed)
    Q_PROPERTY(qreal height MEMBER height NOTIFY changed)
    Q_PROPERTY(QString coordinator MEMBER coordinator NOTIFY changed)
    Q_PROPERTY(bool coordinatorDown MEMBER coordinatorDown NOTIFY changed)
    Q_PROPERTY(QString target MEMBER target NOTIFY changed)
    Q_PROPERTY(QStringList states MEMBER states NOTIFY changed)
    Q_PROPERTY(int style MEMBER style NOTIFY changed)
    Q_PROPERTY(bool switching MEMBER switching NOTIFY changed)
    Q_PROPERTY(QString processed MEMBER processed NOTIFY changed)
    Q_PROPERTY(QString duplicates MEMBER duplicates NOTIFY changed)
    Q_PROPERTY(QString lost MEMBER lost NOTIFY changed)
    Q_PROPERTY(QString skipped MEMBER skipped NOTIFY changed)
    Q_PROPERTY(bool footer MEMBER footer NOTIFY changed)
    Q_PROPERTY(QString state MEMBER state NOTIFY changed)
    Q_PROPERTY(QColor stateColor MEMBER stateColor NOTIFY changed)
    Q_PROPERTY(QColor stateFill MEMBER stateFill NOTIFY changed)
    Q_PROPERTY(QString attendance MEMBER attendance NOTIFY changed)
    Q_PROPERTY(QString waitText MEMBER waitText NOTIFY changed)
    Q_PROPERTY(QString waitSetting MEMBER waitSetting NOTIFY changed)
    Q_PROPERTY(qreal waitLeft MEMBER waitLeft NOTIFY changed)
    Q_PROPERTY(lab::ViewList* dots READ dots CONSTANT)

public:
    GroupView();
    ViewList* dots() { return &m_dots; }

private:
    ViewList m_dots;
};

} // namespace lab
