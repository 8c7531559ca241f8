#include "model/whatif/advice.h"

#include "model/core/base/limits.h"
#include "model/core/base/text.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

std::string millis(Time length) {
    return std::to_string(std::min<std::int64_t>(length / 1ms, std::numeric_limits<int>::max()));
}

/// The rules, applied to one member of a group.
class Rules {
public:
    Rules(const World& world, const Capacity& capacity, ConsumerId id, std::vector<Advice>& found)
        : m_capacity(capacity), m_setup(world.setup()), m_id(id), m_consumer(m_setup.consumers()[id]),
          m_config(m_setup.consumerConfig(id)), m_app(resolveAppConfig(m_consumer.settings.app, m_config)),
          m_found(found) {}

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
        const KubernetesConfig pods = m_setup.kubernetesConfig(m_consumer.group);
        if (pods.kind == WorkloadKind::Deployment) {
            if (m_config.instanceId != m_setup.consumerConfig(m_id, "pod").instanceId)
                add({.kind = Advice::Kind::StaticInDeployment,
                     .harm = Outcome::Rebalances,
                     .fix = {{"kind", "StatefulSet"}},
                     .allowed = m_config.sessionTimeout});
            return;
        }
        downtime = pods.used() ? pods.podStart + pods.appStart : downtime;
        // A classic session runs from the last heartbeat before the stop, unless close() commits. Being
        // unlucky at fewer than one restart in five is left out.
        const Time unheard = m_config.classic() && (m_app.commit != CommitMode::Auto || m_config.container)
                                 ? m_config.heartbeatInterval * 4 / 5
                                 : Time{};
        if (!m_config.instanceId || downtime + unheard < m_config.sessionTimeout)
            return;
        const Time enough = (downtime * 5 / 4 + m_config.heartbeatInterval + 5s) / 5s * 5s;
        Changes fix{
            {m_config.classic() ? "session.timeout.ms" : "consumer.session.timeout.ms", millis(enough)}};
        const std::string bound =
            m_config.classic() ? "group.max.session.timeout.ms" : "group.consumer.max.session.timeout.ms";
        if (enough > text::duration(valueOf(ConfigScope::Broker, m_setup.brokerConfig(), bound)))
            fix.push_back({bound, millis(enough)});
        add({.kind = Advice::Kind::SlowStaticRestart,
             .harm = Outcome::Rebalances,
             .fix = fix,
             .length = downtime,
             .allowed = m_config.sessionTimeout});
    }

    void slowShutdown() {
        const KubernetesConfig pods = m_setup.kubernetesConfig(m_consumer.group);
        const auto& container = m_config.container;
        const Time allowed = std::min(container ? container->shutdownTimeout : never,
                                      pods.used() ? pods.gracePeriod - pods.preStop : never);
        const bool canStopEarly = container && !container->batchListener;
        const std::int64_t batch = largestBatch();
        // A batch that outlasts the poll interval as well has its own advice.
        if (allowed == never || m_app.workers > 0 || m_app.processing == 0s ||
            m_app.processing * 4 > allowed ||
            (m_app.commit != CommitMode::Auto && m_app.commit != CommitMode::Sync &&
             m_app.commit != CommitMode::Async) ||
            (canStopEarly && container->immediateStop) || batch <= (allowed + 1s) / m_app.processing ||
            batch > m_config.maxPollInterval / m_app.processing)
            return;
        Changes fix{canStopEarly
                        ? Change{"immediate-stop", "true"}
                        : Change{"max.poll.records", std::to_string(allowed / 2 / m_app.processing)}};
        // Spring commits at a stop only what it manages itself.
        if (container && m_config.enableAutoCommit)
            fix.push_back({"enable.auto.commit", "false"});
        add({.kind = Advice::Kind::BatchOutlastsShutdown,
             .harm = Outcome::Duplicates,
             .fix = fix,
             .count = batch,
             .length = m_app.processing * batch,
             .allowed = allowed});
    }

    void commits() {
        using Kind = Advice::Kind;
        if (m_app.commit == CommitMode::Never)
            return add({Kind::NoCommits, Outcome::Duplicates, {{"commit", "sync"}}});
        if (m_app.processing == 0s)
            return;
        if (m_app.workers > 0 && m_app.commit != CommitMode::Finished) {
            Changes fix = smallerBatches();
            fix.insert(fix.begin(), {"workers", "0"});
            if (m_app.commit == CommitMode::BeforeProcessing)
                fix.push_back({"commit", "sync"});
            if (m_config.rdkafka)
                fix.push_back({"enable.auto.offset.store", "false"});
            return add({Kind::CommitAheadOfWorkers, Outcome::Lost, fix, m_app.workers});
        }
        if (m_app.commit == CommitMode::BeforeProcessing)
            add({Kind::CommitBeforeProcessing, Outcome::Lost, {{"commit", "sync"}}});
        if (m_config.rdkafka && m_config.rdkafka->autoOffsetStore && m_app.commit == CommitMode::Auto &&
            m_config.autoCommitInterval > 0s)
            add({Kind::StoredBeforeProcessing, Outcome::Lost, {{"enable.auto.offset.store", "false"}}});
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

    /// For a group whose members have all subscribed like this one.
    void idleConsumers() {
        const std::int64_t members = std::ssize(m_capacity.readers());
        std::int64_t all = 0;
        std::int64_t widest = 0;
        for (const TopicId topic : m_consumer.settings.subscribe) {
            all += m_setup.topics()[topic].partitions;
            widest = std::max<std::int64_t>(widest, m_setup.topics()[topic].partitions);
        }
        const bool range = m_capacity.byRange();
        const std::int64_t busy = std::min(members, range ? widest : all);
        const auto topics = std::ssize(m_consumer.settings.subscribe);
        const std::int64_t enough = range ? members : std::max(widest, sharedAmong(members, topics));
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
    }

private:
    void add(Advice advice) {
        advice.group = m_consumer.group;
        advice.consumer = m_id;
        if (std::ranges::count(m_found, advice.kind, &Advice::kind) == 0)
            m_found.push_back(std::move(advice));
    }

    [[nodiscard]] int roomForPartitions() const {
        int room = limits::partitions;
        for (const TopicSpec& topic : m_setup.topics())
            room -= topic.partitions;
        return room;
    }

    /// What one partition's backlog is sure to fill a batch with.
    [[nodiscard]] std::int64_t largestBatch() const {
        const std::int64_t bytes = std::min(m_config.maxPartitionFetchBytes, m_config.fetchMaxBytes);
        return std::clamp<std::int64_t>(bytes / ProducerSpec{}.recordSize, 1, m_config.maxPollRecords);
    }

    /// Batches that take half of the time allowed, also for the slowest of the group. Empty if they do.
    [[nodiscard]] Changes smallerBatches() const {
        Time processing{1};
        Time allowed = never;
        std::int64_t records = 0;
        for (const Capacity::Reader& reader : m_capacity.readers()) {
            const ConsumerConfig config = m_setup.consumerConfig(reader.id);
            processing = std::max(processing, resolveAppConfig(reader.settings.app, config).processing);
            allowed = std::min(allowed, config.maxPollInterval);
            records = std::max(records, config.maxPollRecords);
        }
        const std::int64_t fits = allowed / processing / 2;
        if (fits == 0 && m_config.rdkafka)
            return {{"max.poll.interval.ms", millis(2 * processing + 1s)}};
        if (fits == 0)
            return {{"max.poll.records", "1"}, {"max.poll.interval.ms", millis(2 * processing + 1s)}};
        return fits < records ? Changes{{"max.poll.records", std::to_string(fits)}} : Changes{};
    }

    const Capacity& m_capacity;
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
        if (const auto* one = std::get_if<action::Process>(&entry.action);
            one && one->verb == action::Process::Verb::Restart && one->after > longest)
            for (const ConsumerId id : setup.consumersNamed(one->consumer))
                longest = setup.consumers()[id].group == group ? one->after : longest;
    }
    return longest;
}

std::optional<Advice> overloadOf(const Capacity& capacity, GroupId group) {
    const Capacity::Reader* worst = capacity.overloaded();
    if (!worst)
        return std::nullopt;
    Rate sent = 0;
    Rate most = 0;
    for (const Capacity::Reader& reader : capacity.readers()) {
        sent += reader.sent;
        most += reader.owned.empty() ? 0 : reader.most;
    }
    Advice advice{.kind = Advice::Kind::UnevenLoad,
                  .harm = Outcome::CatchUp,
                  .fix = capacity.roomFor({}, false),
                  .count = worst->sent,
                  .limit = worst->most,
                  .group = group,
                  .consumer = worst->id};
    if (std::ranges::count(capacity.stragglers(), worst->process) > 0) {
        advice.kind = Advice::Kind::SlowConsumer;
    } else if (sent > most) {
        advice.kind = Advice::Kind::Overloaded;
        advice.count = sent;
        advice.limit = most;
    }
    return advice;
}

std::vector<Advice> adviseOnGroup(const World& world, GroupId group, Time restart) {
    const Capacity capacity(world, group);
    std::vector<Advice> found;
    const Capacity::Reader* last = nullptr;
    bool alike = true;
    for (const Capacity::Reader& reader : capacity.readers()) {
        if (last && last->settings == reader.settings)
            continue;
        alike = alike && (!last || last->settings.subscribe == reader.settings.subscribe);
        last = &reader;
        Rules rules(world, capacity, reader.id, found);
        rules.slowBatch();
        rules.slowShutdown();
        rules.slowStaticRestart(restart);
        rules.commits();
        rules.latestReset();
    }
    if (alike)
        Rules(world, capacity, capacity.readers().front().id, found).idleConsumers();
    const std::vector<std::string> slow = capacity.stragglers();
    for (Advice& advice : found)
        if (advice.isAboutThroughput() ||
            std::ranges::count(slow, world.setup().consumers()[advice.consumer].process) > 0)
            advice.room = capacity.roomFor(advice.fix, advice.kind != Advice::Kind::SlowBatch);
    if (const auto overload = overloadOf(capacity, group))
        found.push_back(*overload);
    return found;
}

} // namespace

Changes Advice::remedy() const {
    Changes all = fix;
    std::erase_if(all,
                  [&](const Change& each) { return std::ranges::count(room, each.key, &Change::key) > 0; });
    all.insert(all.end(), room.begin(), room.end());
    return all;
}

bool Advice::isAboutThroughput() const {
    return kind == Kind::SlowBatch || kind == Kind::CommitAheadOfWorkers || harm == Outcome::Idle;
}

bool Advice::strikes(const Scores& scores) const {
    const std::int64_t most = highestOf(scores)[harm];
    return isOverload() ? most == unbounded : most > 0;
}

bool Advice::isClearedIn(const Scores& scores) const {
    return !strikes(scores) && highestOf(scores)[Outcome::CatchUp] != unbounded;
}

std::vector<Advice> adviseOn(const World& world, const Timeline& timeline, Time downtime) {
    std::vector<Advice> found;
    for (const Group& group : world.groups())
        // The rules are about partitions and commits, which share groups do without.
        if (!presentConsumers(world, group.id).empty() &&
            world.setup().typeOf(group.id) == GroupType::Consumer)
            std::ranges::move(
                adviseOnGroup(world, group.id,
                              std::max(downtime, longestRestart(world.setup(), timeline, group.id))),
                std::back_inserter(found));
    std::ranges::stable_sort(found, {}, &Advice::kind);
    return found;
}

} // namespace lab::whatif
