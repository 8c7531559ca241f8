#pragma once

#include "app/session/steps.h"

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

public:
    explicit Session(QObject* parent = nullptr);

    void load(Scenario scenario);
    History& history() { return *m_history; }
    [[nodiscard]] const History& history() const { return *m_history; }
    [[nodiscard]] const World& world() const { return m_history->world(); }
    void publish();
    /// Changes whenever the scenario or its timeline does.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Takes these actions now, all or none. Returns why not.
    Verdict act(const std::vector<Action>& actions);
    /// The names that the scenario's own timeline adds, now or later.
    [[nodiscard]] std::vector<std::string> scriptedConsumers() const;
    /// Back to time 0, without the user's actions.
    void reset();
    /// Takes back the last act(), reset() or load(). Returns the time to go back to, which may take a while.
    std::optional<Time> undo();
    [[nodiscard]] bool hasUserActions() const;
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }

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
    /// Acting in the past dropped this many of the user's later actions.
    void futureReplaced(int actions);

private:
    struct Edit {
        TimedAction entry;
        bool byUser = false;
    };
    struct Snapshot {
        std::shared_ptr<const Scenario> scenario;
        std::vector<Edit> edits;
        Time time{};
    };
    [[nodiscard]] bool isFresh() const;
    void remember();
    void begin(std::shared_ptr<const Scenario> scenario);
    void applyEdits();

    /// As it was opened, without the user's actions.
    std::shared_ptr<const Scenario> m_scenario;
    std::unique_ptr<History> m_history;
    std::vector<Edit> m_edits;
    std::vector<Snapshot> m_undo;
    int m_revision = 0;
    int m_focus = 0;
    QString m_told;
    Time m_toldAt{};
    ConsumerId m_subject;
};

} // namespace lab
