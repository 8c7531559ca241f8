#include "app/services/lab/sandbox.h"

#include "app/kit/app_events.h"
#include "app/words/wording.h"

#include <set>

namespace lab {

Sandbox::Sandbox(LabSession& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::interrupted, this, [this] { m_newlyStatic = {}; });
    connect(&session, &Session::published, this, &Sandbox::updateOffer);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Sandbox::retranslated);
}

void Sandbox::addConsumer(int group) {
    const auto& groups = setup().groups();
    if (group >= 0 && group < groups.count())
        report(m_session.act({newcomer(GroupId{group}, freeNames(1).front())}));
}

action::Add Sandbox::newcomer(GroupId group, const std::string& name) const {
    // A group may leave the subscription to its consumers; a newcomer then follows the first.
    const GroupSetup& target = setup().groups()[group];
    Overrides overrides;
    if (target.defaults.subscribe.empty() && !target.consumers.empty()) {
        overrides.subscribe.emplace();
        for (const TopicId topic : setup().consumers()[target.consumers.front()].settings.subscribe)
            overrides.subscribe->push_back(setup().topics()[topic].name);
    }
    // Nor need the group's own settings name the protocol that its consumers use.
    if (!target.consumers.empty() && setup().typeOf(group) == GroupType::Consumer) {
        const RebalanceStyle style = setup().consumerConfig(target.consumers.front()).style();
        if (resolveProtocol(target.defaults.config) !=
            setup().consumerConfig(target.consumers.front()).protocol)
            overrides.config = patchFor(style);
    }
    return {target.name, name, overrides};
}

void Sandbox::control(action::Process::Verb verb, int consumer, bool fromCoordinator) {
    const auto& consumers = setup().consumers();
    if (consumer >= 0 && consumer < consumers.count())
        report(m_session.act({action::Process{verb, consumers[ConsumerId{consumer}].name,
                                              verb == action::Process::Verb::Restart  ? m_downtime
                                              : verb == action::Process::Verb::Freeze ? 1min
                                                                                      : 0s,
                                              fromCoordinator}}));
}

void Sandbox::setStatic(int consumer, bool on) {
    const auto& consumers = setup().consumers();
    if (consumer >= 0 && consumer < consumers.count())
        switchStatic({consumers[ConsumerId{consumer}].name, {}, {}}, on, ConsumerId{consumer});
}

void Sandbox::setGroupStatic(int group, bool on) {
    const auto& groups = setup().groups();
    if (group < 0 || group >= groups.count())
        return;
    const GroupSetup& target = groups[GroupId{group}];
    const auto running = std::ranges::find_if(
        target.consumers, [&](ConsumerId id) { return m_session.world().consumers()[id].running(); });
    switchStatic({{}, target.name, {}}, on, running == target.consumers.end() ? ConsumerId{} : *running);
}

void Sandbox::switchStatic(action::Set change, bool on, ConsumerId example) {
    change.overrides.config["group.instance.id"] = on ? std::optional<std::string>("${name}") : std::nullopt;
    const Verdict problem = reconfigure(change);
    report(problem);
    if (on && !problem)
        m_newlyStatic = example;
}

void Sandbox::acceptOffer() {
    restart(m_newlyStatic.index);
}

std::vector<ConsumerId> Sandbox::restartedBy(const action::Set& change) const {
    const Snapshot& snapshot = m_session.snapshot();
    Setup next = snapshot.setup();
    if (next.apply(change))
        return {};
    std::vector<ConsumerId> ids = change.consumer.empty()
                                      ? next.groups()[next.groupId(change.group)].consumers
                                      : std::vector{next.consumerId(change.consumer)};
    std::erase_if(ids, [&](ConsumerId id) {
        const ConsumerSnapshot& consumer = snapshot.consumers[id];
        const bool sameProgram = consumer.client &&
                                 next.consumerConfig(id).container == consumer.client->config->container &&
                                 next.consumerConfig(id).rdkafka == consumer.client->config->rdkafka;
        const bool atOnce = sameProgram && !change.overrides.subscribe &&
                            std::ranges::all_of(change.overrides.config, [](const auto& entry) {
                                return isGroupSetting(entry.first);
                            });
        // A process restarts as a whole, so its first member stands for it.
        const bool follows = change.consumer.empty() && id != next.consumers()[id].processMembers.front();
        return atOnce || follows || !consumer.client || consumer.stopping ||
               (next.consumerConfig(id, consumer.pod ? consumer.pod->name : "") == *consumer.client->config &&
                next.consumers()[id].settings.subscribe == consumer.client->subscription);
    });
    return ids;
}

Verdict Sandbox::reconfigure(const action::Set& change) {
    std::vector<Action> actions{change};
    const std::vector<ConsumerId> restarted = restartedBy(change);
    if (!restarted.empty() && runsOnKubernetes(qs(change.group))) {
        actions.emplace_back(action::RollingRestart{change.group});
        return m_session.act(actions);
    }
    for (const ConsumerId id : restarted)
        actions.emplace_back(action::Process{action::Process::Verb::Restart, setup().consumers()[id].name});
    return m_session.act(actions);
}

QStringList Sandbox::styleNames() {
    const auto nameOf = [](RebalanceStyle style) -> QString {
        switch (style) {
        case RebalanceStyle::Eager:
            return tr("Eager");
        case RebalanceStyle::Cooperative:
            return tr("Cooperative");
        case RebalanceStyle::Consumer:
            break;
        }
        return "KIP-848";
    };
    QStringList names;
    std::ranges::transform(valuesOf<RebalanceStyle>(), std::back_inserter(names), nameOf);
    return names;
}

QStringList Sandbox::switchNames() {
    QStringList names = styleNames();
    for (const QString& style : styleNames())
        names << tr("%1, one by one").arg(style);
    return names;
}

void Sandbox::switchProtocol(int group, int choice) {
    const auto& groups = setup().groups();
    const auto styles = static_cast<int>(styleNames().size());
    if (group < 0 || group >= groups.count() || choice < 0 || choice >= 2 * styles)
        return;
    action::SwitchProtocol change{groups[GroupId{group}].name, static_cast<RebalanceStyle>(choice % styles)};
    if (choice >= styles)
        std::tie(change.way, change.after) = std::pair(action::SwitchProtocol::Way::Rolling, m_downtime);
    report(m_session.act({change}));
}

void Sandbox::deleteTopic(const QString& topic) {
    report(m_session.act({action::DeleteTopic{topic.toStdString()}}));
}

void Sandbox::setBrokerRunning(int broker, bool running) {
    report(m_session.act(
        {action::Broker{running ? action::Broker::Verb::Start : action::Broker::Verb::Kill, broker}}));
}

QString Sandbox::downtime() const {
    return m_downtime % 1s == 0s
               ? QStringLiteral("%1s").arg(m_downtime / 1s)
               : QStringLiteral("%1ms").arg(static_cast<double>(m_downtime.count()) / 1000, 0, 'g', 15);
}

void Sandbox::report(const Verdict& problem) {
    if (problem)
        emit refused(Wording::problem(*problem));
}

/// c4, c5 and so on, past those that exist and those that the scenario will add.
std::vector<std::string> Sandbox::freeNames(std::int64_t count) const {
    std::set<std::string> taken;
    for (const ConsumerSetup& consumer : setup().consumers())
        taken.insert({consumer.name, consumer.process});
    for (const std::string& name : m_session.scriptedConsumers())
        taken.insert(name);
    std::vector<std::string> names;
    for (int number = 1; std::ssize(names) < count; ++number)
        if (std::string name = QStringLiteral("c%1").arg(number).toStdString(); !taken.contains(name))
            names.push_back(std::move(name));
    return names;
}

void Sandbox::updateOffer() {
    QString offer;
    if (m_newlyStatic.valid() && m_newlyStatic.index < m_session.snapshot().consumers.count()) {
        const Snapshot& snapshot = m_session.snapshot();
        const ConsumerSnapshot& consumer = snapshot.consumers[m_newlyStatic];
        if (consumer.identity.instanceId && !consumer.rejoining && !consumer.stopping &&
            snapshot.groups[consumer.group].state == GroupState::Stable)
            offer = qs(snapshot.setup().consumers()[m_newlyStatic].name);
    }
    if (std::exchange(m_offer, offer) != offer)
        emit offerChanged();
}

} // namespace lab
