#include "app/formats/import/draft.h"
#include "app/formats/import/input_kind.h"
#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "tests/support/run.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <cmath>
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

/// The model deals records to the partitions by chance, so a count is near its share and not on it.
bool isAbout(qint64 records, qint64 expected) {
    return std::abs(static_cast<double>(records - expected)) <= 3 * std::sqrt(expected);
}

struct Flow {
    const char* member;
    int came;
    int done;
    int lagBefore = 0;
};

/// A minute apart, with one partition for each flow.
QStringList pastesOf(const std::vector<Flow>& flows) {
    QStringList pastes(2, "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET CONSUMER-ID\n");
    for (std::size_t at = 0; at < flows.size(); ++at) {
        const Flow& flow = flows[at];
        for (const int minutes : {0, 1})
            pastes[minutes] += QString("g t %1 %2 %3 %4\n")
                                   .arg(at)
                                   .arg(1000 + minutes * flow.done)
                                   .arg(1000 + flow.lagBefore + minutes * flow.came)
                                   .arg(flow.member);
    }
    return pastes;
}

QString notesOf(const paste::Reading& reading, const paste::Answers& answers = {}) {
    QString result;
    for (const auto& some : {reading.notes, paste::draft(reading, answers).notes})
        for (const paste::Note& note : some)
            result += QString("RAI").at(static_cast<int>(note.kind)) + (u' ' + note.toString()) + u'\n';
    return result;
}

QString memberId(const QString& stem, int serial) {
    return stem + QString("-%1-52f4-4c57-9a0e-3f1d2a7c8b41").arg(serial, 8, 10, QChar(u'0'));
}

struct Owner {
    QString stem;
    QString host;
    QString client;
    int partitions = 1;
};

QString ownedTable(const std::vector<Owner>& owners) {
    QString result = "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n";
    int partition = 0;
    int serial = 0;
    for (const Owner& owner : owners) {
        const QString id = memberId(owner.stem, ++serial);
        for (int count = 0; count < owner.partitions; ++count)
            result += QString("g t %1 5 5 0 %2 /%3 %4\n").arg(partition++).arg(id, owner.host, owner.client);
    }
    return result;
}

/// As Kafka 0.10.2 to 1.0 print it.
QString oldTable(const QString& member, const QString& host, const QString& client) {
    const auto line = [](const QStringList& cells) {
        const QList<int> widths{31, 11, 16, 16, 11, 50, 31, 0};
        QString result;
        for (qsizetype at = 0; at < cells.size(); ++at)
            result += cells.at(at).leftJustified(widths.at(at));
        return result + u'\n';
    };
    return line({"TOPIC", "PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET", "LAG", "CONSUMER-ID", "HOST",
                 "CLIENT-ID"}) +
           line({"t", "0", "3", "4", "1", member, host, client});
}

/// Two processes' dumps line by line in turn, each line after its process's prefix.
QString mixedDumps(const QString& first, const QString& second, const QString& secondClient = "Consumer") {
    const QStringList one{"INFO ConsumerConfig values:", "\tgroup.id = a", "\tsession.timeout.ms = 7000"};
    const QStringList other =
        secondClient == "Consumer"
            ? QStringList{"INFO ConsumerConfig values:", "\tgroup.id = b", "\tsession.timeout.ms = 8000"}
            : QStringList{"INFO " + secondClient + "Config values:", "\tclient.id = p", "\tlinger.ms = 5"};
    QString result;
    for (qsizetype at = 0; at < one.size(); ++at)
        result += first + one.at(at) + u'\n' + second + other.at(at) + u'\n';
    return result.replace("TIME", "10:00:00.1").replace("10:00:00.1 \t", "10:00:01.25 \t");
}

} // namespace

Q_DECLARE_METATYPE(std::vector<Flow>)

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
        same("Ansible's lines",
             "ok: [h] => {\n  \"out.stdout_lines\": [\n" + edited("^(.+)$", "    \"\\1\",") + "  ]\n}");
        same("quoted lines", edited("^(.+)$", "\"\\1\""));
        same("a YAML list", "msg:\n" + edited("^(.+)$", "- '\\1'"));
        for (const QString stem : {"twelve-chars", "thirteen-char", "a-client-with-a-long-name"})
            QTest::addRow("Kafka 1.0, %s", qPrintable(stem))
                << oldTable(memberId(stem, 1), "/192.0.2.1", stem) << ": t-0 3 4 " + memberId(stem, 1);
        QTest::newRow("Kafka 1.0, a named host and no client id")
            << oldTable(memberId("a-long-instance", 1), "db1.example/192.0.2.1", "")
            << ": t-0 3 4 " + memberId("a-long-instance", 1);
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
        const QString both = "group.id=a; session.timeout.ms=7000; group.id=b; session.timeout.ms=8000";
        QTest::newRow("dumps of two pods") << mixedDumps("[pod/a/app] ", "[pod/b/app] ") << both;
        QTest::newRow("dumps of two pods, with times") << mixedDumps("web-1 TIME ", "web-10 TIME ") << both;
        QTest::newRow("dumps of a pod and its namesake") << mixedDumps("web-1 ", "web-10 ") << both;
        QTest::newRow("a dump among a producer's")
            << mixedDumps("a | ", "b | ", "Producer") << "group.id=a; session.timeout.ms=7000";
        QTest::newRow("a dump among chatter")
            << "a | ConsumerConfig values:\n" + QString("b | busy\n").repeated(9) + "a | \tgroup.id = g\n" +
                   QString("a | started\n").repeated(4) + "a | \tmax.poll.records = 1"
            << "group.id=g";
        QTest::newRow("yes in YAML") << "spring:\n  kafka.consumer.properties:\n    enable.auto.commit: Yes"
                                     << "enable.auto.commit=true";
        QTest::newRow("off in Spring") << "spring.kafka.consumer.enable-auto-commit=${AUTO:off}"
                                       << "enable.auto.commit=false";
        QTest::newRow("from consumer down") << "  consumer:\n    group-id: g\n  producer:\n    client-id: "
                                               "p\n  properties:\n    session.timeout.ms: 7000"
                                            << "group.id=g; session.timeout.ms=7000";
        QTest::newRow("from kafka down") << "kafka:\n  consumer:\n    maxPollRecords: 4"
                                         << "max.poll.records=4";
        QTest::newRow("below consumer") << "group-id: g\nproperties:\n  session.timeout.ms: 7000"
                                        << "group.id=g; session.timeout.ms=7000";
        QTest::newRow("one of Spring's names by mistake") << "group.id=g\nmax-poll-records=4"
                                                          << "group.id=g";
        QTest::newRow("ConfigMap")
            << "$ kubectl get cm shop -o yaml\napiVersion: v1\ndata:\n  SPRING_PROFILES_ACTIVE: live\n"
               "  application-live.properties: |-\n    spring.kafka.consumer.max-poll-records=2\n"
               "  application-test.yml: |\n    spring.kafka.consumer.max-poll-records: 3\n"
               "  application.yml: |\n    spring:\n\n      kafka.consumer: {group-id: g, max-poll-records: "
               "1}\n"
               "  producer.properties: |\n    client.id=p\nkind: ConfigMap\nmetadata:\n  name: {{ "
               ".Release.Name }}"
            << "group.id=g; max.poll.records=2";
        QTest::newRow("ConfigMap with a quoted file, folded by kubectl")
            << "data:\n  application.yml: \"spring: \\n  kafka:\\n    consumer:\\n      group-id: "
               "\\\"g\\\"\\n\n"
               "    \\     max-poll-records:\n    7\\n\"\n  other: x\nkind: ConfigMap"
            << "group.id=g; max.poll.records=7";
        QTest::newRow("ConfigMap with quoted properties from Windows")
            << "kind: ConfigMap\ndata:\n  consumer.properties: \"group.id=g\\r\\nmax.poll.records=3\\r\\n\""
            << "group.id=g; max.poll.records=3";
        QTest::newRow("ConfigMap of variables")
            << "kind: ConfigMap\ndata:\n  SPRING_KAFKA_CONSUMER_GROUP_ID: g"
            << "group.id=g";
        QTest::newRow("grep -rn") << "$ grep -rn . etc\netc/app-2.properties:3:sasl.jaas.config=x "
                                     "\\\netc/app-2.properties:9:group.id=g\n"
                                     "etc/app-2.properties-10-max.poll.\\\netc/app-2.properties-11-  "
                                     "records=4\n--\netc/producer.properties:1:client.id=p\n$ "
                                  << "group.id=g; max.poll.records=4";
        QTest::newRow("grep -n") << "7:  consumer:\n8-    group-id: g"
                                 << "group.id=g";
        QTest::newRow("grep") << "a.properties:group.id=g\nb.properties:max.poll.records=4"
                              << "group.id=g; max.poll.records=4";
        QTest::newRow("cat -n") << "     1\tgroup.id=g\n     2\t\n     3\tmax.poll.records=4"
                                << "group.id=g; max.poll.records=4";
        QTest::newRow("a config through Ansible")
            << "{\n \"stdout_lines\": [\n  \"group.id=g\",\n  \"max.poll.records\\t4\"\n ]\n}"
            << "group.id=g; max.poll.records=4";
        QTest::newRow("a list in JSON")
            << "{\n\"partition.assignment.strategy\": [\n\"sticky\",\n\"range\"\n]\n}"
            << "partition.assignment.strategy=sticky,range";
        QTest::newRow("table and ConfigMap") << table + "kind: ConfigMap\ndata:\n  max.poll.records: 2"
                                             << tableReading + "; max.poll.records=2";
        QTest::newRow("table and config") << table + "\nmax.poll.records=2\n"
                                          << tableReading + "; max.poll.records=2";
    }
    static void readsEachShape() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(readingOf({text})), expected);
        QCOMPARE(roundTripFault(scenarioOf({text})), "");
        const paste::InputKind kind = paste::kindOf({"paste", text.toUtf8()});
        QVERIFY(kind != paste::InputKind::Unknown && kind != paste::InputKind::Scenario);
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
        row({table.section(u'\n', 1)}, "paste1:1: these rows have no header");
        row({table + "billing  orders  2          10              12"}, "paste1:5: this row does not fit");
        row({edited("^(?=.)", "INFO app: ") + "\nINFO app: billing  orders  2          10"},
            "paste1:6: this row does not fit");
        row({table.chopped(1) +
             "\n\nbilling  orders  2          10              12              2     app-a"},
            "paste1:6: this row does not fit the");
        row({edited(" +", ",") + "billing,orders,2,10,12,2,app-a"}, "paste1:5: this row does not fit the");
        row({offsetsAt(1, 2, memberId("app", 1)) + "g t 1 1 2 app-0000"},
            "paste1:3: this row's member id is the beginning");
        row({"CONSUMER-ID #PARTITIONS ASSIGNMENT\nm 4 (0,1), (0"}, "paste1:2: #PARTITIONS is 4");
        row({mixedDumps("", "")}, "paste1:4: the lines of several dumps are mixed");
        row({mixedDumps("", "", "Producer")}, "paste1:3: the lines of several dumps are mixed");
        row({"enable.auto.commit=yes"}, "paste1:1: enable.auto.commit");
        row({"kind: ConfigMap\ndata:\n  consumer.properties: |\n    group.id=g\n    max.poll.records=x"},
            "paste1:5: max.poll.records");
        row({"data:\n  application.yml: \"spring: \\n  a: 1"},
            "paste1:2: this file is a quoted string that is cut");
        row({"data:\n  application.yml: \"spring: \\n kafka:\\n  consumer.max-poll-records: x\""},
            "paste1:2: max.poll.records");
        row({"a.properties:4:max.poll.records=1\nb.properties:4:max.poll.records=3"},
            "paste1:2: max.poll.records is 3 here, but 1 at paste1:1");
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
        QTest::newRow("grep")
            << "c.properties:1:group.id=g\nc.properties:2:sasl.jaas.config=x \\\nc.properties:4:  hush.hush";
        QTest::newRow("ConfigMap") << "kind: ConfigMap\ndata:\n  DB: hush\n  key.pem: |\n    hush\n  "
                                      "db.properties: |\n    url=hush\n"
                                      "  consumer.properties: |\n    group.id=g\n    ssl.key.password=hush";
        QTest::newRow("quoted in a ConfigMap")
            << "data:\n  consumer.properties: \"group.id=g \\nssl.key.password=hush\\n\"";
        QTest::newRow("badly quoted in a ConfigMap")
            << "data:\n  consumer.properties: \"a=b\\npassword=\\xhush\"";
        QTest::newRow("excerpt") << "consumer:\n  group-id: g\n  ssl.key-password: hush\n  client-id: "
                                    "${spring.kafka.consumer.ssl.key-password}";
        QTest::newRow("Ansible")
            << "\"cmd\": \"login hush\",\n\"stdout_lines\": [\n\"group.id=g\",\n\"ssl.key.password=hush\"\n]";
        QTest::newRow("mixed dumps") << "ConsumerConfig values:\n\tgroup.id = g\n\tgroup.id = hush";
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
        const QStringList notes =
            notesOf(readingOf({"max.poll.records=5\nsesion.timeout.ms=9\nsasl.password=x"})).split(u'\n');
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

    static void aConfigAloneBeginsStable_data() {
        QTest::addColumn<QString>("config");
        QTest::newRow("classic") << "group.id=g";
        QTest::newRow("KIP-848") << "group.protocol=consumer";
        QTest::newRow("threads") << "spring.kafka.listener.concurrency=4\nspring.kafka.consumer.group-id=g";
    }
    static void aConfigAloneBeginsStable() {
        QFETCH(QString, config);
        test::Run run(QString::fromUtf8(writeScenario(scenarioOf({config}))));
        run.until(1ms);
        QCOMPARE(run.group()["state"].toString(), "Stable");
        run.until(1min);
        QCOMPARE(run.group()["rebalances"], QJsonArray());
        QVERIFY(run.group()["records"].toObject()["processed"].toInteger() > 0);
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

    static void measuresAGroupThatFellBehind() {
        const QStringList pastes{offsetsAt(100, 110), offsetsAt(1600, 3110)};
        QCOMPARE(scenarioOf(pastes, {.apart = 1min}).groups.at(0).defaults.app.at("processing"), "40ms");
        QVERIFY(notesOf(readingOf(pastes), {.apart = 1min})
                    .contains("R g fell behind between the pastes, from a lag of 10 to 1510"));
        QVERIFY(notesOf(readingOf({offsetsAt(0, 0), offsetsAt(60, 120)}), {.apart = 1min})
                    .contains("A g keeps up, though its lag grew from 0 to 60"));
    }

    static void eachPartitionKeepsThePastedPace_data() {
        QTest::addColumn<std::vector<Flow>>("flows");
        QTest::addColumn<QString>("config");
        const auto row = [](const char* name, const std::vector<Flow>& flows, const QString& config = {}) {
            QTest::newRow(name) << flows << (config.startsWith("spring") ? config : "group.id=g\n" + config);
        };
        const std::vector<Flow> oneHot{{"a", 600, 600}, {"b", 12'000, 6000}, {"c", 0, 0}, {"c", 60, 60}};
        row("one hot partition", oneHot);
        row("under KIP-848", oneHot, "group.protocol=consumer");
        row("with a commit after each record", oneHot, "spring.kafka.listener.ack-mode=record");
        row("its owner has a calm one too", {{"a", 12'000, 6000}, {"a", 60, 60}, {"b", 600, 600}});
        row("one that stands still", {{"a", 6000, 0}, {"a", 0, 0}, {"b", 600, 600}});
        row("others keep up with more", {{"a", 7200, 1200}, {"b", 30'000, 30'000}});
        row("two at their own speeds", {{"a", 12'000, 6000}, {"b", 4200, 1200}, {"c", 60, 60}});
        row("a backlog that shrinks", {{"a", 600, 6600, 200'000}, {"b", 60, 60}});
        row("a small part of a fast stream", {{"a", 120'000, 114'000}, {"b", 600, 600}},
            "enable.auto.commit=false");
        row("faster than commits on the usual network", {{"a", 36'000, 30'000}, {"b", 600, 600}},
            "spring.kafka.listener.ack-mode=record");
    }
    static void eachPartitionKeepsThePastedPace() {
        QFETCH(std::vector<Flow>, flows);
        QFETCH(QString, config);
        const Scenario scenario = scenarioOf(pastesOf(flows) << config, {.apart = 1min});
        QCOMPARE(roundTripFault(scenario), "");
        constexpr int minutes = 20;
        test::Run run(QString::fromUtf8(writeScenario(scenario)));
        run.until(minutes * 1min);
        QCOMPARE(run.group()["rebalances"], QJsonArray());
        const QJsonArray partitions = run.group()["partitions"].toArray();
        QCOMPARE(partitions.size(), std::ssize(flows));
        for (qsizetype at = 0; at < partitions.size(); ++at) {
            const Flow& flow = flows.at(at);
            const QJsonObject partition = partitions.at(at).toObject();
            const qint64 end = partition["log_end"].toInteger();
            QVERIFY(isAbout(end - (1000 + flow.lagBefore + flow.came), qint64{minutes} * flow.came));
            // A commit is up to a batch, or one auto-commit interval, behind the work.
            const qint64 grown = qint64{minutes + 1} * (flow.came - flow.done);
            const qint64 slack = 500 + flow.came / 10 + std::abs(grown) / 50;
            const qint64 lag = end - partition["committed"].toInteger();
            QVERIFY2(std::abs(lag - flow.lagBefore - grown) <= slack,
                     qPrintable(QString("partition %1 has a lag of %2").arg(at).arg(lag)));
        }
    }

    static void keepsTheSharesUnderAnotherRate() {
        const QStringList pastes = pastesOf({{"a", 900, 900}, {"b", 100, 100}});
        const Scenario scenario = scenarioOf(pastes, {.rate = 50 * oneRecordPerSecond});
        test::Run run(QString::fromUtf8(writeScenario(scenario)));
        run.until(20s);
        const QJsonArray partitions = run.group()["partitions"].toArray();
        QVERIFY(isAbout(partitions.at(0)["log_end"].toInteger() - 1900, 900));
        QVERIFY(isAbout(partitions.at(1)["log_end"].toInteger() - 1100, 100));
    }

    static void carriesOverAResetByDuration() {
        QCOMPARE(scenarioOf({"auto.offset.reset=by_duration:PT1H"}).groups.at(0).defaults.config,
                 (ConfigPatch{{"auto.offset.reset", "by_duration:PT1H"}}));
    }

    static void saysThatCommitsStoodStill() {
        const auto said = [](const QStringList& pastes, const paste::Answers& answers) {
            return notesOf(readingOf(pastes), answers).contains("committed nothing new");
        };
        const QStringList stuck{offsetsAt(5, 9000), offsetsAt(5, 9600)};
        QVERIFY(said(stuck, {.apart = 1min}) && said(stuck, {}) && said(stuck, {.processing = 1ms}));
        QVERIFY(said({offsetsAt(5, 5), offsetsAt(5, 605)}, {.apart = 1min}));
        QVERIFY(!said({offsetsAt(5, 6), offsetsAt(5, 6)}, {.apart = 1min}));
        QVERIFY(!said({offsetsAt(5, 90), offsetsAt(5, 90)}, {}));
        // One stuck partition says nothing of how fast its owner reads the others.
        const paste::Reading partly =
            readingOf({stuck.first() + "g t 1 0 0 m1", stuck.last() + "g t 1 600 600 m1"});
        const QString notes = notesOf(partly, {.apart = 1min});
        QVERIFY2(notes.contains("in 1 of 2 partitions, with a lag of 9595") &&
                     notes.contains("A a record takes"),
                 qPrintable(notes));
    }

    static void readsAssignmentsWithoutTopics() {
        const QString members =
            "GROUP    CONSUMER-ID  GROUP-INSTANCE-ID  HOST        #PARTITIONS  ASSIGNMENT\n"
            "billing  app-b71      pod-b              /192.0.2.2  1            (1)\n"
            "billing  app-a35                         /192.0.2.1  3            (0), (0,1)\n"
            "billing  app-c02      pod-c              /192.0.2.3  0            -\n";
        QVERIFY(notesOf(readingOf({members})).contains("I paste1:2: the assignments, which Kafka 3.8"));
        for (const QStringList& texts : {QStringList{members, table}, QStringList{table, members}}) {
            QCOMPARE(summaryOf(readingOf(texts)), tableReading);
            QVERIFY(!notesOf(readingOf(texts)).contains("Kafka 3.8"));
            const std::vector<ConsumerSpec> consumers = scenarioOf(texts).groups.at(0).consumers;
            QCOMPARE(consumers.size(), 3U);
            QCOMPARE(consumers.at(0).overrides.config.at("group.instance.id"), "pod-b");
        }
    }

    static void tellsStaticMembersByTheirIds() {
        const auto lastOf = [](const QStringList& texts) {
            return scenarioOf(texts).groups.at(0).consumers.back().overrides.config;
        };
        const QString named = ownedTable({{"app", "h1", "app"}, {"app-1", "h2", "app"}});
        QCOMPARE(lastOf({named}), (ConfigPatch{{"client.id", "app"}, {"group.instance.id", "app-1"}}));
        QVERIFY(notesOf(readingOf({named})).contains("client id (1) are static"));
        const QString shown =
            "GROUP,CONSUMER-ID,GROUP-INSTANCE-ID,#PARTITIONS\ng," + memberId("app-1", 2) + ",,1";
        QCOMPARE(lastOf({named, shown}), (ConfigPatch{{"client.id", "app"}}));
        // A row that is cut off within its client id is no sign of it.
        QCOMPARE(lastOf({ownedTable({{"reader", "h1", "rea"}})}), (ConfigPatch{{"client.id", "reader"}}));
        QCOMPARE(lastOf({ownedTable({{"app-1", "h1", "app-1"}, {"app-1", "h2", "app"}})}),
                 (ConfigPatch{{"client.id", "app-1"}}));
        QCOMPARE(lastOf({ownedTable({{"app-1", "h1", "app-1", 2}}).chopped(3)}),
                 (ConfigPatch{{"client.id", "app-1"}}));
    }

    static void joinsListenerThreadsIntoProcesses() {
        const QString config = "spring.kafka.listener.concurrency=2";
        const QString threads = ownedTable({{"consumer-g-1", "h1", "consumer-g-1", 2},
                                            {"consumer-g-1", "h2", "consumer-g-1"},
                                            {"consumer-g-2", "h1", "consumer-g-2", 2}});
        const Scenario scenario = scenarioOf({threads, config});
        QCOMPARE(scenario.groups.at(0).consumers.size(), 2U);
        test::Run run(QString::fromUtf8(writeScenario(scenario)));
        run.until(20s);
        QCOMPARE(run.group()["state"].toString(), "Stable");
        QCOMPARE(scenario.groups.at(0).consumers.at(0).assignment.value(),
                 (std::vector<NamedPartition>{{"t", 0}, {"t", 3}, {"t", 1}, {"t", 4}}));
        QCOMPARE(run.assignment("c2-0"), "t-2");
        QVERIFY(notesOf(readingOf({threads, config})).contains("does not show (1) are members too"));
        QVERIFY(notesOf(readingOf({threads})).contains("though some share a host"));

        const Scenario named =
            scenarioOf({ownedTable({{"pod-7-0", "h1", "app-0"}, {"pod-7-1", "h1", "app-1"}}), config});
        QCOMPARE(named.groups.at(0).consumers.at(0).overrides.config,
                 (ConfigPatch{{"client.id", "app"}, {"group.instance.id", "pod-7"}}));
        QVERIFY(
            notesOf(readingOf({ownedTable({{"app-0", "h1", "app-0", 3}, {"app-1", "h1", "app-1"}}), config}))
                .contains("share its partitions evenly"));
        for (const QString& misfit : {ownedTable({{"app-0", "h1", "app-0"}, {"app-0", "h1", "app-0"}}),
                                      threads + "GROUP STATE #MEMBERS\ng Stable 3"}) {
            QVERIFY(notesOf(readingOf({misfit, config})).contains("do not fit the listener's concurrency"));
            QCOMPARE(scenarioOf({misfit, config}).groups.at(0).consumers.at(0).concurrency, 1);
        }
    }

    static void takesOnlyTheFilesOfActiveProfiles() {
        const paste::Input plain{"application.yml", "spring.kafka.client-id: plain"};
        const paste::Input live{"conf/application-live.properties", "spring.kafka.client-id=live"};
        const paste::Input trial{"application-trial.yml", "spring.kafka.client-id: trial"};
        const paste::Input choice{"paste", "spring.profiles.active=live"};
        QCOMPARE(summaryOf(paste::read({plain, trial}, {"live"})), "client.id=plain");
        QCOMPARE(summaryOf(paste::read({live, trial, plain, choice})), "client.id=live");
        QCOMPARE(summaryOf(paste::read({live, trial}, {"trial", "live"})), "client.id=live");
        QVERIFY(notesOf(paste::read({plain, trial, choice}))
                    .contains("I application-trial.yml:1: the file for 'trial'"));
        QCOMPARE(summaryOf(paste::read({trial, plain})), "client.id=trial");
        QVERIFY(notesOf(paste::read({trial, plain})).contains("the profile 'trial' is active"));
        const paste::Reading open = paste::read({plain, live, trial});
        QVERIFY(summaryOf(open).contains("files for the profiles live, trial; choose"));
        QCOMPARE(open.profiles, (std::map<QString, bool>{{"live", false}, {"trial", false}}));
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
