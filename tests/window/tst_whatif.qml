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
        tryVerify(() => comparison().ready);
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
        tryVerify(() => see("sweepChart").sweep.ready);
        settle();
    }

    function test_wouldStaticMembershipHelpAndWithWhatSession() {
        enter();
        see("whatIf/hint");
        compare(see("scorecard/parting").text, "The runs never part.");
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
        lab.sandbox.kill(0);
        enter(0);
        click("whatIf/page/1");
        sweep();
        click("sweep/open/3");
        click("unsaved/close");
        compare(lab.session.title, "A group at work");
        Preferences.language = "ko";
        wait(0);
        Preferences.language = "en";
        wait(0);
        verify(see("sweep/open/3").visible);
    }

    function test_fourWaysShareOneClock() {
        enter(0);
        click("whatIf/fourWays");
        scored();
        compareLists(comparison().names, ["Eager", "Static", "Cooperative", "KIP-848"]);
        verify(!see("whatIf/add").enabled);
        verify(find("variant/0/own") && !find("variant/1/own") && !find("variant/2/own"));
        click("scorecard/parting");
        verify(see("comparison/clock").text.startsWith("0:15."));
        comparison().seek(25);
        compare(see("stage1/summary").text.split(" · ")[0], "2 unread");
        verify(see("stage0/summary").text.startsWith("lag"));
        click("stage1/chooser");
        click("stage1/chooser/3");
        compare(see("stage1/name").text, "KIP-848");
        click("comparison/step");
        verify(comparison().now > 25 && comparison().now <= 35.1);
        click("comparison/play");
        comparison().advanceFrame(1000);
        verify(!comparison().playing);
        for (let variant = 0; variant < 4; ++variant)
            tryCompare(comparison().labOf(variant).session, "clock", "2:35.000");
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
        click("sweep/run");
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
