#include "app/formats/scenario_reader.h"
#include "model/run/outcome.h"
#include "model/run/rebalance_story.h"
#include "model/sim/world/history.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

using Kind = RebalanceStory::Phase::Kind;
constexpr GroupId firstGroup{0};

/// Three members read six partitions.
History settled(const QString& config, const QString& timeline) {
    return History(test::scenarioFrom(QStringLiteral(R"(
topics: [{name: t, partitions: 6}]
producers: [{topic: t, rate: 6}]
groups:
  - id: g
    subscribe: [t]
    config: {%1}
    consumers:
      - {name: c1, assignment: [t-0, t-1]}
      - {name: c2, assignment: [t-2, t-3]}
      - {name: c3, assignment: [t-4, t-5]}
timeline: [%2])")
                                          .arg(config, timeline)));
}

/// One partition of 500 records, of which c1 takes all at once and needs 100 ms for each.
History busy(const QString& app, const QString& timeline) {
    return History(test::scenarioFrom(QStringLiteral(R"(
topics: [{name: t, partitions: 1, records: 500, labels: ["Ann: text ${offset}", Bob]}]
groups:
  - id: g
    subscribe: [t]
    app: {processing: 100ms, %1}
    committed: {t-0: 0}
    consumers: [{name: c1, assignment: [t-0]}, {name: c2, assignment: []}]
timeline: [%2])")
                                          .arg(app, timeline)));
}

QString phasesAt(History& run, Time time) {
    run.seek(Moment::endOf(time));
    const QStringList names{"Trigger", "Join",   "Plan",  "Sync",  "Target",
                            "Revoke",  "Assign", "Round", "Resume"};
    const RebalanceStory story = RebalanceStory::at(run, firstGroup).value();
    QStringList phases;
    for (const RebalanceStory::Phase& phase : story.phases) {
        const bool current = phases.size() == story.phaseAt(run.moment()) && !story.overAt(run.moment());
        QString text = names[static_cast<int>(phase.kind)] + (phase.start ? "" : "?");
        for (const ConsumerId id :
             current ? awaitedIn(phase.kind, run.snapshot(), firstGroup) : std::vector<ConsumerId>())
            text += QStringLiteral(" c%1").arg(id.index + 1);
        phases << (current ? u'[' + text + u']' : text);
    }
    return phases.join(u' ');
}

QStringList outcomeAt(History& run, Time time, int rows) {
    run.seek(Moment::endOf(time));
    const QStringList kinds{"", "again ", "ignored ", "lost ", "skipped "};
    QStringList lines;
    for (const Arrival& each : outcomeOf(run.snapshot(), firstGroup, rows)) {
        const Records& records = each.records;
        if (each.kind == Arrival::Kind::Others)
            lines << (each.count > 0 ? QStringLiteral("%1 earlier").arg(each.count) : QStringLiteral("…"));
        else
            lines << kinds[static_cast<int>(each.kind)] +
                         QStringLiteral("P%1:%2").arg(records.partition.partition).arg(records.from) +
                         (each.count > 1 ? QStringLiteral("-%1").arg(records.to - 1) : QString()) +
                         (each.overtaken ? " overtaken" : "");
    }
    return lines;
}

const QString add = "{at: 5s, do: add, group: g, consumer: c4}";

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    static void eachProtocolHasItsPhases_data() {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("timeline");
        QTest::addColumn<QString>("phases");
        const QString cooperative = "partition.assignment.strategy: cooperative-sticky";
        const QString stop = "{at: 5s, do: stop, consumer: c3}";
        QTest::newRow("eager") << "" << add << "Trigger Join Plan Sync Resume";
        QTest::newRow("cooperative") << cooperative << add << "Trigger Join Plan Sync Revoke Round Resume";
        QTest::newRow("cooperative, nothing to revoke")
            << cooperative << stop << "Trigger Join Plan Sync Resume";
        QTest::newRow("KIP-848") << "group.protocol: consumer" << add
                                 << "Trigger Target Revoke Assign Resume";
        QTest::newRow("KIP-848, nothing to revoke")
            << "group.protocol: consumer" << stop << "Trigger Target Assign Resume";
    }
    static void eachProtocolHasItsPhases() {
        QFETCH(QString, config);
        QFETCH(QString, timeline);
        History run = settled(config, timeline);
        QVERIFY(!RebalanceStory::at(run, firstGroup));
        QTEST(phasesAt(run, 30s), "phases");

        // A click on each leads into it, whether or not the run has been there.
        const RebalanceStory whole = RebalanceStory::at(run, firstGroup).value();
        for (int index = 1; index < std::ssize(whole.phases); ++index) {
            History fresh = settled(config, timeline);
            fresh.seek(run.marks().of(Mark::Kind::Rebalance).front().moment);
            const Moment origin = fresh.moment();
            const auto found =
                findPhase(fresh, firstGroup, whole.phases[index].kind, whole.phases[index].round);
            QVERIFY(found && fresh.moment() == origin);
            fresh.seek(*found);
            QCOMPARE(whole.phaseAt(fresh.moment()), index);
        }
    }

    static void itSaysWhomItWaitsFor() {
        History hung = settled("", "{at: 4s, do: hang, consumer: c2}, " + add);
        QCOMPARE(phasesAt(hung, 20s), "Trigger [Join c2] Plan? Sync? Resume?");
        History late =
            settled("", "{at: 4s, do: delay-message, consumer: c1, request: SyncGroup, by: 20s}, " + add);
        QCOMPARE(phasesAt(late, 15s), "Trigger Join Plan [Sync c1] Resume?");
        History owner = settled("group.protocol: consumer", "{at: 4s, do: hang, consumer: c3}, " + add);
        QCOMPARE(phasesAt(owner, 20s), "Trigger Target [Revoke c3] Assign? Resume?");
        // The kill is the trigger, though the coordinator hears of it only when the session ends.
        History killed = settled("", "{at: 5s, do: kill, consumer: c2}");
        killed.seek(Moment::endOf(70s));
        QCOMPARE(phasesAt(killed, 20s), "[Trigger c2] Join Plan Sync Resume");
    }

    static void aRebalanceThatStartsOverHasAnotherRound() {
        History run = settled("", "{at: 4s, do: delay-message, consumer: c1, request: SyncGroup, by: 8s}, " +
                                      add + ", {at: 10s, do: add, group: g, consumer: c5}");
        QCOMPARE(phasesAt(run, 40s), "Trigger Join Plan Sync Round Resume");
    }

    static void aDuplicateArrivesTwice() {
        History run = busy("commit: auto", "{at: 40050ms, do: kill, consumer: c1}");
        QCOMPARE(outcomeAt(run, 1050ms, 4), QStringList({"7 earlier", "P0:7", "P0:8", "P0:9"}));
        QCOMPARE(outcomeAt(run, 150s, 10),
                 QStringList({"P0:0", "P0:1-398", "P0:399", "again P0:0", "again P0:1-398", "again P0:399",
                              "…", "P0:497", "P0:498", "P0:499"}));
        History harmless = busy("idempotent: true", "{at: 250ms, do: kill, consumer: c1}");
        QCOMPARE(outcomeAt(harmless, 150s, 6).first(4),
                 QStringList({"P0:0", "P0:1", "ignored P0:0", "ignored P0:1"}));
    }

    static void workAfterARestartDoesNotShareItsTimeWithWorkBefore() {
        History run = busy("commit: never", "{at: 1050ms, do: kill, consumer: c2}, {at: 1050ms, do: kill, "
                                            "consumer: c1}, {at: 2s, do: start, consumer: c1}");
        run.seek(Moment::endOf(200s));
        const Mishap mishap = run.snapshot().fates(firstGroup).value().mishaps(1).at(0);
        QCOMPARE(mishap.records.count(), 10);
        QVERIFY(mishap.passes.front().lastAt < 1050ms);
    }

    static void aLostRecordLeavesAGap() {
        History run =
            busy("on-error: skip-record", "{at: 0s, do: poison, topic: t, partition: 0, offset: 3}");
        QCOMPARE(outcomeAt(run, 70s, 6), QStringList({"P0:2", "lost P0:3", "P0:4", "…", "P0:498", "P0:499"}));
    }

    static void aRecordThatIsOvertakenSaysSo() {
        History run(test::scenarioFrom(R"(
topics: [{name: t, partitions: 2, records: [3, 0]}]
groups:
  - id: g
    subscribe: [t]
    app: {processing: 1s}
    committed: {t-0: 0, t-1: 0}
    consumers: [{name: c1, assignment: [t-0]}, {name: c2, assignment: [t-1]}]
timeline:
  - {at: 100ms, do: produce, topic: t, count: 1, partition: 0, key: ann, label: "in: ${offset}"}
  - {at: 200ms, do: produce, topic: t, count: 1, partition: 0, key: bob}
  - {at: 300ms, do: produce, topic: t, count: 1, partition: 1, key: ann, label: out})"));
        // Bob's is late too, but nothing of his came before it.
        QCOMPARE(outcomeAt(run, 9s, 9),
                 QStringList({"P0:0", "P1:0", "P0:1", "P0:2", "P0:3 overtaken", "P0:4"}));
        const auto label = [&](Offset offset) {
            return run.snapshot().labels.of({{{0}, 0}, offset}, run.names());
        };
        QCOMPARE(label(2) + '|' + label(3) + '|' + label(4), "|in: 3|bob");
    }

    static void aTopicsLabelsTakeTurnsAndHaveALimit() {
        const History run = busy("commit: auto", "");
        QCOMPARE(run.snapshot().labels.of({{{0}, 0}, 498}, run.names()), "Ann: text 498");
        QCOMPARE(run.snapshot().labels.of({{{0}, 0}, 499}, run.names()), "Bob");
        const auto reading = [](int letters) {
            return readScenario(
                ("topics: [{name: t, labels: [" + QString(letters, u'가') + "]}]\ngroups: []").toUtf8());
        };
        QVERIFY(reading(40).scenario);
        QCOMPARE(reading(41).error.cause, "over the limit of 40 characters in a label");
    }

    static void storiesAndOutcomesHoldInRandomRuns() {
        int told = 0;
        for (const int seed : test::seedsOfEveryKind(40)) {
            History run(test::randomScenario(seed));
            for (Time time = 1700ms; time < 90s; time += 4100ms) {
                run.seek(Moment::endOf(time));
                const QByteArray where =
                    QStringLiteral("seed %1 at %2 ms").arg(seed).arg(time / 1ms).toUtf8();
                const int rows = 2 + static_cast<int>(time / 1s) % 20;
                const std::vector<Arrival> outcome = outcomeOf(run.snapshot(), firstGroup, rows);
                QVERIFY2(std::ssize(outcome) <= rows && std::ranges::is_sorted(outcome, {}, &Arrival::time),
                         where);
                const Fates fates = run.snapshot().fates(firstGroup).value();
                std::int64_t duplicates = 0;
                for (const Records& log : fates.logs())
                    duplicates += fates.of(log.partition).duplicates;
                QVERIFY2(duplicates == fates.totals().duplicates, where);
                const auto story = RebalanceStory::at(run, firstGroup);
                if (!story)
                    continue;
                ++told;
                QVERIFY2(story->phaseAt(run.moment()) >= 0, where);
                for (const RebalanceStory::Beat& beat : story->beats)
                    QVERIFY2(run.event(beat.event) && beat.phase >= 0 &&
                                 beat.phase < std::ssize(story->phases),
                             where);
                // A static member of KIP-848 that returns reconciles without a new epoch, and so without a
                // rebalance.
                const GroupState state = run.snapshot().groups[firstGroup].state;
                QVERIFY2(!story->overAt(run.moment()) || state == GroupState::Stable ||
                             state == GroupState::Empty || state == GroupState::Reconciling,
                         where);
            }
        }
        QVERIFY(told > 400);
    }
};

LAB_SUITE(StoryTest)
#include "tst_story.moc"
