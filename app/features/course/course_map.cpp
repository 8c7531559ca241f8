#include "app/features/course/course.h"
#include "app/features/course/markup.h"
#include "app/formats/lesson/on_call.h"
#include "app/formats/lesson/syllabus.h"
#include "app/words/wording.h"

#include <algorithm>

// Puts the course and the learner's place in it into words.
namespace lab {

std::map<QString, QString> Course::numbers() const {
    std::map<QString, QString> all;
    for (const auto* list : {&m_own, &syllabus::lessons()}) {
        std::map<Lesson::Kind, int> counts;
        for (const Lesson& lesson : *list)
            all.try_emplace(lesson.id, lesson.kind == Lesson::Kind::Quiz
                                           ? QStringLiteral("?")
                                           : QString::number(++counts[lesson.kind]));
    }
    return all;
}

std::vector<std::pair<const Lesson*, int>> Course::route() const {
    std::vector<std::pair<const Lesson*, int>> all;
    for (const Lesson& task : m_homework.tasks())
        all.emplace_back(&task, m_homework.indexOf(task));
    for (const Lesson* lesson : lessons())
        if (!shortRoute() || lesson->onShortRoute || !lesson->file.startsWith(":/"))
            all.emplace_back(lesson, -1);
    return all;
}

LessonFields Course::describe(const Lesson& lesson) const {
    const LessonProgress progress = m_progress.of(lesson.id);
    const int steps = static_cast<int>(lesson.steps.size());
    LessonFields row{.lessonId = lesson.id,
                     .title = lesson.title.plain(),
                     .summary = markup::toPlain(lesson.summary.plain()),
                     .kind = qs(name(lesson.kind)),
                     .done = progress.finished};
    const int next = progress.stepToResume(lesson);
    row.share = 1 - static_cast<qreal>(progress.openSteps(lesson).size()) / steps;
    row.status = progress.score ? tr("%1 of 100").arg(*progress.score)
                 : row.done && lesson.kind == Lesson::Kind::Quiz
                     ? tr("%1 of %2 right").arg(progress.rightAnswers()).arg(progress.answers.size())
                 : row.done                  ? tr("Done")
                 : row.share > 0 || next > 0 ? tr("Step %1 of %2").arg(next + 1).arg(steps)
                                             : tr("%1 min").arg(lesson.minutes);
    return row;
}

void Course::describePlace(const Lesson& lesson, const std::map<QString, QString>& numbers,
                           LessonFields& row) const {
    QStringList tip{row.title, row.summary};
    if (lesson.level) {
        row.levelText = QStringList{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(*lesson.level));
        tip << tr("Difficulty: %1").arg(row.levelText);
    }
    QStringList titles;
    QStringList open;
    for (const QString& id : lesson.buildsOn) {
        const Lesson* earlier = lessonCalled(id);
        if (!earlier)
            continue;
        titles << numbers.at(id) + u' ' + earlier->title.plain();
        if (!m_progress.of(id).finished)
            open << numbers.at(id);
    }
    if (!titles.empty())
        tip << tr("Builds on: %1").arg(titles.join(" · "));
    if (!open.empty() && !row.done && !lesson.homeworkDraw && !shortRoute())
        row.after = tr("after %1", "lessons, by their numbers").arg(open.join(", "));
    tip.removeAll(QString());
    row.tip = tip.join(u'\n');
}

void Course::describeNext(CourseFields& fields) const {
    // Homework comes first. Then the latest if it is unfinished, or else the first such one after it.
    std::vector<const Lesson*> all;
    for (const auto& [lesson, homework] : route())
        all.push_back(lesson);
    const auto course = all.begin() + std::ssize(m_homework.tasks());
    std::rotate(course, std::ranges::find(course, all.end(), m_progress.latest(), &Lesson::id), all.end());
    // After the short route, the rest of the course is still there.
    std::ranges::copy(lessons(), std::back_inserter(all));
    const auto next =
        std::ranges::find_if(all, [&](const Lesson* lesson) { return !m_progress.of(lesson->id).finished; });
    if (next == all.end())
        return;
    const LessonFields row = describe(**next);
    fields.nextId = row.lessonId;
    fields.nextTitle = row.title;
    fields.nextDetail = row.summary.isEmpty() ? row.status : row.status + " · " + row.summary;
    fields.resumes = row.share > 0 || m_progress.of(row.lessonId).stepToResume(**next) > 0;
}

void Course::describeRecap(CourseFields& fields) const {
    const Lesson* lesson = lessonCalled(m_finished);
    const LessonProgress progress = m_progress.of(m_finished);
    if (!lesson || !progress.finished)
        return;
    fields.recapsIncident = lesson->id == OnCall::id;
    fields.recapTitle = lesson->title.plain();
    for (const Prose& point : lesson->points)
        fields.recapPoints += "- " + point.plain().simplified() + u'\n';
    QStringList result;
    if (progress.score && fields.recapsIncident)
        result << tr("You scored %1 of 100. The next incident will have another cause.").arg(*progress.score);
    else if (progress.score)
        result << tr("Your best score is %1 of 100.").arg(*progress.score);
    else if (!progress.answers.empty())
        result << tr("You answered %1 of %2 right at the first try.")
                      .arg(progress.rightAnswers())
                      .arg(progress.answers.size());
    if (!progress.review.empty())
        result << tr("What you missed will come back tomorrow, for review.");
    if (lesson->draws() > 1)
        result << tr("Another attempt will have other numbers.");
    fields.recapResult = result.join(u' ');
}

void Course::refresh() {
    if (!m_active && m_lessons.count() == 0)
        return;
    CourseFields fields;
    describeNext(fields);
    describeRecap(fields);
    const auto numbered = numbers();
    std::vector<LessonFields> rows;
    std::vector<UnitFields> units;
    int unitMinutes = 0;
    int unitDone = 0;
    int minutesLeft = 0;
    bool wasBuiltIn = false;
    for (const auto& [lesson, homework] : route()) {
        const bool builtIn = homework < 0 && lesson->file.startsWith(":/");
        const QString unit = homework >= 0             ? tr("Homework: %1").arg(m_homework.titleOf(homework))
                             : builtIn && shortRoute() ? tr("The short route")
                             : lesson->unit.empty()    ? tr("Your own lessons")
                                                       : lesson->unit.plain();
        if (std::exchange(wasBuiltIn, builtIn) != builtIn || units.empty() || units.back().title != unit ||
            units.back().homework != homework) {
            units.push_back({unit, {}, static_cast<int>(rows.size()), 0, homework});
            unitMinutes = unitDone = 0;
        }
        LessonFields& row = rows.emplace_back(describe(*lesson));
        describePlace(*lesson, numbered, row);
        row.number = homework >= 0 ? QString::number(units.back().count + 1) : numbered.at(lesson->id);
        row.next = lesson->id == fields.nextId;
        unitMinutes += lesson->minutes;
        unitDone += row.done ? 1 : 0;
        minutesLeft += row.done ? 0 : lesson->minutes;
        units.back().detail =
            tr("%1 of %2 done · %3 min").arg(unitDone).arg(++units.back().count).arg(unitMinutes);
    }
    m_lessons.assign<LessonView>(rows);
    m_units.assign<UnitView>(units);

    const auto done = std::ranges::count(rows, true, &LessonFields::done);
    fields.fresh = m_progress.latest().isEmpty() && m_homework.tasks().empty();
    fields.share = static_cast<qreal>(done) / static_cast<qreal>(rows.size());
    fields.summary = tr("%1 of %2 done · %3 h %4 min to go")
                         .arg(done)
                         .arg(rows.size())
                         .arg(minutesLeft / 60)
                         .arg(minutesLeft % 60);
    if (const qsizetype due = dueQuestions().size(); due > 0)
        fields.reviewText =
            due == 1 ? tr("Review a missed question") : tr("Review %1 missed questions").arg(due);
    const LessonProgress duty = m_progress.of(OnCall::id);
    if (const int solved = duty.attempt + (duty.finished ? 1 : 0); solved > 0)
        fields.onCallDetail = tr("Incidents solved: %1").arg(solved);
    fields.hasOwnLessons = !m_progress.sources().empty();
    fields.lessonId = m_player.isOpen() ? m_player.lesson().id.section(u'/', -1) : QString();
    fields.trouble = m_progress.trouble();
    fields.error = (m_faults + m_homework.faults()).join(u'\n');
    fields.checkFaults = m_checkFaults;
    assignView(*this, fields);
}

} // namespace lab
