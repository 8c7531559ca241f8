#include "app/formats/scenario_writer.h"
#include "app/words/trace.h"
#include "model/sim/world/history.h"
#include "model/sim/world/snapshots.h"
#include "tests/portable/checker.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace lab;

namespace {

using test::settledBy;

void runChecked(const Scenario& scenario, bool trace) {
    test::runChecked(scenario, [trace](const Event& event, const World& world) {
        if (trace)
            qInfo().noquote() << traceLine(event, world.setup());
    });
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
                if (const auto* locked = event.as<event::RecordsAcquired>())
                    add(locked->consumer, locked->records, 0);
                if (const auto* dead = event.as<event::RecordsArchived>(); dead && dead->deadLetters.valid())
                    for (Offset offset = dead->records.from; offset < dead->records.to; ++offset)
                        m_deadLetters.insert({dead->group, {dead->records.partition, offset}});
            }
        }
    }

    [[nodiscard]] const World& world() const { return m_world; }
    /// Processed, duplicates, handed out in vain, and never handed out or dead letters.
    [[nodiscard]] QList<qint64> of(GroupId group) {
        QList<qint64> counts(4);
        for (const auto& [record, times] : m_times[group]) {
            ++counts[times > 0 ? 0 : m_deadLetters.contains({group, record}) ? 3 : 2];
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
    std::set<std::pair<GroupId, std::pair<TopicPartition, Offset>>> m_deadLetters;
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
    static void randomRunsHoldTheInvariantsAndSettle_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("percent");
        QTest::newRow("one protocol") << 1 << 100;
        if (qEnvironmentVariableIsSet("LAB_SEED") || qEnvironmentVariableIsSet("LAB_FROM"))
            return;
        QTest::newRow("migration") << test::migrationSeeds << 25;
        QTest::newRow("share groups") << test::shareSeeds << 15;
    }

    static void randomRunsHoldTheInvariantsAndSettle() {
        QFETCH(int, from);
        QFETCH(int, percent);
        const bool one = qEnvironmentVariableIsSet("LAB_SEED");
        const int first = countFrom(one ? "LAB_SEED" : "LAB_FROM", from);
        const int count = one ? 1 : (countFrom("LAB_SEEDS", 2000) * percent + 99) / 100;
        QVERIFY2(first > 0 && count > 0, "LAB_SEED, LAB_SEEDS and LAB_FROM take positive numbers");
        QStringList breaches;
        for (int seed = first; seed - first < count && breaches.size() < 20; ++seed) {
            try {
                runChecked(test::randomScenario(seed), one);
            } catch (const std::exception& breach) {
                breaches << QStringLiteral("%1. Replay: LAB_SEED=%2 model_suites tst_sweep -maxwarnings 0")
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
        QVERIFY(test::TestRun(text).until(settledBy).transcript(".").contains(
            QString::fromStdString(scenario.description)));
    }

    static void theTotalsAgreeWithACountOfSingleRecords() {
        QList<qint64> seen(4);
        for (const int seed : test::seedsOfEveryKind(100)) {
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
        for (const int seed : test::seedsOfEveryKind(20)) {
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
        for (const int seed : test::seedsOfEveryKind(20)) {
            const Scenario scripted = test::randomScenario(seed);
            Scenario shorter = scripted;
            shorter.timeline.resize(6);
            History live(shorter);
            live.advance(Moment::endOf(10min));
            live.seek(Moment::endOf(seed % 100 * 3s));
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

LAB_SUITE(SweepTest)
#include "tst_sweep.moc"
