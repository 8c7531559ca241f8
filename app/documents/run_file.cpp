#include "app/documents/run_file.h"

#include "app/formats/scenario_writer.h"

#include <QSaveFile>

namespace lab {

/// Commands stop at the scenario's duration, which must therefore take in what was watched.
Scenario RunFile::covering(const Branches& run) {
    Scenario scenario = *run.scenario();
    const Branch& branch = run.current();
    const Time end = std::max(branch.reached, branch.actions.empty() ? 0s : branch.actions.back().at);
    scenario.duration = std::max<Time>(scenario.duration, std::chrono::ceil<std::chrono::seconds>(end));
    scenario.timeline = run.timeline();
    return scenario;
}

QByteArray RunFile::shareable(const Branches& run, const std::vector<Bookmark>& bookmarks) {
    if (run.all().size() == 1 && run.current().unnamed) {
        // The user may have made a later action of the scenario's impossible, which only a branch can say.
        const Scenario scenario = covering(run);
        if (QByteArray plain = writeScenario(scenario, {scenario.timeline}, bookmarks);
            readScenario(plain).scenario)
            return plain;
    }
    return withBranches(run, bookmarks);
}

QByteArray RunFile::withBranches(const Branches& run, const std::vector<Bookmark>& bookmarks) {
    Branching branching{run.scenario()->timeline, {}, run.currentIndex()};
    for (const Branch& branch : run.all())
        branching.branches.push_back({branch.name.toStdString(), branch.fork, branch.actions});
    return writeScenario(covering(run), branching, bookmarks);
}

QString RunFile::save(const QString& path, const Branches& run, const std::vector<Bookmark>& bookmarks) {
    const QByteArray bytes = shareable(run, bookmarks);
    if (const ScenarioReading reading = readScenario(bytes); !reading.scenario)
        return tr("it could not be opened again: %1").arg(reading.error.cause);
    return write(path, bytes);
}

QString RunFile::write(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a buffer that did not fit on the disk.
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A write that falls short gives no cause, but the next one does.
    for (qint64 done = 0; written && done < bytes.size();) {
        const qint64 more = file.write(bytes.sliced(done));
        written = more > 0;
        done += more;
    }
    return written && file.commit() ? QString() : file.errorString();
}

} // namespace lab
