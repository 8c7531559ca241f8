#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

TestRun mailers(const QString& config, const QString& app, const QString& timeline = {},
                const QString& first = "a") {
    return TestRun(QStringLiteral(R"(
topics: [{name: t, partitions: 1, records: 20}]
groups:
  - id: g
    type: share
    subscribe: [t]
    config: {share.auto.offset.reset: earliest, share.acquire.mode: record_limit, max.poll.records: 1, %1}
    app: {%2}
    consumers: [{name: %4, assignment: [t-0]}, {name: b, assignment: [t-0]}]
timeline: [%3]
)")
                       .arg(config, app, timeline, first));
}

} // namespace

/// What no recording has: the lab's own figures, and its refusals.
class ShareGroupsTest : public QObject {
    Q_OBJECT

private slots:
    static void aSlowRecordHoldsUpNobodyAndEndsOutOfOrder() {
        TestRun run = mailers("client.id: x", "processing: 100ms", {}, "a, app: {processing: 20s}");
        QJsonValue group = run.until(10s).group();
        QCOMPARE(group["protocol"], "share");
        QCOMPARE(group["records"]["processed"], 19);
        QCOMPARE(group["records"]["out_of_order"], 0);
        const QJsonValue oldest = group["share"]["in_flight"][0];
        QCOMPARE(oldest["state"], "acquired");
        QCOMPARE(oldest["holder"], "a");
        group = run.until(25s).group();
        QCOMPARE(group["records"]["processed"], 20);
        QCOMPARE(group["records"]["out_of_order"], 1);
        QCOMPARE(group["partitions"][0]["lag"], 0);
    }

    static void aRecordThatOutlastsItsLockIsProcessedTwice() {
        const QJsonValue group =
            mailers("client.id: x", "processing: 100ms", {}, "a, app: {processing: 40s}").until(1min).group();
        QCOMPARE(group["share"]["locks_expired"], 1);
        QCOMPARE(group["share"]["redelivered"], 1);
        QCOMPARE(group["records"]["duplicates"], 1);
    }

    static void aRecordThatIsAlwaysReleasedIsLostAtTheLimit() {
        const QJsonValue group = mailers("share.acknowledgement.mode: explicit", "on-error: release",
                                         "{at: 0s, do: poison, topic: t, partition: 0, offset: 9}")
                                     .until(1min)
                                     .group();
        QCOMPARE(group["share"]["redelivered"], 4);
        QCOMPARE(group["share"]["archived"], 1);
        QCOMPARE(group["records"]["lost"], 1);
        QCOMPARE(group["records"]["processed"], 19);
    }

    static void whatKafkaForbidsIsRefused() {
        for (const char* config :
             {"group.instance.id: i", "auto.offset.reset: earliest", "share.record.lock.duration.ms: 2000"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, mailers(config, "processing: 1ms"));
        for (const char* app : {"on-error: release", "renew-every: 1s", "client: spring"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, mailers("client.id: x", app));
        QVERIFY_THROWS_EXCEPTION(
            std::invalid_argument,
            mailers("client.id: x", "processing: 1ms", "{at: 1s, do: switch-protocol, group: g, to: eager}"));
    }
};

LAB_SUITE(ShareGroupsTest)
#include "tst_share_groups.moc"
