#pragma once

#include "app/formats/scenario_reader.h"

#include <QByteArray>

namespace lab {

/// YAML that readScenario() turns back into the same scenario. Settings that the model ignores, where
/// passwords would be, are left out, and so are memberIds and topicIds, which the format has no keys for.
QByteArray writeScenario(const Scenario& scenario);
/// The same with branches, whose `shared` actions take the place of the scenario's timeline.
QByteArray writeScenario(const Scenario& scenario, const Branching& branching,
                         const std::vector<Bookmark>& bookmarks = {}, const whatif::Plan& plan = {});
/// All that was read from a file. Save changes the user's own text wherever this differs.
QByteArray writeScenario(const ScenarioReading& reading);

/// As it would be typed, in the largest unit that it is a whole number of: 90s, 5m, 17h.
QString writtenLength(Time length);

} // namespace lab
