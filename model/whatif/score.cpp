#include "model/whatif/score.h"

#include "model/core/base/limits.h"
#include "model/sim/world/snapshots.h"

namespace lab::whatif {
namespace {

/// A group that ends behind is followed further, a leg at a time, as long as it gains ground.
constexpr Time leg = 1min;
constexpr int mostLegs = 30;
constexpr std::int64_t mostFurtherSteps = 2'000'000;

/// The outcomes that only add up, since time 0.
Score totalsOf(const World& world, GroupId group) {
    Score totals;
    if (!group.valid())
        return totals;
    const GroupMetrics& metrics = world.metrics().group(group);
    const RecordTotals records = fatesOf(world, group).totals();
    totals[Outcome::Rebalances] = std::ssize(metrics.rebalances);
    for (const Rebalance& rebalance : metrics.rebalances)
        totals[Outcome::Moved] += rebalance.moved;
    totals[Outcome::Unread] = metrics.unread(world.now()).count();
    totals[Outcome::Duplicates] = records.duplicates;
    totals[Outcome::DuplicateEffects] = records.duplicateEffects;
    totals[Outcome::Lost] = records.lost;
    totals[Outcome::Skipped] = records.skipped;
    totals[Outcome::OutOfOrder] = metrics.outOfOrder;
    return totals;
}

/// The two parts of usualBacklog().
struct Usual {
    std::int64_t steady = 0;
    /// What waits for no other reason than that a producer without keys fills one partition after another,
    /// each faster than a consumer can follow.
    std::int64_t lumps = 0;
};

Usual usualOf(const World& world, GroupId group) {
    constexpr std::int64_t batchBytes = 16'384;
    constexpr std::int64_t perBusyConsumer = 3;
    constexpr std::int64_t perRecord = 1000 * oneRecordPerSecond;
    const std::vector<ConsumerId>& consumers = world.setup().groups()[group].consumers;
    Time slowest{};
    Time each{};
    for (const ConsumerId id : consumers) {
        const AppConfig& app = world.consumers()[id].app;
        const Time processing = std::min<Time>(app.processing, 1h);
        slowest = std::max(slowest, processing);
        each = std::max(each, processing / std::max(app.workers, 1));
    }
    std::int64_t steady = 0;
    Rate rate = 0;
    std::int64_t lump = 0;
    for (const ProducerSpec& producer : world.setup().producers()) {
        if (!std::ranges::binary_search(world.metrics().group(group).topics,
                                        world.setup().topicId(producer.topic)))
            continue;
        const Rate present = world.rateOf(world.setup().producerId(producer.name));
        steady += (present * ((1s + slowest) / 1ms) + perRecord - 1) / perRecord;
        rate += present;
        if (producer.keys.mode == KeySpec::Mode::None && present > 0)
            lump = std::max(lump, batchBytes / producer.recordSize);
    }
    // In thousandths of a consumer.
    const std::int64_t busy =
        std::min<std::int64_t>(rate / 1000 * each.count() / Time(1s).count(), 1000 * std::ssize(consumers));
    return {steady, busy <= 1000 ? 0 : perBusyConsumer * lump * busy / 1000};
}

bool isBehind(const World& world, GroupId group) {
    const std::int64_t backlog = fatesOf(world, group, world.now()).tally().backlog;
    return backlog > 0 &&
           (world.metrics().group(group).unreadPartitions > 0 || backlog > usualBacklog(world, group));
}

std::int64_t podsOf(const World& world, GroupId group) {
    if (const Workload* workload = world.workloadOf(group))
        return workload->replicas;
    return std::ranges::count_if(world.setup().groups()[group].consumers, [&](ConsumerId id) {
        return world.consumers()[id].running() && world.setup().consumers()[id].processMembers.front() == id;
    });
}

class Scorer {
public:
    Scorer(const Scenario& scenario, const std::string& group, const World* begun)
        : m_timeline(scenario.timeline), m_name(group), m_world(begun ? *begun : World(scenario, m_sink)),
          m_group(m_world.setup().groupId(group)) {}

    Task<Score> over(Stretch stretch) {
        Score before;
        if (stretch.from > 0s) {
            while (!arriveAt(stretch.from - Time(1)))
                co_yield m_world.now();
            before = totalsOf(m_world, m_group);
            if (m_group.valid())
                m_world.forgetDelays(m_group);
        }
        const std::int64_t earlierPeak = m_group.valid() ? metrics().peakLag : 0;
        m_score = {};
        m_score[Outcome::PeakLag] = m_group.valid() ? metrics().lag : 0;
        m_score[Outcome::Pods] = m_group.valid() ? podsOf(m_world, m_group) : 0;
        Time behindSince = never;
        for (Time time = stretch.from;; time = std::min(time + stretch.sampleEvery(), stretch.to)) {
            while (!arriveAt(time))
                co_yield m_world.now();
            if (behindSince != never)
                raise(Outcome::CatchUp, (time - behindSince).count());
            behindSince = m_group.valid() && isBehind(m_world, m_group) ? std::min(behindSince, time) : never;
            if (m_group.valid())
                raise(Outcome::Pods, podsOf(m_world, m_group));
            if (time >= stretch.to)
                break;
        }
        if (m_group.valid())
            finish(before, earlierPeak);
        Score score = m_score;
        score.endsBehind = behindSince != never;
        if (score.endsBehind) {
            const Time end = co_await caughtUpAt();
            score[Outcome::CatchUp] =
                std::max(score[Outcome::CatchUp], end == never ? unbounded : (end - behindSince).count());
        }
        co_return score;
    }

private:
    [[nodiscard]] const GroupMetrics& metrics() const { return m_world.metrics().group(m_group); }
    void raise(Outcome outcome, std::int64_t value) { m_score[outcome] = std::max(m_score[outcome], value); }

    /// Returns false if it is time for a pause first.
    bool arriveAt(Time time) {
        while (m_world.nextTime(m_timeline) <= time) {
            if (++m_turns % stepsBetweenPauses == 0)
                return false;
            m_sink.events.clear();
            m_world.step(m_timeline, m_sink);
            if (!m_group.valid())
                m_group = m_world.setup().groupId(m_name);
            if (!m_group.valid())
                continue;
            raise(Outcome::PeakLag, metrics().lag);
            for (const Event& event : m_sink.events) {
                if (const auto* late = event.as<event::PollTimedOut>())
                    m_score[Outcome::PollTimeouts] += m_world.consumers()[late->consumer].group == m_group;
                m_score[Outcome::Refused] += event.as<event::ActionRefused>() != nullptr;
            }
        }
        m_world.idleUntil(time);
        return true;
    }

    /// Runs on past the end, with no more actions.
    Task<Time> caughtUpAt() {
        m_timeline.resize(m_world.actionsTaken());
        const auto backlog = [&] { return fatesOf(m_world, m_group, m_world.now()).tally().backlog; };
        const std::int64_t lastStep = m_world.steps() + mostFurtherSteps;
        // Lumps of records make one leg's gain a matter of chance, so then all legs count together.
        const bool lumpy = usualOf(m_world, m_group).lumps > 0;
        const std::int64_t first = backlog();
        std::int64_t gained = 0;
        for (int legs = 0; legs < mostLegs && m_world.steps() < lastStep; ++legs) {
            const std::int64_t before = backlog();
            const bool waiting =
                !waitsOf(m_world, m_group).empty() || m_world.groups()[m_group].state != GroupState::Stable;
            for (const Time end = m_world.now() + leg; m_world.now() < end;) {
                for (const Time next = m_world.now() + 100ms; !arriveAt(next);)
                    co_yield m_world.now();
                if (!isBehind(m_world, m_group))
                    co_return m_world.now();
            }
            gained = lumpy ? (first - backlog()) / (legs + 1) : before - backlog();
            // The first leg may still feel the last actions.
            if (gained <= 0 && !waiting && legs > 0 && !lumpy)
                break;
        }
        // A long way to go is reckoned at the pace of the last leg.
        co_return gained <= 0 || backlog() / gained > 12 * limits::duration / leg
            ? never
            : m_world.now() + leg*(backlog() / gained + 1);
    }

    void finish(const Score& before, std::int64_t earlierPeak) {
        const Score after = totalsOf(m_world, m_group);
        for (std::size_t at = 0; at < after.values.size(); ++at)
            raise(static_cast<Outcome>(at), after.values.at(at) - before.values.at(at));
        const Delay delay = fatesOf(m_world, m_group).delays().summary();
        raise(Outcome::DelayMedian, delay.median.count());
        raise(Outcome::DelayP99, delay.p99.count());
        raise(Outcome::DelayWorst, delay.worst.count());
        // The report's peak can lie within a step.
        if (metrics().peakLag > earlierPeak)
            raise(Outcome::PeakLag, metrics().peakLag);
        if (!metrics().hasCommits)
            raise(Outcome::PeakLag, unbounded);
        for (const ConsumerId id : m_world.setup().groups()[m_group].consumers)
            m_score[Outcome::Idle] += m_world.groups()[m_group].state == GroupState::Stable &&
                                      m_world.consumers()[id].running() &&
                                      m_world.metrics().consumer(id).held.empty();
    }

    Timeline m_timeline;
    const std::string& m_name;
    std::int64_t m_turns = 0;
    EventSink m_sink;
    World m_world;
    /// Not valid() until an action adds it.
    GroupId m_group;
    Score m_score;
};

} // namespace

std::int64_t usualBacklog(const World& world, GroupId group) {
    const Usual usual = usualOf(world, group);
    return usual.steady + usual.lumps;
}

Task<Score> scoreOf(const Scenario& scenario, const std::string& group, Stretch stretch, const World* begun) {
    Scorer scorer(scenario, group, begun);
    co_return co_await scorer.over(stretch);
}

} // namespace lab::whatif
