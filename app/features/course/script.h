#pragma once

#include "app/features/course/judge.h"
#include "app/formats/scorecard.h"

#include <deque>

namespace lab {

/// The way through a lesson: where the run stands before and after each step, if the learner does as the
/// reference solutions do. The player shows these runs, and `check` checks the same ones.
class Script {
    Q_DECLARE_TR_FUNCTIONS(Script)

public:
    using Take = Judge::Others;

    explicit Script(Lesson lesson, int draw = 0);
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }

    /// Plays the lesson up to there, if that has not been done. Throws Diagnostic.
    const Take& take(int step);
    /// The scene of a Fix anew, at time 0, with these changes. Throws Diagnostic.
    [[nodiscard]] LessonRun restarted(const LessonRun& from, const LeverValues& changes) const;
    /// The same, run to the end of the step.
    [[nodiscard]] LessonRun attempt(const LessonStep& step, const Take& take,
                                    const LeverValues& changes) const;
    /// Where a step stops whose legs are all times.
    static Time endOf(const LessonStep& step, Time from = {});
    /// How long its run is shown for, unless that is left to story pace.
    static std::optional<Time> lengthToWatch(const LessonStep& step, const Take& take);
    /// The actions of the reference solution, each with its time unless that is at once.
    static QStringList solutionInWords(const LessonStep& step, const Take& take);
    /// The runs that the step shows side by side, each as long as it is shown for.
    static std::vector<Variant> variantsOf(const LessonStep& step, const Take& take);
    /// Adds actions whose times count from now.
    static void schedule(const Timeline& actions, LessonRun& run);
    /// Runs until the goal is met, and returns whether it ever was.
    static bool pursue(const LessonStep& step, const Take& take, LessonRun& run);

    /// The step after those that have been taken, or a proof. Throws Diagnostic.
    [[nodiscard]] Take play(const LessonStep& step) const;

private:
    [[nodiscard]] LessonRun begin(const QString& scene, LeverValues values) const;
    static void travel(const std::vector<Leg>& legs, const Take& take, LessonRun& run);
    /// Looks ten times a simulated second, and after every stored event.
    static bool runUntil(const std::function<bool()>& done, Time horizon, History& history, int line);
    static History::Halt advance(History& history, Time until, const StepFilter& filter, int line);

    Lesson m_lesson;
    std::deque<Take> m_takes;
};

} // namespace lab
