#pragma once

#include "model/run/steps.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lab {

/// One run as the window shows it, with its caption and the group in focus. Whoever moves the run calls
/// publish(), once a frame, and every view model follows. Subclasses must name it as lab::Session.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session comes with its run.")
    Q_PROPERTY(QString title READ title NOTIFY loaded)
    Q_PROPERTY(QString description READ description NOTIFY loaded)
    /// Whether the run knows its logs, and so has a lag.
    Q_PROPERTY(bool knowsLogs READ knowsLogs NOTIFY loaded)
    Q_PROPERTY(QString caption READ caption NOTIFY published)
    /// With its names marked, for NamedText.
    Q_PROPERTY(QString markedCaption READ markedCaption NOTIFY published)
    /// Whose code is shown: the consumer that was last clicked, or else the first of the group in focus.
    Q_PROPERTY(int selectedConsumer READ selectedConsumer WRITE selectConsumer NOTIFY published)
    Q_PROPERTY(QString clock READ clock NOTIFY published)
    Q_PROPERTY(int focusedGroup READ focusedGroup WRITE setFocusedGroup NOTIFY published)
    /// The id of the event that was last clicked, or 0. Run::event() finds it.
    Q_PROPERTY(qint64 selectedEvent READ selectedEvent WRITE selectEvent NOTIFY selectedEventChanged)

public:
    explicit Session(std::unique_ptr<Run> run, QObject* parent = nullptr);

    /// Replaces the run. It does not publish.
    void show(std::unique_ptr<Run> run, std::shared_ptr<const Scenario> opened);
    /// The scenario as it was opened. It stays the same one when the run begins anew.
    [[nodiscard]] const std::shared_ptr<const Scenario>& opened() const { return m_opened; }
    Run& run() { return *m_run; }
    [[nodiscard]] const Run& run() const { return *m_run; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_run->snapshot(); }
    void publish();
    /// For a run that has learnt of more topics or consumers. It does not publish.
    void refresh() { ++m_revision; }
    /// Changes whenever what has been worded or derived from the run is out of date.
    [[nodiscard]] int revision() const { return m_revision; }

    [[nodiscard]] qint64 selectedEvent() const { return m_selected; }
    void selectEvent(qint64 id);

    /// Makes this step the caption, until the next one or until it has grown old.
    void tell(std::span<const Event> step);
    /// After a jump: the caption is that of the last step of this weight before the cursor.
    void tellLatest(Weight least);
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString markedCaption() const;

    /// Whom the caption is about, if anybody.
    [[nodiscard]] ConsumerId subject() const { return isFresh() ? m_subject : ConsumerId{}; }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] QString clock() const;
    [[nodiscard]] bool knowsLogs() const { return snapshot().cluster.has_value(); }
    /// Whose offsets the logs and the table show. Not valid() while there is no group.
    [[nodiscard]] GroupId focus() const;
    [[nodiscard]] int focusedGroup() const { return focus().index; }
    void setFocusedGroup(int group);
    /// Negative while there is none.
    [[nodiscard]] int selectedConsumer() const;
    void selectConsumer(int consumer);

    /// Whether heartbeats and commits are labelled on the stage, like the other messages.
    bool showsRoutine = false;
    /// Takes an action now, or returns why not. Empty for a run that cannot be changed.
    std::function<Verdict(const Action&)> intervene;

signals:
    void loaded();
    void published();
    /// The run or the cursor was changed from outside playback.
    void interrupted();
    void acted();
    void selectedEventChanged();

protected:
    virtual void retranslate();

    int m_revision = 0;
    QString m_told;

private:
    [[nodiscard]] bool isFresh() const;

    std::unique_ptr<Run> m_run;
    std::shared_ptr<const Scenario> m_opened;
    EventId m_selected = noEvent;
    int m_focus = 0;
    int m_consumer = -1;
    Time m_toldAt{};
    Time m_toldUntil{};
    ConsumerId m_subject;
};

} // namespace lab
