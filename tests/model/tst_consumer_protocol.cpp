#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

constexpr auto bJoins = "{at: 10s, do: add, group: g, consumer: b}";

/// a holds all four partitions.
TestRun oneMember(const QString& timeline, const QString& config = {}) {
    return TestRun::settled(4,
                            QStringLiteral("config: {group.protocol: consumer, %1}, consumers: [{name: a, "
                                           "assignment: [t-0, t-1, t-2, t-3]}]")
                                .arg(config),
                            timeline);
}

} // namespace

/// KIP-848, told as transcripts.
class ConsumerProtocolTest : public QObject {
    Q_OBJECT

private slots:
    static void revokeComesBeforeGrant() {
        TestRun run = oneMember(bJoins);
        QCOMPARE(run.until(30s).transcript("^g (epoch|has|Stable)|^[ab] revoked", 10s),
                 (QStringList{"g epoch 3: a member joined",
                              "g has b at epoch 3 UNRELEASED_PARTITIONS awaiting [t-2 t-3]",
                              "g has a at epoch 2 UNREVOKED_PARTITIONS revoking [t-2 t-3]",
                              "a revoked [t-2 t-3]", "g has a at epoch 3 STABLE released [t-2 t-3]",
                              "g has b at epoch 3 STABLE granted [t-2 t-3]", "g Stable generation 3"}));
        QVERIFY(run.secondsAt("^b assigned \\[t-2") <= 20.1);
        QVERIFY(run.transcript("JoinGroup|SyncGroup").empty());
        QCOMPARE(run.group()["protocol"], "consumer");
        QCOMPARE(run.group()["assignor"], "uniform");
        QVERIFY(run.group()["leader"].isNull());
        QCOMPARE(run.group()["rebalances"].toArray().last().toObject()["moved"], 2);
    }

    static void aHungOwnerIsWaitedForAndThenLeaves() {
        TestRun run = oneMember(QStringLiteral("{at: 9s, do: hang, consumer: a}, ") + bJoins,
                                "max.poll.interval.ms: 30000");
        QCOMPARE(run.until(38s).assignment("b"), "");
        QCOMPARE(run.group()["state"], "Reconciling");
        QCOMPARE(run.until(46s).assignment("b"), "t-0 t-1 t-2 t-3");
    }

    static void aStaticMemberRestartsWithoutANewEpoch() {
        TestRun run = oneMember("{at: 10s, do: restart, consumer: a, after: 20s}", "group.instance.id: a");
        QCOMPARE(run.until(20s).transcript("keeps the place"), QStringList{"g keeps the place of a"});
        QCOMPARE(run.until(60s).assignment("a"), "t-0 t-1 t-2 t-3");
        QCOMPARE(run.group()["generation"], 2);
        QVERIFY(run.group()["rebalances"].toArray().empty());
    }

    static void aDuplicateInstanceIdKillsTheNewcomer() {
        TestRun run = oneMember("{at: 10s, do: kill, consumer: a}, {at: 11s, do: start, consumer: a}",
                                "group.instance.id: a");
        QCOMPARE(run.until(20s).consumer("a")["status"], "failed");
        QCOMPARE(run.consumer("a")["errors"], QJsonValue(QJsonArray{"UnreleasedInstanceIdException"}));
    }

    static void aMemberThatWasGivenUpReportsItsPartitionsLost() {
        TestRun run =
            oneMember("{at: 10s, do: disconnect, consumer: a}, {at: 70s, do: reconnect, consumer: a}");
        const QJsonValue id = run.until(1s).consumer("a")["member_id"];
        QCOMPARE(run.until(80s).transcript("removes|^a (lost \\[|assigned)", 1s),
                 (QStringList{"g removes a: session expired", "a lost [t-0 t-1 t-2 t-3]",
                              "a assigned [t-0 t-1 t-2 t-3] and holds [t-0 t-1 t-2 t-3]"}));
        QCOMPARE(run.consumer("a")["member_id"], id);
    }

    static void theCoordinatorNoticesNewPartitions() {
        TestRun run = oneMember("{at: 10s, do: add-partitions, topic: t, total: 5}");
        QCOMPARE(run.until(16s).assignment("a"), "t-0 t-1 t-2 t-3 t-4");
        QCOMPARE(run.causesOf("^g epoch 3").last(), "do: add-partitions t 5");
    }

    static void theSwitchRemovesStaticMembersAndKeepsOffsets() {
        TestRun run =
            TestRun::settled(2,
                             "config: {group.instance.id: '${name}', session.timeout.ms: 300000}, "
                             "consumers: [{name: a, assignment: [t-0]}, {name: b, assignment: [t-1]}]",
                             "{at: 1s, do: produce, topic: t, count: 40}, {at: 9s, do: hang, consumer: b}, "
                             "{at: 10s, do: switch-protocol, group: g, to: consumer},"
                             "{at: 40s, do: switch-protocol, group: g, to: cooperative}");
        QCOMPARE(run.until(30s).group()["protocol"], "consumer");
        QCOMPARE(run.group()["state"], "Stable");
        QCOMPARE(run.transcript("removes"),
                 (QStringList{"g removes a: by an administrator", "g removes b: by an administrator"}));
        QCOMPARE(run.until(60s).group()["assignor"], "cooperative-sticky");
        QCOMPARE(run.assignment("a").size() + run.assignment("b").size(), 6);
        QCOMPARE(run.records("processed"), 40);
        QCOMPARE(run.records("duplicates"), 0);
    }

    static void forbiddenSettingsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, oneMember({}, "session.timeout.ms: 50000"));
    }
};

LAB_SUITE(ConsumerProtocolTest)
#include "tst_consumer_protocol.moc"
