#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

#include <algorithm>

using namespace lab;
using test::TestRun;

namespace {

TestRun oneConsumer(const QString& app, const QString& timeline, const QString& producer = "rate: 0",
                    const QString& config = {}) {
    return TestRun::settled(
        1,
        QStringLiteral("app: {%1}, config: {%2}, consumers: [{name: a, assignment: [t-0]}]").arg(app, config),
        timeline, "producers: [{name: p, topic: t, " + producer + "}]");
}

double delayOf(const TestRun& run, const QString& which) {
    return run.group()["delay_ms"].toObject()[which].toDouble() / 1000;
}

bool isNear(double value, double expected, double share) {
    return std::abs(value - expected) <= expected * share;
}

double written(const TestRun& run) {
    return static_cast<double>(run.world().logs()[{TopicId{0}, 0}].end);
}

} // namespace

#define NEAR(value, expected, share)                                                                         \
    QVERIFY2(isNear(value, expected, share), QByteArray::number(static_cast<double>(value)))

/// Traffic, the time that records take, and the delay that follows from the two.
class LoadTest : public QObject {
    Q_OBJECT

private slots:
    static void theDelayOfABurstIsEachRecordsPlaceInTheQueue() {
        TestRun run = oneConsumer("processing: 100ms", "{at: 1s, do: produce, topic: t, count: 1000}");
        run.until(3min);
        NEAR(delayOf(run, "median"), 50, 0.04);
        NEAR(delayOf(run, "p99"), 99, 0.04);
        NEAR(delayOf(run, "worst"), 100, 0.005);
    }

    static void theWorstDelayIsTheLengthOfAnOutage() {
        TestRun run =
            oneConsumer("processing: 1ms", "{at: 10s, do: stop-downstream, group: g, for: 40s}", "rate: 10");
        NEAR(delayOf(run.until(10min), "worst"), 40, 0.01);
        QCOMPARE_LT(delayOf(run, "median"), 0.05);
        // 400 of 6000 records waited, evenly from 0 to 40 s, and the worst hundredth is 60 of them.
        NEAR(delayOf(run, "p99"), 34, 0.05);
    }

    static void aSlowServiceMultipliesTheTimeOfEachRecord() {
        TestRun run =
            oneConsumer("processing: 100ms", "{at: 0s, do: produce, topic: t, count: 5000}, {at: 10s, "
                                             "do: slow-downstream, group: g, times: 5, for: 50s}");
        NEAR(run.until(70s).records("processed"), 100 + 100 + 100, 0.01);
    }

    static void recordsTakeTheMedianAndP99ThatWereAskedFor() {
        // So rare that none waits for another.
        TestRun run = oneConsumer("processing: {median: 100ms, p99: 2s}", {}, "rate: 0.1");
        run.until(20h);
        NEAR(delayOf(run, "median"), 0.1, 0.12);
        NEAR(delayOf(run, "p99"), 2, 0.15);
    }

    static void aSpreadCostsNoMoreStepsThanAFixedTime() {
        const auto stepsWith = [](const QString& processing) {
            TestRun run =
                oneConsumer("processing: " + processing, "{at: 0s, do: produce, topic: t, count: 200000}");
            run.until(30min);
            return run.records("processed") == 200'000 ? run.world().steps() : 0;
        };
        const auto spread = stepsWith("{median: 1ms, p99: 20ms}");
        QCOMPARE_GT(spread, 0);
        QCOMPARE_LT(spread, stepsWith("2ms") * 3 / 2);
    }

    static void trafficRampsSpikesAndFollowsADay() {
        NEAR(written(oneConsumer({}, "{at: 0s, do: set-rate, producer: p, rate: 30, over: 100s}", "rate: 10")
                         .until(200s)),
             2000 + 3000, 0.03);
        NEAR(written(oneConsumer({}, "{at: 50s, do: set-rate, producer: p, rate: 80, for: 20s}", "rate: 10")
                         .until(100s)),
             800 + 1600, 0.005);
        TestRun day = oneConsumer({}, {}, "rate: 10, daily-peak: 5, day: 24m");
        const double untilNoon = written(day.until(11min + 30s));
        NEAR(written(day.until(12min + 30s)) - untilNoon, 50 * 60, 0.03);
        NEAR(written(day.until(24min)), 30 * 24 * 60, 0.02);
    }

    static void workersLoseNothingIfOnlyFinishedWorkIsCommitted() {
        const QString timeline = "{at: 0s, do: produce, topic: t, count: 400}, {at: 12s, do: kill, consumer: "
                                 "a}, {at: 13s, do: start, consumer: a}";
        QCOMPARE_GT(oneConsumer("processing: 1s, workers: 4", timeline).until(5min).records("lost"), 300);
        TestRun run = oneConsumer("processing: 1s, workers: 4, commit: finished", timeline);
        QCOMPARE(run.until(5min).records("lost"), 0);
        QCOMPARE(run.records("processed"), 400);
        QCOMPARE_LE(run.records("duplicates"), 8);
    }

    static void aBoundedQueueBoundsWhatAKillLoses() {
        TestRun run =
            oneConsumer("processing: 1s, workers: 4, queue-limit: 20",
                        "{at: 0s, do: produce, topic: t, count: 400}, {at: 12s, do: kill, consumer: "
                        "a}, {at: 13s, do: start, consumer: a}",
                        "rate: 0", "max.poll.records: 10");
        const int lost = run.until(5min).records("lost");
        QVERIFY2(lost > 0 && lost <= 20 + 10 + 4, QByteArray::number(lost));
    }

    static void drainingOnRevocationPreventsRepeatsWithinItsLimit() {
        const auto duplicates = [](const QString& limit) {
            return TestRun::settled(
                       2,
                       "app: {processing: 1s, workers: 2, queue-limit: 10, commit: finished, "
                       "drain-on-revoke: " +
                           limit +
                           "}, config: {max.poll.records: 4}, consumers: [{name: a, assignment: [t-0, t-1]}]",
                       "{at: 0s, do: produce, topic: t, count: 200}, {at: 10s, do: add, group: g, consumer: "
                       "b}")
                .until(5min)
                .records("duplicates");
        };
        QCOMPARE(duplicates("30s"), 0);
        QCOMPARE_GT(duplicates("1s"), 0);
    }

    static void aFailedCommitCanBeFatal() {
        const auto status = [](const QString& app) {
            return oneConsumer("processing: 2s, commit: sync, " + app,
                               "{at: 0s, do: produce, topic: t, count: 5}", "rate: 0",
                               "max.poll.interval.ms: 6000")
                .until(20s)
                .consumer("a")["status"]
                .toString();
        };
        QCOMPARE(status("on-commit-failure: log"), "running");
        QCOMPARE(status("on-commit-failure: crash"), "failed");
    }
};

LAB_SUITE(LoadTest)
#include "tst_load.moc"
