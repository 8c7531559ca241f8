#include "model/core/base/java.h"
#include "model/core/scenario/partitioner.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

/// One batch of 500 reaches `a` at 1 s. Its partner `b` has nothing to do.
TestRun singleBatch(const QString& app, const QString& timeline, const QString& config = {}) {
    return TestRun::settled(2,
                            QStringLiteral("config: {client.id: '${name}', %1}, app: {%2}, consumers: "
                                           "[{name: a, assignment: [t-0]}, {name: b, assignment: [t-1]}]")
                                .arg(config, app),
                            "{at: 1s, do: produce, topic: t, partition: 0, count: 500}, " + timeline);
}

std::vector<Offset> logEnds(const QString& producer, Time until) {
    TestRun run(QStringLiteral("topics: [{name: t, partitions: 3}]\nproducers: [{topic: t, %1}]\ngroups: []")
                    .arg(producer));
    std::vector<Offset> ends;
    run.until(until).world().logs().forEach(
        [&](TopicPartition, const PartitionLog& log) { ends.push_back(log.end); });
    return ends;
}

} // namespace

/// Offsets, commits and what becomes of the records.
class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    static void aSlowBatchHoldsUpTheGroupButItsCommitCounts() {
        TestRun run =
            singleBatch("processing: 400ms, commit: sync", "{at: 10s, do: add, group: g, consumer: c}");
        QCOMPARE(run.until(200s).group()["state"], "PreparingRebalance");
        QCOMPARE(run.assignment("a"), "t-0");
        QCOMPARE(run.assignment("b"), "");
        QCOMPARE(run.until(210s).transcript("removes|meets"), QStringList{});
        QCOMPARE(run.group()["state"], "Stable");
        QCOMPARE(run.records("processed"), 500);
        QCOMPARE(run.records("duplicates"), 0);
    }

    static void aBatchBeyondThePollIntervalIsReplayed() {
        TestRun run = singleBatch("processing: 602ms, commit: sync",
                                  "{at: 2s, do: set, consumer: b, app: {processing: 1ms}}");
        QCOMPARE(run.until(320s).transcript("^a (poll timeout|-> Leave|meets|lost)"),
                 (QStringList{"a poll timeout", "a -> LeaveGroup", "a meets CommitFailedException",
                              "a lost [t-0]"}));
        QCOMPARE(qRound(run.secondsAt("poll timeout")), 301);
        QCOMPARE(run.consumer("a")["errors"], QJsonValue(QJsonArray{"CommitFailedException"}));
        QVERIFY(run.records("duplicates") > 0);
    }

    static void theWaitForABatchCountsAgainstThePollInterval() {
        // The fetch leaves at about 0 s and is answered at 0.4 s; the batch then takes 9.8 s of the 10.
        TestRun run = TestRun::settled(1,
                                       "config: {max.poll.interval.ms: 10000}, app: {processing: 980ms}, "
                                       "consumers: [{name: a, assignment: [t-0]}]",
                                       "{at: 400ms, do: produce, topic: t, count: 10}");
        const double evicted = run.until(11s).secondsAt("poll timeout");
        QVERIFY2(evicted >= 10 && evicted < 10.2, qPrintable(QString::number(evicted)));
    }

    static void aKillAtRecord400_data() {
        QTest::addColumn<QString>("app");
        QTest::addColumn<int>("processed");
        QTest::addColumn<int>("duplicates");
        QTest::addColumn<int>("effects");
        QTest::newRow("auto") << "commit: auto" << 500 << 400 << 400;
        QTest::newRow("sync") << "commit: sync" << 500 << 400 << 400;
        QTest::newRow("idempotent") << "idempotent: true" << 500 << 400 << 0;
        QTest::newRow("before processing") << "commit: before-processing" << 400 << 0 << 0;
    }
    static void aKillAtRecord400() {
        QFETCH(QString, app);
        QFETCH(int, processed);
        TestRun run = singleBatch("processing: 100ms, " + app, "{at: 41.05s, do: kill, consumer: a}");
        QCOMPARE(run.until(41s).records("lost"), 0);
        QCOMPARE(run.until(200s).records("processed"), processed);
        QCOMPARE(run.records("lost"), 500 - processed);
        QTEST(run.records("duplicates"), "duplicates");
        QTEST(run.records("duplicate_effects"), "effects");
    }

    static void committingEachRecordRepeatsNoFinishedOne() {
        TestRun run =
            singleBatch("processing: 100ms, commit: each-record", "{at: 21.05s, do: kill, consumer: a}");
        QCOMPARE(run.until(200s).records("processed"), 500);
        QCOMPARE(run.records("duplicates"), 0);
    }

    static void thePositionRunsAheadOfTheCommit() {
        TestRun run = singleBatch("processing: 100ms", "", "max.poll.records: 200");
        const World& world = run.until(11s).world();
        QCOMPARE(world.consumers().front().client.fetcher.assigned.front().position, 200);
        QCOMPARE(run.records("processed"), 99);
        QCOMPARE(run.group()["partitions"][0]["committed"], 0);
        // Auto-commit is long overdue, but it runs only inside poll().
        QCOMPARE(run.until(22s).group()["partitions"][0]["committed"], 200);
        QCOMPARE(run.group()["peak_lag"], 500);
    }

    static void aStopFinishesTheBatch() {
        TestRun run = singleBatch("processing: 100ms", "{at: 2s, do: stop, consumer: a}");
        QCOMPARE(qRound(run.until(100s).secondsAt("a -> LeaveGroup")), 51);
        QCOMPARE(run.records("duplicates"), 0);
        QCOMPARE(run.group()["partitions"][0]["committed"], 500);
    }

    static void aHangKeepsTheRecordInHand() {
        TestRun run =
            singleBatch("processing: 100ms",
                        "{at: 2.05s, do: hang, consumer: a}, {at: 102.05s, do: resume, consumer: a}");
        QCOMPARE(run.until(100s).records("processed"), 10);
        QCOMPARE(run.until(102'110ms).records("processed"), 11);
        QCOMPARE(run.group()["generation"], 1);
        QCOMPARE(run.group()["unread_ms"], 100'000);
    }

    static void withoutACommitTheResetPolicyDecides_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QString>("fate");
        QTest::addColumn<QString>("status");
        QTest::newRow("earliest") << "earliest"
                                  << "processed"
                                  << "running";
        QTest::newRow("latest") << "latest"
                                << "skipped"
                                << "running";
        QTest::newRow("none") << "none"
                              << "pending"
                              << "failed";
    }
    static void withoutACommitTheResetPolicyDecides() {
        QFETCH(QString, policy);
        QFETCH(QString, fate);
        TestRun run(
            QStringLiteral("topics: [{name: t, partitions: 2, records: [30, 12]}]\n"
                           "groups: [{id: g, subscribe: t, config: {auto.offset.reset: %1}, consumers: [a]}]")
                .arg(policy));
        QCOMPARE(run.until(20s).records(fate), 42);
        QTEST(run.consumer("a")["status"].toString(), "status");
    }

    static void aCommitBeyondTheLogIsReset() {
        TestRun run("topics: [{name: t, records: 5}]\ngroups: [{id: g, subscribe: t, committed: {t-0: 9}, "
                    "consumers: [a]}]");
        QCOMPARE(run.until(10s).transcript("resumes|resets"),
                 (QStringList{"a resumes at [t-0@9]", "a resets to [t-0@5]"}));
    }

    static void groupsKeepTheirOwnOffsetsAndCoordinators() {
        TestRun run("topics: [{name: t, records: 50}]\ngroups:\n"
                    "- {id: orders, subscribe: t, config: {auto.offset.reset: earliest}, consumers: 1}\n"
                    "- {id: billing, subscribe: t, committed: {t-0: 7}, app: {commit: never}, consumers: 1}");
        const auto& groups = run.until(20s).world().groups();
        const TopicPartition only{TopicId{0}, 0};
        QCOMPARE(groups.front().committed[only], 50);
        QCOMPARE(groups.back().committed[only], 7);
        QCOMPARE(groups.front().offsetsPartition, 31);
        QCOMPARE(groups.back().offsetsPartition, 9);
        QVERIFY(groups.front().coordinator != groups.back().coordinator);
    }

    static void producersKeepTheirRate() {
        QCOMPARE(logEnds("rate: 35", 2s), (std::vector<Offset>{24, 23, 23}));
        QCOMPARE(logEnds("rate: 0.5", 9s), (std::vector<Offset>{2, 1, 1}));
    }

    static void keylessRecordsStickToOnePartition() {
        QCOMPARE(std::ranges::max(logEnds("rate: 50, keys: none", 1s)), 50);
    }

    static void aKeyChoosesItsPartition() {
        QCOMPARE(murmur2(""), 275646681);
        QCOMPARE(murmur2("abc"), 479470107);
        QCOMPARE(murmur2("foobar"), -790332482);
        std::vector<Offset> expected(3);
        expected.at(partitionForKey("abc", 3)) += 900;
        expected.at(partitionForKey("b", 3)) += 100;
        QCOMPARE(logEnds("rate: 100, keys: {abc: 9, b: 1}", 10s), expected);
    }

    static void textIsHashedAndSortedAsJavaDoes() {
        QCOMPARE(offsetsPartitionFor("my-consumer-group", 50), 13);
        QCOMPARE(java::hashCode("polygenelubricants"), std::numeric_limits<std::int32_t>::min());
        QCOMPARE(offsetsPartitionFor("polygenelubricants", 50), 0);
        QCOMPARE(java::hashCode("\U0001D11E"), 0xd834 * 31 + 0xdd1e);
        QVERIFY(java::less("\U0001D11E", "\uFB01"));
    }
};

LAB_SUITE(RecordsTest)
#include "tst_records.moc"
