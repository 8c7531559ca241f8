#pragma once

#include "model/core/base/enums.h"
#include "model/core/base/problem.h"

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace lab {

/// Settings as they were written. In a patch, an empty value unsets its key.
using ConfigMap = std::map<std::string, std::string, std::less<>>;
using ConfigPatch = std::map<std::string, std::optional<std::string>, std::less<>>;
void applyPatch(ConfigMap& config, const ConfigPatch& patch);

/// A group's `config` is of the consumer's scope, and may also hold the group's own settings.
enum class ConfigScope { Consumer, App, Broker, Topic, Kubernetes };

LAB_ENUM(GroupType, Dashed, Consumer, Share);

/// One setting that the model obeys, with Kafka's default and bounds.
struct Setting {
    enum class Type {
        Number,
        NumberOrPercent,
        Duration,
        DurationOrNever,
        Choice,
        Text,
        InstanceId,
        Assignors,
        ServerAssignors
    };

    std::string_view key;
    Type type = Type::Number;
    std::string_view defaultValue{};
    std::int64_t minimum = 0;
    std::int64_t maximum = 2'147'483'647;
    /// Comma-separated.
    std::string_view choices{};
    /// Kafka sets no minimum, and the model cannot run with less.
    bool minimumIsOurs = false;
    /// The values of `client` that it applies to, comma-separated. Empty for all.
    std::string_view clients{};
};

std::span<const Setting> settingsOf(ConfigScope scope);
const Setting* findSetting(ConfigScope scope, std::string_view key);
/// What `config` gives a setting that the model obeys, or else its default.
std::string_view valueOf(ConfigScope scope, const ConfigMap& config, std::string_view key);
/// Whether the client that `app` chooses has this setting.
bool appliesTo(const Setting& setting, const ConfigMap& app);
/// The consumer settings whose defaults are not Java's under the client that `app` chooses.
ConfigMap clientDefaults(const ConfigMap& app);
/// Whether the brokers keep it for a whole group, where the others are each consumer's.
bool isGroupSetting(std::string_view key);
/// Whether only share groups heed it.
bool isShareSetting(std::string_view key);
/// Whether a setting of any scope means something to a group of this type.
bool suits(std::string_view key, GroupType type);
/// The broker's settings that stand in for one of a topic or a group. The first that is set holds.
std::vector<std::string> brokerSynonyms(std::string_view key);
/// The broker's setting that gives the "min" or "max" of a group's own.
std::string boundOf(std::string_view groupSetting, const std::string& which);

/// Judges one key and value alone. The result may be a mere warning.
Verdict checkSetting(ConfigScope scope, const std::string& key, const std::optional<std::string>& value);
/// The first error in a patch; warnings pass.
Verdict checkPatch(ConfigScope scope, const ConfigPatch& patch);

/// The first setting that the patch gives, and that the client of `app` does not have. What is only inherited
/// does no harm, so a group can mix clients.
Verdict checkFitsClient(ConfigScope scope, const ConfigPatch& patch, const ConfigMap& app);

/// Kafka's rule for topic names and instance ids.
bool isLegalKafkaName(std::string_view name);

} // namespace lab
