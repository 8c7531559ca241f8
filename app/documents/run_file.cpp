#include "app/documents/run_file.h"

#include "app/formats/output_file.h"
#include "app/formats/scenario_editor.h"
#include "app/formats/scenario_writer.h"

#include <QFileInfo>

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

QByteArray RunFile::read(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(largestFile + 1)
                                                                      : QByteArray();
}

QString RunFile::save(const QString& path, const Work& work) {
    const ScenarioReading own = readScenario(work.source);
    // Actions that the user's text has under a branch stay there.
    ScenarioReading wanted =
        readScenario(own.branching && !work.run.untouched() ? withBranches(work.run, work.bookmarks)
                                                            : shareable(work.run, work.bookmarks));
    if (!wanted.scenario)
        return tr("it could not be opened again: %1").arg(wanted.error.cause);
    // The window shows the file's name for want of a title.
    if (own.scenario && own.scenario->title.empty())
        wanted.scenario->title.clear();
    const QByteArray bytes = editScenario(work.source, wanted);
    if (const ScenarioReading again = readScenario(bytes); !again.scenario)
        return tr("it could not be opened again: %1").arg(again.error.cause);
    // A copy of a private file has its secrets, and is private too.
    const QFileInfo first(work.path);
    return OutputFile::save(path, OutputFile::Kind::Scenario, bytes,
                            first.exists() && !first.permission(QFile::ReadOther) &&
                                first != QFileInfo(path));
}

} // namespace lab
