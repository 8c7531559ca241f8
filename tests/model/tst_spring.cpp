#include "app/formats/scenario_reader.h"
#include "model/sim/world/snapshots.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

QString oneInSpring(const QString& app, const QString& rest = {}, const QString& config = {}) {
    return QStringLiteral(R"(
topics: [{name: t, partitions: 1, records: 10}, {name: t-dlt, partitions: 1}]
groups:
  - id: g
    subscribe: [t]
    config: {%3}
    app: {processing: 100ms, %1}
    committed: {t-0: 0}
    consumers: [{name: c1, assignment: [t-0]}]
timeline: [%2])")
        .arg(app, rest, config);
}

World runFor(const Scenario& scenario, Time length) {
    EventSink sink;
    World world(scenario, sink);
    world.runUntil(length, scenario.timeline, sink);
    return world;
}

QString fatesAfter(const QString& app, const QString& timeline) {
    const World world = runFor(test::scenarioFrom(oneInSpring("client: spring, " + app, timeline)), 3min);
    const RecordTotals totals = fatesOf(world, GroupId{0}).totals();
    return QStringLiteral("%1 processed, %2 again, %3 lost, %4 skipped, %5 dead letters")
        .arg(totals.processed)
        .arg(totals.duplicates)
        .arg(totals.lost)
        .arg(totals.skipped)
        .arg(world.logs()[{TopicId{1}, 0}].end);
}

/// The same faults as in the other random runs, but on Spring.
Scenario inSpring(std::uint64_t seed) {
    Scenario scenario = test::randomScenario(seed);
    Random random(seed);
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return choices.begin()[random.below(std::ssize(choices))];
    };
    test::forEachOverride(scenario, [&](Overrides& overrides) {
        if (overrides.app.empty())
            return;
        for (const char* key : {"commit", "workers", "on-error", "commit-on-revoke"})
            overrides.app.erase(key);
        const std::string mode =
            pick({"batch", "record", "time", "count", "count_time", "manual", "manual_immediate"});
        overrides.app.insert({{"client", "spring"},
                              {"ack-mode", mode},
                              {"listener", mode == "record" ? "single" : pick({"single", "single", "batch"})},
                              {"ack-count", pick({"1", "5"})},
                              {"retries", pick({"0", "2", "9"})},
                              {"back-off", pick({"0", "300ms", "3s"})},
                              {"back-off-pauses", pick({"false", "true"})},
                              {"dead-letter", "true"},
                              {"immediate-stop", pick({"false", "true"})},
                              {"shutdown-timeout", pick({"1s", "30s"})}});
    });
    return scenario;
}

} // namespace

/// What the recordings of real Spring leave open.
class SpringTest : public QObject {
    Q_OBJECT

private slots:
    static void aPoisonRecordEndsAsTheSettingsSay_data() {
        QTest::addColumn<QString>("app");
        QTest::addColumn<QString>("fates");
        QTest::newRow("default") << "retries: 9"
                                 << "9 processed, 0 again, 1 lost, 0 skipped, 0 dead letters";
        QTest::newRow("dead letter") << "dead-letter: true"
                                     << "9 processed, 0 again, 0 lost, 1 skipped, 1 dead letters";
        QTest::newRow("batch") << "listener: batch"
                               << "3 processed, 27 again, 7 lost, 0 skipped, 0 dead letters";
        QTest::newRow("batch, dead letters") << "listener: batch, retries: 0, dead-letter: true"
                                             << "3 processed, 0 again, 0 lost, 7 skipped, 10 dead letters";
    }
    static void aPoisonRecordEndsAsTheSettingsSay() {
        QFETCH(QString, app);
        QTEST(fatesAfter(app, "{at: 0s, do: poison, topic: t, partition: 0, offset: 3}"), "fates");
    }

    static void aHungListenerIsEndedAfterTheShutdownTimeout() {
        const Scenario scenario = test::scenarioFrom(oneInSpring(
            "client: spring",
            "{at: 250ms, do: hang, consumer: c1}, {at: 1s, do: restart, consumer: c1, after: 1s}"));
        QCOMPARE(runFor(scenario, 30900ms).consumers()[ConsumerId{0}].status, ProcessStatus::Running);
        QCOMPARE(runFor(scenario, 31100ms).consumers()[ConsumerId{0}].status, ProcessStatus::Killed);
        QCOMPARE(fatesOf(runFor(scenario, 3min), GroupId{0}).totals().duplicates, 2);
    }

    static void refusesWhatSpringRefusesAndWhatItDoesNotHave() {
        const auto cause = [](const QString& app, const QString& config = {}) {
            return readScenario(oneInSpring(app, {}, config).toUtf8()).error.cause;
        };
        QCOMPARE(cause("ack-mode: record"),
                 "ack-mode is a setting of client: spring, but this consumer has client: java");
        QCOMPARE(cause("client: Spring, commit: sync"),
                 "commit is a setting of client: java, librdkafka, but this consumer has client: spring");
        QCOMPARE(cause("client: spring, listener: batch, ack-mode: RECORD"),
                 "Spring refuses to start with ack-mode=record and listener=batch");
        QCOMPARE(cause("client: spring, ack-mode: manual", "enable.auto.commit: true"),
                 "Spring refuses to start with ack-mode=manual and enable.auto.commit=true");
    }

    static void randomRunsKeepTheirInvariantsAndCanBeCopied() {
        std::int64_t processed = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const Scenario scenario = inSpring(seed);
            EventSink sink;
            World world = runFor(scenario, 30s);
            World copy = world;
            world.runUntil(4min, scenario.timeline, sink);
            copy.runUntil(4min, scenario.timeline, sink);
            QVERIFY2(world == copy, QByteArray::number(qulonglong{seed}));
            for (const Group& group : world.groups()) {
                const RecordTotals totals = fatesOf(world, group.id).totals();
                processed += totals.processed;
                // With a dead-letter topic, nothing may vanish unnoticed.
                QVERIFY2(totals.lost == 0 || !test::isCareful(seed), QByteArray::number(qulonglong{seed}));
            }
        }
        QCOMPARE_GT(processed, 10'000);
    }
};

LAB_SUITE(SpringTest)
#include "tst_spring.moc"
