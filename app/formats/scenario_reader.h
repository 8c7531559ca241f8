#pragma once

#include "app/formats/yaml_tree.h"
#include "model/scenario/scenario.h"

namespace lab {

/// Version 2 adds `branches`. A file without them is written as version 1, which every release reads.
inline constexpr int scenarioVersion = 1;
inline constexpr int branchingVersion = 2;

struct SavedBranch {
    std::string name;
    std::optional<Time> fork{};
    Timeline actions{};
};

/// The courses that a scenario has taken.
struct Branching {
    /// The scenario's own actions, which belong to every branch.
    Timeline shared{};
    std::vector<SavedBranch> branches{};
    int current = 0;
};

/// At equal times the scenario's actions come first, as they had run when the user acted.
Timeline mergedTimeline(const Timeline& shared, const Timeline& own);

/// A scenario that World accepts, or else the first error.
struct ScenarioReading {
    std::optional<Scenario> scenario;
    Diagnostic error;
    std::vector<Diagnostic> warnings;
    /// If the file has branches. The scenario's timeline is then that of the current one.
    std::optional<Branching> branching{};
};

ScenarioReading readScenario(const QByteArray& bytes);
/// For one that stands within another file.
ScenarioReading readScenario(const YamlNode& root);
ScenarioReading readScenarioFile(const QString& path);

} // namespace lab
