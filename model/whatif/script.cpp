#include "model/whatif/script.h"

#include "model/sim/world/world.h"

#include <set>

namespace lab::whatif {
namespace {

bool hasSettled(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    const auto* share = std::get_if<ShareGroup>(&group.protocol);
    const auto behind = [&](const Member& member) { return share && member.epoch() != group.generation; };
    return group.state == GroupState::Stable && std::ranges::none_of(group.members, behind) &&
           world.metrics().group(id).unreadPartitions == 0 &&
           group.members.size() == world.consumers().size() &&
           std::ranges::all_of(group.members, [&](const Member& member) {
               return world.metrics().consumer(member.address.consumer).held == member.assignment;
           });
}

} // namespace

Verdict check(const Scenario& scenario, bool actions) {
    Setup setup;
    if (Verdict problem = setup.add(scenario); problem || !actions)
        return problem;
    for (const TimedAction& entry : scenario.timeline)
        if (Verdict problem = setup.apply(entry.action))
            return problem;
    return std::nullopt;
}

void insert(Scenario& scenario, Time at, Action action) {
    scenario.timeline.insert(std::ranges::upper_bound(scenario.timeline, at, {}, &TimedAction::at),
                             {at, std::move(action)});
}

std::string* consumerIn(Action& action) {
    return std::visit(
        Overloaded{
            [](OneOf<action::Add, action::Process, action::Set, action::Intercept> auto& act) {
                return &act.consumer;
            },
            [](OneOf<action::Produce, action::SetRate, action::AddTopic, action::AddProducer,
                     action::AddGroup, action::SetCluster, action::SetTopic, action::AddPartitions,
                     action::Poison, action::RollingRestart, action::SwitchProtocol, action::Broker,
                     action::ResetOffsets, action::Downstream, action::DeleteTopic, action::DeleteGroup,
                     action::DeleteOffsets, action::RemoveMember> auto&) -> std::string* { return nullptr; }},
        action);
}

void renameAfter(Scenario& scenario, Time time, const std::string& process, const std::string& successor) {
    const Setup setup = setupAt(scenario, time);
    for (TimedAction& entry : scenario.timeline)
        if (std::string* name = entry.at > time ? consumerIn(entry.action) : nullptr)
            if (const auto named = setup.consumersNamed(*name);
                !named.empty() && setup.consumers()[named.front()].process == process)
                *name = successor;
}

GroupSpec* specOf(Scenario& scenario, const std::string& group) {
    const auto found = std::ranges::find(scenario.groups, group, &GroupSpec::id);
    return found == scenario.groups.end() ? nullptr : &*found;
}

std::vector<TopicId> topicsOf(const Setup& setup, GroupId id) {
    const GroupSetup& group = setup.groups()[id];
    std::set<TopicId> topics(group.defaults.subscribe.begin(), group.defaults.subscribe.end());
    for (const ConsumerId consumer : group.consumers)
        for (const TopicId topic : setup.consumers()[consumer].settings.subscribe)
            topics.insert(topic);
    return {topics.begin(), topics.end()};
}

std::vector<std::string> processesAt(const Scenario& scenario, const std::string& group, Time time) {
    using Verb = action::Process::Verb;
    const Setup setup = setupAt(scenario, time);
    std::set<std::string> gone;
    for (const TimedAction& entry : scenario.timeline) {
        const auto* act = std::get_if<action::Process>(&entry.action);
        const auto named =
            act && entry.at <= time ? setup.consumersNamed(act->consumer) : std::vector<ConsumerId>{};
        if (named.empty())
            continue;
        // Kubernetes restarts what is killed.
        if (act->verb == Verb::Stop ||
            (act->verb == Verb::Kill &&
             !setup.kubernetesConfig(setup.consumers()[named.front()].group).used()))
            gone.insert(setup.consumers()[named.front()].process);
        else if (act->verb == Verb::Start)
            gone.erase(setup.consumers()[named.front()].process);
    }
    std::vector<std::string> names;
    for (const ConsumerSetup& each : setup.consumers())
        if (each.group == setup.groupId(group) && gone.insert(each.process).second)
            names.push_back(each.process);
    return names;
}

std::vector<action::Add> newcomers(const Scenario& scenario, const std::string& group, int count,
                                   const std::vector<std::string>& retired) {
    std::vector<action::Add> models;
    std::set<std::optional<std::vector<std::string>>> subscriptions;
    const auto spec = std::ranges::find(scenario.groups, group, &GroupSpec::id);
    for (std::size_t at = 0; spec != scenario.groups.end() && at < spec->consumers.size(); ++at)
        if (const ConsumerSpec& each = spec->consumers[at];
            std::ranges::count(retired, each.name) == 0 &&
            subscriptions.insert(each.overrides.subscribe).second)
            models.push_back({group, {}, each.overrides, each.concurrency});
    if (models.empty())
        models.push_back({group, {}});
    // Two with one instance id would fence each other.
    for (action::Add& model : models)
        if (const auto id = model.overrides.config.find("group.instance.id");
            id != model.overrides.config.end() && id->second)
            id->second = "${name}";
    const Setup setup = setupAt(scenario, never);
    std::vector<action::Add> result;
    for (int number = 1; std::ssize(result) < count; ++number) {
        action::Add& model = models[result.size() % models.size()];
        model.consumer = "c" + std::to_string(number);
        if (setup.consumersNamed(model.consumer).empty() && std::ranges::count(retired, model.consumer) == 0)
            result.push_back(model);
    }
    return result;
}

Overrides overridesFrom(const Setup& setup, const Settings& settings, const Settings& inherited) {
    const auto patch = [](const ConfigMap& own, const ConfigMap& base) {
        ConfigPatch result;
        for (const auto& [key, value] : base)
            // A group's own settings are none of its consumers'.
            if (!own.contains(key) && !isGroupSetting(key))
                result[key] = std::nullopt;
        for (const auto& [key, value] : own)
            if (const auto same = base.find(key); same == base.end() || same->second != value)
                result[key] = value;
        return result;
    };
    Overrides overrides{patch(settings.config, inherited.config), patch(settings.app, inherited.app)};
    if (settings.subscribe != inherited.subscribe) {
        overrides.subscribe.emplace();
        for (const TopicId topic : settings.subscribe)
            overrides.subscribe->push_back(setup.topics()[topic].name);
    }
    return overrides;
}

void settle(Scenario& scenario, const std::string& group) {
    GroupSpec& spec = *specOf(scenario, group);
    for (ConsumerSpec& each : spec.consumers)
        each.assignment.reset();
    // A rehearsal: the group forms alone, on empty topics.
    Scenario rehearsal;
    rehearsal.seed = scenario.seed;
    rehearsal.cluster = scenario.cluster;
    rehearsal.topicIds = scenario.topicIds;
    for (const TopicSpec& topic : scenario.topics)
        rehearsal.topics.push_back({topic.name, topic.partitions});
    rehearsal.groups.push_back({spec.id, spec.defaults, spec.consumers, {}, spec.type});
    // Pods keep their names, which the assignor sorts by, but nothing else of Kubernetes may get in the way.
    std::erase_if(rehearsal.groups.front().defaults.kubernetes,
                  [](const auto& entry) { return entry.first != "kind"; });
    std::erase_if(rehearsal.groups.front().consumers, [](const ConsumerSpec& c) { return c.start > 0s; });
    if (check(rehearsal, false))
        return;
    EventSink sink;
    World world(rehearsal, sink);
    while (!hasSettled(world, GroupId{0})) {
        if (world.now() > 2min)
            return;
        sink.events.clear();
        world.runUntil(world.now() + 1s, {}, sink);
    }
    for (ConsumerSpec& each : spec.consumers) {
        if (each.start > 0s)
            continue;
        auto& owned = each.assignment.emplace();
        for (const ConsumerId id : world.setup().consumersNamed(each.name))
            for (const TopicPartition held : world.metrics().consumer(id).held)
                owned.push_back({world.setup().topics()[held.topic].name, held.partition});
    }
}

} // namespace lab::whatif
