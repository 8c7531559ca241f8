#include "app/formats/import/group_settings.h"

#include "app/formats/import/startup.h"
#include "app/words/wording.h"
#include "model/core/assignors/server/server_assignor.h"
#include "model/core/config/configs.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab::paste {

GroupSettings::GroupSettings(const Group& group, const Config& config, Library library, Notes& notes)
    : m_group(group), m_config(config), m_notes(notes) {
    noteOtherClient();
    for (const auto& [key, value] : config.settings)
        if (!key.endsWith(".id"))
            m_overrides.config[key.toStdString()] = value.text.toStdString();
    if (group.share) {
        fitShareGroup();
    } else {
        chooseClient(library);
        const bool classic = chooseProtocol();
        dropUnused(classic);
        chooseAssignor(classic);
        chooseIds();
        chooseCommit();
    }
    m_notes.assume((m_overrides.app.contains("client") && !config.runsInSpring()
                        ? tr("the other settings of %1 are librdkafka's defaults")
                        : tr("the other settings of %1 are the Java client's defaults"))
                       .arg(group.id));
}

void GroupSettings::fitShareGroup() {
    std::erase_if(m_overrides.config, [&](const auto& entry) {
        const bool unfit = !suits(entry.first, GroupType::Share) ||
                           !appliesTo(*findSetting(ConfigScope::Consumer, entry.first), {});
        if (unfit)
            m_notes.ignore(tr("%1, which the lab's share consumer does not take").arg(qs(entry.first)),
                           m_config.settings.at(qs(entry.first)).place);
        return unfit;
    });
    m_notes.assume(
        tr("%1 is a share group that acknowledges implicitly, and has the brokers' default locks and limits")
            .arg(m_group.id),
        m_group.place);
}

/// Unless it is given one, each library has its own name for a client id, and so begins its member ids.
bool GroupSettings::hasDefaultId(const char* id) const {
    QStringList ids{m_config.value("client.id")};
    for (const Member& member : m_group.members)
        ids << member.clientId << member.id;
    return !ids.filter(QRegularExpression(QStringLiteral("^%1($|[-#])").arg(id))).empty();
}

void GroupSettings::noteOtherClient() {
    QStringList clients;
    for (const auto& [id, client] : {std::pair("kafkajs", "KafkaJS"),
                                     {"kafka-python", "kafka-python"},
                                     {"aiokafka", "aiokafka"},
                                     {"sarama", "Sarama"},
                                     {"kgo", "franz-go"},
                                     {"kafka-go", "kafka-go"}})
        if (hasDefaultId(id) || m_config.otherClient == client)
            clients << client;
    if (clients.empty())
        return;
    m_caveat = tr("%1 seems to use %2, which the lab does not model. It runs the Java consumer instead, "
                  "which polls and commits in its own way, so your numbers may differ")
                   .arg(m_group.id, clients.join(", "));
    m_notes.insert(m_notes.begin(), {Note::Kind::Assumed, m_group.place, m_caveat});
}

void GroupSettings::chooseClient(Library library) {
    const bool byId = hasDefaultId("rdkafka");
    const bool rdkafka = !m_config.runsInSpring() &&
                         (library == Library::Unknown ? byId || m_config.library == Library::Librdkafka
                                                      : library == Library::Librdkafka);
    if (rdkafka) {
        m_overrides.app["client"] = "librdkafka";
        m_notes.assume((library == Library::Librdkafka ? tr("%1 uses librdkafka, as you have said")
                        : byId                         ? tr("%1 uses librdkafka, as its client id is rdkafka")
                               : tr("%1 uses librdkafka, as its config is written for that library"))
                           .arg(m_group.id),
                       m_config.place());
        if (const auto wait = m_overrides.config.extract("fetch.max.wait.ms"))
            m_overrides.config["fetch.wait.max.ms"] = wait.mapped();
        if (m_config.value("enable.auto.offset.store") == "false")
            m_notes.assume(tr("%1 stores each offset once it has processed the record").arg(m_group.id));
    }
    const ConfigMap app{{"client", rdkafka ? "librdkafka" : "java"}};
    std::erase_if(m_overrides.config, [&](const auto& entry) {
        const bool foreign = !appliesTo(*findSetting(ConfigScope::Consumer, entry.first), app);
        if (foreign)
            m_notes.ignore((rdkafka ? tr("%1, which does nothing in librdkafka's consumer")
                                    : tr("%1, which only librdkafka has"))
                               .arg(qs(entry.first)),
                           m_config.settings.at(qs(entry.first)).place);
        return foreign;
    });
}

bool GroupSettings::chooseProtocol() {
    static const QRegularExpression clientMadeId("^[\\w-]{22}$");
    const auto allMembers = [&](const auto& test) {
        return !m_group.members.empty() && std::ranges::all_of(m_group.members, test);
    };
    const QString given = m_config.value("group.protocol");
    const bool shown = m_group.hasEpochs || m_group.assignor == "uniform" ||
                       (given.isEmpty() &&
                        allMembers([](const Member& member) { return member.id.contains(clientMadeId); }));
    Startup::checkTogether(m_config, shown);
    if (given == "consumer") {
        if (!shown && allMembers([](const Member& member) { return !member.stem().isEmpty(); }))
            m_notes.assume(
                tr("%1 uses group.protocol=consumer, as its config says, though its member ids are those of "
                   "the classic protocol")
                    .arg(m_group.id),
                m_group.place);
        return false;
    }
    if (shown)
        m_notes.assume(tr("%1 uses group.protocol=consumer, going by its epochs, assignor or member ids")
                           .arg(m_group.id),
                       m_group.place);
    else if (m_config.unfilled.contains("group.protocol") &&
             m_config.written.contains("group.remote.assignor"))
        m_notes.assume(
            tr("%1 uses group.protocol=consumer, as it sets group.remote.assignor").arg(m_group.id));
    else
        return true;
    m_overrides.config["group.protocol"] = "consumer";
    return false;
}

void GroupSettings::dropUnused(bool classic) {
    for (const QString& key : Startup::unusedUnder(classic)) {
        if (m_overrides.config.erase(key.toStdString()) == 0)
            continue;
        const Value& value = m_config.settings.at(key);
        const bool isListedDefault = !m_config.written.contains(key) &&
                                     value.text == qs(findConsumerSetting(key)->defaultValue).remove(u' ');
        m_notes.ignore((isListedDefault
                            ? tr("%1, a default that the log lists though this protocol does not use it")
                            : tr("%1, which belongs to the other group protocol; Kafka 4's consumer "
                                 "refuses to start if it is given both"))
                           .arg(key),
                       value.place);
    }
}

void GroupSettings::chooseAssignor(bool classic) {
    const std::string assignor = m_group.assignor.toStdString();
    const std::string key = classic ? "partition.assignment.strategy" : "group.remote.assignor";
    const bool known =
        classic ? parseAssignor(assignor).has_value() : parseServerAssignor(assignor).has_value();
    if (known && m_config.value(qs(key)).section(u',', 0, 0) != m_group.assignor) {
        if (m_overrides.config.contains(key))
            m_notes.assume(
                tr("the assignor is %1, as the output shows, not the config's first").arg(m_group.assignor),
                m_group.place);
        m_overrides.config[key] = assignor;
    } else if (!known && !assignor.empty()) {
        m_notes.ignore(tr("the assignor '%1', which the lab does not have").arg(m_group.assignor),
                       m_group.place);
    }
}

void GroupSettings::chooseIds() {
    const std::vector<Member>& members = m_group.members;
    const auto isShownStatic = [](const Member& member) {
        return member.showsInstanceId && !member.instanceId.isEmpty();
    };
    if (m_config.isStatic && std::ranges::none_of(members, isShownStatic)) {
        m_overrides.config["group.instance.id"] = "${name}";
        if (members.empty() || std::ranges::any_of(members, &QString::isEmpty, &Member::instanceId))
            m_notes.assume(
                tr("each member of %1 is static, with its name as group.instance.id").arg(m_group.id));
    }
    if (const QString client = m_config.value("client.id");
        !client.isEmpty() && std::ranges::all_of(members, &QString::isEmpty, &Member::clientId))
        m_overrides.config["client.id"] =
            (m_config.seenInLog && client.endsWith("-0") ? client.chopped(2) : client).toStdString();
}

void GroupSettings::chooseCommit() {
    const QString automatic = m_config.value("enable.auto.commit");
    if (automatic == "true" && !m_config.ackMode().isEmpty())
        m_notes.ignore(tr("the ack mode, which Spring does not use while enable.auto.commit is true"),
                       m_config.settings.at("enable.auto.commit").place);
    if (automatic == "true" && !m_config.isSpring && m_config.value("group.id").isEmpty() &&
        !m_config.written.contains("group.id") && m_group.members.empty())
        m_notes.assume(
            tr("the app sets group.id somewhere else; without one, the real consumer refuses to start with "
               "enable.auto.commit=true"),
            m_config.settings.at("enable.auto.commit").place);
    if (m_config.runsInSpring()) {
        chooseSpring();
    } else if (automatic == "false") {
        m_overrides.app["commit"] = "sync";
        m_notes.assume((m_overrides.app.contains("client") ? tr("%1 commits after each record")
                                                           : tr("%1 commits after each batch"))
                           .arg(m_group.id));
    }
}

void GroupSettings::chooseSpring() {
    m_overrides.app["client"] = "spring";
    for (const auto& [key, value] : m_config.listener)
        m_overrides.app[key.toStdString()] = value.text.toStdString();
    m_notes.assume(
        (m_config.seenInLog
             ? tr("%1 runs in Spring's listener container, as its log names Spring's classes or threads")
             : tr("%1 runs in Spring's listener container, as its config is Spring's"))
            .arg(m_group.id),
        m_config.place());
    m_notes.assume(tr("%1 has Spring's default error handler, which tries a record ten times and then drops "
                      "it; one that is set in code does not show in a config")
                       .arg(m_group.id));
    if (m_config.ackMode().startsWith("manual"))
        m_notes.assume(tr("the listener of %1 acknowledges as soon as its work is done").arg(m_group.id));
}

CommitMode GroupSettings::commitMode() const {
    ConfigMap config;
    ConfigMap app;
    applyPatch(config, m_overrides.config);
    applyPatch(app, m_overrides.app);
    return resolveAppConfig(app, resolveConsumerConfig(config, app)).commit;
}

qint64 GroupSettings::number(const char* key) const {
    ConfigMap given;
    applyPatch(given, m_overrides.config);
    return qs(valueOf(ConfigScope::Consumer, given, key)).toLongLong();
}

Speeds::Habits GroupSettings::habits(Time latency) const {
    const qint64 batch =
        m_overrides.app.contains("client") && !m_config.runsInSpring() ? 1 : number("max.poll.records");
    const Time poll = number("max.poll.interval.ms") * 1ms;
    // A record also waits for its fetch.
    if (commitMode() == CommitMode::Auto)
        return {batch, poll, 1s + number("auto.commit.interval.ms") * 1ms};
    return {batch, poll, 1s, 2 * latency / (commitsEachRecord() ? 1 : batch)};
}

void GroupSettings::fitBroker(ClusterSpec& cluster) {
    const qint64 session = number("session.timeout.ms");
    ConfigMap given;
    applyPatch(given, cluster.config);
    const BrokerConfig broker = resolveBrokerConfig(given);
    const bool tooShort = session * 1ms < broker.minSessionTimeout;
    if (!tooShort && session * 1ms <= broker.maxSessionTimeout)
        return;
    const QString bound = tooShort ? "group.min.session.timeout.ms" : "group.max.session.timeout.ms";
    const Place place = m_config.settings.at("session.timeout.ms").place;
    if (m_group.members.empty()) {
        m_notes.assume(
            tr("the broker has its default %1, so it refuses this session.timeout.ms and no member can join")
                .arg(bound),
            place);
        return;
    }
    cluster.config[bound.toStdString()] = std::to_string(session);
    m_notes.assume(tr("the broker has %1=%2, as it let in members with this session.timeout.ms")
                       .arg(bound, QString::number(session)),
                   place);
}

} // namespace lab::paste
