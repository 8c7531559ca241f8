#include "app/formats/lesson/lesson.h"

#include <algorithm>

namespace lab {

std::vector<const Prose*> LessonStep::prose() const {
    std::vector<const Prose*> all{&heading, &text, &then, &worksheetText};
    for (const Answer& answer : answers)
        all.insert(all.end(), {&answer.text, &answer.why});
    for (const Need& need : needs)
        all.push_back(&need.text);
    for (const Prose& hint : hints)
        all.push_back(&hint);
    for (const LessonVariant& variant : variants)
        all.push_back(&variant.name);
    if (par)
        all.push_back(&par->label);
    std::erase_if(all, [](const Prose* each) { return each->empty(); });
    return all;
}

const Lever* Lesson::lever(const QString& name) const {
    const auto found = std::ranges::find(levers, name, &Lever::name);
    return found == levers.end() ? nullptr : &*found;
}

bool Lesson::beginsAnew(int step) const {
    return step > 0 && (steps[step].scene || !steps[step].variants.empty());
}

QStringList stageSubjects() {
    return {"overview", "records", "protocol", "rebalance"};
}

QStringList stageParts() {
    return {"groups", "controls", "offsets",  "brokers", "coordinator", "rings",
            "static", "protocol", "captions", "panels",  "settings"};
}

} // namespace lab
