#include "app/formats/config_writer.h"

#include "app/formats/config_keys.h"
#include "app/words/wording.h"
#include "model/sim/kubernetes/workload.h"
#include "model/whatif/parting.h"

#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

#include <span>

namespace lab {
namespace {

/// Nothing for a setting that has to go.
using Differences = std::map<std::string, std::optional<std::string>>;

void place(YAML::Node node, std::span<const QString> path, const YAML::Node& value) {
    const std::string part = path.front().toStdString();
    if (path.size() == 1)
        node[part] = value;
    else
        place(part == "*" ? node[0] : node[part], path.subspan(1), value);
}

void place(const YAML::Node& root, const QString& path, const YAML::Node& value,
           const QString& lastKey = {}) {
    QStringList parts = path.split(u'.');
    if (!lastKey.isEmpty())
        parts << lastKey;
    place(root, std::span(parts.constData(), static_cast<std::size_t>(parts.size())), value);
}

QString dumped(const YAML::Node& root) {
    return root.size() == 0 ? QString() : qs(YAML::Dump(root)) + u'\n';
}

/// Kubernetes minds the case of its words.
std::string inKubernetesCase(const std::string& value) {
    for (const char* word :
         {"Deployment", "StatefulSet", "RollingUpdate", "Recreate", "OrderedReady", "Parallel"})
        if (text::lowered(word) == value)
            return word;
    return value;
}

/// These take from `left` what they can write.
QString takeClient(Differences& left, const std::string& client) {
    YAML::Node yaml(YAML::NodeType::Map);
    QString properties;
    std::erase_if(left, [&](const auto& entry) {
        const auto& [key, value] = entry;
        const auto own = std::ranges::find(config_keys::ofSpring, key, &config_keys::Key::ours);
        if (client == "spring" && own != config_keys::ofSpring.end() && value) {
            place(yaml, own->theirs, YAML::Node(*value));
            return true;
        }
        if (!value || !findSetting(ConfigScope::Consumer, key) || isGroupSetting(key) ||
            key == "group.instance.id")
            return false;
        QStringList items;
        for (const std::string& item :
             key == "partition.assignment.strategy" ? text::list(*value) : std::vector{*value})
            items << (key != "partition.assignment.strategy" || client == "librdkafka"
                          ? qs(item)
                          : "org.apache.kafka.clients.consumer." +
                                qs(javaClassOf(name<Assignor>(parseAssignor(item).value()))));
        if (client == "spring")
            place(yaml, "spring.kafka.consumer.properties", YAML::Node(items.join(u',').toStdString()),
                  qs(key));
        else
            properties += qs(key) + u'=' + items.join(u',').simplified() + u'\n';
        return true;
    });
    if (const auto id = left.find("group.instance.id"); id != left.end() && id->second == "${name}") {
        // In a pod, that is the pod's name.
        if (client == "spring")
            place(yaml, "spring.kafka.consumer.properties", YAML::Node("${HOSTNAME}"), "group.instance.id");
        else
            properties += "group.instance.id=${HOSTNAME}\n";
        left.erase(id);
    }
    return properties + dumped(yaml);
}

QString takeManifest(Differences& left, std::span<const config_keys::Key> keys, const YAML::Node& manifest,
                     bool wanted) {
    for (const auto& [theirs, ours] : keys) {
        const auto found = left.find(ours);
        if (found == left.end() || !found->second || found->second == "false")
            continue;
        // A probe needs something to call, which only its owner knows.
        if (found->second == "true")
            place(manifest, QString(theirs) + ".httpGet", YAML::Load("{path: /health, port: 8080}"));
        else
            place(manifest, theirs, YAML::Node(inKubernetesCase(*found->second)));
        if (found->first == "lagThreshold")
            place(manifest, "spec.triggers.*.type", YAML::Node("kafka"));
        left.erase(found);
        wanted = true;
    }
    // KEDA takes a trigger's values only as strings.
    return wanted ? "---\n" + dumped(manifest).replace(QRegularExpression(R"(lagThreshold: (\d+))"),
                                                       R"(lagThreshold: "\1")")
                  : QString();
}

YAML::Node manifestOf(const char* version, const std::string& kind, const std::string& group) {
    YAML::Node manifest;
    manifest["apiVersion"] = version;
    manifest["kind"] = kind;
    manifest["metadata"]["name"] = workloadName(group);
    return manifest;
}

Differences differencesBetween(const ConfigMap& before, const ConfigMap& after, const Settings& present) {
    Differences found;
    for (const auto& [key, value] : after) {
        const Setting* setting = findSetting(ConfigScope::Kubernetes, key);
        const auto old = before.find(key);
        const std::string usual = old != before.end() ? old->second
                                  : setting           ? std::string(setting->defaultValue)
                                                      : value;
        const bool isNew = old == before.end() && !setting && key != "downtime" && key != "switch";
        if (key != "style" && (value != usual || isNew) && value.find(" / ") == std::string::npos &&
            !(isNew && value.empty()))
            found[key] = value.empty() ? std::nullopt : std::optional(value);
    }
    // The other protocol refuses to start with these.
    for (const auto& [key, value] : present.config)
        if (!after.contains(key) && before.contains(key))
            found[key] = std::nullopt;
    return found;
}

} // namespace

QString ConfigWriter::advice(const QString& key, const QString& value) {
    const std::string name = key.toStdString();
    if (value == "null" && findSetting(ConfigScope::Consumer, name))
        return tr("Remove %1 from your config.").arg(key);
    if (key == "partitions")
        return tr("Give each topic %1 partitions, with kafka-topics --alter.").arg(value);
    if (key == "consumers")
        return tr("Run %1 processes.").arg(value);
    if (key == "type")
        return value == "share" ? tr("Use KafkaShareConsumer in your code, with a new group.id.")
                                : tr("Use KafkaConsumer in your code, with a new group.id.");
    if (key == "autoscaler")
        return tr("Remove the ScaledObject.");
    if (isGroupSetting(name) || findSetting(ConfigScope::Broker, name) ||
        findSetting(ConfigScope::Topic, name))
        return tr("Set this on the brokers, with kafka-configs.");
    return findSetting(ConfigScope::App, name) ? tr("This is a change in your code.")
                                               : tr("This is no line in a config.");
}

QString ConfigWriter::changes(const whatif::Subject& present, const whatif::Subject& variant) {
    // Without the trials, which are no change to the group.
    const auto settled = [](whatif::Subject run) {
        run.scenario.timeline.resize(run.scenario.timeline.size() - std::exchange(run.trialActions, 0));
        return run;
    };
    const Setup setup = setupAt(settled(present).scenario, never);
    const GroupSetup& group = setup.groups()[setup.groupId(present.group)];
    ConfigMap after = whatif::valuesOf(settled(variant), never);
    Differences left = differencesBetween(
        whatif::valuesOf(settled(present), never), after,
        group.consumers.empty() ? group.defaults : setup.consumers()[group.consumers.front()].settings);
    if (left.empty())
        return {};
    const QString client = takeClient(left, after["client"]);
    QString manifests;
    if (after["kind"] != "none") {
        const bool kind = left.erase("kind") > 0;
        const bool scales = after["autoscaler"] == "true" && left.erase("autoscaler") > 0;
        manifests = takeManifest(left, config_keys::ofWorkload,
                                 manifestOf("apps/v1", inKubernetesCase(after["kind"]), variant.group), kind);
        manifests += takeManifest(left, config_keys::ofScaledObject,
                                  manifestOf("keda.sh/v1alpha1", "ScaledObject", variant.group), scales);
    }
    QString text = qs(config_keys::heading) + u'\n';
    if (client.contains("enable.auto.offset.store=false"))
        text += "# " + tr("Call store_offsets() in your code once a record is processed.") + u'\n';
    if (client.contains("HOSTNAME}") && after["client"] != "spring")
        text += "# " +
                tr("Fill in ${HOSTNAME} in your code. Each process needs its own, the same at each start.") +
                u'\n';
    for (const auto& [key, value] : left)
        text += "# " + advice(qs(key), qs(value.value_or("null"))) + u'\n' + qs(config_keys::directive) +
                qs(key) + u'=' + qs(value.value_or("null")).simplified() + u'\n';
    return text + client + manifests;
}

} // namespace lab
