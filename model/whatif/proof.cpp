#include "model/core/base/limits.h"
#include "model/whatif/advice.h"
#include "model/whatif/script.h"

#include <set>

namespace lab::whatif {
namespace {

constexpr Time provokedAt = 5s;

void beginCold(GroupSpec& group) {
    for (ConsumerSpec& each : group.consumers)
        each.assignment.reset();
}

/// In the order in which World deals a process's partitions to its members.
std::vector<NamedPartition> assignmentOf(const Setup& setup, const Capacity& capacity,
                                         const std::string& process) {
    std::vector<std::pair<std::size_t, TopicPartition>> turns;
    for (const Capacity::Reader& reader : capacity.readers())
        for (std::size_t turn = 0; reader.process == process && turn < reader.owned.size(); ++turn)
            turns.emplace_back(turn, reader.owned[turn]);
    std::ranges::stable_sort(turns, {}, [](const auto& entry) { return entry.first; });
    std::vector<NamedPartition> named;
    named.reserve(turns.size());
    for (const auto& [turn, each] : turns)
        named.push_back({setup.topics()[each.topic].name, each.partition});
    return named;
}

Scenario aloneAndCaughtUp(const World& world, GroupId id) {
    const Setup& setup = world.setup();
    const GroupSetup& group = setup.groups()[id];
    Scenario scenario;
    scenario.cluster = setup.cluster();
    scenario.cluster.config = {setup.brokerConfig().begin(), setup.brokerConfig().end()};
    const Capacity capacity(world, id);
    // A topic that none of them subscribes to would be left unread.
    Settings defaults = group.defaults;
    defaults.subscribe = capacity.readers().front().settings.subscribe;
    std::set<TopicId> topics;
    for (const Capacity::Reader& reader : capacity.readers())
        topics.insert(reader.settings.subscribe.begin(), reader.settings.subscribe.end());
    GroupSpec spec{group.name, overridesFrom(setup, defaults, {})};
    // An autoscaler or a probe would blur every outcome.
    for (const char* key : {"kind", "pod-start", "app-start"})
        if (const auto found = group.kubernetes.find(key); found != group.kubernetes.end())
            spec.defaults.kubernetes[key] = found->second;
    for (const TopicId topic : topics) {
        const TopicSpec& each = setup.topics()[topic];
        // Without its retention, which would delete the backlog that a proof needs.
        scenario.topics.push_back({each.name, each.partitions});
        for (int partition = 0; partition < each.partitions; ++partition)
            spec.committed[{each.name, partition}] = 0;
        for (const ProducerSpec& producer : setup.producers())
            if (producer.topic == each.name)
                scenario.producers.push_back(producer);
    }
    for (const Capacity::Reader& reader : capacity.readers())
        if (spec.consumers.empty() || spec.consumers.back().name != reader.process)
            spec.consumers.push_back({.name = reader.process,
                                      .overrides = overridesFrom(setup, reader.settings, defaults),
                                      .assignment = assignmentOf(setup, capacity, reader.process),
                                      .concurrency = reader.concurrency});
    scenario.groups.push_back(std::move(spec));
    // Members that have no assignor in common cannot begin in one group.
    if (check(scenario, false))
        beginCold(scenario.groups.front());
    return scenario;
}

/// The consumer that meets the trial, and a partition of its own.
std::pair<std::string, NamedPartition> victimIn(Scenario& scenario, const std::string& atRisk) {
    auto& consumers = scenario.groups.front().consumers;
    // The fix may have taken the one at risk out, and then another stands in for it.
    auto victim = std::ranges::find(consumers, atRisk, &ConsumerSpec::name);
    victim = victim == consumers.end() ? consumers.begin() : victim;
    const Setup setup = setupAt(scenario, -1s);
    const TopicId topic =
        setup.consumers()[setup.consumersNamed(victim->name).front()].settings.subscribe.front();
    const NamedPartition first{setup.topics()[topic].name, 0};
    if (!victim->assignment)
        return {victim->name, first};
    // An idle one runs the risk once it has taken over from another.
    if (victim->assignment->empty()) {
        for (ConsumerSpec& each : consumers)
            if (each.assignment)
                std::erase(*each.assignment, first);
        victim->assignment = {first};
    }
    return {victim->name, victim->assignment->front()};
}

/// How long an overloaded consumer takes to fall plainly behind.
Time timeToFallBehind(const World& world, GroupId group, Time processing) {
    const Capacity capacity(world, group);
    const Capacity::Reader* worst = capacity.overloaded();
    const std::int64_t seconds =
        worst ? 3 * usualBacklog(world, group) * oneRecordPerSecond / (worst->sent - worst->most) : 0;
    return std::max<Time>({90s, 60 * processing, std::min<std::int64_t>(seconds, 6h / 1s) * 1s});
}

/// Adds what brings the risk about as the run's trial, and returns when the outcome is plain.
Time provoke(Subject& run, const Advice& advice, const World& world) {
    using Kind = Advice::Kind;
    using Verb = action::Process::Verb;
    Scenario& scenario = run.scenario;
    const ConsumerConfig config = world.setup().consumerConfig(advice.consumer);
    const ConsumerSetup& risky = world.setup().consumers()[advice.consumer];
    const AppConfig app = resolveAppConfig(risky.settings.app, config);
    if (advice.isOverload())
        return timeToFallBehind(world, advice.group, app.processing);

    const Time each = std::max(app.processing / std::max(app.workers, 1), Time(1));
    const Time commit = app.commit == CommitMode::Auto ? config.autoCommitInterval : 0s;
    const Time cycle = std::max<Time>({commit, config.heartbeatInterval, 5s});
    const auto [victim, partition] = victimIn(scenario, risky.process);
    const auto trial = [&](Time after, Action action) {
        insert(scenario, provokedAt + std::chrono::ceil<std::chrono::milliseconds>(after), std::move(action));
        ++run.trialActions;
    };
    const auto records = [&](std::int64_t count) {
        return action::Produce{partition.topic, count, {}, partition.partition};
    };
    // A backlog that lasts through all the moments at which the trial is tried.
    const auto workFor = [&](Time length) {
        const std::int64_t count = std::clamp<std::int64_t>(length / each, 4, 5'000'000);
        insert(scenario, provokedAt, records(count));
        return each * std::min(count, limits::duration / each);
    };
    const auto interrupt = [&](Verb verb, Time after, Time down = {}) {
        trial(after, action::Process{verb, victim, down});
        // It comes back, so that the runs differ in the risk and not in a shortage of consumers.
        if (verb == Verb::Kill && !world.workloadOf(advice.group))
            trial(after + 5s, action::Process{Verb::Start, victim});
        return provokedAt + after + down;
    };

    switch (advice.kind) {
    case Kind::SlowBatch:
        trial(0s, records(advice.count));
        return provokedAt + std::min(2 * advice.length, 6 * std::max(advice.allowed, app.processing));
    case Kind::BatchOutlastsShutdown:
        trial(0s, records(advice.count));
        return interrupt(Verb::Restart, 500ms, 1s) + advice.allowed + config.sessionTimeout +
               2 * advice.length;
    case Kind::IdleConsumers:
    case Kind::RangeLeavesIdle:
        // The group's own assignor has to pick the owners.
        beginCold(scenario.groups.front());
        for (const TopicSpec& topic : scenario.topics)
            trial(10s,
                  action::Produce{topic.name,
                                  std::clamp<std::int64_t>(10s / each, 1, 20'000) *
                                      world.setup().topics()[world.setup().topicId(topic.name)].partitions});
        return 1min;
    case Kind::SlowStaticRestart:
        // A restart that is shorter than the session loses it only when no commit has just renewed it.
        if (advice.length < advice.allowed)
            scenario.producers.clear();
        return interrupt(Verb::Restart, 0s, advice.length);
    case Kind::CommitAheadOfWorkers: {
        const Time work = workFor(commit + 2 * cycle);
        return interrupt(Verb::Kill, commit + 1s) + config.sessionTimeout + work * app.workers;
    }
    case Kind::CommitBeforeProcessing:
    case Kind::SkippedBatch: {
        const Time work = workFor(2 * cycle);
        return interrupt(advice.kind == Kind::SkippedBatch ? Verb::Throw : Verb::Kill, work / 17) +
               config.sessionTimeout + work;
    }
    case Kind::StoredBeforeProcessing:
        return interrupt(Verb::Kill, 1s) + config.sessionTimeout + 2 * workFor(3 * cycle);
    case Kind::StaticInDeployment:
        return interrupt(Verb::Restart, 0s) + config.sessionTimeout;
    case Kind::NoCommits:
        return interrupt(Verb::Restart, workFor(5s) + 10s, 1s);
    case Kind::LatestSkipsNewPartitions: {
        const int added = std::ranges::find(scenario.topics, partition.topic, &TopicSpec::name)->partitions;
        trial(0s, action::AddPartitions{partition.topic, added + 1});
        trial(0s, action::Produce{partition.topic, 20, {}, added});
        return provokedAt + advice.length + 1min;
    }
    case Kind::Overloaded:
    case Kind::UnevenLoad:
    case Kind::SlowConsumer:
        break;
    }
    return {};
}

/// Makes the changes in `scenario`, if the risk is still there afterwards.
bool setAside(Scenario& scenario, const Changes& changes, const Advice& advice) {
    Scenario calmer = scenario;
    if (changes.empty() || change(calmer, changes, scenario.groups.front().id))
        return false;
    EventSink sink;
    if (std::ranges::count(adviseOn(World(calmer, sink), {}, advice.length), advice.kind, &Advice::kind) == 0)
        return false;
    scenario = std::move(calmer);
    return true;
}

} // namespace

Proof proofOf(const Advice& given, const std::vector<Advice>& all, const World& world) {
    using Kind = Advice::Kind;
    const std::string& group = world.setup().groups()[given.group].name;
    Scenario scenario = aloneAndCaughtUp(world, given.group);
    Changes aside;
    const auto calm = [&](const Changes& changes) {
        if (setAside(scenario, changes, given))
            aside.insert(aside.end(), changes.begin(), changes.end());
    };
    // These make trouble of their own accord, whatever the trial, and so does overload.
    for (const Advice& other : all)
        if (other.group == given.group && other.kind != given.kind &&
            (other.kind == Kind::SlowBatch || other.kind == Kind::NoCommits))
            calm(other.fix);
    EventSink sink;
    const World alone(scenario, sink);
    const Capacity capacity(alone, GroupId{0});
    if (given.kind == Kind::LatestSkipsNewPartitions) {
        // One more partition is too much for a consumer with little to spare, however many there are of them.
        if (!capacity.roomFor({{"partitions", std::to_string(capacity.widestTopic() + 1)}}, true).empty() ||
            capacity.overloaded())
            scenario.producers.clear();
    } else if (!given.isOverload() && !given.isAboutThroughput() && given.room.empty()) {
        calm(capacity.roomFor(given.fix, true));
    }

    // The trial is sized for the consumer at risk as it is now.
    const World begun(scenario, sink);
    const std::vector<Advice> left = adviseOn(begun, {}, given.length);
    const auto same = std::ranges::find(left, given.kind, &Advice::kind);
    Proof proof{{scenario, group}, {scenario, group}, {}, aside};
    proof.problem = change(proof.fixed.scenario, given.remedy(), group);
    for (Subject* run : {&proof.failing, &proof.fixed}) {
        const Time plain = same == left.end() ? provoke(*run, given, world) : provoke(*run, *same, begun);
        run->scenario.duration = std::min<Time>((plain / 30s + 2) * 30s, limits::duration);
    }
    return proof;
}

} // namespace lab::whatif
