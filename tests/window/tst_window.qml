import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "Window"

    function test_addAndFollowTheRebalance() {
        click("billing/add");
        compare(see("c4/status").text, "Finding the coordinator");
        stepUntil(/gives c4 a member id/);
        compare(see("c4/response").view.note, "MEMBER_ID_REQUIRED here is your id");
        stepUntil(/admits c4/);
        compare([see("c4/request").view.label, see("c4/request").view.progress], ["JoinGroup", 1]);
        stepUntil(/c1 gives up P0 and P1/);
        compare(see("c1").view.partitionCount, 0);
        stepUntil(/the leader, gets the member list/);
        compare([see("c1/request").view.label, see("c1/request").view.note], ["SyncGroup", "the plan c1 P0 P1 c2 P2 P3 c3 P4 c4 P5"]);
        stepUntil(/c4 is given P5/);
        compare(generation(), 2);

        const here = [see("caption").text, see("clock").text];
        click("stepBack");
        compare(see("c4").view.partitionCount, 0);
        keyClick(Qt.Key_Right);
        compare([see("caption").text, see("clock").text], here);
    }

    function test_killAndStart() {
        click("c2/kill");
        pass(30);
        verify(see("c2/status").text.startsWith("Killed"));
        verify(see("c2").view.session > 0.2 && see("c2").view.session < 0.4);
        compare(see("P2").view.tag, "unread");
        verify(Number(see("P2").view.lag) > 30);
        compare(generation(), 1);
        stepUntil(/No heartbeat from c2 for 45 s/);
        pass(15);
        compare(see("c1").view.partitions, ["P0", "P1", "P2"]);
        click("c2/start");
        pass(10);
        compare([generation(), see("c2").view.partitionCount], [3, 2]);
    }

    function test_staticSwitch() {
        click("c2/static");
        verify(/this one restart still rebalances/.test(see("caption").text));
        verify(!find("offer"));
        pass(5);
        compare(generation(), 2);
        const before = [see("c2/memberId").text, String(see("c2").view.partitions)];
        click("offer");
        stepUntil(/No rebalance/);
        pass(1);
        compare(generation(), 2);
        verify(see("c2/memberId").text !== before[0]);
        compare(String(see("c2").view.partitions), before[1]);

        click("c2/static");
        pass(10);
        see("ghost");
        pass(45);
        verify(!find("ghost"));
        compare(generation(), 3);
    }

    function test_stopRestartHangAndTheGroupSwitch() {
        click("c3/stop");
        pass(5);
        compare([see("c3/status").text, generation()], ["Stopped", 2]);
        click("billing/static");
        pass(10);
        const settled = generation();
        click("c1/restart");
        pass(10);
        compare([see("c1").view.partitionCount, generation()], [3, settled]);
        click("c2/more");
        click("c2/hang");
        pass(150);
        compare(see("c2/status").text, "Hung");
        fuzzyCompare(see("c2").view.poll, 0.5, 0.01);
        click("c2/stop");
        verify(/only its stuck poll thread/.test(see("caption").text));
        click("c2/more");
        click("c2/hang");
        pass(1);
        verify(see("c2/status").text.startsWith("Stopped"));
    }

    function test_playbackKeysAndReset() {
        keyClick(Qt.Key_Space);
        verify(lab.playback.playing);
        click("play");
        verify(!lab.playback.playing);
        keyClick("7");
        compare(see("speed").text, "10×");
        keyClick("-");
        compare(see("speed").text, "5×");
        click("speed");
        click("speed/0");
        compare(see("speed").text, "Story pace");
        keyClick("a");
        pass(5);
        keyClick("r");
        compare(see("clock").text, "0:00.000");
        pass(20);
        verify(!find("c4"));
        click("undo");
        see("c4");
        click("themeButton");
        verify(Theme.dark);
    }

    function test_theTableAndTheStepsFollowTheMoment() {
        const row = () => {
            settle();
            return shownItems(see("offsets"), []).filter(item => item.cells)[1].cells;
        };
        click("offsetsTab");
        pass(3);
        compare(Number(row()[5]), row()[4] - row()[3]);
        compare(row()[5], see("P0").view.lag);
        click("c1/stop");
        pass(5);
        compare(row()[8], "c2");
        click("stepsTab");
        settle();
        const told = see("steps/3").text;
        click("steps/3");
        compare(see("caption").text, told);
    }

    function test_buildInTheSandbox() {
        click("sandboxButton");
        click("topics/button");
        type("addTopic/partitions/field", "0");
        click("addTopic/accept");
        compare(see("addTopic/error").text, "partitions must be at least 1, not 0");
        type("addTopic/partitions/field", "2");
        keyClick(Qt.Key_Return);
        click("producers/button");
        click("addProducer/accept");
        click("groups/button");
        click("addGroup/accept");
        type("web/rate/field", "40");
        keyClick(Qt.Key_Return);
        compare(see("caption").text, "web now writes 40 records/s.");
        type("analytics/processing/field", "1ms");
        keyClick(Qt.Key_Return);
        pass(10);
        compare(see("c5").view.partitions, ["P1"]);
        click("sandbox/orders");
        click("produce/accept");
        compare(see("caption").text, "Records are appended to orders: 100 at once.");
    }

    function test_aFieldGivesTheKeysBack() {
        click("sandboxButton");
        type("billing/processing/field", "fast");
        keyClick(Qt.Key_Return);
        verify(see("billing/processing/field").wrong);
        click("P3");
        keyClick(Qt.Key_Space);
        verify(lab.playback.playing);
        lab.playback.playing = false;
    }

    function test_settingsAreCheckedAndRestartTheConsumer() {
        click("c1/more");
        click("c1/settings");
        type("setting/session.timeout.ms", "2000");
        verify(/must be lower than/.test(see("settings/error").text));
        verify(!see("settings/apply").enabled);
        type("setting/session.timeout.ms", "4000");
        compare(see("settings/apply").text, "Apply and restart c1");
        click("settings/apply");
        pass(5);
        compare(see("c1").view.problem, "InvalidSessionTimeoutException");
    }

    function test_aCooperativeGroupKeepsReading() {
        click("billing/settings");
        type("setting/partition.assignment.strategy", "cooperative-sticky");
        click("settings/apply");
        pass(15);
        const before = generation();
        click("billing/add");
        stepUntil(/c1 sends JoinGroup, but goes on reading/);
        compare([see("c1/status").text, see("c1").view.partitionCount], ["Rejoining, still reading", 2]);
        stepUntil(/gives up only/);
        pass(10);
        compare([generation(), see("c4").view.partitionCount], [before + 2, 1]);
    }

    function test_tabScrollsToAHiddenSetting() {
        click("billing/settings");
        click("setting/subscribe");
        for (let presses = 0; presses < 30 && !see("setting/processing").activeFocus; ++presses)
            keyClick(Qt.Key_Tab);
        type("setting/processing", "2s");
        compare(see("settings/apply").text, "Apply");
        click("settings/apply");
        compare(see("caption").text, "billing runs with processing=2s from now on.");
    }

    function test_aBadFileLeavesTheRunAlone() {
        click("billing/add");
        const before = [see("title").text, see("clock").text];
        lab.openUrl(Qt.resolvedUrl("broken.yaml"));
        verify(/broken.yaml:4: there is no topic 'order'; did you mean 'orders'\?/.test(see("openError/text").text));
        click("openError/close");
        compare([see("title").text, see("clock").text], before);
        see("c4");
    }

    function test_everyExampleOpens() {
        for (let index = 0; index < lab.examples.length; ++index) {
            click("examples");
            click("examples/" + index);
            lab.playback.playing = false;
            pass(20);
            compare(see("title").text, lab.examples[index]);
            verify(!see("stage").interactive, "the stage must not need scrolling");
        }
    }

    function test_aCrowdBecomesAMapAndNamesStayText() {
        lab.openUrl(Qt.resolvedUrl("crowd.yaml"));
        lab.playback.playing = false;
        pass(10);
        verify(!find("c1"));
        mouseClick(see("<i>g</i>/map"), 5, 5);
        click("c1/kill");
        verify(see("c1/status").text.startsWith("Killed"));
        for (const item of shownItems(test.Window.contentItem, []))
            verify(!(item instanceof Text) || item.textFormat === Text.PlainText && item.font.pixelSize >= 12);
        pass(60);
        verify(see("caption").text.includes("<i>g</i>"));
        compareLists(see("caption").names, ["<i>g</i>"]);
    }
}
