#include "app/features/console/tools.h"
#include "app/formats/scenario_reader.h"
#include "app/words/wording.h"
#include "tests/conformance/recording.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTest>

#include <yaml-cpp/yaml.h>

using namespace lab;
using namespace lab::conformance;

namespace {

using Facts = std::map<std::string, std::string>;

QStringList linesOf(const YAML::Node& list) {
    QStringList lines;
    for (const YAML::Node& line : list)
        lines << qs(line.as<std::string>());
    return lines;
}

/// Without what a stack trace only says again.
QStringList withoutTraces(const QStringList& lines) {
    static const QRegularExpression traceHead(R"(^[\w.]+Exception: (.*))");
    QStringList kept;
    for (const QString& line : lines) {
        const QRegularExpressionMatch head = traceHead.match(line);
        if (!line.startsWith("Caused by: ") &&
            (!head.hasMatch() || kept.empty() || !kept.last().endsWith(head.captured(1))))
            kept << line;
    }
    return kept;
}

/// Levels what differs between two runs of the real tool: addresses, ids, and the order of a Set.of().
QString levelled(const QStringList& lines) {
    QString text = lines.join(u'\n');
    text.replace(QRegularExpression(R"(/\d+\.\d+\.\d+\.\d+ +)"), "HOST ")
        .replace(QRegularExpression(R"((:9092  \(1\)) +)"), "\\1 ")
        .replace(QRegularExpression(R"((Topic: __consumer_offsets\tTopicId: )\S+)"), "\\1ID")
        .remove(QRegularExpression(R"( \(attempted merging values .*\))"))
        .remove(QRegularExpression(R"(\n+\z)"));
    static const QRegularExpression set(
        R"((?<=takes one of these options: |following options: |s are: ).*|\[\[.*\]\])");
    if (const QRegularExpressionMatch match = set.match(text); match.hasMatch()) {
        QStringList items = match.captured().remove(u'[').remove(u']').split(", ");
        items.sort();
        text.replace(match.capturedStart(), match.capturedLength(), items.join(", "));
    }
    return text;
}

/// As the harness names them.
Facts stateOf(const World& world) {
    Facts facts;
    for (const TopicSpec& topic : world.setup().topics()) {
        if (topic.deleted)
            continue;
        facts["topic " + topic.name + " partitions"] = std::to_string(topic.partitions);
        for (const auto& [key, value] : topic.config)
            if (value)
                facts["topic " + topic.name + " " + key] = *value;
    }
    for (const Group& group : world.groups()) {
        const GroupSetup& setup = world.setup().groups()[group.id];
        const std::string start = "group " + setup.name + " ";
        if (group.exists)
            facts["group " + setup.name] = name(group.state);
        for (const auto& [key, value] : setup.defaults.config)
            if (isGroupSetting(key))
                facts[start + key] = value;
        group.committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
            if (offset)
                facts[start + world.setup().nameOf(partition)] = std::to_string(*offset);
        });
    }
    return facts;
}

QStringList listed(const Facts& facts) {
    QStringList lines;
    for (const auto& [fact, value] : facts)
        if (value != "gone")
            lines << qs(fact) + u'=' + qs(value);
    return lines;
}

} // namespace

/// Runs the command lines of tools/commands.txt in the console, and holds each to what Kafka's tools did.
class ToolsTest : public QObject {
    Q_OBJECT

    /// One command, with the state after it on either side.
    struct Turn {
        QString line;
        YAML::Node kafka;
        Facts kafkaState;
        ToolReply reply{};
        Facts state{};
    };
    std::vector<Turn> m_turns;

private slots:
    void initTestCase() {
        const QByteArray cluster = contents("tools/cluster.yaml");
        const YAML::Node recording = YAML::Load(contents("recordings/tools.yaml").toStdString());
        QVERIFY2(
            QCryptographicHash::hash(cluster + contents("tools/commands.txt"), QCryptographicHash::Sha256)
                    .toHex()
                    .toStdString() == recording["source_sha256"].as<std::string>(),
            "the commands have changed; record them with ./dev conformance tools");
        Scenario scenario = readScenario(cluster).scenario.value();
        scenario.memberIds = recording["member_ids"].as<std::vector<std::string>>();
        for (const auto& topic : recording["topic_ids"])
            scenario.topicIds[topic.first.as<std::string>()] = topicUuid(topic.second);
        EventSink sink;
        World world(scenario, sink);
        world.runUntil(scenario.duration, scenario.timeline, sink);
        auto kafkaState = recording["state"].as<Facts>();
        QCOMPARE(listed(stateOf(world)), listed(kafkaState));

        for (const YAML::Node& command : recording["commands"]) {
            for (const auto& [fact, value] : command["changes"].as<Facts>())
                kafkaState[fact] = value;
            Turn turn{qs(command["line"].as<std::string>()), command, kafkaState};
            QStringList words = splitCommands(turn.line.mid(turn.line.indexOf("kafka-"))).front();
            const Tool* tool = toolNamed(words.takeFirst());
            turn.reply = tool->run(QStringList{"--bootstrap-server", "broker1:9092"} + words, world);
            for (const Action& action : turn.reply.actions) {
                QVERIFY2(!world.check(action), qPrintable(turn.line));
                scenario.timeline.push_back({world.now(), action});
                world.runUntil(world.now(), scenario.timeline, sink);
            }
            turn.state = stateOf(world);
            m_turns.push_back(turn);
        }
    }

    void matchesKafka_data() {
        QTest::addColumn<std::size_t>("at");
        QVERIFY(m_turns.size() >= 100);
        for (std::size_t at = 0; at < m_turns.size(); ++at)
            QTest::addRow("%zu %s", at + 1, qPrintable(m_turns[at].line)) << at;
    }

    void matchesKafka() {
        QFETCH(std::size_t, at);
        const Turn& turn = m_turns[at];
        const ToolReply& reply = turn.reply;
        QStringList printed = withoutTraces(linesOf(turn.kafka["printed"]));
        // kafka-consumer-groups exits with 0 after most errors.
        const bool failed =
            turn.kafka["exit"].as<int>() != 0 || !printed.filter(QRegularExpression("^Error: ")).empty();
        if (turn.line.startsWith(u'!')) {
            QVERIFY2(!failed, "Kafka refuses it, so the console must do the same");
            QVERIFY(reply.failed && reply.actions.empty());
            QVERIFY(reply.notes.join(u' ').contains("does not simulate"));
            return;
        }
        QStringList ours = reply.text.split(u'\n');
        if (turn.kafka["options"]) {
            // The usage text is cut to the names of the options.
            std::sort(ours.begin() + 1, ours.end());
            QCOMPARE(ours, printed + linesOf(turn.kafka["options"]));
            return;
        }
        QCOMPARE(levelled(ours).split(u'\n'), levelled(printed).split(u'\n'));
        QCOMPARE(reply.failed, failed);
        QCOMPARE(!reply.notes.empty(), turn.line.startsWith(u'+'));
        QCOMPARE(listed(turn.state), listed(turn.kafkaState));
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "tst_tools.moc"
