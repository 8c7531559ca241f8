#include "app/formats/scenario_reader.h"
#include "model/core/base/text.h"
#include "tests/support/files.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace lab;
using test::fixture;
using test::scenarioFrom;

namespace {

const QString clean = fixture("formats/reading/clean.yaml");

QString with(const QString& before, const QString& after) {
    return QString(clean).replace(before, after);
}

} // namespace

class ScenarioReaderTest : public QObject {
    Q_OBJECT

private slots:
    static void anErrorNamesItsLineAndCause_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* before, const QString& after, int line, const char* cause) {
            QTest::newRow(cause) << with(before, after) << line << cause;
        };
        row("title", "titel", 1, "did you mean 'title'?");
        row("title: 주문", "version: 5\nfuture: 1", 1, "format version 5");
        row("title: 주문", "duration: 31d", 1, "30 simulated days");
        row("title: 주문", "cluster: {brokers: 10}", 1, "limit of 9 brokers");
        row("title: 주문", "producers: [{topic: t, rate: 1000001}]", 1, "1,000,000 records/s");
        row("title: 주문", "producers: [{topic: t, rate: -1}]", 1, "a number from 0 up");
        row("title: 주문", "title: " + QString(40, u'[') + QString(40, u']'), 1, "32 levels");
        row("title: 주문", "title: &a [*a]", 1, "an alias refers");
        row("name: t,", "name: a/b,", 3, "not legal in Kafka");
        row("partitions: 2", "partitions: 2001", 3, "limit of 2,000 partitions");
        row("partitions: 2", "partitions: 0", 3, "at least 1");
        row("records: 1000", "records: [1, 2, 3]", 3, "3 counts for 2 partitions");
        row("[t]", "[tt]", 6, "no topic 'tt'");
        row("consumers: 2", "consumers: 99999999999", 7, "limit of 500 consumers");
        row("consumers: 2", "consumers: [a, a]", 7, "'a' is already taken");
        row("consumers: 2",
            "consumers:\n    - {name: a, assignment: [t-0]}\n    - {name: b, assignment: [t-0]}", 9,
            "assigned twice");
        row("consumers: 2", "committed: {t-2: 0}", 7, "no partition t-2");
        row("    consumers", "\tconsumers", 7, "not tabs");
        row("max.poll.records", "max.poll.record", 9, "did you mean 'max.poll.records'?");
        row("records: 5", "records: 0", 9, "max.poll.records must be at least 1, not 0");
        row("records: 5", "records: 5\n      max.poll.records: 6", 10, "given twice");
        row("max.poll.records: 5", "session.timeout.ms: 45s", 9, "whole number, not '45s'");
        row("max.poll.records: 5", "session.timeout.ms: 3000", 9,
            "must be lower than session.timeout.ms=3000");
        row("max.poll.records: 5", "group.instance.id: a b", 9, "group.instance.id 'a b'");
        row("max.poll.records: 5", "auto.offset.reset: oldest", 9, "one of latest, earliest, none");
        row("max.poll.records: 5", "auto.offset.reset: by_duration:1h", 9, "by_duration:PT1M");
        row("max.poll.records: 5", "group.remote.assignor: uniform", 9, "when group.protocol is classic");
        row("max.poll.records: 5", "partition.assignment.strategy: stiky", 9, "sticky, cooperative-sticky");
        row("title: 주문", "```yaml", 1, "Markdown fence");
        row("id: g", "id:\u00a0g", 5, "no-break space");
        row("45s", "soon", 11, "must be a duration");
        row("kill", "kil", 11, "did you mean 'kill'?");
        row("c2}", "c3}", 11, "no consumer 'c3'");
        row(", consumer: c2", "", 11, "'consumer' is missing");
        row("kill", "set, config: {heartbeat.interval.ms: 50000}", 11, "heartbeat.interval.ms=50000");
        QTest::newRow("empty") << "" << 0 << "not a scenario";
        QTest::newRow("two documents") << clean + "---\na: 1" << 12 << "second YAML document";
        QString laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 9; ++level)
            laughs += QStringLiteral("a%1: &a%1 [%2]\n")
                          .arg(level)
                          .arg(QStringLiteral("*a%1,").arg(level - 1).repeated(10));
        QTest::newRow("comment in JSON")
            << "{\n  // ours\n  \"topics\": [],\n  \"groups\": []\n}" << 2 << "not with //";
        QTest::newRow("aliases") << laughs << 6 << "1,000,000 YAML nodes";
        QTest::newRow("size") << QString(largestFile + 1, u'#') << 0 << "8 MiB";
    }
    static void anErrorNamesItsLineAndCause() {
        QFETCH(QString, yaml);
        QFETCH(QString, cause);
        const ScenarioReading reading = readScenario(yaml.toUtf8());
        QVERIFY(!reading.scenario);
        QVERIFY2(reading.error.cause.contains(cause), qPrintable(reading.error.cause));
        QTEST(reading.error.line, "line");
    }

    static void filesReadTheSameHoweverTheyAreSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("a comment in Latin-1") << "# caf\xE9\n" + clean.toUtf8() + "# \xE9";
        QTest::newRow("CRLF") << with("\n", "\r\n").toUtf8();
        QTest::newRow("CR") << with("\n", "\r").toUtf8();
        QTest::newRow("spaced unit") << with("45s", "45 S").toUtf8();
        QTest::newRow("milliseconds") << with("45s", "45000").toUtf8();
        QTest::newRow("grouped digits") << with("1000", "'1,000'").toUtf8();
        QTest::newRow("grouped digits in braces") << with("1000", "1,000").toUtf8();
        QTest::newRow("grouped digits before a unit") << with("45s", "45,000ms").toUtf8();
        QTest::newRow("lone topic") << with("[t]", "t").toUtf8();
    }
    static void filesReadTheSameHoweverTheyAreSaved() {
        QFETCH(QByteArray, bytes);
        QVERIFY(readScenario(bytes).scenario == scenarioFrom(clean));
    }

    static void aCommaInBracesJoinsOnlyThousands() {
        QVERIFY(scenarioFrom(with("1000", "1,000,000")) == scenarioFrom(with("1000", "1000000")));
        for (const char* apart : {"1, 000", "1,00", "1,000: 5"})
            QVERIFY2(!readScenario(with("1000", apart).toUtf8()).scenario, apart);
    }

    static void anotherEncodingIsNotGuessedAt() {
        for (const char* text : {"# \xE9\n\ntitle: caf\xE9\n", "\n\ntitle: caf\xE9",
                                 "title: |\n  a\n  \xE9 b\n", "\n\nt\xEDtle: a"})
            QCOMPARE(readScenario(text).error.toString("f"),
                     "f:3: this is not UTF-8 text; save the file as UTF-8");
    }

    static void aReplacementCharacterInUtf8IsOnlyACharacter() {
        QCOMPARE(scenarioFrom(with("주문", "caf\uFFFD")).title, "caf\uFFFD");
    }

    static void anIgnoredSettingWarnsAndIsDropped() {
        const ScenarioReading reading =
            readScenario(with("max.poll.records: 5", "sasl.jaas.config: secret").toUtf8());
        QCOMPARE(reading.warnings.size(), 1U);
        QCOMPARE(reading.warnings.front().toString("f"),
                 "f:9: sasl.jaas.config is a Kafka setting that the model ignores");
        QVERIFY(reading.scenario.value().groups.front().defaults.config.empty());
    }

    static void overridesApplyKeyByKey() {
        test::TestRun run(fixture("formats/reading/overrides.yaml"));
        const Setup& setup = run.world().setup();
        QCOMPARE(setup.consumerConfig(setup.consumerId("a")).instanceId, "i-a");
        QCOMPARE(setup.consumerConfig(setup.consumerId("a")).clientId, "consumer-g-i-a");
        QVERIFY(!setup.consumerConfig(setup.consumerId("b")).instanceId);
        QCOMPARE(setup.consumerConfig(setup.consumerId("b")).maxPollRecords, 7);
        QCOMPARE(setup.consumers().back().name, "c2");
    }

    static void theSandboxActionsCanBeScripted() {
        test::TestRun run(fixture("formats/reading/sandbox-actions.yaml"));
        QCOMPARE(run.until(2050ms).records("processed"), 10);
    }

    static void durationsAreExact() {
        QCOMPARE(text::duration("0.2ms"), 200us);
        QCOMPARE(text::duration("1.5m"), 90s);
        QCOMPARE(text::duration("7d"), 168h);
        QCOMPARE(text::duration("99999999999999999999d") > 720h, true);
        for (const char* ambiguous : {"1,5s", "0,500s", "-1s", "s", "1e3", "1.2.3"})
            QVERIFY2(!text::duration(ambiguous), ambiguous);
    }

    static void everyExampleOpensWithoutAWarningAndRefusesNothing() {
        const QFileInfoList files = QDir(LAB_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 5);
        for (const QFileInfo& info : files) {
            const QByteArray bytes = test::contentOf(info.filePath());
            QVERIFY(readScenario(bytes).warnings.empty());
            test::TestRun run(QString::fromUtf8(bytes));
            QCOMPARE(run.until(10min).transcript("^refused"), QStringList{});
            QCOMPARE(run.group()["state"], "Stable");
        }
    }
};

LAB_SUITE(ScenarioReaderTest)
#include "tst_scenario_reader.moc"
