#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QTest>

using namespace lab;
using namespace lab::test;
using namespace lab::whatif;

namespace {

/// Each consumer is sent ten records a second, and is done with each at once.
const QString brisk = "rate=30 processing=1ms ";

Sweep swept(const Subject& base, const std::string& key, const std::vector<std::string>& values) {
    Sweep sweep{key, values};
    if (sweep.plan(base).finish())
        throw std::invalid_argument("the sweep is refused");
    for (std::size_t value = 0; value < values.size(); ++value)
        sweep.run(value, 0).finish();
    return sweep;
}

Score scoreWith(std::int64_t duplicates, Time unread) {
    Score score;
    score[Outcome::Duplicates] = duplicates;
    score[Outcome::Unread] = unread.count();
    return score;
}

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private slots:
    static void theMomentsFallAllOverEachCycle() {
        // In the later ones, equal steps through the longest cycle would always meet the same point of
        // another.
        for (const std::vector<Time>& cycles : std::vector<std::vector<Time>>{
                 {3s, 5s}, {5s}, {3s, 5s, 50s}, {3s, 36s}, {5s, 1min}, {3s, 5s, 3min}, {1s, 12s}}) {
            const std::vector<Time> delays = spreadOver(cycles);
            QCOMPARE(delays.size(), momentCount);
            QVERIFY(delays.front() == 0s && delays.back() == cycles.back() - 50ms);
            for (const Time cycle : cycles) {
                std::set<Time> phases{cycle};
                for (const Time delay : delays)
                    phases.insert(delay % cycle);
                Time last{};
                for (const Time phase : phases)
                    QVERIFY2(
                        phase - std::exchange(last, phase) < cycle / 5,
                        qPrintable(QStringLiteral("%1 ms of %2").arg(cycle / 1ms).arg(cycles.back() / 1ms)));
            }
        }
    }

    static void aCrashRepeatsHalfACommitIntervalAndAtWorstAWholeOne() {
        for (const auto& [interval, records] : {std::pair("5s", 50), {"20s", 200}}) {
            const Scores scores =
                scoresOf(tried(brisk + "auto.commit.interval.ms=" + interval, {Trial::Crash}));
            const std::int64_t typical = scores[typicalOf(scores)][Outcome::Duplicates];
            const std::int64_t worst = highestOf(scores)[Outcome::Duplicates];
            QVERIFY2(typical > records * 35 / 100 && typical < records * 65 / 100,
                     QByteArray::number(typical));
            QVERIFY2(worst > records * 88 / 100 && worst <= records + 2, QByteArray::number(worst));
            QCOMPARE(scores[worstIn(scores, Outcome::Duplicates)][Outcome::Duplicates], worst);
        }
    }

    static void aCrashFallsAllOverALongBatch() {
        // A backlog keeps c1 in batches of 200 records that take 20 s, and it commits after each.
        Subject run{calm("commit=sync max.poll.records=200"), "billing"};
        run.scenario.topics.front().records = {5000};
        QVERIFY(!addTrials(run, {Trial::Crash}, 20s, 0s));
        const Scores scores = scoresOf(run);
        const std::int64_t typical = scores[typicalOf(scores)][Outcome::Duplicates];
        QVERIFY2(typical > 70 && typical < 130, QByteArray::number(typical));
        QVERIFY(highestOf(scores)[Outcome::Duplicates] > 170);
    }

    static void aRestartFallsAllOverTheHeartbeat() {
        // Without traffic or a commit on close, 20 s of restart outlast a session of 21 s if the last
        // heartbeat was more than a second ago, and never one of 24 s.
        const auto rebalances = [](const char* session) {
            std::set<std::int64_t> found;
            for (const Score& score :
                 scoresOf(tried(QStringLiteral("group.instance.id=${name} commit=sync rate=0 consumers=1 "
                                               "session.timeout.ms=") +
                                    session,
                                {Trial::Deploy})))
                found.insert(std::min<std::int64_t>(score[Outcome::Rebalances], 1));
            return found;
        };
        QVERIFY(rebalances("21s") == std::set<std::int64_t>({0, 1}));
        QVERIFY(rebalances("24s") == std::set<std::int64_t>({0}));
    }

    static void aLaterTrialMeetsTheTimersThatAnEarlierOneRestartedAtAllPoints() {
        // The deploy is graceful, so all duplicates are the crash's.
        const Scores scores =
            scoresOf(tried(brisk + "group.instance.id=${name}", {Trial::Deploy, Trial::Crash}));
        const auto [least, most] =
            std::ranges::minmax(scores, {}, [](const Score& s) { return s[Outcome::Duplicates]; });
        QVERIFY2(least[Outcome::Duplicates] < 8, QByteArray::number(least[Outcome::Duplicates]));
        QVERIFY2(most[Outcome::Duplicates] > 42, QByteArray::number(most[Outcome::Duplicates]));
    }

    static void eachScoreIsThatOfTheRunThatIsPlayed() {
        Subject run = tried(brisk, {Trial::ScaleUp, Trial::Crash});
        const Scores scores = scoresOf(run);
        rehearse(run, {}).finish();
        for (std::size_t moment = 0; moment < momentCount; ++moment) {
            const Scenario played = run.at(moment);
            QCOMPARE(played.timeline.front().at, run.trialStart(moment));
            QVERIFY(played.duration >= played.timeline.back().at + 45s + 1min);
            QVERIFY(scoreOf(played, run.group, {run.trialStart(moment), played.duration}).finish() ==
                    scores[moment]);
        }
    }

    static void theTypicalRunIsInTheMiddleOfWhatVariesMost() {
        // By unread time alone it would be the first, but that hardly varies.
        const Scores scores{scoreWith(0, 45'002ms), scoreWith(40, 45'001ms), scoreWith(20, 45'004ms),
                            scoreWith(10, 45'000ms), scoreWith(30, 45'003ms)};
        QCOMPARE(typicalOf(scores), 2U);
        QCOMPARE(worstIn(scores, Outcome::Duplicates), 1U);
        QCOMPARE(worstIn(scores, Outcome::Unread), 2U);
        QVERIFY(highestOf(scores) == scoreWith(40, 45'004ms));
    }

    static void whatCameBeforeTheTrialDoesNotCount() {
        // A backlog of 6,000 is gone within seconds, and a restart rebalances twice before the trial.
        Subject run{calm(brisk), "billing"};
        run.scenario.topics.front().records = {1210};
        run.scenario.timeline = {{1s, action::Process{action::Process::Verb::Restart, "c2", 5s}}};
        QVERIFY(scoreOf(run.scenario, run.group, {0s, 30s}).finish()[Outcome::PeakLag] > 5000);
        QVERIFY(!addTrials(run, {Trial::ScaleUp}, 20s, 0s));
        const Score highest = highestOf(scoresOf(run));
        QCOMPARE(highest[Outcome::Rebalances], 1);
        QVERIFY2(highest[Outcome::PeakLag] < 400, QByteArray::number(highest[Outcome::PeakLag]));
        QCOMPARE(stretchOf({run}, {}).from, 36s);
        QCOMPARE(stretchOf({run}, {.from = 0s}).from, 0s);
    }

    static void momentsPastAChosenEndAreLeftOut() {
        Subject run = tried(brisk, {Trial::Crash});
        QVERIFY(rehearse(run, {.to = 17s}).finish());
        QVERIFY(run.delays.size() > 3 && run.trialStart(run.delays.size() - 1) < 17s);
        Subject missed = tried(brisk, {Trial::Crash});
        QVERIFY(!rehearse(missed, {.to = 10s}).finish());
        const Stretch stretch = stretchOf({missed}, {.to = 10s});
        QVERIFY(stretch == Stretch({0s, 10s}));
        QCOMPARE(ScoreWords::moments({missed}, stretch),
                 "The runs end before the trial, which begins at 0:15.");
    }

    static void idempotenceKeepsTheDuplicatesAndEndsTheirEffects() {
        const Scores plain = scoresOf(tried(brisk, {Trial::Crash}));
        const Scores safe = scoresOf(tried(brisk + "idempotent=true", {Trial::Crash}));
        QVERIFY(highestOf(plain)[Outcome::Duplicates] > 0);
        QCOMPARE(highestOf(plain)[Outcome::DuplicateEffects], highestOf(plain)[Outcome::Duplicates]);
        QCOMPARE(highestOf(safe)[Outcome::Duplicates], highestOf(plain)[Outcome::Duplicates]);
        QCOMPARE(highestOf(safe)[Outcome::DuplicateEffects], 0);
        QCOMPARE(std::ranges::count(ScoreWords::worthShowing({plain, safe}), Outcome::DuplicateEffects), 1);
        QCOMPARE(std::ranges::count(ScoreWords::worthShowing({plain, plain}), Outcome::DuplicateEffects), 0);
    }

    static void aGroupThatKeepsUpWithRecordsWithoutKeysIsNotBehindForEver() {
        // They reach one consumer at a time, three times as fast as it can process them.
        const auto catchUp = [](const QString& changes) {
            return highestOf(
                scoresOf(tried("keys=none consumers=6 " + changes, {Trial::ScaleUp})))[Outcome::CatchUp];
        };
        QVERIFY(catchUp("rate=30") != unbounded);
        QCOMPARE(catchUp("rate=90"), unbounded);
    }

    static void aSweepNamesWhatItsFindingCosts() {
        // A session of 30 s spares three restarts of 20 s their rebalances, and leaves two partitions unread
        // through each of them: 120 s. With 10 s, they are unread for about half of that.
        const Sweep sweep = swept(tried("group.instance.id=${name}", {Trial::Deploy}), "session.timeout.ms",
                                  {"10s", "30s", "60s"});
        QCOMPARE(ScoreWords::finding(sweep, Outcome::Rebalances),
                 "Rebalances: lowest with session.timeout.ms at 30s and 60s.");
        const QString price = ScoreWords::tradeOff(sweep, Outcome::Rebalances);
        QVERIFY2(price.contains(QRegularExpression(
                     R"(^The trade-off at 30s: .*unread time 120 s, against [67]\d[.\d]* s at 10s)")),
                 qPrintable(price));
        const QString other = ScoreWords::tradeOff(sweep, Outcome::Unread);
        QVERIFY2(other.startsWith("The trade-off at 10s: ") &&
                     other.contains("rebalances 6, against 0 at 30s"),
                 qPrintable(other));
    }

    static void ofEqualValuesTheCheapestIsWeighed() {
        // Both spare the deploy its rebalances, and the crash goes unnoticed for longer with 2m.
        const Sweep sweep = swept(tried("group.instance.id=${name}", {Trial::Deploy, Trial::Crash}),
                                  "session.timeout.ms", {"10s", "2m", "30s"});
        QVERIFY(ScoreWords::tradeOff(sweep, Outcome::Rebalances).startsWith("The trade-off at 30s: "));
    }

    static void aLongSessionIsNotSparedItsRebalanceByTheEndOfTheRun() {
        const Sweep sweep = swept(tried(brisk, {Trial::Crash}), "session.timeout.ms", {"5m"});
        QCOMPARE(sweep.typicals(0).front()[Outcome::Rebalances], 1);
        QVERIFY(!highestOf(sweep.all(0)).endsBehind);
        QCOMPARE(scoresOf(tried(brisk + "session.timeout.ms=5m", {Trial::Crash})).back()[Outcome::Rebalances],
                 1);
    }

    static void aFindingThatCostsNothingSaysSo() {
        const Sweep sweep = swept(tried(brisk, {Trial::Crash}), "idempotent", {"false", "true"});
        QCOMPARE(ScoreWords::moved(sweep), Outcome::DuplicateEffects);
        QCOMPARE(ScoreWords::tradeOff(sweep, Outcome::DuplicateEffects),
                 "There is no trade-off: at true, no other outcome is clearly worse.");
        QCOMPARE(ScoreWords::tradeOff(sweep, Outcome::Rebalances), "");
    }

    static void aValueThatIsOnlyUsuallyAsGoodIsNotTheBest() {
        // As above, 22 s is too short only when the last heartbeat was more than 2 s before the stop.
        const Sweep sweep =
            swept(tried("group.instance.id=${name} commit=sync rate=0 consumers=1", {Trial::Deploy}),
                  "session.timeout.ms", {"22s", "30s"});
        const TextTable::Row figures = ScoreWords::column(sweep, Outcome::Rebalances);
        QCOMPARE(figures[0].text + figures[1].text, "00");
        QVERIFY(!figures[0].aside.isEmpty() && !figures[0].best && figures[1].best);
    }

    static void longTimesAreReadInLargerUnits() {
        const auto reading = [](Time time) { return ScoreWords::value(Outcome::Unread, time.count()); };
        QCOMPARE(reading(250ms), "0.25 s");
        QCOMPARE(reading(45'230ms), "45.2 s");
        QCOMPARE(reading(480s), "480 s");
        QCOMPARE(reading(1050s), "17.5 min");
        QCOMPARE(reading(61'256s), "17 h");
        QCOMPARE(reading(84h), "3.5 days");
        QCOMPARE(ScoreWords::value(Outcome::PeakLag, 61'256), "61,256");
    }
};

LAB_SUITE(MomentsTest)
#include "tst_moments.moc"
