#pragma once

#include "app/kit/frame_clock.h"
#include "app/session/session.h"
#include "app/session/story_pace.h"

#include <QElapsedTimer>

namespace lab {

/// Moves a session through time. Speed changes how far a frame goes, never what happens.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Playback comes with its session.")
    Q_PROPERTY(lab::Session* session READ session CONSTANT)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY changed)
    /// An index into speedNames; 0 is story pace.
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT)
    /// The speed, and under story pace what it is doing.
    Q_PROPERTY(QString paceText READ paceText NOTIFY changed)
    /// Simulated seconds for each real one, or 0 while story pace decides from moment to moment.
    Q_PROPERTY(double rate READ rate NOTIFY changed)
    /// An index into stepNames.
    Q_PROPERTY(int stepDetail READ stepDetail WRITE setStepDetail NOTIFY changed)
    Q_PROPERTY(QStringList stepNames READ stepNames CONSTANT)
    /// Whether a step plays out or lands at once.
    Q_PROPERTY(bool glides MEMBER m_glides NOTIFY changed)

public:
    /// Where to go after the timeline has changed, which may take a while.
    struct Destination {
        Time time{};
        /// How far to simulate first, so that the branch's future is there to scrub through.
        Time reached{};
    };

    explicit Playback(Session& session, QObject* parent = nullptr);

    [[nodiscard]] Session* session() const { return &m_session; }

    [[nodiscard]] bool playing() const { return m_playing; }
    void setPlaying(bool playing);
    [[nodiscard]] int speed() const { return m_speed; }
    void setSpeed(int speed);
    [[nodiscard]] static QStringList speedNames();
    [[nodiscard]] QString paceText() const;
    [[nodiscard]] double rate() const;
    [[nodiscard]] int stepDetail() const { return m_stepDetail; }
    void setStepDetail(int detail);
    [[nodiscard]] static QStringList stepNames();

    Q_INVOKABLE void step();
    Q_INVOKABLE void stepBack();
    /// One fixed speed up or down; from story pace, starting at its rate or at real time.
    Q_INVOKABLE void changeSpeed(int by);
    Q_INVOKABLE void seek(double seconds);
    void goTo(Moment moment) { travel(moment, 0); }
    void goTo(Destination destination);
    /// Marks the passage from here to `end`, where playing and stepping stop. With a length, story pace takes
    /// that long over it, at an even rate. It holds until the session is interrupted.
    void setPassage(Moment end, std::optional<Time> length);
    /// Marks such a passage, and plays it.
    void playUntil(Moment end, std::optional<Time> length = {});
    /// Without captions to read, story pace has nothing to pause for.
    void setNarrated(bool narrated) { m_narrated = narrated; }
    /// Whether it is on its way somewhere, other than by playing.
    [[nodiscard]] bool travelling() const { return m_journey.has_value(); }
    /// Pauses at a moment, and selects the event that it is about.
    void visit(Moment moment, EventId event);
    /// The same for a stored event.
    Q_INVOKABLE void showEvent(qint64 id);
    /// To where one begins, in any group. The next one may lie beyond what has been simulated.
    Q_INVOKABLE void nextRebalance();
    Q_INVOKABLE void previousRebalance();
    /// To a phase of the group's rebalance at the cursor. `kind` is a RebalanceStory::Phase::Kind.
    Q_INVOKABLE void showPhase(int group, int kind, int round);
    /// Lets this much wall time pass. The frame clock calls it; tests call it instead of sleeping.
    Q_INVOKABLE void advanceFrame(double elapsedSeconds);

signals:
    void changed();
    void nothingFound(const QString& explanation);

private:
    /// A move that is under way. It takes as many frames as it needs, so the window never freezes.
    struct Journey {
        Moment goal;
        Time from{};
        double seconds = 0;
        double spent = 0;
        /// Where to turn back to from the goal.
        std::optional<Moment> then{};
        /// Whether to select the rebalance that begins there.
        bool toRebalance = false;
    };

    struct Passage {
        Moment start;
        Moment end;
        double rate = 0;
    };

    [[nodiscard]] Run& run() const { return m_session.run(); }
    /// The end of the passage, if that lies ahead.
    [[nodiscard]] std::optional<Moment> nextStop() const;
    /// The next step of this weight, unless it lies beyond the next stop.
    [[nodiscard]] std::optional<Moment> findNext(Weight least, std::int64_t budget) const;
    [[nodiscard]] Weight leastStep() const;
    void travel(Moment goal, double seconds);
    void setOut(const Journey& journey);
    void continueSearch();
    void continueJourney(double elapsed);
    void play(double elapsed);
    /// Like Run::advance, within a frame's share of time.
    Run::Halt advance(Moment target, const StepFilter& filter);
    void syncClock();

    Session& m_session;
    StoryPace m_pace;
    FrameClock m_frames{[this](double elapsed) { advanceFrame(elapsed); }};
    QElapsedTimer m_work;
    std::optional<Journey> m_journey;
    Run::Search m_search;
    std::optional<Passage> m_passage;
    /// Less than a microsecond, left over from the last frame.
    double m_carry = 0;
    bool m_playing = false;
    bool m_glides = true;
    bool m_narrated = true;
    bool m_behind = false;
    int m_speed = 0;
    int m_stepDetail = 0;
};

} // namespace lab
