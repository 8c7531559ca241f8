#include "app/features/compare/what_if.h"
#include "app/features/documents/document.h"
#include "app/features/documents/run_file.h"
#include "app/formats/output_file.h"
#include "app/services/lab/examples.h"
#include "app/shell/preferences.h"
#include "app/shell/window_host.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QDirIterator>
#include <QMimeData>
#include <QProcess>
#include <QQuickItem>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace lab;
using test::contentOf;

namespace {

const QString pastes = LAB_SOURCE_DIR "/tests/window/pastes/";

void goTo(Lab& lab, Time time) {
    lab.playback()->setPlaying(false);
    lab.session()->history().seek(Moment::endOf(time));
    lab.session()->publish();
}

/// c2 is killed at 5.25 s in the original, and stopped at 3 s in the current branch.
void branchOff(Lab& lab) {
    goTo(lab, 5250ms);
    lab.sandbox()->kill(1);
    goTo(lab, 3s);
    lab.sandbox()->stop(1);
}

World worldAt(const Scenario& scenario, Time time) {
    History history(scenario);
    history.seek(Moment::endOf(time));
    return history.world();
}

void collect(QQuickItem* item, QList<QQuickItem*>& found) {
    for (QQuickItem* child : item->childItems()) {
        if (child->isVisible()) {
            found << child;
            collect(child, found);
        }
    }
}

/// The main window as the program opens it, with its settings and recovery files under `home`.
struct Running {
    explicit Running(const QString& home, const QString& file = {})
        : host(lab, WindowHost::Launch{file, settle(home) + "/recovery"}), document(host.document()) {
        lab.playback()->setPlaying(false);
    }
    static QString settle(const QString& home) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
        return home;
    }
    [[nodiscard]] QList<QQuickItem*> shown() const {
        QList<QQuickItem*> found;
        collect(host.window().contentItem(), found);
        return found;
    }
    [[nodiscard]] QQuickItem* find(const QString& name) const {
        const QList<QQuickItem*> all = shown();
        const auto found = std::ranges::find(all, name, &QObject::objectName);
        return found == all.end() ? nullptr : *found;
    }
    [[nodiscard]] QString words() const {
        QStringList all;
        for (const QQuickItem* item : shown())
            all << item->property("text").toString();
        return all.join(u'\n');
    }
    [[nodiscard]] bool click(const QString& name) const {
        QQuickItem* item = find(name);
        return item && QMetaObject::invokeMethod(item, "clicked");
    }
    void drop(const QMimeData& data) const {
        QVERIFY(QTest::qWaitForWindowExposed(&host.window()));
        const QPoint middle(host.window().width() / 2, host.window().height() / 2);
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&host.window(), &enter);
        QCoreApplication::sendEvent(&host.window(), &release);
    }
    [[nodiscard]] QQuickItem& bench() const { return *qobject_cast<QQuickItem*>(document.parent()); }

    /// Goes to the What-if screen.
    [[nodiscard]] WhatIf& whatIf() const {
        bench().setProperty("screen", 1);
        return *bench().findChild<WhatIf*>();
    }

    Lab lab;
    WindowHost host;
    Document& document;
};

QStringList recoveryFiles(const QTemporaryDir& home) {
    return QDir(home.filePath("recovery")).entryList({"*.json"});
}

/// What the other process does until it is killed.
int workUntilKilled(const QString& home) {
    Running running(home);
    branchOff(running.lab);
    QTimer::singleShot(400, [] {
        std::puts("working");
        std::fflush(stdout);
    });
    QTimer::singleShot(60'000, qApp, [] { QCoreApplication::exit(1); });
    return QApplication::exec();
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    static void branchesAreSavedReadablyAndReplayIdentically() {
        const QTemporaryDir home;
        const QString path = home.filePath("수업 1.yaml");
        Lab lab;
        Document document;
        document.setSource(&lab);
        branchOff(lab);
        lab.renameBranch(1, "null: \"polite\"");
        goTo(lab, 150s);
        QVERIFY(document.modified() && document.saveTo(path) && !document.modified());
        const QByteArray text = contentOf(path);
        QVERIFY2(text.startsWith("version: 4\n") && text.contains("- {at: 5.25s, do: kill, consumer: c2}"),
                 text);
        const Scenario forRun = readScenarioFile(path).scenario.value();
        QCOMPARE(forRun.duration, 150s);
        QVERIFY(worldAt(forRun, 150s) == lab.session()->world());

        Lab other;
        QVERIFY(other.openFile(path));
        QCOMPARE(other.session()->branches().current().name, "null: \"polite\"");
        QVERIFY(other.session()->branches().current().fork == 3s);
        for (const int branch : {1, 0}) {
            for (Lab* each : {&lab, &other}) {
                each->session()->switchBranch(branch);
                goTo(*each, 70s);
            }
            QVERIFY(lab.session()->world() == other.session()->world());
        }
    }

    static void everyKindOfActionSurvivesAsABranch() {
        for (const int seed : test::seedsOfEveryKind(20)) {
            Scenario scenario = test::randomScenario(seed);
            const Timeline actions = std::exchange(scenario.timeline, {});
            Branches run(scenario);
            Setup setup = worldAt(scenario, 0s).setup();
            for (const TimedAction& entry : actions)
                if (!setup.apply(entry.action))
                    run.append(entry);
            const ScenarioReading reading = readScenario(RunFile::withBranches({run}));
            QVERIFY2(reading.scenario, qPrintable(reading.error.toString(QString::number(seed))));
            scenario.timeline = run.timeline();
            QVERIFY(worldAt(reading.scenario.value(), 1min) == worldAt(scenario, 1min));
        }
    }

    static void oneBranchStaysAPlainTimeline() {
        Lab lab;
        goTo(lab, 2s);
        lab.sandbox()->kill(0);
        const QByteArray text = RunFile::shareable({lab.session()->branches()});
        QVERIFY(text.startsWith("version: 4\n") && !text.contains("branches"));
        QVERIFY(readScenario(text).scenario.value().timeline == lab.session()->branches().timeline());
    }

    static void anActionThatSpoilsAScriptedOneCanStillBeSaved() {
        Lab lab;
        lab.session()->load(
            readScenario("topics: []\ngroups: []\ntimeline: [{at: 9s, do: add-topic, name: t}]")
                .scenario.value());
        QCOMPARE(lab.sandbox()->addTopic("t", "2", "0"), "");
        const ScenarioReading reading = readScenario(RunFile::shareable({lab.session()->branches()}));
        QCOMPARE(reading.scenario.value().timeline.size(), 2U);
    }

    static void aMistakeInBranchesNamesItsLine_data() {
        QTest::addColumn<QByteArray>("branches");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(message) << QByteArray(text) << message;
        };
        row("- {name: a}\n- {name: a}", "f:5: each branch needs a name of its own");
        row("- {name: a, current: true}\n- {name: b, current: True}", "f:5: only one branch can be");
        row("- {name: a, current: maybe}", "f:4: current must be");
        row("- name: a\n  timeline: [{at: 1s, do: kill, consumer: x}]", "f:5: there is no consumer 'x'");
    }
    static void aMistakeInBranchesNamesItsLine() {
        QFETCH(QByteArray, branches);
        QFETCH(QString, message);
        const QString error =
            readScenario("topics: []\ngroups: []\nbranches:\n" + branches).error.toString("f");
        QVERIFY2(error.startsWith(message), qPrintable(error));
    }

    static void savingKeepsWhatTheUserWrote_data() {
        QTest::addColumn<bool>("pasted");
        QTest::addColumn<bool>("crashed");
        QTest::newRow("a file") << false << false;
        QTest::newRow("a file, after a crash") << false << true;
        QTest::newRow("a paste") << true << false;
        QTest::newRow("a paste, after a crash") << true << true;
    }
    static void savingKeepsWhatTheUserWrote() {
        QFETCH(bool, pasted);
        QFETCH(bool, crashed);
        const QTemporaryDir home;
        const QString path = home.filePath("own.yaml");
        const QByteArray own = contentOf(LAB_SOURCE_DIR "/tests/formats/saving/lines.yaml");
        QCOMPARE(OutputFile::write(path, own, true), "");
        // On Windows, the folder decides who may read a new file.
        const auto isPrivate = [](const QString& file) {
            return QSysInfo::kernelType() == "winnt" || !QFileInfo(file).permission(QFile::ReadOther);
        };
        auto running = std::make_unique<Running>(home.path());
        pasted ? running->document.openText(QString::fromUtf8(own)) : running->document.openPath(path);
        goTo(running->lab, 20s);
        running->lab.sandbox()->kill(0);
        if (crashed) {
            QVERIFY(running->document.keepNow());
            const QString kept = home.filePath("recovery/" + recoveryFiles(home).value(0));
            QVERIFY(isPrivate(kept) && !contentOf(kept).contains("SECRET"));
            QCOMPARE(contentOf(kept).contains(own.toBase64()), pasted);
            running.reset();
            running = std::make_unique<Running>(home.path());
            QVERIFY(running->click("recovery/accept"));
        }
        const QByteArray expected =
            QByteArray(own)
                .replace("---\n", "---\nversion: 4\n")
                .replace("  # and back\n", "  # and back\n- {at: 20s, do: kill, consumer: a}\n");
        QVERIFY(expected != own && running->document.saveTo(pasted ? home.filePath("new.yaml") : path));
        QCOMPARE(contentOf(pasted ? home.filePath("new.yaml") : path), expected);
        QVERIFY(running->document.saveTo(home.filePath("copy.yaml")));
        QCOMPARE(contentOf(home.filePath("copy.yaml")), expected);
        QVERIFY(pasted || (isPrivate(path) && isPrivate(home.filePath("copy.yaml"))));
        running->lab.reset();
        running->document.save();
        QCOMPARE(contentOf(home.filePath("copy.yaml")), own);
        QVERIFY(!running->words().contains("SECRET"));
    }

    static void aFailedSaveSaysWhyAndKeepsTheOldFile() {
        const QTemporaryDir home;
        const QString path = home.filePath("run.yaml");
        Running running(home.path());
        QVERIFY(running.document.saveTo(path));
        running.lab.sandbox()->kill(0);
        QFile missing(home.filePath("gone/run.yaml"));
        QVERIFY(!missing.open(QIODevice::WriteOnly) && !running.document.saveTo(missing.fileName()));
        QVERIFY(
            running.words().contains(QDir::toNativeSeparators("gone/run.yaml: ") + missing.errorString()));
        QVERIFY(running.document.modified());
        QCOMPARE(running.document.fileName(), "run.yaml");

        const QString config = home.filePath("application.yml");
        QVERIFY(QFile::copy(pastes + "application.yml", config) && !running.document.saveTo(config));
        QVERIFY(running.words().contains("the file that is there is not a scenario"));
        QCOMPARE(contentOf(config), contentOf(pastes + "application.yml"));

        QFile theirs(path);
        QVERIFY(theirs.open(QIODevice::Append) && theirs.write("# a colleague's note\n") > 0 &&
                theirs.flush());
        QVERIFY(theirs.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        running.document.save();
        QVERIFY(running.words().contains("was changed by another window or program"));
        QVERIFY(contentOf(path).endsWith("note\n"));
    }

    static void aWriteThatRunsOutOfRoomKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir home;
        const QString path = home.filePath("run.yaml");
        const QByteArray old = "{topics: [], groups: []}";
        QCOMPARE(OutputFile::write(path, old), "");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString problem = RunFile::save(path, {Branches(Examples::at(0))});
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(problem, "File too large");
        QCOMPARE(contentOf(path), old);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"run.yaml"});
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    static void closingAsksAndSavingAnswers() {
        const QTemporaryDir home;
        const QString path = home.filePath("run.yaml");
        QVERIFY(RunFile::save(path, {Branches(Examples::at(0))}).isEmpty());
        Running running(home.path(), path);
        running.lab.sandbox()->kill(0);
        running.host.window().close();
        QVERIFY(running.host.window().isVisible() && running.click("unsaved/close"));
        QTRY_COMPARE(recoveryFiles(home).size(), 1);
        running.host.window().close();
        QVERIFY(running.click("unsaved/accept"));
        QTRY_VERIFY(!running.host.window().isVisible());
        QVERIFY(contentOf(path).contains("do: kill") && recoveryFiles(home).empty());
    }

    static void bookmarksAreKeptWithTheRun() {
        const QTemporaryDir home;
        const QString path = home.filePath("run.yaml");
        Running running(home.path());
        Bookmarks& marks = *running.document.bookmarks();
        branchOff(running.lab);
        running.lab.playback()->setProperty("glides", false);
        running.lab.playback()->step();
        QVERIFY(running.document.saveTo(path));
        const QByteArray without = contentOf(path);
        QVERIFY(!without.contains("bookmarks"));

        const Moment moment = running.lab.session()->history().moment();
        marks.add();
        QCOMPARE(marks.rename(0, "null: [it, 주문] # stays"), "");
        QVERIFY(running.document.modified() && running.document.keepNow());
        QVERIFY(contentOf(home.filePath("recovery/" + recoveryFiles(home).value(0))).contains("# stays"));
        QVERIFY(running.document.saveTo(path) && contentOf(path).contains("bookmarks"));
        running.document.openExample(1);
        QCOMPARE(marks.count(), 0);
        running.document.openPath(path);
        QVERIFY(!running.document.modified());
        QCOMPARE(marks.names(), QStringList{"null: [it, 주문] # stays"});
        running.lab.switchBranch(0);
        marks.visit(0);
        QCOMPARE(running.lab.session()->branches().currentIndex(), 1);
        QVERIFY(running.lab.session()->history().moment() == moment);

        marks.remove(0);
        QVERIFY(running.document.modified() && running.document.saveTo(path));
        QCOMPARE(contentOf(path), without);
        for (const QByteArray wrong :
             {"{at: 1s}", "{at: soon, name: a}", "{at: 1s, step: -1, name: a}", "{at: 1s, name: ' '}"})
            QCOMPARE(readScenario(without + "bookmarks: [" + wrong + "]").error.line,
                     without.count('\n') + 1);
    }

    static void aWhatIfIsUnsavedWorkAndComesBackFromItsFile() {
        const QTemporaryDir home;
        const QString path = home.filePath("billing.yaml");
        QVERIFY(QFile::copy(LAB_SOURCE_DIR "/tests/formats/what-if.yaml", path));
        Running program(home.path(), path);
        WhatIf& question = program.whatIf();
        QCOMPARE(question.comparison()->names().last(), "Static, session.timeout.ms=10s");
        QCOMPARE(question.downtime() + question.sweepValues() + question.sweepSeeds(), "30s1s, 5s2");
        QVERIFY(!program.document.modified());

        QCOMPARE(question.change(0, true, "consumers", "2"), "");
        QVERIFY(program.document.modified());
        question.undo();
        QVERIFY(!program.document.modified());
        question.redo();
        QCOMPARE(question.toggleTrial(0) + question.setSweep("rate", "10, 20", "3"), "");
        const whatif::Plan wanted = program.document.plans()->current();
        program.document.openExample(1);
        QVERIFY(program.document.asking());
        program.document.save();
        QCOMPARE(program.lab.session()->title(), Lab::examples().at(1));
        QCOMPARE(program.whatIf().comparison()->names(), QStringList({"As it is", "Static"}));
        QVERIFY2(contentOf(path).contains("# what the on-call fears"), contentOf(path));

        program.document.openPath(path);
        QVERIFY(program.document.plans()->current() == wanted && !program.document.modified());
        QCOMPARE(program.whatIf().comparison()->names().last(), "consumers=2");
    }

    static void aSavedWhatIfHasTheRunsThatTheWindowHad() {
        const QTemporaryDir home;
        Running program(home.path());
        goTo(program.lab, 100s);
        program.lab.sandbox()->kill(1);
        QCOMPARE(program.whatIf().compareFourWays(), "");
        const std::vector<whatif::Subject> runs = program.whatIf().comparison()->card().runs;
        QVERIFY(program.document.saveTo(home.filePath("a.yaml")));
        const ScenarioReading saved = readScenarioFile(home.filePath("a.yaml"));
        whatif::Subject again{saved.scenario.value(), {}};
        QVERIFY(!saved.plan.build(again, saved.plan.variations.at(3)));
        QVERIFY(again == runs.at(3));
    }

    static void aWhatIfStaysGuardedWhileItsVariantIsInTheSandbox() {
        const QTemporaryDir home;
        Running program(home.path());
        WhatIf& question = program.whatIf();
        QCOMPARE(question.compareFourWays(), "");
        question.open(question.comparison(), 3);
        QVERIFY(!program.document.asking() && program.document.modified());
        QCOMPARE(program.lab.session()->title(), "A group at work · KIP-848");
        program.lab.sandbox()->kill(0);
        QVERIFY(program.document.keepNow());
        QCOMPARE(recoveryFiles(home).size(), 2);

        // Each run is asked about in turn.
        QVERIFY(!program.host.window().close());
        QCOMPARE(program.document.property("atStake"), "A group at work · KIP-848");
        program.document.discard();
        QCOMPARE(program.document.property("atStake"), "A group at work");
        program.document.goBack();

        // Save means the run that is in view.
        QVERIFY(program.document.saveTo(home.filePath("variant.yaml")));
        QVERIFY(readScenarioFile(home.filePath("variant.yaml")).plan.empty() && program.document.modified());
        QVERIFY(program.whatIf().detached());
        QVERIFY(program.document.saveTo(home.filePath("question.yaml")));
        QVERIFY(readScenarioFile(home.filePath("question.yaml")).plan.variations == whatif::fourWays());
        QVERIFY(!program.document.modified());
        program.document.returnToEarlier();
        QCOMPARE(program.document.fileName(), "question.yaml");
        QVERIFY(!program.whatIf().detached());
    }

    static void aWhatIfIsRecoveredAfterACrash() {
        const QTemporaryDir home;
        const QTemporaryDir later;
        const Running first(home.path());
        QCOMPARE(first.whatIf().compareFourWays() + first.whatIf().toggleTrial(2), "");
        QCOMPARE(first.whatIf().setSweep("consumers", "2, 3", "1"), "");
        QTRY_COMPARE(recoveryFiles(home).size(), 1);
        QVERIFY(first.document.keepNow());
        // A crash leaves the file without its lock.
        QVERIFY(QDir(later.path()).mkdir("recovery"));
        QVERIFY(QFile::copy(home.filePath("recovery/" + recoveryFiles(home).first()),
                            later.filePath("recovery/a.json")));
        const Running second(later.path());
        second.document.recover();
        QVERIFY(second.document.modified());
        QVERIFY(second.document.plans()->current() == first.document.plans()->current());
        QCOMPARE(second.whatIf().comparison()->names().size(), 4);
    }

    static void aBookmarkKeepsItsTimeWhenTheStepsBeforeItChange() {
        Lab lab;
        Document document;
        document.setSource(&lab);
        for (const int step : {3, 1'000'000}) {
            document.openText(
                QStringLiteral("topics: [{name: t}]\nproducers: [{topic: t, rate: 10}]\ngroups: []\n"
                               "bookmarks: [{at: 9s, step: %1, name: Here}]")
                    .arg(step));
            document.bookmarks()->visit(0);
            QTRY_VERIFY(lab.session()->world().now() == 9s);
        }
    }

    static void aRunFromAnotherScreenLosesNoWorkAndTakesNoPath() {
        const QTemporaryDir home;
        const QString path = home.filePath("run.yaml");
        Running running(home.path());
        QVERIFY(running.document.saveTo(path));
        running.lab.sandbox()->kill(0);
        const auto load = [&] { running.lab.session()->load(Examples::at(1)); };
        running.lab.replace(load);
        QCOMPARE(running.lab.session()->title(), "A group at work");
        QVERIFY(running.click("unsaved/close"));
        QVERIFY(running.document.modified() && running.document.fileName() == "run.yaml");

        running.lab.replace(load);
        QVERIFY(running.click("unsaved/accept"));
        QVERIFY(contentOf(path).contains("title: A group at work") && contentOf(path).contains("do: kill"));
        QCOMPARE(running.lab.session()->title(), "A group forms");
        QCOMPARE(running.document.fileName(), "");
    }

    static void workSurvivesAKillAndOnlyOneWindowGetsIt() {
        const QTemporaryDir home;
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--work-in", home.path()});
        QVERIFY(other.waitForReadyRead(60'000));
        QTRY_COMPARE(recoveryFiles(home).size(), 1);
        QVERIFY2(!Recovery(home.filePath("recovery")).claim().work, "its window is alive");
        other.kill();
        QVERIFY(other.waitForFinished());

        Running running(home.path());
        QVERIFY2(!Recovery(home.filePath("recovery")).claim().work, "it is on offer already");
        const QStringList left = recoveryFiles(home);
        QVERIFY(running.click("recovery/accept"));
        Lab expected;
        branchOff(expected);
        QTRY_VERIFY(running.lab.session()->world() == expected.session()->world());
        QCOMPARE(running.lab.session()->branches().all().size(), 2U);
        QVERIFY(running.document.modified() && recoveryFiles(home).size() == 1 &&
                recoveryFiles(home) != left);
    }

    static void aDamagedRecoveryFileIsSetAsideAndANewerOneLeftAlone() {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("recovery"));
        QCOMPARE(OutputFile::write(home.filePath("recovery/a.json"), "{\"version\": 1, "), "");
        QCOMPARE(OutputFile::write(home.filePath("recovery/b.json"), "{\"version\": 4}"), "");
        const Running running(home.path());
        QVERIFY(running.words().contains("a.json.damaged") && !running.find("recovery/accept"));
        QCOMPARE(QDir(home.filePath("recovery")).entryList(QDir::Files),
                 QStringList({"a.json.damaged", "b.json"}));
    }

    static void aDroppedSecretReachesNoItemAndNoFile() {
        const QTemporaryDir home;
        {
            Running running(home.path());
            QMimeData files;
            files.setUrls({QUrl::fromLocalFile(pastes + "before.txt"),
                           QUrl::fromLocalFile(pastes + "application.yml")});
            running.drop(files);
            QMimeData text;
            text.setText(QString::fromUtf8(contentOf(pastes + "consumer.properties")));
            running.drop(text);
            QCOMPARE(running.document.importer()->inputs().size(), 3);
            running.host.window().grabWindow();
            QVERIFY(running.words().contains("a secret") && !running.words().contains("SECRET"));
            QVERIFY(running.click("import/accept") && running.document.keepNow());
            QVERIFY(!running.words().contains("SECRET"));
            QVERIFY(QFile::copy(home.filePath("recovery/" + recoveryFiles(home).value(0)),
                                home.filePath("kept")));
            QVERIFY(running.document.saveTo(home.filePath("run.yaml")));
        }
        for (const char* name : {"kept", "run.yaml"})
            QVERIFY(contentOf(home.filePath(name)).contains("session.timeout.ms: 30000"));
        for (QDirIterator files(home.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QByteArray bytes = contentOf(files.next());
            QVERIFY2(!bytes.contains("SECRET") && !bytes.contains("LoginModule"),
                     qPrintable(files.filePath()));
        }
    }

    static void theWindowComesBackAsItWasLeft() {
        const QTemporaryDir home;
        {
            Running first(home.path());
            QVERIFY(first.find("courseButton")->property("primary").toBool() && first.click("whatIfButton"));
            // The usual size is more than this screen has.
            QCOMPARE(first.host.window().visibility(), QWindow::Maximized);
            first.host.window().showNormal();
            first.host.window().resize(1290, 790);
            first.host.theme().setTextSize(1);
            first.host.preferences().setReducedMotion(true);
            first.bench().setProperty("sandboxShown", true);
            first.bench().setProperty("lowerShare", 0.4);
            first.bench().setProperty("dataTab", 2);
            QVERIFY(first.document.saveTo(home.filePath("run.yaml")));
            first.host.window().close();
        }
        {
            Running second(home.path());
            QVERIFY(second.find("whatIfButton")->property("primary").toBool());
            QCOMPARE(second.host.window().size(), QSize(1290, 790));
            QVERIFY(second.host.theme().textSize() == 1 && !second.host.theme().animated);
            QVERIFY(second.bench().property("sandboxShown").toBool());
            QCOMPARE(second.bench().property("lowerShare"), 0.4);
            QCOMPARE(second.bench().property("dataTab"), 2);
            QCOMPARE(second.host.preferences().property("recentFiles"),
                     QStringList{home.filePath("run.yaml")});
        }
        QVERIFY(Running(home.path(), home.filePath("run.yaml")).find("undoButton"));
    }

    static void theFirstReleasesSettingsStillHoldAndTheLanguageSwitchesLive() {
        const QTemporaryDir home;
        Running::settle(home.path());
        QSettings().setValue("version", 1);
        QSettings().setValue("theme", "dark");
        Running running(home.path());
        QVERIFY(running.host.theme().dark());
        running.lab.sandbox()->kill(1);

        const auto texts = [&] {
            QStringList all;
            for (const char* name : {"caption", "c2/status", "branches", "stepDetail", "step"})
                all << running.find(name)->property("text").toString();
            return all;
        };
        const QStringList english = texts();
        running.host.preferences().setLanguage("ko");
        for (const QString& text : texts())
            QVERIFY2(text.contains(QRegularExpression("\\p{Hangul}")), qPrintable(text));
        QCOMPARE(QSettings().value("language"), "ko");
        QVERIFY(running.find("fileMenu"));
        running.host.preferences().setLanguage("en");
        QCOMPARE(texts(), english);
    }

    static void theExamplesWordsAreThoseOfTheirFiles() {
        QStringList words;
        for (int index = 0; index < Examples::count(); ++index)
            words << qs(Examples::at(index).title) << qs(Examples::at(index).description).trimmed();
        QCOMPARE(ExampleWords::all(), words);
    }

    static void anExceptionFromTheModelKeepsTheWindowAndTheWork_data() {
        QTest::addColumn<bool>("playing");
        QTest::newRow("in a frame") << true;
        QTest::newRow("under a click") << false;
    }
    static void anExceptionFromTheModelKeepsTheWindowAndTheWork() {
        QFETCH(bool, playing);
        const QTemporaryDir home;
        Running running(home.path());
        QVERIFY(running.click("sandboxScreenButton"));
        branchOff(running.lab);
        // An action in the past of the one before it breaks a real invariant of the model.
        Timeline broken = running.lab.session()->branches().timeline();
        broken.push_back({3010ms, action::Process{action::Process::Verb::Kill, "c1"}});
        broken.push_back({1s, action::Process{action::Process::Verb::Kill, "c3"}});
        running.lab.session()->history().setTimeline(broken);
        running.lab.playback()->setProperty("glides", false);
        running.lab.playback()->setSpeed(7);
        running.lab.playback()->setPlaying(playing);
        QTest::ignoreMessage(QtCriticalMsg, "rebalance-lab: time ran backwards");
        for (int clicks = 0; !playing && clicks < 30; ++clicks)
            QVERIFY(running.click("step"));
        QTRY_VERIFY(running.words().contains("time ran backwards"));
        QVERIFY(!running.lab.playback()->playing() && recoveryFiles(home).size() == 1);
        QCOMPARE(running.lab.session()->branches().all().size(), 2U);
        goTo(running.lab, 20s);
        QCOMPARE(running.find("c2/status")->property("text"), "Stopped");
    }
};

int main(int argc, char** argv) {
    // A window follows the system's language, and these tests read English.
    qputenv("LANGUAGE", "en");
    // The path is relative, as a drive's colon would end it.
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" +
                QDir().relativeFilePath(LAB_SOURCE_DIR "/tests/window/screen.json").toUtf8());
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("rebalance-lab-test");
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--work-in")
        return workUntilKilled(words.value(2));
    DocumentsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_documents.moc"
