#include "app/formats/scenario_reader.h"
#include "app/services/lab/lab.h"
#include "app/views/sequence/mermaid.h"
#include "app/views/sequence/sequence_words.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

QStringList rowTextsOf(const Sequence& sequence, const History& history) {
    QStringList lines;
    const SequenceWords words(sequence, history);
    for (const SequenceRow& row : sequence.rows()) {
        const SequenceLabel label = words.of(row);
        lines << (label.text + u' ' + label.detail).trimmed();
    }
    return lines;
}

void unfoldAll(Sequence& sequence, const History& history, std::int64_t focus = 0) {
    while (sequence.unfold(history, 0, history.frontier().steps + 1, focus)) {
    }
}

QStringList told(const QByteArray& config, const QByteArray& timeline, bool unfolded = false) {
    History history(readScenario("topics: [{name: t, partitions: 2}]\n"
                                 "groups: [{id: g, subscribe: t, consumers: [{name: a}], config: {" +
                                 config + "}}]\ntimeline: [" + timeline + "]")
                        .scenario.value());
    history.advance(Moment::endOf(80s));
    Sequence sequence({GroupId{0}});
    sequence.follow(history);
    if (unfolded)
        unfoldAll(sequence, history);
    return rowTextsOf(sequence, history);
}

/// The first of these patterns that no line matches after the one before it did.
QString missing(const QStringList& lines, const QStringList& patterns) {
    qsizetype at = -1;
    for (const QString& pattern : patterns)
        if (at = lines.indexOf(QRegularExpression(pattern), at + 1); at < 0)
            return pattern + " in " + lines.join(" | ");
    return {};
}

} // namespace

class SequenceRowsTest : public QObject {
    Q_OBJECT

private slots:
    static void followingARunEqualsReadingItAtOnce() {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const int seed : test::seedsOfEveryKind(20)) {
            History history(test::randomScenario(seed));
            Sequence live({GroupId{0}});
            for (Time time = 0s; time <= 90s; time += 450ms) {
                history.advance(Moment::endOf(time));
                live.follow(history);
            }
            Sequence whole({GroupId{0}});
            whole.follow(history);
            QCOMPARE(rowTextsOf(live, history), rowTextsOf(whole, history));
            unfoldAll(live, history, history.moment().steps / 2);
            unfoldAll(whole, history);
            const QStringList lines = rowTextsOf(whole, history);
            QCOMPARE(rowTextsOf(live, history), lines);
            QVERIFY(std::ranges::is_sorted(whole.rows(), {}, &SequenceRow::key));
            QVERIFY(lines.size() > 20 && !lines.contains(QString()) && lines.filter("%").empty());
        }
    }

    static void unfoldingBringsBackEveryMessage() {
        const Scenario scenario = test::randomScenario(4);
        EventSink sink{true};
        // Setting a run up is no step, and so cannot be replayed.
        EventSink setUp;
        World world(scenario, setUp);
        sink.events = setUp.events;
        world.runUntil(60s, scenario.timeline, sink);
        std::vector<Message> sent;
        for (const Event& event : sink.events)
            if (const auto* e = event.as<event::MessageSent>(); e && e->message->header.group == GroupId{0})
                sent.push_back(*e->message);

        History history(scenario);
        history.advance(Moment::endOf(60s));
        Sequence sequence({GroupId{0}, {}});
        sequence.follow(history);
        const std::size_t folded = sequence.rows().size();
        unfoldAll(sequence, history, history.moment().steps);
        std::vector<Message> shown;
        for (const SequenceRow& row : sequence.rows())
            if (row.message)
                shown.push_back(*row.message);
        QVERIFY(shown.size() > folded);
        QCOMPARE(shown.size(), sent.size());
        QVERIFY(std::ranges::is_permutation(shown, sent));
    }

    static void theConsumerProtocolShowsItsEpochs() {
        QCOMPARE(missing(told("group.protocol: consumer", "{at: 20s, do: add, group: g, consumer: b}"),
                         {"ConsumerGroupHeartbeat epoch 0, to join", "group epoch \\d", "assigned P0 and P1",
                          "starts", "target of epoch \\d moves P\\d", "b waits for P\\d",
                          "a must revoke P\\d", "revoked P\\d", "ConsumerGroupHeartbeat epoch \\d, owns P\\d",
                          "a has released P\\d", "assigned P\\d"}),
                 "");
    }

    static void faultsShowWhereMessagesEnd() {
        QCOMPARE(missing(told("", "{at: 10s, do: disconnect, consumer: a}", true),
                         {"Disconnect a", "Heartbeat never arrives", "removes a no heartbeat for 45 s"}),
                 "");
        QCOMPARE(
            missing(told("", "{at: 10s, do: kill-broker, broker: 1}, {at: 10s, do: kill-broker, broker: 2}"),
                    {"Kill broker 1", "loses its coordinator", "moves to broker 3",
                     "reaches its coordinator broker 3"}),
            "");
    }

    static void mermaidKeepsNamesAsTextAndClosesItsBars() {
        QCOMPARE(Mermaid::escaped("<b>a;#\n%%한"), "#60;b#62;a#59;#35;#10;#37;#37;한");
        for (const int seed : test::seedsOfEveryKind(20)) {
            History history(test::randomScenario(seed));
            history.advance(Moment::endOf(seed % 100 * 3s));
            Sequence sequence({GroupId{0}});
            sequence.follow(history);
            std::set<QString> active;
            for (const QString& line : Mermaid::of(sequence, history, seed % 100 * 1s).split(u'\n')) {
                const QStringList words = line.trimmed().split(u' ');
                QVERIFY(words[0] != "activate" || active.insert(words[1]).second);
                QVERIFY(words[0] != "deactivate" || active.erase(words[1]) == 1);
            }
            QVERIFY(active.empty());
        }
    }

    static void aBranchEqualsAFileWithItsActions() {
        Lab lab;
        LabSession& session = *lab.session();
        const auto worldAt = [&](Time time) {
            session.history().seek(Moment::endOf(time));
            return session.world();
        };
        worldAt(5s);
        lab.sandbox()->kill(1);
        const World original = worldAt(70s);
        worldAt(9s);
        lab.sandbox()->start(1);
        const World branch = worldAt(70s);
        QVERIFY(branch != original);

        Scenario file = *session.branches().scenario();
        file.timeline = {{5s, action::Process{action::Process::Verb::Kill, "c2"}},
                         {9s, action::Process{action::Process::Verb::Start, "c2"}}};
        History scripted(file);
        scripted.advance(Moment::endOf(70s));
        QVERIFY(scripted.world() == branch);
        lab.switchBranch(0);
        QVERIFY(worldAt(70s) == original);
        lab.switchBranch(1);
        QVERIFY(worldAt(70s) == branch);
    }
};

LAB_SUITE(SequenceRowsTest)
#include "tst_sequence_rows.moc"
