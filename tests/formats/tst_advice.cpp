#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "app/formats/scorecard.h"
#include "model/whatif/advice.h"
#include "model/whatif/script.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace lab;
using namespace lab::test;
using namespace lab::whatif;
using Risk = Advice::Kind;

namespace {

QString wordsOf(const Changes& changes) {
    QStringList words;
    for (const Change& each : changes)
        words << ScoreWords::change(each);
    return words.join(u' ');
}

/// The fix of the only advice of that kind, after a second of the run.
QString remedyIn(const Scenario& scenario, Risk risk, Time at = 1s) {
    for (const Advice& advice : adviseOn(worldAt(scenario, at), {}, 5s))
        if (advice.kind == risk)
            return wordsOf(advice.remedy());
    return "no such advice";
}

Scenario withKeys(Scenario scenario, KeySpec keys) {
    scenario.producers.front().keys = std::move(keys);
    return scenario;
}

/// A group as a team might run it, from calm to overloaded, with some of the risks.
Scenario drawnSetup(std::uint64_t seed) {
    Random random(seed);
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return std::string(choices.begin()[random.below(std::ssize(choices))]);
    };
    Scenario scenario;
    GroupSpec& group = scenario.groups.emplace_back(GroupSpec{"g"});
    group.defaults.subscribe.emplace();
    for (auto left = 1 + random.below(5) / 3; left > 0; --left) {
        const std::string topic = "t" + std::to_string(left);
        scenario.topics.push_back({topic, 1 + static_cast<int>(random.below(12))});
        const std::array keys{
            KeySpec{}, KeySpec{}, KeySpec{KeySpec::Mode::None},
            KeySpec{KeySpec::Mode::Count, 3 + static_cast<int>(random.below(200))},
            KeySpec{KeySpec::Mode::Weighted, 0, {{"hot", 7}, {"a", 1}, {"b", 1}, {"c", 1}}}};
        scenario.producers.push_back({"p" + topic, topic, (1 + random.below(30)) * oneRecordPerSecond,
                                      keys.at(random.below(keys.size()))});
        group.defaults.subscribe->push_back(topic);
    }
    group.defaults.config = {{"auto.offset.reset", pick({"earliest", "earliest", "earliest", "latest"})},
                             {"max.poll.interval.ms", pick({"300000", "300000", "30000"})}};
    group.defaults.config.merge(patchFor(static_cast<RebalanceStyle>(random.below(3))));
    if (random.below(3) == 0)
        group.defaults.config["group.instance.id"] = "${name}";
    group.defaults.app = {{"processing", pick({"5ms", "40ms", "100ms", "250ms", "700ms"})},
                          {"commit", pick({"auto", "auto", "auto", "sync", "async", "each-record",
                                           "before-processing", "never"})},
                          {"workers", pick({"0", "0", "0", "0", "4"})},
                          {"on-error", pick({"crash", "crash", "retry", "skip-batch"})}};
    const int concurrency = random.below(4) == 0 ? 2 : 1;
    for (auto count = 1 + random.below(6); std::ssize(group.consumers) < count;)
        group.consumers.push_back(
            {.name = "c" + std::to_string(group.consumers.size() + 1), .concurrency = concurrency});
    if (random.below(4) == 0)
        group.consumers[random.below(std::ssize(group.consumers))].overrides.app["processing"] = "2s";
    if (scenario.topics.size() > 1 && random.below(3) == 0)
        group.consumers.back().overrides.subscribe = {{"t1"}};
    return scenario;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    /// Three consumers of six partitions, at 100 ms a record: each can process 10 a second.
    static void overloadIsMetWithConsumersAndThenWithPartitions() {
        // With fewer than six, one of them still has two partitions: 11.7 records a second.
        QCOMPARE(remedyIn(calm("rate=35"), Risk::Overloaded), "consumers=6");
        // 100 / 14 is the first that leaves a quarter to spare.
        QCOMPARE(remedyIn(calm("rate=100"), Risk::Overloaded), "consumers=14 partitions=14");
        // Twelve of them get 8.3 each, which spares the topic from new partitions.
        QCOMPARE(remedyIn(calm("rate=100 partitions=12"), Risk::Overloaded), "consumers=12");
        QCOMPARE(remedyIn(calm("rate=100 concurrency=2"), Risk::Overloaded), "consumers=7 partitions=14");
        QCOMPARE(remedyIn(calm("rate=35 group.max.size=4"), Risk::Overloaded),
                 "consumers=6 group.max.size=6");
    }

    static void manyKeysAreMetWithConsumersToo() {
        const QString remedy =
            remedyIn(withKeys(calm("rate=35"), {KeySpec::Mode::Count, 10'000}), Risk::Overloaded);
        QCOMPARE(remedy, "consumers=6");
    }

    static void oneKeyThatOutrunsAConsumerNeedsOtherKeys() {
        // 16 of the 20 records a second have one key, and three consumers could process 30.
        const Scenario hot = withKeys(calm("rate=20"), {KeySpec::Mode::Weighted, 0, {{"hot", 4}, {"a", 1}}});
        QCOMPARE(remedyIn(hot, Risk::UnevenLoad), "keys=even");
        checkAll(worldAt(hot, 1s), 5s);
    }

    static void aSlowConsumerIsTakenOut() {
        // c3 takes 4 s a record and is sent two a second, which no batch size can help.
        const Scenario slow = example("5-slow-member");
        QCOMPARE(remedyIn(slow, Risk::SlowConsumer, 4s), "without=c3");
        QCOMPARE(remedyIn(slow, Risk::SlowBatch, 4s), "max.poll.records=37 without=c3");
        QCOMPARE(remedyIn(slow, Risk::SlowConsumer, 10s), "without=c3");
        QCOMPARE(remedyIn(slow, Risk::SlowConsumer, 80s), "no such advice");
    }

    static void aSlowConsumerIsComparedWithAllThatReadItsTopics() {
        Scenario scenario = calm("style=consumer");
        scenario.topics.push_back({"refunds", 4});
        scenario.producers.push_back({"desk", "refunds", 4 * oneRecordPerSecond});
        GroupSpec& group = scenario.groups.front();
        group.defaults.subscribe = std::vector<std::string>{"orders", "refunds"};
        group.consumers.back().overrides = {{}, {{"processing", "2s"}}, std::vector<std::string>{"refunds"}};
        settle(scenario, group.id);
        QCOMPARE(remedyIn(scenario, Risk::SlowConsumer), "without=c3");
        checkAll(worldAt(scenario, 1s), 5s);
    }

    static void aGroupsOwnSessionIsTheOneToLengthen() {
        const World world =
            worldAt(calm("style=consumer group.instance.id=${name} consumer.session.timeout.ms=46s"), 1s);
        QCOMPARE(wordsOf(adviseOn(world, {}, 46s).at(0).remedy()),
                 "consumer.session.timeout.ms=65000 group.consumer.max.session.timeout.ms=65000");
        checkAll(world, 46s);
    }

    static void givingUpWorkersComesWithTheConsumersThatReplaceThem() {
        QCOMPARE(remedyIn(calm("workers=4"), Risk::CommitAheadOfWorkers), "workers=0");
        QCOMPARE(remedyIn(calm("workers=4 rate=35"), Risk::CommitAheadOfWorkers), "workers=0 consumers=6");
    }

    static void ownersThatNoAssignorWouldPickAreRebalanced() {
        Scenario lopsided = calm("rate=15");
        auto& consumers = lopsided.groups.front().consumers;
        for (ConsumerSpec& other : std::span(consumers).subspan(1))
            std::ranges::move(std::exchange(*other.assignment, {}),
                              std::back_inserter(*consumers.front().assignment));
        QCOMPARE(remedyIn(lopsided, Risk::Overloaded), "consumers=4");
        checkAll(worldAt(lopsided, 1s), 5s);
    }

    static void aRestartJustWithinTheSessionIsARiskWithoutACommitOnClose() {
        const World manual = worldAt(calm("group.instance.id=${name} commit=sync"), 1s);
        QCOMPARE(adviseOn(manual, {}, 44s).size(), 1U);
        checkAll(manual, 44s);
        QVERIFY(adviseOn(manual, {}, 41s).empty());
        QVERIFY(adviseOn(worldAt(calm("group.instance.id=${name}"), 1s), {}, 44s).empty());
    }

    static void aSoundSetupGetsNoAdvice() {
        for (const char* changes : {"", "consumers=6", "processing=590ms rate=1", "group.instance.id=${name}",
                                    "commit=sync rate=29"})
            QVERIFY2(adviseOn(worldAt(calm(changes), 1s), {}, 40s).empty(), changes);
    }

    static void eachRiskFailsAndItsFixDoesNot_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<int>("risk");
        const auto rows = [](Risk risk, const char* changes) {
            for (const char* way : {"", " style=cooperative group.instance.id=${name}", " style=consumer"})
                QTest::addRow("%s%s", changes, way) << QString(changes) + way << static_cast<int>(risk);
        };
        rows(Risk::SlowBatch, "processing=700ms rate=1");
        rows(Risk::SlowBatch, "processing=12s max.poll.interval.ms=10s rate=0");
        rows(Risk::IdleConsumers, "consumers=8");
        rows(Risk::SlowStaticRestart, "group.instance.id=${name}");
        rows(Risk::CommitAheadOfWorkers, "workers=4");
        rows(Risk::CommitAheadOfWorkers, "workers=8 processing=2s commit=sync rate=1");
        rows(Risk::CommitBeforeProcessing, "commit=before-processing");
        rows(Risk::NoCommits, "commit=never");
        rows(Risk::SkippedBatch, "on-error=skip-batch");
        rows(Risk::Overloaded, "rate=31");
        rows(Risk::Overloaded, "rate=100");
        rows(Risk::LatestSkipsNewPartitions, "auto.offset.reset=latest");
    }
    static void eachRiskFailsAndItsFixDoesNot() {
        QFETCH(QString, changes);
        QFETCH(int, risk);
        const World world = worldAt(calm(changes), 1s);
        const Time downtime = static_cast<Risk>(risk) == Risk::SlowStaticRestart ? 70s : 5s;
        QCOMPARE(std::ranges::count(adviseOn(world, {}, downtime), static_cast<Risk>(risk), &Advice::kind),
                 1);
        checkAll(world, downtime);
    }

    static void eachRiskIsShownBesideAnyOther_data() {
        QTest::addColumn<QString>("changes");
        const QStringList faults{
            "max.poll.interval.ms=30s", "consumers=8",  "group.instance.id=${name}", "workers=4",
            "commit=before-processing", "commit=never", "on-error=skip-batch",       "rate=70",
            "auto.offset.reset=latest"};
        const QStringList ways{"", " style=cooperative", " style=consumer"};
        for (int one = 0; one < faults.size(); ++one)
            for (int other = 0; other < one; ++other) {
                const QString both = faults[one] + u' ' + faults[other] + ways[(one + other) % 3];
                QTest::newRow(qPrintable(both)) << both;
            }
    }
    static void eachRiskIsShownBesideAnyOther() {
        QFETCH(QString, changes);
        const World world = worldAt(calm(changes), 1s);
        QVERIFY(!adviseOn(world, {}, 70s).empty());
        checkAll(world, 70s);
    }

    static void rangeLeavesConsumersIdleAcrossTopics() {
        const Scenario scenario =
            scenarioFrom("{topics: [{name: a, partitions: 2}, {name: b, partitions: 2}],"
                         " groups: [{id: g, subscribe: [a, b], consumers: 4}]}");
        QCOMPARE(remedyIn(scenario, Risk::RangeLeavesIdle), "partition.assignment.strategy=roundrobin");
        checkAll(worldAt(scenario, 1s), 5s);
    }

    static void adviceOnDeployedGroupsWorks_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<Risk>("risk");
        for (const auto& [changes, risk] :
             {std::pair("client=spring", Risk::BatchOutlastsShutdown),
              {"client=spring listener=batch", Risk::BatchOutlastsShutdown},
              {"client=spring enable.auto.commit=true", Risk::BatchOutlastsShutdown},
              {"kind=deployment", Risk::BatchOutlastsShutdown},
              {"kind=statefulset commit=sync style=consumer", Risk::BatchOutlastsShutdown},
              {"kind=deployment group.instance.id=${name}", Risk::StaticInDeployment},
              {"client=librdkafka", Risk::StoredBeforeProcessing},
              {"client=librdkafka kind=deployment style=consumer", Risk::StoredBeforeProcessing},
              {"client=librdkafka workers=4", Risk::CommitAheadOfWorkers}})
            QTest::newRow(changes) << QString(changes) << risk;
    }
    static void adviceOnDeployedGroupsWorks() {
        QFETCH(QString, changes);
        QFETCH(Risk, risk);
        QCOMPARE_NE(remedyIn(calm(changes), risk), "no such advice");
        checkAll(worldAt(calm(changes), 1s), 5s);
    }

    static void allAdviceOnTheExamplesWorks() {
        std::size_t pieces = 0;
        for (const QFileInfo& file : QDir(examplesFolder).entryInfoList({"*.yaml"})) {
            const Scenario scenario = example(file.completeBaseName());
            std::set<Time> times{1s, scenario.duration};
            for (const TimedAction& entry : scenario.timeline)
                times.insert(entry.at + 1s);
            std::vector<Advice> last;
            for (const Time time : times) {
                const World world = worldAt(scenario, time);
                if (const auto now = adviseOn(world, {}, 50s); std::exchange(last, now) == now)
                    continue;
                pieces += last.size();
                checkAll(world, 50s);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.fileName()));
            }
        }
        QVERIFY(pieces >= 8);
    }

    /// LAB_SEEDS tries more of them.
    static void allAdviceOnDrawnSetupsWorks_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("LAB_SEEDS"), 40); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void allAdviceOnDrawnSetupsWorks() {
        QFETCH(int, seed);
        const Scenario scenario = drawnSetup(seed);
        // Half are asked while the group is still forming.
        const World world = worldAt(scenario, seed % 2 == 0 ? 1s : 20s);
        for (const Advice& advice : adviseOn(world, {}, 50s))
            m_drawnRisks.insert(advice.kind);
        checkAll(world, 50s);
        QVERIFY2(!QTest::currentTestFailed(), writeScenario(scenario));
    }
    void theDrawnSetupsRunMostRisks() {
        QVERIFY2(m_drawnRisks.size() >= 11, QByteArray::number(m_drawnRisks.size()));
    }

private:
    /// Every piece of advice asks for what a person can do, and clears in its run what goes wrong without it.
    static void checkAll(const World& world, Time downtime) {
        const std::vector<Advice> all = adviseOn(world, {}, downtime);
        for (const Advice& advice : all) {
            const Proof proof = proofOf(advice, all, world);
            const QByteArray about = QStringLiteral("risk %1, fix %2, aside %3")
                                         .arg(static_cast<int>(advice.kind))
                                         .arg(wordsOf(advice.remedy()), wordsOf(proof.aside))
                                         .toUtf8();
            QVERIFY2(!advice.remedy().empty() && !proof.problem, about);
            for (const char* beyondReach : {"processing", "rate", "downtime"})
                QVERIFY2(std::ranges::count(advice.remedy(), beyondReach, &Change::key) == 0, about);
            QVERIFY2(advice.strikes(scoresOf(proof.failing)), about);
            const Scores fixed = scoresOf(proof.fixed);
            QVERIFY2(!advice.strikes(fixed), about);
            QVERIFY2(advice.isClearedIn(fixed), about);
            QVERIFY2(highestOf(fixed)[Outcome::Refused] == 0, about);
            QVERIFY2(std::ranges::count(adviseOn(worldAt(proof.fixed.scenario, 1s), {}, downtime),
                                        advice.kind, &Advice::kind) == 0,
                     about);
            QVERIFY2(readScenario(writeScenario(proof.fixed.scenario)).scenario == proof.fixed.scenario,
                     about);
        }
    }

    std::set<Risk> m_drawnRisks;
};

LAB_SUITE(AdviceTest)
#include "tst_advice.moc"
