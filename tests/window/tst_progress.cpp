#include "app/features/course/progress.h"
#include "tests/support/lessons.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace lab;
using namespace lab::test;

/// The file that keeps a learner's progress.
class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    static void progressIsOnDiskAtOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("deep/progress.json");
        const LessonProgress some{3, true, {{1, true}, {2, false}}, {{3, 2}}, 1, true, 85, {0, 2}};
        Progress one;
        Progress other;
        one.open(path);
        other.open(path);
        one.record("a", some);
        other.record("b", {1});
        Progress later;
        later.open(path);
        QVERIFY(later.of("a") == some);
        QCOMPARE(later.of("b").step, 1);
        QCOMPARE(later.latest(), "b");
        later.reset();
        one.open(path);
        QVERIFY(!one.hasBegun("a"));
    }

    /// As the first release wrote it, which every later one must read.
    static void progressOfVersion1StillOpens() {
        const QTemporaryDir folder;
        store(folder.filePath("progress.json"),
              QByteArray("{'version': 1, 'latest': 'a', 'sources': ['ours'], 'lessons': {'a': {'step': 3, "
                         "'finished': true, 'answers': {'1': false}, 'hints': {'3': 2}, 'misses': 1, "
                         "'saw_solution': true, 'score': 85}}}")
                  .replace('\'', '"'));
        Progress progress;
        progress.open(folder.filePath("progress.json"));
        QVERIFY(
            (progress.of("a") == LessonProgress{3, true, {{1, false}}, {{3, 2}}, 1, true, 85, {0, 1, 2}}));
        QCOMPARE(progress.sources(), QStringList{"ours"});
    }

    static void aDamagedFileIsSetAside() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.json");
        const QByteArrayList damaged{"{\"version\": 1, \"less", "",
                                     "{\"version\": 1, \"lessons\": {\"a\": 7}}"};
        for (int number = 1; number <= damaged.size(); ++number) {
            store(path, damaged[number - 1]);
            Progress progress;
            progress.open(path);
            QVERIFY(progress.trouble().contains("damaged-" + QString::number(number)));
            progress.record("a", {2});
            progress.open(path);
            QCOMPARE(progress.of("a").step, 2);
        }
        for (int number = 1; number <= damaged.size(); ++number)
            QCOMPARE(contentOf(path + ".damaged-" + QString::number(number)), damaged[number - 1]);
    }

    static void aNewerFileIsLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.json");
        store(path, "{\"version\": 2}");
        Progress progress;
        progress.open(path);
        progress.record("a", {2});
        QVERIFY(progress.trouble().contains("version 2"));
        QCOMPARE(progress.of("a").step, 2);
        QCOMPARE(contentOf(path), "{\"version\": 2}");
    }

    static void aFailedSaveIsToldAndMadeUpFor() {
        const QTemporaryDir folder;
        store(folder.filePath("blocked"), "a file where the folder should be");
        Progress progress;
        progress.open(folder.filePath("blocked/progress.json"));
        progress.record("a", {2});
        QVERIFY(progress.trouble().contains("cannot be saved"));
        QVERIFY(QFile::remove(folder.filePath("blocked")));
        progress.record("b", {1});
        QCOMPARE(progress.trouble(), "");
        progress.open(folder.filePath("blocked/progress.json"));
        QCOMPARE(progress.of("a").step, 2);
    }
};

LAB_SUITE(ProgressTest)
#include "tst_progress.moc"
