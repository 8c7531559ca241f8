#include "app/formats/log/log_reader.h"
#include "app/words/kafka_log.h"
#include "app/words/wording.h"
#include "model/sim/world/history.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QDir>

using namespace lab;

namespace simulated {

History runOf(const QString& name) {
    History run(test::scenarioAt(LAB_SOURCE_DIR "/tests/conformance/" + name + ".yaml"));
    run.seek(Moment::endOf(run.scenario().duration));
    return run;
}

/// As `docker compose logs` would print it.
QByteArray logOf(const History& run) {
    QString text;
    for (const LogLine& line : kafkaLog(run, 100'000)) {
        const QString who =
            line.consumer.valid() ? qs(run.names().consumers()[line.consumer].name) : "broker-1";
        text += who + " | 2026-01-01 " +
                QTime::fromMSecsSinceStartOfDay(static_cast<int>(line.time / 1ms)).toString("HH:mm:ss,zzz ") +
                qs(name(line.level));
        if (line.consumer.valid())
            text += " [Consumer clientId=" + who + ", groupId=" + qs(run.names().groups()[line.group].name) +
                    u']';
        text += u' ' + line.text + u'\n';
    }
    return text.toUtf8();
}

QString causeIn(const QByteArray& log, const std::string& group) {
    const auto incidents = logs::LogReader::read({{"log", log}}).finish().incidents;
    const auto found = std::ranges::find(incidents, group, &incident::Incident::group);
    return found == incidents.end() ? "nothing" : qs(name(found->cause));
}

} // namespace simulated

/// The Logs tab, against what real Kafka logged in the same scenarios.
class KafkaLogTest : public QObject {
    Q_OBJECT

private slots:
    static void tellsTheCauseThatTheRealLogTells_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file :
             QDir(LAB_SOURCE_DIR "/tests/conformance/logs/current").entryInfoList({"*.log"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    static void tellsTheCauseThatTheRealLogTells() {
        QFETCH(QString, path);
        const History run = simulated::runOf(QFileInfo(path).baseName());
        const std::string& group = run.scenario().groups.front().id;
        const QString real = simulated::causeIn(test::contentOf(path), group);
        QVERIFY(real != "nothing");
        QCOMPARE(simulated::causeIn(simulated::logOf(run), group), real);
    }

    static void aFirstResetIsNotOutOfRange() {
        QVERIFY(!simulated::logOf(simulated::runOf("stop")).contains("out of range"));
        QVERIFY(simulated::logOf(simulated::runOf("stop"))
                    .contains("Found no committed offset for partition orders-0"));
        QVERIFY(simulated::logOf(simulated::runOf("retention-passes-commit"))
                    .contains("out of range for partition orders-0"));
    }

    static void endsAtTheCursorAndKeepsTheLastLines() {
        History run = simulated::runOf("kill-and-start");
        const auto all = kafkaLog(run, 1000);
        QCOMPARE(kafkaLog(run, 3).size(), 3U);
        QCOMPARE(kafkaLog(run, 3).back().text, all.back().text);
        const auto errors =
            kafkaLog(run, 1000, [](const LogLine& line) { return line.level == LogLine::Level::Error; });
        QCOMPARE(errors.size(), 1U);
        QCOMPARE(errors.front().text, "Process exited with code 137");
        run.seek(Moment::endOf(errors.front().time));
        QCOMPARE(kafkaLog(run, 1000).back().text, errors.front().text);
    }
};

LAB_SUITE(KafkaLogTest)
#include "tst_kafka_log.moc"
