#pragma once

#include "model/core/scenario/scenario.h"

#include <array>

namespace lab::whatif {

/// One thing done differently. Without a value, a setting goes back to Kafka's default.
struct Change {
    std::string key;
    std::optional<std::string> value;
    bool operator==(const Change&) const = default;
};
using Changes = std::vector<Change>;
/// As it is typed, where "null" stands for no value.
Change changeOf(const std::string& key, const std::string& value);

/// What can be changed besides the settings of the scopes below.
inline constexpr std::array shapeSettings{
    Setting{.key = "style", .type = Setting::Type::Choice, .choices = "eager, cooperative, consumer"},
    Setting{.key = "switch", .type = Setting::Type::Choice, .choices = "stop, rolling"},
    Setting{.key = "type", .type = Setting::Type::Choice, .choices = "consumer, share"},
    Setting{"consumers"},
    Setting{.key = "concurrency", .minimum = 1},
    Setting{"without", Setting::Type::Text},
    Setting{"partitions"},
    Setting{"rate", Setting::Type::Text},
    Setting{.key = "keys", .type = Setting::Type::Choice, .choices = "even, none"},
    Setting{"downtime", Setting::Type::Duration},
};
inline constexpr std::array scopes{ConfigScope::Consumer, ConfigScope::App, ConfigScope::Broker,
                                   ConfigScope::Topic, ConfigScope::Kubernetes};

/// Judges the key and the value alone.
Verdict checkChange(const Change& change);
/// Makes the changes for one group, its topics and the brokers, or else says why not and changes nothing.
/// From time 0 it is as if things had always been so. Later they are actions, with the restarts that Kafka
/// needs. Either way no later action takes them back.
Verdict change(Scenario& scenario, const Changes& changes, const std::string& group, Time from = 0s);

LAB_ENUM(Way, Dashed, Eager, Static, Cooperative, Consumer, Share);
Changes changesFor(Way way);

} // namespace lab::whatif
