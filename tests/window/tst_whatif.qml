import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "WhatIf"

    Component {
        id: badges

        AdviceButton {
        }
    }
    Component {
        id: pastes

        TextEdit {
        }
    }

    function comparison() {
        return see("comparisonChart").comparison;
    }

    function scored() {
        tryVerify(() => comparison().ready, patience);
        settle();
    }

    function scores(row) {
        return comparison().names.map((name, at) => see("score/" + row + "/" + at)).map(cell => cell.text + (cell.best ? "*" : ""));
    }

    function enter(...trials) {
        click("whatIfButton");
        for (const trial of trials)
            click("whatIf/trial/" + trial);
        scored();
    }

    function addVariant(key, value) {
        click("whatIf/add");
        type("change/search", key);
        type("change/value", value);
        click("change/accept");
    }

    function sweep() {
        click("sweep/run");
        tryVerify(() => see("sweepChart").sweep.ready, patience);
        settle();
    }

    function test_wouldStaticMembershipHelpAndWithWhatSession() {
        enter();
        see("whatIf/hint");
        compare(see("scorecard/parting").text, "First difference: none. The runs are alike to the end.");
        click("whatIf/trial/0");
        scored();
        verify(!find("whatIf/hint"));
        compareLists(scores(0), ["6", "0*"]);
        compare(see("scorecard/settings/1").text, "group.instance.id=${name}");

        click("whatIf/copyTable");
        const paste = createTemporaryObject(pastes, test, {visible: false});
        paste.paste();
        verify(/Rebalances +6 +0 \*/.test(paste.text), paste.text);

        click("whatIf/page/1");
        sweep();
        compare(see("sweep/finding").text, "Rebalances: lowest with session.timeout.ms at 30s, 45s, 60s and 90s.");
        verify(/^The trade-off at 30s: p99 delay 18.9 s, against 11.1 s at 10s/.test(see("sweep/tradeOff").text), see("sweep/tradeOff").text);
        const chart = see("sweepChart");
        const point = chart.pointOf(0, 2);
        mouseClick(chart, point.x, point.y);
        verify(!find("sweepChart"));
        compare(lab.session.title, "A group at work · session.timeout.ms=10s, seed 3");
        // The sweep is still there, for the next point.
        click("whatIfButton");
        click("sweep/open/3");
        compare(lab.session.title, "A group at work · session.timeout.ms=30s, seed 1");
    }

    function test_aSweepTriesStaticMembersAroundTheRestartTime() {
        lab.openExample(lab.examples.indexOf("A restart without a rebalance"));
        lab.playback.playing = false;
        compare(lab.sandbox.setDowntime("90s"), "");
        enter(0);
        click("whatIf/page/1");
        compare([see("sweep/variant").current, see("sweep/values").text], [0, "20s, 30s, 45s, 60s, 90s, 2m, 3m"]);
    }

    function test_aSweepOutlivesACancelAndAChangeOfLanguage() {
        bench.document.guarded = true;
        enter(0);
        click("whatIf/page/1");
        sweep();
        click("sweep/open/3");
        lab.sandbox.kill(0);
        click("whatIfButton");
        click("sweep/open/2");
        click("unsaved/close");
        compare(lab.session.title, "A group at work · session.timeout.ms=30s, seed 1");
        Preferences.language = "ko";
        wait(0);
        Preferences.language = "en";
        wait(0);
        verify(see("sweep/open/3").visible);
        click("whatIf/back");
        click("unsaved/other");
        compare(lab.session.title, "A group at work");
    }

    function test_theTypicalAndTheWorstRunAreShownAndEitherIsPlayed() {
        // c1 is sent two records a second, and its last commit is 0 to 5 s old.
        enter(2);
        const cell = see("score/5/0");
        const typical = Number(cell.text);
        const worst = Number(cell.aside);
        verify(typical >= 4 && typical <= 6 && worst >= 9 && worst <= 11, typical + " " + worst);
        compare(see("scorecard/moments").text, "Typical of 13 moments for the trial, with the worst in brackets.");
        compare(see("comparison/choice").text, "Typical runs");
        verify(/^trial at 0:17\./.test(see("stage0/trial").text), see("stage0/trial").text);
        click("score/5/0");
        scored();
        compare(see("comparison/choice").text, "Worst: Duplicates");
        verify(/^trial at 0:(19|15)\./.test(see("stage0/trial").text), see("stage0/trial").text);
        const start = Number(see("stage0/trial").text.split(":")[1]);
        comparison().seek(start - 0.01);
        verify(see("stage0/summary").text.startsWith("lag"));
        comparison().seek(start + 0.01);
        verify(see("stage0/summary").text.startsWith("2 unread"));
        click("comparison/choice");
        click("comparison/choice/0");
        scored();
        verify(/^trial at 0:17\./.test(see("stage0/trial").text));
    }

    function test_theFirstResultComesBeforeTheOthers() {
        enter();
        const shown = comparison();
        const stages = [];
        const note = () => stages.push(shown.drawn + " " + shown.ready + " " + shown.momentsText.split(" ")[0]);
        shown.resultsChanged.connect(note);
        click("whatIf/trial/2");
        scored();
        shown.resultsChanged.disconnect(note);
        compareLists(stages, ["false false ", "false false So", "true false So", "true true Typical"]);
    }

    function test_aSweepOpensItsWorstRun() {
        enter(2);
        click("whatIf/page/1");
        click("sweep/key");
        type("sweepSetting/search", "auto.commit.interval.ms");
        type("sweepSetting/value", "1s, 10s");
        click("sweepSetting/accept");
        tryVerify(() => see("sweepChart").sweep.ready, patience);
        click("sweep/column/5");
        const chart = see("sweepChart");
        const worst = chart.pointOf(1, -1);
        const words = chart.describe(worst.x, worst.y);
        verify(words.includes("The worst run") && words.includes("Duplicates: " + see("sweep/cell/1/5").aside + "\n"), words);
        click("sweep/worst/1");
        compare(lab.session.title, "A group at work · " + words.split("\n")[0]);
    }

    function test_whatReplacesOrRemovesVariantsCanBeUndone() {
        enter();
        addVariant("consumers", "5");
        const own = ["As it is", "Static", "consumers=5"];
        click("whatIf/fourWays");
        compare(see("toast").text, "The four ways have replaced your variants.");
        click("undo");
        compareLists(comparison().names, own);
        click("variant/2/remove");
        click("variant/1/revert/group.instance.id");
        verify(!find("toast"));
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compareLists(comparison().names, own);
        keyClick(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        compareLists(comparison().names, ["As it is", "Static"]);
    }

    function test_variantsOutliveAnActionThatMakesThemImpossible() {
        lab.sandbox.setProcessing("billing", "50ms");
        enter();
        addVariant("consumers", "1");
        click("sandboxScreenButton");
        lab.sandbox.kill(0);
        lab.sandbox.kill(1);
        click("whatIfButton");
        compare(see("whatIf/empty").text, "These variants cannot be run: the timeline acts on 2 of the consumers, so there cannot be only 1.");
        click("variant/2/remove");
        scored();
        compareLists(comparison().names, ["As it is", "Static"]);
    }

    function test_aPickerHasThePresentValue() {
        compare(lab.sandbox.setProcessing("billing", "250ms"), "");
        enter();
        click("whatIf/add");
        type("change/search", "processing");
        compare(see("change/value").text, "250ms");
        type("change/search", "concurrency");
        compare(see("change/value").text, "1");
        type("change/search", "no such thing");
        compare(see("change/value").text, "");
        click("change/close");
        click("whatIf/page/1");
        click("sweep/key");
        type("sweepSetting/search", "concurrency");
        compare(see("sweepSetting/value").text, "1, 2, 4");
        click("sweepSetting/accept");
        type("sweep/values", "1, 3");
        click("sweep/key");
        compare(see("sweepSetting/value").text, "1, 3");
        click("sweepSetting/close");
    }

    function test_nothingCarriesOverIntoTheNextExample() {
        enter(0);
        type("whatIf/downtime/field", "90s");
        keyClick(Qt.Key_Return);
        compare(lab.sandbox.downtime, "90s");
        click("whatIf/page/1");
        type("sweep/values", "7s, 8s");
        type("sweep/seeds", "2");
        click("whatIf/page/0");
        lab.openExample(lab.examples.indexOf("A rolling deploy"));
        lab.playback.playing = false;
        click("whatIf/page/1");
        compareLists([see("whatIf/downtime/field").text, lab.sandbox.downtime, see("sweep/values").text, see("sweep/seeds").text], ["20s", "5s", "10s, 15s, 20s, 30s, 45s, 60s, 90s", "5"]);
    }

    function test_fourWaysShareOneClock() {
        enter(0);
        click("whatIf/fourWays");
        scored();
        compareLists(comparison().names, ["Eager", "Static", "Cooperative", "KIP-848"]);
        verify(!see("whatIf/add").enabled);
        verify(find("variant/0/own") && !find("variant/1/own") && !find("variant/2/own"));
        see("scorecard/parting").forceActiveFocus();
        keyClick(Qt.Key_Space);
        compare(see("comparison/clock").text.slice(0, 4), see("stage0/trial").text.slice(9, 13));
        comparison().seek(25);
        compare(see("stage1/summary").text.split(" · ")[0], "2 unread");
        verify(see("stage0/summary").text.startsWith("lag"));
        click("stage1/chooser");
        click("stage1/chooser/3");
        compare(see("stage1/name").text, "KIP-848");
        click("comparison/step");
        verify(comparison().now > 25 && comparison().now <= 40.1);
        click("comparison/play");
        comparison().advanceFrame(1000);
        verify(!comparison().playing);
        for (let variant = 0; variant < 4; ++variant)
            tryCompare(comparison().labOf(variant).session, "clock", "2:40.000");
        click("stage1/open");
        compare(lab.session.title, "A group at work · KIP-848");
    }

    function test_aChangeFromThisMomentKeepsTheSandboxsActions() {
        goTo(10);
        lab.sandbox.kill(1);
        goTo(70);
        enter();
        compareLists(scores(0), ["1", "1"]);
        click("variant/1/remove");
        click("whatIf/fromMoment");
        addVariant("consumers", "3");
        scored();
        compare(see("scorecard/stretch").text, "Counted for billing from 1:10 to 2:40");
        compareLists(scores(0), ["0*", "1"]);
        compare(comparison().partsAt, 70);
    }

    function test_whatKafkaRefusesIsNamedAndChangesNothing() {
        enter();
        addVariant("heartbeat.interval.ms", "1m");
        verify(see("change/error").text.includes("must be lower than session.timeout.ms=45000"));
        click("change/close");
        compare(comparison().names.length, 2);
        click("whatIf/fourWays");
        click("whatIf/page/1");
        click("sweep/variant");
        click("sweep/variant/3");
        compare(see("sweep/values").text, "45s, 50s, 55s, 60s");
        click("sweep/key");
        type("sweepSetting/search", "session.timeout.ms");
        click("sweepSetting/accept");
        tryVerify(() => find("sweep/error"));
        verify(see("sweep/error").text.includes("group.protocol is consumer"));
    }

    function test_longWorkCanBeCancelled() {
        enter();
        type("whatIf/length/field", "29d");
        keyClick(Qt.Key_Return);
        click("comparisonProgress/button");
        compare(see("comparisonProgress/text").text, "Cancelled.");
        verify(!see("whatIf/savePicture").enabled);
        type("whatIf/length/field", "1m");
        keyClick(Qt.Key_Return);
        scored();
        compare(comparison().length, 60);
    }

    function test_adviceShowsTheFailureBesideItsFix() {
        const badge = createTemporaryObject(badges, test, {lab: lab});
        verify(!badge.visible);
        compare(lab.sandbox.setProcessing("billing", "700ms"), "");
        verify(badge.visible);
        compare(badge.text, "2");
        badge.destroy();
        click("whatIfButton");
        click("whatIf/page/2");
        compare(see("advice/0/title").text, "A full batch outlasts the poll interval");
        compare(see("advice/1/fix").text, "Fix: Run 6 consumer processes.");
        click("advice/1/show");
        verify(comparison().playing);
        comparison().playing = false;
        scored();
        compare(scores(4)[0], "never");
        verify(see("score/4/1").best);
        verify(/^Time to catch up: never as it is, and [\d.]+ s with the fix\. To keep .* both runs have max\.poll\.records=214\.$/.test(see("advice/1/verdict").text));
    }

    function test_anotherRunStartsAFreshQuestion() {
        enter(2);
        lab.openExample(lab.examples.indexOf("A restart without a rebalance"));
        lab.playback.playing = false;
        scored();
        compareLists(comparison().names, ["As it is", "Dynamic"]);
        verify(!see("whatIf/trial/2").on);
        compareLists(scores(0), ["0*", "2"]);
    }
}
