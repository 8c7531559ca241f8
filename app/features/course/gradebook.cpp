#include "app/features/course/gradebook.h"

#include "app/formats/output_file.h"
#include "app/kit/app_events.h"
#include "app/kit/file_picker.h"

#include <QDir>

namespace lab {

Gradebook::Gradebook(QObject* parent) : QObject(parent) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Gradebook::refresh);
    connect(&m_worker, &QTimer::timeout, this, [this] {
        if (m_marking && !m_marking->done())
            m_marking->markNext();
        else
            m_worker.stop();
        refresh();
    });
}

void Gradebook::open(const QStringList& paths) {
    close();
    try {
        m_marking.emplace(ClassFolder::read(paths));
        m_worker.start();
    } catch (const Diagnostic& error) {
        m_failure = error.cause;
    }
    refresh();
}

void Gradebook::browse() {
    FilePicker{this, tr("Choose the folder of your students' files")}.openFolder(
        [this](const QString& path) { open({path}); });
}

void Gradebook::close() {
    m_marking.reset();
    m_failure.clear();
    refresh();
}

bool Gradebook::exportTable(const QString& path) {
    if (!m_marking || !m_marking->done())
        return false;
    const QString problem = OutputFile::save(path, OutputFile::Kind::Csv, m_marking->csv());
    const QString name = QDir::toNativeSeparators(path);
    emit notice(problem.isEmpty() ? tr("The marks were saved as %1.").arg(name)
                                  : tr("%1 cannot be written: %2").arg(name, problem));
    return problem.isEmpty();
}

void Gradebook::browseForExport() {
    FilePicker{this, tr("Save the marks"), tr("Tables (*.csv)"), "marks.csv"}.save(
        [this](const QString& path) { exportTable(path); });
}

void Gradebook::showRun(int student, int task, Lab* sandbox) {
    if (!m_marking)
        return;
    const Marking::Student& who = m_marking->students().at(student);
    const std::optional<Marking::Fix>& fix = who.marks.at(task).fix;
    if (!fix)
        return;
    const LessonRun run = m_marking->runOf(task, *fix);
    Scenario scenario = run.history.scenario();
    scenario.title = (who.name + " · " + m_marking->tasks()[task].title.plain()).toStdString();
    QStringList settings;
    for (const auto& [name, value] : fix->settings)
        settings << name + " = " + value;
    scenario.description = settings.join(", ").toStdString();
    scenario.duration = std::max(scenario.duration, run.history.now());
    sandbox->replace([sandbox, scenario, end = run.history.moment()] {
        sandbox->session()->load(scenario);
        sandbox->playback()->goTo(end);
    });
}

QString Gradebook::noteOn(const Marking::TaskMark& mark, const Lesson& task) {
    QStringList parts;
    if (task.isChallenge() && mark.attempts > 1)
        parts << tr("attempts: %1, first %2").arg(mark.attempts).arg(mark.firstMark);
    if (mark.sawSolution)
        parts << tr("saw a solution");
    if (mark.hints > 0)
        parts << tr("hints: %1").arg(mark.hints);
    return parts.join(" · ");
}

void Gradebook::refresh() {
    GradebookFields fields;
    std::vector<StudentFields> rows;
    std::vector<WrongAnswerFields> wrong;
    fields.shown = m_marking || !m_failure.isEmpty();
    fields.title = m_marking ? m_marking->title() : tr("Nothing was marked");
    fields.remarks = m_marking ? m_marking->remarks().join(u'\n') : m_failure;
    if (m_marking) {
        fields.busy = !m_marking->done();
        double sum = 0;
        for (const Lesson& task : m_marking->tasks())
            fields.tasks << task.title.plain();
        for (const Marking::Student& student : m_marking->students()) {
            StudentFields& row = rows.emplace_back();
            row.name = student.name;
            row.detail = student.date.toLocalTime().toString("yyyy-MM-dd HH:mm") + " · " + student.file;
            row.total = student.total();
            sum += row.total;
            for (const Marking::TaskMark& mark : student.marks) {
                row.notes << noteOn(mark, m_marking->tasks()[row.marks.size()]);
                row.marks << (mark.attempts == 0 ? -1 : mark.mark);
                row.hasRun << mark.fix.has_value();
            }
        }
        fields.summary = fields.busy
                             ? tr("Replaying the fixes… %1%").arg(qRound(100 * m_marking->progress()))
                             : tr("Students: %1 · Mean mark: %2 of 100")
                                   .arg(rows.size())
                                   .arg(rows.empty() ? 0 : qRound(sum / static_cast<double>(rows.size())));
        for (const Marking::WrongAnswer& each : m_marking->wrongAnswers(fields.busy ? 0 : 8))
            wrong.push_back({each.task, each.question, each.answer,
                             tr("%1 of %2", "students").arg(each.students).arg(each.of),
                             static_cast<qreal>(each.students) / each.of});
    }
    m_students.assign<StudentView>(rows);
    m_wrongAnswers.assign<WrongAnswerView>(wrong);
    assignView(*this, fields);
}

} // namespace lab
