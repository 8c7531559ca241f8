#include "app/features/course/transcript.h"

#include "app/features/course/exercise.h"
#include "app/session/playback.h"
#include "app/session/seconds.h"
#include "app/words/wording.h"

namespace lab {

QString Transcript::of(Script& script, EventText trace) {
    QStringList lines{"# " + script.lesson().title.plain(), script.lesson().summary.plain()};
    try {
        for (int index = 0; index < std::ssize(script.lesson().steps); ++index) {
            const LessonStep& step = script.lesson().steps[index];
            const Script::Take& take = script.take(index);
            lines << QString()
                  << tr("## Step %1, line %2, at %3: %4")
                         .arg(QString::number(index + 1), QString::number(step.line),
                              Wording::clock(take.before->history.now()), step.heading.plain());
            if (script.lesson().beginsAnew(index))
                lines << tr("(A new run.)");
            lines << linesOf(step, take, trace);
        }
        for (const Prose& point : script.lesson().points)
            lines << "* " + point.plain();
    } catch (const Diagnostic&) {
        lines << tr("(It cannot be played beyond this.)");
    }
    return lines.join(u'\n') + "\n\n";
}

QStringList Transcript::linesOf(const LessonStep& step, const Script::Take& take, EventText trace) {
    const Judge before(*take.before, take);
    const Judge after(*take.after, take);
    QStringList lines{before.text(step.text)};
    for (const Answer& answer : step.answers)
        lines << (answer.right ? "  [x] " : "  [ ] ") + before.text(answer.text)
              << "      " + after.text(answer.why);
    if (step.isExercise())
        lines << "  [ ] " + Exercise(step, take).items().join(" · ")
              << "  [x] " + Exercise(step, take).keyInWords();
    if (!step.worksheetText.empty())
        lines << tr("  On the worksheet: %1").arg(before.text(step.worksheetText));
    for (const Need& need : step.needs)
        lines << "  - " + before.text(need.text) +
                     (need.figure ? " (" + after.value(*need.figure).toString() + u')' : QString());
    for (const Prose& hint : step.hints)
        lines << "  ? " + before.text(hint);
    if (step.par)
        lines << tr("  Par: %1, %2")
                     .arg(before.text(step.par->label), after.value(step.par->measure).toString());
    if (const History& history = take.after->history; take.after != take.before) {
        const std::size_t first = step.kind == LessonStep::Kind::Fix ? 0 : take.before->history.eventsSoFar();
        for (std::size_t index = first; trace && index < history.eventsSoFar(); ++index)
            lines << traceLine(history.events()[index], history.world().setup(), trace);
        lines << tr("  (It runs to %1, which takes %2 s to watch.)")
                     .arg(Wording::clock(history.now()), QString::number(qRound(secondsToWatch(step, take))));
    }
    if (!step.then.empty())
        lines << after.text(step.then);
    return lines;
}

double Transcript::secondsToWatch(const LessonStep& step, const Script::Take& take) {
    if (const auto length = Script::lengthToWatch(step, take))
        return toSeconds(*length);
    LabSession session;
    Playback playback(session);
    playback.setNarrated(step.parts.contains("captions"));
    session.load(take.after->history.scenario());
    session.history().seek(take.before->history.moment());
    playback.playUntil(take.after->history.moment());
    constexpr double frame = 0.05;
    int frames = 0;
    for (; playback.playing() && frames < 20'000; ++frames)
        playback.advanceFrame(frame);
    return frames * frame;
}

} // namespace lab
