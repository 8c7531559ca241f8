#include "model/whatif/change.h"

#include "model/base/limits.h"
#include "model/scenario/checks.h"
#include "model/whatif/resize.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

/// The changes, sorted by what they act on.
struct Edits {
    Overrides group;
    ConfigPatch broker;
    ConfigPatch topic;
    std::optional<RebalanceStyle> style;
    std::optional<int> consumers;
    std::optional<int> partitions;
    std::optional<Rate> rate;
    std::optional<Time> downtime;
};

Verdict readCount(const Change& change, int most, std::optional<int>& count) {
    const auto number = text::wholeNumber(change.value.value_or("null"));
    if (!number)
        return Problem{Problem::Kind::NotAWholeNumber, change.key, change.value.value_or("null")};
    count = static_cast<int>(std::clamp<std::int64_t>(*number, 0, most));
    return checkRange(change.key, *number, 1, most);
}

Problem unknown(const std::string& key) {
    std::vector<std::string> known;
    for (const ConfigScope scope : scopes) {
        if (const Verdict verdict = checkSetting(scope, key, std::nullopt); verdict && verdict->isWarning())
            return *verdict;
        for (const Setting& setting : settingsOf(scope))
            known.emplace_back(setting.key);
    }
    for (const Setting& setting : shapeSettings)
        known.emplace_back(setting.key);
    return {Problem::Kind::UnknownSetting, key, {}, text::nearest(key, known)};
}

Verdict read(const Change& change, Edits& edits) {
    using Kind = Problem::Kind;
    const std::string& key = change.key;
    const std::string given = change.value.value_or("null");
    if (key == "consumers")
        return readCount(change, limits::consumers, edits.consumers);
    if (key == "partitions")
        return readCount(change, limits::partitions, edits.partitions);
    if (key == "rate")
        return (edits.rate = text::millionths(given)) ? Verdict() : Problem{Kind::NotANumber, key, given};
    if (key == "downtime") {
        edits.downtime = text::duration(given);
        if (!edits.downtime)
            return Problem{Kind::NotADuration, key, given};
        return *edits.downtime > limits::duration ? Problem{Kind::AboveMaximum, key, given, "30d"}
                                                  : Verdict();
    }
    if (key == "style") {
        const std::string_view choices = shapeSettings.front().choices;
        const auto place = text::placeIn(choices, given);
        edits.style = static_cast<RebalanceStyle>(place.value_or(0));
        return place ? Verdict() : Problem{Kind::NotAChoice, key, given, std::string(choices)};
    }
    const std::array patches{&edits.group.config, &edits.group.app, &edits.broker, &edits.topic};
    for (std::size_t at = 0; at < scopes.size(); ++at) {
        if (!findSetting(scopes.at(at), key))
            continue;
        auto& value = (*patches.at(at))[key] = change.value;
        if (const auto length = text::duration(given); key.ends_with(".ms") && length && *length % 1ms == 0s)
            value = std::to_string(*length / 1ms);
        return checkSetting(scopes.at(at), key, value);
    }
    return unknown(key);
}

void forget(ConfigPatch& patch, const ConfigPatch& keys) {
    std::erase_if(patch, [&](const auto& entry) { return keys.contains(entry.first); });
}

void forget(Overrides& overrides, const Overrides& keys) {
    forget(overrides.config, keys.config);
    forget(overrides.app, keys.app);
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
        const GroupSetup& group = m_before.groups()[m_id];
        const ConfigMap& config =
            (group.consumers.empty() ? group.defaults : m_before.consumers()[group.consumers[0]].settings)
                .config;
        const RebalanceStyle present = resolveConsumerConfig(config, {}, {}).style();
        // A running group cannot mix the protocols, so it has to be switched as a whole.
        if (const auto protocol = m_edits.group.config.find("group.protocol");
            m_live && protocol != m_edits.group.config.end()) {
            m_edits.style = text::lowered(protocol->second.value_or("")) == "consumer"
                                ? RebalanceStyle::Consumer
                            : present == RebalanceStyle::Consumer ? RebalanceStyle::Eager
                                                                  : present;
            m_edits.group.config.erase(protocol);
        }
        Overrides all = m_edits.group;
        if (m_edits.style) {
            ConfigPatch patch = patchFor(*m_edits.style);
            // A group that is eager already keeps its assignors.
            if (const auto own = config.find("partition.assignment.strategy"); present == m_edits.style)
                patch["partition.assignment.strategy"] =
                    own == config.end() ? std::nullopt : std::optional(own->second);
            if (present == RebalanceStyle::Consumer && m_edits.style == present)
                patch.erase("partition.assignment.strategy");
            all.config.merge(patch);
        }
        holdAgainstLaterActions(all);
        return m_live ? act(present) : rewrite(all);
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

    void holdAgainstLaterActions(const Overrides& all) {
        const auto holdOverrides = [&](bool ours, Overrides& overrides) {
            if (ours)
                forget(overrides, all);
        };
        const auto hold = Overloaded{
            [&](action::Add& a) { holdOverrides(a.group == m_group, a.overrides); },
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
            },
            [&](action::SetCluster& a) { forget(a.config, m_edits.broker); },
            [&](action::SetTopic& a) { forget(a.config, reads(a.topic) ? m_edits.topic : ConfigPatch{}); },
            [](auto&) {}};
        for (TimedAction& entry : m_scenario.timeline)
            if (!m_live || entry.at > m_from)
                std::visit(hold, entry.action);
    }

    Verdict rewrite(const Overrides& all) {
        GroupSpec& spec = *specOf(m_scenario, m_group);
        overwrite(spec.defaults.config, all.config);
        overwrite(spec.defaults.app, all.app);
        for (ConsumerSpec& consumer : spec.consumers)
            forget(consumer.overrides, all);
        overwrite(m_scenario.cluster.config, m_edits.broker);
        for (TopicSpec& topic : m_scenario.topics)
            if (reads(topic.name))
                overwrite(topic.config, m_edits.topic);
        for (ProducerSpec& producer : m_scenario.producers)
            if (m_edits.rate && reads(producer.topic))
                producer.rate = *m_edits.rate;
        if (auto problem = check(m_scenario, false))
            return problem;
        if (m_edits.partitions)
            setPartitions(m_scenario, m_group, *m_edits.partitions);
        if (m_edits.consumers)
            return setConsumers(m_scenario, m_group, *m_edits.consumers);
        // The owners that it begins with were another assignor's choice.
        if (beginsOwned(spec) && (m_edits.group.config.contains("partition.assignment.strategy") ||
                                  m_edits.group.config.contains("group.remote.assignor")))
            settle(m_scenario, m_group);
        return std::nullopt;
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
        for (const ProducerSpec& producer : m_before.producers())
            if (m_edits.rate && reads(producer.topic))
                actions.emplace_back(action::SetRate{producer.name, *m_edits.rate});

        // Unsetting what nobody has set would be an action about nothing.
        std::erase_if(m_edits.group.config,
                      [&](const auto& entry) { return !entry.second && !anyoneSets(entry.first); });
        const bool switches = m_edits.style && m_edits.style != present;
        if (switches)
            actions.emplace_back(action::SwitchProtocol{m_group, *m_edits.style});
        Setup reconfigured = m_before;
        const bool refused = reconfigured.apply(action::Set{{}, m_group, {m_edits.group.config}}).has_value();
        const bool differs = refused || reconfigured != m_before;
        if (differs || !m_edits.group.app.empty() || (switches && !m_edits.group.config.empty()))
            actions.emplace_back(action::Set{{}, m_group, m_edits.group});
        std::vector<std::string> running = processesAt(m_scenario, m_group, m_from);
        for (; m_edits.consumers && std::ssize(running) > *m_edits.consumers; running.pop_back())
            actions.emplace_back(action::Process{action::Process::Verb::Stop, running.back()});
        if (differs && !switches)
            for (const std::string& name : running)
                actions.emplace_back(action::Process{action::Process::Verb::Restart, name});
        const int missing = m_edits.consumers.value_or(0) - static_cast<int>(running.size());
        for (action::Add& add : newcomers(m_scenario, m_group, missing)) {
            forget(add.overrides, m_edits.group);
            actions.emplace_back(std::move(add));
        }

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

Verdict change(Scenario& scenario, const Changes& changes, const std::string& group, Time from) {
    Edits edits;
    for (const Change& each : changes)
        if (auto problem = read(each, edits))
            return problem;
    if (auto problem =
            checkKnown(setupAt(scenario, never).groups(), Problem::Kind::UnknownGroup, "group", group))
        return problem;
    // A group that an action adds can be changed only from then on.
    for (const TimedAction& entry : scenario.timeline)
        if (const auto* add = std::get_if<action::AddGroup>(&entry.action); add && add->group == group)
            from = std::max(from, entry.at);

    Scenario changed = scenario;
    Verdict problem = Editor(changed, edits, group, from).run();
    // An action that could never be taken in the original is not this change's fault.
    problem = problem ? problem : check(changed, !check(scenario, true));
    problem = problem ? problem : checkSession(setupAt(changed, from), edits);
    if (!problem)
        scenario = std::move(changed);
    return problem;
}

Changes changesFor(Way way) {
    return {{"style", way == Way::Consumer      ? "consumer"
                      : way == Way::Cooperative ? "cooperative"
                                                : "eager"},
            {"group.instance.id", way == Way::Static ? std::optional<std::string>("${name}") : std::nullopt}};
}

} // namespace lab::whatif
