#include "app/services/lab/sandbox.h"
#include "model/sim/world/snapshots.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

/// An empty lab that is filled only through what the window's controls call.
class Bench {
public:
    Bench(int partitions, int rate, int consumers, const ConfigPatch& config = {},
          const ConfigPatch& app = {}) {
        session.load(test::scenarioFrom("{topics: [], groups: []}"));
        QObject::connect(&sandbox, &Sandbox::refused, [](const QString& reason) { must(reason); });
        must(sandbox.addTopic("t", QString::number(partitions), "0"));
        must(sandbox.addProducer("p", "t", QString::number(rate), "even"));
        must(sandbox.addGroup("g", "t", "0"));
        if (sandbox.reconfigure({{}, "g", {config, app}}))
            must("the settings were refused");
        for (; consumers > 0; --consumers)
            sandbox.addConsumer(0);
        pass(10s);
    }

    static void must(const QString& error) {
        if (!error.isEmpty())
            throw std::invalid_argument(error.toStdString());
    }
    void pass(Time time) { session.history().advance(Moment::endOf(world().now() + time)); }
    [[nodiscard]] const World& world() const { return session.world(); }
    [[nodiscard]] const GroupMetrics& metrics() const { return world().metrics().group(GroupId{0}); }
    [[nodiscard]] RecordTotals totals() const { return fatesOf(world(), GroupId{0}).totals(); }
    [[nodiscard]] const Consumer& consumer(int index) const { return world().consumers()[ConsumerId{index}]; }

    LabSession session;
    Sandbox sandbox{session};
};

} // namespace

/// Twelve kinds of incident that people have reported, each brought about in the sandbox.
class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    static void theBacklogNeverMoves() {
        Bench bench(1, 0, 1, {}, {{"processing", "700ms"}});
        Bench::must(bench.sandbox.produce("t", "2000", {}));
        bench.pass(30min);
        QCOMPARE(bench.totals().processed, 500);
        QVERIFY(bench.totals().duplicates >= 2000);
    }

    static void everyDeployStopsThePipeline() {
        const auto unreadInADeploy = [](RebalanceStyle style) {
            Bench bench(200, 100, 40);
            bench.sandbox.switchProtocol(0, static_cast<int>(style));
            bench.pass(30s);
            const Time before = bench.metrics().unread(bench.world().now());
            Bench::must(bench.sandbox.rollingRestart("g", "10s", "5s", {}));
            bench.pass(410s);
            return bench.metrics().unread(bench.world().now()) - before;
        };
        QVERIFY(unreadInADeploy(RebalanceStyle::Eager) > 2 * unreadInADeploy(RebalanceStyle::Cooperative));
    }

    static void twoPodsKillEachOtherInTurn() {
        Bench bench(2, 2, 2, {{"group.instance.id", "pod"}}, {{"restart-after", "5s"}});
        bench.pass(2min);
        QVERIFY(bench.consumer(0).incarnation > 5 && bench.consumer(1).incarnation > 5);
    }

    static void staticIdsThatChangeLeavePartitionsUnread() {
        Bench bench(2, 2, 2, {{"group.instance.id", "${name}"}, {"session.timeout.ms", "180000"}});
        bench.sandbox.stop(0);
        bench.sandbox.addConsumer(0);
        bench.pass(170s);
        QCOMPARE(bench.metrics().unreadPartitions, 2);
        bench.pass(20s);
        QCOMPARE(bench.metrics().unreadPartitions, 0);
    }

    static void aHotKeyDefeatsMoreConsumers() {
        Bench bench(12, 0, 12);
        Bench::must(bench.sandbox.addProducer("keyed", "t", "50", "100", "60"));
        bench.pass(2min);
        const Snapshot now = snapshotOf(bench.world());
        const auto statuses = now.statuses(GroupId{0});
        QCOMPARE(std::ranges::count_if(statuses,
                                       [](const PartitionStatus& each) { return each.lag.value() > 100; }),
                 1);
        QVERIFY(bench.totals().pending > 2000);
    }

    static void rangeOverSmallTopicsLeavesMostIdle() {
        Bench bench(2, 0, 0);
        for (const char* topic : {"u", "v", "w", "x"})
            Bench::must(bench.sandbox.addTopic(topic, "2", "0"));
        Bench::must(bench.sandbox.addGroup("wide", "t, u, v, w, x", "8"));
        bench.pass(20s);
        QCOMPARE(
            std::ranges::count_if(bench.world().consumers(),
                                  [](const Consumer& each) { return each.client.fetcher.assigned.empty(); }),
            6);
    }

    static void ordersVanishWithAKilledPod() {
        Bench bench(1, 50, 1, {}, {{"workers", "2"}});
        QCOMPARE(bench.totals().lost, 0);
        bench.sandbox.kill(0);
        QVERIFY(bench.totals().lost > 100);
    }

    static void theTopicIsReplayedAfterALongShutdown() {
        Bench bench(1, 0, 1);
        Bench::must(bench.sandbox.setRetention("t", "-1", {}));
        Bench::must(bench.sandbox.produce("t", "100", {}));
        bench.pass(20s);
        bench.sandbox.stop(0);
        bench.pass(std::chrono::days(8));
        bench.sandbox.start(0);
        bench.pass(20s);
        QCOMPARE(bench.totals().duplicates, 100);
    }

    static void anOutageLeavesAGap() {
        Bench bench(1, 1, 1, {{"auto.offset.reset", "latest"}});
        const std::int64_t before = bench.totals().skipped;
        Bench::must(bench.sandbox.setRetention("t", "60000", "1000", "1000"));
        bench.sandbox.stop(0);
        bench.pass(3min);
        bench.sandbox.start(0);
        bench.pass(10s);
        QVERIFY(bench.totals().skipped - before >= 180);
    }

    static void newPodsCannotJoin() {
        Bench bench(2, 2, 2, {{"partition.assignment.strategy", "range"}});
        Bench::must(bench.sandbox.rollingRestart("g", "20s", "1s",
                                                 "partition.assignment.strategy=cooperative-sticky"));
        bench.pass(10s);
        QVERIFY(bench.consumer(0).failure == Exception::InconsistentGroupProtocol);
    }

    static void theFirstRecordsOfNewPartitionsNeverArrive() {
        Bench bench(1, 0, 1, {{"auto.offset.reset", "latest"}});
        // It refreshes its metadata every second, and the consumer every five minutes.
        Bench::must(bench.sandbox.addProducer("quick", "t", "2", "even", "0", "100", "1000"));
        Bench::must(bench.sandbox.addPartitions("t", "2"));
        bench.pass(5min);
        QVERIFY(fatesOf(bench.world(), GroupId{0}).of({TopicId{0}, 1}).skipped.count() >= 285);
    }

    static void aPoisonRecordKeepsItsConsumerRestarting() {
        Bench bench(2, 2, 2, {{"group.instance.id", "${name}"}}, {{"restart-after", "5s"}});
        bench.pass(10s);
        Bench::must(bench.sandbox.poison("t", "0", {}));
        bench.pass(1min);
        const Snapshot now = snapshotOf(bench.world());
        const auto statuses = now.statuses(GroupId{0});
        QVERIFY(statuses[0].lag.value() >= 60 && statuses[1].lag.value() <= 6);
        QVERIFY(bench.consumer(0).incarnation > 5);
    }
};

LAB_SUITE(IncidentsTest)
#include "tst_incidents.moc"
