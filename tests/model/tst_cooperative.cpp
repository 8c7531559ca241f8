#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

constexpr auto callbacks = "^[a-z] (revoked|lost|assigned)";
constexpr auto cJoins = "{at: 10s, do: add, group: g, consumer: c}";
/// b holds the join open from 10 s to 20 s, and records for the partition that a will lose come meanwhile.
constexpr auto slowJoin =
    "{at: 9s, do: hang, consumer: b}, {at: 10s, do: add, group: g, consumer: c},"
    "{at: 15s, do: produce, topic: t, partition: 2, count: 30}, {at: 20s, do: resume, consumer: b}";

/// a and b hold three of six partitions each.
TestRun twoCooperative(const QString& assignors, const QString& timeline, const QString& app = {}) {
    return TestRun::settled(
        6,
        QStringLiteral("config: {client.id: '${name}', partition.assignment.strategy: [%1]},"
                       "app: {%2}, consumers: [{name: a, assignment: [t-0, t-1, t-2]},"
                       "{name: b, assignment: [t-3, t-4, t-5]}]")
            .arg(assignors, app),
        timeline);
}

} // namespace

/// The sticky assignors and the cooperative protocol, told as transcripts.
class CooperativeTest : public QObject {
    Q_OBJECT

private slots:
    static void aJoinTakesTwoGenerations() {
        TestRun run = twoCooperative("cooperative-sticky", cJoins);
        QCOMPARE(run.until(30s).transcript("^a (must|auto-commits before|revoked|holds|-> Join|assign)", 10s),
                 (QStringList{"a must rejoin", "a auto-commits before joining", "a -> JoinGroup",
                              "a assigns by cooperative-sticky and withholds [t-2 t-5]", "a revoked [t-2]",
                              "a assigned [] and holds [t-0 t-1]", "a must rejoin",
                              "a auto-commits before joining", "a -> JoinGroup",
                              "a assigns by cooperative-sticky", "a assigned [] and holds [t-0 t-1]"}));
        QCOMPARE(run.transcript("^c assigned"),
                 (QStringList{"c assigned [] and holds []", "c assigned [t-2 t-5] and holds [t-2 t-5]"}));
        QCOMPARE(run.group()["generation"], 3);
        // Two partitions wait for the newcomer's next heartbeat, and the other four never stop.
        const int unread = run.group()["unread_ms"].toInt();
        QVERIFY2(unread > 5900 && unread < 6100, qPrintable(QString::number(unread)));
    }

    static void aDepartureTakesOne() {
        TestRun run = twoCooperative("cooperative-sticky", "{at: 10s, do: stop, consumer: b}");
        QCOMPARE(run.until(30s).transcript(callbacks, 10s),
                 (QStringList{"b revoked [t-3 t-4 t-5]",
                              "a assigned [t-3 t-4 t-5] and holds [t-0 t-1 t-2 t-3 t-4 t-5]"}));
        QCOMPARE(run.group()["generation"], 2);
    }

    static void recordsPolledDuringTheJoin_data() {
        QTest::addColumn<QString>("assignors");
        QTest::addColumn<QString>("app");
        QTest::addColumn<int>("processedMidJoin");
        QTest::addColumn<int>("duplicates");
        const auto row = [](const char* name, const char* assignors, const char* app, int midJoin,
                            int twice) { QTest::newRow(name) << assignors << app << midJoin << twice; };
        row("are replayed", "cooperative-sticky", "", 30, 30);
        row("unless the callback commits", "cooperative-sticky", "commit-on-revoke: true", 30, 0);
        row("which commitSync cannot", "cooperative-sticky", "commit: sync", 30, 30);
        row("sticky polls none", "sticky", "", 0, 0);
        row("nor does a list with an eager assignor", "cooperative-sticky, range", "", 0, 0);
    }
    static void recordsPolledDuringTheJoin() {
        QFETCH(QString, assignors);
        QFETCH(QString, app);
        TestRun run = twoCooperative(assignors, slowJoin, app);
        QCOMPARE(run.until(19s).group()["state"], "PreparingRebalance");
        QTEST(run.records("processed"), "processedMidJoin");
        QCOMPARE(run.until(40s).records("processed"), 30);
        QTEST(run.records("duplicates"), "duplicates");
    }

    static void aCommitDuringTheJoinThrows() {
        TestRun run = twoCooperative("cooperative-sticky", slowJoin, "commit: sync");
        QCOMPARE(run.until(40s).consumer("a")["errors"],
                 QJsonValue(QJsonArray{"RebalanceInProgressException"}));
        QCOMPARE(run.consumer("a")["status"], "running");
    }

    static void aRetainedPartitionKeepsItsPlace() {
        TestRun run =
            twoCooperative("cooperative-sticky",
                           QString(cJoins) + ", {at: 9s, do: produce, topic: t, partition: 0, count: 3000}",
                           "commit: never");
        QCOMPARE(run.until(60s).group()["generation"], 3);
        QCOMPARE(run.records("processed"), 3000);
        QCOMPARE(run.records("duplicates"), 0);
    }

    static void aMemberThatWasDroppedLosesEverything() {
        TestRun run = twoCooperative("cooperative-sticky",
                                     "{at: 10s, do: hang, consumer: b}, {at: 320s, do: resume, consumer: b}");
        QCOMPARE(run.until(340s).transcript("^b (revoked|lost|assigned)", 10s),
                 (QStringList{"b lost [t-3 t-4 t-5]", "b assigned [] and holds []",
                              "b assigned [t-3 t-4 t-5] and holds [t-3 t-4 t-5]"}));
    }

    static void stickyRevokesAllAndReturnsMost() {
        TestRun run = twoCooperative("sticky", cJoins);
        QCOMPARE(run.until(30s).transcript("^a (revoked|assigned)", 10s),
                 (QStringList{"a revoked [t-0 t-1 t-2]", "a assigned [t-0 t-1]"}));
        QCOMPARE(run.assignment("c"), "t-2 t-5");
        QCOMPARE(run.group()["generation"], 2);
    }

    static void oneCooperativeNewcomerTurnsTheVoteButNotTheOthersProtocol() {
        TestRun run = twoCooperative("range, cooperative-sticky",
                                     "{at: 10s, do: add, group: g, consumer: c,"
                                     " config: {partition.assignment.strategy: cooperative-sticky}}");
        QCOMPARE(run.until(30s).group()["assignor"], "cooperative-sticky");
        // Having let go of everything, a claims nothing, and the partitions are dealt afresh.
        QCOMPARE(run.transcript("^a (revoked|assigned)", 10s),
                 (QStringList{"a revoked [t-0 t-1 t-2]", "a assigned [t-0 t-3]"}));
    }

    static void theUpgradeTakesTwoRoundsOfRestarts() {
        const auto round = [](int at, const QString& assignors) {
            return QStringLiteral(
                       "{at: %1s, do: set, group: g, config: {partition.assignment.strategy: [%3]}},"
                       "{at: %1s, do: restart, consumer: a}, {at: %2s, do: restart, consumer: b},")
                .arg(at)
                .arg(at + 10)
                .arg(assignors);
        };
        TestRun run =
            twoCooperative("range", round(10, "cooperative-sticky, range") + round(30, "cooperative-sticky"));
        QCOMPARE(run.until(19s).group()["assignor"], "range");
        QCOMPARE(run.until(29s).group()["assignor"], "cooperative-sticky");
        QCOMPARE(run.transcript("and holds"), QStringList{});
        // Once both list cooperative-sticky alone, a keeps what it has through b's restart.
        QCOMPARE(run.until(60s).transcript("^a (revoked|lost|holds)", 40s), QStringList{});
    }

    static void skippingTheFirstRoundIsFatal() {
        TestRun run = twoCooperative(
            "range",
            "{at: 10s, do: set, group: g, config: {partition.assignment.strategy: cooperative-sticky}},"
            "{at: 10s, do: restart, consumer: a}");
        QCOMPARE(run.until(30s).consumer("a")["errors"],
                 QJsonValue(QJsonArray{"InconsistentGroupProtocolException"}));
    }
};

LAB_SUITE(CooperativeTest)
#include "tst_cooperative.moc"
