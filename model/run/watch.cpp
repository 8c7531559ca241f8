#include "model/run/watch.h"

#include <set>

namespace lab {

namespace {

/// Of partitions and members, in all samples together.
constexpr std::size_t mostSampledThings = 500'000;

Scenario scenarioForWatching(const std::string& group) {
    Scenario scenario;
    scenario.title = group;
    scenario.duration = 0s;
    return scenario;
}

Partitions partitionsNamed(const Setup& setup, const std::vector<NamedPartition>& names) {
    std::set<TopicPartition> partitions;
    for (const NamedPartition& each : names)
        if (const auto known = setup.partitionNamed(each.topic + '-' + std::to_string(each.partition)))
            partitions.insert(*known);
    return {partitions.begin(), partitions.end()};
}

/// A place is named after its member's ids. One that is free is used again, as after a restart.
ConsumerId placeFor(const GroupSample::Member& member, GroupSpec& group,
                    const std::map<std::string, ConsumerId>& places) {
    std::string stem = !member.instanceId.empty() ? member.instanceId : member.clientId.substr(0, 200);
    if (text::trimmed(stem).empty() || std::ranges::any_of(stem, [](char c) { return c >= 0 && c < ' '; }))
        stem = "member";
    for (int number = 1;; ++number) {
        const std::string wanted = number == 1 ? stem : stem + '#' + std::to_string(number);
        const ConsumerId id{static_cast<int>(std::ranges::find(group.consumers, wanted, &ConsumerSpec::name) -
                                             group.consumers.begin())};
        if (id.index == std::ssize(group.consumers)) {
            group.consumers.push_back({wanted});
            if (!member.instanceId.empty())
                group.consumers.back().overrides.config["group.instance.id"] =
                    "static-" + std::to_string(id.index);
        }
        if (std::ranges::none_of(places, [&](const auto& taken) { return taken.second == id; }))
            return id;
    }
}

} // namespace

Watch::Watch(const std::string& group) : Recording(scenarioForWatching(group), {}, Source::Samples) {}

Verdict Watch::makeRoom(const GroupSample& sample, Scenario& scenario,
                        std::map<std::string, ConsumerId>& places) const {
    for (const auto& [name, partitions] : sample.topics) {
        auto topic = std::ranges::find(scenario.topics, name, &TopicSpec::name);
        topic = topic == scenario.topics.end() ? scenario.topics.insert(topic, {name}) : topic;
        topic->partitions = std::max(topic->partitions, static_cast<int>(partitions.size()));
    }
    // The lab's groups must subscribe to something.
    if (scenario.topics.empty())
        return {};
    scenario.groups.resize(1, {scenario.title});
    GroupSpec& group = scenario.groups.front();
    group.defaults.subscribe.emplace();
    for (const TopicSpec& topic : scenario.topics)
        group.defaults.subscribe->push_back(topic.name);
    for (const GroupSample::Member& member : sample.members)
        if (const auto known = m_places.find(member.id); known != m_places.end())
            places.insert(*known);
    for (const GroupSample::Member& member : sample.members)
        if (!places.contains(member.id))
            places.emplace(member.id, placeFor(member, group, places));
    return scenario == m_scenario ? Verdict() : Setup().add(scenario);
}

std::vector<TimedReport> Watch::changes(const GroupSample& sample,
                                        const std::map<std::string, ConsumerId>& places) const {
    using What = Report::What;
    const Snapshot before = Recording::snapshotAt(frontier());
    std::vector<TimedReport> reports;
    const auto add = [&](What what, ConsumerId consumer) -> Report& {
        return reports.emplace_back(TimedReport{sample.at, {what, GroupId{0}, consumer}}).report;
    };
    for (const auto& [id, place] : m_places)
        if (!places.contains(id))
            add(What::Gone, place);
    // While a classic group rebalances, Kafka does not tell who owns what.
    const bool tellsOwners = sample.state == GroupState::Stable || sample.protocol != GroupProtocol::Classic;
    for (const GroupSample::Member& member : sample.members) {
        const ConsumerId place = places.at(member.id);
        const Partitions owned = partitionsNamed(before.setup(), member.assignment);
        const Partitions& held = before.holding(place).held;
        if (!m_places.contains(member.id)) {
            Report& seen = add(What::Seen, place);
            seen.memberId = member.id;
            seen.partitions = owned;
            continue;
        }
        if (tellsOwners && !without(held, owned).empty())
            add(What::Revoked, place).partitions = without(held, owned);
        if (tellsOwners && !without(owned, held).empty())
            add(What::Assigned, place).partitions = without(owned, held);
    }
    const GroupSnapshot& group = before.groups.front();
    if (group.state != sample.state || group.type != sample.protocol || group.assignor != sample.assignor) {
        Report& state = add(What::State, {});
        state.state = sample.state;
        state.number = noGeneration;
        state.detail = sample.assignor;
        state.protocol = sample.protocol;
    }
    return reports;
}

Verdict Watch::add(GroupSample sample) {
    if (events().size() > mostReports)
        return Problem{Problem::Kind::OverLimit, "timeline", {}, std::to_string(mostReports)};
    Scenario scenario = m_scenario;
    std::map<std::string, ConsumerId> places;
    if (const Verdict problem = makeRoom(sample, scenario, places); problem || scenario.groups.empty())
        return problem;
    if (scenario != m_scenario)
        grow(std::move(scenario));
    append(changes(sample, places), sample.at);
    m_places = std::move(places);
    m_samples.push_back(std::move(sample));
    const Snapshot now = snapshotAt(frontier());
    Run::sample(std::vector{now.fates(GroupId{0}).value()}, reached());
    thin();
    return {};
}

/// The older half of the history loses every second sample.
void Watch::thin() {
    if (m_samples.size() *
            (names().partitionsOf(snapshotAt(frontier()).metrics.group({0}).topics).size() * 2 +
             m_places.size() * 4 + 16) <
        mostSampledThings)
        return;
    std::deque<GroupSample> kept;
    for (std::size_t at = 0; at < m_samples.size(); ++at)
        if (at % 2 == 0 || at >= m_samples.size() / 2)
            kept.push_back(std::move(m_samples[at]));
    m_samples = std::move(kept);
}

const GroupSample& Watch::sampleAt(Time time) const {
    const auto later = std::ranges::upper_bound(m_samples, time, {}, &GroupSample::at);
    return later == m_samples.begin() ? *later : *std::prev(later);
}

Snapshot Watch::snapshotAt(Moment moment) const {
    // The group was there before the first sample told of it.
    Snapshot snapshot = Recording::snapshotAt(std::max(moment, Moment::endOf(0s)));
    snapshot.moment = std::min(snapshot.moment, moment);
    ClusterSnapshot& cluster = snapshot.cluster.emplace();
    if (empty())
        return snapshot;
    for (const auto& [topic, partitions] : sampleAt(moment.time).topics) {
        TopicPartition each{snapshot.setup().topicId(topic), 0};
        for (const GroupSample::Offsets& offsets : partitions) {
            // The two are asked for one after the other.
            const Offset end = std::max({offsets.end, offsets.committed, Offset{0}});
            cluster.logs.at(each) = {.end = end, .written = end};
            if (offsets.committed >= 0) {
                snapshot.metrics.processedEarlier(GroupId{0}, {each, 0, offsets.committed});
                snapshot.metrics.committed(GroupId{0}, {each, offsets.committed}, end);
            }
            ++each.partition;
        }
    }
    return snapshot;
}

} // namespace lab
