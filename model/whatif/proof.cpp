#include "model/base/limits.h"
#include "model/whatif/advice.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

constexpr Time provokedAt = 5s;

Overrides overridesFrom(const Setup& setup, const Settings& settings, const Settings& inherited) {
    const auto patch = [](const ConfigMap& own, const ConfigMap& base) {
        ConfigPatch result;
        for (const auto& [key, value] : base)
            if (!own.contains(key))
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

Scenario aloneAndCaughtUp(const World& world, GroupId id) {
    const Setup& setup = world.setup();
    const GroupSetup& group = setup.groups()[id];
    Scenario scenario;
    scenario.cluster = setup.cluster();
    scenario.cluster.config = {setup.brokerConfig().begin(), setup.brokerConfig().end()};
    GroupSpec spec{group.name, overridesFrom(setup, group.defaults, {})};
    for (const TopicId topic : topicsOf(setup, id)) {
        const TopicSpec& each = setup.topics()[topic];
        // Without its retention, which would delete the backlog that a proof needs.
        scenario.topics.push_back({each.name, each.partitions});
        for (int partition = 0; partition < each.partitions; ++partition)
            spec.committed[{each.name, partition}] = 0;
        for (const ProducerSpec& producer : setup.producers())
            if (producer.topic == each.name)
                scenario.producers.push_back(producer);
    }
    for (const ConsumerId member : presentConsumers(world, id)) {
        const ConsumerSetup& each = setup.consumers()[member];
        if (spec.consumers.empty() || spec.consumers.back().name != each.process)
            spec.consumers.push_back({.name = each.process,
                                      .overrides = overridesFrom(setup, each.settings, group.defaults),
                                      .concurrency = static_cast<int>(each.processMembers.size())});
    }
    scenario.groups.push_back(std::move(spec));
    settle(scenario, group.name);
    return scenario;
}

/// Adds what brings the risk about, and returns when the outcome is plain.
Time provoke(Scenario& scenario, const Advice& advice, const Setup& setup) {
    using Kind = Advice::Kind;
    using Verb = action::Process::Verb;
    const ConsumerConfig config = setup.consumerConfig(advice.consumer);
    const ConsumerSetup& risky = setup.consumers()[advice.consumer];
    const AppConfig app = resolveAppConfig(risky.settings.app, config.enableAutoCommit);
    const Time each = std::max(app.processing / std::max(app.workers, 1), Time(1));

    // The one at risk may be idle, and then another stands in for it.
    const auto& consumers = scenario.groups.front().consumers;
    const auto owns = [](const ConsumerSpec& c) { return c.assignment && !c.assignment->empty(); };
    auto victim = std::ranges::find(consumers, risky.process, &ConsumerSpec::name);
    if (const auto owner = std::ranges::find_if(consumers, owns); !owns(*victim) && owner != consumers.end())
        victim = owner;
    const auto owned = victim->assignment.value_or(std::vector<NamedPartition>{});
    const NamedPartition partition =
        owned.empty() ? NamedPartition{scenario.topics.front().name, 0} : owned.front();
    const auto burst = [&](std::int64_t count) {
        insert(scenario, provokedAt, action::Produce{partition.topic, count, {}, partition.partition});
        return each * std::min(count, limits::duration / each);
    };
    const auto workFor = [&](Time length) {
        return burst(std::clamp<std::int64_t>(length / each, 4, 5'000'000));
    };
    const auto interrupt = [&](Verb verb, Time after, Time down = {}) {
        const Time at = provokedAt + std::chrono::ceil<std::chrono::milliseconds>(after);
        insert(scenario, at, action::Process{verb, victim->name, down});
        // It comes back, so that the runs differ in the risk and not in a shortage of consumers.
        if (verb == Verb::Kill)
            insert(scenario, at + 5s, action::Process{Verb::Start, victim->name});
        return provokedAt + after + down;
    };

    switch (advice.kind) {
    case Kind::SlowBatch:
        return provokedAt + std::min(2 * burst(advice.count), 6 * std::max(advice.allowed, app.processing));
    case Kind::IdleConsumers:
    case Kind::RangeLeavesIdle:
        for (const TopicSpec& topic : scenario.topics)
            insert(scenario, provokedAt,
                   action::Produce{topic.name,
                                   std::clamp<std::int64_t>(10s / each, 1, 20'000) * topic.partitions});
        return 1min;
    case Kind::SlowStaticRestart:
        return interrupt(Verb::Restart, 0s, advice.length);
    case Kind::CommitAheadOfWorkers: {
        const Time commit = (app.commit == CommitMode::Auto ? config.autoCommitInterval : 0s) + 1s;
        const Time work = workFor(2 * commit);
        return interrupt(Verb::Kill, commit) + config.sessionTimeout + work * app.workers;
    }
    case Kind::CommitBeforeProcessing:
    case Kind::SkippedBatch: {
        const Time work = workFor(10s);
        return interrupt(advice.kind == Kind::SkippedBatch ? Verb::Throw : Verb::Kill, work * 3 / 7) +
               config.sessionTimeout + work;
    }
    case Kind::NoCommits:
        return interrupt(Verb::Restart, workFor(5s) + 10s, 1s);
    case Kind::Overloaded:
        return std::max<Time>(90s, 60 * app.processing);
    case Kind::LatestSkipsNewPartitions: {
        const int added = setup.topics()[setup.topicId(partition.topic)].partitions;
        insert(scenario, provokedAt, action::AddPartitions{partition.topic, added + 1});
        insert(scenario, provokedAt, action::Produce{partition.topic, 20, {}, added});
        return provokedAt + advice.length + 1min;
    }
    }
    return {};
}

/// These make trouble of their own accord, whatever the trial.
bool blurs(Advice::Kind kind) {
    using Kind = Advice::Kind;
    return kind == Kind::SlowBatch || kind == Kind::Overloaded || kind == Kind::NoCommits;
}

} // namespace

Proof proofOf(const Advice& given, const std::vector<Advice>& all, const World& world) {
    Scenario failing = aloneAndCaughtUp(world, given.group);
    Advice advice = given;
    Setup setup = world.setup();
    Changes aside;
    for (const Advice& other : all) {
        Scenario calmer = failing;
        if (other.group != given.group || other.kind == given.kind || !blurs(other.kind) ||
            change(calmer, other.fix, failing.groups.front().id))
            continue;
        EventSink sink;
        const World begun(calmer, sink);
        const std::vector<Advice> left = adviseOn(begun, {}, given.length);
        // The risk must still be there, and have the same cure.
        if (const auto same = std::ranges::find(left, given.kind, &Advice::kind);
            same != left.end() && same->fix == given.fix) {
            advice = *same;
            setup = begun.setup();
            failing = std::move(calmer);
            aside.insert(aside.end(), other.fix.begin(), other.fix.end());
        }
    }
    const Time plain = provoke(failing, advice, setup);
    failing.duration = std::min<Time>((plain / 30s + 2) * 30s, limits::duration);
    Proof proof{failing, failing, {}, aside};
    proof.problem = change(proof.fixed, advice.fix, failing.groups.front().id);
    return proof;
}

} // namespace lab::whatif
