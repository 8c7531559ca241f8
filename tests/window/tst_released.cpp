#include "app/features/course/progress.h"
#include "app/features/documents/document.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/output_file.h"
#include "app/formats/scenario_writer.h"
#include "app/shell/preferences.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace lab;
using test::contentOf;

namespace {

const QString released = LAB_SOURCE_DIR "/tests/released/";

/// A scenario that is written afresh, or changed, says the current version in its first line.
QByteArray asOfToday(const QByteArray& scenario) {
    return "version: 4" + scenario.mid(scenario.indexOf('\n'));
}

struct Opened {
    Opened() { document.setSource(&lab); }
    const Branches& run() { return lab.session()->branches(); }

    Lab lab;
    QWindow window;
    Document document;
};

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    static void scenarios_data() {
        QTest::addColumn<int>("version");
        for (const int version : {1, 2, 3})
            QTest::addRow("version %d", version) << version;
    }
    static void scenarios() {
        QFETCH(int, version);
        const QString path = released + QStringLiteral("scenario-%1.yaml").arg(version);
        const ScenarioReading reading = readScenarioFile(path);
        QVERIFY2(reading.scenario && reading.warnings.empty(), qPrintable(reading.error.toString(path)));
        // Written afresh from what was read, it lacks nothing.
        QCOMPARE(writeScenario(reading), asOfToday(contentOf(path)));

        Opened opened;
        opened.document.openPath(path);
        QVERIFY(!opened.document.modified());
        QCOMPARE(opened.run().all().size(), version == 1 ? 1U : 2U);
        QCOMPARE(opened.run().current().name, version == 1 ? "Original" : "Add c2 at 0:01");
        QCOMPARE(opened.run().timeline().size(), version == 1 ? 25U : 26U);
        QCOMPARE(opened.document.bookmarks()->count(), version == 3 ? 1 : 0);
        if (version == 3) {
            opened.document.bookmarks()->visit(0);
            QTRY_VERIFY(opened.lab.session()->world().now() == 1'000'600us);
        }
        const QTemporaryDir home;
        QVERIFY(opened.document.saveTo(home.filePath("again.yaml")));
        QCOMPARE(contentOf(home.filePath("again.yaml")), contentOf(path));
    }

    static void recoveryFiles_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<qint64>("micros");
        QTest::newRow("version 1") << 1 << qint64{2'680'256};
        QTest::newRow("version 2") << 2 << qint64{2'682'256};
    }
    static void recoveryFiles() {
        QFETCH(int, version);
        QFETCH(qint64, micros);
        const QTemporaryDir home;
        const QString path = released + QStringLiteral("recovery-%1.json").arg(version);
        QVERIFY(QFile::copy(path, home.filePath("left.json")));
        Opened opened;
        opened.document.protect(opened.window, home.path());
        opened.document.recover();
        QTRY_COMPARE(opened.lab.session()->world().now().count(), micros);
        QCOMPARE(opened.run().current().name, "Add c5 at 0:02");
        QCOMPARE(opened.document.bookmarks()->count(), version - 1);
        QVERIFY(opened.document.modified() && opened.document.saveTo(home.filePath("run.yaml")));
        QCOMPARE(contentOf(home.filePath("run.yaml")),
                 asOfToday(QJsonDocument::fromJson(contentOf(path))["scenario"].toString().toUtf8()));
    }

    static void aRecoveryFileWithoutCommentsGetsThemFromTheUsersFile() {
        const QTemporaryDir home;
        QJsonObject left = QJsonDocument::fromJson(contentOf(released + "recovery-1.json")).object();
        const QByteArray saved = "# Ours.\n" + asOfToday(left["scenario"].toString().toUtf8());
        left["path"] = home.filePath("own.yaml");
        QCOMPARE(OutputFile::write(home.filePath("own.yaml"), saved.left(saved.indexOf("branches:"))), "");
        QCOMPARE(OutputFile::write(home.filePath("left.json"), QJsonDocument(left).toJson()), "");
        Opened opened;
        opened.document.protect(opened.window, home.path());
        opened.document.recover();
        QVERIFY(opened.document.saveTo(home.filePath("own.yaml")));
        QCOMPARE(contentOf(home.filePath("own.yaml")), saved);
    }

    static void aLesson() {
        const LessonReading reading = readLessonFile(released + "lesson-1.yaml");
        QVERIFY2(reading.lesson, qPrintable(Faults::text(reading.errors, "f")));
        const Lesson& lesson = *reading.lesson;
        QVERIFY(lesson.id == "idle-consumers" && lesson.isChallenge() && lesson.minutes == 8);
        QCOMPARE(lesson.title.plain("ko"), "일하는 건 둘뿐");
        QCOMPARE(lesson.levers.size(), 4U);
        QCOMPARE(lesson.steps.size(), 5U);
        QVERIFY(lesson.steps[1].answers.size() == 4 && lesson.steps[1].answers[1].right);
        const LessonStep& fix = lesson.steps[2];
        QVERIFY(fix.needs.size() == 2 && fix.hints.size() == 3 && fix.cheats.size() == 3 && fix.par);
        QCOMPARE(fix.fix.at("partition.assignment.strategy"), "cooperative");
    }

    static void progress() {
        const QTemporaryDir home;
        QVERIFY(QFile::copy(released + "progress-1.json", home.filePath("progress.json")));
        Progress progress;
        progress.open(home.filePath("progress.json"));
        QCOMPARE(progress.trouble(), "");
        QCOMPARE(progress.latest(), "keys-choose-partitions");
        const LessonProgress first = progress.of("partition-is-a-log");
        QVERIFY(first.finished && first.step == 8 && !first.score);
        QVERIFY(
            (first.answers == std::map<int, bool>{{3, true}} && first.hints == std::map<int, int>{{4, 1}}));
        QVERIFY(progress.of("keys-choose-partitions").step == 2 &&
                !progress.of("keys-choose-partitions").finished);
    }

    static void settings() {
        const QTemporaryDir home;
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
        const QFileInfo file(QSettings().fileName());
        QVERIFY(file.dir().mkpath(".") && QFile::copy(released + "settings-1.conf", file.filePath()));
        Theme theme;
        Preferences preferences(theme);
        preferences.load();
        QVERIFY(!preferences.firstLaunch() && preferences.reducedMotion() && theme.dark());
        QCOMPARE(preferences.language(), "ko");
        QCOMPARE(theme.textSize(), 1);
        QCOMPARE(preferences.layout(), QVariantMap({{"screen", "sandbox"},
                                                    {"maximized", true},
                                                    {"setupShown", true},
                                                    {"chartsShown", true},
                                                    {"lowerShare", 0.32}}));
        preferences.setLanguage("en");
    }
};

LAB_SUITE(ReleasedTest)
#include "tst_released.moc"
