#include "app/cli/commands.h"
#include "app/formats/lesson/syllabus.h"
#include "app/formats/link/link.h"
#include "app/formats/scenario_writer.h"

#include <QFileInfo>

#include <algorithm>

namespace lab::cli {

ExitCode Commands::link(const QStringList& words) {
    const Arguments arguments(words,
                              tr("Prints a link that opens a built-in lesson, or that carries a scenario."),
                              {{"site", tr("The address of the web version."), "URL"},
                               {"at", tr("Open the scenario paused at this time."), "T"}},
                              Arguments::Takes::Scenario, "FILE|LESSON");
    const QString name = arguments.file();
    Link link;
    if (QFileInfo::exists(name) ? syllabus::isLesson(name)
                                : std::ranges::count(syllabus::lessons(), name, &Lesson::id) > 0) {
        if (arguments.has("at") || arguments.has("seed"))
            arguments.refuse(tr("--at and --seed are for a scenario, not for a lesson"));
        link.lesson = name;
    } else {
        link.scenario = writeScenario(arguments.reading(name));
        if (arguments.has("at"))
            link.at = arguments.time("at");
    }
    try {
        print(link.text(arguments.value("site")) + u'\n');
    } catch (const Diagnostic& error) {
        arguments.refuse(error.cause);
    }
    return Success;
}

} // namespace lab::cli
