#include "app/formats/log/explanation.h"
#include "app/formats/log/phrase_book.h"
#include "app/formats/scenario_writer.h"
#include "app/words/wording.h"
#include "model/incident/replay.h"
#include "model/incident/rerun.h"
#include "model/whatif/script.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace lab;

namespace {

logs::Reading readingOfLogs(const QStringList& texts) {
    std::vector<logs::Log> all;
    for (const QString& text : texts)
        all.push_back({"log" + QString::number(all.size()), text.toUtf8()});
    return logs::LogReader::read(all).finish();
}

/// The cause, and each rebalance with its generation, member and cause.
QString gistOf(const logs::Reading& reading) {
    QStringList parts;
    for (const QJsonValue group : logs::Explanation::json(reading)["groups"].toArray()) {
        parts << group["group"].toString() + u' ' + group["cause"].toString();
        for (const QJsonValue round : group["rebalances"].toArray())
            parts << QString("%1 %2 %3")
                         .arg(round["generation"].toInt())
                         .arg(round["member"].toString(), round["cause"].toString());
    }
    return parts.join("; ") + reading.error;
}

QString realLog(const QString& name) {
    return test::fixture("conformance/logs/" + name + ".log");
}

/// A real log in another layout, where \1 is the writer, \2 the date, \3 the time and \4 the message.
QString rewritten(const QString& log, const QString& form) {
    static const QRegularExpression line(
        R"(^(\S+) \| (\d{4}-\d\d-\d\d) (\S+) \[[^\]]*\] [A-Z]+ \S+ - (.*)$)");
    return log.split(u'\n').filter(line).replaceInStrings(line, form).join(u'\n');
}

const QString pollTimeout = "billing poll_timeout; 1 a member_joined; 2 b poll_timeout; 3 b poll_timeout";

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    static void findsTheCauseOfTheExamples_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(LAB_SOURCE_DIR "/tests/formats/logs").entryInfoList({"*.log"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    static void findsTheCauseOfTheExamples() {
        QFETCH(QString, path);
        const QJsonObject expected =
            QJsonDocument::fromJson(test::contentOf(path.chopped(3) + "expected.json")).object();
        const logs::Reading reading = logs::LogReader::read({{path}}).finish();
        const QJsonValue group = logs::Explanation::json(reading)["groups"].toArray().at(0);
        QCOMPARE(group["group"], expected["group"]);
        QCOMPARE(group["cause"], expected["cause"]);
        QVERIFY(!group[group["cause"] == "unknown" ? "fetch_next" : "advice"].toArray().empty());
        QVERIFY(!QDir(LAB_SOURCE_DIR "/lessons")
                     .entryList({"*-" + group["lesson"].toString() + ".yaml"})
                     .empty());

        const QStringList lines = QString::fromUtf8(test::contentOf(path)).split(u'\n');
        for (const QJsonArray& claims : {group["rebalances"].toArray(), group["trouble"].toArray()}) {
            for (const QJsonValue claim : claims) {
                QVERIFY(!claim["lines"].toArray().empty());
                for (const QJsonValue line : claim["lines"].toArray())
                    QVERIFY(lines.at(line["line"].toInt() - 1).contains(line["text"].toString()));
            }
        }
    }

    static void everyPhraseCanBeFound() {
        std::vector<const logs::PhraseBook::Entry*> found;
        for (const auto phrases : {logs::ofBrokers(), logs::ofClients()}) {
            for (const logs::Phrase& phrase : phrases) {
                for (const QString indent : {"", " ", "  "}) {
                    logs::PhraseBook::instance().candidates(QString(indent + phrase.anchor), found);
                    const auto entry = std::ranges::find(
                        found, phrase.anchor, [](const auto* each) { return each->phrase.anchor; });
                    QVERIFY2(entry != found.end(), phrase.anchor);
                }
                for (const auto* entry : found)
                    QVERIFY2(entry->pattern.isValid() && entry->each.isValid(), entry->phrase.anchor);
            }
        }
    }

    static void anyLayoutGivesTheSame_data() {
        QTest::addColumn<QString>("form");
        QTest::newRow("kubectl") << R"([pod/\1/app] \2T\3Z \4)";
        QTest::newRow("compose in colour") << "\x1b[36m\\1   | \x1b[0m\\3 \x1b[1;32mINFO\x1b[0;39m \\4\r";
        QTest::newRow("Spring Boot") << R"(\1 | \2T\3+09:00  INFO 1 --- [main] o.a.k.c.Consumer : \4)";
        QTest::newRow("JSON")
            << "{\"message\":\"\\4\",\"kubernetes\":{\"pod_name\":\"\\1\"},\"@timestamp\":\"\\2T\\3Z\"}";
        QTest::newRow("JSON within JSON")
            << "{\"log\":\"{\\\"msg\\\":\\\"\\4\\\"}\\n\",\"host\":\"\\1\",\"time\":\"\\2T\\3Z\"}";
        QTest::newRow("logfmt") << "\\1 | ts=\\2T\\3Z level=info msg=\"\\4\" logger=kafka";
        QTest::newRow("grep") << R"(logs/\1.log:7:[\2 \3] INFO \4 (kafka.Logger))";
        QTest::newRow("syslog") << R"(Dec 31 \3 \1 java[7]: \4)";
        QTest::newRow("no times") << R"(\1 | \4)";
    }
    static void anyLayoutGivesTheSame() {
        QFETCH(QString, form);
        QString log = rewritten(realLog("current/hang-and-resume"), form)
                          .replace(QRegularExpression(R"((:\d\d),(\d{3}))"), "\\1.\\2");
        QCOMPARE(gistOf(readingOfLogs({log})), pollTimeout);
        QStringList lines = log.split(u'\n');
        std::ranges::reverse(lines);
        QCOMPARE(gistOf(readingOfLogs({lines.join(u'\n')})), pollTimeout);
    }

    static void logsInDifferentZonesAreOneStory() {
        const QStringList lines =
            rewritten(realLog("current/hang-and-resume"), R"(\1 | \2 \3 \4)").split(u'\n');
        const auto of = [&](const QString& writer) {
            return lines.filter(QRegularExpression(u'^' + writer + " \\|")).join(u'\n');
        };
        QVERIFY(of("b").contains(" 14:"));
        QCOMPARE(gistOf(readingOfLogs(
                     {of("a"), of("b").replace(" 14:", " 05:"), of("broker-1").replace(" 14:", " 23:")})),
                 pollTimeout);
        QCOMPARE(gistOf(readingOfLogs({of("a"), of("b"), of("broker-1"), of("broker-1")})), pollTimeout);
    }

    static void readsTheTime_data() {
        QTest::addColumn<QString>("time");
        QTest::newRow("2025-03-04 09:12:00,104 INFO") << "2025-03-04T09:12:00.104";
        QTest::newRow("2025-03-04T09:12:00.104567+09:00") << "2025-03-04T00:12:00.104Z";
        QTest::newRow("2025-03-04 09:12:00 -0530") << "2025-03-04T14:42:00.000Z";
        QTest::newRow("2025/03/04 09:12:00") << "2025-03-04T09:12:00.000";
        QTest::newRow("04.03.2025 09:12:00") << "2025-03-04T09:12:00.000";
        QTest::newRow("04-Mar-2025 09:12:00.1") << "2025-03-04T09:12:00.100";
        QTest::newRow("Mar 4, 2025 @ 09:12:00.104") << "2025-03-04T09:12:00.104";
        QTest::newRow("Mar 04, 2025 9:12:00 PM org.Logger log\nINFO:") << "2025-03-04T21:12:00.000";
        QTest::newRow("03/04/2025 09:12:00") << "09:12:00.000";
        QTest::newRow("%4|1741079520.104|MAXPOLL|") << "2025-03-04T09:12:00.104Z";
        QTest::newRow("{\"timestamp\":1741079520104,\"message\":\"") << "2025-03-04T09:12:00.104Z";
        QTest::newRow("192.0.2.10:9092") << "";
    }
    static void readsTheTime() {
        QFETCH(QString, time);
        const logs::Reading reading =
            readingOfLogs({QTest::currentDataTag() + QString(" consumer poll timeout has expired\n")});
        QCOMPARE(logs::Explanation::json(reading)["groups"][0]["trouble"][0]["time"].toString(), time);
    }

    static void keepsNothingButKafkasWords() {
        const QString log =
            rewritten(realLog("current/hang-and-resume"), R"(\1 | \2 \3 [hush] user=hush \4 token=hush)") +
            "\na | hush\nb | sasl.jaas.config = hush";
        const logs::Reading reading = readingOfLogs({log});
        QCOMPARE(gistOf(reading), pollTimeout);
        const incident::Incident& kept = reading.incidents.front();
        for (const incident::Fact& fact : kept.facts)
            QVERIFY2(!qs(fact.quote + fact.source + fact.client + fact.detail + fact.value + fact.memberId)
                          .contains("hush"),
                     fact.quote.c_str());
        QVERIFY(!writeScenario(incident::rerun(kept).scenario).contains("hush"));
    }

    static void aLongLogKeepsItsEndWithoutHoles() {
        QString log;
        for (int generation = 1; generation <= 100'000; ++generation)
            log += QString("Preparing to rebalance group %1 with old generation %2\n")
                       .arg(QString(200, u'g'))
                       .arg(generation);
        const logs::Reading reading =
            readingOfLogs({"Stabilized group quiet generation 5\n" + QString(400'000, u'x') + u'\n' + log});
        const incident::Incident& busy = reading.incidents.front();
        QCOMPARE(reading.shortened, {qs(busy.group)});
        QCOMPARE(reading.incidents.back().group, "quiet");
        QVERIFY(busy.rebalances.size() < 100'000);
        QCOMPARE(busy.unseen, 0);
        QCOMPARE(busy.facts.back().line, 100'002);
        QVERIFY(!incident::replay(busy).whole);
    }

    static void everyRealLogPlays() {
        int played = 0;
        for (QDirIterator files(LAB_SOURCE_DIR "/tests/conformance/logs", {"*.log"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const logs::Reading reading = logs::LogReader::read({{files.next()}}).finish();
            for (const incident::Incident& each : reading.incidents) {
                const incident::Replay replay = incident::replay(each);
                replay.run->seek(Moment::endOf(replay.run->end()));
                QVERIFY2(replay.whole && !whatif::check(incident::rerun(each).scenario, true),
                         qPrintable(files.filePath()));
                ++played;
            }
        }
        QVERIFY(played > 90);

        const incident::Replay replay =
            incident::replay(readingOfLogs({realLog("current/hang-and-resume")}).incidents.front());
        const auto heldAt = [&](Time time, const char* consumer) {
            const Snapshot snapshot = replay.run->snapshotAt(Moment::endOf(time));
            return snapshot.holding(snapshot.setup().consumerId(consumer)).held.size();
        };
        QCOMPARE(replay.run->marks().of(Mark::Kind::Rebalance).size(), 3);
        QCOMPARE(std::pair(heldAt(15s, "a"), heldAt(15s, "b")), std::pair(std::size_t{3}, std::size_t{3}));
        QCOMPARE(std::pair(heldAt(26s, "a"), heldAt(26s, "b")), std::pair(std::size_t{6}, std::size_t{0}));
    }

    static void theWhatIfMeetsTheSameTroubleAndItsFixHelps_data() {
        using enum whatif::Outcome;
        QTest::addColumn<whatif::Outcome>("outcome");
        QTest::newRow("current/hang-and-resume") << PollTimeouts;
        QTest::newRow("current/kip848-hang") << PollTimeouts;
        QTest::newRow("current/librdkafka-poll-timeout") << PollTimeouts;
        QTest::newRow("current/spring-ack-record-evicted") << PollTimeouts;
        QTest::newRow("current/freeze") << Rebalances;
        QTest::newRow("current/kip848-freeze") << Rebalances;
        QTest::newRow("current/kill-and-start") << Unread;
        QTest::newRow("current/duplicate-instance-id") << Duplicates;
        QTest::newRow("current/no-common-assignor") << PeakLag;
        QTest::newRow("current/retention-passes-commit") << Skipped;
        QTest::newRow("current/added-partitions") << Skipped;
        QTest::newRow("current/stop") << Rebalances;
    }
    static void theWhatIfMeetsTheSameTroubleAndItsFixHelps() {
        QFETCH(whatif::Outcome, outcome);
        const incident::Rerun again =
            incident::rerun(readingOfLogs({realLog(QTest::currentDataTag())}).incidents.front());
        std::vector<std::int64_t> values;
        for (const whatif::Variation& variation : again.plan.variations) {
            whatif::Subject run{again.scenario, {}};
            const Verdict problem = again.plan.build(run, variation);
            QVERIFY2(!problem, qPrintable(ScoreWords::problem(problem.value_or(Problem{}))));
            values.push_back(test::scoresOf(run).front()[outcome]);
        }
        QVERIFY2(std::ranges::min(values) < values.front(), qPrintable(QString::number(values.front())));
    }

    static void theCommandExplainsOrSaysWhyNot() {
        const QTemporaryDir folder;
        const auto file = [&](const QString& name, const QByteArray& bytes, qint64 size = 0) {
            QFile written(folder.filePath(name));
            if (!written.open(QIODevice::WriteOnly) || written.write(bytes) < 0 ||
                (size > 0 && !written.resize(size)))
                throw std::runtime_error("cannot write");
            return written.fileName();
        };
        const QString log = realLog("current/hang-and-resume");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(log);
        QCOMPARE(test::program({"explain", file("wide.log", wide), "--json"}).json()["groups"][0]["cause"],
                 "poll_timeout");
        QVERIFY(test::program({"explain", file("a.log", log.toUtf8())})
                    .out.startsWith("billing: A consumer took too long"));
        QVERIFY(test::program({"explain", file("calm.log", "Subscribed to topic(s): t")})
                    .out.contains("neither a rebalance nor trouble"));
        for (const auto& [path, cause] :
             {std::pair(file("app.log", "12:00:00 started"), "No line here is about a consumer group"),
              {file("a.gz", "\x1f\x8b\x08"), "a.gz:1: this file is compressed"},
              {file("huge.log", "x", logs::largestLog + 1), "over the limit of 1 GiB"},
              {folder.filePath("none.log"), "cannot open the file"}}) {
            const test::Printed printed = test::program({"explain", path});
            QCOMPARE(printed.code, 2);
            QVERIFY2(printed.err.contains(cause), qPrintable(printed.err));
        }
    }
};

LAB_SUITE(ExplainTest)
#include "tst_explain.moc"
