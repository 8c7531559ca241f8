#include "tests/support/pastes.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

#include <cmath>
#include <set>

using namespace lab;
using namespace lab::test;

namespace {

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

} // namespace

Q_DECLARE_METATYPE(std::vector<Flow>)

/// The scenario that the import makes of what it has read.
class ImportDraftsTest : public QObject {
    Q_OBJECT

private slots:
    static void beginsInMidLife() {
        const Scenario scenario = scenarioOf(
            {table,
             "GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\nbilling h:1 (2) roundrobin Stable 3",
             "spring.kafka.consumer.properties.group.instance.id=${POD}"});
        QCOMPARE(scenario.topics.at(1).records, (std::vector<Offset>{900, 5'000'000'040}));
        const GroupSpec& group = scenario.groups.at(0);
        QCOMPARE(group.committed.at({"orders", 1}), 5'000'000'000);
        QCOMPARE(group.defaults.config.at("group.instance.id"), "${name}");
        QCOMPARE(group.defaults.app.at("client"), "spring");
        QCOMPARE(group.consumers.size(), 3U);
        test::TestRun run(QString::fromUtf8(writeScenario(scenario)));
        run.until(20s);
        QCOMPARE(run.group()["state"].toString(), "Stable");
        QCOMPARE(run.group()["assignor"].toString(), "roundrobin");
        QCOMPARE(run.assignment("c1"), "orders-1");
        QCOMPARE(run.assignment("c2"), "orders-0");
        QVERIFY(run.group()["records"].toObject()["processed"].toInteger() > 5'000'000'040);
    }

    static void springsListenerSettingsCarryOver() {
        const ConfigPatch app =
            scenarioOf({"spring:\n  lifecycle.timeoutPerShutdownPhase: 1m\n  kafka.listener:\n"
                        "    {type: BATCH, ack-mode: count-time, ack-count: 20, ack-time: PT2S, "
                        "immediate-stop: yes}"})
                .groups.at(0)
                .defaults.app;
        QCOMPARE(app, (ConfigPatch{{"client", "spring"},
                                   {"listener", "batch"},
                                   {"ack-mode", "count_time"},
                                   {"ack-count", "20"},
                                   {"ack-time", "2000ms"},
                                   {"immediate-stop", "true"},
                                   {"shutdown-timeout", "60000ms"},
                                   {"processing", "10ms"}}));
    }

    static void aLogShowsWhetherItRunsInSpring() {
        const auto app = [](const QString& thread) {
            return scenarioOf({"INFO 1 --- [" + thread +
                               "] o.a.k.c.c.ConsumerConfig : ConsumerConfig values:\n"
                               "\tenable.auto.commit = false\n\tgroup.id = g\n"})
                .groups.at(0)
                .defaults.app;
        };
        QCOMPARE(app("ntainer#0-0-C-1").at("client"), "spring");
        QCOMPARE(app("main").at("commit"), "sync");
    }

    static void aClientThatIsNotModelledIsNamedFirst_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("client");
        QTest::newRow("KafkaJS") << "kafkajs"
                                 << "KafkaJS";
        QTest::newRow("kafka-python") << "kafka-python-2.0.2"
                                      << "kafka-python";
        QTest::newRow("Sarama") << "sarama"
                                << "Sarama";
        QTest::newRow("franz-go") << "kgo"
                                  << "franz-go";
        QTest::newRow("librdkafka") << "rdkafka#consumer-1"
                                    << "";
        QTest::newRow("none") << "kgold"
                              << "";
    }
    static void aClientThatIsNotModelledIsNamedFirst() {
        QFETCH(QString, id);
        const Scenario scenario =
            scenarioOf({"GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET CONSUMER-ID\ng t 0 1 1 " + id +
                        "-0f1e2d3c-4b5a-4978-8695-a4b3c2d1e0f9"});
        QTEST(QString::fromStdString(scenario.description).section(u',', 0, 0).remove("g seems to use "),
              "client");
    }

    static void aConfigAloneBeginsStable_data() {
        QTest::addColumn<QString>("config");
        QTest::newRow("classic") << "group.id=g";
        QTest::newRow("KIP-848") << "group.protocol=consumer";
        QTest::newRow("threads") << "spring.kafka.listener.concurrency=4\nspring.kafka.consumer.group-id=g";
    }
    static void aConfigAloneBeginsStable() {
        QFETCH(QString, config);
        test::TestRun run(QString::fromUtf8(writeScenario(scenarioOf({config}))));
        run.until(1ms);
        QCOMPARE(run.group()["state"].toString(), "Stable");
        run.until(1min);
        QCOMPARE(run.group()["rebalances"], QJsonValue(QJsonArray()));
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
        test::TestRun run(QString::fromUtf8(writeScenario(scenario)));
        run.until(minutes * 1min);
        QCOMPARE(run.group()["rebalances"], QJsonValue(QJsonArray()));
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
        test::TestRun run(QString::fromUtf8(writeScenario(scenario)));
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
        test::TestRun run(QString::fromUtf8(writeScenario(scenario)));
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

LAB_SUITE(ImportDraftsTest)
#include "tst_import_drafts.moc"
