#include "model/whatif/resize.h"

#include "model/core/base/limits.h"
#include "model/whatif/script.h"

#include <set>

namespace lab::whatif {
namespace {

std::set<std::string> processesActedOn(const Scenario& scenario) {
    const Setup setup = setupAt(scenario, -1s);
    std::set<std::string> names;
    for (TimedAction entry : scenario.timeline)
        if (const std::string* name = consumerIn(entry.action))
            for (const ConsumerId id : setup.consumersNamed(*name))
                names.insert(setup.consumers()[id].process);
    return names;
}

void spreadRecords(TopicSpec& topic, const GroupSpec& reader, int count) {
    const auto committed = [&](int partition) {
        const auto found = reader.committed.find({topic.name, partition});
        return found == reader.committed.end() ? 0 : found->second;
    };
    if (topic.records.empty())
        return;
    Offset waiting = 0;
    for (int partition = 0; partition < topic.partitions; ++partition)
        waiting += std::max<Offset>(
            topic.records[topic.records.size() > 1 ? partition : 0] - committed(partition), 0);
    topic.records.resize(count);
    for (int partition = 0; partition < count; ++partition)
        topic.records[partition] = committed(partition) + (waiting + count - 1 - partition) / count;
}

} // namespace

bool beginsOwned(const GroupSpec& group) {
    return std::ranges::any_of(group.consumers,
                               [](const ConsumerSpec& c) { return c.assignment.has_value(); });
}

Verdict setConsumers(Scenario& scenario, const std::string& group, int count,
                     const std::vector<std::string>& retired) {
    GroupSpec& spec = *specOf(scenario, group);
    // Those that are only stopped do not count.
    for (const ConsumerSpec& each : spec.consumers)
        count += std::ranges::count(retired, each.name) > 0;
    const int more = count - static_cast<int>(spec.consumers.size());
    const bool owned = beginsOwned(spec);
    const std::set<std::string> needed = processesActedOn(scenario);
    for (auto at = std::ssize(spec.consumers) - 1; at >= 0 && std::ssize(spec.consumers) > count; --at)
        if (!needed.contains(spec.consumers[at].name))
            spec.consumers.erase(spec.consumers.begin() + at);
    if (std::ssize(spec.consumers) > count)
        return Problem{Problem::Kind::BelowMinimum, "consumers", std::to_string(count),
                       std::to_string(spec.consumers.size())};
    for (const action::Add& add : newcomers(scenario, group, more, retired))
        spec.consumers.push_back(
            {.name = add.consumer, .overrides = add.overrides, .concurrency = add.concurrency});
    if (owned && more != 0)
        settle(scenario, group);

    // A rolling restart of more consumers takes longer, and what follows it has to wait.
    Time delay{};
    for (TimedAction& entry : scenario.timeline) {
        entry.at = std::min(entry.at + delay, limits::duration);
        if (const auto* roll = std::get_if<action::RollingRestart>(&entry.action);
            roll && roll->group == group)
            delay = std::min(delay + roll->every * std::max(more, 0), limits::duration);
    }
    scenario.duration = std::min(scenario.duration + delay, limits::duration);
    return std::nullopt;
}

void removeConsumer(Scenario& scenario, const std::string& group, const std::string& name) {
    if (processesActedOn(scenario).contains(name))
        insert(scenario, 0s, action::Process{action::Process::Verb::Stop, name});
    else
        std::erase_if(specOf(scenario, group)->consumers,
                      [&](const ConsumerSpec& each) { return each.name == name; });
}

void setPartitions(Scenario& scenario, const std::string& group, int count) {
    const Setup setup = setupAt(scenario, -1s);
    std::set<std::string> unsettled;
    for (const TopicId id : topicsOf(setup, setup.groupId(group))) {
        TopicSpec& topic = scenario.topics[id.index];
        if (topic.partitions == count)
            continue;
        spreadRecords(topic, *specOf(scenario, group), count);
        for (GroupSpec& each : scenario.groups) {
            const bool hadCommits = std::ranges::any_of(
                each.committed, [&](const auto& entry) { return entry.first.topic == topic.name; });
            for (int partition = count; partition < topic.partitions; ++partition)
                each.committed.erase({topic.name, partition});
            for (int partition = 0; hadCommits && partition < count; ++partition) {
                Offset& offset = each.committed[{topic.name, partition}];
                offset = std::min(offset, topic.records.empty() ? 0 : topic.records[partition]);
            }
            if (beginsOwned(each) && std::ranges::count(topicsOf(setup, setup.groupId(each.id)), id) > 0)
                unsettled.insert(each.id);
        }
        topic.partitions = count;
    }
    for (const std::string& each : unsettled)
        settle(scenario, each);
}

} // namespace lab::whatif
