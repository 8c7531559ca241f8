#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

/// The group g is coordinated by broker 1, and 10 records a second arrive.
TestRun twoOnThreeBrokers(const QString& timeline, const QString& extra = {}) {
    return TestRun::settled(
        2,
        "config: {client.id: '${name}'}, consumers: [{name: a, assignment: [t-0]}, {name: b, "
        "assignment: [t-1]}]",
        timeline, "producers: [{name: p, topic: t, rate: 10}]\n" + extra);
}

constexpr auto bothStop = "{at: 1s, do: stop, consumer: a}, {at: 1s, do: stop, consumer: b},";

} // namespace

/// Brokers, the network, retention and offsets.
class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    static void aStableGroupFailsOverWithoutARebalance() {
        TestRun run = twoOnThreeBrokers(
            "{at: 10s, do: kill-broker, broker: 1}, {at: 40s, do: start-broker, broker: 1}");
        QCOMPARE(run.until(18s).group()["coordinator"], 1);
        QCOMPARE(run.until(30s).group()["coordinator"], 2);
        QVERIFY(run.records("pending") <= 2);
        QCOMPARE(run.until(320s).group()["coordinator"], 1);
        QCOMPARE(run.transcript("^a lost its"), (QStringList{"a lost its coordinator: NETWORK_EXCEPTION",
                                                             "a lost its coordinator: NOT_COORDINATOR"}));
        QCOMPARE(run.causesOf("^a lost its").last(), "do: kill-broker 1");
        QCOMPARE(run.group()["generation"], 1);
        QCOMPARE(run.records("duplicates"), 0);
    }

    static void aFailoverForgetsAnUnfinishedRebalance() {
        TestRun run =
            twoOnThreeBrokers("{at: 9s, do: hang, consumer: b}, {at: 10s, do: add, group: g, consumer: c}, "
                              "{at: 15s, do: kill-broker, broker: 1}, {at: 30s, do: resume, consumer: b}");
        QCOMPARE(run.until(50s).transcript("^g moves|^c <- JoinGroup UNKNOWN"),
                 (QStringList{"g moves to broker 2 and forgets its rebalance",
                              "c <- JoinGroup UNKNOWN_MEMBER_ID"}));
        QCOMPARE(run.group()["state"], "Stable");
        QCOMPARE(run.group()["generation"], 2);
    }

    static void aLoneBrokerComesBackWithItsGroup() {
        TestRun run = twoOnThreeBrokers(
            "{at: 10s, do: kill-broker, broker: 1}, {at: 100s, do: start-broker, broker: 1}",
            "cluster: {brokers: 1}");
        QVERIFY(run.until(90s).group()["coordinator"].isNull());
        QVERIFY(run.until(120s).records("pending") <= 2);
        // The leader has dropped its metadata, and takes that for a change.
        QCOMPARE(run.transcript("must rejoin|removes"), (QStringList{"a must rejoin", "b must rejoin"}));
        QCOMPARE(run.group()["generation"], 2);
    }

    static void anyOneBrokerThatComesBackIsFound() {
        for (const QString back : {"1", "2"}) {
            TestRun run = twoOnThreeBrokers(
                "{at: 10s, do: kill-broker, broker: 1}, {at: 11s, do: kill-broker, broker: 2},"
                "{at: 40s, do: start-broker, broker: " +
                    back + "}",
                "cluster: {brokers: 2}");
            QCOMPARE(run.until(45s).transcript("reached its coordinator", 40s).size(), 2);
        }
    }

    static void cutOffFromItsCoordinatorItReadsOn() {
        TestRun run =
            twoOnThreeBrokers("{at: 10s, do: disconnect, consumer: a, from: coordinator}, {at: 80s, do: "
                              "reconnect, consumer: a}");
        QCOMPARE(run.until(70s).assignment("a"), "t-0");
        QCOMPARE(run.assignment("b"), "t-0 t-1");
        QVERIFY(run.records("duplicates") >= 300);
        QCOMPARE(run.causesOf("removes a").last(), "do: disconnect a from its coordinator");
        QCOMPARE(run.until(90s).transcript("^a lost \\["), QStringList{"a lost [t-0]"});
        QCOMPARE(run.assignment("b"), "t-1");
    }

    static void cutOffFromEverythingItReadsNothing() {
        TestRun run = twoOnThreeBrokers("{at: 10s, do: disconnect, consumer: a}");
        QVERIFY(run.until(40s).records("pending") >= 149);
        QVERIFY(run.until(70s).records("duplicates") <= 25);
    }

    static void aSyncCommitGivesUpAfterTheApiTimeout() {
        TestRun run =
            twoOnThreeBrokers("{at: 0s, do: set, group: g, app: {commit: sync}}, {at: 10s, do: disconnect, "
                              "consumer: a, from: coordinator}");
        QCOMPARE(qRound(run.until(80s).secondsAt("a meets TimeoutException")), 70);
    }

    static void oneMessageIsDroppedOrDelayed() {
        TestRun dropped =
            twoOnThreeBrokers("{at: 10s, do: drop-message, consumer: a, request: LeaveGroup}, {at: 10s, "
                              "do: stop, consumer: a}");
        QCOMPARE(dropped.until(70s).transcript("removes"), QStringList{"g removes a: session expired"});
        TestRun delayed =
            twoOnThreeBrokers("{at: 10s, do: delay-message, consumer: a, request: LeaveGroup, by: 7s}, "
                              "{at: 10s, do: stop, consumer: a}");
        QCOMPARE(qRound(delayed.until(70s).secondsAt("removes a: left")), 17);
    }

    static void newPartitionsWaitForTheLeadersMetadata() {
        TestRun run = twoOnThreeBrokers(
            "{at: 10s, do: add-partitions, topic: t, total: 3}, {at: 10s, do: set-rate, producer: "
            "p, rate: 0}, {at: 11s, do: produce, topic: t, partition: 2, count: 7}");
        QCOMPARE(run.until(299s).group()["generation"], 1);
        QCOMPARE(run.until(310s).group()["generation"], 2);
        QCOMPARE(run.records("skipped"), 7);
        QCOMPARE(run.causesOf("PreparingRebalance").last(), "do: add-partitions t 3");
    }

    static void retentionPassesTheCommit() {
        TestRun run = twoOnThreeBrokers(
            bothStop +
            QStringLiteral("{at: 2s, do: set-topic, topic: t, config: {retention.ms: 20000}}, {at: 2s, do: "
                           "set-cluster, config: {log.retention.check.interval.ms: 1000}}, {at: 3s, do: "
                           "set-rate, producer: p, rate: 0},"
                           "{at: 40s, do: produce, topic: t, count: 6}, {at: 41s, do: set, group: g, config: "
                           "{auto.offset.reset: earliest}}, {at: 41s, do: start, consumer: a}"));
        QCOMPARE(run.until(21s).records("skipped"), 0);
        QCOMPARE(run.until(50s).transcript("overtakes|resets to"),
                 (QStringList{"retention of t overtakes g", "a resets to [t-0@15]", "a resets to [t-1@15]"}));
        QCOMPARE(run.records("skipped") + run.records("processed"), 36);
        QVERIFY(run.records("skipped") >= 20);
    }

    static void retentionCannotTakeWhatHasBeenFetched() {
        TestRun run(QStringLiteral("cluster: {config: {log.retention.check.interval.ms: 1000}}\n"
                                   "topics: [{name: t, records: 100, config: {retention.ms: 10000}}]\n"
                                   "groups: [{id: g, subscribe: [t], consumers: 1, app: {processing: 1s}, "
                                   "config: {auto.offset.reset: earliest, max.poll.records: 5}}]"));
        QCOMPARE(run.until(20s).world().logs()[(TopicPartition{TopicId{0}, 0})].start, 100);
        QCOMPARE(run.records("skipped"), 0);
        QVERIFY(run.transcript("overtakes").empty());
    }

    static void segmentsGoWholeAndOnlyAtACheck() {
        TestRun run(QStringLiteral("groups: []\nproducers: [{topic: t, rate: 1}]\n"
                                   "topics: [{name: t, config: {retention.ms: 10000, segment.ms: 120000}}]"));
        const TopicPartition only{TopicId{0}, 0};
        QCOMPARE(run.until(299s).world().logs()[only].start, 0);
        // A segment rolls once its first record is more than segment.ms old, so each holds 121.
        QCOMPARE(run.until(301s).world().logs()[only].start, 242);
    }

    static void offsetsExpireOnlyOnceTheGroupIsEmpty() {
        const QString cluster =
            "cluster: {config: {offsets.retention.minutes: 1, offsets.retention.check.interval.ms: 10000}}";
        QVERIFY(twoOnThreeBrokers("{at: 1s, do: set, group: g, app: {commit: never}}", cluster)
                    .until(200s)
                    .transcript("expire")
                    .empty());
        TestRun run = twoOnThreeBrokers(bothStop, cluster);
        QCOMPARE(run.until(200s).transcript("expire|deleted"),
                 (QStringList{"g offsets expire [t-0 t-1]", "g is deleted"}));
        QCOMPARE(run.secondsAt("expire"), 70.0);
    }

    static void aResetNeedsAnEmptyGroupAndStaysWithinTheLog() {
        TestRun run = twoOnThreeBrokers(
            QStringLiteral("{at: 0s, do: reset-offsets, group: g, to: latest},") + bothStop +
            "{at: 10s, do: reset-offsets, group: g, to: 999}, {at: 11s, do: reset-offsets, group: g, "
            "shift-by: -8, topic: t, partitions: 1}, {at: 12s, do: reset-offsets, group: g, to: earliest}");
        QCOMPARE(run.until(20s).transcript("refused|is reset"),
                 (QStringList{"refused: reset-offsets g: Kafka allows that only while the group is empty, "
                              "and g is Stable",
                              "g is reset to [t-0@50 t-1@50]", "g is reset to [t-1@42]",
                              "g is reset to [t-0@0 t-1@0]"}));
        QCOMPARE(run.records("skipped"), 0);
    }
};

LAB_SUITE(ClusterTest)
#include "tst_cluster.moc"
