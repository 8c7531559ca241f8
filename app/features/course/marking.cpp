#include "app/features/course/marking.h"

#include "app/features/course/exercise.h"
#include "app/features/course/markup.h"
#include "app/features/course/score.h"
#include "app/formats/lesson/levers.h"
#include "app/services/pictures/metrics_table.h"

#include <algorithm>

namespace lab {

int Marking::Student::total() const {
    double sum = 0;
    for (const TaskMark& each : marks)
        sum += each.mark;
    return qRound(sum / static_cast<double>(marks.size()));
}

Marking::Marking(ClassFolder folder)
    : m_entries(std::move(folder.entries)), m_remarks(std::move(folder.remarks)) {
    if (m_entries.empty())
        throw Diagnostic{
            0, (QStringList{tr("There is no student's work to mark.")} + m_remarks.mid(0, 10)).join(u'\n')};
    m_title = m_entries.front().handIn.homework.title();
    m_tasks = m_entries.front().handIn.homework.tasksOf({});
}

Script& Marking::scriptOf(int task, int draw) {
    return m_scripts.try_emplace({task, draw}, m_tasks.at(task), draw).first->second;
}

LessonRun Marking::runOf(int task, const Fix& fix) {
    Script& script = scriptOf(task, fix.draw);
    return script.attempt(script.lesson().steps[fix.step], script.take(fix.step), fix.settings);
}

void Marking::markNext() {
    const auto& [file, handIn] = m_entries.at(m_next++);
    Student student{handIn.name, file, handIn.date, {}};
    std::vector<Pick> firstPicks;
    QStringList otherEditions;
    try {
        for (const Lesson& lesson : handIn.homework.tasksOf(handIn.student)) {
            const auto work = handIn.work.find(lesson.id);
            const bool begun = work != handIn.work.end();
            student.marks.push_back(
                begun ? mark(static_cast<int>(student.marks.size()), lesson, work->second, firstPicks)
                      : TaskMark{});
            if (begun && work->second.edition != Homework::editionOf(lesson))
                otherEditions << lesson.id;
        }
    } catch (const Diagnostic& error) {
        m_remarks << tr("%1 is not marked: %2.").arg(file, error.cause);
        return;
    }
    if (!otherEditions.empty())
        m_remarks << tr("%1 was done with another version of the lab, so these marks may be off: %2.")
                         .arg(file, otherEditions.join(", "));
    for (const Pick& pick : firstPicks)
        ++m_picks[pick];
    m_students.push_back(std::move(student));
}

void Marking::requirePossible(const Lesson& lesson, const Deed& deed, int attempt) {
    const LessonStep* step = deed.step < std::ssize(lesson.steps) ? &lesson.steps[deed.step] : nullptr;
    const auto isOnOffer = [&](const auto& setting) {
        return step->levers.contains(setting.first) &&
               Levers::check(*lesson.lever(setting.first), setting.second).isEmpty();
    };
    const bool possible =
        step && deed.attempt >= attempt &&
        (deed.kind == Deed::Kind::Answer ? step->isExercise() || deed.pick < std::ssize(step->answers)
         : deed.kind == Deed::Kind::Fix
             ? step->kind == LessonStep::Kind::Fix && std::ranges::all_of(deed.settings, isOnOffer)
             : step->hasGoal());
    if (!possible)
        throw Diagnostic{0, tr("step %1 of '%2' does not allow what the file says was done")
                                .arg(deed.step + qint64{1})
                                .arg(lesson.id)};
}

Marking::TaskMark Marking::mark(int task, const Lesson& lesson, const HandIn::Work& work,
                                std::vector<Pick>& firstPicks) {
    TaskMark result{.attempts = work.done.empty() && work.deeds.empty() ? 0 : 1};
    // A fix counts as done only when its replay meets the goal.
    LessonProgress progress;
    for (const int step : work.done)
        if (step >= 0 && step < std::ssize(lesson.steps) && lesson.steps[step].kind != LessonStep::Kind::Fix)
            progress.done.insert(step);
    for (const Deed& deed : work.deeds) {
        requirePossible(lesson, deed, progress.attempt);
        if (deed.attempt > progress.attempt) {
            progress.beginAttempt(deed.attempt);
            ++result.attempts;
        }
        const LessonStep& step = lesson.steps[deed.step];
        const Script::Take& take = scriptOf(task, lesson.drawOf(deed.attempt)).take(deed.step);
        if (deed.kind == Deed::Kind::Answer && step.asks() && !progress.answers.contains(deed.step))
            firstPicks.push_back({task, deed.step, deed.pick});
        progress.count(deed, step, Exercise(step, take).isMetBy(deed));
        result.hints += deed.kind == Deed::Kind::Hint ? 1 : 0;
        result.sawSolution |= progress.sawSolution;
        if (deed.kind != Deed::Kind::Fix)
            continue;
        ++result.fixes;
        Fix fix{lesson.drawOf(deed.attempt), deed.step, deed.settings};

        const LessonRun run = runOf(task, fix);
        fix.passes = Judge(run, take).meetsAll(step.needs);
        std::optional<int> score;
        if (fix.passes && step.par)
            score = scoreOf(run, *step.par, take, helpBefore(lesson, deed.step, progress));
        if (fix.passes)
            progress.done.insert(deed.step);
        if (!result.fix || !result.fix->passes || score > progress.score)
            result.fix = fix;
        progress.score = std::max(progress.score, score);
        result.firstMark = deed.attempt == 0 ? progress.score.value_or(0) : result.firstMark;
    }
    const auto percent = [](auto part, auto whole) {
        return qRound(100.0 * static_cast<double>(part) / static_cast<double>(whole));
    };
    result.mark =
        lesson.isChallenge() ? progress.score.value_or(0)
        : lesson.kind == Lesson::Kind::Quiz
            ? percent(progress.rightAnswers(), std::ranges::count_if(lesson.steps, &LessonStep::isQuestion))
            : 100 - percent(progress.openSteps(lesson).size(), lesson.steps.size());
    return result;
}

std::vector<Marking::WrongAnswer> Marking::wrongAnswers(std::size_t most) {
    std::vector<std::pair<Pick, int>> wrong;
    std::map<std::pair<int, int>, int> answered;
    for (const auto& [pick, students] : m_picks) {
        answered[{pick[0], pick[1]}] += students;
        if (!m_tasks[pick[0]].steps[pick[1]].answers[pick[2]].right)
            wrong.emplace_back(pick, students);
    }
    std::ranges::stable_sort(wrong, std::greater(), &std::pair<Pick, int>::second);
    wrong.resize(std::min(wrong.size(), most));
    std::vector<WrongAnswer> answers;
    for (const auto& [pick, students] : wrong) {
        const int task = pick[0];
        const int index = pick[1];
        const auto wordsOf = [&](const Prose& prose) {
            try {
                const Script::Take& take = scriptOf(task, 0).take(index);
                // Where each student had other figures, none of them is shown.
                return m_tasks[task].draws() > 1 ? prose.plain() : Judge(*take.before, take).text(prose);
            } catch (const Diagnostic&) {
                return prose.plain();
            }
        };
        const LessonStep& step = m_tasks[task].steps[index];
        answers.push_back({m_tasks[task].title.plain(), markup::toPlain(wordsOf(step.text)).simplified(),
                           markup::toPlain(wordsOf(step.answers[pick[2]].text)).simplified(), students,
                           answered.at({task, index})});
    }
    return answers;
}

QByteArray Marking::csv() const {
    QStringList heads{"name", "total", "handed_in", "file"};
    for (const Lesson& task : m_tasks) {
        heads << task.id;
        if (task.isChallenge())
            heads << task.id + ":first" << task.id + ":attempts" << task.id + ":hints"
                  << task.id + ":saw_solution";
    }
    QString table = heads.join(u',') + "\r\n";
    for (const Student& student : m_students) {
        QStringList cells{MetricsTable::cell(student.name), QString::number(student.total()),
                          student.date.toString(Qt::ISODate), MetricsTable::cell(student.file)};
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            const TaskMark& each = student.marks[task];
            cells << QString::number(each.mark);
            if (m_tasks[task].isChallenge())
                cells << QString::number(each.firstMark) << QString::number(each.attempts)
                      << QString::number(each.hints) << (each.sawSolution ? "true" : "false");
        }
        table += cells.join(u',') + "\r\n";
    }
    // Without the mark, spreadsheets misread Korean.
    return "\xEF\xBB\xBF" + table.toUtf8();
}

} // namespace lab
