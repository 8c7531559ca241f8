#pragma once

#include "model/core/config/kubernetes.h"
#include "model/whatif/change.h"
#include "model/whatif/trial.h"

namespace lab::whatif {

inline constexpr int mostVariants = 4;
inline constexpr int mostSweepValues = 24;
inline constexpr int mostSweepSeeds = 100;

/// How a variant differs from the scenario.
struct Variation {
    std::optional<Way> way{};
    Changes changes{};
    bool operator==(const Variation&) const = default;
};
std::vector<Variation> fourWays();

struct SweepPlan {
    Variation base{};
    std::string key{};
    /// "null" unsets the setting.
    std::vector<std::string> values{};
    int seeds = 5;

    /// Judges the key, the values and the numbers alone.
    [[nodiscard]] Verdict check() const;
    bool operator==(const SweepPlan&) const = default;
};

/// What a group has to stay within, at the worst moment of its trials.
struct Limits {
    std::optional<Time> delay{};
    std::optional<std::int64_t> duplicates{};
    std::optional<std::int64_t> lost{};
    std::optional<std::int64_t> rebalances{};
    std::optional<std::int64_t> pods{};
    static constexpr std::string_view keys = "delay, duplicates, lost, rebalances, pods";
    /// As it is typed. An empty value lifts the limit.
    Verdict set(const std::string& key, const std::string& value);
    bool operator==(const Limits&) const = default;
    void describe(auto& as) {
        as("delay", delay)("duplicates", duplicates)("lost", lost)("rebalances", rebalances)("pods", pods);
    }
};
/// Those that are tried unless the user states others.
inline constexpr Limits usualLimits{.delay = 30s, .lost = 0};

/// The question that is put to a scenario, as it is stored with it.
struct Plan {
    /// Empty for the scenario's first.
    std::string group{};
    std::set<Trial> trials{};
    std::optional<Time> downtime{};
    std::optional<Time> length{};
    /// When the variants' changes are made. At 0 they have always been so.
    Time changesAt{};
    std::vector<Variation> variations{};
    std::optional<SweepPlan> sweep{};
    /// How the group is deployed, where the scenario does not say.
    std::optional<WorkloadKind> runsAs{};
    Surge surge{};
    Limits limits = usualLimits;

    /// A restart time alone asks nothing.
    [[nodiscard]] bool empty() const { return *this == Plan{.downtime = downtime}; }
    [[nodiscard]] Time restartTime() const { return downtime.value_or(20s); }
    [[nodiscard]] Bounds bounds() const;
    /// Turns the scenario of `run` into that variant, with the trials. The `common` changes come first, and
    /// hold from the start.
    Verdict build(Subject& run, const Variation& variation, const Changes& common = {}) const;
    /// A sweep makes all its changes from the start.
    [[nodiscard]] Plan forSweep() const;
    bool operator==(const Plan&) const = default;
};

/// Lengthens the run so that the group has time to recover from what happens at `time`.
void leaveTimeAfter(Scenario& scenario, Time time);

} // namespace lab::whatif
