#include "app/formats/report.h"
#include "app/formats/scenario_reader.h"
#include "app/formats/scenario_writer.h"
#include "model/sim/world/snapshots.h"
#include "model/whatif/advice.h"
#include "model/whatif/script.h"
#include "tests/portable/random_scenario.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/whatif.h"

#include <QJsonArray>
#include <QTest>

using namespace lab;
using namespace lab::test;
using namespace lab::whatif;

namespace {

const QString deployFile = examplesFolder + "16-rolling-deploy.yaml";
const QString calmFile = examplesFolder + "1-sandbox.yaml";
const QString storedFile = LAB_SOURCE_DIR "/tests/formats/what-if.yaml";

Score scored(const Scenario& scenario, Time from = 0s) {
    return scoreOf(scenario, scenario.groups.front().id, {from, scenario.duration}).finish();
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    static void staticMembershipSparesADeployItsRebalances() {
        const Score eager = scored(calm("style=eager", {Trial::Deploy}));
        const Score fixed = scored(calm("style=eager group.instance.id=${name}", {Trial::Deploy}));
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
            const Scenario scenario = example(name);
            const Score score = scored(scenario);
            const QJsonValue group =
                jsonReport(snapshotOf(worldAt(scenario, scenario.duration))).value("groups")[0];
            QCOMPARE(score[Outcome::Rebalances], group["rebalances"].toArray().size());
            QCOMPARE(score[Outcome::PeakLag], group["peak_lag"].toInteger());
            QVERIFY(qAbs(static_cast<double>(score[Outcome::Unread]) / 1000 - group["unread_ms"].toDouble()) <
                    1);
            QCOMPARE(score[Outcome::Duplicates], group["records"]["duplicates"].toInteger());
            QCOMPARE(score[Outcome::DuplicateEffects], group["records"]["duplicate_effects"].toInteger(-1));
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
            return scored(calm(changes, {Trial::Crash}))[Outcome::CatchUp];
        };
        QVERIFY(after("session.timeout.ms=10s") > Time(7s).count());
        QVERIFY(after("session.timeout.ms=10s") < Time(18s).count());
        QVERIFY(after("session.timeout.ms=45s") > Time(45s).count());
        // This one ends with the group still waiting, and is followed further.
        const Time late(scoreOf(calm("session.timeout.ms=5m", {Trial::Crash}), "billing", {0s, 2min})
                            .finish()[Outcome::CatchUp]);
        QVERIFY(late > 5min && late < 10min);
        // Three can keep up with this, and two cannot.
        QCOMPARE(after("processing=400ms"), unbounded);
    }

    static void aRunThatEndsBehindIsNamed() {
        const auto tableAt = [](const QString& sessions) {
            return program({"sweep", examplesFolder + "1-sandbox.yaml", "--trial", "crash", "--until", "2m",
                            "--seeds", "1", "--set", "session.timeout.ms=" + sessions})
                .out;
        };
        QVERIFY(!tableAt("10s,20s").contains("still behind"));
        QVERIFY(tableAt("10s,10m").contains(
            "With session.timeout.ms at 10m, the group is still behind when the run ends at 2:00."));
        const auto scoreWith = [](const char* changes) {
            return scoreOf(calm(changes, {Trial::Crash}), "billing", {0s, 2min}).finish();
        };
        const Scorecard card{
            .names = {"short", "long"},
            .scores = {{scoreWith("session.timeout.ms=10s")}, {scoreWith("session.timeout.ms=5m")}}};
        QVERIFY(ScoreWords::overrun(card).startsWith("In “long”, the group is still behind"));
    }

    static void aChangeAtAMomentLeavesThePastAlone() {
        for (const char* changes :
             {"concurrency=2", "without=c2", "group.instance.id=${name}", "style=consumer",
              "group.protocol=consumer", "style=cooperative", "consumers=2", "consumers=5", "partitions=8",
              "processing=900ms", "rate=40"}) {
            const Scenario changed = calm(changes, {}, 30s);
            QVERIFY(worldAt(changed, 29s) == worldAt(calm(), 29s));
            const Parting parting =
                partingOf({{calm(), "billing"}, {changed, "billing"}}, 2min).finish().value_or(Parting{});
            QVERIFY2(parting.time >= 30s && parting.time < 32s, changes);
            QCOMPARE(scored(changed)[Outcome::Refused], 0);
        }
    }

    static void runsPartWhereTheChangeFirstMatters() {
        const Subject usual{calm({}, {Trial::Crash}), "billing"};
        const Subject brief{calm("session.timeout.ms=10s", {Trial::Crash}), "billing"};
        QVERIFY(!partingOf({usual, usual}, 2min).finish());
        const Parting parting = partingOf({usual, usual, brief}, 2min).finish().value_or(Parting{});
        QCOMPARE(parting.run, 2);
        QCOMPARE(parting.kind, Parting::Kind::State);
        QCOMPARE(parting.time,
                 worldAt(brief.scenario, 1min).metrics().group(GroupId{0}).rebalances.front().start);
        const auto differences = differencesOf({usual, brief});
        QCOMPARE(differences.size(), 1U);
        QVERIFY(differences.front().values[0] == "45000" && differences.front().values[1] == "10000");
        QVERIFY(differencesOf({usual, {calm("processing=0.1s", {Trial::Crash}), "billing"}}).empty());
    }

    static void theSessionIsComparedAcrossProtocols() {
        const auto keysOf = [](const char* classic) {
            QStringList found;
            for (const Difference& each :
                 differencesOf({{calm(classic), "billing"}, {calm("style=consumer"), "billing"}}))
                found << QString::fromStdString(each.key + ' ' + each.values[0].value_or("-") + ' ' +
                                                each.values[1].value_or("-"));
            return found.filter("session");
        };
        QCOMPARE(keysOf(""), QStringList());
        QCOMPARE(keysOf("session.timeout.ms=30s"),
                 QStringList({"group.consumer.session.timeout.ms - 45000", "session.timeout.ms 30000 -"}));
    }

    static void aSwitchUnsetsOnlyWhatIsSet() {
        QCOMPARE(calm("style=cooperative group.instance.id=null", {}, 30s).timeline.size(), 1U);
    }

    static void everySettingCanBeChanged() {
        using Type = Setting::Type;
        const std::map<std::string, std::string> special{
            {"workers", "2"},
            {"minReplicaCount", "2"},
            {"share.session.timeout.ms", "50000"},
            {"share.record.lock.duration.ms", "20000"},
            {"share.delivery.count.limit", "3"},
            {"share.partition.max.record.locks", "300"},
            {"group.share.session.timeout.ms", "50000"},
            {"group.share.max.session.timeout.ms", "50000"},
            {"group.share.min.heartbeat.interval.ms", "4000"},
            {"group.share.min.assignment.interval.ms", "500"},
            {"group.share.record.lock.duration.ms", "20000"},
            {"group.share.partition.max.record.locks", "300"},
            {"group.consumer.min.assignment.interval.ms", "500"},
            {"consumer.session.timeout.ms", "50000"},
            {"group.consumer.session.timeout.ms", "50000"},
            {"group.consumer.max.session.timeout.ms", "50000"},
            {"group.consumer.min.heartbeat.interval.ms", "4000"}};
        for (const ConfigScope scope : scopes) {
            for (const Setting& setting : settingsOf(scope)) {
                const std::string key(setting.key);
                const Type type = setting.type;
                const std::string value =
                    key == "subscribe-pattern"                       ? "ord.*"
                    : key == "on-error"                              ? "retry"
                    : type == Type::InstanceId || type == Type::Text ? "x-${name}"
                    : !setting.choices.empty()
                        ? std::string(setting.choices.substr(setting.choices.rfind(' ') + 1))
                    : special.contains(key)
                        ? special.at(key)
                        : std::to_string(std::clamp<std::int64_t>(9001, setting.minimum, setting.maximum));
                const QString client = key == "podManagementPolicy" ? "kind=statefulset"
                                       : scope == ConfigScope::Kubernetes && key != "kind" ? "kind=deployment"
                                       : setting.clients == "spring" || setting.clients == "librdkafka"
                                           ? "client=" + QString::fromUtf8(setting.clients)
                                           : "";
                const bool share = isShareSetting(key);
                const QString way = key == "renew-every" ? "type=share share.acknowledgement.mode=explicit"
                                    : share              ? "type=share"
                                    : key == "group.remote.assignor" || key == "pattern-matched-by"
                                        ? "style=consumer"
                                        : "style=eager";
                const Scenario changed =
                    calm(QStringLiteral("%1 %2=%3 %4").arg(way, key.c_str(), value.c_str(), client));
                QVERIFY2(valuesOf({changed, "billing"})[key] !=
                             valuesOf({calm(share ? way : client), "billing"})[key],
                         key.c_str());
                QVERIFY2(readScenario(writeScenario(changed)).scenario == changed, key.c_str());
            }
        }
    }

    static void aResizedGroupStillBeginsStable() {
        for (const char* changes :
             {"consumers=1", "consumers=5", "partitions=2", "partitions=9 consumers=4 style=consumer",
              "concurrency=2", "without=c1", "without=c3 consumers=4"}) {
            const Scenario changed = calm(changes);
            QVERIFY(readScenario(writeScenario(changed)).scenario == changed);
            const Score score = scored(changed);
            QVERIFY2(score[Outcome::Rebalances] + score[Outcome::Unread] + score[Outcome::Skipped] == 0,
                     changes);
            QCOMPARE(worldAt(changed, 0s).metrics().group(GroupId{0}).lag,
                     worldAt(calm(), 0s).metrics().group(GroupId{0}).lag);
        }
        // The crash waits for the longer deploy.
        QCOMPARE(scored(calm("consumers=6", {Trial::Deploy, Trial::Crash}))[Outcome::Rebalances], 13);
    }

    static void noLaterActionTakesAChangeBack() {
        Scenario scenario = calm();
        insert(scenario, 10s, action::RollingRestart{"billing", 5s, 1s, {{{"session.timeout.ms", "20000"}}}});
        QVERIFY(!change(scenario, changesFor(Way::Consumer), "billing"));
        QCOMPARE(scored(scenario)[Outcome::Refused], 0);
        QVERIFY(scored(scenario)[Outcome::Rebalances] > 0);
    }

    static void aLaterRateDoesNotTakeAChangeBack() {
        Scenario scenario = calm();
        insert(scenario, 10s, action::SetRate{"shop", 9 * oneRecordPerSecond});
        QVERIFY(!change(scenario, changesFrom("rate=20"), "billing"));
        QCOMPARE(valuesOf({scenario, "billing"}, never)["rate"], "20");
    }

    static void otherKeysFromAMomentOnKeepTheRate() {
        const Scenario later = calm("keys=none", {}, 30s);
        QVERIFY(worldAt(later, 29s) == worldAt(calm(), 29s));
        // The 60 records of the next ten seconds fit into one producer batch, and so into one partition.
        const World before = worldAt(later, 30s);
        const World after = worldAt(later, 40s);
        std::multiset<Offset> growth;
        for (TopicPartition each{TopicId{0}, 0}; each.partition < 6; ++each.partition)
            growth.insert(after.logs()[each].end - before.logs()[each].end);
        QVERIFY(growth == std::multiset<Offset>({0, 0, 0, 0, 0, 60}));
    }

    static void aGroupsOwnSettingRestartsNobody() {
        Scenario scenario = calm("style=consumer");
        QVERIFY(!change(scenario, changesFrom("consumer.session.timeout.ms=50s"), "billing", 30s));
        QCOMPARE(scenario.timeline.size(), 1U);
        QCOMPARE(valuesOf({scenario, "billing"}, never)["consumer.session.timeout.ms"], "50000");
    }

    static void concurrencyGivesEachProcessItsMembers() {
        const auto membersAt = [](const Scenario& scenario, Time time) {
            return worldAt(scenario, time).groups()[GroupId{0}].members.size();
        };
        QCOMPARE(membersAt(calm("concurrency=2"), 0s), 6U);
        QCOMPARE(membersAt(calm("concurrency=2", {Trial::ScaleUp}), 40s), 8U);
        // From a moment on, new processes take over, and the crash at 1:00 strikes the first one's successor.
        const Scenario later = calm("concurrency=2", {Trial::Crash}, 30s);
        QCOMPARE(membersAt(later, 29s), 3U);
        QCOMPARE(membersAt(later, 55s), 6U);
        QCOMPARE(membersAt(later, 2min), 4U);
        QCOMPARE(scored(later)[Outcome::Refused], 0);
        // Nine members for six partitions.
        QCOMPARE(scored(calm("concurrency=3"))[Outcome::Idle], 3);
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
        row("concurrency=0", "must be at least 1");
        row("without=c9", "there is no consumer 'c9'");
        row("keys=hot", "must be one of even, none");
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

    /// Whatever is not refused must run, and all advice must have a fix that a file can hold.
    static void randomScenariosTakeChangesAndTrials() {
        const QStringList all{"style=eager",
                              "style=consumer",
                              "style=cooperative group.instance.id=${name}",
                              "consumers=7",
                              "consumers=1",
                              "partitions=2",
                              "partitions=20",
                              "processing=3ms rate=5",
                              "retention.ms=5s",
                              "concurrency=3",
                              "keys=none",
                              "type=share",
                              "type=consumer"};
        int accepted = 0;
        for (const int seed : test::seedsOfEveryKind(66)) {
            Subject run{randomScenario(seed), {}};
            Scenario& scenario = run.scenario;
            const Plan plan{.trials = {static_cast<Trial>(seed / 11 % 3)}, .changesAt = seed % 2 * 20s};
            if (plan.build(run, {{}, changesFrom(all[seed % all.size()])}))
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
                QVERIFY(readScenario(writeScenario(proof.fixed.scenario)).scenario == proof.fixed.scenario);
            }
        }
        QVERIFY2(accepted > 33, qPrintable(QString::number(accepted)));
    }

    static void compareKeepsItsKeys() {
        const QJsonValue json =
            program({"compare", deployFile, examplesFolder + "4-static-restart.yaml", "--json"}).json();
        QCOMPARE(json["version"], 1);
        QCOMPARE(json["group"], "billing");
        QCOMPARE(json["to_ms"], 180'000);
        QCOMPARE(json["variants"][0].toObject().keys().join(u' '),
                 "catch_up_ms delay_median_ms delay_p99_ms delay_worst_ms duplicate_effects duplicates "
                 "ends_behind group idle_consumers lost moments_ms "
                 "moved name out_of_order peak_lag pods poll_timeouts rebalances refused_actions seed "
                 "skipped trial_at_ms "
                 "unread_ms worst worst_at_ms");
        QCOMPARE(json["from_ms"], 0);
        QCOMPARE(json["variants"][0]["worst"]["unread_ms"], json["variants"][0]["unread_ms"]);
        QVERIFY(json["variants"][0]["trial_at_ms"].isNull());
        QCOMPARE(json["variants"][0]["rebalances"], 8);
        QCOMPARE(json["variants"][1]["rebalances"], 0);
        QCOMPARE(json["differences"][0],
                 QJsonObject({{"key", "consumers"}, {"values", QJsonArray{"4", "3"}}}));
        QCOMPARE(json["parting"]["time_ms"], 0);
        const QString printed = program({"compare", calmFile, "--four-ways", "--trial", "deploy"}).out;
        QVERIFY2(printed.contains(
                     QRegularExpression(R"(Eager +Static +Cooperative +KIP-848\nRebalances +6 +0 \*)")),
                 qPrintable(printed));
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

    static void aPlanIsWrittenAsItIsRead() {
        ScenarioReading reading = readScenarioFile(storedFile);
        const Plan stored{.trials = {Trial::Crash},
                          .downtime = 30s,
                          .variations = {{},
                                         {{}, changesFrom("idempotent=true client.id=null")},
                                         {Way::Static, changesFrom("session.timeout.ms=10s")}},
                          .sweep = SweepPlan{{Way::Static}, "auto.commit.interval.ms", {"1s", "5s"}, 2}};
        QVERIFY(reading.plan == stored);
        reading.plan.group = "a: group, {odd}";
        reading.plan.length = 17h;
        reading.plan.changesAt = 70'250ms;
        reading.plan.sweep = {{{}, changesFrom("style=consumer")}, "group.instance.id", {"${name}", "null"}};
        const QByteArray text = writeScenario(reading);
        QVERIFY2(text.startsWith("version: 4\n") && text.contains("duration: 17h"), text);
        QVERIFY2(readScenario(text).plan == reading.plan, text);
        reading.plan = {};
        QVERIFY(!writeScenario(reading).contains("what-if"));
    }

    static void aMistakeInAPlanNamesItsLine_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* lines, const char* error) { QTest::newRow(error) << lines << error; };
        row(" trails: [crash]", "f:4: unknown key 'trails'; did you mean 'trials'?");
        row(" trials: [fire]", "f:4: trials must be one of deploy, scale-up, crash, slow-downstream, surge, "
                               "migrate, not 'fire'");
        row(" duration: 5ms", "f:4: duration must be at least 1s");
        row(" variants:\n - {}\n - {way: lazy}",
            "f:6: way must be one of eager, static, cooperative, consumer");
        row(" variants:\n - with:\n     consumers: many", "f:6: consumers must be a whole number");
        row(" variants: [{}, {}, {}, {}, {}]", "f:4: a comparison holds four variants at most");
        row(" sweep:\n  set: sesion.timeout.ms\n  values: [1s]", "f:5: unknown setting 'sesion.timeout.ms'");
        row(" sweep:\n  set: consumers\n  values:\n  - 1\n  - x", "f:8: consumers must be a whole number");
        row(" sweep:\n  set: consumers\n  values: []", "f:6: a sweep needs at least one value");
        row(" sweep:\n  set: consumers\n  values: [1]\n  seeds: 101", "f:7: seeds must be at most 100");
    }
    static void aMistakeInAPlanNamesItsLine() {
        QFETCH(QString, lines);
        QFETCH(QString, error);
        const QString found =
            readScenario("topics: []\ngroups: []\nwhat-if:\n" + lines.toUtf8()).error.toString("f");
        QVERIFY2(found.startsWith(error), qPrintable(found));
    }

    static void compareRunsTheStoredVariantsAtEveryMoment() {
        const Printed printed = program({"compare", storedFile, "--json", "--threads", "1"});
        QCOMPARE(printed.err, "");
        QCOMPARE(program({"compare", storedFile, "--json", "--threads", "5"}).out, printed.out);
        const QJsonValue json = printed.json();
        QCOMPARE(json["from_ms"], 15'000);
        QCOMPARE(json["variants"][2]["name"], "Static, session.timeout.ms=10s");
        // Ten records a second since a commit that is 0 to 5 s old.
        const QJsonValue plain = json["variants"][0];
        QCOMPARE(plain["moments_ms"].toArray().size(), 13);
        QVERIFY(plain["duplicates"].toInt() > 17 && plain["duplicates"].toInt() < 33);
        QVERIFY(plain["worst"]["duplicates"].toInt() > 44 && plain["worst"]["duplicates"].toInt() < 52);
        QCOMPARE(json["variants"][1]["worst"]["duplicate_effects"], 0);
        QCOMPARE(json["variants"][1]["duplicates"], plain["duplicates"]);
        for (const QString& key : ScoreWords::keys())
            QVERIFY2(plain["worst"][key].toDouble(-1) >= plain[key].toDouble(), qPrintable(key));
        // Either can be run again from its moment.
        const auto duplicatesAt = [](const QJsonValue& millis) {
            Scenario scenario = scenarioAt(storedFile);
            insert(scenario, millis.toInt() * 1ms, action::Process{action::Process::Verb::Kill, "c1"});
            return scored(scenario)[Outcome::Duplicates];
        };
        QCOMPARE(duplicatesAt(plain["trial_at_ms"]), plain["duplicates"].toInt());
        QCOMPARE(duplicatesAt(plain["worst_at_ms"]["duplicates"]), plain["worst"]["duplicates"].toInt());

        const QString text = program({"compare", storedFile}).out;
        const QString figure = QStringLiteral("%1 (%2)")
                                   .arg(plain["duplicates"].toInt())
                                   .arg(plain["worst"]["duplicates"].toInt());
        QVERIFY2(text.contains(QRegularExpression("Duplicate effects +" + QRegularExpression::escape(figure) +
                                                  R"( +0 \*)")),
                 qPrintable(text));
    }

    static void optionsOverruleWhatIsStored() {
        const QJsonValue ways =
            program({"compare", storedFile, "--four-ways", "--trial", "deploy", "--json"}).json();
        // The stored restart time is 30 s, for which each of three partitions is unread.
        QCOMPARE(ways["variants"][1]["name"], "Static");
        QCOMPARE(qRound(ways["variants"][1]["unread_ms"].toDouble() / 1000), 90);
        QCOMPARE(
            program({"compare", storedFile, "--trial", "none", "--json"}).json()["variants"][0]["rebalances"],
            0);
        QCOMPARE(program({"compare", storedFile, storedFile, "--json"}).json()["variants"][0]["rebalances"],
                 0);
        const QJsonValue other = program({"sweep", storedFile, "--set", "consumers=2", "--json"}).json();
        QCOMPARE(other["seeds"], 5);
        QCOMPARE(other["points"][0]["rebalances"]["min"], 1);
    }

    static void sweepRunsTheStoredOne() {
        const QJsonValue json = program({"sweep", storedFile, "--json"}).json();
        QCOMPARE(json["key"], "auto.commit.interval.ms");
        QCOMPARE(json["points"][0]["runs"].toArray().size(), 2);
        QVERIFY(json["points"][0]["worst"]["duplicates"].toInt(99) <= 12);
        QVERIFY(json["points"][1]["worst"]["duplicates"].toInt() > 44);
        QVERIFY(json["points"][1]["duplicates"]["max"].toInt(99) < 33);
        const QString printed = program({"sweep", storedFile}).out;
        QVERIFY2(printed.startsWith("Choose ") &&
                     printed.contains("\nStatic · Counted for billing from the trial's start") &&
                     printed.contains("trade-off"),
                 qPrintable(printed));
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
            {{"sweep", examplesFolder + "3-stop-and-kill.yaml", "--set", "consumers=1"},
             "the timeline acts on 2"},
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
};

LAB_SUITE(WhatIfTest)
#include "tst_whatif.moc"
