#include "app/features/course/player.h"
#include "app/formats/lesson/syllabus.h"
#include "app/session/seconds.h"
#include "app/words/captions.h"
#include "app/words/situation.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

constexpr double lessonFrame = 0.1;

/// A player at a step of the course, counted from 1 as the window does.
struct Learner {
    Learner(const QString& id, int step) {
        player.open(*std::ranges::find(syllabus::lessons(), id, &Lesson::id), step - 1);
    }
    [[nodiscard]] bool running() const { return player.state().phase == Player::Phase::Running; }
    [[nodiscard]] bool done() const { return player.state().phase == Player::Phase::Done; }
    [[nodiscard]] double now() const { return toSeconds(session.world().now()); }
    /// Lets a step glide to its end.
    void step() {
        playback.step();
        while (playback.travelling())
            playback.advanceFrame(1);
    }

    Progress progress;
    Player player{progress};
    LabSession& session = *player.lab()->session();
    Playback& playback = *player.lab()->playback();
};

/// A caption may tell how things stand, or a step of the last 3 s after which nothing of weight has happened.
/// After a mere link in an exchange, how things stand soon says more.
bool captionIsCurrent(const LabSession& session) {
    const World& world = session.world();
    const auto steps = recentSteps(session.history(), Weight::Detail, 200);
    const bool linkIsOld = !steps.empty() && headlineOf(steps.front()).weight == Weight::Detail &&
                           world.now() - steps.front().front().time > 100ms;
    for (const std::vector<Event>& step : steps) {
        if (world.now() - step.front().time > 3s)
            break;
        if (session.caption() == Captions::of(step, world.setup()))
            return true;
        if (headlineOf(step).weight == Weight::Key && !linkIsOld)
            return false;
        if (headlineOf(step).weight == Weight::Key)
            break;
    }
    return session.caption() == Situation::of(session.snapshot(), session.focus());
}

} // namespace

/// The transport and the captions during a lesson's runs.
class LessonRunsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyRunPausesStepsAndTellsWhatHappens_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson& lesson : syllabus::lessons())
            if (lesson.kind != Lesson::Kind::Quiz)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }
    static void everyRunPausesStepsAndTellsWhatHappens() {
        QFETCH(QString, id);
        Learner learner(id, 1);
        Player& player = learner.player;
        Playback& playback = learner.playback;
        const auto moment = [&] { return learner.session.history().moment(); };
        int runs = 0;
        for (int index = 0; index < std::ssize(player.lesson().steps); ++index) {
            const QByteArray place = "step " + QByteArray::number(index + 1);
            player.goTo(index);
            player.reveal();
            if (!learner.running() || !player.step().variants.empty())
                continue;
            ++runs;
            QVERIFY2(playback.playing(), place);
            const Moment start = moment();
            playback.setPlaying(false);
            playback.advanceFrame(lessonFrame);
            QVERIFY2(moment() == start, place);
            learner.step();
            QVERIFY2(moment() > start && moment() <= player.take()->after->history.moment(), place);
            playback.stepBack();
            while (playback.travelling())
                playback.advanceFrame(0);
            QVERIFY2(moment() >= start && !playback.playing(), place);

            player.goTo(index);
            player.reveal();
            for (int frames = 0; frames < 5000 && learner.running(); ++frames) {
                QVERIFY2(playback.playing() && captionIsCurrent(learner.session),
                         place + " at " + learner.session.clock().toUtf8() + ": " +
                             learner.session.caption().toUtf8());
                playback.advanceFrame(lessonFrame);
            }
            QVERIFY2(learner.done() && !playback.playing() && !player.state().strayed, place);
        }
        QVERIFY(runs > 0);
    }

    static void theSpeedOnTheButtonIsTheSpeedOfTheClock() {
        Learner learner("sent-twice", 2);
        learner.player.answer(0);
        const auto speed = [&] {
            const double before = learner.now();
            learner.playback.advanceFrame(0.5);
            return QString::number(2 * (learner.now() - before), 'g', 2) + "×";
        };
        QCOMPARE(speed(), "5.7×");
        QCOMPARE(learner.playback.paceText(), "Story pace · 5.7×");
        learner.playback.changeSpeed(1);
        QCOMPARE(speed(), "10×");
        QCOMPARE(learner.playback.paceText(), "10×");
        learner.playback.setSpeed(0);
        learner.playback.changeSpeed(-1);
        QCOMPARE(speed(), "5×");
        learner.playback.setSpeed(9);
        learner.playback.advanceFrame(1);
        QVERIFY(learner.done() && !learner.player.state().strayed);
        learner.player.goTo(2);
        QCOMPARE(learner.playback.paceText(), "Story pace");
    }

    static void theCaptionFollowsAJoin() {
        Learner learner("sync-group", 7);
        learner.player.answer(0);
        QStringList captions;
        while (learner.running()) {
            learner.playback.advanceFrame(lessonFrame);
            captions << learner.session.caption();
        }
        QCOMPARE(captions.filter("c2 resumes"), QStringList());
        QVERIFY2(!captions.filter("admits c3").empty(), qPrintable(captions.join(u'\n')));
    }

    static void steppingAloneDoesAWatchAndAFix() {
        for (const auto& [id, step] :
             {std::pair("partition-is-a-log", 2), {"join-group", 6}, {"join-group", 8}}) {
            Learner learner(id, step);
            if (learner.player.step().hasGoal())
                learner.player.showSolution();
            int presses = 0;
            for (; presses < 300 && !learner.done(); ++presses)
                learner.step();
            QVERIFY2(presses > 2 && learner.done() && !learner.player.state().strayed, id);
            QVERIFY2(learner.session.world() == learner.player.take()->after->history.world(), id);
        }
    }

    static void playGoesOnFromWhereAStepHasLed() {
        Learner learner("partition-is-a-log", 2);
        learner.step();
        learner.step();
        QCOMPARE(learner.now(), 2.0);
        learner.playback.stepBack();
        QCOMPARE(learner.now(), 1.0);
        learner.playback.setPlaying(true);
        QVERIFY(learner.running());
        QCOMPARE(learner.now(), 1.0);
    }

    static void theTransportOfAComparisonDoesItsStep() {
        Learner learner("four-ways", 3);
        Comparison& comparison = *learner.player.comparison();
        comparison.setPlaying(true);
        QVERIFY(learner.running());
        // The step asks for 8 s.
        comparison.advanceFrame(4);
        QVERIFY(learner.running());
        comparison.advanceFrame(8);
        QVERIFY(learner.done() && learner.progress.of("four-ways").done.contains(2));
    }
};

LAB_SUITE(LessonRunsTest)
#include "tst_lesson_runs.moc"
