#include "app/formats/import/draft.h"
#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/run.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <set>

using namespace lab;

namespace {

const QString table =
    "GROUP    TOPIC   PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG   CONSUMER-ID  HOST        CLIENT-ID\n"
    "billing  orders  1          5000000000      5000000040      40    app-b71      /192.0.2.2  app\n"
    "billing  orders  0          -               900             -     app-a35      /192.0.2.1  app\n"
    "billing  legacy  0          7               9               2     -            -           -\n";
const QString tableReading =
    "billing: orders-1 5000000000 5000000040 app-b71, orders-0 -1 900 app-a35, legacy-0 7 9";

QString edited(const QString& pattern, const QString& replacement) {
    return QString(table).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                                  replacement);
}

QString wrapped(qsizetype width) {
    QString result;
    for (const QString& line : table.split(u'\n'))
        for (qsizetype at = 0; at < line.size(); at += width)
            result += line.mid(at, width) + u'\n';
    return result;
}

paste::Reading readingOf(const QStringList& texts, const QStringList& profiles = {}) {
    std::vector<paste::Input> inputs;
    for (const QString& text : texts)
        inputs.push_back({"paste" + QString::number(inputs.size() + 1), text.toUtf8()});
    return paste::read(inputs, profiles);
}

QString summaryOf(const paste::Reading& reading) {
    if (reading.error)
        return reading.error->toString();
    QStringList parts;
    for (const paste::Group& group : reading.groups) {
        QStringList rows;
        for (const paste::Partition& each : group.partitions)
            rows << QString("%1-%2 %3 %4 %5")
                        .arg(each.topic)
                        .arg(each.number)
                        .arg(each.offsets.committed.value_or(-1))
                        .arg(each.offsets.logEnd.value_or(-1))
                        .arg(each.member)
                        .trimmed();
        parts << group.id + ": " + rows.join(", ");
    }
    for (const paste::Config& config : reading.configs)
        for (const auto& [key, value] : config.settings)
            parts << key + u'=' + value.text;
    return parts.join("; ");
}

Scenario scenarioOf(const QStringList& texts, const paste::Answers& answers = {}) {
    const paste::Draft draft = paste::draft(readingOf(texts), answers);
    if (draft.error)
        throw std::runtime_error(draft.error->toString().toStdString());
    return draft.scenario.value();
}

/// Empty if the scenario comes back the same, and else the YAML and what is wrong with it.
QString roundTripFault(const Scenario& scenario) {
    const QByteArray yaml = writeScenario(scenario);
    const ScenarioReading again = readScenario(yaml);
    return again.scenario == scenario ? QString()
                                      : again.error.toString("written") + u'\n' + QString::fromUtf8(yaml);
}

QString offsetsAt(int committed, int logEnd, const QString& member = "m1") {
    return QString("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET CONSUMER-ID\ng t 0 %1 %2 %3\n")
        .arg(committed)
        .arg(logEnd)
        .arg(member);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEachShape_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto same = [](const char* name, const QString& text) {
            QTest::newRow(name) << text << tableReading;
        };
        same("aligned", table);
        same("prompt", "$ kafka-consumer-groups --describe \\\n> --group billing\nWarning: a b\n\n" + table +
                           "$ \nThanks!\n");
        same("windows", edited("\n", "\r\n"));
        same("collapsed", edited(" +", " "));
        same("tabs", edited(" +", "\t"));
        same("padding tabs", edited(" {2,}", "\t\t"));
        same("commas",
             edited(" +", ", ").replace("CURRENT-OFFSET", "CURRENT OFFSET").replace("CONSUMER-ID", "OWNER"));
        same("markdown", edited(" +|^(?=.)|(?<=.)$", " | "));
        same("quoted", "```\n" + edited("^", "> ") + "\n```");
        same("log prefix", edited("^(?=.)", "2026-01-05 10:00:01 [job 4] "));
        same("no-break spaces", edited(" ", QString(QChar::Nbsp)));
        same("wrapped at 70", wrapped(70));
        same("wrapped within a word, with trailing spaces", wrapped(73).replace("\n", "  \n"));
        same("wrapped at 40", wrapped(40));
        same("a remark after the header", edited("CLIENT-ID", "CLIENT-ID  <- this is how it looks now"));
        same("thousands", edited("5000000040", "5,000,000,040"));
        QTest::newRow("other order") << "PARTITION LOG-END-OFFSET TOPIC CURRENT-OFFSET\n2 8 t 5"
                                     << ": t-2 5 8";
        QTest::newRow("named by message")
            << "Consumer group 'old' has no active members.\nTOPIC PARTITION CURRENT-OFFSET\nt 0 unknown"
            << "old: t-0 -1 -1";
        QTest::newRow("spaces in the group")
            << "GROUP     TOPIC PARTITION CURRENT-OFFSET\nmy group  t     0         4"
            << "my group: t-0 4 -1";
        QTest::newRow("rpk") << "GROUP  r\nSTATE  Stable\nTOPIC  PARTITION  CURRENT-OFFSET  LAG  MEMBER-ID  "
                                "INSTANCE-ID  HOST\n"
                                "t      0          3               0    k-1                     h\nt      1  "
                                "        4               0"
                             << "r: t-0 3 -1 k-1, t-1 4 -1";
        QTest::newRow("members") << "GROUP CONSUMER-ID #PARTITIONS ASSIGNMENT\ng m1 3 a(0,2), b(1)\ng m2 0 -"
                                 << "g: a-0 -1 -1 m1, a-2 -1 -1 m1, b-1 -1 -1 m1";
        QTest::newRow("members of Kafka 4")
            << "GROUP CONSUMER-ID #PARTITIONS CURRENT-ASSIGNMENT TARGET-ASSIGNMENT\ng m1 2 a:0;b:1 a:1"
            << "g: a-0 -1 -1 m1, b-1 -1 -1 m1";
        QTest::newRow("properties")
            << "! note \\\n  group.id : caf\\u00e9\\\n    "
               "s\nmax.poll.records\t7\nclient\\.id=a\\\\\n#session.timeout.ms=1\nauto.offset.reset=SMALLEST"
            << "auto.offset.reset=earliest; client.id=a\\; group.id=cafés; max.poll.records=7";
        QTest::newRow("a Spring deserializer") << "group.id=g\nspring.json.trusted.packages=*"
                                               << "group.id=g";
        QTest::newRow("config provider") << "group.id=${env:GROUP}\nmax.poll.records=${N:-4}"
                                         << "max.poll.records=4";
        QTest::newRow("dump") << "INFO ConsumerConfig values:\napp | \tclient.id = \napp | \tgroup.id = "
                                 "g\napp | \tgroup.instance.id = null\n"
                                 "app | \tpartition.assignment.strategy = [class "
                                 "org.apache.kafka.clients.consumer.StickyAssignor]\n\n"
                                 "INFO ProducerConfig values:\n\tclient.id = p\n"
                              << "group.id=g; partition.assignment.strategy=sticky";
        QTest::newRow("dump in JSON")
            << R"({"m":"ConsumerConfig values: \n\tgroup.id = g\n\tmax.poll.records = 3","t":"x"})"
            << "group.id=g; max.poll.records=3";
        QTest::newRow("spring yaml")
            << "spring:\n  application.name: shop\n  kafka:\n    consumer:\n      properties: "
               "{\"[max.poll.records]\": 9}\n      maxPollRecords: 8\n"
               "      group_id: ${G:${spring.application.name}}-x\n      heartbeat-interval: PT1.5S\n      "
               "fetch-min-size: 2KB\n"
               "    properties:\n      heartbeat.interval.ms: 1\n    producer.client-id: p\n"
            << "fetch.min.bytes=2048; group.id=shop-x; heartbeat.interval.ms=1500; max.poll.records=9";
        QTest::newRow("spring properties") << "spring.profiles.active=b\nspring.kafka.consumer.max-poll-"
                                              "interval=2m\n#---\nspring.config.activate.on-profile=a|b\n"
                                              "SPRING_KAFKA_CONSUMER_GROUP_ID=on\n#---\nspring.config."
                                              "activate.on-profile=!b\nspring.kafka.consumer.group-id=off"
                                           << "group.id=on; max.poll.interval.ms=120000";
        QTest::newRow("placeholders in a circle") << "a=${a}${a}\nclient.id=${a}\ngroup.id=g"
                                                  << "group.id=g";
        QTest::newRow("table and config") << table + "\nmax.poll.records=2\n"
                                          << tableReading + "; max.poll.records=2";
    }
    static void readsEachShape() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(readingOf({text})), expected);
        QCOMPARE(roundTripFault(scenarioOf({text})), "");
    }

    static void readsUtf16AndLatin1() {
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(summaryOf(paste::read({{"f", utf16(table)}})), tableReading);
        QCOMPARE(summaryOf(paste::read({{"f", "group.id=caf\xe9\n"}})), "group.id=café");
    }

    static void namesTheCause_data() {
        QTest::addColumn<QStringList>("texts");
        QTest::addColumn<QString>("start");
        const auto row = [](const QStringList& texts, const char* start) {
            QTest::newRow(start) << texts << start;
        };
        row({table.section(u'\n', 1)}, "paste1:1: found neither");
        row({table + "billing  orders  2          10              12"}, "paste1:5: this row does not fit");
        row({edited("^(?=.)", "INFO app: ") + "\nINFO app: billing  orders  2          10"},
            "paste1:6: this row does not fit");
        row({edited("900", "9.0")}, "paste1:3: LOG-END-OFFSET must be a whole number, not '9.0'");
        row({edited("orders  0", "orders  1")}, "paste1:3: orders-1 is on line 2 too");
        row({edited("orders  0", "orders  99999999999")}, "paste1:3: over the limit");
        row({"CONSUMER-ID #PARTITIONS ASSIGNMENT\nm 3 a(0,1)"}, "paste1:2: #PARTITIONS is 3");
        row({offsetsAt(1, 9), offsetsAt(1, 5)}, "paste2:2: the log end of t-0 is lower");
        row({"\nmax.poll.records=lots"}, "paste1:2: max.poll.records");
        row({"group.id=g # ours"}, "paste1:1: Java takes the comment");
        row({"max.poll.records=1", "max.poll.records=2"},
            "paste2:1: max.poll.records is 2 here, but 1 at paste1:1");
        row({"group.id=g\nheartbeat.interval.ms=50000"}, "paste1:2: heartbeat.interval.ms");
        row({"spring:\n  a: 1\n---\nspring:\n\tb: 2"}, "paste1:5: not valid YAML");
        row({"spring.kafka.consumer.heartbeat-interval=3.000"},
            "paste1:1: spring.kafka.consumer.heartbeat-interval must be a duration");
    }
    static void namesTheCause() {
        QFETCH(QStringList, texts);
        QFETCH(QString, start);
        QCOMPARE(paste::draft(readingOf(texts)).error.value_or(paste::Note{}).toString().left(start.size()),
                 start);
    }

    static void keepsSecretsOut_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("jaas")
            << "group.id=g\nsasl.jaas.config=x.PlainLoginModule required \\\n password=\"hush\";";
        QTest::newRow("jaas without its backslash")
            << "group.id=g\nsasl.jaas.config=x required\npassword=\"hush\";\nhush\nhush.hush";
        QTest::newRow("run on") << "client.id=a\\\nssl.key.password=hush";
        QTest::newRow("one line") << "max.poll.records=5 ssl.key.password=hush";
        QTest::newRow("placeholder") << "spring:\n  kafka:\n    ssl.key-password: hush\n    client-id: "
                                        "${spring.kafka.ssl.key-password}";
        QTest::newRow("broken yaml") << "spring:\n  kafka:\n    ssl.key-password: \"\\xhush\"";
        QTest::newRow("below a table") << table + "password 12 34 hush 5 6 7 8 9";
    }
    static void keepsSecretsOut() {
        QFETCH(QString, text);
        const paste::Reading reading = readingOf({text});
        const paste::Draft draft = paste::draft(reading);
        const QByteArray all =
            QJsonDocument(paste::toJson(reading, draft.notes)).toJson() +
            (draft.scenario ? writeScenario(*draft.scenario) : draft.error->toString().toUtf8());
        QVERIFY2(!all.contains("hush") && !all.contains("LoginModule"), all);
    }

    static void listsWhatItReadAssumedAndIgnored() {
        const paste::Reading reading =
            readingOf({"max.poll.records=5\nsesion.timeout.ms=9\nsasl.password=x"});
        QStringList notes;
        for (const auto& some : {reading.notes, paste::draft(reading).notes})
            for (const paste::Note& note : some)
                notes << QString("RAI").at(static_cast<int>(note.kind)) + (u' ' + note.toString());
        for (const char* note :
             {"R paste1:1: max.poll.records = 5", "A events gets 30 records/s", "I paste1:3: a secret",
              "I paste1:2: sesion.timeout.ms, which the Java consumer does not know; the nearest is "
              "session.timeout.ms"})
            QVERIFY2(notes.contains(note), qPrintable(notes.join(u'\n')));
    }

    static void beginsInMidLife() {
        const Scenario scenario = scenarioOf(
            {table,
             "GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\nbilling h:1 (2) roundrobin Stable 3",
             "spring.kafka.consumer.properties.group.instance.id=${POD}"});
        QCOMPARE(scenario.topics.at(1).records, (std::vector<Offset>{900, 5'000'000'040}));
        const GroupSpec& group = scenario.groups.at(0);
        QCOMPARE(group.committed.at({"orders", 1}), 5'000'000'000);
        QCOMPARE(group.defaults.config.at("group.instance.id"), "${name}");
        QCOMPARE(group.defaults.app.at("commit"), "sync");
        QCOMPARE(group.consumers.size(), 3U);
        test::Run run(QString::fromUtf8(writeScenario(scenario)));
        run.until(20s);
        QCOMPARE(run.group()["state"].toString(), "Stable");
        QCOMPARE(run.group()["assignor"].toString(), "roundrobin");
        QCOMPARE(run.assignment("c1"), "orders-1");
        QCOMPARE(run.assignment("c2"), "orders-0");
        QVERIFY(run.group()["records"].toObject()["processed"].toInteger() > 5'000'000'040);
    }

    static void dropsClassicSettingsUnderKip848() {
        const ConfigPatch config = scenarioOf({"CONSUMER-ID #PARTITIONS CURRENT-EPOCH ASSIGNMENT\nm 1 4 t:0",
                                               "session.timeout.ms=45000"})
                                       .groups.at(0)
                                       .defaults.config;
        QCOMPARE(config, (ConfigPatch{{"group.protocol", "consumer"}}));
    }

    static void measuresRatesBetweenTwoPastes() {
        const Scenario behind =
            scenarioOf({offsetsAt(0, 9000), offsetsAt(1200, 12000, "m2")}, {.apart = 1min});
        QCOMPARE(behind.producers.at(0).rate, 50 * oneRecordPerSecond);
        QCOMPARE(behind.groups.at(0).defaults.app.at("processing"), "50ms");
        QCOMPARE(behind.groups.at(0).consumers.size(), 1U);
        QCOMPARE(behind.topics.at(0).records.at(0), 12000);
        // A member that keeps up shows only that it is fast enough.
        const Scenario level = scenarioOf({offsetsAt(0, 10) + offsetsAt(10000, 10010)}, {.apart = 10s});
        QCOMPARE(level.groups.at(0).defaults.app.at("processing"), "0.5ms");
        QCOMPARE(scenarioOf({table}, {.rate = 7}).producers.at(0).rate, 7);
        QVERIFY(paste::draft(readingOf({table}), {.apart = 10s}).error);
    }

    static void takesTheProfileThatIsAskedFor() {
        const QString text =
            "spring:\n  kafka.client-id: a\n---\nspring:\n  profiles: prod\n  kafka.client-id: b";
        QCOMPARE(summaryOf(readingOf({text})), "client.id=a");
        QCOMPARE(summaryOf(readingOf({text}, {"prod"})), "client.id=b");
    }

    static void writesEveryKeyAndAction() {
        const Scenario scenario =
            readScenarioFile(LAB_SOURCE_DIR "/tests/formats/every-key.yaml").scenario.value();
        std::set<std::size_t> kinds;
        for (const TimedAction& entry : scenario.timeline)
            kinds.insert(entry.action.index());
        QCOMPARE(kinds.size(), std::variant_size_v<Action>);
        QCOMPARE(roundTripFault(scenario), "");

        Scenario withSecret = scenario;
        withSecret.groups.at(0).defaults.config["ssl.key.password"] = "hush";
        QCOMPARE(writeScenario(withSecret), writeScenario(scenario));
    }

    static void writesEveryConformanceScenario() {
        const QFileInfoList files = QDir(LAB_SOURCE_DIR "/tests/conformance").entryInfoList({"*.yaml"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QCOMPARE(roundTripFault(readScenarioFile(file.filePath()).scenario.value()), "");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "tst_import.moc"
