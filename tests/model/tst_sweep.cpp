#include "app/formats/scenario_writer.h"
#include "app/words/trace.h"
#include "model/core/base/invariant.h"
#include "model/sim/world/history.h"
#include "model/sim/world/snapshots.h"
#include "tests/model/random_scenario.h"
#include "tests/support/run.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace lab;

namespace {

constexpr Time settledBy = test::calmFrom + 200s;

/// Judges a run from outside, after every step that gave an event. It throws at the first breach.
class Checker {
public:
    explicit Checker(bool careful) : m_careful(careful) {}

    void afterStep(const World& world, const std::vector<Event>& events) {
        for (const Event& event : events) {
            invariant(event.id == ++m_lastEvent && event.cause < event.id, "an event precedes its cause");
            if (event.cause == noEvent && event.time > 0s && !mayBeARoot(event))
                throw std::logic_error("no cause for: " + traceText(event, world.setup()).toStdString());
            // A new coordinator forgets an unfinished rebalance, and a deleted group begins again.
            if (event.as<event::CoordinatorMoved>() || event.as<event::GroupDeleted>())
                m_generations.clear();
        }
        for (const Group& group : world.groups()) {
            checkCoordinator(group);
            checkOwners(world, group);
            checkHandover(world, group);
            checkRecords(world, group);
        }
    }

    static void atTheEnd(const World& world) {
        for (const Group& group : world.groups()) {
            invariant(group.state == GroupState::Stable, "a group did not settle");
            std::size_t running = 0;
            for (const ConsumerId id : world.setup().groups()[group.id].consumers) {
                const Consumer& consumer = world.consumers()[id];
                const Member* member = group.member(consumer.client.membership.identity.memberId);
                invariant(consumer.running() == (member != nullptr), "a running consumer is no member");
                invariant(!member || member->assignment == consumer.client.fetcher.assignment(),
                          "the two sides disagree");
                running += consumer.running() ? 1 : 0;
            }
            invariant(running == group.members.size(), "a dead member remains");
            const Snapshot snapshot = snapshotOf(world);
            for (const PartitionStatus& status : snapshot.statuses(group.id)) {
                invariant(status.owner != nullptr, "a partition has no owner");
                checkDrained(world, group, status);
            }
        }
    }

private:
    /// Only a record that the application gave up may be pending, as it is until a commit passes it.
    static void checkDrained(const World& world, const Group& group, const PartitionStatus& status) {
        const Fates::OfPartition fates = fatesOf(world, group.id).of(status.partition);
        RangeSet pending;
        pending.add(0, *status.logEnd);
        for (const RangeSet& settled : {fates.processed, fates.lost, fates.skipped})
            pending.remove(settled);
        for (const Pass& pass : world.metrics().group(group.id).partitions[status.partition].abandoned)
            pending.remove(pass.from, pass.to);
        const auto atTheEnd = [&](const AssignedPartition& each) {
            return each.partition == status.partition && each.position == status.logEnd;
        };
        const FetcherState& owner = world.consumers()[status.owner->consumer].client.fetcher;
        invariant(pending.count() == 0 && std::ranges::any_of(owner.assigned, atTheEnd),
                  "a group did not drain");
    }

    /// A start at its given time, a slow batch, retention, and what the routine traffic between them runs
    /// into.
    static bool mayBeARoot(const Event& event) {
        return event.as<event::ActionTaken>() || event.as<event::ActionRefused>() ||
               event.as<event::ProcessStarted>() || event.as<event::PollTimedOut>() ||
               event.as<event::MessageSent>() || event.as<event::RecordsExpired>() ||
               event.as<event::OffsetsExpired>() || event.as<event::GroupDeleted>();
    }

    void checkCoordinator(const Group& group) {
        invariant(group.generation >= m_generations[group.id], "the generation went back");
        m_generations[group.id] = group.generation;
        const auto* classic = std::get_if<ClassicGroup>(&group.protocol);
        invariant(!classic || group.members.empty() == (group.member(classic->leader) == nullptr),
                  "the leader is no member");
        invariant(group.state != GroupState::Empty || group.members.empty(), "an Empty group has members");
        std::set<TopicPartition> assigned;
        std::set<std::string> instances;
        for (const Member& member : group.members) {
            const auto* joined = std::get_if<ClassicMember>(&member.protocol);
            invariant((joined != nullptr) == (classic != nullptr),
                      "a member speaks another protocol than its group");
            invariant(!joined || !joined->heldJoin || group.state == GroupState::PreparingRebalance,
                      "a JoinGroup is forgotten");
            invariant(!joined || !joined->heldSync || group.state == GroupState::CompletingRebalance,
                      "a SyncGroup is forgotten");
            invariant(!member.isStatic() || instances.insert(*member.identity.instanceId).second,
                      "two members share an instance id");
            for (const TopicPartition partition : member.held())
                invariant(assigned.insert(partition).second, "the coordinator gave a partition out twice");
        }
    }

    /// Only a process that the coordinator no longer counts may hold what another holds.
    static void checkOwners(const World& world, const Group& group) {
        std::set<std::pair<int, TopicPartition>> held;
        for (const Consumer& consumer : world.consumers()) {
            if (consumer.group != group.id || !group.member(consumer.client.membership.identity.memberId))
                continue;
            for (const AssignedPartition& each : consumer.client.fetcher.assigned) {
                invariant(held.emplace(consumer.client.membership.assignedGeneration, each.partition).second,
                          "a partition has two owners in one generation");
                invariant(each.position <= world.logs()[each.partition].end, "a position is beyond the log");
            }
        }
    }

    /// Across generations too, a partition is let go before it is given. A static member is exempt, as the
    /// group moves on without it when it misses a rebalance.
    static void checkHandover(const World& world, const Group& group) {
        std::set<TopicPartition> held;
        for (const Consumer& consumer : world.consumers()) {
            const Member* member = group.member(consumer.client.membership.identity.memberId);
            if (consumer.group != group.id || !member || member->isStatic())
                continue;
            for (const AssignedPartition& each : consumer.client.fetcher.assigned)
                invariant(held.insert(each.partition).second, "a partition was given before it was let go");
        }
    }

    void checkRecords(const World& world, const Group& group) const {
        std::int64_t lag = 0;
        const Fates all = fatesOf(world, group.id);
        for (const Records& log : all.logs()) {
            const std::optional<Offset> committed = group.committed[log.partition];
            invariant(committed <= log.to, "a commit is beyond the log");
            invariant(committed.value_or(noOffset) ==
                          world.metrics().group(group.id).partitions[log.partition].committed,
                      "the onlooker has missed a commit");
            lag += log.to - committed.value_or(log.to);
            const Fates::OfPartition fates = all.of(log.partition);
            RangeSet settled;
            for (const RangeSet* fate : {&fates.processed, &fates.lost, &fates.skipped})
                for (const RangeSet::Range range : fate->ranges())
                    invariant(settled.add(range.from, range.to) == 0 && range.to <= log.to,
                              "a record has two fates, or is beyond the log");
            invariant(fates.lost.count() == 0 || !m_careful || world.now() >= test::calmFrom,
                      "a record was lost, though commits came after processing");
        }
        invariant(lag == world.metrics().group(group.id).lag, "the running lag has drifted");
    }

    bool m_careful;
    EventId m_lastEvent = noEvent;
    std::map<GroupId, int> m_generations;
};

void runChecked(const Scenario& scenario, bool trace) {
    EventSink sink;
    World world(scenario, sink);
    Checker checker(test::isCareful(scenario.seed));
    while (world.nextTime(scenario.timeline) <= settledBy) {
        for (const Event& event : trace ? sink.events : std::vector<Event>{})
            qInfo().noquote() << traceLine(event, world.setup());
        if (!sink.events.empty())
            checker.afterStep(world, sink.events);
        sink.events.clear();
        world.step(scenario.timeline, sink);
    }
    Checker::atTheEnd(world);
}

/// Without the actions that its run refuses, as a scenario file cannot hold all of those.
Scenario playable(Scenario scenario) {
    const Timeline drawn = std::exchange(scenario.timeline, {});
    EventSink sink;
    World world(scenario, sink);
    for (const TimedAction& timed : drawn) {
        world.runUntil(timed.at, scenario.timeline, sink);
        if (!world.check(timed.action))
            scenario.timeline.push_back(timed);
    }
    scenario.duration = settledBy;
    return scenario;
}

/// Follows a run record by record, from its events alone.
class Census {
public:
    explicit Census(const Scenario& scenario) : m_world(scenario, m_sink) {
        for (const GroupSpec& group : scenario.groups)
            for (const auto& [partition, offset] : group.committed)
                for (Offset earlier = 0; earlier < offset; ++earlier)
                    m_times[m_world.setup().groupId(group.id)]
                           [{m_world.setup().resolve(partition), earlier}] = 1;
        while (m_world.nextTime(scenario.timeline) <= settledBy) {
            m_world.step(scenario.timeline, m_sink);
            for (const Event& event : std::exchange(m_sink.events, {})) {
                if (const auto* batch = event.as<event::BatchPolled>())
                    for (const Records& records : batch->records)
                        add(batch->consumer, records, 0);
                if (const auto* done = event.as<event::RecordsProcessed>())
                    add(done->consumer, done->records, 1);
            }
        }
    }

    [[nodiscard]] const World& world() const { return m_world; }
    /// Processed, duplicates, handed out in vain, and never handed out.
    [[nodiscard]] QList<qint64> of(GroupId group) {
        QList<qint64> counts(4);
        for (const auto& [record, times] : m_times[group]) {
            ++counts[times > 0 ? 0 : 2];
            counts[1] += std::max(times - 1, 0);
        }
        for (const Fates fates = fatesOf(m_world, group); const Records& log : fates.logs())
            counts[3] += log.to;
        counts[3] -= std::ssize(m_times[group]);
        return counts;
    }

private:
    void add(ConsumerId consumer, const Records& records, int times) {
        for (Offset offset = records.from; offset < records.to; ++offset)
            m_times[m_world.consumers()[consumer].group][{records.partition, offset}] += times;
    }

    EventSink m_sink{.wantRoutine = true};
    World m_world;
    /// How often each record that was handed out has been processed.
    std::map<GroupId, std::map<std::pair<TopicPartition, Offset>, int>> m_times;
};

/// A variable that is set, but not to a positive number, gives 0.
int countFrom(const char* variable, int fallback) {
    return qEnvironmentVariableIsSet(variable) ? std::max(qEnvironmentVariableIntValue(variable), 0)
                                               : fallback;
}

const StepFilter anyStep{[](std::span<const Event>) { return true; }};

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    /// LAB_SEEDS=N runs so many seeds, from LAB_FROM on. LAB_SEED=N replays one, prints its events and writes
    /// its scenario into the working folder.
    static void randomRunsHoldTheInvariantsAndSettle() {
        const bool one = qEnvironmentVariableIsSet("LAB_SEED");
        const int first = countFrom(one ? "LAB_SEED" : "LAB_FROM", 1);
        const int count = one ? 1 : countFrom("LAB_SEEDS", 2000);
        QVERIFY2(first > 0 && count > 0, "LAB_SEED, LAB_SEEDS and LAB_FROM take positive numbers");
        QStringList breaches;
        for (int seed = first; seed - first < count && breaches.size() < 20; ++seed) {
            try {
                runChecked(test::randomScenario(seed), one);
            } catch (const std::exception& breach) {
                breaches << QStringLiteral("%1. Replay: LAB_SEED=%2 tst_sweep -maxwarnings 0")
                                .arg(breach.what())
                                .arg(seed);
            }
        }
        if (QFile file(QStringLiteral("seed-%1.yaml").arg(first)); one && file.open(QIODevice::WriteOnly))
            file.write(writeScenario(playable(test::randomScenario(first))));
        for (const QString& breach : breaches)
            qWarning().noquote() << breach;
        QCOMPARE(breaches.size(), 0);
    }

    /// Runs that once broke an invariant. As files, they stay the same when the generator changes. The
    /// description of each is a line of its trace, which shows that the run still gets to the case.
    static void pastBreachesStayMended_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(LAB_SOURCE_DIR "/tests/model/regressions").entryInfoList({"*.yaml"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    static void pastBreachesStayMended() {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(file.readAll());
        const Scenario scenario = test::scenarioFrom(text);
        QVERIFY_THROWS_NO_EXCEPTION(runChecked(scenario, false));
        QVERIFY(test::Run(text).until(settledBy).transcript(".").contains(
            QString::fromStdString(scenario.description)));
    }

    static void theTotalsAgreeWithACountOfSingleRecords() {
        QList<qint64> seen(4);
        for (int seed = 1; seed <= 100; ++seed) {
            Census census(test::randomScenario(seed));
            for (const Group& group : census.world().groups()) {
                const RecordTotals totals = fatesOf(census.world(), group.id).totals();
                // Once a group has drained, only a record that was given up can be pending.
                const QList<qint64> reported{totals.processed, totals.duplicates,
                                             totals.lost + totals.pending, totals.skipped};
                QCOMPARE(reported, census.of(group.id));
                std::ranges::transform(seen, reported, seen.begin(), std::plus{});
            }
        }
        QVERIFY2(!seen.contains(0), "some fate never came up");
    }

    static void theCheckerNoticesAnUnsettledGroup() {
        Scenario scenario = test::randomScenario(1);
        const std::string newcomer = std::get<action::Add>(scenario.timeline.back().action).consumer;
        scenario.timeline.push_back({settledBy - 1s, action::Process{action::Process::Verb::Kill, newcomer}});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, runChecked(scenario, false));
    }

    static void speedAndSeekingNeverChangeARun() {
        for (int seed = 1; seed <= 20; ++seed) {
            History straight(test::randomScenario(seed));
            straight.advance(Moment::endOf(47s));
            History jerky(straight.scenario());
            Random random(seed);
            for (int jump = 0; jump < 12; ++jump)
                jerky.seek(Moment::endOf(Time(random.below(600'000'000))));
            jerky.seek(Moment::endOf(30s));
            while (jerky.advance(Moment::endOf(47s), {anyStep.accepts, true}, 3) != History::Halt::Arrived) {
            }
            QVERIFY2(jerky.world() == straight.world(), qPrintable(QString::number(seed)));
            QCOMPARE(jerky.eventsSoFar(), straight.events().size());
        }
    }

    static void steppingBackRetracesSteppingForward() {
        for (const bool routine : {false, true}) {
            const StepFilter filter{anyStep.accepts, routine};
            History history(test::randomScenario(3));
            history.advance(Moment::endOf(10s));
            std::vector<World> visited;
            while (visited.size() < 40) {
                history.seek(history.findNext(filter, never, 100'000).value());
                visited.push_back(history.world());
            }
            for (visited.pop_back(); !visited.empty(); visited.pop_back()) {
                history.seek(history.findPrevious(filter, 100'000).value());
                QVERIFY(history.world() == visited.back());
            }
        }
    }

    static void actingInThePastEqualsHavingScriptedIt() {
        for (int seed = 1; seed <= 20; ++seed) {
            const Scenario scripted = test::randomScenario(seed);
            Scenario shorter = scripted;
            shorter.timeline.resize(6);
            History live(shorter);
            live.advance(Moment::endOf(10min));
            live.seek(Moment::endOf(seed * 3s));
            live.setTimeline(scripted.timeline);
            live.seek(Moment::endOf(3min));
            History expected(scripted);
            expected.advance(Moment::endOf(3min));
            QVERIFY2(live.world() == expected.world(), qPrintable(QString::number(seed)));
            QCOMPARE(live.events().size(), expected.events().size());
            const auto highest = [](const History& history) {
                std::int64_t lag = 0;
                for (const LagSeries::Sample& sample : history.lag().of(GroupId{0}))
                    lag = std::max(lag, sample.lag);
                return lag;
            };
            QCOMPARE(highest(live), highest(expected));
        }
    }
};

QTEST_APPLESS_MAIN(SweepTest)
#include "tst_sweep.moc"
