#include "model/whatif/advice.h"

#include "model/base/limits.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

std::string millis(Time length) {
    return std::to_string(std::min<std::int64_t>(length / 1ms, std::numeric_limits<int>::max()));
}

std::int64_t dividedUp(std::int64_t whole, std::int64_t part) {
    return (whole + part - 1) / part;
}

/// The rules, applied to one member of a group.
class Rules {
public:
    Rules(const World& world, ConsumerId id, std::vector<Advice>& found)
        : m_world(world), m_setup(world.setup()), m_id(id), m_consumer(m_setup.consumers()[id]),
          m_config(m_setup.consumerConfig(id)),
          m_app(resolveAppConfig(m_consumer.settings.app, m_config.enableAutoCommit)), m_found(found) {}

    void slowBatch() {
        const std::int64_t batch = largestBatch();
        if (m_app.workers > 0 || m_app.processing == 0s ||
            batch <= m_config.maxPollInterval / m_app.processing)
            return;
        add({.kind = Advice::Kind::SlowBatch,
             .harm = Outcome::PollTimeouts,
             .fix = smallerBatches(),
             .count = batch,
             .length = m_app.processing * std::min(batch, 2 * limits::duration / m_app.processing),
             .allowed = m_config.maxPollInterval});
    }

    void slowStaticRestart(Time downtime) {
        if (!m_config.instanceId || downtime < m_config.sessionTimeout)
            return;
        // The session runs from the last heartbeat before the stop.
        const Time enough = (downtime * 5 / 4 + m_config.heartbeatInterval + 5s) / 5s * 5s;
        Changes fix{{m_config.classic() ? "session.timeout.ms" : "group.consumer.session.timeout.ms",
                     millis(enough)}};
        const auto given = m_setup.brokerConfig().find("group.consumer.max.session.timeout.ms");
        if (m_config.classic() && enough > m_world.brokerConfig().maxSessionTimeout)
            fix.push_back({"group.max.session.timeout.ms", millis(enough)});
        else if (!m_config.classic() && (enough > 1min || given != m_setup.brokerConfig().end()))
            fix.push_back({"group.consumer.max.session.timeout.ms", millis(enough)});
        add({.kind = Advice::Kind::SlowStaticRestart,
             .harm = Outcome::Rebalances,
             .fix = fix,
             .length = downtime,
             .allowed = m_config.sessionTimeout});
    }

    void commits() {
        using Kind = Advice::Kind;
        if (m_app.commit == CommitMode::Never)
            return add({Kind::NoCommits, Outcome::Duplicates, {{"commit", "sync"}}});
        if (m_app.processing == 0s)
            return;
        if (m_app.workers > 0) {
            Changes fix = m_config.maxPollRecords > m_config.maxPollInterval / m_app.processing / 2
                              ? smallerBatches()
                              : Changes{};
            fix.insert(fix.begin(), {"workers", "0"});
            if (m_app.commit == CommitMode::BeforeProcessing)
                fix.push_back({"commit", "sync"});
            return add({Kind::CommitAheadOfWorkers, Outcome::Lost, fix, m_app.workers});
        }
        if (m_app.commit == CommitMode::BeforeProcessing)
            add({Kind::CommitBeforeProcessing, Outcome::Lost, {{"commit", "sync"}}});
        if (m_app.onError == OnError::SkipBatch)
            add({Kind::SkippedBatch, Outcome::Lost, {{"on-error", "retry"}}});
    }

    void latestReset() {
        if (m_config.offsetReset.to == OffsetReset::To::Latest && roomForPartitions() > 0)
            add({.kind = Advice::Kind::LatestSkipsNewPartitions,
                 .harm = Outcome::Skipped,
                 .fix = {{"auto.offset.reset", "earliest"}},
                 .length = m_config.classic() ? m_config.metadataMaxAge : m_config.heartbeatInterval});
    }

    /// For a group of `members` that are all like this one.
    void capacity(std::int64_t members) {
        std::int64_t all = 0;
        std::int64_t widest = 0;
        for (const TopicId topic : m_consumer.settings.subscribe) {
            all += m_setup.topics()[topic].partitions;
            widest = std::max<std::int64_t>(widest, m_setup.topics()[topic].partitions);
        }
        const bool range = m_config.classic()
                               ? m_config.assignors.front() == Assignor::Range
                               : m_config.remoteAssignor.value_or(m_world.brokerConfig().assignors.front()) ==
                                     ServerAssignor::Range;
        const std::int64_t busy = std::min(members, range ? widest : all);
        const auto topics = std::ssize(m_consumer.settings.subscribe);
        const std::int64_t enough = range ? members : std::max(widest, dividedUp(members, topics));
        if (busy < members && members <= all)
            add({Advice::Kind::RangeLeavesIdle,
                 Outcome::Idle,
                 {m_config.classic() ? Change{"partition.assignment.strategy", "roundrobin"}
                                     : Change{"group.remote.assignor", "uniform"}},
                 members,
                 busy});
        else if (busy < members && enough * topics - all <= roomForPartitions())
            add({Advice::Kind::IdleConsumers,
                 Outcome::Idle,
                 {{"partitions", std::to_string(enough)}},
                 members,
                 busy});
        overload(busy, all);
    }

private:
    void add(Advice advice) {
        advice.group = m_consumer.group;
        advice.consumer = m_id;
        if (std::ranges::none_of(
                m_found, [&](const Advice& a) { return a.kind == advice.kind && a.group == advice.group; }))
            m_found.push_back(std::move(advice));
    }

    [[nodiscard]] int roomForPartitions() const {
        int room = limits::partitions;
        for (const TopicSpec& topic : m_setup.topics())
            room -= topic.partitions;
        return room;
    }

    [[nodiscard]] std::vector<ProducerSpec> producers() const {
        std::vector<ProducerSpec> feeding;
        for (const ProducerSpec& producer : m_setup.producers())
            if (std::ranges::binary_search(m_consumer.settings.subscribe, m_setup.topicId(producer.topic)))
                feeding.push_back(producer);
        return feeding;
    }

    /// What one partition's backlog is sure to fill a batch with.
    [[nodiscard]] std::int64_t largestBatch() const {
        const std::int64_t bytes = std::min(m_config.maxPartitionFetchBytes, m_config.fetchMaxBytes);
        return std::clamp<std::int64_t>(bytes / ProducerSpec{}.recordSize, 1, m_config.maxPollRecords);
    }

    /// Batches that take half of the time allowed.
    [[nodiscard]] Changes smallerBatches() const {
        const std::int64_t fits = m_config.maxPollInterval / m_app.processing / 2;
        if (fits > 0)
            return {{"max.poll.records", std::to_string(fits)}};
        return {{"max.poll.records", "1"}, {"max.poll.interval.ms", millis(2 * m_app.processing + 1s)}};
    }

    void overload(std::int64_t busy, std::int64_t partitions) {
        Rate rate = 0;
        bool even = m_consumer.settings.subscribe.size() == 1;
        for (const ProducerSpec& producer : producers()) {
            rate += producer.rate;
            even = even && producer.keys.mode == KeySpec::Mode::Even;
        }
        const Time each =
            m_app.processing + (m_app.commit == CommitMode::EachRecord ? 2 * m_setup.cluster().latency : 0s);
        if (m_app.processing == 0s)
            return;
        const Rate ofOne = std::max<Rate>(
            oneRecordPerSecond * std::max(m_app.workers, 1) * Time(1s).count() / each.count(), 1);
        // Within a twentieth, it takes too long to tell.
        if (rate * 20 <= ofOne * busy * 21)
            return;
        // With a third to spare, and a number that the partitions divide evenly among.
        const auto perProcess = std::ssize(m_consumer.processMembers);
        std::int64_t members = dividedUp(dividedUp(rate * 4 / 3, ofOne), perProcess) * perProcess;
        while (members < partitions && partitions % members != 0)
            members += perProcess;
        Changes fix{{"consumers", std::to_string(members / perProcess)}};
        if (members > partitions)
            fix.push_back({"partitions", std::to_string(members)});
        // More consumers do nothing for a hot key, so then one alone must be able to keep up.
        if (!even || members > limits::consumers / 2) {
            const std::int64_t micros = oneRecordPerSecond * Time(1s).count() / rate * 3 / 4;
            fix = {{"processing", std::to_string(micros / 1000) + "." +
                                      std::to_string(1000 + micros % 1000).substr(1) + "ms"}};
            if (m_app.commit == CommitMode::EachRecord)
                fix.push_back({"commit", "async"});
        }
        add({Advice::Kind::Overloaded, Outcome::CatchUp, fix, rate, ofOne * busy});
    }

    const World& m_world;
    const Setup& m_setup;
    ConsumerId m_id;
    const ConsumerSetup& m_consumer;
    ConsumerConfig m_config;
    AppConfig m_app;
    std::vector<Advice>& m_found;
};

Time longestRestart(const Setup& setup, const Timeline& timeline, GroupId group) {
    Time longest{};
    for (const TimedAction& entry : timeline) {
        const auto* roll = std::get_if<action::RollingRestart>(&entry.action);
        if (roll && setup.groupId(roll->group) == group)
            longest = std::max(longest, roll->after);
        if (const auto* one = std::get_if<action::Process>(&entry.action); one && one->after > longest)
            for (const ConsumerId id : setup.consumersNamed(one->consumer))
                longest = setup.consumers()[id].group == group ? one->after : longest;
    }
    return longest;
}

} // namespace

std::vector<ConsumerId> presentConsumers(const World& world, GroupId group) {
    std::vector<ConsumerId> present = world.setup().groups()[group].consumers;
    std::erase_if(present, [&](ConsumerId id) {
        const Consumer& consumer = world.consumers()[id];
        return !consumer.running() && !consumer.restartAfter && !world.agenda().isSet(consumer.start);
    });
    return present;
}

std::vector<Advice> adviseOn(const World& world, const Timeline& timeline, Time downtime) {
    const Setup& setup = world.setup();
    std::vector<Advice> found;
    for (const Group& group : world.groups()) {
        const std::vector<ConsumerId> present = presentConsumers(world, group.id);
        const Time restart = std::max(downtime, longestRestart(setup, timeline, group.id));
        const Settings* last = nullptr;
        bool alike = true;
        for (const ConsumerId id : present) {
            const Settings& settings = setup.consumers()[id].settings;
            if (last && *last == settings)
                continue;
            alike = alike && (!last || (last->app == settings.app && last->subscribe == settings.subscribe));
            last = &settings;
            Rules rules(world, id, found);
            rules.slowBatch();
            rules.slowStaticRestart(restart);
            rules.commits();
            rules.latestReset();
        }
        if (alike && !present.empty())
            Rules(world, present.front(), found).capacity(std::ssize(present));
    }
    std::ranges::stable_sort(found, {}, &Advice::kind);
    return found;
}

} // namespace lab::whatif
