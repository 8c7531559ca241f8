#include "app/features/course/checker.h"
#include "app/features/course/course.h"
#include "app/features/course/markup.h"
#include "app/features/course/score.h"
#include "app/features/course/transcript.h"
#include "app/features/course/worksheet.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/syllabus.h"
#include "app/words/language.h"
#include "tests/support/lessons.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>

using namespace lab;
using namespace lab::test;

namespace {

/// Those of all its runs, with the routine ones of the first thousand steps.
std::vector<std::pair<Event, const Setup*>> eventsOf(Script& script) {
    std::vector<std::pair<Event, const Setup*>> events;
    const int steps = static_cast<int>(script.lesson().steps.size());
    std::set<RunPtr> runs;
    for (int step = 0; step < steps; ++step) {
        runs.insert({script.take(step).before, script.take(step).after});
        for (const auto& [label, run] : script.take(step).labelled)
            runs.insert(run);
    }
    for (const RunPtr& run : runs) {
        const auto keep = [&](const Event& event) {
            events.emplace_back(event, &run->history.world().setup());
        };
        std::for_each_n(run->history.events().begin(), run->history.eventsSoFar(), keep);
        run->history.replay(1, std::min<std::int64_t>(1000, run->history.world().steps()), keep);
    }
    return events;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    static void aTrueLessonPasses() { QCOMPARE(faultsOf(ownLesson()), ""); }

    static void aSlipIsFoundAtItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* from, const char* to, const char* fault) {
            QTest::newRow(fault) << from << to << fault;
        };
        row("version: 2", "version: 3", "f:1: this is lesson format version 3");
        row("version: 2\n", "", "f:22: to name events by their kind, begin the lesson with version: 2");
        row("member-removed consumer", "member-remove consumer",
            "f:23: unknown kind of event 'member-remove'; did you mean 'member-removed'?");
        row("member-removed consumer=c2", "removes c2",
            "f:23: unknown kind of event 'removes'; `rebalance-lab events` lists them");
        row("consumer=c2", "consmer=c2",
            "f:23: member-removed has no field 'consmer'; did you mean 'consumer'?");
        row("consumer=c2", "epoch=2",
            "f:23: member-removed has no field 'epoch'; its fields are group, consumer, reason");
        row("consumer=c2", "c2", "f:23: write 'c2' as field=value");
        row("reason=session-expired", "reason=expired", "f:28: reason must be one of left, session-expired,");
        row("reason=session-expired", "consumer=c2|c22",
            "f:28: consumer=c22 names nothing in any run of this lesson");
        row("consumer=c1}", "partition=orders-1|orders-2}", "f:23: partition=orders-2 names nothing");
        row("{members} members", "{count(join-accepted generation=one)}",
            "f:18: generation must be a whole number");
        row("skip: 5s", "skpi: 5s", "f:19: unknown key 'skpi'; did you mean 'skip'?");
        row("partitions: 2", "partitions: two", "f:9: partitions must be a whole number");
        row("$processing}", "$speed}", "f:15: the lesson has no setting 'speed'");
        row("{members} members", "{membres} members",
            "f:18: unknown fact 'membres'; did you mean 'members'?");
        row("members = 2 and", "errors = 0 and", "f:33: '=' cannot compare words with a number");
        row("{members} members", "{1 + 1} members", "f:18: a figure in braces has no fact in it");
        row("{members} members", "{owner(orders-7)}",
            "f:18: there is no group, consumer, topic or partition 'orders-7'");
        row("{members} members", "{last(process-ended)}", "f:18: {last(process-ended)} has no value");
        row("{members} members", "{members members", "f:18: a brace in the text is not closed");
        row("[c2, orders-0]", "[c9]", "f:18: there is nothing to spotlight called 'c9'");
        row("kind: challenge", "shows: [offsets]", "f:18: 'c2' is hidden until the lesson shows groups");
        row("do: kill", "do: start", "f:23: this does not happen");
        row("session-expired) = 1", "session-expired) = 2",
            "f:28: the right answer is not what the model does: count(member-removed reason=session-expired) "
            "= 1");
        row("< 1s, why", "> 1s, why", "f:25: a wrong answer is true of the run");
        row("< 1s, why", "< 1, why", "f:25: '<' cannot compare");
        row("< 1s, why", "< (1s, why", "f:25: cannot read");
        row("        right: true\n", "", "f:24: exactly one answer must say right: true");
        row("members = 2 and", "members = 3 and", "f:33: the solution does not meet this");
        row("members = 2 and", "members > 0 and", "f:31: the goal is met by doing nothing");
        row("end > 70", "end >= 0", "f:41: the goal is met by cheat 1");
        row("{processing: 100ms}", "{processing: 1ms}", "f:48: processing must be at least 100ms");
        row("until: 20s", "until: 29d", "f:43: the run is too long for a lesson");
        row("title: <b>Ours</b> & theirs", "title: {en: Ours, ko: 우리}",
            "f:18: the text is missing in 'ko'");
        row("say: That is all.", "say: Later, that is all.\n    scene: main",
            "f:51: 'Later' says that the run goes on, but this step begins a new one");
        row("say: That is all.", "say: Some weeks later it ends.\n    with: {rate: 0}",
            "f:51: 'Some weeks later' says");
        row("say: That is all.", "say: The end.\n    heading: Meanwhile\n    scene: main",
            "f:52: 'Meanwhile' says");
        row("say: That is all.", "say: 얼마 뒤 끝납니다.\n    scene: main", "f:51: '얼마 뒤' says");
        row("say: That is all.", "say: 몇 주 뒤 끝납니다.\n    scene: main", "f:51: '몇 주 뒤' says");
        row("if: now - before(now) < 1s, ", "", "f:24: give every answer an 'if', or none of them");
        row("say: That is all.", "say: {en: 'At {now}', ko: 끝}",
            "f:51: the figures differ between the languages");
        row("say: That is all.", "say: {en: That is all., ko: That is all.}",
            "f:51: the text under 'ko' is not Korean");
    }
    static void aSlipIsFoundAtItsLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, fault);
        QVERIFY(ownLesson().contains(from.toUtf8()));
        const QString found = faultsOf(ownLesson().replace(from.toUtf8(), to.toUtf8()));
        QVERIFY2(found.contains(fault), qPrintable(found));
    }

    static void laterIsFineWhereItIsTrue() {
        QCOMPARE(faultsOf(ownLesson().replace("That is all.", "Later, that is all.\n    skip: 5s")), "");
        QCOMPARE(faultsOf(ownLesson().replace("That is all.",
                                              "c1 is killed, and later started.\n    scene: main")),
                 "");
    }

    static void checkTellsAFalseClaimFromABadFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        for (const auto& [from, to, code] :
             {std::tuple("ours", "ours", 0), std::tuple("< 1s", "> 1s", 1), std::tuple("skip", "skpi", 2)}) {
            store(path, ownLesson().replace(from, to));
            const auto [exit, output] = runProgram({"check", path});
            QCOMPARE(exit, code);
            QCOMPARE(output.contains(path.toUtf8() + ':'), code != 0);
        }
        QCOMPARE(runProgram({"check", "no-such-lesson"}).first, 2);
    }

    static void lessonsListsTheCourse() {
        const QJsonArray list = QJsonDocument::fromJson(runProgram({"lessons", "--json"}).second).array();
        QCOMPARE(list.size(), std::ssize(syllabus::lessons()));
        QCOMPARE(list[2]["id"].toString(), "sharing-the-work");
        QCOMPARE(list[2]["title"]["ko"].toString(), "일 나누기");
        QCOMPARE(list.last()["kind"].toString(), "challenge");
    }

    static void aHandoutHasItsAnswersOnPagesOfTheirOwn() {
        const QTemporaryDir folder;
        const QByteArray oneStep =
            ownLesson().left(ownLesson().indexOf("  - predict")).replace("challenge", "lesson");
        const auto pagesOf = [&](const QByteArray& lesson, const QStringList& flags = {}) {
            store(folder.filePath("a.yaml"), lesson);
            const int code =
                runProgram(QStringList{"export", folder.filePath("a.yaml"), "-o", folder.filePath("a.pdf")} +
                           flags)
                    .first;
            return code == 0 ? contentOf(folder.filePath("a.pdf")).count("/Type /Page\n") : -1;
        };
        QCOMPARE(pagesOf(oneStep), 1);
        const QByteArray question = oneStep +
                                    "  - diagnose: Who?\n    answers: [{text: a, if: members = 2, right: "
                                    "true, why: b}, {text: c, if: members = 1, why: d}]\n";
        QCOMPARE(pagesOf(question), 2);
        // However much is explained after a question, none of it is on the worksheet.
        const QByteArray explained = question + QByteArray("  - say: It is a.\n").repeated(40);
        QVERIFY(pagesOf(explained) > 2);
        QCOMPARE(pagesOf(explained, {"--no-answers"}), 1);
        QCOMPARE(pagesOf(explained, {"--answers-only"}), pagesOf(explained) - 1);
        QCOMPARE(runProgram({"export", "join-group", "-o", folder.filePath("a.png")}).first, 2);
    }

    static void aWorksheetShowsNoOutcome() {
        const auto tasksOf = [](const QString& id) {
            Script script(*std::ranges::find(syllabus::lessons(), id, &Lesson::id));
            const Worksheet sheet = Worksheet::of(script);
            QStringList steps{"opening " + QString::number(sheet.opening)};
            for (const Worksheet::Task& task : sheet.tasks)
                steps << QString::number(task.index + 1) + (task.pictured ? " pictured" : "") +
                             (task.text->plain().contains("if any") ? " reworded" : "");
            return steps.join(", ");
        };
        // Step 4 counts the duplicates that step 3 asks about, and the stage of step 3 answers step 2.
        QCOMPARE(tasksOf("sent-twice"), "opening 1, 2 pictured, 3, 5 pictured reworded");
        // Its second question names the answer to its first.
        QCOMPARE(tasksOf("texted-again"), "opening 1, 2 pictured");
        QCOMPARE(tasksOf("join-group"), "opening 3, 4 pictured, 7 pictured, 8");
    }

    static void expressions_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* source, const char* value) {
            QTest::newRow(source) << source << value;
        };
        row("1 + 2 * 3 - members", "5");
        row("(now + 1m) / members", "33 s");
        row("end / now", "4");
        row("not members = 2 or running > 1", "1");
        row("held(c2)", "P1");
        row("held(c2) has 'orders-1' and owner(orders-0) = 'c1'", "1");
        row("config(max.poll.interval.ms) / setting(processing)", "150");
        row("end = processed + pending and pending = pending(orders-0) + pending(orders-1)", "1");
        row("first(member-removed) = none", "1");
        row("count(partitions-assigned)", "2");
        row("count(partitions-assigned consumer=c1 partition=orders-1)", "0");
        row("count(partitions-assigned consumer=c1|c2 partition=orders-1)", "1");
        row("count(Partitions-Assigned, Consumer = c1 | c2, held=\"orders-0\")", "1");
        row("members / 0", "–");
    }
    static void expressions() {
        QFETCH(QString, source);
        Script script(*readLesson(ownLesson()).lesson);
        EventPatterns patterns{lessonVersion};
        QTEST(Judge(*script.take(0).after, script.take(0))
                  .value(parseExpression(source, 1, patterns))
                  .toString(),
              "value");
    }

    static void aLessonOfVersion1PlaysAsItDid() {
        QCOMPARE(faultsOf(contentOf(LAB_SOURCE_DIR "/tests/released/lesson-1.yaml")), "");
        QByteArray old = ownLesson().replace("version: 2", "version: 1");
        old.replace("member-removed consumer=c2", "'^bill.* removes c[2-9]'");
        old.replace("partitions-assigned consumer=c1", "c1 assigned");
        old.replace("member-removed reason=session-expired", "'(?i)SESSION exp', billing");
        QCOMPARE(faultsOf(old), "");
        QCOMPARE(faultsOf(QByteArray(old).replace("version: 1\n", "")), "");
        Script before(*readLesson(old).lesson);
        Script now(*readLesson(ownLesson()).lesson);
        QCOMPARE(Transcript::of(before, traceText), Transcript::of(now, traceText));
        // A slip in a claim has never kept a lesson from opening.
        old.replace("(?i)", "(?i");
        QVERIFY(readLesson(old).lesson && faultsOf(old).contains("f:28: this is not a regular expression"));
    }

    static void theReleasedPatternsPickTheSameEvents() {
        std::vector<std::pair<Event, const Setup*>> events;
        std::optional<Script> script;
        int compared = 0;
        for (const QString& line :
             QString(contentOf(LAB_SOURCE_DIR "/tests/window/patterns.txt")).split(u'\n')) {
            if (line.startsWith("== ")) {
                script.emplace(*std::ranges::find(syllabus::lessons(), line.sliced(3), &Lesson::id));
                events = eventsOf(*script);
            }
            if (!line.startsWith(u'/'))
                continue;
            const EventPattern old(line.section(u'/', 1, -2), 1, 1);
            std::vector<EventPattern> parts;
            for (const QString& part : line.section("/ ", -1).split(" + "))
                parts.emplace_back(part, 1, 2);
            for (const auto& each : events) {
                const auto picks = [&](const EventPattern& pattern) {
                    return pattern.matches(each.first, *each.second);
                };
                QVERIFY2(picks(old) == std::ranges::any_of(parts, picks),
                         qPrintable(line + ": " + traceText(each.first, *each.second)));
                compared += picks(old) ? 1 : 0;
            }
        }
        QVERIFY(compared > 1000);
    }

    /// Lessons hold these words. `rebalance-lab events > tests/window/events.txt` takes in an addition.
    static void theKindsAndFieldsOfEventsStay() {
        QCOMPARE(runProgram({"events"}).second, contentOf(LAB_SOURCE_DIR "/tests/window/events.txt"));
        const QByteArray shown =
            runProgram({"check", LAB_SOURCE_DIR "/tests/window/own-lesson.yaml", "--events"}).second;
        QVERIFY(shown.contains(" member-removed group=billing consumer=c2 reason=session-expired\n"));
    }

    static void aLessonReadsAsPeopleSaveIt() {
        const QString text =
            QString::fromUtf8(ownLesson()).replace("skip: 5s", "skip: 5 S").replace("challenge", "Challenge");
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(faultsOf(utf16(QString(text).replace(u'\n', "\r\n"))), "");
        QCOMPARE(faultsOf("\xEF\xBB\xBF" + text.toUtf8()), "");
    }

    static void onlyTheLessonsOwnMarksAreMarkup() {
        QTextDocument document;
        document.setHtml(markup::toHtml("<b>a</b> &amp; **<i>b</i>** `<img src=x>`", {"mono"}));
        QCOMPARE(document.toPlainText(), "<b>a</b> &amp; <i>b</i> <img src=x>");
    }

    static void theScoreFollowsParAndHelp() {
        QCOMPARE(challengeScore(10, 10, {}), 100);
        QCOMPARE(challengeScore(0, 0, {}), 100);
        QCOMPARE(challengeScore(20, 10, {}), 80);
        QCOMPARE(challengeScore(5, 10, {.hints = {{3, 2}}, .misses = 1}), 80);
        QCOMPARE(challengeScore(5, 10, {.sawSolution = true}), 30);
    }

    static void aTeachersFolderOpensAndIsRemembered() {
        const QTemporaryDir folder;
        const QString lessons = folder.filePath("수업");
        QVERIFY(QDir().mkpath(lessons));
        store(lessons + "/1.yaml", ownLesson().replace("<b>Ours</b>", "=SUM(A1)"));
        store(lessons + "/2.yaml", ownLesson().replace("skip", "skpi"));
        Course course;
        course.setProgressFile(folder.filePath("progress.json"));
        QVERIFY(!course.add(lessons));
        QVERIFY2(course.error.contains("2.yaml:19: unknown key"), qPrintable(course.error));
        course.open("own-lesson");
        course.player()->goTo(2);

        Course later;
        later.setProgressFile(folder.filePath("progress.json"));
        later.setActive(true);
        QCOMPARE(later.nextId, "own-lesson");
        later.open(later.nextId);
        QCOMPARE(later.page()->step, 2);
        QVERIFY(later.exportProgress(folder.filePath("out.csv")));
        QVERIFY(contentOf(folder.filePath("out.csv"))
                    .contains("own-lesson,challenge,\"'=SUM(A1) & theirs\",begun,3,6,"));
    }

    static void onlyALessonThatWasWorkedThroughIsFinished() {
        const QTemporaryDir folder;
        Course course;
        course.setActive(true);
        Player& player = *course.player();
        const auto row = [&] {
            course.exportProgress(folder.filePath("out.csv"));
            return QRegularExpression("sent-twice,lesson,[^,]*,(.*)\r")
                .match(contentOf(folder.filePath("out.csv")))
                .captured(1);
        };
        course.open("sent-twice");
        player.goTo(7);
        QCOMPARE(course.page()->proceedText, "Leave for now");
        QCOMPARE(course.page()->openText, "6 steps are still to do before this counts as finished.");
        player.proceed();
        QCOMPARE(row(), "begun,8,8,0,0,0,,2");
        QVERIFY(course.recapTitle.isEmpty());

        // It resumes at the first of them. Going past a step does not do it.
        course.open("sent-twice");
        QCOMPARE(player.index(), 1);
        for (int step = 2; step < 8; ++step)
            player.goTo(step);
        QCOMPARE(row(), "begun,8,8,0,0,0,,3");
        for (const int step : {1, 2, 4, 5, 6}) {
            QVERIFY(row().startsWith("begun"));
            player.goTo(step);
            if (player.step().asks())
                player.answer(0);
            else
                player.showSolution();
            finishRun(player);
        }
        QCOMPARE(row(), "finished,7,8,3,1,0,,8");
        player.goTo(7);
        player.proceed();
        QCOMPARE(course.recapResult, "You answered 1 of 3 right at the first try.");
        QVERIFY(course.recapPoints.startsWith("- " + builtIn("sent-twice").points.front().plain()));
        QCOMPARE(course.nextId, "auto-commit-loses");
    }

    static void helpIsNotForgottenByLookingAtTheLastStep() {
        Progress progress;
        Player player(progress);
        const Lesson lesson = *readLesson(ownLesson()).lesson;
        player.open(lesson, 4);
        player.showSolution();
        player.goTo(5);
        player.resume(lesson);
        player.goTo(4);
        player.setLever(0, "100ms");
        player.run();
        finishRun(player);
        QCOMPARE(progress.of(lesson.id).score, 30);
        QVERIFY(!progress.of(lesson.id).finished);
    }

    static void presentingLeavesTheProgressAlone_data() {
        QTest::addColumn<QByteArray>("stored");
        const auto row = [](const char* name, const QByteArray& lessons) {
            QTest::newRow(name) << QByteArray("{'version': 1, 'latest': 'a', 'lessons': {" + lessons + "}}")
                                       .replace('\'', '"');
        };
        row("new", "");
        row("begun", "'own-lesson': {'step': 1, 'finished': false}");
        row("finished", "'own-lesson': {'step': 5, 'finished': true, 'hints': {'4': 1}, 'score': 20}");
    }
    static void presentingLeavesTheProgressAlone() {
        QFETCH(QByteArray, stored);
        const QTemporaryDir folder;
        store(folder.filePath("progress.json"), stored);
        Progress progress;
        progress.open(folder.filePath("progress.json"));
        Player player(progress);
        player.resume(*readLesson(ownLesson()).lesson);
        player.setPresenting(true);
        for (int step = 0; step < 5; ++step) {
            player.goTo(step);
            player.answer(0);
            player.reveal();
            // The presentation ends before the demonstration does.
            player.setPresenting(step < 4);
            finishRun(player);
            QVERIFY(step == 0 || player.state().phase == Player::Phase::Done);
        }
        player.setPresenting(true);
        player.goTo(5);
        player.setPresenting(false);
        player.proceed();
        QCOMPARE(contentOf(folder.filePath("progress.json")), stored);

        player.goTo(3);
        player.answer(1);
        QVERIFY(progress.of("own-lesson").done.contains(3));
    }

    static void aChangeOfLanguageIsNoChangeToTheRun() {
        Progress progress;
        Player player(progress);
        player.open(*readLesson(ownLesson()).lesson, 4);
        player.setLever(0, "100ms");
        player.run();
        for (const char* code : {"ko", "en"}) {
            language::set(code);
            QCoreApplication::processEvents();
        }
        finishRun(player);
        QCOMPARE(progress.of("own-lesson").score, 90);
    }

    static void aRunChangedByHandDoesNotPass() {
        Progress progress;
        Player player(progress);
        player.open(*readLesson(ownLesson()).lesson, 4);
        player.setLever(0, "100ms");
        player.run();
        player.lab()->playback()->advanceFrame(4.9);
        QCOMPARE(player.lab()->sandbox()->setRate("p1", "0"), "");
        player.lab()->playback()->seek(20);
        QVERIFY(player.state().phase == Player::Phase::Ready);
        QVERIFY(!progress.of("own-lesson").score);
    }

    static void aSkippedDiagnosisCostsAsMuchAsAWrongOne() {
        for (const auto& [answers, score] : {std::pair(QList{1}, 100), {{0, 1}, 90}, {{}, 90}}) {
            Progress progress;
            Player player(progress);
            player.open(*readLesson(ownLesson()).lesson, 3);
            for (const int answer : answers)
                player.answer(answer);
            player.goTo(4);
            player.setLever(0, "100ms");
            player.run();
            finishRun(player);
            QCOMPARE(progress.of("own-lesson").score, score);
        }
    }

    static void aTryOpensNoBranchOnWhatWasWatchedBefore() {
        Progress progress;
        Player player(progress);
        player.open(*readLesson(ownLesson()).lesson, 2);
        LabSession& session = *player.lab()->session();
        const Time start = session.world().now();
        session.history().seek(Moment::endOf(start + 5s));
        player.rejoin();
        QCOMPARE(session.history().reached(), start);
    }

    /// The player reaches each step's end by playback, and the script by a run of its own.
    static void thePlayerEndsEachStepWhereTheScriptDoes() {
        Progress progress;
        Player player(progress);
        LessonPage page(player);
        for (const Lesson& lesson : syllabus::lessons()) {
            player.open(lesson, 0);
            for (int index = 0; index < std::ssize(lesson.steps); ++index) {
                const LessonStep& step = lesson.steps[index];
                const QByteArray place = lesson.file.toUtf8() + ':' + QByteArray::number(step.line);
                player.goTo(index);
                if (step.asks())
                    player.answer(rightAnswerOf(step));
                else if (step.isExercise())
                    solveExercise(player);
                else if (step.hasGoal())
                    player.showSolution();
                else if (step.kind == LessonStep::Kind::Watch)
                    player.proceed();
                if (!step.variants.empty() && page.running)
                    player.proceed();
                finishRun(player);
                QVERIFY2(page.error.isEmpty() != step.refuses &&
                             (page.done || step.kind == LessonStep::Kind::Say),
                         place);
                QVERIFY2(player.lab()->session()->world() == player.take()->after->history.world(), place);
            }
            QVERIFY2(progress.of(lesson.id).finished, qPrintable(lesson.id));
        }
    }

    static void theCourseIsWhole() {
        QCOMPARE(std::ranges::count(syllabus::lessons(), Lesson::Kind::Lesson, &Lesson::kind), 32);
        QCOMPARE(std::ranges::count(syllabus::lessons(), Lesson::Kind::Challenge, &Lesson::kind), 16);
        std::map<QString, Lesson::Kind> unitEnds;
        QStringList earlier;
        for (const Lesson& lesson : syllabus::lessons()) {
            const bool quiz = lesson.kind == Lesson::Kind::Quiz;
            unitEnds[lesson.unit.plain()] = lesson.kind;
            QVERIFY2(lesson.level && (quiz || lesson.points.size() == 2 || lesson.points.size() == 3),
                     qPrintable(lesson.id));
            QVERIFY2(lesson.isChallenge() == (lesson.draws() > 1), qPrintable(lesson.id));
            for (const QString& id : lesson.buildsOn)
                QVERIFY2(earlier.contains(id) && (!lesson.onShortRoute || builtIn(id).onShortRoute),
                         qPrintable(lesson.id));
            earlier << lesson.id;
            QVERIFY2(std::ranges::any_of(lesson.steps, &LessonStep::isQuestion), qPrintable(lesson.id));
            QVERIFY2(quiz || std::ranges::any_of(lesson.steps, &LessonStep::hasGoal), qPrintable(lesson.id));
            for (const LessonStep& step : lesson.steps)
                QVERIFY2(!step.par || (step.hints.size() >= 2 && !step.cheats.empty()),
                         qPrintable(lesson.id));
        }
        for (const auto& [unit, kind] : unitEnds)
            QVERIFY2(kind != Lesson::Kind::Lesson, qPrintable(unit));
    }

    static void anOpenLessonFollowsTheLanguage() {
        Course course;
        course.setActive(true);
        course.open("sharing-the-work");
        language::set("ko");
        QCoreApplication::processEvents();
        const LessonPageFields korean = *course.page();
        language::set("en");
        QCoreApplication::processEvents();
        QCOMPARE(korean.title, "일 나누기");
        QVERIFY(korean.text.contains("120건"));
        QCOMPARE(course.page()->title, "Sharing the work");
    }
};

LAB_SUITE(CourseTest)
#include "tst_course.moc"
