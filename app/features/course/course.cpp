#include "app/features/course/course.h"

#include "app/features/course/checker.h"
#include "app/features/course/handout.h"
#include "app/formats/lesson/on_call.h"
#include "app/formats/lesson/playlist.h"
#include "app/formats/lesson/syllabus.h"
#include "app/formats/output_file.h"
#include "app/formats/own_file.h"
#include "app/kit/file_picker.h"
#include "app/services/pictures/metrics_table.h"
#include "app/words/wording.h"

#include <QDir>

#include <algorithm>

namespace lab {

Course::Course(QObject* parent) : QObject(parent) {
    connect(&m_player, &Player::finished, this, &Course::finish);
    connect(&m_gradebook, &Gradebook::notice, this, &Course::notice);
    connect(&m_homework, &HomeworkDesk::notice, this, &Course::notice);
    connect(&m_homework, &HomeworkDesk::assigned, this, &Course::showMap);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Course::refresh);
    connect(&m_player, &Player::staged, this, [this] {
        if (trouble != m_progress.trouble())
            emit notice(m_progress.trouble());
        refresh();
    });
}

void Course::setActive(bool active) {
    if (!active)
        m_player.pause();
    if (std::exchange(m_active, active) || !active)
        return;
    if (m_lessons.count() == 0)
        load();
    refresh();
}

void Course::load() {
    m_progress.open(m_progressFile);
    readOwnLessons(m_progress.sources());
    m_homework.load();
    emit routeChanged();
}

void Course::setShortRoute(bool on) {
    m_progress.setShortRoute(on);
    refresh();
    emit routeChanged();
}

void Course::setProgressFile(const QString& path) {
    m_progressFile = path;
    emit changed();
    if (m_lessons.count() == 0)
        return;
    load();
    refresh();
}

LessonView* Course::lessonAt(int index) const {
    // A card may outlive its row by a moment.
    return &m_lessons.at<LessonView>(std::clamp(index, 0, m_lessons.count() - 1));
}

std::vector<const Lesson*> Course::lessons() const {
    std::vector<const Lesson*> all;
    for (const auto* list : {&m_own, &syllabus::lessons()})
        for (const Lesson& lesson : *list)
            // A teacher's lesson may be older than the built-in one with its id.
            if (list == &m_own || std::ranges::count(m_own, lesson.id, &Lesson::id) == 0)
                all.push_back(&lesson);
    return all;
}

const Lesson* Course::lessonCalled(const QString& id) const {
    for (const auto* list : {&m_homework.tasks(), &m_own, &syllabus::lessons(), &m_incident})
        if (const auto found = std::ranges::find(*list, id, &Lesson::id); found != list->end())
            return &*found;
    return nullptr;
}

void Course::open(const QString& id) {
    const bool own = std::ranges::count(m_own, id, &Lesson::id) > 0;
    if (own)
        readOwnLessons(m_progress.sources());
    else if (id == OnCall::id)
        drawIncident();
    m_finished.clear();
    m_checkFaults.clear();
    m_gradebook.close();
    const Lesson* lesson = lessonCalled(id);
    if (!lesson) {
        refresh();
        emit failed();
        return;
    }
    if (own) {
        Script script(*lesson);
        m_checkFaults =
            Faults::text(Checker::check(script, Checker::Rules::Usual), QFileInfo(lesson->file).fileName());
    }
    m_player.resume(*lesson);
    if (!m_checkFaults.isEmpty())
        emit failedItsCheck();
}

void Course::drawIncident() {
    const LessonProgress last = m_progress.of(OnCall::id);
    const int number = last.finished ? (last.attempt + 1) % mostDeeds : last.attempt;
    if (last.finished)
        m_progress.record(OnCall::id, {.attempt = number});
    m_incident.clear();
    LessonReading reading = OnCall().incident(number);
    if (reading.lesson)
        m_incident.push_back(std::move(*reading.lesson));
    else
        m_faults << Faults::text(reading.errors, OnCall::id);
}

void Course::showMap() {
    m_player.close();
    refresh();
}

void Course::finish() {
    if (m_player.reviewing())
        return reviewNext();
    if (m_progress.of(m_player.lesson().id).finished)
        m_finished = m_player.lesson().id;
    showMap();
}

QList<std::pair<QString, int>> Course::dueQuestions() const {
    QList<std::pair<QString, int>> due;
    for (const auto* list : {&m_homework.tasks(), &m_own, &syllabus::lessons()})
        for (const Lesson& lesson : *list)
            for (const auto& [step, day] : m_progress.of(lesson.id).review)
                // A teacher may have changed the lesson since.
                if (day <= QDate::currentDate() && lessonCalled(lesson.id) == &lesson && step >= 0 &&
                    step < std::ssize(lesson.steps) && lesson.steps[step].isReviewed())
                    due.emplace_back(lesson.id, step);
    return due;
}

void Course::review() {
    m_finished.clear();
    m_toReview = dueQuestions();
    reviewNext();
}

void Course::reviewNext() {
    const auto [id, step] = m_toReview.value(0);
    const Lesson* lesson = lessonCalled(id);
    if (!lesson)
        return showMap();
    m_toReview.removeFirst();
    m_player.review(*lesson, step);
}

void Course::readOwnLessons(const QStringList& sources) {
    m_own.clear();
    m_faults.clear();
    QStringList files;
    for (const QString& source : sources)
        files += syllabus::filesAt(source);
    files.removeDuplicates();
    for (const QString& file : files) {
        LessonReading reading = readLessonFile(file);
        if (reading.lesson && std::ranges::count(m_own, reading.lesson->id, &Lesson::id) > 0)
            reading = {
                std::nullopt,
                {{0, tr("another lesson has the id '%1'; give this one its own").arg(reading.lesson->id)}}};
        if (reading.lesson)
            m_own.push_back(std::move(*reading.lesson));
        else
            m_faults << Faults::text(reading.errors, QDir::toNativeSeparators(file));
    }
}

qsizetype Course::addSource(const QString& source) {
    const QStringList files = syllabus::filesAt(source);
    QStringList sources = m_progress.sources();
    sources.removeAll(source);
    readOwnLessons(sources << source);
    const auto read =
        std::ranges::count_if(m_own, [&](const Lesson& lesson) { return files.contains(lesson.file); });
    if (read > 0) {
        m_progress.setSources(sources);
        if (const QString problem = own_file::remember(source); !problem.isEmpty())
            emit notice(tr("You will have to open these lessons again next time: %1.").arg(problem));
    }
    return read;
}

void Course::include(const QString& path) {
    if (addSource(QFileInfo(path).absoluteFilePath()) == 0)
        readOwnLessons(m_progress.sources());
    refresh();
}

bool Course::add(const QString& path) {
    setActive(true);
    const QByteArray bytes = InputFile::readOrEmpty(path);
    if (Homework::isOne(bytes))
        return m_homework.take(InputFile::text(bytes));
    if (Playlist::isOne(bytes)) {
        emit playlistRequested(path);
        return true;
    }
    m_gradebook.close();
    const QString source = QFileInfo(path).absoluteFilePath();
    const QStringList files = syllabus::filesAt(source);
    const qsizetype read = addSource(source);
    if (files.empty())
        m_faults << tr("There is no lesson file in %1.").arg(QDir::toNativeSeparators(source));
    showMap();
    if (read == 0 || read < files.size()) {
        emit failed();
        return false;
    }
    if (const auto single = std::ranges::find(m_own, source, &Lesson::file); single != m_own.end())
        open(QString(single->id));
    return true;
}

void Course::browse(bool folder) {
    const auto take = [this](const QString& path) { add(path); };
    if (folder)
        FilePicker{this, tr("Open a folder of lessons")}.openFolder(take);
    else
        FilePicker{this, tr("Open a lesson"), tr("Lessons and homework (*.yaml *.yml *.json);;All files (*)")}
            .openFile(take);
}

void Course::forgetOwnLessons() {
    for (const QString& source : m_progress.sources())
        own_file::forget(source);
    m_progress.setSources({});
    readOwnLessons({});
    refresh();
}

void Course::resetProgress() {
    m_progress.reset();
    refresh();
}

bool Course::exportProgress(const QString& path) {
    QString table = "id,kind,title,status,step,steps,answered,right_at_first,hints,score,steps_done\r\n";
    for (const Lesson* lesson : lessons()) {
        const LessonProgress progress = m_progress.of(lesson->id);
        const bool begun = m_progress.hasBegun(lesson->id);
        table += QStringList{lesson->id,
                             qs(name(lesson->kind)),
                             MetricsTable::cell(lesson->title.plain()),
                             progress.finished ? "finished"
                             : begun           ? "begun"
                                               : "new",
                             QString::number(begun ? progress.step + 1 : 0),
                             QString::number(lesson->steps.size()),
                             QString::number(progress.answers.size()),
                             QString::number(progress.rightAnswers()),
                             QString::number(progress.hintsTaken()),
                             progress.score ? QString::number(*progress.score) : QString(),
                             QString::number(std::ssize(lesson->steps) - progress.openSteps(*lesson).size())}
                     .join(u',') +
                 "\r\n";
    }
    // Without the mark, spreadsheets misread Korean.
    const QString problem = OutputFile::save(path, OutputFile::Kind::Csv, "\xEF\xBB\xBF" + table.toUtf8());
    const QString name = QDir::toNativeSeparators(path);
    emit notice(problem.isEmpty() ? tr("Progress was exported to %1.").arg(name)
                                  : tr("%1 cannot be written: %2").arg(name, problem));
    return problem.isEmpty();
}

void Course::browseForExport() {
    FilePicker{this, tr("Export progress"), tr("Tables (*.csv)"), "progress.csv"}.save(
        [this](const QString& path) { exportProgress(path); });
}

void Course::browseForHandout(bool answers) {
    if (!m_player.isOpen())
        return;
    FilePicker{this, answers ? tr("Save the answer key") : tr("Save a worksheet"), tr("PDF (*.pdf)"),
               lessonId + (answers ? "-answers.pdf" : ".pdf")}
        .save([this, answers, lesson = m_player.lesson()](const QString& path) {
            const QString problem =
                Handout::save(lesson, path, answers ? Handout::Parts::Key : Handout::Parts::Worksheet);
            emit notice(problem.isEmpty()
                            ? tr("The handout was saved as %1.").arg(QDir::toNativeSeparators(path))
                            : problem);
        });
}

} // namespace lab
