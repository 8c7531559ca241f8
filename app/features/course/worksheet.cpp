#include "app/features/course/worksheet.h"

#include <algorithm>

namespace lab {

Worksheet Worksheet::of(Script& script) {
    const std::vector<LessonStep>& steps = script.lesson().steps;
    const auto first = std::ranges::find_if(
        steps, [](const LessonStep& step) { return step.isQuestion() || step.hasGoal(); });
    Worksheet sheet{.opening = static_cast<int>(first - steps.begin()), .tasks = {}};
    // For each scene, the moment after which its stage may show an answer.
    std::map<QString, Moment> askedAt;
    for (int index = sheet.opening; index < std::ssize(steps); ++index) {
        const LessonStep& step = steps[index];
        if (!step.isQuestion() && !step.hasGoal())
            continue;
        const LessonRun& run = *script.take(index).before;
        Moment& earliest = askedAt.try_emplace(run.scene, run.history.moment()).first->second;
        const bool telling = earliest < run.history.moment();
        // A fix runs its scene from the start.
        earliest = std::min(earliest, step.kind == LessonStep::Kind::Fix ? Moment{} : run.history.moment());
        if (!step.onWorksheet)
            continue;
        sheet.tasks.push_back(
            {index, step.worksheetText.empty() ? &step.text : &step.worksheetText,
             !telling && !step.isExercise() && step.kind != LessonStep::Kind::Fix && step.variants.empty()});
    }
    return sheet;
}

} // namespace lab
