#include "app/formats/config_writer.h"
#include "model/whatif/advice.h"
#include "model/whatif/ruling.h"
#include "tests/support/pastes.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace lab;
using namespace lab::test;
using namespace lab::whatif;

namespace {

QString pasted(const QString& name) {
    return QString::fromUtf8(contentOf(LAB_SOURCE_DIR "/tests/window/pastes/" + name));
}

Score worst(std::initializer_list<std::pair<Outcome, std::int64_t>> values) {
    Score score;
    for (const auto& [outcome, value] : values)
        score[outcome] = value;
    return score;
}

constexpr std::int64_t seconds(int count) {
    return Time(1s).count() * count;
}

} // namespace

/// Verdicts, the search for settings, and what is taken away from them.
class DecisionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Imports the pastes, and runs the command on the result.
    Printed ask(const QStringList& pastes, const QString& command) {
        QStringList texts;
        for (const QString& name : pastes)
            texts << pasted(name);
        QFile file(m_folder.filePath("group.yaml"));
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
            file.write(writeScenario(scenarioOf(texts))) < 0)
            return {};
        return program(command.split(u' ') << file.fileName());
    }

private slots:
    static void aLostRecordOutweighsAnyDelay() {
        using enum Outcome;
        const Ruling ruling =
            rulingOn({worst({{Lost, 1}, {DelayWorst, seconds(1)}}), worst({{DelayWorst, seconds(90)}})});
        QCOMPARE(ruling.best, std::vector<std::size_t>{1});
        QVERIFY(ruling.gain == Ruling::Edge({Lost, 0}));
        QVERIFY(ruling.cost == Ruling::Edge({DelayWorst, 0}));
    }

    static void aSmallDifferenceDecidesNothing() {
        using enum Outcome;
        const Ruling ruling = rulingOn({worst({{DelayWorst, seconds(12)}, {Rebalances, 4}}),
                                        worst({{DelayWorst, seconds(10)}, {Rebalances, 3}})});
        QCOMPARE(ruling.best.size(), 2U);
        QVERIFY(!ruling.gain);
        const QString file = examplesFolder + "1-sandbox.yaml";
        const QJsonValue json = program({"compare", file, file, "--json"}).json();
        QVERIFY(json["verdict"].toString().startsWith("Nothing here is clearly better."));
        QVERIFY(json["choice"].isNull());
    }

    static void aSweepHasAVerdictToo() {
        const QJsonValue sweep = program({"sweep", examplesFolder + "1-sandbox.yaml", "--trial", "crash",
                                          "--set", "session.timeout.ms=45000,10000", "--json"})
                                     .json();
        QVERIFY2(sweep["verdict"].toString().startsWith("Choose “session.timeout.ms=10"),
                 qPrintable(sweep["verdict"].toString()));
        QCOMPARE(sweep["choice"].toInt(), 1);
    }

    void podsThatStallAtEachDeploy() {
        const auto verdictAt = [&](const QString& processing) {
            return ask({"spring-deployment.yaml"},
                       "compare --four-ways --trial deploy --json --with processing=" + processing)
                .json()["verdict"]
                .toString();
        };
        QCOMPARE(verdictAt("250ms"),
                 "Choose “Cooperative”: at worst it has a record delay of 9.4 s, where “Eager” has a record "
                 "delay of 19.4 s. The price is 3 rebalances, where “Static” has no rebalance. If a record "
                 "takes twice as long, choose “KIP-848”.");
    }

    static void aMessageTwiceAfterADeploy() {
        const Scenario scenario = scenarioOf({pasted("spring-deployment.yaml")}, {.processing = 250ms});
        const World world = worldAt(scenario, 1s);
        const std::vector<Advice> all = adviseOn(world, {}, 20s);
        QCOMPARE(all.size(), 1U);
        QCOMPARE(all.front().kind, Advice::Kind::BatchOutlastsShutdown);
        QCOMPARE(all.front().fix, changesFrom("immediate-stop=true"));
        const Proof proof = proofOf(all.front(), all, world);
        // It is killed 30 s into a batch of 200.
        QCOMPARE_GE(highestOf(scoresOf(proof.failing))[Outcome::Duplicates], 120);
        QCOMPARE(highestOf(scoresOf(proof.fixed))[Outcome::Duplicates], 0);
    }

    void eightfoldTraffic() {
        // 240 records a second of 25 ms each keep six pods busy all the time.
        const QString out =
            ask({"indexer.properties"}, "find --trial surge --with processing=25ms --limit delay=1m").out;
        QVERIFY2(out.contains("“consumers=7, partitions=7” stays within your limits"), qPrintable(out));
    }

    void aPythonConsumerThatIsKilledCanLoseARecord() {
        for (const char* trials : {"crash", "deploy,crash"}) {
            const QString out = ask({"consumer.py"}, QString("find --limit delay= --trial ") + trials).out;
            QVERIFY2(out.contains(QRegularExpression(R"(As it is .* 1 \(over\))")), qPrintable(out));
            QVERIFY2(out.contains("“enable.auto.offset.store=false” stays within"), qPrintable(out));
        }
    }

    void anAutoscalerThatKeepsRebalancing() {
        const QString out = ask({"indexer.properties", "keda.yaml"},
                                "find --with processing=100ms --until 20m --limit rebalances=4")
                                .out;
        QVERIFY2(out.contains("“minReplicaCount=6” stays within"), qPrintable(out));
    }

    static void aCopiedConfigImportsAsTheSameVariant_data() {
        QTest::addColumn<QStringList>("pastes");
        QTest::addColumn<QString>("changes");
        const QStringList spring{"spring-deployment.yaml"};
        const QStringList java{"indexer.properties", "keda.yaml"};
        const QStringList python{"consumer.py"};
        for (const auto& [pastes, changes] : std::initializer_list<std::pair<QStringList, const char*>>{
                 {spring, "style=cooperative max.poll.records=50"},
                 {spring, "style=consumer consumers=9 partitions=18"},
                 {spring, "group.instance.id=${name} kind=statefulset session.timeout.ms=90000"},
                 {spring, "ack-mode=record immediate-stop=true terminationGracePeriodSeconds=120 "
                          "maxSurge=100% maxUnavailable=0"},
                 {spring, "dead-letter=true retries=2 back-off=1s max.poll.records=null"},
                 {java, "lagThreshold=500 minReplicaCount=3 scaleDown.stabilizationWindowSeconds=1800"},
                 {java, "autoscaler=false consumers=4 commit=sync readinessProbe=true"},
                 {python, "enable.auto.offset.store=false auto.commit.interval.ms=1000"},
                 {python, "style=cooperative group.instance.id=${name}"}})
            QTest::newRow(changes) << pastes << QString(changes);
    }
    static void aCopiedConfigImportsAsTheSameVariant() {
        QFETCH(QStringList, pastes);
        QFETCH(QString, changes);
        QStringList texts;
        for (const QString& name : pastes)
            texts << pasted(name);
        const Scenario scenario = scenarioOf(texts);
        const Subject present{scenario, scenario.groups.front().id};
        Subject variant = present;
        QVERIFY(!change(variant.scenario, changesFrom(changes), variant.group));
        const QString config = ConfigWriter::changes(present, variant);
        QVERIFY2(!config.contains("auto.offset.reset") && !config.contains("auto-offset-reset"),
                 qPrintable(config));
        const ConfigMap imported = valuesOf({scenarioOf(texts << config), present.group});
        for (const auto& [key, value] : valuesOf(variant))
            QVERIFY2(imported.contains(key) && imported.at(key) == value,
                     qPrintable(key.c_str() + (u'\n' + config)));
    }

    void theDelayCanBeExported() {
        const QString path = m_folder.filePath("delay.csv");
        QCOMPARE(program({"export", examplesFolder + "18-librdkafka.yaml", "--view", "delay", "--at", "60s",
                          "-o", path})
                     .code,
                 0);
        const QByteArrayList rows = contentOf(path).trimmed().split('\n');
        QCOMPARE(rows.first().trimmed(), "time_ms,group,median_ms,p99_ms,worst_ms");
        // The partitions of c2 have waited since its kill, at 24.2 s.
        QCOMPARE(qRound(rows.last().split(',').last().toDouble() / 5000), 7);
    }

    void aPageCarriesTheDecisionAndSparesOtherFiles() {
        const auto write = [&](const QString& name) {
            return program({"compare", examplesFolder + "19-kubernetes.yaml", "--four-ways", "--json",
                            "--page", m_folder.filePath(name)});
        };
        const QString verdict = write("team.md").json()["verdict"].toString();
        const QString page = QString::fromUtf8(contentOf(m_folder.filePath("team.md"))).remove(u'\\');
        QVERIFY2(!verdict.isEmpty() && page.contains(verdict), qPrintable(page));
        QVERIFY(page.contains("Kubernetes runs it as a") && page.contains("(team-charts.png)"));
        QVERIFY(contentOf(m_folder.filePath("team-charts.png")).startsWith("\x89PNG"));
        QCOMPARE(write("team.md").code, 0);
        QCOMPARE(write("team.pdf").code, 0);
        QCOMPARE(contentOf(m_folder.filePath("team.pdf")).count("/Type /Page\n"), 1);

        QVERIFY(QFile::copy(LAB_SOURCE_DIR "/README.md", m_folder.filePath("README.md")));
        QVERIFY(write("README.md").err.contains("is not a page that the lab wrote"));
        QCOMPARE(contentOf(m_folder.filePath("README.md")), contentOf(LAB_SOURCE_DIR "/README.md"));
    }
};

LAB_SUITE(DecisionTest)
#include "tst_decision.moc"
