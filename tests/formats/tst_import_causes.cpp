#include "app/formats/import/draft.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/files.h"
#include "tests/support/pastes.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace lab;

namespace {

struct Imported {
    explicit Imported(const std::vector<paste::Input>& inputs) {
        const paste::Reading reading = paste::read(inputs);
        const paste::Draft draft = paste::draft(reading);
        error = draft.error ? draft.error->toString() : QString();
        scenario = draft.scenario ? QString::fromUtf8(writeScenario(*draft.scenario)) : QString();
        for (const auto& some : {reading.notes, draft.notes})
            for (const paste::Note& note : some)
                notes += QString("RAI").at(static_cast<int>(note.kind)) + (u' ' + note.toString()) + u'\n';
        for (const paste::Config& config : reading.configs)
            for (const auto& [key, value] : config.settings)
                settings << key + u'=' + value.text;
    }

    QString error;
    QString scenario;
    QString notes;
    QStringList settings;
};

const QString refusesToStart = "refuses to start";

} // namespace

class ImportCausesTest : public QObject {
    Q_OBJECT

private slots:
    static void readsOrSaysWhyNot_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("claims");
        for (const test::Case& each :
             test::casesIn("formats/import/cases.txt") + test::casesIn("formats/import/deployed.txt"))
            QTest::newRow(each.name) << each.input << each.claims;
    }
    static void readsOrSaysWhyNot() {
        QFETCH(QString, text);
        QFETCH(QStringList, claims);
        using Kind = paste::InputKind;
        const QHash<QString, Kind> kinds{{"Scenario", Kind::Scenario},
                                         {"Properties", Kind::Properties},
                                         {"LogDump", Kind::LogDump},
                                         {"Log", Kind::Log},
                                         {"Code", Kind::Code},
                                         {"Deployment", Kind::Deployment},
                                         {"Variables", Kind::Variables},
                                         {"OtherConfig", Kind::OtherConfig},
                                         {"OtherOutput", Kind::OtherOutput},
                                         {"ToolOutput", Kind::ToolOutput},
                                         {"Prose", Kind::Prose}};
        const paste::Input input{QTest::currentDataTag(), text.toUtf8()};
        const Imported outcome({input});
        const QString all = outcome.error + u'\n' + outcome.notes;
        QVERIFY2(!(all + outcome.scenario).contains("hush"), qPrintable(all));
        QVERIFY(paste::kindOf(input) != Kind::Unknown);
        if (claims.filter(QRegularExpression("^refused: ")).empty())
            QCOMPARE(outcome.error, "");
        for (const QString& claim : claims) {
            const QString what = claim.section(": ", 0, 0);
            const QString expected = claim.section(": ", 1);
            const bool holds = (what == "kind" && paste::kindOf(input) == kinds.value(expected)) ||
                               (what == "refused" && outcome.error.contains(expected)) ||
                               (what == "read" && outcome.settings.join("; ") == expected) ||
                               (what == "rows" && test::summaryOf(paste::read({input})) == expected) ||
                               (what == "note" && outcome.notes.contains(expected)) ||
                               (what == "no note" && !outcome.notes.contains(expected));
            QVERIFY2(holds, qPrintable(claim + u'\n' + all));
        }
    }

    static void readsTheExamples_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(LAB_SOURCE_DIR "/tests/formats/configs").entryInfoList(QDir::Files))
            if (file.suffix() != "json")
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
    static void readsTheExamples() {
        QFETCH(QString, path);
        const QJsonObject expected =
            QJsonDocument::fromJson(test::contentOf(path.section(u'.', 0, -2) + ".expected.json")).object();
        Imported outcome({{path, test::contentOf(path)}});
        QVERIFY(!(outcome.error + outcome.notes + outcome.scenario).contains("FAKE-SECRET"));
        QCOMPARE(outcome.error.isEmpty(), expected.contains("config"));
        // The model obeys this one too.
        outcome.settings.removeAll("enable.auto.offset.store=false");
        QStringList settings;
        for (const auto& [key, value] : expected["config"].toObject().toVariantMap().toStdMap())
            settings << key + u'=' + value.toString();
        QCOMPARE(outcome.settings, settings);
    }

    static void aListenerOutranksVariablesWhichOutrankTheFile() {
        const paste::Input file{"application.yml", "spring.kafka.consumer: {group-id: a, max-poll-records: "
                                                   "'${BATCH}', client-id: c}\nharbour.group: ferries"};
        const paste::Input variables{
            ".env", "BATCH=4\nSPRING_KAFKA_CONSUMER_GROUP_ID=b\nSPRING_KAFKA_CONSUMER_CLIENT_ID=d"};
        const paste::Input listener{"Reader.java", "@KafkaListener(groupId = \"${harbour.group}\")"};
        const QStringList expected{"client.id=d", "group.id=ferries", "max.poll.records=4"};
        QCOMPARE(Imported({file, variables, listener}).settings, expected);
        QCOMPARE(Imported({listener, variables, file}).settings, expected);
        QCOMPARE(Imported({{"a.properties", "group.id=a\nmax.poll.records=1"},
                           {".env", "KAFKA_MAX_POLL_RECORDS=2"}})
                     .settings,
                 QStringList({"group.id=a", "max.poll.records=2"}));
    }

    static void startsOnlyIfTheRealConsumerDid_data() {
        QTest::addColumn<bool>("starts");
        const QStringList lines = test::fixture("formats/import/startup.tsv").split(u'\n').filter("\t");
        QVERIFY(!lines.empty());
        for (const QString& line : lines)
            QTest::newRow(qPrintable(line.section(u'\t', 1))) << line.startsWith("starts");
    }
    static void startsOnlyIfTheRealConsumerDid() {
        QFETCH(bool, starts);
        const QByteArray config = QByteArray(QTest::currentDataTag()).replace(';', '\n');
        const Imported outcome({{"f", "group.id=g\nkey.deserializer=a.B\n" + config}});
        QVERIFY2(outcome.error.contains(refusesToStart) != starts, qPrintable(outcome.error + outcome.notes));
        // The model has narrower bounds for this one.
        const bool outOfBounds = config == "heartbeat.interval.ms=0";
        QVERIFY2(outcome.scenario.isEmpty() == (!starts || outOfBounds), qPrintable(outcome.error));
    }

    static void judgesSeveralInputsTogether() {
        const paste::Input protocol{"protocol", "group.protocol=consumer"};
        const paste::Input timeout{"timeout", "session.timeout.ms=45000"};
        const paste::Input oldLog{"log", "ConsumerConfig values:\n\tsession.timeout.ms = 45000"};
        const paste::Input newLog{"log", oldLog.bytes + "\n\tgroup.protocol = consumer"};
        const paste::Input members{"members",
                                   "CONSUMER-ID #PARTITIONS CURRENT-EPOCH CURRENT-ASSIGNMENT\nm 1 4 t:0"};
        QVERIFY(
            Imported({protocol, timeout}).error.startsWith("timeout:1: session.timeout.ms cannot be set"));
        QVERIFY(Imported({members, protocol, timeout}).error.contains(refusesToStart));
        QCOMPARE(Imported({protocol, oldLog}).error, "");
        QCOMPARE(Imported({members, {"assignor", "group.remote.assignor=range"}}).error, "");
        // Each of these two shows a consumer that runs.
        for (const paste::Input& running : {newLog, members}) {
            const Imported outcome({running, timeout});
            QCOMPARE(outcome.error, "");
            QVERIFY2(outcome.notes.contains("refuses to start if it is given both"),
                     qPrintable(outcome.notes));
        }
    }
};

LAB_SUITE(ImportCausesTest)
#include "tst_import_causes.moc"
