#include "model/core/base/text.h"
#include "model/whatif/parting.h"
#include "model/whatif/script.h"

#include <set>

namespace lab::whatif {
namespace {

std::string written(Time length) {
    return length < 1s ? text::decimal(length.count() * 1000) + "ms" : text::decimal(length.count()) + "s";
}

/// One spelling for each value, so that 1s does not differ from 1000ms.
std::string canonical(const Setting& setting, const std::string& value) {
    using Type = Setting::Type;
    if (const auto number = text::wholeNumber(value); number && setting.type == Type::Number)
        return std::to_string(*number);
    if (const auto length = text::duration(value);
        length && (setting.type == Type::Duration || setting.type == Type::DurationOrNever))
        return written(*length);
    if (setting.type != Type::Assignors)
        return setting.type == Type::Choice ? text::lowered(value) : value;
    std::string names;
    for (const std::string& each : text::list(value))
        names.append(names.empty() ? "" : ", ").append(name(parseAssignor(each).value_or(Assignor::Range)));
    return names;
}

class ValueSets {
public:
    explicit ValueSets(GroupType type) : m_type(type) {}
    void add(std::string_view key, const std::string& value) {
        auto& values = m_values[std::string(key)];
        if (std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    void add(ConfigScope scope, const ConfigMap& given, const ConfigMap& app = {},
             const ConfigPatch& inapplicable = {}) {
        for (const Setting& setting : settingsOf(scope)) {
            if (!appliesTo(setting, app) || !suits(setting.key, m_type))
                continue;
            const auto entry = given.find(setting.key);
            if (const auto barred = inapplicable.find(setting.key);
                barred == inapplicable.end() || barred->second)
                add(setting.key, canonical(setting, entry == given.end() ? std::string(setting.defaultValue)
                                                                         : entry->second));
        }
    }
    [[nodiscard]] ConfigMap joined() const {
        constexpr std::size_t most = 3;
        ConfigMap result;
        for (const auto& [key, values] : m_values) {
            std::string& all = result[key];
            for (std::size_t at = 0; at < std::min(values.size(), most + 1); ++at)
                all.append(at == 0 ? "" : " / ")
                    .append(at == most                                ? "..."
                            : values[at].empty() && values.size() > 1 ? "null"
                                                                      : values[at]);
        }
        return result;
    }

private:
    GroupType m_type;
    std::map<std::string, std::vector<std::string>> m_values;
};

void addSettings(ValueSets& sets, const Settings& settings) {
    const RebalanceStyle style = resolveConsumerConfig(settings.config, settings.app).style();
    if (typeOf(settings.config) == GroupType::Consumer)
        sets.add("style", std::string(name(style)));
    ConfigMap config = settings.config;
    config.merge(clientDefaults(settings.app));
    sets.add(ConfigScope::Consumer, config, settings.app,
             style == RebalanceStyle::Consumer ? patchFor(style)
                                               : ConfigPatch{{"group.remote.assignor", {}}});
    sets.add(ConfigScope::App, settings.app, settings.app);
}

void addKubernetes(ValueSets& sets, ConfigMap given) {
    const KubernetesConfig config = resolveKubernetesConfig(given);
    ConfigPatch idle;
    for (const Setting& setting : settingsOf(ConfigScope::Kubernetes)) {
        if (!matters(setting.key, config))
            idle[std::string(setting.key)];
        if (const auto on = config.isOn(setting.key))
            given[std::string(setting.key)] = *on ? "true" : "false";
    }
    sets.add(ConfigScope::Kubernetes, given, {}, idle);
}

/// One for each run, or none where the setting does not apply.
using Values = std::vector<std::optional<std::string>>;

bool vary(const Values& values) {
    std::set<std::optional<std::string>> distinct(values.begin(), values.end());
    distinct.erase(std::nullopt);
    return distinct.size() > 1;
}

/// What is left of a timeline without the settings, which are compared apart.
Timeline bareActions(const Timeline& timeline) {
    Timeline bare;
    for (TimedAction entry : timeline) {
        std::visit(
            Overloaded{[](OneOf<action::Add, action::Set> auto& act) { act.overrides = {}; },
                       [](action::Process& act) {
                           act.after = act.verb == action::Process::Verb::Restart ? 0s : act.after;
                       },
                       [](action::RollingRestart& act) {
                           act = {act.group, act.every};
                       },
                       [](OneOf<action::Produce, action::SetRate, action::AddTopic, action::AddProducer,
                                action::AddGroup, action::SetCluster, action::SetTopic, action::AddPartitions,
                                action::Poison, action::SwitchProtocol, action::Broker, action::ResetOffsets,
                                action::Intercept, action::Downstream, action::DeleteTopic,
                                action::DeleteGroup, action::DeleteOffsets, action::RemoveMember> auto&) {}},
            entry.action);
        bare.push_back(std::move(entry));
    }
    return bare;
}

} // namespace

ConfigMap valuesOf(const Subject& run, Time time) {
    const Setup setup = setupAt(run.scenario, time);
    const GroupId id = setup.groupId(run.group);
    const GroupType type = id.valid() ? setup.typeOf(id) : GroupType::Consumer;
    ValueSets sets(type);
    sets.add("type", std::string(name(type)));
    sets.add("seed", std::to_string(run.scenario.seed));
    sets.add("brokers", std::to_string(setup.cluster().brokers));
    sets.add("latency", written(setup.cluster().latency));
    sets.add(ConfigScope::Broker, setup.brokerConfig());
    if (!id.valid())
        return sets.joined();
    const GroupSetup& group = setup.groups()[id];
    addKubernetes(sets, group.kubernetes);
    if (group.consumers.empty())
        addSettings(sets, group.defaults);
    const std::vector<std::string> processes = processesAt(run.scenario, run.group, time);
    for (const ConsumerId consumer : group.consumers) {
        const ConsumerSetup& each = setup.consumers()[consumer];
        Settings settings = each.settings;
        // These are the group's, and have no default but the broker's setting.
        for (const Setting& setting : settingsOf(ConfigScope::Consumer))
            if (const auto own = group.defaults.config.find(setting.key); isGroupSetting(setting.key))
                settings.config.emplace(setting.key, own == group.defaults.config.end() ? "" : own->second);
        addSettings(sets, settings);
        if (std::ranges::count(processes, each.process) > 0)
            sets.add("concurrency", std::to_string(each.processMembers.size()));
    }
    sets.add("consumers", std::to_string(processes.size()));
    for (const TopicId topic : topicsOf(setup, id)) {
        const TopicSpec& spec = setup.topics()[topic];
        ConfigMap config;
        applyPatch(config, spec.config);
        sets.add(ConfigScope::Topic, config);
        sets.add("partitions", std::to_string(spec.partitions));
        for (const ProducerSpec& producer : setup.producers()) {
            if (producer.topic != spec.name)
                continue;
            sets.add("rate", text::decimal(producer.rate));
            sets.add("keys", producer.keys.mode == KeySpec::Mode::Even   ? "even"
                             : producer.keys.mode == KeySpec::Mode::None ? "none"
                                                                         : "uneven");
        }
    }
    for (const TimedAction& entry : run.scenario.timeline) {
        if (const auto* change = std::get_if<action::SwitchProtocol>(&entry.action))
            sets.add("switch", std::string(name(change->way)));
        if (setup.kubernetesConfig(id).used())
            continue;
        if (const auto* roll = std::get_if<action::RollingRestart>(&entry.action))
            sets.add("downtime", written(roll->after));
        if (const auto* one = std::get_if<action::Process>(&entry.action);
            one && one->after > 0s && one->verb == action::Process::Verb::Restart)
            sets.add("downtime", written(one->after));
    }
    return sets.joined();
}

std::vector<Difference> differencesOf(const std::vector<Subject>& runs) {
    std::vector<Difference> differences;
    // The style follows from settings that are listed themselves.
    std::set<std::string> listed{"style"};
    for (const Time time : {Time(-1s), never}) {
        std::map<std::string, Values> table;
        for (std::size_t at = 0; at < runs.size(); ++at)
            for (const auto& [key, value] : valuesOf(runs[at], time))
                table.try_emplace(key, runs.size()).first->second[at] = value;
        // The session has another name under each protocol, and the broker's counts only under KIP-848.
        const Values& classic = table.try_emplace("session.timeout.ms", runs.size()).first->second;
        Values& brokers = table.try_emplace("group.consumer.session.timeout.ms", runs.size()).first->second;
        Values sessions = classic;
        for (std::size_t at = 0; at < runs.size(); ++at)
            sessions[at] = classic[at] ? classic[at] : brokers[at];
        const bool mixed = sessions != classic && classic != Values(runs.size());
        for (std::size_t at = 0; mixed && at < runs.size(); ++at)
            brokers[at] = classic[at] ? std::nullopt : brokers[at];
        for (const auto& [key, values] : table) {
            const bool session = mixed && (&values == &classic || &values == &brokers);
            if (vary(session ? sessions : values) && listed.insert(key).second)
                differences.push_back({key, values});
        }
    }
    return differences;
}

std::vector<std::optional<TimedAction>> firstDifferentActions(const std::vector<Subject>& runs) {
    const Timeline first = bareActions(runs.front().scenario.timeline);
    std::optional<std::ptrdiff_t> place;
    for (const Subject& run : runs) {
        const Timeline bare = bareActions(run.scenario.timeline);
        if (const auto shared = std::ranges::mismatch(first, bare).in1 - first.begin(); bare != first)
            place = std::min(place.value_or(shared), shared);
    }
    std::vector<std::optional<TimedAction>> actions;
    for (std::size_t at = 0; place && at < runs.size(); ++at) {
        const Timeline& timeline = runs[at].scenario.timeline;
        actions.push_back(*place < std::ssize(timeline) ? std::optional(timeline[*place]) : std::nullopt);
    }
    return actions;
}

} // namespace lab::whatif
