#include "tests/conformance/recording.h"

#include "app/formats/scenario_reader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

#include <yaml-cpp/yaml.h>

namespace lab::conformance {
namespace {

QDir folder() {
    return {LAB_SOURCE_DIR "/tests/conformance"};
}

QString text(const YAML::Node& node) {
    return QString::fromStdString(node.as<std::string>());
}

/// A single value counts as a list of one.
QStringList texts(const YAML::Node& list) {
    if (list.IsScalar())
        return {text(list)};
    QStringList items;
    for (const YAML::Node& item : list)
        items << text(item);
    return items;
}

Time milliseconds(const YAML::Node& node) {
    return std::chrono::milliseconds(node.as<qint64>());
}

QMap<QString, qint64> numbers(const YAML::Node& map) {
    QMap<QString, qint64> values;
    for (const auto& entry : map)
        values[text(entry.first)] = entry.second.as<qint64>();
    return values;
}

/// A list is "a,b" and a mapping "key:value;key:value".
QString flattened(const YAML::Node& node) {
    if (!node.IsMap())
        return node.IsSequence() ? texts(node).join(u',') : text(node);
    QStringList entries;
    for (const auto& entry : node)
        entries << text(entry.first) + u':' + texts(entry.second).join(u',');
    return entries.join(u';');
}

/// "joined generation=2 role=leader": the event, and then each detail in the recording's order.
QString wording(const YAML::Node& event) {
    QStringList words{text(event["event"])};
    for (const auto& entry : event) {
        const QString key = text(entry.first);
        if (!QStringList{"at", "consumer", "group", "partition", "event"}.contains(key))
            words << key + u'=' + flattened(entry.second);
    }
    return words.join(u' ');
}

void readEvents(const YAML::Node& events, Recording& recording) {
    std::vector<std::string>& ids = recording.scenario.memberIds;
    for (const YAML::Node& event : events) {
        const QString partition = event["partition"] ? text(event["partition"]) : QString();
        const QString list = event["consumer"] ? consumerList(text(event["consumer"]), partition)
                             : event["member"] ? memberList(text(event["member"]))
                                               : groupList(text(event["group"]));
        recording.account.happenings[list].push_back({milliseconds(event["at"]), wording(event)});
        if (event["member"] && std::ranges::count(ids, event["member"].as<std::string>()) == 0)
            ids.push_back(event["member"].as<std::string>());
    }
}

QString joinedLines(const YAML::Node& lines) {
    return lines.size() == 0 ? QString() : texts(lines).join(u'\n') + u'\n';
}

} // namespace

QByteArray contents(const QString& path) {
    QFile file(folder().filePath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::runtime_error("cannot read " + file.fileName().toStdString());
    return file.readAll();
}

TopicUuid topicUuid(const YAML::Node& node) {
    const QByteArray bytes = QByteArray::fromBase64(text(node).toLatin1(), QByteArray::Base64UrlEncoding);
    if (bytes.size() != 16)
        throw std::runtime_error("not a topic id: " + node.as<std::string>());
    return {qFromBigEndian<quint64>(bytes.constData()), qFromBigEndian<quint64>(bytes.constData() + 8)};
}

QStringList scenarioNames() {
    QStringList names;
    for (const QFileInfo& file : folder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Name))
        names << file.completeBaseName();
    return names;
}

Recording loadRecording(const QString& name) {
    const QByteArray source = contents(name + ".yaml");
    const YAML::Node file = YAML::Load(contents("recordings/" + name + ".yaml").toStdString());
    if (text(file["scenario_sha256"]) != QCryptographicHash::hash(source, QCryptographicHash::Sha256).toHex())
        throw std::runtime_error("the scenario has changed; record it with ./dev conformance " +
                                 name.toStdString());
    const ScenarioReading reading = readScenario(source);
    if (!reading.scenario)
        throw std::runtime_error("the model refuses the scenario " + name.toStdString());

    Recording recording{*reading.scenario, {}, text(file["kafka"]), milliseconds(file["wall_ms"]), {}};
    Account& account = recording.account;
    for (const auto& topic : file["topic_ids"])
        recording.scenario.topicIds[topic.first.as<std::string>()] = topicUuid(topic.second);
    for (const YAML::Node& id : file["member_ids"])
        recording.scenario.memberIds.push_back(id.as<std::string>());
    readEvents(file["events"], recording);
    for (const YAML::Node& entry : file["commits"])
        account.consumers[text(entry["consumer"])].commits.push_back(
            {milliseconds(entry["at"]), milliseconds(entry["until"]), numbers(entry["offsets"])});
    for (const YAML::Node& range : file["processed"])
        account.consumers[text(range["consumer"])].addProcessed(
            text(range["partition"]), range["end"].as<qint64>() - range["first"].as<qint64>(),
            milliseconds(range["at"]), milliseconds(range["until"]));
    account.logStarts = numbers(file["log_start"]);
    account.logEnds = numbers(file["log_end"]);
    for (const YAML::Node& group : file["groups"]) {
        account.groups[text(group["group"])] = {group["coordinator"].as<int>(), numbers(group["committed"]),
                                                numbers(group["records"])};
        recording.paces[text(group["group"])] = group["pace"].as<qint64>();
    }
    for (const YAML::Node& view : file["describe"])
        account.descriptions.push_back({text(view["group"]),
                                        texts(view["options"]),
                                        {joinedLines(view["stdout"]), joinedLines(view["stderr"])}});
    return recording;
}

} // namespace lab::conformance
