#include "model/sim/log/record_batch.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

constexpr TopicPartition logP0{TopicId{0}, 0};
constexpr Rolling neverRolls{.after = never, .bytes = std::int64_t{1} << 40};

/// A topic that nobody reads.
TestRun unread(const QString& topic, const QString& producer, const QString& rest = {}) {
    return TestRun("groups: []\ntopics: [{name: t, " + topic + "}]\nproducers: [{name: p, topic: t, " +
                   producer + "}]\n" + rest);
}

QList<Offset> ends(const TestRun& run) {
    QList<Offset> all;
    run.world().logs().forEach([&](TopicPartition, const PartitionLog& log) { all << log.end; });
    return all;
}

} // namespace

/// Record batches, timestamps, retention and producers. The recordings of Kafka cover how they are fetched.
class LogsTest : public QObject {
    Q_OBJECT

private slots:
    static void aBatchHoldsWhatFitsIntoBatchSize() {
        QCOMPARE(record_batch::bytes(1, 100), 170);
        QCOMPARE(record_batch::capacity(100), 148);
        for (const int size : {1, 57, 58, 64, 246, 247, 5000, 16'000}) {
            QVERIFY(record_batch::bytes(record_batch::capacity(size), size) <= record_batch::limit);
            QVERIFY(record_batch::bytes(record_batch::capacity(size) + 1, size) > record_batch::limit);
        }
        QCOMPARE(record_batch::capacity(1'000'000), 1);
    }

    static void aReadTakesWholeBatches() {
        PartitionLog log;
        log.write({400}, 0s, neverRolls);
        log.end = log.written();
        QCOMPARE(log.read(0, 1000, true).to, 148);
        QCOMPARE(log.read(0, 1000, false).to, 0);
        QCOMPARE(log.read(140, 1000, true).to, 148);
        QCOMPARE(log.read(0, 40'000, false).to, 296);
        QCOMPARE(log.read(296, 1000, true).to, 400);
        QCOMPARE(log.read(0, 1'000'000, false).bytes, 32'554 + record_batch::bytes(104, 100));
    }

    static void aTimestampFindsTheFirstRecordSinceThen() {
        TestRun run =
            unread("records: 7", "rate: 10", "timeline: [{at: 10s, do: set-rate, producer: p, rate: 100}]");
        const PartitionLog& log = run.until(20s).world().logs()[logP0];
        QCOMPARE(log.offsetFor(-1h), 0);
        QCOMPARE(log.offsetFor(5050ms), 7 + 50);
        QCOMPARE(log.offsetFor(15050ms), 7 + 100 + 500);
        QCOMPARE(log.offsetFor(21s), noOffset);
    }

    static void byDurationIsReadAsJavaReadsIt_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("read");
        for (const auto& [given, read] :
             std::initializer_list<std::pair<const char*, const char*>>{{"PT1H", "PT1H"},
                                                                        {"p1dt30m", "PT1470M"},
                                                                        {"P2D", "PT48H"},
                                                                        {"PT0.25S", "PT0.250S"},
                                                                        {"1h", ""},
                                                                        {"P", ""},
                                                                        {"PT", ""},
                                                                        {"P1M", ""},
                                                                        {"PT1S1M", ""},
                                                                        {"PT-1S", ""},
                                                                        {"PT1.5H", ""}})
            QTest::newRow(given) << given << read;
    }

    static void byDurationIsReadAsJavaReadsIt() {
        QFETCH(QString, given);
        QFETCH(QString, read);
        const auto reset = parseOffsetReset("by_duration:" + given.toStdString());
        QCOMPARE(reset ? QString::fromStdString(name(*reset)).section(u':', 1) : QString(), read);
    }

    static void retentionAloneDeletesNothingFromTheActiveSegment() {
        TestRun run = unread("config: {retention.ms: 60000}", "rate: 10");
        QCOMPARE(run.until(2h).world().logs()[logP0].start, 0);
    }

    static void aPartitionThatFallsQuietIsEmptiedAtTheNextCheck() {
        TestRun run = unread("config: {retention.ms: 60000}", "rate: 10",
                             "timeline: [{at: 10s, do: set-rate, producer: p, rate: 0}]");
        QCOMPARE(run.until(299s).world().logs()[logP0].start, 0);
        QCOMPARE(run.until(301s).world().logs()[logP0].start, 100);
    }

    /// Each tick writes a little over 10 MB, so the 108th would overfill a segment of 1 GiB.
    static void aFullSegmentIsClosedAndCanGo() {
        TestRun run = unread("config: {retention.ms: 280000}", "rate: 100, record-size: 1000000");
        QCOMPARE(run.until(301s).world().logs()[logP0].start, 1070);
    }

    static void theBrokersRetentionHoldsUnlessTheTopicHasItsOwn() {
        const QString cluster = "cluster: {config: {log.retention.hours: 1000, log.retention.minutes: 1}}";
        QCOMPARE(unread("records: 5", "rate: 0", cluster).until(301s).world().logs()[logP0].start, 5);
        QCOMPARE(unread("records: 5, config: {retention.ms: -1}", "rate: 0", cluster)
                     .until(301s)
                     .world()
                     .logs()[logP0]
                     .start,
                 0);
    }

    static void aProducerFindsNewPartitionsAtItsRefresh() {
        TestRun run = unread("partitions: 1", "rate: 10",
                             "timeline: [{at: 10s, do: add-partitions, topic: t, total: 2}]");
        QCOMPARE(ends(run.until(299s)), (QList<Offset>{2990, 0}));
        QCOMPARE(ends(run.until(310s)), (QList<Offset>{3050, 50}));
    }

    static void sharesGiveEachPartitionItsOwnRate() {
        TestRun run = unread("partitions: 3", "rate: 120, shares: [110, 10, 0]");
        QCOMPARE(ends(run.until(60s)), (QList<Offset>{6600, 600, 0}));
    }

    static void withMorePartitionsAHotShareStaysTogether() {
        TestRun run = unread("partitions: 4", "rate: 140, shares: [120, 20]");
        QCOMPARE(ends(run.until(60s)), (QList<Offset>{6600, 600, 600, 600}));
    }

    static void aDeadReplicaHoldsBackEveryPartitionUntilItIsFenced() {
        TestRun run = unread("partitions: 3", "rate: 30", "timeline: [{at: 1s, do: kill-broker, broker: 3}]");
        QCOMPARE(ends(run.until(9950ms)), (QList<Offset>{10, 10, 10}));
        QCOMPARE(ends(run.until(10s)), (QList<Offset>{100, 100, 100}));
    }
};

LAB_SUITE(LogsTest)
#include "tst_logs.moc"
