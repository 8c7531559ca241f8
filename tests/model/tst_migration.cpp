#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using test::TestRun;

/// The rolling switch is the lab's own action. The recordings restart their consumers by hand.
class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    static void aRollingSwitchLosesNobody_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("assignor");
        QTest::addColumn<int>("rounds");
        const QString range = "config: {partition.assignment.strategy: range}";
        QTest::newRow("up") << range << "consumer"
                            << "uniform" << 1;
        QTest::newRow("static") << "config: {group.instance.id: '${name}'}"
                                << "consumer"
                                << "uniform" << 1;
        QTest::newRow("down") << "config: {group.protocol: consumer}"
                              << "cooperative"
                              << "cooperative-sticky" << 1;
        QTest::newRow("a common assignor") << "config: {}"
                                           << "cooperative"
                                           << "cooperative-sticky" << 1;
        QTest::newRow("no common assignor") << range << "cooperative"
                                            << "cooperative-sticky" << 2;
        QTest::newRow("pods") << "kubernetes: {kind: StatefulSet, readinessProbe: true}"
                              << "consumer"
                              << "uniform" << 1;
    }

    static void aRollingSwitchLosesNobody() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(int, rounds);
        TestRun run(QStringLiteral(R"(
topics: [{name: t, partitions: 6}]
producers: [{topic: t, rate: 6}]
groups: [{id: g, subscribe: [t], consumers: 3, %1}]
timeline: [{at: 1m, do: switch-protocol, group: g, to: %2, way: rolling, after: 2s}]
)")
                        .arg(from, to));
        const QJsonValue group = run.until(6min).group();
        QCOMPARE(group["state"], "Stable");
        QTEST(group["assignor"].toString(), "assignor");
        QCOMPARE(group["records"]["lost"], 0);
        QCOMPARE(run.transcript("meets|g Empty"), QStringList());
        QCOMPARE(run.transcript(" stopped").size(), 3 * rounds);
    }
};

LAB_SUITE(MigrationTest)
#include "tst_migration.moc"
