#include "model/sim/world/world.h"
#include "tests/conformance/comparer.h"
#include "tests/conformance/observer.h"

#include <QElapsedTimer>
#include <QTest>

using namespace lab;
using namespace lab::conformance;

/// Replays every recorded scenario in the model, and prints a row of results for each.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    static void matchesKafka_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = scenarioNames();
        QVERIFY(!names.empty());
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    static void matchesKafka() {
        QFETCH(QString, name);
        Recording kafka;
        try {
            kafka = loadRecording(name);
        } catch (const std::exception& problem) {
            QFAIL(problem.what());
        }
        const Comparison result = compare(kafka, observeModel(kafka.scenario, kafka.account.descriptions));
        for (const QString& difference : result.differences)
            qWarning().noquote() << difference;
        QVERIFY2(result.differences.empty(),
                 qPrintable("the model differs from Kafka " + kafka.kafkaVersion));

        QElapsedTimer clock;
        clock.start();
        EventSink sink;
        World(kafka.scenario, sink).runUntil(kafka.scenario.duration, kafka.scenario.timeline, sink);
        const double modelMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        using Seconds = std::chrono::duration<double>;
        qInfo("| %s | %s | %.2f s | %lld | %.0f s | %.2f ms |", qPrintable(name),
              kafka.scenario.title.c_str(), Seconds(result.skew).count(), result.recordsOff,
              Seconds(kafka.wallTime).count(), modelMs);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "tst_replay.moc"
