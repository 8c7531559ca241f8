#include "model/sim/world/snapshots.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

/// One batch of 500 records, taken up at about 1 s and done at 10 ms each.
TestRun oneBatch(const QString& app, const QString& timeline) {
    return TestRun::settled(1,
                            QStringLiteral("app: {%1}, consumers: [{name: a, assignment: [t-0]}]").arg(app),
                            "{at: 1s, do: produce, topic: t, count: 500}, " + timeline);
}

constexpr auto poison400 = "{at: 0s, do: poison, topic: t, partition: 0, offset: 400}";

} // namespace

/// Errors, workers, processes and supervisors, and what they do to records.
class ApplicationTest : public QObject {
    Q_OBJECT

private slots:
    static void aRecordThrows_data() {
        QTest::addColumn<QString>("app");
        QTest::addColumn<QString>("status");
        QTest::addColumn<int>("processed");
        QTest::addColumn<int>("lost");
        QTest::newRow("crash") << "on-error: crash"
                               << "failed" << 400 << 0;
        QTest::newRow("close") << "on-error: close"
                               << "failed" << 400 << 100;
        QTest::newRow("close, by hand") << "on-error: close, commit: sync"
                                        << "failed" << 400 << 0;
        QTest::newRow("skip-batch") << "on-error: skip-batch"
                                    << "running" << 400 << 100;
        QTest::newRow("skip-record") << "on-error: skip-record"
                                     << "running" << 499 << 1;
        QTest::newRow("skip-record, each") << "on-error: skip-record, commit: each-record"
                                           << "running" << 499 << 1;
        QTest::newRow("retry") << "on-error: retry"
                               << "running" << 400 << 0;
        QTest::newRow("workers skip") << "on-error: skip-batch, workers: 4"
                                      << "running" << 499 << 1;
        QTest::newRow("workers retry") << "on-error: retry, workers: 4"
                                       << "running" << 499 << 0;
        QTest::newRow("workers crash") << "workers: 4, commit: sync"
                                       << "failed" << 400 << 100;
    }

    static void aRecordThrows() {
        QFETCH(QString, app);
        TestRun run = oneBatch(app, poison400);
        QTEST(run.until(20s).consumer("a")["status"].toString(), "status");
        QTEST(run.records("processed"), "processed");
        QTEST(run.records("lost"), "lost");
        QCOMPARE(run.consumer("a")["errors"], QJsonValue(QJsonArray{"RuntimeException"}));
        QCOMPARE(run.causesOf("^a throws").last(), "do: poison t-0@400");
    }

    static void aRetryOfOneThrowLosesNothing() {
        for (const char* app : {"on-error: retry", "on-error: retry, workers: 3"}) {
            TestRun run =
                oneBatch(app, "{at: 2s, do: throw, consumer: a}, {at: 15s, do: throw, consumer: a}, "
                              "{at: 16s, do: produce, topic: t, count: 1}");
            QCOMPARE(run.until(20s).transcript("throws").size(), 2);
            QCOMPARE(run.records("processed"), 501);
            QCOMPARE(run.records("duplicates"), 0);
        }
    }

    static void workersRunSideBySide() {
        TestRun run = oneBatch("processing: 1s, workers: 8", "{at: 40s, do: stop, consumer: a}");
        QCOMPARE(run.until(1900ms).records("processed"), 0);
        QCOMPARE(run.until(11500ms).records("processed"), 80);
        // The commit is far ahead, but a live queue has lost nothing.
        QCOMPARE(run.group()["partitions"][0]["committed"], 500);
        QCOMPARE(run.records("lost"), 0);
        QCOMPARE(run.until(63s).consumer("a")["status"], "running");
        QCOMPARE(run.until(65s).consumer("a")["status"], "stopped");
        QCOMPARE(run.records("processed"), 500);
    }

    static void aKillLosesTheQueueAndTheLedgerSaysWhoDroppedIt() {
        TestRun run = oneBatch("processing: 1s, workers: 8", "{at: 11500ms, do: kill, consumer: a}");
        QCOMPARE(run.until(20s).records("lost"), 420);
        const auto mishaps = fatesOf(run.world(), GroupId{0}).mishaps(10);
        QCOMPARE(mishaps.size(), 1U);
        QVERIFY(mishaps[0].passes == (std::vector<Pass>{{ConsumerId{0}, 80, 500, 11500ms, 11500ms}}));
    }

    static void aSupervisorMeetsThePoisonAgain() {
        TestRun run =
            TestRun::settled(1,
                             "config: {group.instance.id: a}, app: {restart-after: 10s}, consumers: "
                             "[{name: a, assignment: [t-0]}]",
                             QStringLiteral("{at: 1s, do: produce, topic: t, count: 500}, ") + poison400);
        QCOMPARE(run.until(34s).transcript("throws").size(), 3);
        QCOMPARE(run.records("duplicates"), 800);
        const std::vector<Pass> passes = fatesOf(run.world(), GroupId{0}).mishaps(10).at(0).passes;
        QCOMPARE(passes.size(), 3U);
        QVERIFY(passes[0].lastAt < 5100ms && passes[1].firstAt > 15s && passes[2].firstAt > 29s);
    }

    static void aSupervisorLeavesAKilledProcessAlone() {
        QCOMPARE(oneBatch("restart-after: 1s", "{at: 2s, do: kill, consumer: a}")
                     .until(20s)
                     .consumer("a")["status"],
                 "killed");
    }

    static void theMembersOfAProcessStartAndDieTogether() {
        TestRun run =
            TestRun::settled(3,
                             "config: {client.id: '${name}'}, app: {restart-after: 60s}, consumers: "
                             "[{name: a, concurrency: 3}]",
                             "{at: 10s, do: throw, consumer: a-1}, {at: 11s, do: produce, topic: t, count: "
                             "3}, {at: 90s, do: stop, consumer: a}");
        QCOMPARE(run.until(9s).assignment("a-2"), "t-2");
        QVERIFY(run.consumer("a-2")["member_id"].toString().startsWith("a-2-"));
        QCOMPARE(run.until(89s).transcript("^a-. (failed|started)", 10s),
                 (QStringList{"a-1 failed", "a-0 failed", "a-2 failed", "a-0 started", "a-1 started",
                              "a-2 started"}));
        QCOMPARE(run.until(100s).group()["state"], "Empty");
    }

    static void aRollingRestartTakesThemInTurn() {
        TestRun run =
            TestRun::settled(3, "consumers: 3",
                             "{at: 20s, do: rolling-restart, group: g, every: 15s, after: 2s, config: "
                             "{partition.assignment.strategy: [roundrobin, range]}}");
        QCOMPARE(run.until(80s).transcript("stopping|started", 10s),
                 (QStringList{"c1 stopping", "c1 started", "c2 stopping", "c2 started", "c3 stopping",
                              "c3 started"}));
        QCOMPARE(run.secondsAt("c3 stopping"), 50.0);
        QCOMPARE(run.causesOf("c3 stopping").last(), "do: rolling-restart g");
        QCOMPARE(run.group()["assignor"], "roundrobin");
    }
};

LAB_SUITE(ApplicationTest)
#include "tst_application.moc"
