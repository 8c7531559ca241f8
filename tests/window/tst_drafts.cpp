#include "app/features/course/author.h"
#include "app/features/course/checker.h"
#include "app/features/course/course_views.h"
#include "app/formats/lesson/lesson_reader.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lab;

namespace drafts {

const char* const plainRun =
    "{title: Week 7, topics: [{name: orders, partitions: 4}], producers: [{topic: orders, rate: 4}], "
    "groups: [{id: billing, subscribe: [orders], consumers: 2}]}";

struct Teacher {
    explicit Teacher(const QString& folder = {}) {
        author.setProperty("folder", folder);
        author.show(plainRun);
    }
    void goTo(Time time) {
        author.lab()->playback()->goTo(Moment::endOf(time));
        arrive();
    }
    void arrive() {
        while (author.lab()->playback()->travelling())
            author.lab()->playback()->advanceFrame(1);
    }
    void mark(Author::Mark kind) {
        author.mark(kind, "overview");
        arrive();
    }
    /// The first lesson of the manual.
    void makeTheCrash() {
        goTo(10s);
        mark(Author::Text);
        author.write(Author::After, 0, "The group has {members} members.");
        author.lab()->sandbox()->kill(1);
        goTo(70s);
        mark(Author::Question);
        author.write(Author::Before, 0, "c2 is killed: who reads \"orders\"?\n# Think first");
        author.write(Author::AnswerText, 0, "null");
        author.write(Author::AnswerText, 1, "c1 혼자");
        author.setRight(1);
        author.lab()->sandbox()->start(1);
        goTo(80s + 33ms);
        mark(Author::Goal);
        author.write(Author::Before, 0, "Bring c2 back.");
        goTo(90s);
        mark(Author::Text);
        author.rebuild();
    }

    Author author;
};

} // namespace drafts

/// Making a lesson in the window.
class DraftsTest : public QObject {
    Q_OBJECT

private slots:
    static void whatWasMarkedIsALessonThatPassesItsCheck() {
        const QTemporaryDir folder;
        drafts::Teacher teacher;
        teacher.makeTheCrash();
        QVERIFY2(teacher.author.step()->passes, qPrintable(teacher.author.step()->faults));
        QVERIFY(teacher.author.saveTo(folder.filePath("crash.yaml")));
        Script script(readLessonFile(folder.filePath("crash.yaml")).lesson.value());
        QCOMPARE(Faults::text(Checker::check(script, Checker::Rules::Usual), {}), "");
        const std::vector<LessonStep>& steps = script.lesson().steps;
        using Kind = LessonStep::Kind;
        QVERIFY(std::ranges::equal(steps, std::array{Kind::Say, Kind::Predict, Kind::Try, Kind::Watch}, {},
                                   &LessonStep::kind));
        QCOMPARE(Judge(*script.take(0).before, script.take(0)).text(steps[0].text),
                 "The group has 2 members.");
        // The kill would give the answer away.
        QVERIFY(script.take(1).before->history.scenario().timeline.empty());
        QCOMPARE(steps[1].text.plain(), "c2 is killed: who reads \"orders\"?\n# Think first");
        QCOMPARE(steps[1].answers[0].text.plain(), "null");
        QVERIFY(steps[1].answers[1].right);
        QCOMPARE(steps[2].solution.size(), 1U);
        const History& authors = teacher.author.lab()->session()->history();
        QCOMPARE(script.take(3).after->history.moment(), authors.moment());
        QVERIFY(script.take(3).after->history.scenario().timeline == authors.scenario().timeline);
    }

    static void thePreviewFollowsTheStepAndItsWords() {
        drafts::Teacher teacher;
        teacher.makeTheCrash();
        Author& author = teacher.author;
        author.select(0);
        QCOMPARE(author.page()->text, "The group has 2 members.");
        author.write(Author::After, 0, "Now {now}.");
        QTRY_COMPARE(author.page()->text, "Now 10 s.");
        author.player()->proceed();
        QCOMPARE(author.step()->index, 1);
        QCOMPARE(author.answers()->count(), 2);
    }

    static void aFaultIsShownAtItsStep() {
        drafts::Teacher teacher;
        teacher.makeTheCrash();
        Author& author = teacher.author;
        author.select(1);
        author.write(Author::After, 0, "{lagg}");
        author.select(2);
        author.toggleCondition(0);
        author.toggleCondition(author.conditions()->count() - 1);
        author.rebuild();
        QVERIFY(!author.step()->passes);
        QCOMPARE(author.step()->faults, "The goal is met by doing nothing.");
        QVERIFY(!author.moments()->at<MomentView>(0).faulty && author.moments()->at<MomentView>(1).faulty);
        author.select(1);
        QVERIFY(author.step()->faults.contains("did you mean 'lag'"));
    }

    static void anActionJustBeforeTheMarkIsPartOfItsStep() {
        drafts::Teacher teacher;
        teacher.goTo(10s);
        teacher.author.lab()->sandbox()->kill(1);
        teacher.mark(Author::Text);
        teacher.author.write(Author::After, 0, "{running}");
        teacher.author.rebuild();
        QCOMPARE(teacher.author.page()->text, "1");
    }

    static void anUnsavedDraftOutlastsTheWindowAndIsNotReplacedUnasked() {
        const QTemporaryDir folder;
        {
            drafts::Teacher teacher(folder.path());
            teacher.makeTheCrash();
            teacher.author.select(1);
            teacher.author.addAnswer();
        }
        const QByteArray kept = test::contentOf(folder.filePath("unsaved-lesson.yaml"));
        QCOMPARE(Draft::read(kept).text(), kept);
        drafts::Teacher later(folder.path());
        QCOMPARE(later.author.moments()->count(), 4);
        const QSignalSpy asked(&later.author, &Author::replacing);
        later.author.begin(drafts::plainRun);
        QCOMPARE(asked.count(), 1);
        QCOMPARE(later.author.moments()->count(), 4);
        later.author.discard();
        QCOMPARE(later.author.moments()->count(), 0);
        QVERIFY(!QFileInfo::exists(folder.filePath("unsaved-lesson.yaml")));
    }

    static void aFileKeepsItsIdAndOtherFilesAreLeftAlone() {
        const QTemporaryDir folder;
        drafts::Teacher teacher;
        teacher.makeTheCrash();
        const auto idOf = [&](const QString& name) {
            teacher.author.saveTo(folder.filePath(name));
            return readLessonFile(folder.filePath(name)).lesson.value().id;
        };
        const QString first = idOf("a.yaml");
        teacher.author.write(Author::Title, 0, "Week 8");
        QCOMPARE(idOf("a.yaml"), first);
        QVERIFY(idOf("b.yaml") != first);
        QCOMPARE(OutputFile::write(folder.filePath("run.yaml"), drafts::plainRun), "");
        const QSignalSpy refused(&teacher.author, &Author::refused);
        QVERIFY(!teacher.author.saveTo(folder.filePath("run.yaml")));
        teacher.author.open(":/lessons/13-leaving-and-dying.yaml");
        QCOMPARE(refused.count(), 2);
        QCOMPARE(teacher.author.moments()->count(), 4);
    }
};

LAB_SUITE(DraftsTest)
#include "tst_drafts.moc"
