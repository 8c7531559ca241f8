#pragma once

#include "app/features/course/script.h"

namespace lab {

/// Plays a lesson through, and finds where its words and the model disagree.
class Checker {
    Q_DECLARE_TR_FUNCTIONS(Checker)

public:
    /// The built-in course is held to more: every language, every number from the run, every question tested.
    enum class Rules { Usual, Strict };

    /// In each of its draws.
    static std::vector<Diagnostic> check(const Lesson& lesson, Rules rules);
    /// In the one draw that the script has.
    static std::vector<Diagnostic> check(Script& script, Rules rules);
    /// What is wrong with a text by itself. It must be there in each of `languages`.
    static std::vector<Diagnostic> check(const Prose& prose, const QStringList& languages, Rules rules);

private:
    Checker(const Script& script, const LessonStep& step, const Script::Take& take,
            std::vector<Diagnostic>& faults)
        : m_script(script), m_step(step), m_take(take), m_faults(faults) {}
    void checkFigures(const Prose& prose, const LessonRun& run);
    void checkTexts();
    void checkClaims();
    void checkExercise();
    void checkGoal();
    void checkRefusals();
    void checkView();
    /// The words must not promise that the run goes on, where a new one begins.
    void checkContinuity();
    void checkSpot(const QString& spot, const World& world, const QString& subject);
    /// With the values of the facts in it, so that the author sees what the model did instead.
    [[nodiscard]] QString evidence(const Expression& claim) const;

    const Script& m_script;
    const LessonStep& m_step;
    const Script::Take& m_take;
    std::vector<Diagnostic>& m_faults;
};

} // namespace lab
