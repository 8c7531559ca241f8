#include "app/formats/scenario_reader.h"
#include "model/sim/world/snapshots.h"
#include "tests/portable/checker.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

QString oneOnRdKafka(const QString& app, const QString& config, const QString& timeline = {}) {
    return QStringLiteral(R"(
topics: [{name: t, partitions: 1, records: 100}]
groups:
  - id: g
    subscribe: [t]
    config: {%2}
    app: {client: librdkafka, processing: 1s, %1}
    committed: {t-0: 0}
    consumers: [{name: a, assignment: [t-0]}]
timeline: [%3])")
        .arg(app, config, timeline);
}

/// The same faults as in the other random runs, with librdkafka in most processes.
Scenario inLibrdkafka(std::uint64_t seed) {
    Scenario scenario = test::randomScenario(seed);
    Random random(seed);
    test::forEachOverride(scenario, [&](Overrides& overrides) {
        for (const char* key : {"max.poll.records", "request.timeout.ms", "default.api.timeout.ms",
                                "metadata.max.age.ms", "fetch.max.wait.ms"})
            overrides.config.erase(key);
        if (overrides.app.empty())
            return;
        overrides.app["client"] = "librdkafka";
        overrides.config["topic.metadata.refresh.interval.ms"] = "20000";
        overrides.config["enable.auto.offset.store"] =
            test::isCareful(seed) || random.below(2) == 0 ? "false" : "true";
        overrides.config["queued.min.messages"] = random.below(2) == 0 ? "5" : "100000";
        // It must be at least the session timeout.
        if (overrides.config.contains("max.poll.interval.ms"))
            overrides.config["max.poll.interval.ms"] = !overrides.config.contains("session.timeout.ms")
                                                           ? "45000"
                                                       : random.below(2) == 0 ? "8000"
                                                                              : "15000";
        if (const auto list = overrides.config.find("partition.assignment.strategy");
            list != overrides.config.end() && list->second)
            list->second = seed % 2 == 0 ? "cooperative-sticky" : "range, roundrobin";
    });
    // No list of its assignors agrees with both kinds, so the last newcomer could not join.
    for (TimedAction& timed : scenario.timeline)
        if (auto* change = std::get_if<action::SwitchProtocol>(&timed.action);
            change && change->to != RebalanceStyle::Consumer)
            change->to = seed % 2 == 0 ? RebalanceStyle::Cooperative : RebalanceStyle::Eager;
    return scenario;
}

} // namespace

/// What the recordings of the real library leave open.
class LibrdkafkaTest : public QObject {
    Q_OBJECT

private slots:
    static void aKillLosesARecordOnlyIfItsOffsetWasStoredEarly() {
        const auto lostAndRepeated = [](const QString& config) {
            std::pair<int, int> most;
            for (int millis = 10'000; millis < 15'000; millis += 25) {
                TestRun run(oneOnRdKafka(
                    {}, config,
                    QStringLiteral("{at: %1ms, do: kill, consumer: a}, {at: 16s, do: start, consumer: a}")
                        .arg(millis)));
                run.until(4min);
                most = {std::max(most.first, run.records("lost")),
                        std::max(most.second, run.records("duplicates"))};
            }
            return most;
        };
        QCOMPARE(lostAndRepeated({}), std::pair(1, 4));
        QCOMPARE(lostAndRepeated("enable.auto.offset.store: false"), std::pair(0, 5));
    }

    static void aLongQueueDoesNotCountTowardThePollInterval() {
        TestRun run(oneOnRdKafka({}, "max.poll.interval.ms: 45000"));
        QCOMPARE(run.until(2min).records("processed"), 100);
        QCOMPARE(run.group()["generation"].toInt(), 1);
    }

    static void refusesWhatTheLibraryRefuses() {
        const auto cause = [](const QString& config) {
            return readScenario(oneOnRdKafka({}, config).toUtf8()).error.cause;
        };
        QCOMPARE(cause("max.poll.interval.ms: 30000"),
                 "librdkafka refuses to start with max.poll.interval.ms=30000 and session.timeout.ms=45000");
        QCOMPARE(cause("partition.assignment.strategy: 'range, cooperative-sticky'"),
                 "librdkafka cannot have cooperative-sticky in a list with eager assignors");
        QVERIFY(
            cause("max.poll.records: 5").startsWith("max.poll.records is a setting of client: java, spring"));
        QCOMPARE(cause("auto.offset.reset: smallest"), "");
    }

    static void randomRunsKeepTheirInvariantsAndSettle() {
        QStringList faults;
        std::int64_t processed = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            try {
                const World world = test::runChecked(inLibrdkafka(seed), [](const Event&, const World&) {});
                processed += fatesOf(world, GroupId{0}).totals().processed;
            } catch (const std::exception& breach) {
                faults << QString::number(seed) + ": " + breach.what();
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join(u'\n')));
        QCOMPARE_GT(processed, 10'000);
    }
};

LAB_SUITE(LibrdkafkaTest)
#include "tst_librdkafka.moc"
