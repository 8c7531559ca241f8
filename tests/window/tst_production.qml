import QtQuick
import QtTest
import RebalanceLab

// Protocols, faults and the fate of records, each brought about by its control.
WindowCase {
    name: "Production"

    function choose(owner, item) {
        click(owner + "/more");
        click(owner + "/" + item);
    }

    function openExample(title) {
        lab.openExample(lab.examples.indexOf(title));
        lab.playback.playing = false;
    }

    function test_oneSwitchChangesTheProtocol() {
        compare(see("billing/protocol").text, "Eager");
        click("billing/static");
        pass(10);
        click("billing/protocol");
        click("billing/protocol/2");
        verify(/switches to KIP-848/.test(see("caption").text));
        pass(20);
        verify(/group epoch/.test(see("billing/generation").text));
        click("billing/add");
        stepUntil(/no barrier, no leader/);
        verify(/^awaits P/.test(see("c4/progress").text));
        stepUntil(/tells c. to give up/);
        stepUntil(/is Stable/);
        compare(see("c4/progress").text, see("c4").view.partitions[0]);
        click("billing/protocol");
        click("billing/protocol/1");
        pass(20);
        compare(see("billing/protocol").text, "Cooperative");
        compare(see("c4/status").text, "Consuming");
    }

    function test_springBacksOffAndThenSendsADeadLetter() {
        openExample("Spring and a record that keeps failing");
        stepUntil(/try 1 of 4. Spring sleeps for 5 s/);
        pass(2);
        verify(/^Backing off 0:0/.test(see("c2/status").text));
        click("codeTab");
        click("c2/rings");
        verify(/^sleeps for another/.test(see("code/loop/lit").view.remark));
        pass(20);
        click("recordsTab");
        settle();
        compare([see("mishap/0").text, see("story/0").text], ["1 skipped", "sent to the dead-letter topic"]);
        compare(see("caption").text, "Record 220 of orders-2 was skipped: it went to the dead-letter topic.");
    }

    function test_aGroupsSettingsMoveItToSpring() {
        click("billing/settings");
        verify(find("choice/commit") && !find("choice/ack-mode"));
        see("choice/client").chosen(1);
        verify(!find("choice/commit") && find("choice/ack-mode"));
        compare([see("choice/enable.auto.commit").text, see("settings/apply").text], ["false", "Apply and restart 3 consumers"]);
        click("settings/apply");
        pass(20);
        verify(/^c1-0-/.test(see("c1").view.memberId) && see("c1").view.notes.startsWith("Spring"));
    }

    function test_aThrowIsNamedAndExplained() {
        choose("c1", "throw");
        pass(3);
        compare(see("c1/problem").text, "RuntimeException");
        verify(/nothing caught it/.test(see("c1/explanation").text));
    }

    function test_aKillMidBatchShowsItsDuplicates() {
        openExample("Killed in the middle of a batch");
        verify(!find("P2/duplicated"));
        pass(80);
        verify(Number(see("P2/duplicated").text) >= 50);
        verify(/duplicates/.test(see("billing/duplicates").text));
        click("recordsTab");
        settle();
        verify(/duplicated$/.test(see("mishap/0").text));
        verify(/^by c2 at 0:0.*, then c[13] at 0:5/.test(see("story/0").text), see("story/0").text);
    }

    function test_theTotalsAddUpWithLosses() {
        openExample("Auto-commit and worker threads");
        click("recordsTab");
        pass(9);
        settle();
        const total = term => Number(see("total/" + term).text.replace(",", ""));
        verify(total(3) > 50);
        compare(total(0), total(1) + total(2) + total(3) + total(4));
        verify(see("P2/lost"));
        compare(see("story/0").text, "dropped by c2 at 0:08");
        click("story/0");
        verify(see("cause/c2 was killed"));
    }

    function test_cutOffFromItsCoordinatorTwoReadOnePartition() {
        choose("c1", "isolate");
        compare(see("c1/cut").text, "cut off");
        pass(60);
        compare(see("P0/tag").text, "2 readers");
        choose("c1", "reconnect");
        pass(10);
        verify(!find("P0/tag") && !find("c1/cut"));
        choose("c1", "disconnect");
        compare(see("P0/tag").text, "unread");
    }

    function test_killingABrokerMovesTheCoordinator() {
        compare(see("broker1/role").text, "billing");
        click("broker1/kill");
        compare(see("P0/tag").text, "offline");
        pass(3);
        compare(see("P1/tag").text, "held back");
        pass(12);
        verify(!find("P1/tag"));
        compare(see("broker2/role").text, "billing");
        compare(generation(), 1);
        click("broker2/role");
        verify(/^__consumer_offsets-\d+$/.test(see("offsetsLog/title").text));
        verify(see("offsetsLog/rows").count > 6);
        keyClick(Qt.Key_Right);
        verify(seconds() > 16);
        keyClick(Qt.Key_Escape);
        verify(!find("offsetsLog/title"));
        click("broker1/start");
        compare(see("broker1/role").text, "keeps copies");
    }

    function test_aTopicGrowsIsPoisonedAndExpires() {
        choose("orders", "addPartitions");
        type("addPartitions/total/field", "2");
        click("addPartitions/accept");
        verify(/can only grow/.test(see("addPartitions/error").text));
        type("addPartitions/total/field", "7");
        click("addPartitions/accept");
        compare(see("P6/tag").text, "no owner");
        // The running producer has not noticed P6 yet, but a new one has.
        compare(lab.sandbox.produce("orders", "7", "", "", ""), "");
        choose("orders", "retention");
        type("retention/keep/field", "5000");
        type("retention/segment/field", "500");
        type("retention/check/field", "500");
        click("retention/accept");
        choose("orders", "poison");
        click("poison/accept");
        pass(15);
        compare(see("c1/problem").text, "RuntimeException");
        verify(see("P6/skipped"));
    }

    function test_aGroupRollsAndIsReset() {
        choose("billing", "rollingRestart");
        type("rollingRestart/config/field", "max.poll.recrods=5");
        click("rollingRestart/accept");
        verify(/did you mean 'max.poll.records'/.test(see("rollingRestart/error").text));
        type("rollingRestart/config/field", "max.poll.records=5");
        click("rollingRestart/accept");
        pass(12);
        verify(/^Starts in/.test(see("c2/status").text));
        pass(30);
        choose("billing", "resetOffsets");
        click("resetOffsets/accept");
        verify(/only while the group is empty/.test(see("resetOffsets/error").text));
        click("resetOffsets/close");
        for (const name of ["c1", "c2", "c3"])
            click(name + "/stop");
        pass(2);
        choose("billing", "resetOffsets");
        click("resetOffsets/accept");
        verify(/are reset: P0 at 0/.test(see("caption").text));
    }

    function test_aProcessHoldsSeveralMembers() {
        choose("billing", "addProcess");
        type("addProcess/concurrency/field", "2");
        type("addProcess/config/field", "workers=4");
        click("addProcess/accept");
        pass(10);
        verify(/^Workers: 4/.test(see("c4-0/status").text));
        click("c4-1/kill");
        verify(/^Killed/.test(see("c4-0/status").text));
    }

    function test_troubleDownstreamShowsAsRecordDelay() {
        compare(see("billing/delay").text, "");
        choose("billing", "downstream");
        click("downstream/accept");
        pass(50);
        verify(/worst \d\d s/.test(see("billing/delay").text), see("billing/delay").text);
    }

    function test_trafficCanSpike() {
        choose("orders", "traffic");
        click("traffic/accept");
        verify(/writes 24 records\/s for .*, and then goes back/.test(lab.session.caption), lab.session.caption);
    }

    function test_aFrozenProcessLosesItsSession() {
        choose("c2", "freeze");
        pass(55);
        compare(generation(), 2);
        pass(15);
        compare(generation(), 3);
    }
}
