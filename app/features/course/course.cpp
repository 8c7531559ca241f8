#include "app/features/course/course.h"

#include "app/features/course/handout.h"
#include "app/formats/lesson/lesson_reader.h"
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
    connect(&m_player, &Player::finished, this, &Course::showMap);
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
    if (m_lessons.count() == 0) {
        m_progress.open(m_progressFile);
        readOwnLessons(m_progress.sources());
    }
    refresh();
}

void Course::setProgressFile(const QString& path) {
    m_progressFile = path;
    if (m_lessons.count() == 0)
        return;
    m_progress.open(path);
    readOwnLessons(m_progress.sources());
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
            all.push_back(&lesson);
    return all;
}

void Course::open(const QString& id) {
    if (std::ranges::count(m_own, id, &Lesson::id) > 0) {
        readOwnLessons(m_progress.sources());
        refresh();
    }
    for (const Lesson* lesson : lessons())
        if (lesson->id == id)
            return m_player.resume(*lesson);
    emit failed();
}

void Course::showMap() {
    m_player.close();
    refresh();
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
        const auto all = lessons();
        if (reading.lesson && std::ranges::count(all, reading.lesson->id, &Lesson::id) > 0)
            reading = {
                std::nullopt,
                {{0, tr("another lesson has the id '%1'; give this one its own").arg(reading.lesson->id)}}};
        if (reading.lesson)
            m_own.push_back(std::move(*reading.lesson));
        else
            m_faults << Faults::text(reading.errors, QDir::toNativeSeparators(file));
    }
}

bool Course::add(const QString& path) {
    setActive(true);
    const QString source = QFileInfo(path).absoluteFilePath();
    const QStringList files = syllabus::filesAt(source);
    QStringList sources = m_progress.sources();
    sources.removeAll(source);
    readOwnLessons(sources << source);
    if (files.empty())
        m_faults << tr("There is no lesson file in %1.").arg(QDir::toNativeSeparators(source));
    const auto read =
        std::ranges::count_if(m_own, [&](const Lesson& lesson) { return files.contains(lesson.file); });
    if (read > 0) {
        m_progress.setSources(sources);
        if (const QString problem = own_file::remember(source); !problem.isEmpty())
            emit notice(tr("You will have to open these lessons again next time: %1.").arg(problem));
    }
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
        FilePicker{this, tr("Open a lesson"), tr("Lessons (*.yaml *.yml);;All files (*)")}.openFile(take);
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
    FilePicker{this, answers ? tr("Save a worksheet with its answer key") : tr("Save a worksheet"),
               tr("PDF (*.pdf)"), m_player.lesson().id + (answers ? "-answers.pdf" : ".pdf")}
        .save([this, answers, lesson = m_player.lesson()](const QString& path) {
            const QString problem =
                Handout::save(lesson, path, answers ? Handout::Parts::All : Handout::Parts::Worksheet);
            emit notice(problem.isEmpty()
                            ? tr("The handout was saved as %1.").arg(QDir::toNativeSeparators(path))
                            : problem);
        });
}

LessonFields Course::describe(const Lesson& lesson) const {
    const LessonProgress progress = m_progress.of(lesson.id);
    const int steps = static_cast<int>(lesson.steps.size());
    LessonFields row{.lessonId = lesson.id,
                     .title = lesson.title.plain(),
                     .summary = lesson.summary.plain(),
                     .done = progress.finished};
    const int next = progress.stepToResume(lesson);
    row.share = 1 - static_cast<qreal>(progress.openSteps(lesson).size()) / steps;
    row.status = progress.score              ? tr("%1 of 100").arg(*progress.score)
                 : row.done                  ? tr("Done")
                 : row.share > 0 || next > 0 ? tr("Step %1 of %2").arg(next + 1).arg(steps)
                                             : tr("%1 min").arg(lesson.minutes);
    return row;
}

void Course::describeNext(CourseFields& fields) const {
    // The latest if it is unfinished, or else the first such one after it.
    std::vector<const Lesson*> all = lessons();
    std::ranges::rotate(all, std::ranges::find(all, m_progress.latest(), &Lesson::id));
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

void Course::refresh() {
    if (!m_active && m_lessons.count() == 0)
        return;
    std::vector<LessonFields> rows;
    std::vector<UnitFields> units;
    std::array<int, 2> numbers{};
    int unitMinutes = 0;
    int unitDone = 0;
    int minutesLeft = 0;
    for (const Lesson* lesson : lessons()) {
        const QString unit = lesson->unit.empty() ? tr("Your own lessons") : lesson->unit.plain();
        if (rows.size() == m_own.size())
            numbers = {};
        if (units.empty() || units.back().title != unit || rows.size() == m_own.size()) {
            units.push_back({unit, {}, static_cast<int>(rows.size())});
            unitMinutes = unitDone = 0;
        }
        LessonFields& row = rows.emplace_back(describe(*lesson));
        row.number = QString::number(++numbers.at(lesson->isChallenge() ? 1 : 0));
        unitMinutes += lesson->minutes;
        unitDone += row.done ? 1 : 0;
        minutesLeft += row.done ? 0 : lesson->minutes;
        units.back().detail =
            tr("%1 of %2 done · %3 min").arg(unitDone).arg(++units.back().count).arg(unitMinutes);
    }
    m_lessons.assign<LessonView>(rows);
    m_units.assign<UnitView>(units);
    CourseFields fields;
    const auto done = std::ranges::count(rows, true, &LessonFields::done);
    fields.fresh = m_progress.latest().isEmpty();
    fields.share = static_cast<qreal>(done) / static_cast<qreal>(rows.size());
    fields.summary = tr("%1 of %2 done · %3 h %4 min to go")
                         .arg(done)
                         .arg(rows.size())
                         .arg(minutesLeft / 60)
                         .arg(minutesLeft % 60);
    fields.hasOwnLessons = !m_progress.sources().empty();
    fields.lessonId = m_player.isOpen() ? m_player.lesson().id : QString();
    fields.trouble = m_progress.trouble();
    fields.error = m_faults.join(u'\n');
    describeNext(fields);
    assignView(*this, fields);
}

} // namespace lab
