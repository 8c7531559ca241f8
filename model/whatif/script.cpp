#include "model/whatif/script.h"

#include "model/engine/world.h"

#include <set>

namespace lab::whatif {
namespace {

Verdict build(const Scenario& scenario, Setup& setup) {
    Verdict first = setup.setCluster(scenario.cluster);
    for (const TopicSpec& topic : scenario.topics)
        first = first ? first : setup.addTopic(topic);
    for (const ProducerSpec& producer : scenario.producers)
        first = first ? first : setup.addProducer(producer);
    for (const GroupSpec& group : scenario.groups) {
        first = first ? first : setup.addGroup(group.id, group.defaults);
        for (const ConsumerSpec& each : group.consumers)
            first = first ? first : setup.addConsumer(group.id, each.name, each.overrides, each.concurrency);
        first = first ? first : setup.checkMidLife(group);
    }
    return first;
}

bool hasSettled(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    return group.state == GroupState::Stable && world.metrics().group(id).unreadPartitions == 0 &&
           group.members.size() == world.consumers().size() &&
           std::ranges::all_of(group.members, [&](const Member& member) {
               return world.metrics().consumer(member.address.consumer).held == member.assignment;
           });
}

} // namespace

Setup setupAt(const Scenario& scenario, Time time) {
    Setup setup;
    build(scenario, setup);
    for (const TimedAction& entry : scenario.timeline)
        if (entry.at <= time)
            setup.apply(entry.action);
    return setup;
}

Verdict check(const Scenario& scenario, bool actions) {
    Setup setup;
    if (Verdict problem = build(scenario, setup); problem || !actions)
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
        if (act->verb == Verb::Stop || act->verb == Verb::Kill)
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

std::vector<action::Add> newcomers(const Scenario& scenario, const std::string& group, int count) {
    action::Add model{group, {}};
    const auto spec = std::ranges::find(scenario.groups, group, &GroupSpec::id);
    if (spec != scenario.groups.end() && !spec->consumers.empty()) {
        model.overrides = spec->consumers.front().overrides;
        model.concurrency = spec->consumers.front().concurrency;
    }
    // Two with one instance id would fence each other.
    if (const auto id = model.overrides.config.find("group.instance.id");
        id != model.overrides.config.end() && id->second)
        id->second = "${name}";
    const Setup setup = setupAt(scenario, never);
    std::vector<action::Add> result;
    for (int number = 1; std::ssize(result) < count; ++number) {
        model.consumer = "c" + std::to_string(number);
        if (setup.consumersNamed(model.consumer).empty())
            result.push_back(model);
    }
    return result;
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
    rehearsal.groups.push_back({spec.id, spec.defaults, spec.consumers});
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
