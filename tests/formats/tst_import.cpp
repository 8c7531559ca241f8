#include "tests/support/files.h"
#include "tests/support/pastes.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace lab;
using namespace lab::test;

namespace {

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
        QTest::newRow("dump in JSON")
            << R"({"m":"ConsumerConfig values: \n\tgroup.id = g\n\tmax.poll.records = 3","t":"x"})"
            << "group.id=g; max.poll.records=3";
        for (const Case& each : casesIn("formats/import/shapes.txt"))
            QTest::newRow(each.name) << each.input << each.claims.first();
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

    static void aBadByteMattersOnlyInWhatIsKept_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        const QString refusal = "f:2: this is not UTF-8 text; save the file as UTF-8";
        row("UTF-16", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(table),
            tableReading);
        row("a comment", "# caf\xE9\ngroup.id=caf\xC3\xA9", "group.id=café");
        row("an ignored setting", "ssl.key.password=\xE9\ngroup.id=g", "group.id=g");
        row("other keys in YAML", "spring:\n  banner: \xE9\n  kafka.client-id: a # \xE9", "client.id=a");
        row("a prompt", "ren\xE9:~$ kafka-consumer-groups --describe\n" + table.toUtf8(), tableReading);
        row("a value", "\ngroup.id=caf\xE9\n", refusal);
        row("the last byte", "\ngroup.id=caf\xE9", refusal);
        row("a placeholder's value", "name=caf\xE9\ngroup.id=${name}", refusal);
        row("a value in YAML", "spring:\n  kafka.client-id: caf\xE9", refusal);
        row("a row", table.toUtf8().replace("app-b71", "\xE4pp-b71"), refusal);
        row("a group's name", "\nConsumer group 'caf\xE9' has no active members.", refusal);
    }
    static void aBadByteMattersOnlyInWhatIsKept() {
        QFETCH(QByteArray, bytes);
        QTEST(summaryOf(paste::read({{"f", bytes}})), "expected");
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
        for (const Case& each : casesIn("formats/import/secrets.txt"))
            QTest::newRow(each.name) << each.input;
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
};

LAB_SUITE(ImportTest)
#include "tst_import.moc"
