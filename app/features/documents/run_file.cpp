#include "app/features/documents/run_file.h"

#include "app/formats/output_file.h"
#include "app/formats/scenario_editor.h"
#include "app/formats/scenario_writer.h"

#include <QFileInfo>

namespace lab {

/// Commands stop at the scenario's duration, which must therefore take in what was watched.
Scenario RunFile::covering(const Work& work) {
    Scenario scenario = *work.run.scenario();
    const Branch& branch = work.run.current();
    const Time end = std::max(branch.reached, branch.actions.empty() ? 0s : branch.actions.back().at);
    scenario.duration = std::max<Time>(scenario.duration, std::chrono::ceil<std::chrono::seconds>(end));
    scenario.timeline = work.run.timeline();
    // As the variants have in the window.
    if (!work.plan.empty() && !branch.actions.empty())
        whatif::leaveTimeAfter(scenario, scenario.timeline.back().at);
    return scenario;
}

QByteArray RunFile::shareable(const Work& work) {
    if (work.run.all().size() == 1 && work.run.current().unnamed) {
        // The user may have made a later action of the scenario's impossible, which only a branch can say.
        const Scenario scenario = covering(work);
        if (QByteArray plain = writeScenario(scenario, {scenario.timeline}, work.bookmarks, work.plan);
            readScenario(plain).scenario)
            return plain;
    }
    return withBranches(work);
}

QByteArray RunFile::withBranches(const Work& work) {
    Branching branching{work.run.scenario()->timeline, {}, work.run.currentIndex()};
    for (const Branch& branch : work.run.all())
        branching.branches.push_back({branch.name.toStdString(), branch.fork, branch.actions});
    return writeScenario(covering(work), branching, work.bookmarks, work.plan);
}

QString RunFile::save(const QString& path, const Work& work) {
    const ScenarioReading own = readScenario(work.source);
    // Actions that the user's text has under a branch stay there.
    ScenarioReading wanted =
        readScenario(own.branching && !work.run.untouched() ? withBranches(work) : shareable(work));
    if (!wanted.scenario)
        return tr("it could not be opened again: %1").arg(wanted.error.cause);
    // The window shows the file's name for want of a title.
    if (own.scenario && own.scenario->title.empty())
        wanted.scenario->title.clear();
    // A restart time alone is no work of the user's, unless they wrote it down.
    if (work.plan.empty() && own.plan.empty())
        wanted.plan = own.plan;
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
