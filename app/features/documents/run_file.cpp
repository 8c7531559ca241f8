#include "app/features/documents/run_file.h"

#include "app/formats/output_file.h"
#include "app/formats/scenario_editor.h"
#include "app/formats/scenario_writer.h"

#include <QFileInfo>

namespace lab {

/// Commands stop at the scenario's duration, which must therefore take in what was watched.
Scenario RunFile::covering(const Branches& run, const whatif::Plan& plan) {
    Scenario scenario = *run.scenario();
    const Branch& branch = run.current();
    const Time end = std::max(branch.reached, branch.actions.empty() ? 0s : branch.actions.back().at);
    scenario.duration = std::max<Time>(scenario.duration, std::chrono::ceil<std::chrono::seconds>(end));
    scenario.timeline = run.timeline();
    // As the variants have in the window.
    if (!plan.empty() && !branch.actions.empty())
        whatif::leaveTimeAfter(scenario, scenario.timeline.back().at);
    return scenario;
}

QByteArray RunFile::shareable(const Branches& run, const std::vector<Bookmark>& bookmarks,
                              const whatif::Plan& plan) {
    if (run.all().size() == 1 && run.current().unnamed) {
        // The user may have made a later action of the scenario's impossible, which only a branch can say.
        const Scenario scenario = covering(run, plan);
        if (QByteArray plain = writeScenario(scenario, {scenario.timeline}, bookmarks, plan);
            readScenario(plain).scenario)
            return plain;
    }
    return withBranches(run, bookmarks, plan);
}

QByteArray RunFile::withBranches(const Branches& run, const std::vector<Bookmark>& bookmarks,
                                 const whatif::Plan& plan) {
    Branching branching{run.scenario()->timeline, {}, run.currentIndex()};
    for (const Branch& branch : run.all())
        branching.branches.push_back({branch.name.toStdString(), branch.fork, branch.actions});
    return writeScenario(covering(run, plan), branching, bookmarks, plan);
}

QString RunFile::save(const QString& path, const Work& work) {
    const ScenarioReading own = readScenario(work.source);
    // Actions that the user's text has under a branch stay there.
    ScenarioReading wanted = readScenario(own.branching && !work.run.untouched()
                                              ? withBranches(work.run, work.bookmarks, work.plan)
                                              : shareable(work.run, work.bookmarks, work.plan));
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
