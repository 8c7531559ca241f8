import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Sequence"

    function rows() {
        settle();
        const diagram = see("diagram");
        return Array.from({length: diagram.count}, (_, row) => diagram.textOf(row));
    }

    function matching(pattern) {
        return rows().filter(row => pattern.test(row));
    }

    function clickRow(row) {
        const diagram = see("diagram");
        for (let turn = 0; turn < 200 && (diagram.yOf(row) < 40 || diagram.yOf(row) > diagram.height - 8); ++turn)
            mouseWheel(diagram, 100, 60, 0, diagram.yOf(row) < 40 ? 60 : -60);
        mouseClick(diagram, 100, diagram.yOf(row));
    }

    function test_aJoinIsToldInOrder() {
        click("billing/add");
        pass(10);
        compareLists(matching(/^c4|Rebalance|Stable/), ["c4: starts", "c4 → FindCoordinator · to broker 1", "c4 ← FindCoordinator · broker 1", "c4 → JoinGroup", "c4 ← JoinGroup · MEMBER_ID_REQUIRED", "c4 → JoinGroup · held, 1 of 4", "PreparingRebalance", "CompletingRebalance · generation 2", "c4 ← JoinGroup · generation 2", "c4 → SyncGroup", "Stable · generation 2", "c4 ← SyncGroup · P5", "c4: assigned · P5"]);
        compare(see("diagram").current, see("diagram").count - 1);
    }

    function test_aClickGoesThereAndKeepsTheFuture() {
        openPaused("mishaps.yaml");
        goTo(60);
        const all = rows();
        const timer = all.indexOf("removes b · no heartbeat for 10 s");
        lab.playback.playing = true;
        clickRow(timer);
        verify(!lab.playback.playing);
        verify(/No heartbeat from b/.test(see("caption").text));
        verify(see("diagram").describe(timer).startsWith(see("clock").text));
        const selected = lab.session.selectedEvent;
        verify(selected > 0);
        compare(rows().slice(0, -1), all.slice(0, -1));
        clickRow(all.indexOf("c: starts"));
        compare(see("clock").text, "0:50.000");
        verify(lab.session.selectedEvent > selected);
    }

    function test_enlargingKeepsThePresentRowInView() {
        openPaused("mishaps.yaml");
        goTo(90);
        for (let turn = 0; turn < 2; ++turn)
            keyClick(Qt.Key_Left, Qt.ShiftModifier);
        keyClick(Qt.Key_Right);
        const diagram = see("diagram");
        const inView = () => diagram.rowAt(diagram.yOf(diagram.current)) >= 0 && diagram.yOf(diagram.current) < diagram.height;
        verify(diagram.current < diagram.count - 20);
        click("protocolPanel/enlarge");
        verify(inView());
        diagram.scrollTo(1);
        verify(!inView());
        click("step");
        verify(inView());
    }

    function test_theArrowKeysWalkTheRows() {
        click("billing/add");
        pass(10);
        clickRow(rows().indexOf("c4: starts"));
        const diagram = see("diagram");
        const start = diagram.current;
        diagram.forceActiveFocus();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Down);
        verify(diagram.current > start && seconds() > 1);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Up);
        compare(diagram.current, start);
    }

    function test_heartbeatsFoldAndUnfold() {
        goTo(9.5);
        click("protocolPanel/enlarge");
        compare(rows().slice(3), ["9 s of routine traffic"]);
        clickRow(3);
        verify(see("unfold").checked);
        compare(matching(/routine/), []);
        verify(matching(/^c1 → Heartbeat/).length >= 3);
        verify(matching(/^c2 → OffsetCommit · P2 at/).length >= 1);
        const before = matching(/^c1 → Heartbeat/).length;
        pass(3);
        compare(matching(/^c1 → Heartbeat/).length, before + 1);
        clickRow(rows().indexOf("c2 → Heartbeat"));
        verify(/c2's heartbeat thread/.test(see("caption").text));
        click("unfold");
        compare(rows().slice(3), ["12 s of routine traffic"]);
    }

    function test_filterByTypeAndMember() {
        click("billing/add");
        pass(10);
        const all = rows();
        click("filter");
        click("filter/JoinGroup");
        compare(matching(/JoinGroup/), []);
        compare(matching(/SyncGroup/).length, 8);
        click("filter/OffsetFetch");
        compare(matching(/OffsetFetch/).length, 8);
        click("filter/c1");
        compare(matching(/^c1/), []);
        click("filter/c4/only");
        compareLists(matching(/SyncGroup|Stable/), ["c4 → SyncGroup", "Stable · generation 2", "c4 ← SyncGroup · P5"]);
        click("filter/notes");
        compare(matching(/Stable|assigned/), []);
        click("filter/reset");
        compare(rows(), all);
    }

    function test_itShowsTheGroupInFocus() {
        openPaused("mishaps.yaml");
        goTo(75);
        compare(matching(/^m\b/), []);
        lab.session.focusedGroup = 1;
        compare(matching(/killed/), ["m: killed"]);
    }
}
