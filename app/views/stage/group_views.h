#pragma once

#include "app/kit/view_list.h"
#include "app/views/stage/tile.h"

#include <QColor>

namespace lab {

/// A message on a consumer's lane.
LAB_VIEW(MessageView, MessageFields,
    LAB_SHOWN(bool, shown);
    LAB_SHOWN(QString, label);
    /// An error code, or what the message carries.
    LAB_SHOWN(QString, note);
    LAB_SHOWN(bool, response);
    /// From 0 at the consumer to 1 at the coordinator.
    LAB_SHOWN(qreal, progress);
    /// It has arrived, and only lingers.
    LAB_SHOWN(bool, faded);
    LAB_SHOWN(bool, error);
    LAB_SHOWN(QColor, fill);
    LAB_SHOWN(QColor, line);
    LAB_SHOWN(QColor, ink);
);

/// A member that the coordinator still counts, though a newer process runs under its name.
LAB_VIEW(GhostView, GhostFields,
    LAB_SHOWN(QString, text);
    LAB_SHOWN(qreal, session);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
);

/// A member on the coordinator's card.
LAB_VIEW(DotView, DotFields,
    LAB_SHOWN(QString, label);
    LAB_SHOWN(QColor, color);
    LAB_SHOWN(bool, filled);
    /// Under the consumer protocol: its epoch, and what stands between it and its target.
    LAB_SHOWN(QString, epoch);
    LAB_SHOWN(QString, progress);
);

/// A consumer's card and lane.
LAB_VIEW(CardView, ConsumerFields,
    LAB_SHOWN(int, id);
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, initials);
    LAB_SHOWN(QString, status);
    LAB_SHOWN(QColor, color);
    LAB_SHOWN(QColor, statusColor);
    LAB_SHOWN(QString, badge);
    LAB_SHOWN(QString, memberId);
    /// The first few.
    LAB_SHOWN(QStringList, partitions);
    /// Those of them that it has to give up, and those that it is yet to get.
    LAB_SHOWN(QStringList, leaving);
    LAB_SHOWN(QStringList, coming);
    LAB_SHOWN(int, longestPartition);
    LAB_SHOWN(int, partitionCount);
    /// The exception that it met, if recent or fatal.
    LAB_SHOWN(QString, problem);
    LAB_SHOWN(QString, explanation);
    /// Says what it is cut off from, if anything.
    LAB_SHOWN(QString, cut);
    LAB_SHOWN(bool, cutOff);
    /// The card above is a member of the same process.
    LAB_SHOWN(bool, linked);
    LAB_SHOWN(QString, tip);
    LAB_SHOWN(bool, running);
    LAB_SHOWN(bool, stopping);
    LAB_SHOWN(bool, hung);
    LAB_SHOWN(bool, isStatic);
    /// The caption is about it, or the group waits for it.
    LAB_SHOWN(bool, highlighted);
    /// What is left of the two timeouts, from 1 to 0, or negative where none runs.
    LAB_SHOWN(qreal, session);
    LAB_SHOWN(qreal, poll);
    /// A routine message's way along the lane, or negative.
    LAB_SHOWN(qreal, pulse);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
    MessageFields sent{};
    MessageFields answered{};
);

/// With the two messages on its lane.
class ConsumerView : public lab::CardView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(lab::MessageView* request READ request CONSTANT)
    Q_PROPERTY(lab::MessageView* response READ response CONSTANT)

public:
    ConsumerView() {
        connect(this, &ViewBase::changed, this, [this] {
            assignView(m_request, sent);
            assignView(m_response, answered);
        });
    }
    MessageView* request() { return &m_request; }
    MessageView* response() { return &m_response; }

private:
    MessageView m_request;
    MessageView m_response;
};

/// A group's box and its coordinator.
LAB_VIEW(BoxView, GroupFields,
    LAB_SHOWN(int, id);
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, detail);
    LAB_SHOWN(bool, focused);
    LAB_SHOWN(bool, allStatic);
    LAB_SHOWN(bool, dense);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
    /// A RebalanceStyle, and whether a switch to it is under way.
    LAB_SHOWN(int, style);
    LAB_SHOWN(bool, switching);
    /// Its totals, which have a line of their own where there is room.
    LAB_SHOWN(QString, processed);
    LAB_SHOWN(QString, duplicates);
    LAB_SHOWN(QString, lost);
    LAB_SHOWN(QString, skipped);
    LAB_SHOWN(bool, footer);
    LAB_SHOWN(QString, coordinator);
    LAB_SHOWN(bool, coordinatorDown);
    /// Under the consumer protocol: the epoch of the target, and its assignor.
    LAB_SHOWN(QString, target);
    LAB_SHOWN(QStringList, states);
    LAB_SHOWN(QString, state);
    LAB_SHOWN(QColor, stateColor);
    LAB_SHOWN(QColor, stateFill);
    LAB_SHOWN(QString, attendance);
    /// The timer that the group waits for, its setting, and what is left of it.
    LAB_SHOWN(QString, waitText);
    LAB_SHOWN(QString, waitSetting);
    LAB_SHOWN(qreal, waitLeft);
    std::vector<DotFields> members{};
    std::vector<Tile> tiles{};
);

/// With a dot for each member.
class GroupView : public lab::BoxView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    LAB_LIST(dots);

public:
    GroupView() {
        connect(this, &ViewBase::changed, this, [this] { m_dots.assign<DotView>(members); });
    }
};

} // namespace lab
