#pragma once

#include "app/formats/yaml_tree.h"
#include "model/run/moment.h"
#include "model/whatif/plan.h"

namespace lab {

/// The one that is written. All are read alike: 2 added `branches`, 3 `bookmarks` and 4 `what-if`.
inline constexpr int scenarioVersion = 4;

/// A moment to come back to.
struct Bookmark {
    static constexpr std::size_t most = 1'000;
    static constexpr int longestName = 200;

    QString name;
    Moment moment{};
    /// The name of its branch. Empty for the first one.
    QString branch{};
    bool operator==(const Bookmark&) const = default;
};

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
    /// In the order of time.
    std::vector<Bookmark> bookmarks{};
    whatif::Plan plan{};
};

ScenarioReading readScenario(const QByteArray& bytes);
/// For one that stands within another file.
ScenarioReading readScenario(const YamlNode& root);
ScenarioReading readScenarioFile(const QString& path);

} // namespace lab
