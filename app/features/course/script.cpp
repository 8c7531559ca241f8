#include "app/features/course/script.h"

#include "app/formats/lesson/levers.h"
#include "app/words/action_words.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <algorithm>

namespace lab {
namespace {

/// A second or two of work, as the window waits for it.
constexpr std::int64_t mostStepsOfALesson = 3'000'000;
/// How long an event or a condition is waited for.
constexpr Time lessonPatience = 30min;

} // namespace

Script::Script(Lesson lesson, int draw) : m_lesson(Levers::drawn(std::move(lesson), draw)) {}

const Script::Take& Script::take(int step) {
    while (std::ssize(m_takes) <= step)
        m_takes.push_back(play(m_lesson.steps.at(m_takes.size())));
    return m_takes[step];
}

Script::Take Script::play(const LessonStep& step) const {
    Take take = m_takes.empty() ? Take{} : Take{m_takes.back().after, nullptr, m_takes.back().labelled};
    if (step.scene || !take.before)
        take.before = std::make_shared<const LessonRun>(begin(step.scene.value_or("main"), step.with));
    if (!step.skip.empty()) {
        LessonRun run = *take.before;
        travel(step.skip, take, run);
        take.before = std::make_shared<const LessonRun>(std::move(run));
    }
    for (const LessonVariant& variant : step.variants) {
        LessonRun run = restarted(*take.before, variant.with);
        schedule(step.actions, run);
        travel(step.until, take, run);
        take.labelled[variant.id] = std::make_shared<const LessonRun>(std::move(run));
    }
    take.after = take.before;
    if (step.kind == LessonStep::Kind::Fix) {
        take.after = std::make_shared<const LessonRun>(attempt(step, take, step.fix));
    } else if (step.variants.empty() && (step.hasGoal() || !step.until.empty())) {
        LessonRun run = *take.before;
        schedule(step.actions, run);
        schedule(step.solution, run);
        if (step.hasGoal())
            pursue(step, take, run);
        travel(step.until, take, run);
        take.after = std::make_shared<const LessonRun>(std::move(run));
    }
    if (!step.name.isEmpty())
        take.labelled[step.name] = take.after;
    return take;
}

LessonRun Script::begin(const QString& scene, LeverValues values) const {
    for (const Lever& lever : m_lesson.levers)
        values.try_emplace(lever.name, lever.start);
    Scenario scenario = Levers::scenario(m_lesson, scene, values);
    return {scene, std::move(values), History(std::move(scenario))};
}

LessonRun Script::restarted(const LessonRun& from, const LeverValues& changes) const {
    LeverValues values = changes;
    values.insert(from.levers.begin(), from.levers.end());
    return begin(from.scene, std::move(values));
}

LessonRun Script::attempt(const LessonStep& step, const Take& take, const LeverValues& changes) const {
    LessonRun run = restarted(*take.before, changes);
    travel(step.until, take, run);
    return run;
}

Time Script::endOf(const LessonStep& step, Time from) {
    for (const Leg& leg : step.until)
        from = leg.kind == Leg::Kind::Until ? leg.time : from + leg.time;
    return from;
}

std::optional<Time> Script::lengthToWatch(const LessonStep& step, const Take& take) {
    const Time length = take.after->history.now() - take.before->history.now();
    if (step.kind == LessonStep::Kind::Fix)
        return step.takes.value_or(5s);
    return step.kind == LessonStep::Kind::Try ? std::clamp<Time>(length, 2s, 8s) : step.takes;
}

QStringList Script::solutionInWords(const LessonStep& step, const Take& take) {
    QStringList words;
    for (const TimedAction& entry : step.solution) {
        const QString action = ActionWords::of(entry.action).label;
        const Time at = std::chrono::floor<std::chrono::seconds>(take.before->history.now() + entry.at);
        words << (entry.at == 0s ? action
                                 : tr("%1 at %2", "an action, a time").arg(action, Wording::countdown(at)));
    }
    words.removeDuplicates();
    return words;
}

std::vector<Variant> Script::variantsOf(const LessonStep& step, const Take& take) {
    std::vector<Variant> variants;
    for (const LessonVariant& variant : step.variants) {
        const History& history = take.labelled.at(variant.id)->history;
        Scenario& scenario =
            variants.emplace_back(Variant{variant.name.plain(), history.scenario()}).scenario;
        scenario.duration = step.until.empty() ? scenario.duration : history.now();
    }
    return variants;
}

void Script::schedule(const Timeline& actions, LessonRun& run) {
    if (actions.empty())
        return;
    Timeline timeline = run.history.scenario().timeline;
    for (const TimedAction& each : actions)
        timeline.push_back({run.history.now() + each.at, each.action});
    std::ranges::stable_sort(timeline, {}, &TimedAction::at);
    run.history.setTimeline(std::move(timeline));
}

bool Script::pursue(const LessonStep& step, const Take& take, LessonRun& run) {
    return runUntil([&] { return Judge(run, take).meetsAll(step.needs); }, run.history.now() + step.within,
                    run.history, step.line);
}

void Script::travel(const std::vector<Leg>& legs, const Take& take, LessonRun& run) {
    History& history = run.history;
    for (const Leg& leg : legs) {
        const Time now = history.now();
        const auto matches = [&](std::span<const Event> events) {
            return std::ranges::any_of(
                events, [&](const Event& e) { return leg.pattern->matches(e, history.world().setup()); });
        };
        bool came = true;
        if (leg.kind == Leg::Kind::Until && leg.time < now)
            throw Diagnostic{leg.line, tr("the run is at %1 already").arg(Wording::clock(now))};
        if (leg.kind == Leg::Kind::For || leg.kind == Leg::Kind::Until)
            advance(history, leg.kind == Leg::Kind::For ? now + leg.time : leg.time, {}, leg.line);
        else if (leg.kind == Leg::Kind::Condition)
            came = runUntil([&] { return Judge(run, take).holds(leg.condition); }, now + lessonPatience,
                            history, leg.line);
        else
            came = advance(history, now + lessonPatience, {matches, leg.kind == Leg::Kind::RoutineEvent},
                           leg.line) == History::Halt::Accepted;
        if (!came)
            throw Diagnostic{leg.line, tr("this does not happen in the %1 after %2")
                                           .arg(Wording::duration(lessonPatience), Wording::clock(now))};
    }
}

bool Script::runUntil(const std::function<bool()>& done, Time horizon, History& history, int line) {
    const StepFilter stored{[](std::span<const Event>) { return true; }};
    // Each look costs about as much as a hundred steps.
    for (std::int64_t looks = 0; !done(); ++looks) {
        if (history.now() >= horizon || looks > mostStepsOfALesson / 100)
            return false;
        advance(history, (history.now() / 100ms + 1) * 100ms, stored, line);
    }
    return true;
}

History::Halt Script::advance(History& history, Time until, const StepFilter& filter, int line) {
    if (until > limits::duration)
        throw Diagnostic{line, Wording::problem({Problem::Kind::OverLimit, "duration", {}, "30"})};
    const History::Halt halt =
        history.advance(Moment::endOf(until), filter, mostStepsOfALesson - history.world().steps());
    if (halt == History::Halt::OutOfSteps)
        throw Diagnostic{line,
                         tr("the run is too long for a lesson by %1: make it shorter, or its rates lower")
                             .arg(Wording::clock(history.now()))};
    return halt;
}

} // namespace lab
