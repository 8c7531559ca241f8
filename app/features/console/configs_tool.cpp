#include "app/features/console/admin.h"
#include "app/features/console/java_ways.h"
#include "app/features/console/tools.h"
#include "app/words/wording.h"
#include "model/core/config/ignored_settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

/// What kafka-configs is asked about: one topic or group, or with no name all of them.
struct Entities {
    bool groups = false;
    QStringList names;

    [[nodiscard]] QString noun() const { return groups ? "group" : "topic"; }
};

QString entityTypeOf(const ToolCall& call) {
    const QStringList flags{"topic",          "client",          "user",
                            "broker",         "broker-logger",   "ip",
                            "client-metrics", "group",           "client-defaults",
                            "user-defaults",  "broker-defaults", "ip-defaults"};
    const QStringList known{"broker-loggers", "topics", "clients",        "users",
                            "brokers",        "ips",    "client-metrics", "groups"};
    const QStringList byFlag = call.given(flags);
    QStringList types = call.values("entity-type");
    for (QString flag : byFlag)
        types << (flag.remove("-defaults").endsWith(u's') ? flag : flag + u's');
    for (const QString& type : types)
        if (types.count(type) > 1)
            ToolCall::refuse("Duplicate entity type(s) specified: " + type);
    for (const QString& type : types)
        if (!known.contains(type))
            ToolCall::refuse("Invalid entity type " + type + ", the entity type must be one of " +
                             known.join(", ") +
                             " with a --bootstrap-server or --bootstrap-controller argument");
    if (types.empty())
        ToolCall::refuse("At least one entity type must be specified");
    if (types.size() > (types.contains("users") && types.contains("clients") ? 2 : 1))
        ToolCall::refuse("Only 'users' and 'clients' entity types may be specified together");
    if (!byFlag.empty() && !call.given({"entity-type", "entity-name", "entity-default"}).empty())
        ToolCall::refuse(
            "--entity-{type,name,default} should not be used in conjunction with specific entity flags");
    return types.first();
}

/// In the real tool's order, which decides the message when several things are wrong.
Entities checkConfigOptions(const ToolCall& call) {
    if (call.given({"describe", "alter"}).size() != 1)
        ToolCall::refuse("Command must include exactly one action: --describe, --alter");
    call.exclude("describe", {"add-config", "delete-config"});
    const QString type = entityTypeOf(call);
    if (call.has("bootstrap-server") && call.has("bootstrap-controller"))
        ToolCall::refuse("Only one of --bootstrap-server or --bootstrap-controller can be specified");
    if (type != "topics" && type != "groups")
        ToolCall::notSimulated("--entity-type " + type);
    Entities entities{type == "groups", call.values("entity-name")};
    if (call.has(entities.noun()))
        entities.names << call.value(entities.noun());
    if (call.has("describe") && call.has("entity-default"))
        ToolCall::refuse("--entity-default must not be specified with --describe of " + type);
    if (call.has("describe"))
        return entities;
    if (entities.names.join("").isEmpty())
        ToolCall::refuse("An entity name must be specified with --alter of " + type);
    if (call.has("add-config") && call.has("add-config-file"))
        ToolCall::refuse("Only one of --add-config or --add-config-file must be specified");
    if (call.given({"add-config", "add-config-file", "delete-config"}).empty())
        ToolCall::refuse(
            "At least one of --add-config, --add-config-file, or --delete-config must be specified "
            "with --alter");
    if (entities.names.size() > 1 || call.has("entity-default"))
        ToolCall::refuse("An entity name must be specified for every entity type");
    return entities;
}

ConfigMap ownConfigOfGroup(const World& world, const QString& name) {
    const GroupId id = world.setup().groupId(name.toStdString());
    ConfigMap config = id.valid() ? world.setup().groups()[id].defaults.config : ConfigMap();
    std::erase_if(config, [](const auto& entry) { return !isGroupSetting(entry.first); });
    return config;
}

/// The broker's settings that would apply without this one. The list has to begin with the first of them.
QStringList synonymsOf(const World& world, const std::string& key) {
    const std::vector<std::string> names = brokerSynonyms(key);
    const ConfigMap& broker = world.setup().brokerConfig();
    if (names.empty() && isGroupSetting(key))
        return {qs("DEFAULT_CONFIG:" + key + '=') +
                qs(findSetting(ConfigScope::Consumer, key)->defaultValue)};
    QStringList synonyms;
    for (const std::string& name : names)
        if (broker.contains(name))
            synonyms << qs("STATIC_BROKER_CONFIG:" + name + '=' + broker.at(name));
    for (const std::string& name : names)
        if (const auto value = findSetting(ConfigScope::Broker, name)->defaultValue; !value.empty())
            synonyms << qs("DEFAULT_CONFIG:" + name + '=') + qs(value);
    return !names.empty() && synonyms.value(0).contains(qs(names.front())) ? synonyms : QStringList();
}

QStringList configurableGroups(const World& world) {
    QStringList names = admin::groupNames(world);
    for (const GroupSetup& group : world.setup().groups())
        if (!names.contains(qs(group.name)) && !ownConfigOfGroup(world, qs(group.name)).empty())
            names << qs(group.name);
    return names;
}

void describeConfigs(const Entities& entities, const World& world, ToolReply& reply) {
    const QStringList all =
        entities.groups ? configurableGroups(world) : java::inHashOrder(admin::topicNames(world));
    for (const QString& name : entities.names.empty() ? all : entities.names.first(1)) {
        if (const QString error = admin::topicNameError(name); !entities.groups && !error.isEmpty())
            ToolCall::refuse(error);
        if (!all.contains(name)) {
            reply.text +=
                "The " + entities.noun() + " '" + name + "' doesn't exist and doesn't have dynamic config.";
            return;
        }
        reply.text += "Dynamic configs for " + entities.noun() + u' ' + name + " are:\n";
        for (const auto& [key, value] :
             entities.groups ? ownConfigOfGroup(world, name) : admin::topicConfig(world, name)) {
            const QString entry = qs(key) + u'=' + qs(value);
            QStringList synonyms = synonymsOf(world, key);
            synonyms.prepend("DYNAMIC_" + entities.noun().toUpper() + "_CONFIG:" + entry);
            reply.text += "  " + entry + " sensitive=false synonyms={" + synonyms.join(", ") + "}\n";
            if (!entities.groups && !findSetting(ConfigScope::Topic, key))
                reply.notes << ToolCall::tr("%1 has no effect in the lab, which does not list the broker's "
                                            "default for it.")
                                   .arg(qs(key));
        }
    }
    reply.wide = true;
}

[[noreturn]] void brokerRefuses(const ToolCall& call, const QString& exception, const QString& message) {
    ToolCall::refuse("Error while executing config command with args '" + call.arguments().join(u' ') +
                     "'\njava.util.concurrent.ExecutionException: " + admin::exception(exception, message));
}

ConfigPatch patchAskedFor(const ToolCall& call) {
    static const QRegularExpression legalKey("^[$a-zA-Z0-9._-]*$");
    // Square brackets hold a value with commas together.
    const QString outsideBrackets = R"((?=[^\]]*(?:\[|$)))";
    ConfigPatch patch;
    for (const QString& entry : call.has("add-config")
                                    ? java::split(call.value("add-config"), u',' + outsideBrackets)
                                    : QStringList()) {
        QStringList pair = entry.split(QRegularExpression(R"(\s*=\s*)" + outsideBrackets));
        if (pair.size() != 2)
            ToolCall::refuse(
                R"(Invalid entity config: all configs to be added must be in the format "key=val" )"
                R"(or  "key=[val1,val2]" to group values which contain commas.)");
        if (!pair[0].trimmed().contains(legalKey))
            ToolCall::refuse("Invalid character found for config key: " + pair[0].trimmed());
        patch[pair[0].trimmed().toStdString()] = pair[1].remove(u'[').remove(u']').trimmed().toStdString();
    }
    for (const QString& key : call.values("delete-config").join(u',').split(u',', Qt::SkipEmptyParts))
        if (!patch.try_emplace(key.trimmed().toStdString()).second)
            brokerRefuses(call, "InvalidRequest", "Error due to duplicate config keys");
    return patch;
}

/// Deleting a setting that is not there is no error, whatever its name.
void dropIdleDeletions(ConfigPatch& patch, const ConfigMap& present) {
    std::erase_if(patch, [&](const auto& entry) { return !entry.second && !present.contains(entry.first); });
}

void alterTopicConfig(const ToolCall& call, const World& world, const QString& name, ToolReply& reply) {
    ConfigPatch patch = patchAskedFor(call);
    if (admin::partitionCount(world, name) == 0)
        brokerRefuses(call, "UnknownTopicOrPartition", "The topic '" + name + "' does not exist.");
    for (const auto& [key, value] : patch)
        if (const QString error = value ? admin::topicSettingError(qs(key), qs(*value), reply) : QString();
            !error.isEmpty())
            brokerRefuses(call, "InvalidConfiguration", error);
    if (!world.setup().topicId(name.toStdString()).valid())
        ToolCall::notSimulated(name);
    dropIdleDeletions(patch, admin::topicConfig(world, name));
    if (!patch.empty())
        reply.actions.emplace_back(action::SetTopic{name.toStdString(), patch});
}

QString groupSettingError(const std::string& key, const QString& value) {
    if (isGroupSetting(key))
        return admin::valueError(*findSetting(ConfigScope::Consumer, key), value);
    if (std::ranges::count(ignoredGroupSettings(), key) > 0)
        ToolCall::notSimulated(qs(key));
    return "Unknown group config name: " + qs(key);
}

QString groupBoundsError(const World& world, const Problem& problem) {
    if (problem.kind == Problem::Kind::MustBeBelow)
        return QStringLiteral("%1.session.timeout.ms must be greater than %1.heartbeat.interval.ms")
            .arg(isShareSetting(problem.key) ? "share" : "consumer");
    return QStringLiteral("%1 must be in the range %2 to %3 inclusive.")
        .arg(qs(problem.key), admin::brokerSetting(world, boundOf(problem.key, "min")),
             admin::brokerSetting(world, boundOf(problem.key, "max")));
}

void alterGroupConfig(const ToolCall& call, const World& world, const QString& name, ToolReply& reply) {
    ConfigPatch patch = patchAskedFor(call);
    for (const auto& [key, value] : patch)
        if (const QString error = value ? groupSettingError(key, qs(*value)) : QString(); !error.isEmpty())
            brokerRefuses(call, "InvalidConfiguration", error);
    ConfigMap config = ownConfigOfGroup(world, name);
    dropIdleDeletions(patch, config);
    applyPatch(config, patch);
    if (const Verdict problem = checkGroupConfig(config, world.setup().brokerConfig()))
        brokerRefuses(call, "InvalidConfiguration", groupBoundsError(world, *problem));
    if (patch.empty())
        return;
    // Kafka keeps the settings of a group that does not exist yet.
    const GroupId id = world.setup().groupId(name.toStdString());
    const GroupType type = id.valid()                             ? world.setup().typeOf(id)
                           : isShareSetting(patch.begin()->first) ? GroupType::Share
                                                                  : GroupType::Consumer;
    for (const auto& [key, value] : patch)
        if (value && !suits(key, type))
            ToolCall::notSimulated(qs(key));
    if (id.valid())
        reply.actions.emplace_back(action::Set{{}, name.toStdString(), {patch}});
    else
        reply.actions.emplace_back(action::AddGroup{name.toStdString(), {patch}, type});
}

} // namespace

void runConfigsTool(const ToolCall& call, const World& world, ToolReply& reply) {
    const Entities entities = checkConfigOptions(call);
    for (const QString& option : call.given({call.has("describe") ? "all" : "add-config-file"}))
        ToolCall::notSimulated("--" + option);
    admin::connect(world);
    if (call.has("describe"))
        return describeConfigs(entities, world, reply);
    (entities.groups ? alterGroupConfig : alterTopicConfig)(call, world, entities.names.first(), reply);
    reply.text = "Completed updating config for " + entities.noun() + u' ' + entities.names.first() + u'.';
}

} // namespace lab
