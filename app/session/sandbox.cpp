#include "app/session/sandbox.h"

#include "app/formats/wording.h"
#include "model/base/limits.h"
#include "model/base/text.h"

#include <set>

namespace lab {
namespace {

using Kind = Problem::Kind;

std::string plain(const QString& text) {
    return text.trimmed().toStdString();
}

/// Reads a form's fields, and keeps the first thing that is wrong with them.
class Form {
public:
    std::int64_t whole(const char* key, const QString& given) {
        return valueOr(text::wholeNumber(plain(given)), {Kind::NotAWholeNumber, key, plain(given)});
    }
    int small(const char* key, const QString& given) {
        return static_cast<int>(std::clamp<std::int64_t>(whole(key, given), -1'000'000'000, 1'000'000'000));
    }
    Rate rate(const QString& given) {
        return valueOr(text::millionths(plain(given)), {Kind::NotANumber, "rate", plain(given)});
    }
    void refuse(const Problem& problem) { m_problem = m_problem.value_or(problem); }
    QString submit(Session& session, const std::vector<Action>& actions) {
        const Verdict problem = m_problem ? m_problem : session.act(actions);
        return problem ? Wording::problem(*problem) : QString();
    }

private:
    std::int64_t valueOr(std::optional<std::int64_t> value, const Problem& problem) {
        if (!value)
            refuse(problem);
        return value.value_or(0);
    }
    Verdict m_problem;
};

} // namespace

Sandbox::Sandbox(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::interrupted, this, [this] { m_newlyStatic = {}; });
    connect(&session, &Session::published, this, &Sandbox::updateOffer);
}

void Sandbox::addConsumer(int group) {
    const auto& groups = m_session.world().setup().groups();
    if (group < 0 || group >= groups.count())
        return;
    // A group may leave the subscription to its consumers; a newcomer then follows the first.
    const Setup& setup = m_session.world().setup();
    const GroupSetup& target = groups[GroupId{group}];
    Overrides overrides;
    if (target.defaults.subscribe.empty() && !target.consumers.empty()) {
        overrides.subscribe.emplace();
        for (const TopicId topic : setup.consumers()[target.consumers.front()].settings.subscribe)
            overrides.subscribe->push_back(setup.topics()[topic].name);
    }
    report(m_session.act({action::Add{target.name, freeNames(1).front(), overrides}}));
}

void Sandbox::control(action::Process::Verb verb, int consumer) {
    const auto& consumers = m_session.world().setup().consumers();
    if (consumer >= 0 && consumer < consumers.count())
        report(m_session.act({action::Process{verb, consumers[ConsumerId{consumer}].name,
                                              verb == action::Process::Verb::Restart ? m_downtime : 0s}}));
}

void Sandbox::setStatic(int consumer, bool on) {
    const auto& consumers = m_session.world().setup().consumers();
    if (consumer >= 0 && consumer < consumers.count())
        switchStatic({consumers[ConsumerId{consumer}].name, {}, {}}, on, ConsumerId{consumer});
}

void Sandbox::setGroupStatic(int group, bool on) {
    const auto& groups = m_session.world().setup().groups();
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
    const World& world = m_session.world();
    Setup next = world.setup();
    if (next.apply(change))
        return {};
    std::vector<ConsumerId> ids = change.consumer.empty()
                                      ? next.groups()[next.groupId(change.group)].consumers
                                      : std::vector{next.consumerId(change.consumer)};
    std::erase_if(ids, [&](ConsumerId id) {
        const Process& process = world.consumers()[id].process;
        const bool appOnly = change.overrides.config.empty() && !change.overrides.subscribe;
        return appOnly || !world.consumers()[id].running() || process.stopRequested ||
               (next.consumerConfig(id) == *process.config &&
                next.consumers()[id].settings.subscribe == process.subscription);
    });
    return ids;
}

Verdict Sandbox::reconfigure(const action::Set& change) {
    std::vector<Action> actions{change};
    for (const ConsumerId id : restartedBy(change))
        actions.emplace_back(
            action::Process{action::Process::Verb::Restart, m_session.world().setup().consumers()[id].name});
    return m_session.act(actions);
}

QString Sandbox::addTopic(const QString& name, const QString& partitions, const QString& records) {
    Form form;
    const TopicSpec topic{
        plain(name), form.small("partitions", partitions), {form.whole("records", records)}};
    return form.submit(m_session, {action::AddTopic{topic}});
}

QString Sandbox::addProducer(const QString& name, const QString& topic, const QString& rate,
                             const QString& keys) {
    Form form;
    ProducerSpec producer{plain(name), plain(topic), form.rate(rate)};
    if (keys == "none")
        producer.keys.mode = KeySpec::Mode::None;
    else if (keys != "even")
        producer.keys = {KeySpec::Mode::Count, form.small("keys", keys)};
    return form.submit(m_session, {action::AddProducer{producer}});
}

QString Sandbox::addGroup(const QString& name, const QString& topics, const QString& consumers) {
    Form form;
    // A tidy start: wires do not cross at random, and nothing is skipped.
    Overrides defaults{{{"client.id", "${name}"}, {"auto.offset.reset", "earliest"}},
                       {{"processing", "100ms"}}};
    defaults.subscribe = text::list(plain(topics));
    const std::int64_t count = form.whole("consumers", consumers);
    if (plain(topics).empty())
        form.refuse({Kind::NoSubscription, "subscribe", plain(name)});
    if (count < 0)
        form.refuse({Kind::BelowMinimum, "consumers", plain(consumers), "0"});
    std::vector<Action> actions{action::AddGroup{plain(name), defaults}};
    for (const std::string& consumer : freeNames(std::min<std::int64_t>(count, limits::consumers + 1)))
        actions.emplace_back(action::Add{plain(name), consumer});
    return form.submit(m_session, actions);
}

QString Sandbox::produce(const QString& topic, const QString& count, const QString& key) {
    Form form;
    action::Produce produce{plain(topic), form.whole("count", count)};
    if (!key.isEmpty())
        produce.key = key.toStdString();
    return form.submit(m_session, {produce});
}

QString Sandbox::setRate(const QString& producer, const QString& rate) {
    Form form;
    return form.submit(m_session, {action::SetRate{producer.toStdString(), form.rate(rate)}});
}

QString Sandbox::setProcessing(const QString& group, const QString& duration) {
    return Form().submit(m_session,
                         {action::Set{{}, group.toStdString(), {{}, {{"processing", plain(duration)}}}}});
}

QString Sandbox::setDowntime(const QString& duration) {
    const auto length = text::duration(plain(duration));
    if (!length)
        return Wording::problem({Kind::NotADuration, "after", plain(duration)});
    if (*length > limits::duration)
        return Wording::problem({Kind::OverLimit, "duration", {}, "30"});
    m_downtime = *length;
    emit downtimeChanged();
    return {};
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
    for (const ConsumerSetup& consumer : m_session.world().setup().consumers())
        taken.insert(consumer.name);
    for (const std::string& name : m_session.scriptedConsumers())
        taken.insert(name);
    std::vector<std::string> names;
    for (int number = 1; std::ssize(names) < count; ++number)
        if (std::string name = QStringLiteral("c%1").arg(number).toStdString(); !taken.contains(name))
            names.push_back(std::move(name));
    return names;
}

void Sandbox::updateOffer() {
    const World& world = m_session.world();
    QString offer;
    if (m_newlyStatic.valid() && m_newlyStatic.index < world.consumers().count()) {
        const Consumer& consumer = world.consumers()[m_newlyStatic];
        const Process& process = consumer.process;
        if (consumer.running() && process.identity.instanceId && !process.rejoinNeeded &&
            !process.stopRequested && world.groups()[consumer.group].state == GroupState::Stable)
            offer = qs(world.setup().consumers()[m_newlyStatic].name);
    }
    if (std::exchange(m_offer, offer) != offer)
        emit offerChanged();
}

} // namespace lab
