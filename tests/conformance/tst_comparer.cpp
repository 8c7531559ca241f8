#include "tests/conformance/comparer.h"
#include "tests/conformance/observer.h"
#include "tests/support/suites.h"

#include <QTest>

#include <functional>

using namespace lab;
using namespace lab::conformance;

namespace {

using Fault = std::function<void(Account&)>;

/// The first such happening in the lists whose names begin so.
Happening& find(Account& account, const QString& lists, const QString& words) {
    for (auto list = account.happenings.begin(); list != account.happenings.end(); ++list)
        for (Happening& happening : *list)
            if (list.key().startsWith(lists) && happening.text.contains(words))
                return happening;
    throw std::runtime_error("the run has no " + words.toStdString());
}

Happening& expiry(Account& account) {
    return find(account, "member", "expired");
}

Fault reword(const QString& list, const QString& from, const QString& to) {
    return [=](Account& account) { find(account, list, from).text.replace(from, to); };
}

} // namespace

/// Shows that the comparer can fail: it is fed a run that matches, with one thing made wrong.
class ComparerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_kafka = loadRecording("kill-and-start");
        m_model = observeModel(m_kafka.scenario, m_kafka.account.descriptions);
        QCOMPARE(compare(m_kafka, m_model).differences, QStringList());
    }

    static void findsAFault_data() {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("complaint");
        QString scenario = "kill-and-start";
        const auto row = [&](const char* name, const char* complaint, const Fault& fault) {
            QTest::newRow(name) << scenario << fault << QString(complaint);
        };
        row("generation", "Stable generation=3",
            reword("group billing", "Stable generation=2", "Stable generation=3"));
        row("owner", "orders-0,orders-1,orders-5",
            reword("consumer a", "orders-0,orders-1,orders-2", "orders-0,orders-1,orders-5"));
        row("leader", "role=leader", reword("consumer b", "role=follower", "role=leader"));
        row("member id", "member=z", reword("consumer b", "member=b", "member=z"));
        row("callback", "\"lost", reword("consumer a", "revoked", "lost"));
        row("instant rebalance after a kill", "at 13.550 s", [](Account& run) { expiry(run).at = 13'550ms; });
        row("order", "\"join\"", [](Account& run) {
            std::swap(find(run, "consumer a", "revoked").text,
                      (&find(run, "consumer a", "revoked") + 1)->text);
        });
        row("missing event", "the model has nothing more",
            [](Account& run) { run.happenings["consumer a"].pop_back(); });
        row("extra event", "Kafka has nothing more", [](Account& run) {
            run.happenings["consumer a"].push_back({27s, "leave"});
        });
        row("missing commit", "none like it", [](Account& run) { run.consumers["b"].commits.clear(); });
        row("extra commit", "no commit near 2.000 s", [](Account& run) {
            run.consumers["a"].commits.push_back({2s, 2s, {{"orders-0", 1}}});
        });
        row("committed offset", "committed",
            [](Account& run) { run.groups["billing"].committed["orders-0"] -= 40; });
        row("one lost record", "lost=1", [](Account& run) { run.groups["billing"].fates["lost"] = 1; });
        row("too many duplicates", "record fates",
            [](Account& run) { run.groups["billing"].fates["duplicates"] *= 3; });
        row("another's records", "records processed",
            [](Account& run) { run.consumers["a"].processed["orders-5"] = 1; });
        row("log end", "log ends", [](Account& run) { ++run.logEnds["orders-0"]; });
        row("a space in describe", "describe billing",
            [](Account& run) { run.descriptions.front().output.out.replace("LAG ", "LAG"); });

        scenario = "kip848-join";
        row("group epoch", "group-epoch epoch=4",
            reword("group", "group-epoch epoch=3", "group-epoch epoch=4"));
        row("target", "assignor=range", reword("group", "assignor=uniform", "assignor=range"));
        row("grant before revoke", "state=STABLE",
            reword("member", "state=UNRELEASED_PARTITIONS", "state=STABLE"));

        scenario = "retention-passes-commit";
        row("log start", "log starts", [](Account& run) { run.logStarts.clear(); });

        scenario = "failover-and-back";
        row("instant failover", "at 5.550 s",
            [](Account& run) { find(run, "group", "broker=3").at = 5550ms; });
        row("return before the start", "at 11.000 s",
            [](Account& run) { find(run, "group", "broker=2").at = 11s; });
        row("repeated join with every broker up", "\"join\"", [](Account& run) {
            auto& all = run.happenings["consumer a"];
            all.insert(all.begin() + 1, Happening(all[1]));
        });
    }

    static void findsAFault() {
        QFETCH(QString, scenario);
        QFETCH(Fault, fault);
        QFETCH(QString, complaint);
        const Recording kafka = loadRecording(scenario);
        Account run = observeModel(kafka.scenario, kafka.account.descriptions);
        QCOMPARE(compare(kafka, run).differences, QStringList());
        fault(run);
        const QStringList differences = compare(kafka, run).differences;
        QCOMPARE(differences.size(), 1);
        QVERIFY2(differences.front().contains(complaint), qPrintable(differences.front()));
    }

    void allowsOneHeartbeatIntervalAndHalfASecond() {
        const auto differencesWhenLateBy = [&](Time delay) {
            Account run = m_model;
            expiry(run).at = expiry(m_kafka.account).at + delay;
            return compare(m_kafka, run).differences.size();
        };
        QCOMPARE(differencesWhenLateBy(1500ms), 0);
        QCOMPARE(differencesWhenLateBy(1501ms), 1);
        QCOMPARE(differencesWhenLateBy(-1501ms), 1);
    }

private:
    Recording m_kafka;
    Account m_model;
};

LAB_SUITE(ComparerTest)
#include "tst_comparer.moc"
