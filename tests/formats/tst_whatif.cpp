#include "app/formats/report.h"
#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "app/formats/scorecard.h"
#include "model/whatif/advice.h"
#include "model/whatif/script.h"
#include "model/whatif/trial.h"
#include "tests/model/random_scenario.h"
#include "tests/support/run.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace lab;
using namespace lab::whatif;
using Risk = Advice::Kind;

namespace {

const QString examples = LAB_SOURCE_DIR "/resources/examples/";
const QString deployFile = examples + "16-rolling-deploy.yaml";
const QString calmFile = examples + "1-sandbox.yaml";

Scenario fileAt(const QString& path) {
    QFile file(path);
    return test::scenarioFrom(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
}

/// Three consumers of six partitions in mid-life, with no actions.
Scenario calm(const Changes& changes = {}, const std::set<Trial>& trials = {}, Time from = 0s) {
    Scenario scenario = fileAt(calmFile);
    Verdict problem = addTrials(scenario, {trials}, "billing", from);
    problem = problem ? problem : change(scenario, changes, "billing", from);
    if (problem)
        throw std::invalid_argument(ScoreWords::problem(*problem).toStdString());
    return scenario;
}

Changes changesFrom(const QString& text) {
    Changes changes;
    for (const QString& each : text.split(u' ', Qt::SkipEmptyParts))
        changes.push_back({each.section(u'=', 0, 0).toStdString(), each.section(u'=', 1).toStdString()});
    return changes;
}

Score scored(const Scenario& scenario, Time from = 0s) {
    return scoreOf(scenario, scenario.groups.front().id, {from, scenario.duration});
}

World worldAt(const Scenario& scenario, Time time) {
    EventSink sink;
    World world(scenario, sink);
    world.runUntil(time, scenario.timeline, sink);
    return world;
}

struct Printed {
    int code = -1;
    QString out;
    QString err;
    [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

Printed program(const QStringList& arguments) {
    QProcess process;
    process.start(LAB_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    static void staticMembershipSparesADeployItsRebalances() {
        const Score eager = scored(calm(changesFor(Way::Eager), {Trial::Deploy}));
        const Score fixed = scored(calm(changesFor(Way::Static), {Trial::Deploy}));
        QCOMPARE(eager[Outcome::Rebalances], 6);
        QCOMPARE(fixed[Outcome::Rebalances], 0);
        QCOMPARE(fixed[Outcome::Moved], 0);
        // The price: three restarts leave two partitions each unread for 20 s.
        QCOMPARE(Time(fixed[Outcome::Unread]) / 1s, 120);
        QVERIFY(fixed[Outcome::CatchUp] > Time(20s).count() && fixed[Outcome::CatchUp] < Time(30s).count());
    }

    static void scoresAgreeWithTheReport() {
        for (const char* name :
             {"3-stop-and-kill", "9-kip-848", "10-duplicates", "11-workers-lose", "15-retention"}) {
            const Scenario scenario = fileAt(examples + name + ".yaml");
            const Score score = scored(scenario);
            const QJsonValue group = jsonReport(worldAt(scenario, scenario.duration)).value("groups")[0];
            QCOMPARE(score[Outcome::Rebalances], group["rebalances"].toArray().size());
            QCOMPARE(score[Outcome::PeakLag], group["peak_lag"].toInteger());
            QVERIFY(qAbs(static_cast<double>(score[Outcome::Unread]) / 1000 - group["unread_ms"].toDouble()) <
                    1);
            QCOMPARE(score[Outcome::Duplicates], group["records"]["duplicates"].toInteger());
            QCOMPARE(score[Outcome::Lost], group["records"]["lost"].toInteger());
            QCOMPARE(score[Outcome::Skipped], group["records"]["skipped"].toInteger());
        }
    }

    static void onlyTheStretchCounts() {
        const Scenario crash = calm({}, {Trial::Crash});
        QCOMPARE(scored(crash)[Outcome::Rebalances], 1);
        const Score late = scored(crash, 100s);
        QCOMPARE(late[Outcome::Rebalances] + late[Outcome::Unread] + late[Outcome::CatchUp], 0);
        QVERIFY(late[Outcome::PeakLag] < scored(crash)[Outcome::PeakLag]);
    }

    static void catchingUpFollowsTheSessionOrNeverComes() {
        QVERIFY(scored(calm())[Outcome::CatchUp] < Time(1s).count());
        const auto after = [](const QString& changes) {
            return scored(calm(changesFrom(changes), {Trial::Crash}))[Outcome::CatchUp];
        };
        QVERIFY(after("session.timeout.ms=10s") > Time(7s).count());
        QVERIFY(after("session.timeout.ms=10s") < Time(18s).count());
        QVERIFY(after("session.timeout.ms=45s") > Time(45s).count());
        // This one ends with the group still waiting, and is followed further.
        QVERIFY(after("session.timeout.ms=5m") > Time(5min).count() &&
                after("session.timeout.ms=5m") < Time(10min).count());
        // Three can keep up with this, and two cannot.
        QCOMPARE(after("processing=400ms"), unbounded);
    }

    static void aRunThatEndsBehindIsNamed() {
        const auto tableAt = [](const QString& sessions) {
            return program({"sweep", examples + "1-sandbox.yaml", "--trial", "crash", "--seeds", "1", "--set",
                            "session.timeout.ms=" + sessions})
                .out;
        };
        QVERIFY(!tableAt("10s,20s").contains("Still behind"));
        QVERIFY(tableAt("10s,10m").contains(": 10m. Time to catch up includes"));
        const Scorecard card{.names = {"short", "long"},
                             .scores = {scored(calm(changesFrom("session.timeout.ms=10s"), {Trial::Crash})),
                                        scored(calm(changesFrom("session.timeout.ms=5m"), {Trial::Crash}))}};
        QVERIFY(ScoreWords::overrun(card).contains(": long. Time"));
    }

    static void aChangeAtAMomentLeavesThePastAlone() {
        for (const char* changes :
             {"group.instance.id=${name}", "style=consumer", "group.protocol=consumer", "style=cooperative",
              "consumers=2", "consumers=5", "partitions=8", "processing=900ms", "rate=40"}) {
            const Scenario changed = calm(changesFrom(changes), {}, 30s);
            QVERIFY(worldAt(changed, 29s) == worldAt(calm(), 29s));
            const Parting parting =
                partingOf({{calm(), "billing"}, {changed, "billing"}}, 2min).value_or(Parting{});
            QVERIFY2(parting.time >= 30s && parting.time < 32s, changes);
            QCOMPARE(scored(changed)[Outcome::Refused], 0);
        }
    }

    static void runsPartWhereTheChangeFirstMatters() {
        const Subject usual{calm({}, {Trial::Crash}), "billing"};
        const Subject brief{calm(changesFrom("session.timeout.ms=10s"), {Trial::Crash}), "billing"};
        QVERIFY(!partingOf({usual, usual}, 2min));
        const Parting parting = partingOf({usual, usual, brief}, 2min).value_or(Parting{});
        QCOMPARE(parting.run, 2);
        QCOMPARE(parting.kind, Parting::Kind::State);
        QCOMPARE(parting.time,
                 worldAt(brief.scenario, 1min).metrics().group(GroupId{0}).rebalances.front().start);
        const auto differences = differencesOf({usual, brief});
        QCOMPARE(differences.size(), 1U);
        QVERIFY(differences.front().values[0] == "45000" && differences.front().values[1] == "10000");
        QVERIFY(differencesOf({usual, {calm(changesFrom("processing=0.1s"), {Trial::Crash}), "billing"}})
                    .empty());
    }

    static void theSessionIsComparedAcrossProtocols() {
        const auto keysOf = [](const char* classic) {
            QStringList found;
            for (const Difference& each : differencesOf({{calm(changesFrom(classic)), "billing"},
                                                         {calm(changesFrom("style=consumer")), "billing"}}))
                found << QString::fromStdString(each.key + ' ' + each.values[0].value_or("-") + ' ' +
                                                each.values[1].value_or("-"));
            return found.filter("session");
        };
        QCOMPARE(keysOf(""), QStringList());
        QCOMPARE(keysOf("session.timeout.ms=30s"),
                 QStringList({"group.consumer.session.timeout.ms - 45000", "session.timeout.ms 30000 -"}));
    }

    static void aSwitchUnsetsOnlyWhatIsSet() {
        QCOMPARE(calm(changesFor(Way::Cooperative), {}, 30s).timeline.size(), 1U);
    }

    static void everySettingCanBeChanged() {
        using Type = Setting::Type;
        const std::map<std::string, std::string> special{
            {"workers", "2"},
            {"group.consumer.session.timeout.ms", "50000"},
            {"group.consumer.max.session.timeout.ms", "50000"},
            {"group.consumer.min.heartbeat.interval.ms", "4000"}};
        for (const ConfigScope scope : scopes) {
            for (const Setting& setting : settingsOf(scope)) {
                const std::string key(setting.key);
                const Type type = setting.type;
                const std::string value =
                    type == Type::InstanceId || type == Type::Text ? "x-${name}"
                    : !setting.choices.empty()
                        ? std::string(setting.choices.substr(setting.choices.rfind(' ') + 1))
                    : special.contains(key) ? special.at(key)
                                            : "9001";
                const Scenario changed =
                    calm({{"style", key == "group.remote.assignor" ? "consumer" : "eager"}, {key, value}});
                QVERIFY2(valuesOf({changed, "billing"})[key] != valuesOf({calm(), "billing"})[key],
                         key.c_str());
                QVERIFY2(readScenario(writeScenario(changed)).scenario == changed, key.c_str());
            }
        }
    }

    static void aResizedGroupStillBeginsStable() {
        for (const char* changes :
             {"consumers=1", "consumers=5", "partitions=2", "partitions=9 consumers=4 style=consumer"}) {
            const Scenario changed = calm(changesFrom(changes));
            QVERIFY(readScenario(writeScenario(changed)).scenario == changed);
            const Score score = scored(changed);
            QVERIFY2(score[Outcome::Rebalances] + score[Outcome::Unread] + score[Outcome::Skipped] == 0,
                     changes);
            QCOMPARE(worldAt(changed, 0s).metrics().group(GroupId{0}).lag,
                     worldAt(calm(), 0s).metrics().group(GroupId{0}).lag);
        }
        // The crash waits for the longer deploy.
        QCOMPARE(scored(calm(changesFrom("consumers=6"), {Trial::Deploy, Trial::Crash}))[Outcome::Rebalances],
                 13);
    }

    static void noLaterActionTakesAChangeBack() {
        Scenario scenario = calm();
        insert(scenario, 10s, action::RollingRestart{"billing", 5s, 1s, {{{"session.timeout.ms", "20000"}}}});
        QVERIFY(!change(scenario, changesFor(Way::Consumer), "billing"));
        QCOMPARE(scored(scenario)[Outcome::Refused], 0);
        QVERIFY(scored(scenario)[Outcome::Rebalances] > 0);
    }

    static void aRefusalNamesItsCause_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("from");
        const auto row = [](const char* changes, const char* cause, int from = 0) {
            QTest::addRow("%s at %d", changes, from) << changes << cause << from;
        };
        row("style=consumer session.timeout.ms=20000", "cannot be set when group.protocol is consumer");
        row("style=consumer session.timeout.ms=20000", "cannot be set when group.protocol is consumer", 9);
        row("heartbeat.interval.ms=50000", "must be lower than session.timeout.ms=45000");
        row("session.timeout.ms=4000", "at least 6000 (group.min.session.timeout.ms)");
        row("sesion.timeout.ms=1", "did you mean 'session.timeout.ms'");
        row("sasl.mechanism=PLAIN", "the model ignores");
        row("consumers=0", "must be at least 1");
        row("consumers=501", "must be at most 500");
        row("partitions=3", "can only grow", 9);
        row("processing=fast", "must be a duration");
    }
    static void aRefusalNamesItsCause() {
        QFETCH(QString, changes);
        QFETCH(QString, cause);
        QFETCH(int, from);
        Scenario scenario = calm();
        const QString words = ScoreWords::problem(
            change(scenario, changesFrom(changes), "billing", from * 1s).value_or(Problem{}));
        QVERIFY2(words.contains(cause), qPrintable(words));
        QVERIFY(scenario == calm());
    }

    static void eachRiskFailsAndItsFixDoesNot_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<int>("risk");
        const auto rows = [](Risk risk, const char* changes) {
            for (const char* way : {"", " style=cooperative group.instance.id=${name}", " style=consumer"})
                QTest::addRow("%s%s", changes, way) << QString(changes) + way << static_cast<int>(risk);
        };
        rows(Risk::SlowBatch, "processing=700ms rate=1");
        rows(Risk::SlowBatch, "processing=12s max.poll.interval.ms=10s rate=0");
        rows(Risk::IdleConsumers, "consumers=8");
        rows(Risk::SlowStaticRestart, "group.instance.id=${name}");
        rows(Risk::CommitAheadOfWorkers, "workers=4");
        rows(Risk::CommitAheadOfWorkers, "workers=8 processing=2s commit=sync rate=1");
        rows(Risk::CommitBeforeProcessing, "commit=before-processing");
        rows(Risk::NoCommits, "commit=never");
        rows(Risk::SkippedBatch, "on-error=skip-batch");
        rows(Risk::Overloaded, "rate=35");
        rows(Risk::Overloaded, "rate=100");
        rows(Risk::LatestSkipsNewPartitions, "auto.offset.reset=latest");
    }
    static void eachRiskFailsAndItsFixDoesNot() {
        QFETCH(QString, changes);
        QFETCH(int, risk);
        checkProof(calm(changesFrom(changes)), static_cast<Risk>(risk),
                   risk == static_cast<int>(Risk::SlowStaticRestart) ? 70s : 5s);
    }

    static void eachRiskIsShownBesideAnyOther_data() {
        QTest::addColumn<QString>("changes");
        const QStringList faults{
            "max.poll.interval.ms=30s", "consumers=8",  "group.instance.id=${name}", "workers=4",
            "commit=before-processing", "commit=never", "on-error=skip-batch",       "rate=300",
            "auto.offset.reset=latest"};
        const QStringList ways{"", " style=cooperative", " style=consumer"};
        for (int one = 0; one < faults.size(); ++one)
            for (int other = 0; other < one; ++other) {
                const QString both = faults[one] + u' ' + faults[other] + ways[(one + other) % 3];
                QTest::newRow(qPrintable(both)) << both;
            }
    }
    static void eachRiskIsShownBesideAnyOther() {
        QFETCH(QString, changes);
        const Scenario scenario = calm(changesFrom(changes));
        const std::vector<Advice> all = adviseOn(worldAt(scenario, 1s), {}, 70s);
        QVERIFY(!all.empty());
        for (const Advice& advice : all) {
            checkProof(scenario, advice.kind, 70s);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(static_cast<int>(advice.kind))));
        }
    }

    static void rangeLeavesConsumersIdleAcrossTopics() {
        checkProof(test::scenarioFrom("{topics: [{name: a, partitions: 2}, {name: b, partitions: 2}],"
                                      " groups: [{id: g, subscribe: [a, b], consumers: 4}]}"),
                   Risk::RangeLeavesIdle, 5s);
    }

    static void aSoundSetupGetsNoAdvice() {
        for (const char* changes : {"", "consumers=6", "processing=590ms rate=1", "group.instance.id=${name}",
                                    "commit=sync rate=29"})
            QVERIFY2(adviseOn(worldAt(calm(changesFrom(changes)), 1s), {}, 40s).empty(), changes);
    }

    /// Whatever is not refused must run, and all advice must have a fix that a file can hold.
    static void randomScenariosTakeChangesAndTrials() {
        const QStringList all{
            "style=eager",   "style=consumer",        "style=cooperative group.instance.id=${name}",
            "consumers=7",   "consumers=1",           "partitions=2",
            "partitions=20", "processing=3ms rate=5", "retention.ms=5s"};
        int accepted = 0;
        for (int seed = 1; seed <= 54; ++seed) {
            Scenario scenario = test::randomScenario(seed);
            const std::string group = scenario.groups.front().id;
            if (addTrials(scenario, {{static_cast<Trial>(seed / 9 % 3)}}, group) ||
                change(scenario, changesFrom(all[seed % all.size()]), group, seed % 2 * 20s))
                continue;
            ++accepted;
            scenario.duration = 100s;
            QVERIFY(std::ranges::min(scored(scenario).values) >= 0);
            const World world = worldAt(scenario, 30s);
            const std::vector<Advice> risks = adviseOn(world, scenario.timeline, 5s);
            for (const Advice& advice : risks) {
                const Proof proof = proofOf(advice, risks, world);
                QVERIFY2(!proof.problem, qPrintable(QString::number(seed) +
                                                    ScoreWords::problem(proof.problem.value_or(Problem{}))));
                QVERIFY(readScenario(writeScenario(proof.fixed)).scenario == proof.fixed);
            }
        }
        QVERIFY2(accepted > 27, qPrintable(QString::number(accepted)));
    }

    static void compareKeepsItsKeys() {
        const QJsonValue json =
            program({"compare", deployFile, examples + "4-static-restart.yaml", "--json"}).json();
        QCOMPARE(json["version"], 1);
        QCOMPARE(json["group"], "billing");
        QCOMPARE(json["to_ms"], 180'000);
        QCOMPARE(json["variants"][0].toObject().keys().join(u' '),
                 "catch_up_ms duplicates ends_behind group idle_consumers lost moved name peak_lag "
                 "poll_timeouts rebalances "
                 "refused_actions seed skipped unread_ms");
        QCOMPARE(json["variants"][0]["rebalances"], 8);
        QCOMPARE(json["variants"][1]["rebalances"], 0);
        QCOMPARE(json["differences"][0],
                 QJsonObject({{"key", "consumers"}, {"values", QJsonArray{"4", "3"}}}));
        QCOMPARE(json["parting"]["time_ms"], 0);
        const QString table = program({"compare", calmFile, "--four-ways", "--trial", "deploy"}).out;
        QVERIFY2(
            table.contains(QRegularExpression(R"(Eager +Static +Cooperative +KIP-848\nRebalances +6 +0 \*)")),
            qPrintable(table));
    }

    static void aSweepIsTheSameOnAnyNumberOfThreads() {
        const QStringList words{"sweep",   deployFile,
                                "--with",  "group.instance.id=${name}",
                                "--set",   "session.timeout.ms=10s,30s",
                                "--seeds", "3",
                                "--json"};
        const Printed one = program(words + QStringList{"--threads", "1"});
        QCOMPARE(program(words + QStringList{"--threads", "5"}).out, one.out);
        const QJsonValue points = one.json()["points"];
        QCOMPARE(one.json()["version"], 1);
        QCOMPARE(points[0]["rebalances"]["mean"], 8);
        QCOMPARE(points[1]["rebalances"]["max"], 0);
        QCOMPARE(points[1]["runs"][2]["seed"], 3);
    }

    static void badInputExitsWithItsCause() {
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"compare", calmFile}, "two or more"},
            {{"compare", calmFile, "missing.yaml"}, "missing.yaml"},
            {{"compare", calmFile, calmFile, "--group", "biling"}, "did you mean 'billing'"},
            {{"sweep", calmFile}, "--set"},
            {{"sweep", calmFile, "--set", "consumers="}, "at least one value"},
            {{"sweep", calmFile, "--set", "consumers=2,many"}, "not 'many'"},
            {{"sweep", calmFile, "--set", "consumers=2", "--seeds", "0"}, "--seeds"},
            {{"sweep", examples + "3-stop-and-kill.yaml", "--set", "consumers=1"}, "the timeline acts on 2"},
        };
        for (const auto& [words, cause] : cases) {
            const Printed printed = program(words);
            QCOMPARE(printed.code, 2);
            QVERIFY2(printed.err.contains(cause) && printed.out.isEmpty(), qPrintable(printed.err));
        }
    }

    static void namesStayTextInATable() {
        QVERIFY(!TextTable({"<i>", {{{"<i>"}}, {{"<i>"}}}, {"<i>"}}).html().contains("<i>"));
    }

private:
    static void checkProof(const Scenario& scenario, Risk risk, Time downtime) {
        const World world = worldAt(scenario, 1s);
        const std::vector<Advice> all = adviseOn(world, {}, downtime);
        const auto advice = std::ranges::find(all, risk, &Advice::kind);
        QVERIFY(advice != all.end());
        const Proof proof = proofOf(*advice, all, world);
        QVERIFY(!proof.problem);
        const auto fails = [&](const Scenario& run) {
            const std::int64_t harm = scored(run)[advice->harm];
            return advice->harm == Outcome::CatchUp ? harm == unbounded : harm > 0;
        };
        QVERIFY(fails(proof.failing));
        QVERIFY(!fails(proof.fixed));
        QVERIFY(std::ranges::count(adviseOn(worldAt(proof.fixed, 1s), {}, downtime), risk, &Advice::kind) ==
                0);
    }
};

QTEST_GUILESS_MAIN(WhatIfTest)
#include "tst_whatif.moc"
