#include "model/run/causes.h"
#include "model/sim/world/history.h"
#include "model/sim/world/snapshots.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

constexpr Time runLength = 100s;
constexpr std::array allKinds{Mark::Kind::Act, Mark::Kind::Rebalance, Mark::Kind::Error,
                              Mark::Kind::Duplicate, Mark::Kind::Loss};

template <class Visit>
void forEachLane(const World& world, Visit visit) {
    for (const Group& group : world.groups())
        for (const TopicId topic : world.metrics().group(group.id).topics)
            for (int partition = 0; partition < world.metadata()[topic].partitions(); ++partition)
                visit(group.id, TopicPartition{topic, partition});
}

/// The first thing in which two histories differ, or nothing.
QString difference(const History& a, const History& b) {
    if (a.world() != b.world())
        return "worlds";
    if (!std::ranges::equal(a.events(), b.events(), [](const Event& x, const Event& y) {
            return std::tuple(x.id, x.cause, x.time, x.step, x.data.index()) ==
                   std::tuple(y.id, y.cause, y.time, y.step, y.data.index());
        }))
        return "events";
    for (const Mark::Kind kind : allKinds)
        if (a.marks().of(kind) != b.marks().of(kind))
            return QStringLiteral("marks of kind %1").arg(static_cast<int>(kind));
    QString found;
    forEachLane(a.world(), [&](GroupId group, TopicPartition partition) {
        if (!std::ranges::equal(a.ownership().of(group, partition), b.ownership().of(group, partition)))
            found = "lanes";
    });
    // Which samples a quiet stretch gets depends on where playback stopped, but never their values.
    for (const Group& group : a.world().groups()) {
        const auto others = b.lag().of(group.id);
        for (const Tally& sample : a.lag().of(group.id))
            if (const auto same = std::ranges::lower_bound(others, sample.time, {}, &Tally::time);
                same != others.end() && same->time == sample.time && *same != sample)
                found = "samples";
    }
    return found;
}

} // namespace

#define VERIFY_SAME(a, b)                                                                                    \
    QVERIFY2(difference(a, b).isEmpty(), qPrintable(QString::number(seed) + ": " + difference(a, b)))

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    static void anyWayOfGettingThereGivesTheSameHistory() {
        for (const int seed : test::seedsOfEveryKind(20)) {
            History straight(test::randomScenario(seed));
            straight.advance(Moment::endOf(runLength));
            History wandering(straight.scenario());
            Random random(seed);
            for (int move = 0; move < 16; ++move) {
                const Moment goal = Moment::endOf(Time(random.below(Time(runLength).count())));
                wandering.rewindFor(goal);
                // In frames of any size, with or without routine events.
                const StepFilter filter{{}, move % 2 == 0};
                while (wandering.advance(goal, filter, 1 + random.below(500)) != History::Halt::Arrived) {
                }
            }
            wandering.seek(Moment::endOf(runLength));
            VERIFY_SAME(wandering, straight);
        }
    }

    static void aBranchForgetsTheOtherFuture() {
        for (const int seed : test::seedsOfEveryKind(20)) {
            const Scenario scripted = test::randomScenario(seed);
            History expected(scripted);
            expected.advance(Moment::endOf(runLength));
            History switched(scripted);
            switched.advance(Moment::endOf(runLength));
            switched.seek(Moment::endOf(seed % 100 * 4s));
            switched.setTimeline({scripted.timeline.begin(), scripted.timeline.begin() + seed % 5});
            switched.seek(Moment::endOf(runLength));
            QVERIFY(switched.world() != expected.world());
            switched.setTimeline(scripted.timeline);
            switched.seek(Moment::endOf(runLength));
            VERIFY_SAME(switched, expected);
        }
    }

    static void theChartsAgreeWithTheReport() {
        RecordTotals seen;
        for (const int seed : test::seedsOfEveryKind(30)) {
            History history(test::randomScenario(seed));
            for (Time time = 0s; time <= runLength; time += 1700ms) {
                history.advance(Moment::endOf(time));
                for (const Group& group : history.world().groups()) {
                    const RecordTotals totals = fatesOf(history.world(), group.id).totals();
                    const Tally& sample = history.lag().of(group.id).back();
                    QCOMPARE(sample.time, time);
                    QCOMPARE(sample.backlog, totals.pending);
                    QCOMPARE(sample.lost, totals.lost);
                    QCOMPARE(sample.duplicates, totals.duplicates);
                    QCOMPARE(sample.processed, totals.processed + totals.duplicates);
                    std::int64_t lag = 0;
                    history.lag().byPartition(group.id).back().partitions.forEach(
                        [&](TopicPartition, PartitionTally::Lag each) {
                            lag += std::max<std::int64_t>(each.records, 0);
                        });
                    QCOMPARE(lag, std::max<std::int64_t>(sample.lag, 0));
                    seen.lost += totals.lost;
                    seen.duplicates += totals.duplicates;
                }
            }
        }
        QVERIFY(seen.lost > 0 && seen.duplicates > 0);
    }

    static void theLanesTheStageAndUnreadTimeAgreeWithWhatConsumersHold() {
        int rivals = 0;
        for (const int seed : test::seedsOfEveryKind(40)) {
            History history(test::randomScenario(seed));
            history.advance(Moment::endOf(runLength));
            history.seek({});
            for (Time time = 0s; time <= runLength; time += 900ms) {
                history.advance(Moment::endOf(time));
                const World& world = history.world();
                const Snapshot& snapshot = history.snapshot();
                std::map<GroupId, int> unread;
                forEachLane(world, [&](GroupId group, TopicPartition partition) {
                    std::vector<ConsumerId> readers;
                    for (const ConsumerId id : world.setup().groups()[group].consumers)
                        if (const Consumer& each = world.consumers()[id];
                            !each.hung && each.cut != Cut::Everything &&
                            std::ranges::count(each.client.fetcher.assignment(), partition) > 0)
                            readers.push_back(id);
                    const auto spells = history.ownership().of(group, partition);
                    const auto next =
                        std::ranges::upper_bound(spells, history.moment(), {}, &OwnershipLog::Spell::moment);
                    const auto spell = next == spells.begin() ? OwnershipLog::Spell{} : *std::prev(next);
                    // Of two that read it, the rival is the one that was given it earlier.
                    std::ranges::sort(readers, std::greater(), [&](ConsumerId id) {
                        const auto own = [&](const auto& assigned, const Event&) {
                            return assigned.consumer == id &&
                                   std::ranges::count(assigned.partitions, partition) > 0;
                        };
                        return lastEvent<event::PartitionsAssigned>(history, nextEventId(history), own)->id;
                    });
                    QCOMPARE(spell.readers, std::ssize(readers));
                    // Those of a share group are peers, so any two of them stand for all.
                    if (world.shareStateOf(group))
                        std::ranges::stable_sort(readers, {}, [&](ConsumerId id) {
                            return id == spell.reader ? 0 : id == spell.rival ? 1 : 2;
                        });
                    QCOMPARE(spell.reader.index, readers.empty() ? -1 : readers.front().index);
                    QCOMPARE(spell.rival.index, readers.size() < 2 ? -1 : readers[1].index);
                    QVERIFY(snapshot.readership(group)[partition] == spell);
                    unread[group] += readers.empty() ? 1 : 0;
                    rivals += readers.size() > 1 ? 1 : 0;
                });
                for (const auto& [group, count] : unread)
                    QCOMPARE(snapshot.metrics.group(group).unreadPartitions, count);
            }
        }
        QVERIFY(rivals > 0);
    }

    static void aSnapshotOfAnyMomentLeavesTheCursorAlone() {
        History history(test::randomScenario(3));
        const Moment early = Moment::endOf(20s);
        history.advance(early);
        const Snapshot then = history.snapshot();
        history.advance(Moment::endOf(runLength));
        const Snapshot again = history.snapshotAt(early);
        QVERIFY(again.moment == then.moment && again.metrics == then.metrics);
        QVERIFY(history.now() == runLength && history.snapshot().metrics != then.metrics);
    }

    static void theSearchFindsEachRebalanceThatTheReportLists() {
        for (const int seed : test::seedsOfEveryKind(10)) {
            History history(test::randomScenario(seed));
            std::vector<Moment> found;
            while (history.now() < runLength) {
                const Run::Search search = history.searchRebalance(10s);
                Run::Sought sought;
                while (!(sought = search(700)).over) {
                }
                if (!sought.found)
                    break;
                found.push_back(*sought.found);
                history.seek(found.back());
            }
            std::vector<Moment> marked;
            for (const Mark& mark : history.marks().of(Mark::Kind::Rebalance)) {
                const Rebalance& listed =
                    history.world().metrics().group(mark.group).rebalances.at(mark.count);
                QVERIFY(mark.moment.time == listed.start && history.event(mark.event));
                QVERIFY((mark.end ? std::optional(mark.end->time) : std::nullopt) == listed.end);
                if (marked.empty() || marked.back() != mark.moment)
                    marked.push_back(mark.moment);
            }
            // A share group never rebalances.
            QVERIFY2(found.empty() == (seed >= test::shareSeeds) && found == marked,
                     qPrintable(QString::number(seed)));
        }
    }

    static void aLongRunKeepsItsPeaksAndItsBeginning() {
        Scenario scenario;
        scenario.topics = {{"orders", 1}};
        scenario.producers = {{"shop", "orders", 10 * oneRecordPerSecond}};
        scenario.groups = {{.id = "idle", .committed = {{{"orders", 0}, 0}}}};
        scenario.timeline = {{600s, action::Produce{"orders", 1'000'000}},
                             {601s, action::ResetOffsets{"idle", action::ResetOffsets::To::Latest}}};
        History history(scenario);
        history.advance(Moment::endOf(5h));
        const auto samples = history.lag().of(GroupId{0});
        QVERIFY(samples.size() <= 65'536);
        QVERIFY(std::ranges::max(samples, {}, &Tally::lag).lag > 1'000'000);
        for (std::size_t at = 1; at < samples.size(); ++at)
            QVERIFY(samples[at].time > samples[at - 1].time && samples[at].time - samples[at - 1].time < 10s);
        QCOMPARE(samples.back().time - samples[samples.size() - 101].time, Time(10s));
    }
};

LAB_SUITE(HistoryTest)
#include "tst_history.moc"
