#include "app/features/export/export_model.h"
#include "app/features/export/screenshot.h"
#include "app/features/export/story_film.h"
#include "app/formats/report.h"
#include "app/formats/scenario_reader.h"
#include "app/services/pictures/metrics_table.h"
#include "app/services/pictures/scene_painter.h"
#include "app/shell/window_host.h"
#include "app/views/charts/chart_lines.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QPainter>
#include <QProcess>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace lab;
using Format = Shot::Format;
using View = Shot::View;

namespace {

Scenario scenarioOf(const QString& name) {
    ScenarioReading reading = readScenarioFile(LAB_SOURCE_DIR "/tests/window/" + name + ".yaml");
    if (!reading.scenario)
        throw std::runtime_error(reading.error.cause.toStdString());
    return std::move(*reading.scenario);
}

QByteArray exported(Exporter& exporter, Format format, const Shot& shot) {
    ExportJob job(exporter, format, shot);
    while (true)
        if (const auto content = job.proceed())
            return *content;
}

/// How many blocks of 8 by 8 pixels differ clearly. Smoothing of edges does not count, and a missing word
/// does.
int unlikeBlocks(const QImage& a, const QImage& b) {
    const auto blocks = [&](const QImage& image) {
        return image.scaled(a.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_Grayscale8);
    };
    const QImage one = blocks(a);
    const QImage other = blocks(b);
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(one.constScanLine(y)[x] - other.constScanLine(y)[x]) > 40 ? 1 : 0;
    return count;
}

struct Drawing {
    explicit Drawing(const QByteArray& svg) {
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            elements << xml.name().toString();
            if (xml.name() == u"text" || xml.name() == u"title")
                texts << xml.readElementText();
        }
        error = xml.errorString();
    }
    QSet<QString> elements;
    QStringList texts;
    QString error;
};

struct Film {
    explicit Film(QByteArray gif) {
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        for (QImage frame; reader.read(&frame); ++frames) {
            last = frame;
            seconds += reader.nextImageDelay() / 1000.0;
        }
    }
    QImage last;
    int frames = 0;
    double seconds = 0;
};

/// Runs one of the real program's commands on a scenario with two groups.
class Export {
public:
    Export(const QString& name, const QString& options, const QString& command = "export")
        : m_path(m_folder.filePath(name)) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/../rebalance-lab",
                      QStringList{command, LAB_SOURCE_DIR "/tests/window/mishaps.yaml", "-o", m_path} +
                          options.split(u' ', Qt::SkipEmptyParts));
        if (process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit)
            code = process.exitCode();
        out = QString::fromUtf8(process.readAllStandardOutput());
        err = QString::fromUtf8(process.readAllStandardError());
    }

    [[nodiscard]] bool written() const { return QFile::exists(m_path); }
    /// Null if the program complained.
    [[nodiscard]] QImage picture() const { return code == 0 && err.isEmpty() ? QImage(m_path) : QImage(); }
    [[nodiscard]] QString text() const {
        QFile file(m_path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : err;
    }

    int code = -1;
    QString out;
    QString err;

private:
    QTemporaryDir m_folder;
    QString m_path;
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    static void eachViewOfTimeFollowsItsRange() {
        QList<QImage> pictures;
        for (const QString view : {"sequence", "ownership", "partition-lag", "backlog", "throughput"}) {
            const QString options = "--size 1000x900 --at 31s --view " + view;
            const QImage picture = Export("a.png", options).picture();
            QCOMPARE(picture.size(), QSize(1000, 900));
            QVERIFY2(!pictures.contains(picture), qPrintable(view));
            pictures << picture;
            const QImage later = Export("a.png", options + " --from 25s").picture();
            QVERIFY2(!later.isNull() && later != picture, qPrintable(view));
        }
    }

    static void aRebalanceIsDrawnAsFarAsItHasCome() {
        const QImage whole = Export("a.png", "--view rebalance --size 1000x600 --at 60s").picture();
        QCOMPARE(whole.size(), QSize(1000, 600));
        const QString drawing = Export("a.svg", "--view rebalance --at 60s").text();
        for (const char* word : {"Trigger", "JoinGroup", "SyncGroup", "Coordinator"})
            QVERIFY2(drawing.contains(word), word);
        QVERIFY(!drawing.contains("<image"));
        const QString begun = Export("a.svg", "--view rebalance --at 50015ms").text();
        QVERIFY(begun.contains("JoinGroup") && !begun.contains("SyncGroup"));
        const Export early("a.png", "--view rebalance --at 0s");
        QVERIFY(!early.written() && early.err.contains("no rebalance has begun by 0:00.000"));
    }

    static void theStageIsDrawnAboutWhatIsAsked() {
        QVERIFY(
            Export("a.svg", "--view stage --stage records --at 25s").text().contains("In the outside world"));
        QVERIFY(Export("a.svg", "--view stage --stage protocol --at 25s").text().contains("Resume"));
        const QString plain = Export("a.svg", "--view stage --at 25s").text();
        QVERIFY(!plain.contains("In the outside world") && !plain.contains("Resume"));
    }

    static void theSmallestPictureOfNoTimeIsStillDrawn() {
        for (const QString view : {"sequence", "ownership", "throughput"})
            QCOMPARE(Export("a.png", "--size 320x180 --at 0s --view " + view).picture().size(),
                     QSize(320, 180));
    }

    /// It fails when qml/ gains a kind of item that paintScene() does not know.
    static void theSceneIsPaintedAsQtQuickPaintsIt() {
        Lab lab;
        lab.session()->load(scenarioOf("mishaps"));
        WindowHost host(lab, "Main", {{"width", 1600}, {"height", 896}});
        host.theme().setProperty("animated", false);
        lab.playback()->seek(25);
        host.window().show();
        std::ignore = host.window().grabWindow();
        QCoreApplication::processEvents();
        const QImage real = host.window().grabWindow();
        QImage painted(real.size(), QImage::Format_RGB32);
        QPainter painter(&painted);
        paintScene(painter, *host.window().contentItem());
        painter.end();
        QCOMPARE(unlikeBlocks(real, painted), 0);
    }

    static void oneExporterDrawsManyPicturesInAnyOrder() {
        Exporter exporter;
        const auto draw = [&](Time at, View view, bool dark) {
            exporter.load(scenarioOf("mishaps"));
            exporter.show({.view = view, .at = Moment::endOf(at), .size = {1280, 720}, .dark = dark});
            return exporter.picture();
        };
        const QImage first = draw(25s, View::Stage, false);
        QVERIFY(draw(60s, View::Window, true) != first);
        QCOMPARE(draw(25s, View::Stage, false), first);
    }

    static void drawingsAreLinesAndText() {
        Exporter exporter;
        exporter.load(scenarioOf("mishaps"));
        for (const auto& [view, words] :
             {std::pair(View::Sequence, "Coordinator"), std::pair(View::Ownership, "0:20"),
              std::pair(View::Throughput, "produced/s"), std::pair(View::Stage, "billing")}) {
            const Shot shot{.view = view, .at = Moment::endOf(31s), .size = {1280, 720}};
            const QByteArray svg = exported(exporter, Format::Svg, shot);
            const Drawing drawing(svg);
            QCOMPARE(drawing.error, "");
            QVERIFY2(drawing.texts.contains(words) && !drawing.elements.contains("image"), words);
            const QByteArray pdf = exporter.artwork().encoded(Format::Pdf);
            QVERIFY2(pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"), words);
            QVERIFY(pdf.contains("/MediaBox [0 0 960"));
            if (view != View::Sequence)
                continue;
            // Qt's reader knows no clipping, which this view does not need, and no list of fonts.
            QImage read(shot.size, QImage::Format_RGB32);
            QPainter painter(&read);
            QSvgRenderer(QString(svg).remove(QRegularExpression(R"(,[\w ,-]*(serif|monospace))")).toUtf8())
                .render(&painter);
            painter.end();

            QCOMPARE_LT(unlikeBlocks(exporter.picture(), read), 20);
        }
    }

    static void namesStayText() {
        Exporter exporter;
        exporter.load(scenarioOf("hostile"));
        Shot shot{.view = View::Sequence, .at = Moment::endOf(10s)};
        for (const View view : {View::Window, View::Ownership, View::Sequence}) {
            shot.view = view;
            const Drawing drawing(exported(exporter, Format::Svg, shot));
            QCOMPARE(drawing.error, "");
            QCOMPARE(drawing.elements - QSet<QString>({"svg", "title", "defs", "clipPath", "rect", "g",
                                                       "path", "text", "image"}),
                     QSet<QString>());
            QCOMPARE(drawing.texts.first(), R"(</title><script>alert(1)</script> &   (\) %1 ]]>)");
            QVERIFY(!drawing.texts.filter(view == View::Window ? "<b>a&" : "<b>a&amp;</b>").empty());
        }
        QVERIFY(!exporter.artwork().encoded(Format::Pdf).contains("<script>"));

        const QString mermaid = exported(exporter, Format::Mermaid, shot);
        QVERIFY(mermaid.contains("participant m1 as #60;b#62;a#38;amp#59;#60;/b#62;\n"));
        QVERIFY(!mermaid.contains(u'<') && !mermaid.contains("%%") && !mermaid.contains(";end\""));

        shot.view = View::PartitionLag;
        const QString table = exported(exporter, Format::Csv, shot);
        QVERIFY2(table.contains(R"(10000,"'=1+1,""x"";'@A1","'-orders",)"), qPrintable(table.right(300)));
        QVERIFY(table.contains(R"(,"'@c;end""-->%%",)"));
        QCOMPARE(MetricsTable::cell(" ＝1"), "\"' ＝1\"");
        QCOMPARE(MetricsTable::cell("a-b"), "\"a-b\"");
    }

    static void theTableAgreesWithTheReport() {
        Exporter exporter;
        exporter.load(scenarioOf("mishaps"));
        const QStringList rows =
            QString(
                exported(exporter, Format::Csv, {.view = View::Lag, .from = 10s, .at = Moment::endOf(100s)}))
                .split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 1 + 2 * 901);
        QVERIFY(rows[1].startsWith("10000,\"billing\",Stable,"));
        exporter.approach(Moment::endOf(100s));
        const QJsonArray groups = jsonReport(exporter.session().snapshot())["groups"].toArray();
        for (int index = 0; index < 2; ++index) {
            const auto cell = [&](const QString& column) {
                return rows[rows.size() - 2 + index]
                    .split(u',')
                    .at(rows[0].split(u',').indexOf(column))
                    .toDouble();
            };
            for (const char* column : {"processed", "duplicates", "lost"})
                QCOMPARE(cell(column), groups[index]["records"][column].toDouble());
            QCOMPARE(cell("unread_ms"), groups[index]["unread_ms"].toDouble());
            QCOMPARE(cell("generation"), groups[index]["generation"].toDouble());
        }
    }

    static void aFilmSlowsDownAndEndsOnItsLastMoment() {
        Exporter exporter;
        exporter.load(scenarioOf("mishaps"));
        const Shot shot{.from = 50s, .at = Moment::endOf(50'015ms), .size = {1024, 400}};
        const QByteArray gif = exported(exporter, Format::Gif, shot);
        const Film film(gif);
        QCOMPARE_GT(film.frames, 20);
        QCOMPARE_GT(film.seconds, 8);
        QCOMPARE(unlikeBlocks(exporter.picture(), film.last), 0);
        // A whole frame takes about 30 kB.
        QCOMPARE_LT(gif.size(), 30'000 + film.frames * 4'000);
    }

    static void aFilmIsBounded() {
        Exporter exporter;
        Scenario scenario = scenarioOf("mishaps");
        for (Time at = 100s; at < 20min; at += 20s)
            scenario.timeline.push_back({at, action::Process{action::Process::Verb::Restart, "a"}});
        exporter.load(scenario);
        QVERIFY_THROWS_EXCEPTION(ExportError, exported(exporter, Format::Gif, {.at = Moment::endOf(20min)}));
        QVERIFY(Export("a.gif", "--at 31m").err.contains("30 min at most"));
    }

    static void aPictureKeepsTwoCheckpointsAndCanStillGoBack() {
        Exporter exporter;
        exporter.load(scenarioOf("mishaps"));
        exported(exporter, Format::Svg, {.view = View::Lag, .at = Moment::endOf(40min)});
        History& lean = exporter.session().history();
        History full(lean.scenario());
        full.seek(Moment::endOf(40min));
        const auto checkpointsOf = [](const History& history) {
            std::set<std::int64_t> steps;
            for (Time time = 0s; time <= 40min; time += 10s)
                steps.insert(history.worldBefore(Moment::endOf(time)).steps());
            return steps.size();
        };
        QCOMPARE(checkpointsOf(lean), 2U);
        QCOMPARE_GT(checkpointsOf(full), 4U);
        for (History* history : {&lean, &full})
            history->seek(Moment::endOf(10min));
        QVERIFY(lean.world() == full.world());
    }

    static void aTableThatGrowsKeepsOneInterval() {
        Scenario scenario = scenarioOf("mishaps");
        scenario.timeline = {{33'333ms, action::AddPartitions{scenario.topics.front().name, 300}}};
        Exporter exporter;
        exporter.load(scenario);
        const QByteArray table = exported(
            exporter, Format::Csv, {.view = View::PartitionLag, .from = 500ms, .at = Moment::endOf(40s)});
        QList<int> times;
        for (const QByteArray& row : table.trimmed().split('\n').sliced(1))
            if (const int time = row.split(',').first().toInt(); times.empty() || times.last() != time)
                times << time;
        QList<int> expected;
        for (int time = 500; time < 40'000; time += 1'000)
            expected << time;
        QCOMPARE(times, expected << 40'000);
    }

    static void narrowTeethAreJoinedAtTheirPeaksAndWideOnesStay() {
        ChartLine line;
        for (int second = 0; second < 100; second += 5) {
            line.points.emplace_back(second, 3);
            line.points.emplace_back(second + 4.9, second == 50 ? 900 : 150);
        }
        line.points.emplace_back(100, 3);
        QVERIFY(line.peaks(4) == line.points && line.troughs(4) == line.points);
        const std::vector<QPointF> peaks = line.peaks(6);
        QCOMPARE(std::ranges::count(peaks, 3, &QPointF::y), 2);
        QCOMPARE(std::ranges::count(peaks, 900, &QPointF::y), 1);
        QCOMPARE(std::ranges::count(line.troughs(6), 3, &QPointF::y), 21);
        QCOMPARE(std::ranges::count(line.troughs(6), 900, &QPointF::y), 0);
    }

    static void theWindowReplacesNoFileOfAnotherKind() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        QVERIFY(QFile::copy(LAB_SOURCE_DIR "/tests/window/mishaps.yaml", path));
        const qint64 size = QFileInfo(path).size();
        Lab lab;
        ExportModel model;
        model.begin(&lab, false);
        model.save(path);
        QVERIFY(model.property("error").toString().contains("is not a PNG picture"));
        QVERIFY_THROWS_EXCEPTION(ExportError, ExportFile::save(path, "\x89PNG"));
        QCOMPARE(QFileInfo(path).size(), size);
    }

    static void theWindowSavesWholeOrNotAtAll() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gif");
        ExportFile::save(path, "GIF89a");
        Lab lab;
        lab.playback()->seek(20);
        lab.sandbox()->kill(0);
        ExportModel model;
        QSignalSpy finished(&model, &ExportModel::finished);
        model.begin(&lab, false);
        model.setFormat(3);
        model.save(path);
        QTRY_VERIFY(model.progress() > 0.1);
        model.end();
        QCOMPARE(QFileInfo(path).size(), 6);

        model.begin(&lab, false);
        model.setView(static_cast<int>(View::Sequence));
        model.setFormat(3);
        model.save(path + "/a.mmd");
        QTRY_VERIFY(model.property("error").toString().contains("cannot write"));
        QVERIFY(finished.empty());
        model.save(path);
        QVERIFY(model.property("error").toString().contains("must end in .mmd") && QFile::remove(path));
        model.save(folder.filePath("a.mmd"));
        QVERIFY(finished.wait());
        QVERIFY(test::contentOf(folder.filePath("a.mmd")).contains("0:20.000 killed"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.mmd"});
    }

    static void aScreenshotShowsWhatIsOpen() {
        Lab lab;
        WindowHost host(lab, "Main", {{"width", 1280}, {"height", 720}});
        host.theme().setDark(true);
        host.window().show();
        auto* screenshot = host.window().findChild<Screenshot*>();
        screenshot->take(host.window().contentItem());
        host.theme().setDark(false);
        const QTemporaryDir folder;
        QVERIFY(!screenshot->save(folder.filePath("a.svg")) && screenshot->save(folder.filePath("a.png")));
        const QImage saved(folder.filePath("a.png"));
        QCOMPARE(saved.size(), QSize(1280, 720));
        QCOMPARE_LT(saved.pixelColor(1, 1).lightness(), 60);
    }

    static void aFullDiskKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.csv");
        ExportFile::save(path, "a,b\n1,");
        const QString scenario = LAB_SOURCE_DIR "/tests/window/mishaps.yaml";
        QProcess shell;
        // No file may grow past one block, and this one is smaller than Qt's buffer.
        shell.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$@")", "sh",
                           QCoreApplication::applicationDirPath() + "/../rebalance-lab", "export", scenario,
                           "--at", "5s", "-o", path});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 2);
        QVERIFY(shell.readAllStandardError().contains("File too large"));
        QCOMPARE(QFileInfo(path).size(), 6);
#else
        QSKIP("This needs ulimit.");
#endif
    }

    static void theEndingAndTheLanguageAreObeyed() {
        QVERIFY(Export("a.PDF", "--view lag --at 5s").text().startsWith("%PDF"));
        QVERIFY(Export("a.csv", "--at 1s").text().startsWith("time_ms,group,"));
        QCOMPARE(Export("a.gif", "--at 0s").picture().size(), QSize(1024, 576));
        const Drawing korean(Export("a.svg", "--view sequence --at 31s --lang ko").text().toUtf8());
        QVERIFY(korean.texts.join(u' ').contains(QRegularExpression("\\p{Hangul}")));
    }

    static void comparisonsAndSweepsAreDrawnToo() {
        const Export ways("a.svg", "--four-ways --until 40s --trial crash", "compare");
        const Drawing drawing(ways.text().toUtf8());
        QCOMPARE(drawing.error, "");
        QVERIFY(drawing.texts.contains("KIP-848") && drawing.texts.contains("Unread time"));
        QVERIFY(drawing.texts.contains("0:40") && !drawing.elements.contains("image"));
        QVERIFY(ways.out.contains("from 0:00 to 0:40"));

        const QString sweep = "--set consumers=3,4 --seeds 2 --until 20s ";
        const Export lag("a.svg", sweep + "--plot peak_lag", "sweep");
        QVERIFY2(Drawing(lag.text().toUtf8()).texts.first().startsWith("Peak lag:"), qPrintable(lag.err));
        const QString pdf = Export("a.pdf", sweep, "sweep").text();
        QVERIFY(pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"));
        QCOMPARE(Export("a.png", sweep + "--theme dark", "sweep").picture().pixelColor(1, 1),
                 QColor(0x1E2533));
        const Export film("a.gif", sweep, "sweep");
        QVERIFY(film.code == 2 && film.err.contains(".png, .svg, .pdf") && film.out.isEmpty() &&
                !film.written());
    }

    static void mermaidTellsTheChosenPart() {
        const QString text =
            Export("a.mmd", "--from 50s --at 50.015s --members c --messages JoinGroup").text();
        QCOMPARE(text, "sequenceDiagram\n"
                       "    participant m4 as c\n"
                       "    participant coordinator as Coordinator\n"
                       "    Note over m4: 0:50.000 starts\n"
                       "    m4->>coordinator: 0:50.008 JoinGroup\n"
                       "    coordinator-->>m4: 0:50.010 JoinGroup · MEMBER_ID_REQUIRED\n"
                       "    m4->>coordinator: 0:50.012 JoinGroup · held, 1 of 2\n"
                       "    activate m4\n"
                       "    Note over coordinator: 0:50.014 PreparingRebalance\n"
                       "    deactivate m4\n");
        QVERIFY(!Export("a.mmd", "--at 10s").text().contains("Heartbeat"));
        QVERIFY(Export("a.mmd", "--at 10s --unfold").text().count("Heartbeat") >= 12);
        QVERIFY(Export("a.mmd", "--group mailer").text().contains("1:09.500 killed"));
    }

    static void badInputWritesNothing_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* options, const char* message) {
            QTest::newRow(options) << options << message;
        };
        row("--view ownership", "--view must be");
        row("--group nobody", "there is no group 'nobody'");
        row("--members m", "billing has no consumer 'm'");
        row("--messages Join", "JoinGroup, SyncGroup");
        row("--stage records", "--stage needs --view stage");
        row("--from 9s --at 8s", "--from lies after --at");
    }
    static void badInputWritesNothing() {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const Export attempt("a.mmd", options);
        QCOMPARE(attempt.code, 2);
        QVERIFY2(attempt.err.contains(message) && !attempt.written(), qPrintable(attempt.err));
    }
};

LAB_SUITE(ExportTest)
#include "tst_export.moc"
