#include "app/views/inspector/sheet.h"
#include "app/words/phrases.h"
#include "app/words/wording.h"
#include "model/run/causes.h"
#include "model/sim/world/history.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/files.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

/// Three members on three partitions, with 6 records a second.
History runOf(const QString& timeline, Time until, const QString& settings = {}) {
    History history(test::scenarioFrom(test::fixture("window/three-members.yaml").arg(timeline, settings)));
    history.advance(Moment::endOf(until));
    return history;
}

QStringList linesOf(const History& history, const Subject& subject, std::optional<LineView::Kind> kind = {}) {
    const Theme theme;
    QStringList texts;
    for (const LineFields& line : Sheet(history, GroupId{0}, theme, subject).lines)
        if (!kind || line.kind == *kind)
            texts << (line.kind == LineView::Cause
                          ? line.label
                          : (line.label + u' ' + line.value + u' ' + line.chips.join(u' ')).simplified());
    return texts;
}

template <class Data>
subject::OfEvent latest(const History& history, int consumer) {
    return {lastEvent<Data>(history, nextEventId(history), [&](const Data& e, const Event&) {
                return e.consumer.index == consumer;
            })->id};
}

} // namespace

class ExplanationsTest : public QObject {
    Q_OBJECT

private slots:
    static void aMoveGoesBackToTheKill() {
        const History history = runOf("{at: 10s, do: kill, consumer: b}", 60s);
        QCOMPARE(linesOf(history, latest<event::PartitionsAssigned>(history, 0), LineView::Cause),
                 (QStringList{"P1 moved to a", "Generation 2 began",
                              "b's session expired: no heartbeat for 45 s", "b was killed"}));
    }

    static void aGrantGoesBackToTheRevocation() {
        const History history = runOf("{at: 1s, do: stop, consumer: c}, {at: 20s, do: start, consumer: c}",
                                      40s, "group.protocol: consumer");
        const QString chain =
            linesOf(history, latest<event::PartitionsAssigned>(history, 2), LineView::Cause).join(" < ");
        QVERIFY2(chain.contains(
                     QRegularExpression("^P. moved to c < . confirmed that it had let go of P. < . was told "
                                        "to give up P. < .* < c joined the group < c was started$")),
                 qPrintable(chain));
    }

    static void aMemberThatKeepsItsShareWaitsForNobody() {
        const History history = runOf("{at: 1s, do: stop, consumer: c}, {at: 20s, do: start, consumer: c}",
                                      40s, "group.protocol: consumer");
        int kept = 0;
        for (const Event& event : history.events()) {
            const auto* step = event.as<event::MemberReconciled>();
            if (event.time < 20s || !step || !step->granted.empty() || !step->released.empty() ||
                !step->revoking.empty())
                continue;
            ++kept;
            QVERIFY(chainOf(history, event.id).links.at(1)->as<event::TargetComputed>());
        }
        QCOMPARE(kept, 2);
    }

    static void aReplayAfterAResetGoesBackToIt() {
        const History history =
            runOf("{at: 9s, do: stop, consumer: a}, {at: 9s, do: stop, consumer: b}, {at: 9s, do: stop, "
                  "consumer: c},"
                  "{at: 10s, do: reset-offsets, group: g, to: earliest}, {at: 11s, do: start, consumer: a}",
                  30s);
        QCOMPARE(linesOf(history, PartitionOffset{{TopicId{0}, 0}, 1}, LineView::Cause).last(),
                 "A reset of g's offsets was asked for");
    }

    static void whyIsItIdle() {
        const History history = runOf("{at: 1s, do: add, group: g, consumer: d}", 20s);
        const QStringList lines = linesOf(history, ConsumerId{3});
        QVERIFY(lines.contains("A partition has only one owner, and 4 members share 3 partitions."));
        QCOMPARE(linesOf(history, ConsumerId{3}, LineView::Cause).last(), "d was added to g");
        QVERIFY(!linesOf(history, ConsumerId{0}).contains("Why is it idle?"));
    }

    static void whyIsItStillRebalancing() {
        const History history =
            runOf("{at: 1s, do: hang, consumer: b}, {at: 2s, do: stop, consumer: c}", 20s);
        const QString sheet = linesOf(history, GroupId{0}).join(u'\n');
        QVERIFY2(sheet.contains("b heartbeats but does not poll") &&
                     sheet.contains("No JoinGroup yet from b."),
                 qPrintable(sheet));
        QCOMPARE(linesOf(history, GroupId{0}, LineView::Cause),
                 (QStringList{"b's poll thread stuck", "b's poll thread was hung", "g began to rebalance",
                              "c left the group", "c was stopped"}));
    }

    static void whyWasItProcessedTwice() {
        const History history = runOf("{at: 9s, do: kill, consumer: b}", 60s);
        const PartitionOffset record{{TopicId{0}, 1}, 15};
        const QStringList lines = linesOf(history, record);
        QVERIFY(lines.contains("Fate duplicated") && lines.contains("Processed by b about 0:07"));
        const QStringList causes = linesOf(history, record, LineView::Cause);
        QVERIFY2(causes.first().startsWith("a resumed from the last commit"), qPrintable(causes.first()));
        QCOMPARE(causes.last(), "b was killed");
    }

    static void theAssignorShowsItsOrderAndWhatMoved() {
        const History history =
            runOf("{at: 1s, do: add, group: g, consumer: z, config: {group.instance.id: z}}", 20s);
        const QStringList lines = linesOf(history, latest<event::AssignmentComputed>(history, 0));
        for (const char* line : {"1. z instance z", "z P0", "c none", "a → z P0", "c → b P2"})
            QVERIFY2(lines.contains(line), qPrintable(lines.join(u'\n')));
    }

    static void everyEventLeadsBackToAnActionOrASetting() {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const int seed : test::seedsOfEveryKind(40)) {
            History history(test::randomScenario(seed));
            history.advance(Moment::endOf(150s));
            for (const Event& event : history.events()) {
                const Event& root = *chainOf(history, event.id).links.back();
                const auto* released = root.as<event::RecordsReleased>();
                const bool bySetting =
                    root.as<event::PollTimedOut>() || root.as<event::RecordsExpired>() ||
                    root.as<event::OffsetsExpired>() || root.as<event::GroupDeleted>() ||
                    (released && released->reason == event::RecordsReleased::Reason::LockExpired);
                const bool byScenario = root.step == 0 || root.as<event::ProcessStarted>() ||
                                        root.as<event::ActionTaken>() || root.as<event::ActionRefused>();
                QVERIFY2(bySetting || byScenario, qPrintable(QStringLiteral("%1 #%2: %3")
                                                                 .arg(seed)
                                                                 .arg(root.id)
                                                                 .arg(Phrases(history).of(root).text)));
            }
        }
    }

    static void everySheetIsAboutItsSubjectAtAnyMoment() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Theme theme;
        for (const int seed : test::seedsOfEveryKind(12)) {
            History history(test::randomScenario(seed));
            history.advance(Moment::endOf(70s));
            history.seek(Moment::endOf(seed % 100 * 5s));
            const World& world = history.world();
            const TopicPartition partition{TopicId{0}, 0};
            const QString log = qs(world.setup().topics().front().name) + "-0";
            const auto nameOf = [&](ConsumerId id) { return qs(history.names().consumers()[id].name); };
            // Each with its title, and with words that must stand in it.
            std::vector<std::tuple<Subject, QString, QString>> cases{
                {partition, log, "Log end " + QString::number(world.logs()[partition].end)}};
            for (const Event& event : history.events()) {
                if (const auto* sent = event.as<event::MessageSent>()) {
                    const Header& header = sent->message->header;
                    cases.emplace_back(subject::OfEvent{event.id},
                                       qs(name(header.api)) + (header.isResponse ? " response" : " request"),
                                       (header.isResponse ? " to " : "From ") +
                                           nameOf(header.client.consumer));
                } else {
                    cases.emplace_back(subject::OfEvent{event.id}, "Why?",
                                       "Because\n" + Phrases(history).of(event).text);
                }
            }
            for (const Consumer& consumer : world.consumers()) {
                cases.emplace_back(consumer.id, nameOf(consumer.id),
                                   consumer.failure ? qs(name(*consumer.failure)) : "max.poll.interval.ms");
                cases.emplace_back(consumer.group,
                                   "Coordinator of " + qs(world.setup().groups()[consumer.group].name),
                                   qs(name(world.groups()[consumer.group].state)));
            }
            for (Offset offset = 0; offset < 90; offset += 7)
                cases.emplace_back(PartitionOffset{partition, offset},
                                   QStringLiteral("Record %1 of %2").arg(offset).arg(log),
                                   offset >= world.logs()[partition].end    ? "It has not been written yet."
                                   : offset < world.logs()[partition].start ? "Retention has deleted it."
                                                                            : "Fate");
            for (const auto& [about, title, words] : cases) {
                QCOMPARE(Sheet(history, GroupId{0}, theme, about).title, title);
                const QString sheet = linesOf(history, about).join(u'\n');
                QVERIFY2(sheet.contains(words) && !sheet.contains(u'%'), qPrintable(words + " in\n" + sheet));
            }
        }
    }
};

LAB_SUITE(ExplanationsTest)
#include "tst_explanations.moc"
