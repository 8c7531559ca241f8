#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

TestRun twoOnKip848(const QString& config, const QString& timeline, const QString& extra = {}) {
    return TestRun::settled(2,
                            "config: {group.protocol: consumer, " + config +
                                "}, consumers: [{name: a, assignment: [t-0]}, {name: b, assignment: [t-1]}]",
                            timeline, extra);
}

/// From a's kill to its removal, which counts from its last heartbeat.
double silenceOf(TestRun run) {
    run.until(5min);
    return run.secondsAt("removes a: session expired") - 20;
}

constexpr auto aIsKilled = "{at: 20s, do: kill, consumer: a}";

} // namespace

/// The settings that a group of the consumer protocol has of its own.
class GroupSettingsTest : public QObject {
    Q_OBJECT

private slots:
    static void itsSessionAndHeartbeatReplaceTheBrokers() {
        const double silence = silenceOf(
            twoOnKip848("consumer.session.timeout.ms: 60000, consumer.heartbeat.interval.ms: 100", aIsKilled,
                        "cluster: {config: {group.consumer.min.heartbeat.interval.ms: 100}}"));
        QVERIFY2(silence > 59.8 && silence < 60.1, qPrintable(QString::number(silence)));
    }

    static void narrowerBoundsHoldItsValueIn() {
        const double silence = silenceOf(twoOnKip848(
            "consumer.session.timeout.ms: 60000",
            QStringLiteral(
                "{at: 1s, do: set-cluster, config: {group.consumer.max.session.timeout.ms: 50000}}, ") +
                aIsKilled));
        QVERIFY2(silence > 45 && silence < 50.1, qPrintable(QString::number(silence)));
    }

    static void unsetItFallsBackToTheBrokers() {
        const double silence = silenceOf(twoOnKip848(
            "consumer.session.timeout.ms: 60000",
            QStringLiteral("{at: 1s, do: set, group: g, config: {consumer.session.timeout.ms: null}}, ") +
                aIsKilled));
        QVERIFY2(silence > 40 && silence < 45.1, qPrintable(QString::number(silence)));
    }

    static void aClassicGroupIsNotAffected() {
        const double silence = silenceOf(TestRun::settled(
            1, "config: {consumer.session.timeout.ms: 60000}, consumers: [{name: a, assignment: [t-0]}]",
            aIsKilled));
        QVERIFY2(silence > 42 && silence < 45.1, qPrintable(QString::number(silence)));
    }

    static void itsAssignmentIntervalHoldsTheNextTargetBack() {
        TestRun run =
            twoOnKip848("consumer.assignment.interval.ms: 30000",
                        "{at: 40s, do: add, group: g, consumer: c}, {at: 45s, do: stop, consumer: a}",
                        "cluster: {config: {group.consumer.max.assignment.interval.ms: 30000}}");
        QVERIFY(run.until(2min).secondsAt("^g Stable", 46s) > 70);
    }

    static void theyAreSaved() {
        const Scenario scenario = test::scenarioFrom(
            "topics: [{name: t, partitions: 1}]\n"
            "groups: [{id: g, subscribe: [t], config: {consumer.session.timeout.ms: 50000}}]");
        QCOMPARE(readScenario(writeScenario(scenario)).scenario.value().groups.at(0).defaults.config.size(),
                 1);
    }

    static void mistakesAreNamed_data() {
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* group, const char* rest, const char* cause) {
            QTest::newRow(cause) << group << rest << cause;
        };
        row("config: {consumer.session.timeout.ms: 10000}", "",
            "at least 45000 (group.consumer.min.session.timeout.ms)");
        row("config: {consumer.assignment.interval.ms: 15001}", "",
            "at most 15000 (group.consumer.max.assignment.interval.ms)");
        row("consumers: 1", "cluster: {config: {group.consumer.max.assignment.interval.ms: 500}}",
            "group.consumer.assignment.interval.ms must be at most 500");
        row("config: {consumer.heartbeat.interval.ms: 45000}",
            "cluster: {config: {group.consumer.max.heartbeat.interval.ms: 50000}}",
            "lower than group.consumer.session.timeout.ms=45000");
        row("consumers: [{name: a, config: {consumer.session.timeout.ms: 50000}}]", "",
            "consumer.session.timeout.ms belongs to a whole group");
        row("consumers: 1",
            "timeline: [{at: 1s, do: set, consumer: c1, config: {consumer.heartbeat.interval.ms: 6000}}]",
            "consumer.heartbeat.interval.ms belongs to a whole group");
    }

    static void mistakesAreNamed() {
        QFETCH(QString, group);
        QFETCH(QString, rest);
        QFETCH(QString, cause);
        const ScenarioReading reading = readScenario(
            ("topics: [{name: t, partitions: 1}]\ngroups: [{id: g, subscribe: [t], " + group + "}]\n" + rest)
                .toUtf8());
        QVERIFY2(reading.error.cause.contains(cause), qPrintable(reading.error.cause));
    }
};

LAB_SUITE(GroupSettingsTest)
#include "tst_group_settings.moc"
