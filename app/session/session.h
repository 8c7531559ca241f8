#pragma once

#include "app/services/lab/branches.h"
#include "model/run/steps.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace lab {

/// One run as the window shows it: its history, its caption and the group in focus. Whoever moves the
/// history calls publish(), once a frame, and every view model follows.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session belongs to a Lab.")
    Q_PROPERTY(QString title READ title NOTIFY loaded)
    Q_PROPERTY(QString description READ description NOTIFY loaded)
    Q_PROPERTY(QString caption READ caption NOTIFY published)
    Q_PROPERTY(QString clock READ clock NOTIFY published)
    Q_PROPERTY(int focusedGroup READ focusedGroup WRITE setFocusedGroup NOTIFY published)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY published)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY published)
    /// The id of the event that was last clicked, or 0. History::event() finds it.
    Q_PROPERTY(qint64 selectedEvent READ selectedEvent WRITE selectEvent NOTIFY selectedEventChanged)

public:
    /// Where playback is to go after the timeline has changed, which may take a while.
    struct Destination {
        Time time{};
        /// How far to simulate first, so that the branch's future is there to scrub through.
        Time reached{};
    };

    explicit Session(QObject* parent = nullptr);

    void load(Scenario scenario) { loadBranches(Branches(std::move(scenario))); }
    void loadBranches(Branches branches);
    /// Back to time 0 with a fresh history, and with all that the user has done.
    void startOver();
    History& history() { return *m_history; }
    [[nodiscard]] const History& history() const { return *m_history; }
    [[nodiscard]] const World& world() const { return m_history->world(); }
    void publish();
    /// Changes whenever the scenario, its timeline or its branches do.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Takes these actions now, all or none. Returns why not. In the past, they start a new branch.
    Verdict act(const std::vector<Action>& actions);
    /// The names that the scenario's own timeline adds, now or later.
    [[nodiscard]] std::vector<std::string> scriptedConsumers() const;
    /// Back to time 0, without the user's actions and branches.
    void reset();
    /// Takes back the last action, reset, load, or change to the list of branches.
    std::optional<Destination> undo() { return restore(m_undo, m_redo); }
    std::optional<Destination> redo() { return restore(m_redo, m_undo); }
    [[nodiscard]] bool hasUserActions() const { return !m_branches.untouched(); }
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }

    [[nodiscard]] const Branches& branches() const { return m_branches; }
    /// The clock stays where it is, so that the same moment can be compared.
    std::optional<Destination> switchBranch(int index);
    /// Returns why not, or an empty text.
    QString renameBranch(int index, const QString& name);
    /// Any but the current one.
    bool removeBranch(int index);

    [[nodiscard]] qint64 selectedEvent() const { return m_selected; }
    void selectEvent(qint64 id);

    /// Makes this step the caption, until the next one or until it has grown old.
    void tell(std::span<const Event> step);
    /// After a jump: the caption is that of the last step of this weight before the cursor.
    void tellLatest(Weight least);
    [[nodiscard]] QString caption() const;

    /// Whom the caption is about, if anybody.
    [[nodiscard]] ConsumerId subject() const { return isFresh() ? m_subject : ConsumerId{}; }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] QString clock() const;
    /// Whose offsets the logs and the table show. Not valid() while there is no group.
    [[nodiscard]] GroupId focus() const;
    [[nodiscard]] int focusedGroup() const { return focus().index; }
    void setFocusedGroup(int group);

    /// Whether heartbeats and commits are labelled on the stage, like the other messages.
    bool showsRoutine = false;

signals:
    void loaded();
    void published();
    /// The timeline or the cursor was changed from outside playback.
    void interrupted();
    void acted();
    /// Acting in the past has started a branch, and kept the one of this name.
    void branched(const QString& kept);
    void selectedEventChanged();

private:
    struct Snapshot {
        Branches branches;
        Time time{};
    };
    [[nodiscard]] bool isFresh() const;
    Snapshot snapshot();
    void remember();
    std::optional<Destination> restore(std::vector<Snapshot>& from, std::vector<Snapshot>& to);
    void begin();
    void applyTimeline();
    void retranslate();

    Branches m_branches{Scenario{}};
    std::unique_ptr<History> m_history;
    std::vector<Snapshot> m_undo;
    std::vector<Snapshot> m_redo;
    EventId m_selected = noEvent;
    int m_revision = 0;
    int m_focus = 0;
    QString m_told;
    Time m_toldAt{};
    ConsumerId m_subject;
};

} // namespace lab
