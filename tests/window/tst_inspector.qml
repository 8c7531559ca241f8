import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Inspector"

    function lines() {
        settle();
        return shownItems(see("inspector"), []).filter(item => item.objectName === "inspector/line").map(item => [item.view.label, item.view.value, item.view.other].join("|"));
    }

    function verifyLine(pattern) {
        verify(lines().some(line => pattern.test(line)), pattern + " is not among\n" + lines().join("\n"));
    }

    function clickAt(name, x, y) {
        settle();
        mouseClick(see(name), x, y);
    }

    function test_whyLeadsBackAndEachLinkIsAMoment() {
        click("c2/kill");
        stepUntil(/c1 is given/);
        keyClick(Qt.Key_W);
        keyClick(Qt.Key_I);
        verify(!find("inspector"));
        click("why");
        verifyLine(/^Generation 2 began/);
        verifyLine(/^c2's session expired.*\|session.timeout.ms$/);
        click("cause/c2 was killed");
        compare(seconds(), 1);
        verify(/c2 is killed/.test(see("caption").text));
        click("cause/Generation 2 began");
        verify(seconds() > 40);
        click("inspector/close");
        verify(!find("inspector"));
    }

    function test_underKip848TheBrokersSettingsAreNamed() {
        openPaused("kip848-settings.yaml");
        click("billing/add");
        stepUntil(/GroupMaxSizeReached/);
        click("why");
        verifyLine(/^c3 met GroupMaxSizeReachedException.*\|group.consumer.max.size$/);
        click("inspector/close");
        click("c2/kill");
        stepUntil(/No heartbeat from c2 for 45 s .group.consumer.session.timeout.ms/);
        click("why");
        verifyLine(/^c2's session expired.*\|group.consumer.session.timeout.ms$/);
        click("c1/status");
        verifyLine(/^group.consumer.heartbeat.interval.ms\|5000/);
    }

    function test_aGroupsOwnSessionIsSetWithoutARestartAndNamed() {
        openPaused("kip848-settings.yaml");
        click("billing/settings");
        const field = see("setting/consumer.session.timeout.ms");
        field.forceActiveFocus();
        for (const digit of "55000")
            keyClick(digit);
        compare(see("settings/apply").text, "Apply");
        click("settings/apply");
        pass(10);
        click("c2/kill");
        stepUntil(/No heartbeat from c2 for 55 s .consumer.session.timeout.ms/);
        click("why");
        verifyLine(/^c2's session expired: no heartbeat for 55 s.*\|consumer.session.timeout.ms$/);
        click("c1/status");
        verifyLine(/^consumer.session.timeout.ms\|55000/);
        verify(!lines().some(line => /next start will have/.test(line)));
    }

    function test_aConsumerShowsItsThreadsAndFollowsTheMoment() {
        click("c1/status");
        compare(see("inspector/title").text, "c1");
        verifyLine(/^Heartbeat thread/);
        verifyLine(/^max.poll.records\|500/);
        click("c1/more");
        click("c1/hang");
        verifyLine(/^Why is it idle/);
        verifyLine(/^Doing\|stuck/);
        click("billing/add");
        pass(10);
        clickAt("billing/coordinator", 20, 20);
        verifyLine(/^No JoinGroup yet from c1/);
        click("inspector/back");
        compare(see("inspector/title").text, "c1");
    }

    function test_theLeadersAnswerStandsBesideAFollowers() {
        click("billing/add");
        stepUntil(/Generation 2 begins/);
        click("c2/response");
        compare(see("inspector/title").text, "JoinGroup response");
        verifyLine(/^members\|c.-[^|]*orders[^|]*\|\[\]$/);
        stepUntil(/sends the plan/);
        click("c1/request");
        verifyLine(/^2. The order of range/);
        verifyLine(/^c3 → c4\|P5/);
    }

    function test_aMessageInFlightIsDroppedAndThatCanBeUndone() {
        click("c2/stop");
        stepUntil(/LeaveGroup/);
        click("c2/request");
        click("inspector/Drop it");
        pass(10);
        compare(generation(), 1);
        click("undoButton");
        pass(10);
        compare(generation(), 2);
    }

    function test_aRecordTellsWhyItCameTwice() {
        lab.openExample(lab.examples.indexOf("Killed in the middle of a batch"));
        lab.playback.playing = false;
        pass(80);
        clickAt("P2", 14, 10);
        compare(see("inspector/title").text, "orders-2");
        verifyLine(/moved to c1/);
        click("inspector/" + lines().find(line => /processed twice/.test(line)).split("|")[0]);
        verifyLine(/^Processed by c2/);
        verifyLine(/^c2 was killed/);
        clickAt("P0", 120, 18);
        verify(/^Record \d+ of orders-0/.test(see("inspector/title").text), see("inspector/title").text);
    }

    function test_theKeyboardReachesWhatTheMouseDoes() {
        for (const [name, title] of [["orders-2", /orders-2|P2/], ["billing/inspect", /[Cc]oordinator/]]) {
            for (let tabs = 0; tabs < 120 && !see(name).activeFocus; ++tabs)
                keyClick(Qt.Key_Tab);
            keyClick(Qt.Key_Return);
            verify(title.test(see("inspector/title").text), see("inspector/title").text);
        }
    }
}
