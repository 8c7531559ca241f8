#include "app/features/course/lecture.h"
#include "app/words/language.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lab;

class PlaylistsTest : public QObject {
    Q_OBJECT

    struct Room {
        Room() {
            course.setActive(true);
            course.player()->setPresenting(true);
            lecture.setCourse(&course);
        }
        Course course;
        Lecture lecture;
    };

private slots:
    static void thoseThatAreBuiltInAreReadyToGive_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<int>("minutes");
        QTest::newRow("lecture") << 0 << 50;
        QTest::newRow("lab") << 1 << 90;
    }
    static void thoseThatAreBuiltInAreReadyToGive() {
        QFETCH(int, index);
        QFETCH(int, minutes);
        const Playlist playlist = Playlist::read(InputFile::read(Playlist::builtIn().at(index)));
        QCOMPARE(playlist.minutesBefore(static_cast<int>(playlist.items.size())), minutes);
        QCOMPARE(Playlist::read(playlist.text()).text(), playlist.text());
        Room room;
        room.lecture.openBuiltIn(index);
        QVERIFY(room.lecture.start());
        for (const PlaylistItem& item : playlist.items) {
            QCOMPARE(std::ssize(item.notes.byLanguage), language::all().size());
            QCOMPARE(room.lecture.view()->notes, item.notes.text());
            QCOMPARE(room.course.page()->open, item.kind == PlaylistItem::Kind::Lesson);
            QVERIFY(room.lecture.atItemsBeginning());
            QCOMPARE(room.course.page()->error, "");
            QCOMPARE(room.lecture.next(), &item != &playlist.items.back());
        }
        room.lecture.stop();
        QVERIFY(room.course.fresh);
    }

    static void eachBranchWithBookmarksBecomesAPart() {
        const QTemporaryDir folder;
        {
            Room room;
            room.lecture.create();
            room.lecture.addRun(test::contentOf(LAB_SOURCE_DIR "/tests/window/bookmarked.yaml"));
            room.lecture.write(Lecture::Notes, "Say: {this}\n- and that");
            QVERIFY(room.lecture.saveTo(folder.filePath("talk.yaml")));
        }
        Room room;
        room.lecture.open(folder.filePath("talk.yaml"));
        QCOMPARE(room.lecture.entries()->count(), 2);
        room.lecture.select(1);
        QCOMPARE(room.lecture.view()->notes, "Say: {this}\n- and that");
        QVERIFY(room.lecture.start());
        QCOMPARE(room.lecture.speaker()->elapsed, "5:00");
        QCOMPARE(room.lecture.speaker()->next, "<b>Dead</b>");
        room.course.player()->goTo(1);
        QVERIFY(room.lecture.atItemsEnd());
        const History& shown = room.course.player()->take()->after->history;
        QCOMPARE(shown.now(), 9s);
        QVERIFY(!shown.snapshot().consumers[ConsumerId{1}].running());
    }

    static void theSpeakerSeesTheAnswerBeforeTheRoom() {
        Room room;
        room.lecture.create();
        room.lecture.addLessons({"logs-quiz"});
        QVERIFY(room.lecture.start());
        QVERIFY(room.course.page()->canAnswer);
        QVERIFY2(room.lecture.speaker()->answer.startsWith("**B** 4"),
                 qPrintable(room.lecture.speaker()->answer));
    }

    static void aFileAsWindowsSavesItOpensAndCanBeSavedOver() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("talk.yaml");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            const QByteArray bytes = encode(
                QStringLiteral("playlist: 1\r\n\r\ntitle: 7주차\r\nitems: [{card: a, countdown: True}]\r\n"));
            QCOMPARE(OutputFile::write(path, bytes), "");
            QVERIFY(Playlist::isOne(bytes));
            Room room;
            room.lecture.open(path);
            QCOMPARE(room.lecture.view()->title, "7주차");
            QVERIFY(room.lecture.view()->countdown);
            QVERIFY(room.lecture.saveTo(path));
        }
    }

    static void aBadFileIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* text, const QString& cause) {
            QTest::newRow(text) << QString(text) << cause;
        };
        row("playlist: 2", "talk.yaml:1: this is playlist format version 2");
        row("playlist: 1\nitems: [{lessen: a}]", "talk.yaml:2: an item begins with lesson, run or card");
        row("playlist: 1\nitems: [{card: a, minutes: 0}]", "minutes must be from 1 to 600");
        row("playlist: 1\nitems: [{run: {topics: []}}]", "groups");
    }
    static void aBadFileIsRefusedAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QCOMPARE(OutputFile::write(folder.filePath("talk.yaml"), text.toUtf8()), "");
        Room room;
        room.lecture.show();
        const QSignalSpy refused(&room.lecture, &Lecture::refused);
        room.lecture.open(folder.filePath("talk.yaml"));
        QVERIFY2(refused.value(0).value(0).toString().contains(cause),
                 qPrintable(refused.value(0).value(0).toString()));
        QCOMPARE(room.lecture.view()->summary, "50 min");
    }

    static void aMissingLessonStopsTheTalkBeforeItBegins() {
        const QTemporaryDir folder;
        QCOMPARE(OutputFile::write(
                     folder.filePath("talk.yaml"),
                     "playlist: 1\nitems: [{card: a}, {lesson: mine}, {lesson: two-groups, to: 99}]"),
                 "");
        Room room;
        room.lecture.open(folder.filePath("talk.yaml"));
        QVERIFY(!room.lecture.start());
        for (const int row : {0, 1, 2})
            QCOMPARE(room.lecture.entries()->at<EntryOfPlaylist>(row).faulty, row > 0);
    }
};

LAB_SUITE(PlaylistsTest)
#include "tst_playlists.moc"
