#pragma once

#include "app/kit/view_list.h"
#include "app/notation/parcel.h"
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
    Parcel parcel{};
);

/// A member that the coordinator still counts, though a newer process runs under its name.
LAB_VIEW(GhostView, GhostFields,
    LAB_SHOWN(QString, text);
    LAB_SHOWN(qreal, session);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
);

/// A member on the coordinator's card.
LAB_VIEW(MemberView, MemberFields,
    LAB_SHOWN(QString, label);
    LAB_SHOWN(QColor, color);
    /// The rebalance under way, if any, does not wait for it.
    LAB_SHOWN(bool, done);
    LAB_SHOWN(QString, memberId);
    /// Of its session, and as a share of that; or why it does not run.
    LAB_SHOWN(QString, timeLeft);
    LAB_SHOWN(qreal, session);
    /// A heartbeat is long overdue.
    LAB_SHOWN(bool, overdue);
    /// Its part in a rebalance, or else its assignment.
    LAB_SHOWN(QString, progress);
    /// Under the consumer protocol.
    LAB_SHOWN(QString, epoch);
);

/// The latest value of a key in __consumer_offsets.
LAB_VIEW(CommitView, CommitFields,
    LAB_SHOWN(QString, partition);
    /// The group and the partition.
    LAB_SHOWN(QString, key);
    LAB_SHOWN(QString, offset);
    LAB_SHOWN(bool, fresh);
);

/// A phase of a rebalance.
LAB_VIEW(PhaseView, PhaseFields,
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, meaning);
    /// What Playback::showPhase() takes.
    LAB_SHOWN(int, kind);
    LAB_SHOWN(int, round);
    LAB_SHOWN(bool, passed);
    LAB_SHOWN(bool, current);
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
    /// Its protocol, while its group has members of both.
    LAB_SHOWN(QString, speaks);
    LAB_SHOWN(bool, classic);
    LAB_SHOWN(bool, share);
    LAB_SHOWN(QString, memberId);
    /// The first few.
    LAB_SHOWN(QStringList, partitions);
    /// It may have some that its log does not name.
    LAB_SHOWN(bool, untold);
    /// Those of them that it has to give up, and those that it is yet to get.
    LAB_SHOWN(QStringList, leaving);
    LAB_SHOWN(QStringList, coming);
    /// They are not its own: only the coordinator still has them down for it.
    LAB_SHOWN(bool, believed);
    /// What else there is to know of it, where the card has room.
    LAB_SHOWN(QString, notes);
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
    /// Kubernetes starts it, and the user can only take its pod away.
    LAB_SHOWN(bool, inPod);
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
    LAB_SHOWN(bool, share);
    /// Its totals, which have a line of their own where there is room.
    LAB_SHOWN(QString, processed);
    LAB_SHOWN(QString, delay);
    LAB_SHOWN(QString, duplicates);
    LAB_SHOWN(QString, lost);
    LAB_SHOWN(QString, skipped);
    LAB_SHOWN(bool, footer);
    LAB_SHOWN(QString, coordinator);
    LAB_SHOWN(bool, coordinatorDown);
    /// That it has lately taken over from another broker.
    LAB_SHOWN(QString, succession);
    /// Under the consumer protocol: the epoch of the target, and its assignor.
    LAB_SHOWN(QString, target);
    /// All that it can be in, where no more is known of the coordinator.
    LAB_SHOWN(QStringList, states);
    LAB_SHOWN(QString, state);
    LAB_SHOWN(QColor, stateColor);
    LAB_SHOWN(QColor, stateFill);
    LAB_SHOWN(QString, attendance);
    /// The timer that the group waits for, its setting, and what is left of it.
    LAB_SHOWN(QString, waitText);
    LAB_SHOWN(QString, waitSetting);
    LAB_SHOWN(qreal, waitLeft);
    LAB_SHOWN(int, memberCount);
    /// Its partition of __consumer_offsets, and how many offsets it has there.
    LAB_SHOWN(QString, offsetsPartition);
    LAB_SHOWN(int, commitCount);
    /// Two of those fit on a line.
    LAB_SHOWN(bool, shortCommits);
    /// The height of the strip of phases, which is 0 without one.
    LAB_SHOWN(qreal, phasesHeight);
    /// Whom the rebalance waits for, or when it ended.
    LAB_SHOWN(QString, phaseNote);
    LAB_SHOWN(bool, rebalancing);
    /// What is wrong on its map, or that nothing is.
    LAB_SHOWN(QString, trouble);
    LAB_SHOWN(bool, troubled);
    std::vector<MemberFields> memberRows{};
    std::vector<CommitFields> commitRows{};
    std::vector<PhaseFields> phaseRows{};
    std::vector<Tile> tiles{};
);

/// With its lists.
class GroupView : public lab::BoxView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    LAB_LIST(members);
    LAB_LIST(commits);
    LAB_LIST(phases);

public:
    GroupView() {
        connect(this, &ViewBase::changed, this, [this] {
            m_members.assign<MemberView>(memberRows);
            m_commits.assign<CommitView>(commitRows);
            m_phases.assign<PhaseView>(phaseRows);
        });
    }
};

} // namespace lab
