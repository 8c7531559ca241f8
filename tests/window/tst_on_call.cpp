#include "app/features/course/checker.h"
#include "app/features/course/course.h"
#include "app/formats/lesson/on_call.h"
#include "app/formats/output_file.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QTemporaryDir>

using namespace lab;

/// That every incident can be solved is for `check` to prove.
class OnCallTest : public QObject {
    Q_OBJECT

    static void solve(Course& course) {
        Player& player = *course.player();
        player.proceed();
        const auto& answers = player.step().answers;
        player.answer(static_cast<int>(std::ranges::find(answers, true, &Answer::right) - answers.begin()));
        player.proceed();
        for (const auto& [name, value] : player.step().fix)
            player.setLever(static_cast<int>(player.step().levers.indexOf(name)), value);
        player.run();
        while (player.state().phase == Player::Phase::Running)
            player.lab()->playback()->advanceFrame(1);
        while (player.isOpen())
            player.proceed();
    }

private slots:
    static void everyCauseComesBeforeAnyComesAgain() {
        const OnCall onCall;
        QVERIFY(onCall.causes() >= 20);
        for (int round = 0; round < 30; ++round) {
            QSet<QString> seen;
            for (int number = round * onCall.causes(); number < (round + 1) * onCall.causes(); ++number) {
                seen << onCall.fileOf(number);
                QVERIFY(onCall.fileOf(number) != onCall.fileOf(number + 1));
            }
            QCOMPARE(seen.size(), onCall.causes());
        }
    }

    static void incidentsDifferAndOnlyTheirEvidenceTellsTheCause() {
        const OnCall onCall;
        QSet<QByteArray> runs;
        QSet<qsizetype> places;
        for (int number = 0; number < 2 * onCall.causes(); ++number) {
            Script script(onCall.incident(number).lesson.value());
            Scenario scenario = script.take(0).before->history.scenario();
            scenario.seed = 1;
            runs << writeScenario(scenario);
            const LessonStep& diagnosis = script.lesson().steps.at(1);
            QCOMPARE(script.lesson().title.plain(), "On call");
            QCOMPARE(diagnosis.answers.size(), 4U);
            QVERIFY(!diagnosis.parts.contains("captions"));
            places << std::ranges::find(diagnosis.answers, true, &Answer::right) - diagnosis.answers.begin();
        }
        QCOMPARE(runs.size(), 2 * onCall.causes());
        QCOMPARE(places.size(), 4);
    }

    static void theCheckFindsABadCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* from, const char* to, const QString& fault) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << fault;
        };
        row("solution: {max.poll.records: <fits>}", "solution: {session.timeout.ms: 20000}",
            "the solution does not meet this");
        row("count: <backlog>", "count: 1", "the goal is met by doing nothing");
        row("sign: count(poll-timed-out) > 0 and", "sign: now > 0s or", "this is not so");
        row("<each>", "<eech>", "the cause gives nothing for <eech>");
        row("pods: 2..4", "pods: 4..2", "give a list, or a range");
    }
    static void theCheckFindsABadCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, fault);
        const QTemporaryDir folder;
        for (const QString name : {"slow-batch.yaml", "poison-record.yaml"})
            QCOMPARE(OutputFile::write(folder.filePath(name),
                                       test::contentOf(":/lessons/on-call/" + name).replace(from, to)),
                     "");
        QString found;
        for (const int number : {0, 1}) {
            const LessonReading reading = OnCall(folder.path()).incident(number);
            found += Faults::text(reading.lesson ? Checker::check(*reading.lesson, Checker::Rules::Strict)
                                                 : reading.errors,
                                  {});
        }
        QVERIFY2(found.contains(fault), qPrintable(found));
    }

    static void anUnfinishedIncidentWaitsAndASolvedOneMakesWay() {
        const QTemporaryDir folder;
        QString first;
        {
            Course course;
            course.setProgressFile(folder.filePath("progress.json"));
            course.setActive(true);
            course.open(OnCall::id);
            first = course.page()->text;
            course.showMap();
            course.open(OnCall::id);
            QCOMPARE(course.page()->text, first);
            solve(course);
            QVERIFY2(course.recapResult.contains("100 of 100"), qPrintable(course.recapResult));
            QVERIFY(course.recapPoints.contains("The cause: "));
        }
        Course course;
        course.setProgressFile(folder.filePath("progress.json"));
        course.setActive(true);
        QCOMPARE(course.onCallDetail, "Incidents solved: 1");
        course.open(OnCall::id);
        QCOMPARE(course.page()->step, 0);
        QVERIFY(course.page()->text != first);
        solve(course);
        QCOMPARE(course.onCallDetail, "Incidents solved: 2");
    }
};

LAB_SUITE(OnCallTest)
#include "tst_on_call.moc"
