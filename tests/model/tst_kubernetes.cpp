#include "app/formats/scenario_reader.h"
#include "model/sim/world/snapshots.h"
#include "tests/portable/checker.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

namespace {

const QString deploy = "{at: 10s, do: rolling-restart, group: g}";

/// Pods a, b, c and d, each with one of four partitions.
TestRun fourPods(const QString& kubernetes, const QString& timeline, const QString& more = {},
                 const QString& extra = {}) {
    return TestRun::settled(
        4,
        QStringLiteral(
            "kubernetes: {%1}, %2 consumers: [{name: a, assignment: [t-0]}, {name: b, assignment: [t-1]}, "
            "{name: c, assignment: [t-2]}, {name: d, assignment: [t-3]}]")
            .arg(kubernetes, more),
        timeline, extra);
}

/// The most pods that were not terminating, and the fewest that were ready.
std::pair<int, int> extremesOf(const TestRun& run) {
    int pods = 4;
    int ready = 4;
    std::pair extremes(pods, ready);
    for (const QString& line : run.transcript(" pod ")) {
        pods += line.endsWith("created") ? 1 : line.endsWith("terminating") ? -1 : 0;
        ready += line.endsWith("ready") ? 1 : line.endsWith("terminating") ? -1 : 0;
        extremes = {std::max(extremes.first, pods), std::min(extremes.second, ready)};
    }
    return extremes;
}

Scenario inKubernetes(std::uint64_t seed) {
    Scenario scenario = test::randomScenario(seed);
    Random random(seed);
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return choices.begin()[random.below(std::ssize(choices))];
    };
    for (GroupSpec& group : scenario.groups) {
        group.defaults.kubernetes = {{"kind", pick({"deployment", "statefulset"})},
                                     {"strategy", pick({"rollingupdate", "rollingupdate", "recreate"})},
                                     {"maxUnavailable", pick({"0", "25%", "2"})},
                                     {"podManagementPolicy", pick({"orderedready", "parallel"})},
                                     {"terminationGracePeriodSeconds", pick({"0", "2", "30"})},
                                     {"preStop.sleep.seconds", pick({"0", "3"})},
                                     {"app-start", pick({"0s", "4s"})},
                                     {"readinessProbe", pick({"false", "true"})},
                                     {"livenessProbe", pick({"false", "true"})},
                                     {"livenessProbe.poll-within", pick({"never", "5s"})},
                                     {"autoscaler", pick({"false", "true"})},
                                     {"maxReplicaCount", "5"},
                                     {"cooldownPeriod", "20"},
                                     {"scaleDown.stabilizationWindowSeconds", "20"}};
        const auto at = [&] { return Time(1ms * random.below(test::calmFrom / 1ms)); };
        using Verb = action::Downstream::Verb;
        scenario.timeline.push_back({at(), action::RollingRestart{group.id}});
        scenario.timeline.push_back({at(), action::Downstream{random.below(2) == 0 ? Verb::Slow : Verb::Stop,
                                                              group.id, 5, at() / 4 + 1s}});
        scenario.timeline.push_back(
            {at(), action::Process{action::Process::Verb::Freeze, group.consumers.front().name, at() / 4}});
    }
    test::forEachOverride(scenario, [&](Overrides& overrides) {
        if (!overrides.app.contains("workers"))
            return;
        overrides.app.insert({{"processing-p99", pick({"0s", "2s"})},
                              {"queue-limit", pick({"0", "3"})},
                              {"drain-on-revoke", pick({"0s", "1s"})},
                              {"on-commit-failure", pick({"log", "crash"})}});
        if (random.below(3) == 0)
            overrides.app["commit"] = "finished";
    });
    std::ranges::stable_sort(scenario.timeline, {}, &TimedAction::at);
    return scenario;
}

} // namespace

/// The expected values follow from Kubernetes' documentation and from its controllers' source.
class KubernetesTest : public QObject {
    Q_OBJECT

private slots:
    static void aRolloutKeepsWithinSurgeAndUnavailability_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("most");
        QTest::addColumn<int>("fewest");
        QTest::newRow("defaults") << "kind: Deployment" << 5 << 3;
        QTest::newRow("surge rounds up, unavailability down")
            << "kind: Deployment, maxSurge: 30%, maxUnavailable: 20%" << 6 << 4;
        QTest::newRow("no surge") << "kind: Deployment, maxSurge: 0, maxUnavailable: 2" << 4 << 2;
        QTest::newRow("recreate") << "kind: Deployment, strategy: Recreate" << 4 << 0;
        QTest::newRow("stateful") << "kind: StatefulSet" << 4 << 3;
    }
    static void aRolloutKeepsWithinSurgeAndUnavailability() {
        QFETCH(QString, settings);
        TestRun run = fourPods(settings + ", readinessProbe: true", deploy);
        run.until(5min);
        QTEST(extremesOf(run).first, "most");
        QTEST(extremesOf(run).second, "fewest");
        QCOMPARE(run.transcript("pod .* created").size(), 4);
        QCOMPARE(run.transcript("rollout done").size(), 1);
        QCOMPARE(run.world().groups()[GroupId{0}].members.size(), 4U);
    }

    static void aStatefulSetKeepsItsNamesAndSoItsStaticMembers() {
        const QString config = "config: {group.instance.id: '${name}'},";
        TestRun run = fourPods("kind: StatefulSet, readinessProbe: true", deploy, config);
        QCOMPARE(run.until(5min).transcript("created"),
                 QStringList(
                     {"d pod g-3 created", "c pod g-2 created", "b pod g-1 created", "a pod g-0 created"}));
        QCOMPARE(run.group()["generation"].toInt(), 1);
        // A Deployment's pods have new names, so the old members stay until their sessions end.
        QCOMPARE(fourPods("kind: Deployment, readinessProbe: true", deploy, config)
                     .until(5min)
                     .transcript("expire")
                     .size(),
                 4);
    }

    static void theGracePeriodIncludesPreStopAndEndsInAKill() {
        const QString timeline = "{at: 5s, do: hang, consumer: a}, {at: 10s, do: restart, consumer: a}";
        QCOMPARE(fourPods("kind: Deployment", timeline).until(1min).secondsAt("^a pod .* gone"), 40.0);
        QCOMPARE(
            fourPods("kind: Deployment, terminationGracePeriodSeconds: 8, preStop: {sleep: {seconds: 5}}",
                     timeline)
                .until(1min)
                .secondsAt("^a pod .* gone"),
            18.0);
        const double gone = fourPods("kind: Deployment, preStop: {sleep: {seconds: 5}}",
                                     "{at: 10s, do: restart, consumer: a}")
                                .until(1min)
                                .secondsAt("^a pod .* gone");
        QVERIFY(gone >= 15 && gone < 16);
    }

    static void aCrashingContainerWaitsTwiceAsLongEachTimeUpToFiveMinutes() {
        TestRun run(R"(
topics: [{name: t, partitions: 1, records: 5}]
groups: [{id: g, subscribe: [t], committed: {t-0: 0}, config: {session.timeout.ms: 6000}, kubernetes: {kind: Deployment, app-start: 0s}, consumers: [{name: a, assignment: [t-0]}]}]
timeline: [{at: 0s, do: poison, topic: t, partition: 0, offset: 2}])");
        run.until(25min);
        QList<int> waits;
        for (double at = run.secondsAt("restarting"); waits.size() < 8;) {
            const Time from = std::chrono::duration_cast<Time>(std::chrono::duration<double>(at));
            waits << qRound(run.secondsAt("^a (process )?started", from) - at);
            at = run.secondsAt("restarting", from + 1ms);
        }
        QCOMPARE(waits, QList<int>({0, 10, 20, 40, 80, 160, 300, 300}));
    }

    static void aLivenessProbeSeesAStuckPollThreadOnlyIfItLooksAtIt() {
        const QString hang = "{at: 1s, do: hang, consumer: a}";
        QCOMPARE(fourPods("kind: Deployment, livenessProbe: true", hang)
                     .until(4min)
                     .transcript("unhealthy")
                     .size(),
                 0);
        // Probes come at 10 s, 20 s and so on, and the third to fail ends it.
        QCOMPARE(fourPods("kind: Deployment, livenessProbe: true, livenessProbe.poll-within: 15s", hang)
                     .until(4min)
                     .secondsAt("unhealthy"),
                 40.0);
    }

    static void theAutoscalerStopsAtThePartitionsAndComesDownAfterItsWindow() {
        TestRun run =
            TestRun::settled(6,
                             "kubernetes: {kind: Deployment, autoscaler: true, minReplicaCount: 1}, app: "
                             "{processing: 100ms, commit: sync}, config: {max.poll.records: 10}, "
                             "consumers: [{name: a, assignment: [t-0, t-1, t-2, t-3, t-4, t-5]}]",
                             "{at: 1s, do: produce, topic: t, count: 3000}");
        run.until(20min);
        // At most four more pods, or twice as many, in one step.
        QCOMPARE(run.transcript("scaled").first(2),
                 QStringList({"g scaled from 1 to 5", "g scaled from 5 to 6"}));
        QVERIFY(run.transcript("scaled").last().endsWith(" to 1"));
        QCOMPARE(run.secondsAt("scaled"), 15.0);
        QCOMPARE_GT(run.secondsAt("from 6 to"), 360.0);
        QCOMPARE(run.records("processed"), 3000);
    }

    static void itsSettingsNeedAKind() {
        QCOMPARE(
            readScenario("topics: [{name: t, partitions: 1}]\ngroups: [{id: g, kubernetes: {maxSurge: 2}}]")
                .error.cause,
            "maxSurge is a setting of Kubernetes, so set kind to Deployment or StatefulSet too");
    }

    static void randomRunsKeepTheirInvariantsAndCanBeCopied() {
        QStringList faults;
        std::int64_t podEvents = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            try {
                const Scenario scenario = inKubernetes(seed);
                test::runChecked(
                    scenario,
                    [&](const Event& event, const World&) {
                        podEvents += event.as<event::PodChanged>() ? 1 : 0;
                    },
                    false);
                EventSink sink;
                World world(scenario, sink);
                world.runUntil(30s, scenario.timeline, sink);
                World copy = world;
                world.runUntil(2min, scenario.timeline, sink);
                copy.runUntil(2min, scenario.timeline, sink);
                if (world != copy)
                    faults << QString::number(seed) + ": the copy ran differently";
            } catch (const std::exception& breach) {
                faults << QString::number(seed) + ": " + breach.what();
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join(u'\n')));
        QCOMPARE_GT(podEvents, 1'000);
    }
};

LAB_SUITE(KubernetesTest)
#include "tst_kubernetes.moc"
