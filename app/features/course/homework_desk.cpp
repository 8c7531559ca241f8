#include "app/features/course/homework_desk.h"

#include "app/features/course/checker.h"
#include "app/formats/link/link.h"
#include "app/formats/output_file.h"
#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <algorithm>

namespace lab {
namespace {

QString chanceKey() {
    return QString::number(QRandomGenerator::global()->generate64(), 36);
}

} // namespace

void HomeworkDesk::offer() {
    m_key = chanceKey();
    std::vector<TaskFields> rows;
    QString unit;
    for (const Lesson* lesson : m_lessons()) {
        const QString its = lesson->unit.empty() ? tr("Your own lessons") : lesson->unit.plain();
        rows.push_back({lesson->id, lesson->title.plain(), std::exchange(unit, its) == its ? QString() : its,
                        lesson->minutes});
    }
    m_choices.assign<TaskView>(rows);
}

Homework HomeworkDesk::compose(const QString& title, const QStringList& ids) const {
    std::vector<const Lesson*> chosen = m_lessons();
    std::erase_if(chosen, [&](const Lesson* lesson) { return !ids.contains(lesson->id); });
    for (const Lesson* lesson : chosen)
        if (Homework::editionOf(*lesson).isEmpty())
            if (const auto faults = Checker::check(*lesson, Checker::Rules::Usual); !faults.empty())
                throw Diagnostic{0, faults.front().toString(QFileInfo(lesson->file).fileName())};
    return Homework::of(title, chosen, m_key);
}

QString HomeworkDesk::write(const QString& path, const QString& name, bool isHandIn,
                            const QByteArray& bytes) {
    const auto store = [this, isHandIn, bytes](const QString& file) {
        const QString problem =
            OutputFile::save(file, isHandIn ? OutputFile::Kind::HandIn : OutputFile::Kind::Homework, bytes);
        const QString shown = QDir::toNativeSeparators(file);
        if (!problem.isEmpty())
            return tr("%1 cannot be written: %2").arg(shown, problem);
        emit notice(isHandIn ? tr("Send %1 to your teacher.").arg(shown)
                             : tr("Send %1 to your students.").arg(shown));
        return QString();
    };
    if (!path.isEmpty())
        return store(path);
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    FilePicker{this, isHandIn ? tr("Save your work") : tr("Save the homework"), tr("Homework (*.json)"),
               name.left(60).replace(unsafe, "-") + ".json"}
        .save([this, store](const QString& file) {
            if (const QString problem = store(file); !problem.isEmpty())
                emit refused(problem);
        });
    return {};
}

QString HomeworkDesk::save(const QString& title, const QStringList& ids, const QString& path) {
    try {
        return write(path, title, false, QJsonDocument(compose(title, ids).json()).toJson());
    } catch (const Diagnostic& error) {
        return tr("The homework cannot be made: %1.").arg(error.cause);
    }
}

QString HomeworkDesk::copyLink(const QString& title, const QStringList& ids, const QString& site) {
    try {
        auto content = std::make_unique<QMimeData>();
        content->setText(
            Link{.homework = QJsonDocument(compose(title, ids).json()).toJson(QJsonDocument::Compact)}.text(
                site));
        Clipboard::write(std::move(content));
    } catch (const Diagnostic& error) {
        return tr("The homework cannot be made: %1.").arg(error.cause);
    }
    emit notice(tr("The link is on the clipboard."));
    return {};
}

void HomeworkDesk::load() {
    m_taken = m_progress.assignments();
    m_tasks.clear();
    m_faults.clear();
    for (const Assignment& each : m_taken) {
        try {
            for (Lesson& task : Homework::read(each.homework).tasksOf(each.student)) {
                task.id.prepend(Progress::prefixOf(each));
                m_tasks.push_back(std::move(task));
            }
        } catch (const Diagnostic& error) {
            m_faults << tr("This homework cannot be opened: %1.").arg(error.cause);
        }
    }
}

int HomeworkDesk::indexOf(const Lesson& task) const {
    const auto found = std::ranges::find_if(
        m_taken, [&](const Assignment& each) { return task.id.startsWith(Progress::prefixOf(each)); });
    return static_cast<int>(found - m_taken.begin());
}

bool HomeworkDesk::take(const QString& text) {
    try {
        const Homework homework = Homework::read(text.toUtf8());
        std::ignore = homework.tasksOf({});
        if (std::ranges::count(m_progress.assignments(), homework.json(), &Assignment::homework) == 0)
            m_progress.assign({homework.json(), chanceKey()});
    } catch (const Diagnostic& error) {
        emit refused(tr("This homework cannot be opened: %1.").arg(error.cause));
        return false;
    }
    load();
    emit assigned();
    return true;
}

void HomeworkDesk::remove(int index) {
    m_progress.unassign(m_taken.at(index));
    load();
    emit assigned();
}

QString HomeworkDesk::handIn(int index, const QString& name, const QString& path) {
    const Assignment& assignment = m_taken.at(index);
    try {
        HandIn file{Homework::read(assignment.homework),
                    name.simplified(),
                    assignment.student,
                    QDateTime::currentDateTimeUtc(),
                    {}};
        for (const Lesson& task : m_tasks) {
            if (indexOf(task) != index || !m_progress.hasBegun(task.id))
                continue;
            const LessonProgress progress = m_progress.of(task.id);
            file.work[task.id.section(u'/', -1)] = {Homework::editionOf(task), progress.done, progress.deeds};
        }
        // What the teacher could not read is refused here.
        std::ignore = HandIn::read(file.bytes());
        m_progress.setName(file.name);
        return write(path, file.name + u' ' + file.homework.title(), true, file.bytes());
    } catch (const Diagnostic& error) {
        return tr("The file cannot be made: %1.").arg(error.cause);
    }
}

} // namespace lab
