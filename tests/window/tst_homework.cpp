#include "app/features/course/course.h"
#include "app/formats/link/link.h"
#include "tests/support/lessons.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace lab;
using namespace lab::test;

namespace {

/// A teacher has set two lessons of their own, and a quiz.
struct Classroom {
    Classroom() {
        teacher.add(LAB_SOURCE_DIR "/tests/window/own-lesson.yaml");
        teacher.add(LAB_SOURCE_DIR "/tests/window/drawn-lesson.yaml");
        QDir(folder.path()).mkdir("in");
        set("Week 7", sent);
    }
    void set(const QString& title, const QString& path) {
        teacher.homework()->offer();
        QCOMPARE(teacher.homework()->save(title, {"own-lesson", "drawn", "logs-quiz"}, path), "");
    }
    [[nodiscard]] QString inbox(const QString& file = {}) const { return folder.filePath("in/" + file); }
    [[nodiscard]] Marking marked() const {
        Marking marking(ClassFolder::read({inbox()}));
        while (!marking.done())
            marking.markNext();
        return marking;
    }

    QTemporaryDir folder;
    QString sent = folder.filePath("week-7.json");
    Course teacher;
};

struct Pupil {
    explicit Pupil(const QString& homework, const QString& progress = {}) {
        course.setProgressFile(progress);
        course.add(homework);
    }
    void open(int task, int step) {
        course.open(course.homework()->tasks().at(task).id);
        player.goTo(step);
    }
    int fix(const QString& value) {
        player.setLever(0, value);
        player.run();
        finishRun(player);
        return player.state().score.value_or(0);
    }
    void handIn(const QString& name, const QString& path) {
        QCOMPARE(course.homework()->handIn(0, name, path), "");
    }

    Course course;
    Player& player = *course.player();
};

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    static void theMarksAreThoseThatTheStudentSaw() {
        const Classroom room;
        const QString progress = room.folder.filePath("progress.json");
        {
            Pupil first(room.sent, progress);
            first.open(0, 3);
            first.player.answer(0);
            first.player.answer(1);
            first.player.goTo(4);
            first.player.hint();
            QCOMPARE(first.fix("2s"), 0);
        }
        // On another day, and after a reset that leaves homework alone.
        Pupil ada(room.sent, progress);
        ada.course.resetProgress();
        QCOMPARE(ada.course.homework()->tasks().size(), 3U);
        ada.open(0, 4);
        QCOMPARE(ada.fix("200ms"), 65);
        QVERIFY(!ada.course.page()->scoreDetail.contains("Par"));
        ada.open(2, 0);
        ada.player.answer(rightAnswerOf(ada.player.step()));
        ada.handIn("=Ada", room.inbox("a.json"));

        Marking marking = room.marked();
        QCOMPARE(marking.remarks(), QStringList());
        const QByteArrayList rows = marking.csv().split('\n');
        QVERIFY(rows[0].contains("name,total,handed_in,file,own-lesson,own-lesson:first,"));
        QVERIFY2(rows[1].contains("'=Ada") && rows[1].endsWith(",65,65,1,1,false,0,0,0,0,false,20\r"),
                 rows[1]);
        QCOMPARE(marking.students().front().total(), 28);
        QCOMPARE(marking.wrongAnswers(5).size(), 1U);
        QCOMPARE(marking.wrongAnswers(5).front().answer, "It lost records");
    }

    static void aSecondAttemptLeavesItsTrace() {
        const Classroom room;
        Pupil pupil(room.sent);
        pupil.open(1, 0);
        pupil.player.answer(1);
        pupil.player.goTo(1);
        const QString asked = pupil.course.page()->text;
        pupil.player.showSolution();
        finishRun(pupil.player);
        pupil.player.goTo(2);
        pupil.open(1, 1);
        QVERIFY(pupil.course.page()->text != asked);
        QCOMPARE(pupil.fix(pupil.player.step().fix.at("processing")), 100);
        pupil.handIn("B", room.inbox("b.json"));
        const Marking::TaskMark mark = room.marked().students().front().marks[1];
        QVERIFY(mark.mark == 100 && mark.firstMark == 30 && mark.attempts == 2 && mark.sawSolution);
    }

    static void anExerciseIsJudgedAgain() {
        Classroom room;
        QCOMPARE(room.teacher.homework()->save("Practice", {"records-practice"}, room.sent), "");
        Pupil pupil(room.sent);
        pupil.open(0, 0);
        solveExercise(pupil.player);
        pupil.player.goTo(1);
        pupil.player.move(0, 0);
        pupil.player.proceed();
        pupil.handIn("E", room.inbox("e.json"));
        QCOMPARE(room.marked().students().front().total(), 33);
    }

    static void presentingHidesNothingFromTheTeacher() {
        const Classroom room;
        Pupil pupil(room.sent);
        pupil.player.setPresenting(true);
        pupil.open(1, 0);
        pupil.player.reveal();
        QVERIFY(!pupil.course.page()->done);
        pupil.player.goTo(1);
        pupil.player.reveal();
        pupil.handIn("F", room.inbox("f.json"));
        QVERIFY(room.marked().students().front().marks[1].sawSolution);
    }

    static void studentsGetOtherNumbers() {
        const Classroom room;
        const Homework homework = Homework::read(contentOf(room.sent));
        std::set<int> draws;
        for (int student = 0; student < 40; ++student)
            draws.insert(homework.tasksOf(QString::number(student))[1].drawOf(0));
        QCOMPARE(draws.size(), 6U);
    }

    static void aFixIsReplayedAndNotBelieved() {
        const Classroom room;
        Pupil pupil(room.sent);
        pupil.open(0, 4);
        QCOMPARE(pupil.fix("100ms"), 90);
        pupil.handIn("C", room.inbox("c.json"));
        HandIn file = HandIn::read(contentOf(room.inbox("c.json")));
        Deed& fix = file.work.at("own-lesson").deeds.back();
        fix.settings["processing"] = "2s";
        store(room.inbox("c.json"), file.bytes());
        QCOMPARE(room.marked().students().front().marks[0].mark, 0);
        fix.settings["processing"] = "1ms";
        store(room.inbox("c.json"), file.bytes());
        QCOMPARE(
            room.marked().remarks(),
            QStringList{
                "c.json is not marked: step 5 of 'own-lesson' does not allow what the file says was done."});
    }

    static void whatCannotBeMarkedIsNamedAndTheRestIsMarked() {
        Classroom room;
        Pupil(room.sent).handIn("김하나", room.inbox("a.json"));
        Pupil twice(room.sent);
        twice.handIn("Bo", room.inbox("b.json"));
        const QByteArray good = contentOf(room.inbox("b.json"));
        QCOMPARE(runProgram({"grade", room.inbox()}).first, 0);

        QDir(room.inbox()).mkdir("cy");
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        store(room.inbox("cy/work.txt"), utf16(QString(good).replace("Bo", "Cy").replace(u'\n', "\r\n")));
        store(room.inbox("b2.json"), good);
        store(room.inbox("cut.json"), good.left(good.size() / 2));
        store(room.inbox("essay.docx"), "PK");
        room.set("Week 6", room.folder.filePath("week-6.json"));
        Pupil(room.folder.filePath("week-6.json")).handIn("Di", room.inbox("d.json"));

        const auto [code, output] =
            runProgram({"grade", room.inbox(), "-o", room.folder.filePath("marks.csv")});
        QCOMPARE(code, 1);
        for (const char* said :
             {"b2.json is not marked: b.json is the same", "cut.json is not marked: it is damaged",
              "essay.docx is not marked", "d.json is not marked: it answers another homework",
              "are the same work under two names", "0  김하나"})
            QVERIFY2(output.contains(said), output);
        QCOMPARE(contentOf(room.folder.filePath("marks.csv")).count('\n'), 4);
        QCOMPARE(runProgram({"grade", room.inbox(), "-o", room.inbox("a.json")}).first, 2);
        QCOMPARE(runProgram({"grade", room.inbox("essay.docx")}).first, 2);

        // The teacher's own file outweighs the majority.
        QVERIFY(QFile::copy(room.folder.filePath("week-6.json"), room.inbox("sent.json")));
        QCOMPARE(room.marked().title(), "Week 6");
    }

    static void aLinkCarriesTheSameHomeworkAsTheFile() {
        const Classroom room;
        const QString link = Link{.homework = contentOf(room.sent)}.text("example.org/lab/");
        QVERIFY(Link::isOne(link));
        Pupil pupil(room.sent);
        QVERIFY(pupil.course.homework()->take(Link::read(link).homework));
        QCOMPARE(pupil.course.homework()->tasks().size(), 3U);
        QVERIFY_THROWS_EXCEPTION(Diagnostic, Link::read(link.chopped(20)));
    }

    static void aHomeworkThatCannotBeOpenedSaysWhy() {
        const Classroom room;
        Course course;
        const QSignalSpy refused(course.homework(), &HomeworkDesk::refused);
        QJsonObject newer = QJsonDocument::fromJson(contentOf(room.sent)).object();
        newer["version"] = 2;
        for (const auto& [text, cause] :
             {std::pair(QJsonDocument(newer).toJson(), "format version 2"),
              {contentOf(room.sent).replace("logs-quiz", "other"), "no lesson 'other'"},
              {contentOf(room.sent).chopped(9), "cut off"}}) {
            QVERIFY(!course.homework()->take(text));
            QVERIFY2(refused.last().first().toString().contains(cause), cause);
        }
        QVERIFY(course.homework()->tasks().empty());
    }
};

LAB_SUITE(HomeworkTest)
#include "tst_homework.moc"
