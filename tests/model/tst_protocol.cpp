#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

constexpr auto states = "^g (Empty|Preparing|Completing|Stable)";
constexpr auto named = "config: {client.id: '${name}'}, ";
constexpr auto statics = "config: {group.instance.id: '${name}'}, ";
constexpr auto pair = "consumers: [{name: a, assignment: [t-0, t-1]}, {name: b, assignment: [t-2, t-3]}]";

TestRun twoMembers(const QString& config, const QString& timeline) {
    return TestRun::settled(4, config + pair, timeline);
}

TestRun fresh(const QString& group, const QString& timeline = {}, const QString& cluster = {}) {
    return TestRun(
        QStringLiteral(
            "cluster: {%1}\n"
            "topics: [{name: t, partitions: 3}, {name: u, partitions: 2}, {name: v, partitions: 2}]\n"
            "groups: [{id: g, %2}]\ntimeline: [%3]")
            .arg(cluster, group, timeline));
}

bool within(double value, double low, double high) {
    return value >= low && value <= high;
}

} // namespace

/// Membership, told as transcripts. Everything runs on Kafka's defaults unless the case says otherwise.
class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    static void aFirstJoinFromEndToEnd() {
        TestRun run = fresh("subscribe: [u], consumers: [a]");
        QCOMPARE(
            run.until(4s).transcript("^a (->|<-|assign|joined)|^g (Prep|Compl|Stable|initial)").mid(0, 18),
            (QStringList{"a -> Metadata", "a <- Metadata", "a -> FindCoordinator", "a <- FindCoordinator",
                         "a -> JoinGroup", "a <- JoinGroup MEMBER_ID_REQUIRED", "a -> JoinGroup",
                         "g PreparingRebalance generation 0", "g initial delay 3 s",
                         "g CompletingRebalance generation 1", "a <- JoinGroup",
                         "a joined generation 1 as leader", "a assigns by range", "a -> SyncGroup",
                         "g Stable generation 1", "a <- SyncGroup", "a assigned [u-0 u-1]",
                         "a -> OffsetFetch"}));
    }

    static void aSecondArrivalExtendsTheInitialDelay() {
        TestRun run = fresh("subscribe: [t], consumers: [a, {name: b, start: 1s}]");
        QCOMPARE(run.until(20s).transcript(states),
                 (QStringList{"g PreparingRebalance generation 0", "g CompletingRebalance generation 1",
                              "g Stable generation 1"}));
        QVERIFY(within(run.secondsAt("g Stable"), 6.0, 6.05));
    }

    static void emptyingAGroupCostsAGeneration() {
        TestRun run = fresh("subscribe: [t], consumers: [a]",
                            "{at: 10s, do: stop, consumer: a}, {at: 12s, do: add, group: g, consumer: b}");
        QCOMPARE(run.until(20s).transcript("^g (Empty|Stable)"),
                 (QStringList{"g Stable generation 1", "g Empty generation 2", "g Stable generation 3"}));
    }

    static void membersKeepTheirIdsAndTheLeaderStays() {
        TestRun run = twoMembers(named, "{at: 10s, do: add, group: g, consumer: c}");
        const QJsonValue a = run.until(5s).consumer("a")["member_id"];
        const QJsonValue b = run.consumer("b")["member_id"];
        QCOMPARE(run.until(20s).transcript("^a (must|auto|revoked|-> Join|assigned)", 10s),
                 (QStringList{"a must rejoin", "a auto-commits before joining", "a revoked [t-0 t-1]",
                              "a -> JoinGroup", "a assigned [t-0 t-1]"}));
        QCOMPARE(run.consumer("a")["member_id"], a);
        QCOMPARE(run.consumer("b")["member_id"], b);
        QCOMPARE(run.group()["leader"], "a");
        QCOMPARE(run.group()["generation"], 2);
        QCOMPARE(run.assignment("c"), "t-3");
    }

    static void theOldestFollowerNeedNotSucceedTheLeader() {
        QSet<QString> successors;
        for (int seed = 1; seed <= 12; ++seed) {
            TestRun run = TestRun::settled(
                4, pair, "{at: 5s, do: add, group: g, consumer: c}, {at: 15s, do: stop, consumer: a}",
                QStringLiteral("seed: %1").arg(seed));
            successors << run.until(30s).group()["leader"].toString();
        }
        QCOMPARE(successors, (QSet<QString>{"b", "c"}));
    }

    static void theDefaultsRunEagerRange() {
        TestRun run = twoMembers(named, "{at: 10s, do: add, group: g, consumer: c}");
        QCOMPARE(run.until(20s).group()["assignor"], "range");
        QCOMPARE(run.transcript("^b revoked"), QStringList{"b revoked [t-2 t-3]"});
    }

    static void rangeLeavesMembersIdleOverSmallTopics() {
        TestRun run = fresh(QString(named) + "subscribe: [u, v], consumers: [a, b, c, d]");
        QCOMPARE(
            run.until(10s).transcript(" assigned"),
            (QStringList{"a assigned [u-0 v-0]", "b assigned [u-1 v-1]", "c assigned []", "d assigned []"}));
    }

    static void instanceIdsSortAsTextBeforeDynamicMembers() {
        TestRun run = fresh("subscribe: [t], consumers: [a, {name: two, config: {group.instance.id: pod-2}},"
                            " {name: ten, config: {group.instance.id: pod-10}}]");
        QCOMPARE(run.until(10s).transcript("stores"), QStringList{"g stores two=[t-1] ten=[t-0] a=[t-2]"});
    }

    static void aKilledMemberIsWaitedFor() {
        TestRun run = twoMembers(named, "{at: 10s, do: kill, consumer: b}");
        QCOMPARE(run.until(50s).group()["partitions"].toArray().last()["owner"], "b");
        QCOMPARE(run.assignment("b"), "");
        QCOMPARE(run.until(70s).transcript("removes|LeaveGroup"),
                 QStringList{"g removes b: session expired"});
        QVERIFY(within(run.secondsAt("removes") - 10, 42, 45.01));
        QCOMPARE(run.assignment("a"), "t-0 t-1 t-2 t-3");
        QVERIFY(within(run.group()["unread_ms"].toDouble(), 2 * 42'000, 2 * 48'100));
        QCOMPARE(run.causesOf("a assigned .*t-3").last(), "do: kill b");
    }

    static void aClosedMemberIsNot() {
        TestRun run = twoMembers(named, "{at: 10s, do: stop, consumer: b}");
        QCOMPARE(run.until(20s).transcript("^b (auto|revoked|-> Leave|stopped)|removes", 10s),
                 (QStringList{"b auto-commits in close()", "b revoked [t-2 t-3]", "b -> LeaveGroup",
                              "g removes b: left", "b stopped"}));
        QVERIFY(within(run.secondsAt("g Preparing"), 10, 10.02));
    }

    static void aLeaveGroupWaitsBehindTheHeldJoin() {
        TestRun run = fresh("subscribe: [t], consumers: [a]", "{at: 1s, do: stop, consumer: a}");
        QVERIFY(within(run.until(10s).secondsAt("a -> LeaveGroup"), 1, 1.01));
        QVERIFY(within(run.secondsAt("removes a: left"), 3, 3.05));
    }

    static void aStaticRestartDisturbsNobody_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("other");
        QTest::newRow("follower") << "b"
                                  << "a";
        QTest::newRow("leader") << "a"
                                << "b";
    }
    static void aStaticRestartDisturbsNobody() {
        QFETCH(QString, name);
        QFETCH(QString, other);
        TestRun run =
            twoMembers(statics, QStringLiteral("{at: 10s, do: restart, consumer: %1, after: 20s}").arg(name));
        const QJsonObject before = run.until(5s).consumer(name);
        QCOMPARE(run.until(100s).transcript(
                     QStringLiteral("%1|LeaveGroup|^%2 (revoked|assigned)").arg(states, other), 1s),
                 QStringList{});
        QCOMPARE(run.transcript("skipAssignment").size(), name == "a" ? 1 : 0);
        QCOMPARE(run.consumer(name)["assignment"], before["assignment"]);
        QVERIFY(run.consumer(name)["member_id"] != before["member_id"]);
        QCOMPARE(run.group()["generation"], 1);
    }

    static void aStaticRestartHidesANewSubscription() {
        TestRun run = twoMembers(
            statics,
            "{at: 9s, do: set, consumer: b, subscribe: [t, u]}, {at: 10s, do: restart, consumer: b}");
        QCOMPARE(run.until(60s).transcript(states), QStringList{});
        QCOMPARE(run.assignment("b"), "t-2 t-3");
    }

    static void aHungStaticMemberCostsBothTimeouts() {
        TestRun run = twoMembers(statics, "{at: 10s, do: hang, consumer: b}");
        QCOMPARE(run.until(400s).transcript("timeout|LeaveGroup|removes"),
                 (QStringList{"b poll timeout", "g removes b: session expired"}));
        QVERIFY(within(run.secondsAt("removes") - 10, 342, 345.01));
        QCOMPARE(run.causesOf("removes"), (QStringList{"b poll timeout", "b hung", "do: hang b"}));
    }

    static void everyoneWaitsForAnAbsentStaticMember() {
        TestRun run = twoMembers(
            statics, "{at: 10s, do: stop, consumer: b}, {at: 12s, do: add, group: g, consumer: c}");
        QCOMPARE(run.until(50s).group()["state"], "PreparingRebalance");
        QCOMPARE(run.assignment("a"), "");
        QVERIFY(within(run.until(70s).secondsAt("g Stable") - 10, 42, 45.1));
    }

    static void aDuplicateInstanceIdFencesTheOlderProcess() {
        TestRun run =
            twoMembers(statics, "{at: 10s, do: add, group: g, consumer: c, config: {group.instance.id: b}}");
        QCOMPARE(run.until(20s).transcript("^b (meets|failed)|^c assigned"),
                 (QStringList{"c assigned [t-2 t-3]", "b meets FencedInstanceIdException", "b failed"}));
        QCOMPARE(run.group()["generation"], 1);
    }

    static void closedStaticMembersLeaveTheGroupStable() {
        TestRun run =
            twoMembers(statics, "{at: 10s, do: stop, consumer: a}, {at: 10s, do: stop, consumer: b}");
        QCOMPARE(run.until(54s).group()["state"], "Stable");
        QCOMPARE(run.until(56s).group()["state"], "Empty");
    }

    static void switchingStaticOffLeavesAGhost() {
        TestRun run =
            twoMembers(statics, "{at: 10s, do: set, consumer: b, config: {group.instance.id: null}},"
                                "{at: 10s, do: restart, consumer: b}");
        QCOMPARE(run.until(30s).world().groups().front().members.size(), 3U);
        QCOMPARE(run.until(60s).world().groups().front().members.size(), 2U);
        QCOMPARE(run.group()["state"], "Stable");
    }

    static void theMajorityChoosesTheAssignor() {
        TestRun run = fresh(
            "subscribe: [t], config: {partition.assignment.strategy: [roundrobin, range]},"
            "consumers: [{name: a, config: {partition.assignment.strategy: [range, roundrobin]}}, b, c]");
        QCOMPARE(run.until(10s).transcript("assigns by"), QStringList{"a assigns by roundrobin"});
    }

    static void aJoinCanBeFatal_data() {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("exception");
        QTest::newRow("assignor") << "partition.assignment.strategy: roundrobin"
                                  << ""
                                  << "InconsistentGroupProtocolException";
        QTest::newRow("session") << "session.timeout.ms: 5000"
                                 << ""
                                 << "InvalidSessionTimeoutException";
        QTest::newRow("size") << ""
                              << "config: {group.max.size: 1}"
                              << "GroupMaxSizeReachedException";
    }
    static void aJoinCanBeFatal() {
        QFETCH(QString, config);
        QFETCH(QString, cluster);
        QFETCH(QString, exception);
        TestRun run = fresh(
            QStringLiteral("subscribe: [t], consumers: [a, {name: b, start: 5s, config: {%1}}]").arg(config),
            {}, cluster);
        QCOMPARE(run.until(20s).consumer("b")["errors"], QJsonValue(QJsonArray{exception}));
        QCOMPARE(run.consumer("b")["status"], "failed");
        QCOMPARE(run.group()["generation"], 1);
    }

    static void theImpossibleIsRefusedAndTheRunGoesOn() {
        TestRun run = twoMembers(named, "{at: 1s, do: kill, consumer: b}, {at: 2s, do: kill, consumer: b},"
                                        "{at: 3s, do: start, consumer: a}, {at: 4s, do: start, consumer: b}");
        QCOMPARE(
            run.until(60s).transcript("refused"),
            (QStringList{"refused: kill b: b is not running", "refused: start a: a is already running"}));
        QCOMPARE(run.assignment("b"), "t-2 t-3");
    }
};

LAB_SUITE(ProtocolTest)
#include "tst_protocol.moc"
