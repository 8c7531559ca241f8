#pragma once

#include "app/formats/yaml_tree.h"
#include "model/scenario/scenario.h"

namespace lab {

inline constexpr int scenarioVersion = 1;

/// A scenario that World accepts, or else the first error.
struct ScenarioReading {
    std::optional<Scenario> scenario;
    Diagnostic error;
    std::vector<Diagnostic> warnings;
};

ScenarioReading readScenario(const QByteArray& bytes);
/// For one that stands within another file.
ScenarioReading readScenario(const YamlNode& root);
ScenarioReading readScenarioFile(const QString& path);

} // namespace lab
