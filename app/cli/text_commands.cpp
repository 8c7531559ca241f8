#include "app/cli/commands.h"

#include "app/cli/progress_line.h"
#include "app/formats/report.h"
#include "app/formats/yaml_tree.h"
#include "app/words/describe.h"
#include "app/words/trace.h"
#include "app/words/wording.h"
#include "model/sim/world/snapshots.h"

#include <QJsonArray>

namespace lab::cli {
namespace {

/// Hands each event over and lets go of it, so that a run of 30 days needs no more memory than a short one.
template <class OnEvent>
World simulate(const Scenario& scenario, Time until, OnEvent onEvent) {
    EventSink sink;
    World world(scenario, sink);
    ProgressLine line(Commands::tr("Simulating"));
    for (;;) {
        for (const Event& event : sink.events)
            onEvent(event, world);
        sink.events.clear();
        if (world.nextTime(scenario.timeline) > until)
            break;
        world.step(scenario.timeline, sink);
        if (world.steps() % 1'000 == 0)
            line.show(std::chrono::duration<double>(world.now()) / until);
    }
    world.idleUntil(until);
    return world;
}

} // namespace

ExitCode Commands::run(const QStringList& words) {
    const Arguments arguments(words, tr("Runs a scenario and reports how it ended."),
                              {{"json", tr("Print the report as JSON.")},
                               {"until", tr("Stop at this time instead of the scenario's duration."), "T"},
                               {"trace", tr("List the events, each with its cause.")}});
    const Scenario scenario = arguments.scenario();
    const bool json = arguments.has("json");
    const bool trace = arguments.has("trace");
    QJsonArray events;
    QStringList refusals;
    const World world = simulate(
        scenario, arguments.time("until", scenario.duration), [&](const Event& event, const World& now) {
            if (trace && json)
                events.append(QJsonObject{
                    {"id", static_cast<qint64>(event.id)},
                    {"cause", event.cause == noEvent ? QJsonValue() : static_cast<qint64>(event.cause)},
                    {"time_ms", static_cast<double>(event.time.count()) / 1000},
                    {"text", traceText(event, now.setup())}});
            else if (trace)
                print(traceLine(event, now.setup()) + u'\n');
            else if (event.as<event::ActionRefused>())
                refusals << Wording::clock(event.time) + u' ' + traceText(event, now.setup()) + u'\n';
        });
    if (json) {
        QJsonObject report = jsonReport(snapshotOf(world));
        if (trace)
            report["events"] = events;
        print(QJsonDocument(report));
    } else {
        print((trace ? "\n" : "") + readableReport(snapshotOf(world), scenario) +
              (refusals.empty() ? "" : "\n") + refusals.join(""));
    }
    return Success;
}

ExitCode Commands::describe(const QStringList& words) {
    const Arguments arguments(words, tr("Prints what kafka-consumer-groups --describe would print."),
                              {{"group", tr("The group to describe."), "G"},
                               {"at", tr("At this time instead of the scenario's duration."), "T"},
                               {"members", tr("List the members.")},
                               {"state", tr("Show the state and the coordinator.")},
                               {"verbose", tr("Add the columns of Kafka's --verbose.")}});
    const std::string group = arguments.required("group").toStdString();
    if (arguments.has("members") && arguments.has("state"))
        arguments.refuse(tr("give only one of --members and --state, as Kafka's tool asks too"));
    const Scenario scenario = arguments.scenario();
    const World world = simulate(scenario, arguments.time("at", scenario.duration), [](const auto&...) {});
    const ToolOutput output =
        describeGroup(snapshotOf(world), group,
                      {arguments.has("members"), arguments.has("state"), arguments.has("verbose")});
    // A name that the scenario lacks is the caller's mistake; a group that has not formed yet is a result.
    if (!world.setup().groupId(group).valid())
        throw Exit{
            BadInput,
            output.out.trimmed().section(u'\n', 0, 0) + u'\n' +
                Diagnostic{0, Wording::problem(world.check(action::Set{{}, group, {}}).value())}.toString(
                    arguments.file())};
    printError(output.err);
    print(output.out);
    return Success;
}

} // namespace lab::cli
