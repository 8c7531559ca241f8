#include "app/features/course/course.h"
#include "app/features/course/markup.h"

#include "tests/support/lessons.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QImage>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lab;
using namespace lab::test;

/// What an author may write, and what they are told about it.
class AuthoringTest : public QObject {
    Q_OBJECT

    static QByteArray drawn() { return contentOf(LAB_SOURCE_DIR "/tests/window/drawn-lesson.yaml"); }

private slots:
    static void allErrorsComeAtOnce() {
        QByteArray text =
            ownLesson().replace("id: own-lesson", "id: Own Lesson").replace("min: 100ms", "min: soon");
        text.replace("skip: 5s", "skpi: 5s")
            .replace("do: kill", "do: kil")
            .replace("< 1s, why", "< (1s, why");
        text.replace("    solution: {do: start, consumer: c2}\n", "    heading: No solution\n");
        QList<int> lines;
        for (const Diagnostic& error : readLesson(text).errors)
            lines << error.line;
        // The scenario and the fix use the broken setting, which is not held against them.
        QCOMPARE(lines, QList({2, 6, 19, 22, 25, 31}));
    }

    static void onlyTheCourseMustTakeEveryNumberFromTheRun() {
        QCOMPARE(faultsOf(drawn()), "");
        const QString strict = faultsOf(drawn(), Checker::Rules::Strict);
        QVERIFY2(strict.contains("f:4: the number 7 does not come from the run") &&
                     strict.contains("f:23: nothing tests this question"),
                 qPrintable(strict));
    }

    static void everyDrawIsChecked() {
        QVERIFY(faultsOf(drawn().replace("$case/enough", "400ms"))
                    .startsWith("f:30: in draw 2, the solution does not meet this"));
        QVERIFY(faultsOf(drawn().replace("enough: 100ms", "enough: 1ms")).contains("must be at least 50ms"));
        QVERIFY(
            faultsOf(drawn().replace("[2, 3]", "[2, 4]")).startsWith("f:12: partitions must be at most 3"));
    }

    static void noDrawComesAgainBeforeAllWereUsed() {
        for (const Lesson& lesson : syllabus::lessons()) {
            std::set<int> seen;
            for (int attempt = 0; attempt < lesson.draws(); ++attempt)
                seen.insert(lesson.drawOf(attempt));
            QCOMPARE(std::ssize(seen), lesson.draws());
            QCOMPARE(lesson.drawOf(0), 0);
        }
    }

    static void aSecondAttemptNeedsAnotherFix() {
        Progress progress;
        Player player(progress);
        const Lesson lesson = *readLesson(drawn()).lesson;
        const auto solves = [&](const char* value) {
            player.resume(lesson);
            player.answer(1);
            player.goTo(1);
            player.setLever(0, value);
            player.run();
            finishRun(player);
            return player.state().phase == Player::Phase::Done;
        };
        QVERIFY(solves("400ms"));
        player.goTo(2);
        QVERIFY(!solves("400ms"));
        // It is still the second attempt when it is opened again.
        QVERIFY(!solves("400ms") && solves("100ms"));
        QCOMPARE(progress.of("drawn").attempt, 1);
    }

    static void theSimulationJudgesAnExercise() {
        const auto keyOf = [](const char* id, int step) {
            Script script(builtIn(id));
            return Exercise(script.lesson().steps[step], script.take(step)).keyInWords();
        };
        QCOMPARE(keyOf("protocol-practice", 0), "FindCoordinator → JoinGroup → SyncGroup → OffsetFetch");
        QCOMPARE(keyOf("protocol-practice", 2),
                 "c1: orders-0, orders-1 · c2: orders-2, orders-3 · c3: orders-4");
        QCOMPARE(keyOf("protocol-practice", 4),
                 "c1: orders-0, orders-2, refunds-1 · c2: orders-1, refunds-0, refunds-2");
        QCOMPARE(keyOf("records-practice", 0), "4, 5, 6");
        QCOMPARE(keyOf("records-practice", 1), "5, 6, 7");
    }

    static void anExerciseThatCannotBeJudgedIsAFault() {
        const auto with = [](const char* id, const char* from, const char* to) {
            return faultsOf(contentOf(builtIn(id).file).replace(from, to));
        };
        QVERIFY(with("protocol-practice", "request=SyncGroup", "request=LeaveGroup")
                    .contains("this does not happen during the step"));
        QVERIFY(with("protocol-practice", "among: [c1, c2, c3]", "among: [c1, c2]")
                    .contains("none of those consumers owns orders-4"));
        QVERIFY(with("records-practice", "8, 9]", "8, 99]").contains("no record at offset '99'"));
    }

    static void aLinkLeadsOnlyToTheWeb() {
        const markup::Style style{"mono", "blue", [](const QString&) { return QString(); }};
        QVERIFY(markup::toHtml("[a](https://example.org/a_(b)?c&d)", style)
                    .contains("https://example.org/a_(b)?c&amp;d"));
        for (const char* text : {"[a](file:///etc)", "[a](javascript:x)", "`[a](https://example.org)`"})
            QVERIFY2(!markup::toHtml(text, style).contains("href"), text);
        QCOMPARE(markup::forPaper("See [a](https://example.org)."), "See a (https://example.org).");
    }

    static void paperHasNoButtons() {
        QCOMPARE(markup::forPaper("It waits. Now click c1. No click is lost. Why?"),
                 "It waits. No click is lost. Why?");
        QCOMPARE(markup::forPaper("기다립니다. c1을 클릭하세요. 왜일까요?"), "기다립니다. 왜일까요?");
        for (const Lesson& lesson : syllabus::lessons())
            for (const LessonStep& step : lesson.steps)
                for (const char* code : {"en", "ko"}) {
                    const Prose& text = step.worksheetText.empty() ? step.text : step.worksheetText;
                    const QString printed = markup::forPaper(text.plain(code));
                    QVERIFY2(!step.onWorksheet || (!printed.isEmpty() &&
                                                   printed.endsWith(u'?') >= text.plain(code).endsWith(u'?')),
                             qPrintable(text.plain(code)));
                }
    }

    static void aPictureComesFromTheLessonsFolderAlone() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("in"));
        QImage image(40, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder.filePath("out.png")) && image.save(folder.filePath("in/in.png")));
        const auto errorsWith = [&](const QString& file) {
            store(folder.filePath("in/a.yaml"),
                  drawn() + "    picture: {text: Red, file: '" + file.toUtf8() + "'}\n");
            return Faults::text(readLessonFile(folder.filePath("in/a.yaml")).errors, "f");
        };
        for (const QString& file : {QString("../out.png"), folder.filePath("out.png"), QString("none.png")})
            QVERIFY2(errorsWith(file).startsWith("f:35: there is no picture"), qPrintable(file));
        QCOMPARE(errorsWith("a.yaml"), "f:35: 'a.yaml' is not a PNG picture");
        QCOMPARE(errorsWith("in.png"), "");

        const Lesson lesson = *readLessonFile(folder.filePath("in/a.yaml")).lesson;
        const Lesson sent = Homework::of("A", {&lesson}, "key").tasksOf("student").front();
        QCOMPARE(QImage::fromData(sent.steps.back().picture->png), image);
    }

    static void aFalseLessonSaysSoWhenItIsOpened() {
        const QTemporaryDir folder;
        Course course;
        const QSignalSpy warned(&course, &Course::failedItsCheck);
        for (const char* claim : {"< 1s", "> 1s"}) {
            store(folder.filePath("a.yaml"), ownLesson().replace("< 1s", claim));
            QVERIFY(course.add(folder.filePath("a.yaml")) && course.page()->open);
        }
        QCOMPARE(warned.size(), 1);
        QVERIFY(course.checkFaults.startsWith("a.yaml:25: a wrong answer is true"));
    }

    static void aLessonStillOpensWhenTheCourseTakesItsId() {
        const QTemporaryDir folder;
        store(folder.filePath("a.yaml"), ownLesson().replace("own-lesson", "autoscaler"));
        Course course;
        QVERIFY(course.add(folder.filePath("a.yaml")));
        QCOMPARE(course.page()->title, "<b>Ours</b> & theirs");
    }

    static void aMissedQuestionComesBackTheNextDay() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.json");
        Course course;
        course.setProgressFile(path);
        course.setActive(true);
        Player& player = *course.player();
        const auto answer = [&](bool right) {
            const int best = rightAnswerOf(player.step());
            player.answer(right ? best : (best + 1) % 2);
            player.proceed();
        };
        const auto passADay = [&] {
            static const QRegularExpression day("20\\d\\d-\\d\\d-\\d\\d");
            store(path, QString(contentOf(path)).replace(day, "2000-01-01").toUtf8());
            course.setProgressFile(path);
        };
        course.open("logs-quiz");
        for (const bool right : {true, false, true, false, true})
            answer(right);
        QVERIFY(course.recapResult.startsWith("You answered 3 of 5 right") && course.reviewText.isEmpty());

        passADay();
        QCOMPARE(course.reviewText, "Review 2 missed questions");
        course.review();
        QCOMPARE(player.index(), 1);
        answer(true);
        QCOMPARE(player.index(), 3);
        answer(false);
        QVERIFY(!player.isOpen() && course.reviewText.isEmpty());
        passADay();
        QCOMPARE(course.reviewText, "Review a missed question");
    }
};

LAB_SUITE(AuthoringTest)
#include "tst_authoring.moc"
