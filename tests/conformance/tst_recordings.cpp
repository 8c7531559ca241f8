#include "app/formats/recording_reader.h"
#include "app/words/captions.h"
#include "app/words/situation.h"
#include "app/words/wording.h"
#include "model/run/steps.h"
#include "model/sim/world/history.h"
#include "tests/conformance/recording.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace lab;

namespace {

QString pathOf(const QString& name) {
    return LAB_SOURCE_DIR "/tests/conformance/recordings/" + name + ".yaml";
}

/// The consumers that read a partition, one after the other.
QStringList readersOf(const Run& run, GroupId group, TopicPartition partition) {
    QStringList names;
    for (const OwnershipLog::Spell& spell : run.ownership().of(group, partition))
        if (const QString name = spell.reader.valid() ? Names(run.names()).of(spell.reader) : QString();
            !name.isEmpty() && !names.endsWith(name))
            names << name;
    return names;
}

} // namespace

/// Recordings of real Kafka as a second source of a Run.
class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachPlaysAsKafkaAndTheModelSay_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : conformance::scenarioNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    static void eachPlaysAsKafkaAndTheModelSay() {
        QFETCH(QString, name);
        const conformance::Recording truth = conformance::loadRecording(name);
        const std::unique_ptr<Run> run = readRecording(pathOf(name)).run;
        while (run->advance(Moment::endOf(run->end()), stepsOf(Weight::Detail)) == Run::Halt::Accepted) {
            QVERIFY(!Captions::of(run->acceptedEvents(), run->names()).isEmpty());
            QVERIFY(!Situation::of(run->snapshot(), GroupId{0}).isEmpty());
        }
        const Snapshot last = run->snapshot();
        QVERIFY(!last.cluster && last.flights.empty() && !last.fates(GroupId{0}));

        // The real tool's last word on each group.
        for (const conformance::Description& view : truth.account.descriptions)
            if (const GroupId group = last.setup().groupId(view.group.toStdString());
                view.options == QStringList{"--state"} && view.output.out.contains("STATE"))
                QCOMPARE(qs(lab::name(last.groups[group].state)),
                         view.output.out.simplified().section(u' ', -2, -2));

        History model(truth.scenario);
        model.advance(Moment::endOf(truth.scenario.duration));
        for (const GroupSnapshot& group : last.groups) {
            const GroupMetrics& metrics = last.metrics.group(group.id);
            QCOMPARE(metrics.rebalances.size(), model.snapshot().metrics.group(group.id).rebalances.size());
            for (const TopicPartition partition : last.setup().partitionsOf(metrics.topics))
                QCOMPARE(readersOf(*run, group.id, partition), readersOf(model, group.id, partition));
        }

        run->seek({});
        QCOMPARE(run->snapshot().actionsTaken, 0U);
        run->seek(Moment::endOf(run->end()));
        QVERIFY(run->snapshot().metrics == last.metrics);
    }

    static void aWrongFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& from, const QByteArray& to, const QString& cause) {
            QTest::newRow(to.constData()) << from << to << cause;
        };
        row("sha256: f", "sha256: 0", "r:3: .*has changed since");
        row("at: 0, consumer: a", "at: 0, consumer: zed", "r:5: .*no 'zed' at this time");
        row("at: 0, consumer: a", "at: 0, group: billing", "r:5: .*consumer");
        row("at: 94,", "at: -94,", "r:6: .*no time within a run");
        row("event: join}", "event: jion}", "r:6: .*jion");
        row("event: join}", "event: acted}", "r:6: .*actions stand in the scenario");
        row("[orders-1,", "[orders-4,", "r:14: .*no 'orders-4'");
        row("state: Stable", "state: Steady", "r:13: .*Steady");
    }
    static void aWrongFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("recordings"));
        const auto write = [&](const QString& path, const QByteArray& bytes) {
            QFile file(folder.filePath(path));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
        };
        const auto refusal = [&] {
            try {
                readRecording(folder.filePath("recordings/r.yaml"));
            } catch (const Diagnostic& error) {
                return error.toString("r");
            }
            return QString();
        };
        QByteArray recording = conformance::contents("recordings/cooperative-static-restart.yaml");
        QVERIFY(write("recordings/r.yaml", QByteArray(recording).replace("\n", "\r\n")));
        QVERIFY(isRecording(folder.filePath("recordings/r.yaml")));
        QVERIFY(refusal().contains("needs the scenario that was run"));
        QVERIFY(
            write("r.yaml", conformance::contents("cooperative-static-restart.yaml").replace("\n", "\r\n")));
        QVERIFY(!isRecording(folder.filePath("r.yaml")));
        QCOMPARE(refusal(), "");
        QVERIFY(write("recordings/r.yaml", recording.replace(recording.indexOf(from), from.size(), to)));
        QVERIFY2(refusal().contains(QRegularExpression(cause)), qPrintable(refusal()));
    }
};

LAB_SUITE(RecordingsTest)
#include "tst_recordings.moc"
