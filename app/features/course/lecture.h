#pragma once

#include "app/features/course/course.h"
#include "app/features/course/kept_work.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/playlist.h"

#include <QElapsedTimer>

namespace lab {

LAB_VIEW(EntryOfPlaylist, EntryOfPlaylistFields,
    /// The minute at which it should begin.
    LAB_SHOWN(QString, begins);
    LAB_SHOWN(QString, title);
    LAB_SHOWN(QString, detail);
    LAB_SHOWN(bool, faulty);
);

/// The playlist, and its item that is being edited or presented.
LAB_VIEW(LectureView, LectureFields,
    LAB_SHOWN(QString, title);
    LAB_SHOWN(QString, summary);
    LAB_SHOWN(int, index, -1);
    LAB_SHOWN(bool, isCard);
    LAB_SHOWN(QString, heading);
    LAB_SHOWN(QString, text);
    LAB_SHOWN(bool, countdown);
    LAB_SHOWN(int, minutes);
    LAB_SHOWN(QString, notes);
    /// Of a lesson: the names of its steps, and the first and last to show, from 0.
    LAB_SHOWN(QStringList, steps);
    LAB_SHOWN(int, from);
    LAB_SHOWN(int, to);
    LAB_SHOWN(QString, fault);
);

/// What the speaker sees on a second screen.
LAB_VIEW(SpeakerView, SpeakerFields,
    LAB_SHOWN(QString, part);
    /// Among those that the item shows. Empty on a card.
    LAB_SHOWN(QString, step);
    /// The right answer or the solution, if the step has one.
    LAB_SHOWN(QString, answer);
    LAB_SHOWN(QString, nextLabel);
    LAB_SHOWN(QString, next);
    LAB_SHOWN(QString, elapsed);
    LAB_SHOWN(QString, pace);
    LAB_SHOWN(bool, late);
    LAB_SHOWN(qreal, share);
    LAB_SHOWN(QString, timeOfDay);
    /// Of the item's minutes. A card may show it to the room.
    LAB_SHOWN(QString, remaining);
);

/// Edits a playlist, and leads the course's player through it for a room.
class Lecture : public lab::KeptWork {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Course* course READ course WRITE setCourse NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY runningChanged)
    Q_PROPERTY(lab::LectureView* view READ view CONSTANT)
    Q_PROPERTY(lab::SpeakerView* speaker READ speaker CONSTANT)
    LAB_LIST(entries);

public:
    enum Part { Title, Heading, CardText, Notes };
    Q_ENUM(Part)

    explicit Lecture(QObject* parent = nullptr);
    [[nodiscard]] Course* course() const { return m_course; }
    void setCourse(Course* course);
    LectureView* view() { return &m_view; }
    SpeakerView* speaker() { return &m_speaker; }

    /// The playlist that was open last, or else the first that is built in.
    Q_INVOKABLE void show();
    Q_INVOKABLE static QStringList builtInTitles();
    Q_INVOKABLE void openBuiltIn(int index);
    Q_INVOKABLE void create();

    /// Each adds after the selected item. A run is given as a scenario file has it.
    Q_INVOKABLE void addLessons(const QStringList& ids);
    Q_INVOKABLE void addRun(const QString& run);
    Q_INVOKABLE void addCard();
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void move(int by);
    Q_INVOKABLE void write(lab::Lecture::Part part, const QString& text);
    Q_INVOKABLE void setMinutes(int minutes);
    Q_INVOKABLE void setSteps(int from, int to);
    Q_INVOKABLE void setCountdown(bool on);

    // lecture_giving.cpp
    /// From the selected item. Returns whether every item can be shown.
    Q_INVOKABLE bool start();
    Q_INVOKABLE void stop();
    /// Whether going on, or back, leaves the item.
    [[nodiscard]] Q_INVOKABLE bool atItemsEnd() const;
    [[nodiscard]] Q_INVOKABLE bool atItemsBeginning() const;
    /// Each returns whether there was such an item.
    Q_INVOKABLE bool next();
    Q_INVOKABLE bool previous();

signals:
    void runningChanged();
    /// To another item, while it runs.
    void moved();

private:
    [[nodiscard]] std::function<void()> reading(const QByteArray& bytes) override;
    [[nodiscard]] QByteArray bytesFor(const QString& /*path*/) override { return m_playlist.text(); }
    [[nodiscard]] QString title() const override { return m_playlist.title.text(); }

    void add(PlaylistItem item);
    void edit(const std::function<void(PlaylistItem&)>& change);
    [[nodiscard]] QString titleOf(const PlaylistItem& item) const;
    [[nodiscard]] QString faultOf(const PlaylistItem& item) const;
    void refresh();

    /// A run becomes a lesson that goes from bookmark to bookmark.
    static LessonReading lessonOf(const ScenarioReading& run);
    void enter(int index, bool atItsEnd);
    [[nodiscard]] int lastStep() const;
    [[nodiscard]] QString answerNow() const;
    void refreshSpeaker();

    Course* m_course = nullptr;
    Playlist m_playlist;
    int m_index = -1;
    bool m_running = false;
    /// The item at which the talk was interrupted, so that its clock can go on.
    int m_stoppedAt = -1;
    QElapsedTimer m_clock;
    /// What the clock showed at its start, and when the item was entered.
    Time m_clockStart{};
    Time m_itemStart{};
    QTimer m_tick;
    LectureView m_view;
    SpeakerView m_speaker;
};

} // namespace lab
