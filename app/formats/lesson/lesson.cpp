#include "app/formats/lesson/lesson.h"

#include <algorithm>
#include <numeric>

namespace lab {

std::vector<const Prose*> LessonStep::prose() const {
    std::vector<const Prose*> all{&heading, &text, &then, &worksheetText};
    for (const Answer& answer : answers)
        all.insert(all.end(), {&answer.text, &answer.why});
    for (const ExerciseItem& item : items)
        if (item.event)
            all.push_back(&item.text);
    for (const Need& need : needs)
        all.push_back(&need.text);
    for (const Prose& hint : hints)
        all.push_back(&hint);
    for (const LessonVariant& variant : variants)
        all.push_back(&variant.name);
    if (picture)
        all.push_back(&picture->text);
    if (par)
        all.push_back(&par->label);
    std::erase_if(all, [](const Prose* each) { return each->empty(); });
    return all;
}

const Lever* Lesson::lever(const QString& name) const {
    const auto found = std::ranges::find(levers, name, &Lever::name);
    return found == levers.end() ? nullptr : &*found;
}

int Lesson::draws() const {
    qsizetype count = 1;
    for (const Lever& each : levers)
        count = std::min<qsizetype>(count * (1 + each.drawn.size()), mostDraws + 1);
    return static_cast<int>(count);
}

int Lesson::drawOf(int attempt) const {
    // A draw is a number with a digit for each setting. The stride adds to every digit.
    int stride = 0;
    int place = 1;
    for (const Lever& each : levers) {
        stride += each.drawn.empty() ? 0 : place;
        place *= 1 + static_cast<int>(each.drawn.size());
    }
    while (std::gcd(stride, place) != 1)
        ++stride;
    return (homeworkDraw.value_or(0) + attempt % place * stride) % place;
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
