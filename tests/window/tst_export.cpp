#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

/// Runs the real program's `export` on a scenario with two groups.
class Export {
public:
    Export(const QString& name, const QString& options) : m_path(m_folder.filePath(name)) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/../rebalance-lab",
                      QStringList{"export", LAB_SOURCE_DIR "/tests/window/mishaps.yaml", "-o", m_path} +
                          options.split(u' ', Qt::SkipEmptyParts));
        if (process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit)
            code = process.exitCode();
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

    static void theSmallestPictureOfNoTimeIsStillDrawn() {
        for (const QString view : {"sequence", "ownership", "throughput"})
            QCOMPARE(Export("a.png", "--size 320x180 --at 0s --view " + view).picture().size(),
                     QSize(320, 180));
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

QTEST_GUILESS_MAIN(ExportTest)
#include "tst_export.moc"
