#include "tests/fuzz/parsers.h"

#include "app/features/console/tools.h"
#include "app/formats/import/draft.h"
#include "app/formats/lesson/draft.h"
#include "app/formats/lesson/homework.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/playlist.h"
#include "app/formats/log/explanation.h"
#include "app/formats/scenario_editor.h"
#include "app/formats/scenario_writer.h"
#include "app/formats/yaml_census.h"
#include "model/core/base/limits.h"
#include "model/incident/replay.h"
#include "model/incident/rerun.h"

#include <QStringConverter>

#include <stdexcept>

namespace lab::fuzz {
namespace {

/// A few steps are enough to meet the numbers that were read.
void runBriefly(World& world, const Timeline& timeline) {
    EventSink sink;
    for (int step = 0; step < 60 && world.nextTime(timeline) <= limits::duration; ++step)
        world.step(timeline, sink);
}

/// Whatever was accepted must run, and open again once it is saved.
void use(const Scenario& accepted) {
    const QByteArray saved = writeScenario(accepted);
    const ScenarioReading again = readScenario(saved);
    if (!again.scenario)
        throw std::logic_error("saved, it does not open: " + again.error.cause.toStdString());
    if (writeScenario(*again.scenario) != saved)
        throw std::logic_error("saved, it opens as another scenario");
    EventSink sink;
    World world(accepted, sink);
    runBriefly(world, accepted.timeline);
}

void saveOver(const QByteArray& bytes, ScenarioReading wanted) {
    wanted.scenario->duration = 61s;
    wanted.bookmarks = {{"Here", Moment::endOf(1s)}};
    const ScenarioReading again = readScenario(editScenario(bytes, wanted));
    if (!again.scenario || writeScenario(again) != writeScenario(wanted))
        throw std::logic_error("saved over its own text, it opens as another scenario");
}

void checkRefusal(const QString& cause) {
    if (cause.isEmpty())
        throw std::logic_error("a refusal names no cause");
}

/// What the window keeps of unsaved work must open again.
template <class Work>
void checkSaving(const Work& work) {
    try {
        std::ignore = Work::read(work.text());
    } catch (const Diagnostic& error) {
        throw std::logic_error("saved, it does not open: " + error.cause.toStdString());
    }
}

/// Counting too much would refuse a large file that is within the limits.
void checkCensus(const QByteArray& bytes) {
    YamlCensus last;
    takeYamlCensus(bytes.toStdString(), [&](const YamlCensus& census) { last = census; });
    // The parser first changes other encodings and line ends.
    if (bytes.contains('\r') || QStringConverter::encodingForData(bytes))
        return;
    YamlNode::Ptr root;
    try {
        root = parseYaml(bytes);
    } catch (const Diagnostic&) {
        return;
    }
    if (last.nodes > root->nodes || last.depth > root->depth)
        throw std::logic_error("the census counts more than there is");
}

const World& cluster() {
    static const World world = [] {
        EventSink sink;
        World begun(readScenarioFile(LAB_SOURCE_DIR "/tests/fuzz/cluster.yaml").scenario.value(), sink);
        begun.runUntil(10s, {}, sink);
        return begun;
    }();
    return world;
}

} // namespace

void scenario(const QByteArray& bytes) {
    checkCensus(bytes);
    const ScenarioReading reading = readScenario(bytes);
    reading.scenario ? use(*reading.scenario) : checkRefusal(reading.error.cause);
    if (reading.scenario)
        saveOver(bytes, reading);
}

void lesson(const QByteArray& bytes) {
    checkCensus(bytes);
    for (const Diagnostic& error : readLesson(bytes).errors)
        checkRefusal(error.cause);
    try {
        checkSaving(Draft::read(bytes));
    } catch (const Diagnostic& error) {
        checkRefusal(error.cause);
    }
}

void homework(const QByteArray& bytes) {
    try {
        const HandIn work = HandIn::read(bytes);
        std::ignore = work.homework.tasksOf(work.student);
    } catch (const Diagnostic& error) {
        checkRefusal(error.cause);
    }
}

void playlist(const QByteArray& bytes) {
    try {
        checkSaving(Playlist::read(bytes));
    } catch (const Diagnostic& error) {
        checkRefusal(error.cause);
    }
}

void paste(const QByteArray& bytes) {
    // A form feed parts several pastes.
    std::vector<paste::Input> inputs;
    for (const QByteArray& part : bytes.split('\f'))
        inputs.push_back({"paste", part});
    const paste::Reading reading = paste::read(inputs);
    const paste::Draft draft =
        paste::draft(reading, {.apart = inputs.size() > 1 ? std::optional<Time>(1min) : std::nullopt});
    paste::toJson(reading, draft.notes);
    draft.scenario ? use(*draft.scenario) : checkRefusal(draft.error ? draft.error->text : QString());
}

void log(const QByteArray& bytes) {
    std::vector<logs::Log> files;
    for (const QByteArray& part : bytes.split('\f'))
        files.push_back({"log" + QString::number(files.size()), part});
    const logs::Reading reading = logs::LogReader::read(files).finish();
    logs::Explanation::text(reading);
    logs::Explanation::json(reading);
    for (const incident::Incident& each : reading.incidents) {
        const incident::Replay replay = incident::replay(each);
        replay.run->seek(Moment::endOf(replay.run->end()));
        use(incident::rerun(each).scenario);
    }
}

void console(const QByteArray& bytes) {
    World world = cluster();
    Timeline timeline;
    EventSink sink;
    try {
        for (const QStringList& words : splitCommands(QString::fromUtf8(bytes))) {
            const Tool* named = toolNamed(words.first());
            const ToolReply reply = (named ? *named : tools().front()).run(words.mid(1), world);
            if (reply.failed)
                checkRefusal(reply.text + reply.notes.join(u'\n'));
            for (const Action& action : reply.actions) {
                if (world.check(action))
                    return;
                timeline.push_back({world.now(), action});
                world.runUntil(world.now(), timeline, sink);
            }
        }
    } catch (const ToolStop& refusal) {
        checkRefusal(refusal.text);
    }
    runBriefly(world, timeline);
}

} // namespace lab::fuzz
