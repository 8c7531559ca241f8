#pragma once

#include "app/features/course/exercise.h"
#include "app/features/course/progress.h"
#include "app/features/course/script.h"
#include "app/kit/app_events.h"
#include "app/services/comparison/comparison.h"
#include "app/services/lab/lab.h"

#include <QTimer>

namespace lab {

/// Takes a learner through a lesson, on a lab of its own. Whatever they do to that lab, each step can put it
/// back where the script has it. LessonPage turns its state into words.
class Player : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player belongs to a Course.")
    Q_PROPERTY(lab::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(lab::Comparison* comparison READ comparison CONSTANT)
    /// What is done for a room stays out of the progress.
    Q_PROPERTY(bool presenting READ presenting WRITE setPresenting NOTIFY changed)

public:
    enum class Phase { Ready, Running, Done };

    /// All that is forgotten when a step begins anew.
    struct State {
        Phase phase = Phase::Ready;
        /// In the order in which they were picked.
        std::vector<int> picks{};
        Exercise::Moves moves{};
        LeverValues levers{};
        /// The run that the step ended with, or the last attempt at a fix.
        RunPtr outcome{};
        /// Whether each need is met, while a Try is under way.
        std::vector<bool> met{};
        /// The run is the reference solution, and not the learner's.
        bool demonstrating = false;
        /// The text or the run was shown to a room, and stays the room's when the presentation ends.
        bool presented = false;
        /// The lesson's run has taken the place of the one in which the learner met a goal.
        bool replaced = false;
        bool strayed = false;
        bool skipped = false;
        std::optional<int> score{};
        int helpCost = 0;
        QString error{};
    };

    explicit Player(Progress& progress, QObject* parent = nullptr);
    Lab* lab() { return &m_lab; }
    Comparison* comparison() { return &m_comparison; }

    /// Nothing is recorded until the learner does something, as it may have been opened to be presented.
    void open(const Lesson& lesson, int step);
    /// Where it was left, or for a new pass if it was gone through.
    void resume(const Lesson& lesson);
    /// One missed question, by itself. Going on finishes.
    void review(const Lesson& lesson, int step);
    void close();
    [[nodiscard]] bool reviewing() const { return m_reviewing; }
    [[nodiscard]] bool isOpen() const { return m_script.has_value(); }
    [[nodiscard]] const Lesson& lesson() const { return m_script->lesson(); }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const LessonStep& step() const { return lesson().steps[m_index]; }
    /// Null if the lesson cannot be played this far, and the state's error says why.
    [[nodiscard]] const Script::Take* take() const { return m_take; }
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] bool presenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    /// The learner's in this lesson, or the room's.
    [[nodiscard]] LessonProgress progress() const;
    /// The points that it would cost to go straight to that step.
    [[nodiscard]] int costOfGoingTo(int step) const;
    [[nodiscard]] int hintsShown() const;
    /// Between the end of the step before and the beginning of this one, if they are of one run.
    [[nodiscard]] Time timeSkipped();
    /// Of the run as it is now.
    [[nodiscard]] Judge judge() { return {session().history(), m_state.levers, *m_take}; }
    [[nodiscard]] bool hasSomethingToRun() const;

    /// Whether a run has only just come to its end by itself. A click to skip it may still be on its way.
    [[nodiscard]] Q_INVOKABLE bool justEnded() const { return m_lateSkip.isActive(); }

    /// Whether the step's run stands where it begins, or before that.
    [[nodiscard]] Q_INVOKABLE bool atBeginning();

    Q_INVOKABLE void goTo(int step);
    /// The same, unless it would cost points: then it only emits skipWouldCost().
    Q_INVOKABLE void askToGoTo(int step);
    /// Runs the step, skips to its end or goes to the next, whichever is due.
    Q_INVOKABLE void proceed();
    /// To the beginning of this step, or from there to the one before.
    Q_INVOKABLE void back();
    Q_INVOKABLE void answer(int index);
    /// In an exercise. Only a deal needs the member.
    Q_INVOKABLE void move(int item, int member);
    Q_INVOKABLE void setLever(int index, const QString& value);
    Q_INVOKABLE void chooseLever(int index, int choice);
    Q_INVOKABLE void run();
    Q_INVOKABLE void hint();
    Q_INVOKABLE void showSolution();
    /// Shows how the step turns out, without an answer or a solution of the learner's.
    Q_INVOKABLE void reveal();
    /// Takes the step's actions that are still to come off the run, so that others can be tried.
    Q_INVOKABLE void leaveScript();
    /// Puts the run back where the lesson has it.
    Q_INVOKABLE void rejoin();
    Q_INVOKABLE void pause();
    /// Copies the run, with all that was done to it, at its moment.
    Q_INVOKABLE void copyTo(lab::Lab* sandbox);

signals:
    void changed();
    /// A step has begun or ended, so the window should show what it asks for.
    void staged();
    void finished();
    void skipWouldCost(int step, int points);

private:
    LabSession& session() { return *m_lab.session(); }
    Playback& playback() { return *m_lab.playback(); }
    [[nodiscard]] bool forRoom() const;
    void begin(const Lesson& lesson, int step, bool reviewing);
    void enter(int index);
    void show(const Scenario& scenario, Moment moment);
    void showBeginning();
    void leave();
    void play();
    void runFix();
    void skipRun();
    void follow();
    void followComparison();
    void followGoal();
    void followFix();
    void end(RunPtr outcome);
    void awaitLateSkip();
    void note(const std::function<void(LessonProgress&)>& change);
    /// At this step, and in this attempt.
    void noteDeed(Deed deed);
    void noteIfRead();

    Progress& m_progress;
    LessonProgress m_roomProgress;
    Lab m_lab{this};
    Comparison m_comparison{this};
    std::optional<Script> m_script;
    int m_index = 0;
    const Script::Take* m_take = nullptr;
    State m_state;
    /// What the run on the stage should be, unless the learner has strayed.
    Moment m_expected;
    QTimer m_lateSkip;
    bool m_changedByHand = false;
    /// A new pass has begun, and the help taken in the last one is still on record.
    bool m_newPass = false;
    bool m_reviewing = false;
    bool m_onProjector = false;
    /// The same, except in a homework, where all that is done counts.
    bool m_presenting = false;
    bool m_busy = false;
};

} // namespace lab
