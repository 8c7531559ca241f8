#pragma once

#include "app/formats/scorecard.h"
#include "tests/support/files.h"
#include "tests/support/run.h"

/// What the tests of comparisons and of advice share.
namespace lab::test {

inline const QString examplesFolder = LAB_SOURCE_DIR "/resources/examples/";

inline Scenario scenarioAt(const QString& path) {
    return scenarioFrom(QString::fromUtf8(contentOf(path)));
}

inline Scenario example(const QString& name) {
    return scenarioAt(examplesFolder + name + ".yaml");
}

/// From "key=value key=value".
inline whatif::Changes changesFrom(const QString& text) {
    whatif::Changes changes;
    for (const QString& each : text.split(u' ', Qt::SkipEmptyParts))
        changes.push_back(
            whatif::changeOf(each.section(u'=', 0, 0).toStdString(), each.section(u'=', 1).toStdString()));
    return changes;
}

/// Three consumers of six partitions in mid-life, with no actions but the trials.
inline whatif::Subject tried(const QString& changes, const std::set<whatif::Trial>& trials, Time from = 0s) {
    whatif::Subject run{example("1-sandbox"), {}};
    if (const Verdict problem =
            whatif::Plan{.trials = trials, .changesAt = from}.build(run, {{}, changesFrom(changes)}))
        throw std::invalid_argument(ScoreWords::problem(*problem).toStdString());
    return run;
}

inline Scenario calm(const QString& changes = {}, const std::set<whatif::Trial>& trials = {},
                     Time from = 0s) {
    return tried(changes, trials, from).scenario;
}

/// At each moment of its trial.
inline whatif::Scores scoresOf(whatif::Subject run) {
    const auto begun = whatif::rehearse(run, {}).finish();
    const whatif::Stretch stretch = whatif::stretchOf({run}, {});
    whatif::Scores scores;
    for (std::size_t moment = 0; moment < run.delays.size(); ++moment)
        scores.push_back(whatif::scoreAt(run, moment, {}, stretch, begun.get()).finish());
    return scores;
}

inline World worldAt(const Scenario& scenario, Time time) {
    EventSink sink;
    World world(scenario, sink);
    world.runUntil(time, scenario.timeline, sink);
    return world;
}

} // namespace lab::test
