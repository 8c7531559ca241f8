#include "model/whatif/change.h"

#include "model/core/scenario/checks.h"
#include "model/whatif/edits.h"
#include "model/whatif/resize.h"
#include "model/whatif/retype.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

void forget(ConfigPatch& patch, const ConfigPatch& keys) {
    std::erase_if(patch, [&](const auto& entry) { return keys.contains(entry.first); });
}

void forget(Overrides& overrides, const Overrides& keys) {
    forget(overrides.config, keys.config);
    forget(overrides.app, keys.app);
    forget(overrides.kubernetes, keys.kubernetes);
}

void overwrite(ConfigPatch& patch, const ConfigPatch& with) {
    forget(patch, with);
    for (const auto& [key, value] : with)
        if (value)
            patch[key] = value;
}

class Editor {
public:
    Editor(Scenario& scenario, Edits edits, const std::string& group, Time from)
        : m_scenario(scenario), m_edits(std::move(edits)), m_group(group), m_from(from),
          m_live(from > 0s || !specOf(scenario, group)), m_names(setupAt(scenario, never)),
          m_before(setupAt(scenario, m_live ? from : -1s)), m_id(m_names.groupId(group)) {}

    Verdict run() {
        const std::vector<std::string> processes = processesAt(m_scenario, m_group, m_live ? m_from : -1s);
        for (const std::string& name : m_edits.without)
            if (std::ranges::count(processes, name) == 0)
                return Problem{Problem::Kind::UnknownConsumer, "without", name,
                               text::nearest(name, processes)};
        const GroupSetup& group = m_before.groups()[m_id];
        const Settings& settings =
            group.consumers.empty() ? group.defaults : m_before.consumers()[group.consumers[0]].settings;
        const ConfigMap& config = settings.config;
        const RebalanceStyle present = resolveConsumerConfig(config, settings.app).style();
        // The protocol of a running group changes by a switch, which unsets what the new one forbids.
        if (const auto protocol = m_edits.group.config.find("group.protocol");
            m_live && protocol != m_edits.group.config.end()) {
            m_edits.style = text::lowered(protocol->second.value_or("")) == "consumer"
                                ? RebalanceStyle::Consumer
                            : present == RebalanceStyle::Consumer ? RebalanceStyle::Eager
                                                                  : present;
            m_edits.group.config.erase(protocol);
        }
        m_all = m_edits.group;
        if (m_edits.style) {
            ConfigPatch patch = patchFor(*m_edits.style);
            // A group that is eager already keeps its assignors.
            if (const auto own = config.find("partition.assignment.strategy"); present == m_edits.style)
                patch["partition.assignment.strategy"] =
                    own == config.end() ? std::nullopt : std::optional(own->second);
            if (present == RebalanceStyle::Consumer && m_edits.style == present)
                patch.erase("partition.assignment.strategy");
            m_all.config.merge(patch);
        }
        holdAgainstLaterActions();
        return m_live ? act(present) : rewrite();
    }

private:
    [[nodiscard]] bool inGroup(const std::string& consumer) const {
        const auto named = m_names.consumersNamed(consumer);
        return !named.empty() && m_names.consumers()[named.front()].group == m_id;
    }
    [[nodiscard]] bool reads(const std::string& topic) const {
        return std::ranges::count(topicsOf(m_names, m_id), m_names.topicId(topic)) > 0;
    }

    [[nodiscard]] bool anyoneSets(const std::string& key) const {
        const GroupSetup& group = m_before.groups()[m_id];
        return group.defaults.config.contains(key) ||
               std::ranges::any_of(group.consumers, [&](ConsumerId id) {
                   return m_before.consumers()[id].settings.config.contains(key);
               });
    }

    /// A spike stays as many times the usual rate.
    [[nodiscard]] Rate inProportion(Rate spike, Rate usual) const {
        return m_edits.rate && usual > 0
                   ? std::min<Rate>(spike * 1'000 / usual, Rate{1'000} * limits::times) *
                         (std::min(*m_edits.rate, limits::recordsPerSecond * oneRecordPerSecond) / 1'000)
                   : spike;
    }

    void edit(ProducerSpec& producer) const {
        if (!reads(producer.topic))
            return;
        producer.rate = m_edits.rate.value_or(producer.rate);
        producer.keys = m_edits.keys.value_or(producer.keys);
    }

    void holdAgainstLaterActions() {
        const auto holdOverrides = [&](bool ours, Overrides& overrides) {
            if (ours)
                forget(overrides, m_all);
        };
        const auto hold = Overloaded{
            [&](action::Add& a) {
                holdOverrides(a.group == m_group, a.overrides);
                a.concurrency =
                    a.group == m_group ? m_edits.concurrency.value_or(a.concurrency) : a.concurrency;
            },
            [&](action::AddProducer& a) { edit(a.producer); },
            [&](action::SetRate& a) {
                if (const ProducerId id = m_names.producerId(a.producer);
                    id.valid() && reads(m_names.producers()[id].topic))
                    a.rate = a.length ? inProportion(a.rate, m_names.producers()[id].rate)
                                      : m_edits.rate.value_or(a.rate);
            },
            [&](action::Set& a) { holdOverrides(a.group == m_group || inGroup(a.consumer), a.overrides); },
            [&](action::RollingRestart& a) {
                holdOverrides(a.group == m_group, a.overrides);
                a.after = a.group == m_group ? m_edits.downtime.value_or(a.after) : a.after;
            },
            [&](action::Process& a) {
                if (a.verb == action::Process::Verb::Restart && inGroup(a.consumer))
                    a.after = m_edits.downtime.value_or(a.after);
            },
            [&](action::SwitchProtocol& a) {
                a.to = a.group == m_group ? m_edits.style.value_or(a.to) : a.to;
                a.way = a.group == m_group ? m_edits.way.value_or(a.way) : a.way;
                a.after = a.group == m_group ? m_edits.downtime.value_or(a.after) : a.after;
            },
            [&](action::SetCluster& a) { forget(a.config, m_edits.broker); },
            [&](action::SetTopic& a) { forget(a.config, reads(a.topic) ? m_edits.topic : ConfigPatch{}); },
            [](OneOf<action::Produce, action::AddTopic, action::AddGroup, action::AddPartitions,
                     action::Poison, action::Broker, action::ResetOffsets, action::Intercept,
                     action::Downstream, action::DeleteTopic, action::DeleteGroup, action::DeleteOffsets,
                     action::RemoveMember> auto&) {}};
        for (TimedAction& entry : m_scenario.timeline)
            if (!m_live || entry.at > m_from)
                std::visit(hold, entry.action);
    }

    void dropWhatOnlyTheOldClientHad(GroupSpec& spec) const {
        ConfigMap app;
        applyPatch(app, spec.defaults.app);
        const auto drop = [&](ConfigScope scope, ConfigPatch& patch, const ConfigPatch& wanted) {
            std::erase_if(patch, [&](const auto& entry) {
                const Setting* setting = findSetting(scope, entry.first);
                return setting && !appliesTo(*setting, app) && !wanted.contains(entry.first);
            });
        };
        const auto dropIn = [&](Overrides& overrides) {
            drop(ConfigScope::Consumer, overrides.config, m_all.config);
            drop(ConfigScope::App, overrides.app, m_all.app);
        };
        dropIn(spec.defaults);
        for (ConsumerSpec& consumer : spec.consumers)
            dropIn(consumer.overrides);
    }

    Verdict rewrite() {
        GroupSpec& spec = *specOf(m_scenario, m_group);
        overwrite(spec.defaults.config, m_all.config);
        overwrite(spec.defaults.app, m_all.app);
        overwrite(spec.defaults.kubernetes, m_all.kubernetes);
        if (m_all.app.contains("client"))
            dropWhatOnlyTheOldClientHad(spec);
        for (ConsumerSpec& consumer : spec.consumers)
            forget(consumer.overrides, m_all);
        overwrite(m_scenario.cluster.config, m_edits.broker);
        for (TopicSpec& topic : m_scenario.topics)
            if (reads(topic.name))
                overwrite(topic.config, m_edits.topic);
        for (ProducerSpec& producer : m_scenario.producers)
            edit(producer);
        // The owners that it begins with were chosen by another assignor, or for other members.
        const bool owned = beginsOwned(spec);
        bool unsettled = m_edits.group.config.contains("partition.assignment.strategy") ||
                         m_edits.group.config.contains("group.remote.assignor") || !m_edits.without.empty();
        for (ConsumerSpec& consumer : spec.consumers) {
            unsettled =
                unsettled || m_edits.concurrency.value_or(consumer.concurrency) != consumer.concurrency;
            consumer.concurrency = m_edits.concurrency.value_or(consumer.concurrency);
        }
        if (auto problem = check(m_scenario, false))
            return problem;
        for (const std::string& name : m_edits.without)
            removeConsumer(m_scenario, m_group, name);
        if (m_edits.partitions)
            setPartitions(m_scenario, m_group, *m_edits.partitions);
        if (m_edits.consumers)
            if (auto problem = setConsumers(m_scenario, m_group, *m_edits.consumers, m_edits.without))
                return problem;
        if (owned && unsettled)
            settle(m_scenario, m_group);
        return std::nullopt;
    }

    /// A producer cannot change its keys, so another takes over from it.
    void changeProducers(std::vector<Action>& actions) {
        for (const ProducerSpec& producer : m_before.producers()) {
            ProducerSpec next = producer;
            edit(next);
            if (next.keys != producer.keys) {
                next.name += "-2";
                actions.emplace_back(action::SetRate{producer.name, 0});
                actions.emplace_back(action::AddProducer{next});
                for (TimedAction& entry : m_scenario.timeline)
                    if (auto* set = std::get_if<action::SetRate>(&entry.action);
                        set && entry.at > m_from && set->producer == producer.name)
                        set->producer = next.name;
            } else if (m_edits.rate && reads(producer.topic)) {
                actions.emplace_back(action::SetRate{producer.name, next.rate});
            }
        }
    }

    void changeProcesses(std::vector<Action>& actions, bool restart) {
        using Verb = action::Process::Verb;
        std::vector<std::string> running = processesAt(m_scenario, m_group, m_from);
        for (const std::string& name : m_edits.without)
            if (std::erase(running, name) > 0)
                actions.emplace_back(action::Process{Verb::Stop, name});
        for (; m_edits.consumers && std::ssize(running) > *m_edits.consumers; running.pop_back())
            actions.emplace_back(action::Process{Verb::Stop, running.back()});
        const int missing = std::max(m_edits.consumers.value_or(0) - static_cast<int>(running.size()), 0);
        std::vector<action::Add> fresh =
            newcomers(m_scenario, m_group, missing + static_cast<int>(running.size()));
        std::size_t used = missing;
        for (const std::string& name : running) {
            const ConsumerSetup& old = m_before.consumers()[m_before.consumersNamed(name).front()];
            if (m_edits.concurrency && m_edits.concurrency != std::ssize(old.processMembers)) {
                // A process keeps its number of members, so a new one takes its place, also in later actions.
                action::Add& successor = fresh[used++];
                successor.overrides = overridesFrom(m_before, old.settings, m_before.groups()[m_id].defaults);
                actions.emplace_back(action::Process{Verb::Stop, name});
                renameAfter(m_scenario, m_from, name, successor.consumer);
            } else if (restart) {
                actions.emplace_back(action::Process{Verb::Restart, name});
            }
        }
        for (action::Add& add : std::span(fresh).first(used)) {
            forget(add.overrides, m_all);
            add.concurrency = m_edits.concurrency.value_or(add.concurrency);
            actions.emplace_back(std::move(add));
        }
    }

    Verdict act(RebalanceStyle present) {
        std::vector<Action> actions;
        if (!m_edits.broker.empty())
            actions.emplace_back(action::SetCluster{m_edits.broker});
        for (const TopicSpec& topic : m_before.topics()) {
            if (!m_edits.topic.empty() && reads(topic.name))
                actions.emplace_back(action::SetTopic{topic.name, m_edits.topic});
            if (m_edits.partitions && m_edits.partitions != topic.partitions && reads(topic.name))
                actions.emplace_back(action::AddPartitions{topic.name, *m_edits.partitions});
        }
        changeProducers(actions);

        // Unsetting what nobody has set would be an action about nothing.
        std::erase_if(m_edits.group.config,
                      [&](const auto& entry) { return !entry.second && !anyoneSets(entry.first); });
        const bool switches = m_edits.style && m_edits.style != present;
        if (switches)
            actions.emplace_back(action::SwitchProtocol{
                m_group, *m_edits.style, m_edits.way.value_or(action::SwitchProtocol::Way::Stop)});
        Setup reconfigured = m_before;
        const bool refused = reconfigured.apply(action::Set{{}, m_group, {m_edits.group.config}}).has_value();
        const bool differs = refused || reconfigured != m_before;
        if (differs || !m_edits.group.app.empty() || !m_edits.group.kubernetes.empty() ||
            (switches && !m_edits.group.config.empty()))
            actions.emplace_back(action::Set{{}, m_group, m_edits.group});
        // The brokers keep a group's own settings, so those restart nobody.
        changeProcesses(actions, !switches && (refused || reconfigured.consumers() != m_before.consumers()));

        Setup setup = m_before;
        for (Action& action : actions) {
            if (auto problem = setup.apply(action))
                return problem;
            insert(m_scenario, m_from, std::move(action));
        }
        return std::nullopt;
    }

    Scenario& m_scenario;
    Edits m_edits;
    /// The group's edits with those that its style brings.
    Overrides m_all;
    const std::string& m_group;
    Time m_from;
    /// The changes have to be actions.
    bool m_live;
    Setup m_names;
    Setup m_before;
    GroupId m_id;
};

/// The broker would say so only at the next JoinGroup, which a calm run never sends.
Verdict checkSession(const Setup& setup, const Edits& edits) {
    const auto session = edits.group.config.find("session.timeout.ms");
    if (session == edits.group.config.end() || !session->second)
        return std::nullopt;
    const std::string value = session->second.value_or("");
    const BrokerConfig broker = resolveBrokerConfig(setup.brokerConfig());
    const Time length = text::duration(value).value_or(0s);
    if (length < broker.minSessionTimeout)
        return Problem{Problem::Kind::BelowMinimum, session->first, value,
                       std::to_string(broker.minSessionTimeout / 1ms) + " (group.min.session.timeout.ms)"};
    if (length > broker.maxSessionTimeout)
        return Problem{Problem::Kind::AboveMaximum, session->first, value,
                       std::to_string(broker.maxSessionTimeout / 1ms) + " (group.max.session.timeout.ms)"};
    return std::nullopt;
}

} // namespace

Change changeOf(const std::string& key, const std::string& value) {
    return {key, value == "null" ? std::nullopt : std::optional(value)};
}

Verdict checkChange(const Change& change) {
    Edits edits;
    return readEdit(change, edits);
}

Verdict change(Scenario& scenario, const Changes& changes, const std::string& group, Time from) {
    Edits edits;
    for (const Change& each : changes)
        if (auto problem = readEdit(each, edits))
            return problem;
    if (auto problem =
            checkKnown(setupAt(scenario, never).groups(), Problem::Kind::UnknownGroup, "group", group))
        return problem;
    Scenario changed = scenario;
    const bool always = from == 0s;
    for (TimedAction& entry : changed.timeline) {
        // A group that an action adds can be changed only from then on.
        if (const auto* add = std::get_if<action::AddGroup>(&entry.action); add && add->group == group)
            from = std::max(from, entry.at);
        if (auto* add = std::get_if<action::Add>(&entry.action); add && add->group == group && always)
            add->concurrency = edits.concurrency.value_or(add->concurrency);
    }
    // Only a consumer group has a style.
    const GroupType present = setupAt(scenario, never).typeOf(setupAt(scenario, never).groupId(group));
    if (const GroupType type = edits.type.value_or(edits.style ? GroupType::Consumer : present);
        type != present) {
        if (from > 0s)
            return Problem{Problem::Kind::TypeIsFixed, "type", group};
        retype(changed, group, type);
    }
    Verdict problem = Editor(changed, edits, group, from).run();
    // An action that could never be taken in the original is not this change's fault.
    problem = problem ? problem : check(changed, !check(scenario, true));
    problem = problem ? problem : checkSession(setupAt(changed, from), edits);
    if (!problem)
        scenario = std::move(changed);
    return problem;
}

Changes changesFor(Way way) {
    if (way == Way::Share)
        return {{"type", "share"}};
    return {{"style", way == Way::Consumer      ? "consumer"
                      : way == Way::Cooperative ? "cooperative"
                                                : "eager"},
            {"group.instance.id", way == Way::Static ? std::optional<std::string>("${name}") : std::nullopt}};
}

} // namespace lab::whatif
