#include "app/formats/link/link.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/files.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using lab::test::contentOf;

namespace {

const QString example = LAB_SOURCE_DIR "/resources/examples/3-stop-and-kill.yaml";

struct Outcome {
    int code = -1;
    QString out;
    QString err;
    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the real program, with no display.
Outcome program(const QStringList& arguments, const QString& output = {}) {
    const QTemporaryDir runtime;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("XDG_RUNTIME_DIR", runtime.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(output);
    process.start(LAB_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

void hasKeys(const QJsonValue& object, const QString& keys) {
    for (const QString& key : keys.split(u' '))
        QVERIFY2(object.toObject().contains(key), qPrintable(key));
}

} // namespace

/// The commands, flags, exit codes and report keys that scripts rely on.
class CliTest : public QObject {
    Q_OBJECT

private slots:
    static void aLinkNamesALessonOrCarriesAScenario() {
        QCOMPARE(program({"link", "idle-consumers"}).out, "rebalance-lab://open/#lesson=idle-consumers\n");
        const Outcome outcome = program({"link", example, "--site", "https://example.org/", "--at", "30s"});
        QVERIFY(outcome.out.startsWith("https://example.org/#at=30s&scenario="));
        QCOMPARE(lab::Link::read(outcome.out).scenario, writeScenario(lab::readScenarioFile(example)));
        QCOMPARE(program({"link", LAB_SOURCE_DIR "/tests/window/own-lesson.yaml"}).code, 2);
        QCOMPARE(program({"link", "idle-consumers", "--at", "1s"}).code, 2);
    }

    static void theReportKeepsItsKeys() {
        const Outcome outcome = program({"run", example, "--json", "--until", "30s"});
        QCOMPARE(outcome.code, 0);
        const QJsonObject report = outcome.json();
        QCOMPARE(report["version"], 1);
        QCOMPARE(report["time_ms"], 30'000);
        hasKeys(report["topics"][0], "name log_start log_end");
        const QJsonValue group = report["groups"][0];
        hasKeys(group,
                "id protocol state assignor generation leader coordinator offsets_partition rebalances "
                "consumers partitions records peak_lag unread_ms");
        hasKeys(group["rebalances"][0], "generation start_ms end_ms moved");
        hasKeys(group["consumers"][0], "name status member_id assignment revoked errors");
        hasKeys(group["partitions"][0], "topic partition owner committed log_end lag");
        hasKeys(group["records"], "processed duplicates duplicate_effects lost skipped pending");
        // The dead c2 holds nothing, yet the coordinator still counts it as the owner.
        QCOMPARE(group["consumers"][1]["status"], "killed");
        QCOMPARE(group["consumers"][1]["assignment"], QJsonArray());
        QVERIFY(group["consumers"][1]["member_id"].isNull());
        QCOMPARE(group["partitions"][5]["owner"], "c2");
        QCOMPARE(group["rebalances"][0]["moved"], 3);
    }

    static void theSeedAloneDecidesARun() {
        const QString first = program({"run", example, "--json"}).out;
        QCOMPARE(program({"run", example, "--json", "--seed", "1"}).out, first);
        QVERIFY(program({"run", example, "--json", "--seed", "2"}).out != first);
    }

    static void theSummaryAndTheTraceAreReadable() {
        QVERIFY(program({"run", example}).out.contains("Group billing: Stable in generation 3"));
        QVERIFY(program({"run", example, "--trace"}).out.contains("billing removes c2: session expired"));
        QVERIFY(!program({"run", example, "--trace", "--json"}).json()["events"].toArray().empty());
    }

    static void describePrintsTheToolsTables() {
        const auto describe = [](const QStringList& more) {
            return program(QStringList{"describe", example, "--group", "billing"} + more);
        };
        QVERIFY(describe({}).out.simplified().startsWith(
            "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG"));
        QVERIFY(describe({"--members", "--verbose"}).out.contains("orders:0,1,2,3,4,5"));
        const Outcome rebalancing = describe({"--state", "--at", "4.1s"});
        QVERIFY(rebalancing.out.contains("PreparingRebalance"));
        QVERIFY(rebalancing.err.contains("is rebalancing"));
        QCOMPARE(rebalancing.code, 0);
        QCOMPARE(describe({"--state", "--at", "0:04.1"}).out, rebalancing.out);
        QCOMPARE(describe({"--at", "1:05"}).out, describe({"--at", "65s"}).out);
        QCOMPARE(describe({"--at", "1:65"}).code, 2);
    }

    static void exportDrawsEachView_data() {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("theme");
        QTest::newRow("window") << "window"
                                << "light";
        QTest::newRow("stage") << "stage"
                               << "dark";
        QTest::newRow("lag") << "lag"
                             << "light";
    }
    static void exportDrawsEachView() {
        QFETCH(QString, view);
        QFETCH(QString, theme);
        const QTemporaryDir folder;
        const auto draw = [&](const QString& at) {
            const Outcome outcome = program({"export", example, "-o", folder.filePath("그림.png"), "--at", at,
                                             "--view", view, "--theme", theme, "--size", "1280x720"});
            return outcome.code == 0 && outcome.err.isEmpty() ? QImage(folder.filePath("그림.png"))
                                                              : QImage();
        };
        const QImage picture = draw("30s");
        QCOMPARE(picture.size(), QSize(1280, 720));
        QCOMPARE(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .pixelColor(0, 0)
                         .lightness() < 128,
                 theme == "dark");
        QCOMPARE(draw("30s"), picture);
        QVERIFY(draw("80s") != picture);
    }

    static void importMakesAScenarioThatRunsAndHoldsNoSecret() {
        const QTemporaryDir folder;
        const QString pastes = LAB_SOURCE_DIR "/tests/window/pastes/";
        const QString scenario = folder.filePath("ledger.yaml");
        const QStringList import{
            "import", pastes + "before.txt", pastes + "after.txt", pastes + "consumer.properties", "--apart",
            "1m"};
        const Outcome printed = program(import);
        QVERIFY(printed.out.contains("session.timeout.ms: 30000") && printed.err.contains("a secret"));
        const Outcome written = program(import + QStringList{"-o", scenario, "--json"});
        QCOMPARE(written.code, 0);
        QCOMPARE(written.json()["groups"][0]["partitions"][1]["committed"], 2595);
        QVERIFY(!(printed.out + printed.err + written.out + written.err).contains("SECRET"));
        const QJsonObject report = program({"run", scenario, "--json", "--until", "10s"}).json();
        QCOMPARE(report["topics"][0]["log_end"], QJsonValue(QJsonArray{1740, 2702}));

        const Outcome swapped =
            program({"import", pastes + "after.txt", pastes + "before.txt", "-o", scenario});
        QCOMPARE(swapped.code, 2);
        QVERIFY(swapped.err.contains("give the older paste first"));
        QCOMPARE(program({"run", scenario, "--json", "--until", "10s"}).json(), report);
    }

    static void noCommandReplacesAnInputOrAFileOfAnotherKind_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* command, const QString& input, const char* output) {
            QTest::addRow("%s to %s", command, output) << command << input << output;
        };
        row("import", LAB_SOURCE_DIR "/tests/window/pastes/before.txt", "out.yaml");
        for (const char* output : {"out.png", "out.svg", "out.pdf", "out.gif", "out.csv", "out.mmd"})
            row("export --at 0.2s", example, output);
        row("export", LAB_SOURCE_DIR "/tests/window/own-lesson.yaml", "handout.pdf");
        row("compare --four-ways --until 1s", example, "out.svg");
        row("sweep --set max.poll.records=1,2 --seeds 1 --until 1s", example, "out.svg");
    }
    static void noCommandReplacesAnInputOrAFileOfAnotherKind() {
        QFETCH(QString, command);
        QFETCH(QString, input);
        QFETCH(QString, output);
        const QTemporaryDir folder;
        const QString own = folder.filePath("input");
        const QString config = folder.filePath("application.yml");
        const QString target = folder.filePath(output);
        QVERIFY(QFile::copy(input, own) &&
                QFile::copy(LAB_SOURCE_DIR "/tests/window/pastes/application.yml", config));
        const QStringList words = command.split(u' ') << own << "-o" << target;
        for (const QString& victim : {own, config}) {
            for (const bool symbolic : {true, false}) {
                // On Windows, Qt makes a shortcut, which is an ordinary file.
                if (symbolic && QSysInfo::kernelType() == "winnt")
                    continue;
                if (symbolic)
                    QVERIFY(QFile::link(victim, target));
                else
                    std::filesystem::create_hard_link(victim.toStdString(), target.toStdString());
                const QByteArray before = contentOf(victim);
                const Outcome outcome = program(words);
                QCOMPARE(outcome.code, 2);
                QVERIFY2(outcome.err.contains("cannot write"), qPrintable(outcome.err));
                QVERIFY(contentOf(victim) == before && contentOf(target) == before && QFile::remove(target));
            }
        }
        // An empty file is nobody's work, and the second run finds a file of its own kind.
        QVERIFY(QFile(target).open(QIODevice::WriteOnly));
        QCOMPARE(program(words).code, 0);
        QCOMPARE(program(words).code, 0);
    }

    static void aFailedWriteToStandardOutputExitsWithOne() {
        if (!QFile::exists("/dev/full"))
            QSKIP("It needs /dev/full.");
        const QList<QStringList> commands{{"--help"},
                                          {"--version"},
                                          {"run", "--help"},
                                          {"run", example},
                                          {"run", example, "--trace"},
                                          {"describe", example, "--group", "billing"},
                                          {"import", LAB_SOURCE_DIR "/tests/window/pastes/before.txt"},
                                          {"lessons"},
                                          {"check", "join-group"},
                                          {"compare", example, example, "--until", "1s"},
                                          {"sweep", example, "--set", "max.poll.records=1", "--until", "1s"}};
        for (const QStringList& words : commands) {
            const Outcome outcome = program(words, "/dev/full");
            QVERIFY2(outcome.code == 1 && outcome.err.contains("cannot write to standard output"),
                     qPrintable(words.join(u' ') + ": " + outcome.err));
        }
    }

    static void badInputExitsWithTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const QStringList& arguments, const char* message) {
            QTest::newRow(message) << arguments << message;
        };
        row({"run", "missing.yaml"}, "missing.yaml:1: cannot open the file");
        row({"run", LAB_SOURCE_DIR "/tests/window/broken.yaml"}, "broken.yaml:4: there is no topic 'order'");
        row({"run"}, "give one scenario file");
        row({"run", example, "--fast"}, "Unknown option 'fast'");
        row({"run", example, "--until", "later"}, "--until must be a duration");
        row({"run", example, "--seed", "x"}, "--seed must be a whole number");
        row({"describe", example}, "--group is missing");
        row({"describe", example, "--group", "nobody"}, "Group nobody not found");
        row({"export", example, "-o", "a.bmp"}, "must end in one of .png, .svg, .pdf, .gif, .csv, .mmd");
        row({"export", example, "-o", "a.gif", "--view", "lag"}, "--view must be");
        row({"export", example, "-o", "a.png", "--lang", "fr"}, "--lang must be");
        row({"export", example, "-o", "a.png", "--size", "9x9"}, "--size must be WxH");
        row({"export", example, "-o", example + "/a.png"}, "cannot write");
        row({"rnu", example}, "unknown command 'rnu'");
        if (QSysInfo::kernelType() == "linux")
            row({example}, "needs a display");
    }
    static void badInputExitsWithTwo() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Outcome outcome = program(arguments);
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
