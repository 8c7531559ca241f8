#include "model/whatif/moments.h"

#include "model/core/base/limits.h"
#include "model/sim/world/snapshots.h"

#include <set>

namespace lab::whatif {
namespace {

/// Moments are multiples of this, so that they can be read and typed.
constexpr Time grain = 10ms;
constexpr Time longestCycle = 1h;
/// Before the trial, the batches in hand are looked at once a second for this long.
constexpr Time watchedFor = 10s;

Task<> advance(World& world, const Timeline& timeline, Time time) {
    EventSink sink;
    while (world.nextTime(timeline) <= time) {
        sink.events.clear();
        world.step(timeline, sink);
        if (world.steps() % stepsBetweenPauses == 0)
            co_yield world.now();
    }
}

std::vector<ConsumerId> membersOf(const World& world, const std::string& group) {
    const GroupId id = world.setup().groupId(group);
    return id.valid() ? world.setup().groups()[id].consumers : std::vector<ConsumerId>{};
}

Time longestBatchInHand(const World& world, const std::string& group) {
    Time longest{};
    for (const ConsumerId id : membersOf(world, group))
        if (const Consumer& consumer = world.consumers()[id];
            consumer.running() && consumer.app.workers == 0) {
            const std::int64_t size = consumer.client.rdkafka ? 1 : consumer.loop.batch.size;
            const Time each = std::clamp(consumer.app.processing, Time(1), longestCycle);
            longest = std::max(longest, each * std::clamp<std::int64_t>(size, 1, longestCycle / each));
        }
    return longest;
}

std::vector<Time> timersOf(const World& world, const std::string& group) {
    std::set<Time> cycles;
    for (const ConsumerId id : membersOf(world, group)) {
        const ConsumerConfig config = world.setup().consumerConfig(id);
        cycles.insert(config.heartbeatInterval);
        if (world.consumers()[id].app.commit == CommitMode::Auto)
            cycles.insert(config.autoCommitInterval);
        // Records then come in bursts.
        if (config.fetchMinBytes > 1)
            cycles.insert(config.fetchMaxWait);
    }
    return {cycles.begin(), cycles.end()};
}

/// In thousandths of a cycle: how near `delay` comes to one of the others, in the cycle in which that is
/// least.
std::int64_t clearance(Time delay, const std::vector<Time>& others, const std::vector<Time>& cycles) {
    std::int64_t least = 1000;
    for (const Time cycle : cycles)
        for (const Time other : others) {
            const Time apart = std::chrono::abs(delay - other) % cycle;
            least = std::min(least, std::min(apart, cycle - apart) * 1000 / cycle);
        }
    return least;
}

/// In thousandths, so that outcomes of different sizes can be added up.
std::int64_t shareOf(std::int64_t part, std::int64_t whole) {
    const std::int64_t scale = whole / 1'000'000 + 1;
    return whole == 0 ? 0 : part / scale * 1000 / (whole / scale);
}

std::int64_t distanceBetween(const Score& one, const Score& other, const Score& highest) {
    std::int64_t sum = 0;
    // The delays follow from the rest, and would count it three times over.
    for (std::size_t at = 0; at < static_cast<std::size_t>(Outcome::DelayMedian); ++at) {
        const std::int64_t share =
            shareOf(std::abs(one.values.at(at) - other.values.at(at)), highest.values.at(at));
        sum += share * share;
    }
    return sum;
}

bool hasCommittedRecordInHand(const Consumer& consumer) {
    if (!consumer.client.rdkafka || consumer.loop.batch.remaining.empty())
        return false;
    const Records& inHand = consumer.loop.batch.remaining.front();
    const auto offsets = consumer.client.rdkafka->offsets.find(inHand.partition);
    return offsets != consumer.client.rdkafka->offsets.end() && offsets->second.committed > inHand.from;
}

/// The record in hand may be about to end.
bool losesOne(World world, Timeline timeline, const Action& kill, const std::string& group) {
    const auto lost = [&] { return fatesOf(world, world.setup().groupId(group)).totals().lost; };
    const std::int64_t before = lost();
    timeline.push_back({world.now() + Time(1), kill});
    EventSink sink;
    world.runUntil(timeline.back().at, timeline, sink);
    return lost() > before;
}

/// librdkafka loses a record only if it is killed between a commit and the end of the record in hand. Evenly
/// spread moments would miss that, so it is looked for. Steady traffic can keep step with the commit timer,
/// so that no commit meets a record. So it tries again and again.
Task<std::optional<Subject::Loss>> lossIn(Subject run, std::size_t moment) {
    constexpr std::int64_t mostSteps = 2'000'000;
    constexpr int mostTries = 300;
    const std::optional<std::size_t> kill = run.trialKill();
    if (!kill)
        co_return std::nullopt;
    const TimedAction& killing = run.scenario.timeline[*kill];
    const Setup setup = setupAt(run.scenario, killing.at);
    const auto victims = setup.consumersNamed(std::get<action::Process>(killing.action).consumer);
    if (victims.empty())
        co_return std::nullopt;
    const ConsumerConfig config = setup.consumerConfig(victims.front());
    if (!config.rdkafka || !config.rdkafka->autoOffsetStore ||
        setup.appConfig(victims.front()).commit != CommitMode::Auto)
        co_return std::nullopt;
    run.loss = {moment};
    for (std::int64_t steps = 0; steps < mostSteps && run.loss->tries < mostTries; ++run.loss->tries) {
        Scenario scenario = run.at(moment);
        const Time planned = scenario.timeline[*kill].at;
        const Time until = planned + std::min<Time>(3 * config.autoCommitInterval, 2min);
        scenario.timeline.resize(*kill);
        EventSink sink;
        World world(scenario, sink);
        co_await advance(world, scenario.timeline, planned - Time(1));
        while (world.nextTime(scenario.timeline) < until) {
            sink.events.clear();
            world.step(scenario.timeline, sink);
            if (hasCommittedRecordInHand(world.consumers()[victims.front()]) &&
                losesOne(world, scenario.timeline, killing.action, run.group))
                co_return Subject::Loss{moment, run.loss->tries, world.now() + Time(1) - planned};
            if (world.steps() % stepsBetweenPauses == 0)
                co_yield world.now();
        }
        steps += world.steps();
    }
    co_return std::nullopt;
}

bool meetsTrial(const Subject& run, Bounds bounds) {
    return run.trialStart() < bounds.to.value_or(never);
}

} // namespace

std::vector<Time> spreadOver(std::vector<Time> cycles) {
    // What is faster than the producers' tick is no cycle to fall into.
    std::erase_if(cycles, [](Time cycle) { return cycle < 200ms; });
    for (Time& cycle : cycles)
        cycle = std::min(cycle, longestCycle);
    std::ranges::sort(cycles, std::greater());
    const Time longest = std::max<Time>(cycles.empty() ? 0s : cycles.front(), 1s);
    std::erase(cycles, longest);

    // The best and the worst lie just after and just before a cycle's turn. Between them each moment has an
    // equal part of the longest cycle, and within that takes the place that fills in the shorter ones.
    constexpr auto gaps = static_cast<int>(momentCount) - 1;
    constexpr int tries = 32;
    std::vector<Time> delays{0s, (longest - 5 * grain) / grain * grain};
    const Time reach = std::min(longest / gaps * 9 / 20, cycles.empty() ? 0s : cycles.front());
    for (int gap = 1; gap < gaps; ++gap) {
        Time best{};
        std::int64_t clearest = -1;
        for (int attempt = 0; attempt <= 2 * tries; ++attempt) {
            const int aside = attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2;
            const Time delay = (longest * gap / gaps + reach * aside / tries) / grain * grain;
            if (const std::int64_t clear = clearance(delay, delays, cycles); clear > clearest) {
                clearest = clear;
                best = delay;
            }
        }
        delays.push_back(best);
    }
    std::ranges::sort(delays);
    return delays;
}

Task<std::shared_ptr<const World>> beforeTrial(const Subject& run, Bounds bounds) {
    if (!meetsTrial(run, bounds))
        co_return nullptr;
    EventSink sink;
    const auto world = std::make_shared<World>(run.scenario, sink);
    co_await advance(*world, run.scenario.timeline, run.trialStart() - Time(1));
    co_return world;
}

Task<std::shared_ptr<const World>> rehearse(Subject& run, Bounds bounds) {
    if (!meetsTrial(run, bounds))
        co_return nullptr;
    EventSink sink;
    const auto world = std::make_shared<World>(run.scenario, sink);
    const Time start = run.trialStart();
    Time batch{};
    for (Time time = start - watchedFor; time <= start; time += 1s) {
        co_await advance(*world, run.scenario.timeline, time - Time(1));
        batch = std::max(batch, longestBatchInHand(*world, run.group));
    }
    std::vector<Time> cycles = timersOf(*world, run.group);
    cycles.push_back(batch);
    // What comes of a rise in traffic does not depend on its second, and it takes long to simulate.
    const bool surges = std::holds_alternative<action::SetRate>(run.scenario.timeline.back().action);
    run.delays = surges && run.scenario.duration - start > 30min ? std::vector<Time>{0s} : spreadOver(cycles);
    std::erase_if(run.delays,
                  [&](Time delay) { return start + delay >= bounds.to.value_or(limits::duration); });
    run.loss.reset();
    if (run.delays.size() > 1)
        run.loss = co_await lossIn(run, 1);

    Time longest{};
    for (std::size_t moment = 0; moment < run.delays.size(); ++moment)
        longest = std::max(longest, run.at(moment).timeline.back().at - run.scenario.timeline.back().at);
    run.scenario.duration = std::min<Time>(
        run.scenario.duration + std::chrono::ceil<std::chrono::seconds>(longest), limits::duration);
    co_return world;
}

bool spreads(const std::vector<Subject>& runs) {
    return std::ranges::any_of(runs, [](const Subject& each) { return each.delays.size() > 1; });
}

Stretch stretchOf(const std::vector<Subject>& runs, Bounds bounds) {
    Time from = never;
    Time to{};
    for (const Subject& run : runs) {
        to = std::max(to, run.scenario.duration);
        from = std::min(from, meetsTrial(run, bounds) ? run.trialStart() : never);
    }
    to = bounds.to.value_or(to);
    return {std::min(bounds.from.value_or(from == never ? 0s : from), to), to};
}

Task<Score> scoreAt(const Subject& run, std::size_t moment, Bounds bounds, Stretch stretch,
                    const World* begun) {
    if (!bounds.from && meetsTrial(run, bounds))
        stretch.from = run.trialStart(moment);
    const Scenario scenario = run.at(moment);
    if (begun && (begun->now() >= stretch.from || scenario.seed != run.scenario.seed))
        begun = nullptr;
    co_return co_await scoreOf(scenario, run.group, stretch, begun);
}

std::size_t typicalOf(const Scores& scores) {
    Score median;
    for (std::size_t at = 0; at < median.values.size(); ++at) {
        std::vector<std::int64_t> values;
        for (const Score& score : scores)
            values.push_back(score.values.at(at));
        std::ranges::sort(values);
        median.values.at(at) = values[values.size() / 2];
    }
    const Score highest = highestOf(scores);
    return std::ranges::min_element(
               scores, {}, [&](const Score& each) { return distanceBetween(each, median, highest); }) -
           scores.begin();
}

std::size_t worstIn(const Scores& scores, Outcome outcome) {
    const Score highest = highestOf(scores);
    return std::ranges::max_element(scores, {},
                                    [&](const Score& each) {
                                        return std::pair(each[outcome],
                                                         -distanceBetween(each, highest, highest));
                                    }) -
           scores.begin();
}

Score highestOf(const Scores& scores) {
    Score highest;
    for (const Score& score : scores) {
        for (std::size_t at = 0; at < highest.values.size(); ++at)
            highest.values.at(at) = std::max(highest.values.at(at), score.values.at(at));
        highest.endsBehind = highest.endsBehind || score.endsBehind;
    }
    return highest;
}

} // namespace lab::whatif
