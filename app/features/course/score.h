#pragma once

#include "app/features/course/judge.h"
#include "app/features/course/progress.h"

#include <algorithm>
#include <cmath>

namespace lab {

inline constexpr int hintCost = 5;
inline constexpr int missCost = 10;
inline constexpr int mostAfterSolution = 30;

inline int costOf(const LessonProgress& help) {
    return hintCost * help.hintsTaken() + missCost * help.misses;
}

/// Whether a score is given at that step or after it.
inline bool scoreAhead(const Lesson& lesson, int step) {
    return std::any_of(lesson.steps.begin() + step, lesson.steps.end(),
                       [](const LessonStep& each) { return each.par.has_value(); });
}

/// The unanswered diagnoses from one step up to another. Each counts as a miss, or to skip one would pay
/// better than to try it.
inline int skippedDiagnoses(const Lesson& lesson, const LessonProgress& progress, int from, int to) {
    int skipped = 0;
    for (int index = from; index < to; ++index)
        if (lesson.steps[index].kind == LessonStep::Kind::Diagnose && !progress.answers.contains(index) &&
            scoreAhead(lesson, index))
            ++skipped;
    return skipped;
}

/// Out of 100, for a fix that passes: 60, and up to 40 for how near it comes to par, less what help cost.
inline int challengeScore(double measure, double par, const LessonProgress& help) {
    const double nearness = measure <= par ? 1 : std::max(par, 0.0) / measure;
    const int earned = 60 + static_cast<int>(std::floor(40 * nearness));
    return std::clamp(earned - costOf(help), 10, help.sawSolution ? mostAfterSolution : 100);
}

/// What is held against a fix at that step.
inline LessonProgress helpBefore(const Lesson& lesson, int step, LessonProgress progress) {
    progress.misses += skippedDiagnoses(lesson, progress, 0, step);
    return progress;
}

/// Of a run that meets the goal. Throws Diagnostic.
inline int scoreOf(const LessonRun& run, const Par& par, const Judge::Others& take,
                   const LessonProgress& help) {
    const Figure measure = Judge(run, take).value(par.measure);
    return challengeScore(measure.kind == Figure::Kind::None ? INFINITY : measure.number,
                          Judge(*take.after, take).value(par.measure).number, help);
}

} // namespace lab
