import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Scrub"

    readonly property int above: 6
    readonly property int groove: 18
    readonly property int below: 30

    function xOf(time) {
        const track = see("track");
        return track.inset + (track.width - 2 * track.inset) * time / track.length;
    }

    // What the marks of one level say, from left to right.
    function marks(level) {
        settle();
        const track = see("track");
        const found = [];
        for (let x = 0; x < track.width; ++x) {
            const words = track.describe(x, level);
            if (words !== "" && !found.some(mark => mark.words === words))
                found.push({words: words, x: x + 6});
        }
        return found;
    }

    function arrive() {
        for (let frame = 0; frame < 10000 && /…/.test(lab.playback.paceText); ++frame)
            lab.playback.advanceFrame(0);
    }

    function test_eachKindHasItsMark() {
        openPaused("mishaps.yaml");
        compare(marks(above).map(mark => mark.words.split("\n")[1]), ["Kill b", "Add c", "Produce 10 to mail", "Kill m"]);
        compare(marks(below), []);
        goTo(75);
        verify(marks(above).some(mark => /No heartbeat from b for 10 s/.test(mark.words)));
        compare(marks(groove).filter(mark => /billing rebalances for/.test(mark.words)).length, 2);
        const records = marks(below);
        verify(/Records processed again: \d\d/.test(records[0].words));
        verify(/Records lost: 6/.test(records[records.length - 1].words));
    }

    function test_aMarkGoesToItsEventAndSelectsIt() {
        openPaused("mishaps.yaml");
        goTo(75);
        compare(lab.session.selectedEvent, 0);
        const mark = marks(above).find(each => /No heartbeat/.test(each.words));
        mouseMove(see("track"), mark.x, above);
        verify(/No heartbeat/.test(see("track/tip/body").text));
        mouseClick(see("track"), mark.x, above);
        verify(/No heartbeat from b/.test(see("caption").text));
        verify(mark.words.startsWith(see("clock").text));
        const selected = lab.session.selectedEvent;
        verify(selected > 0);
        goTo(5);
        lab.playback.showEvent(selected);
        verify(mark.words.startsWith(see("clock").text));
    }

    function test_draggingMovesEveryView() {
        openPaused("mishaps.yaml");
        goTo(60);
        settle();
        const track = see("track");
        mousePress(track, xOf(60), groove);
        mouseMove(track, xOf(40), groove);
        mouseMove(track, xOf(22), groove);
        mouseRelease(track, xOf(22), groove);
        fuzzyCompare(seconds(), 22, 0.5);
        verify(see("b/status").text.startsWith("Killed"));
        verify(!find("c"));
        compare(see("diagram").textOf(see("diagram").current - 1), "b: killed");
        verify(/^[4-7]\.\d\d partition-seconds/.test(see("lanes").summary));
    }

    function test_jumpingFromRebalanceToRebalance() {
        openPaused("mishaps.yaml");
        const times = [];
        for (let jump = 0; jump < 2; ++jump) {
            click("nextRebalance");
            arrive();
            verify(/A rebalance begins/.test(see("caption").text));
            times.push([see("clock").text, lab.session.selectedEvent]);
        }
        verify(seconds() > 50 && seconds() < 51 && times[0][1] > 0 && times[1][1] > times[0][1]);
        keyClick(Qt.Key_Left, Qt.ShiftModifier);
        compare([see("clock").text, lab.session.selectedEvent], times[0]);
        click("previousRebalance");
        compare([see("clock").text, see("toast").text], [times[0][0], "No rebalance began before this moment."]);
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        compare([see("clock").text, lab.session.selectedEvent], times[1]);
    }

    function test_aCalmGroupHasNoNextRebalance() {
        const before = [see("clock").text, see("track").length];
        click("nextRebalance");
        arrive();
        verify(/No rebalance comes/.test(see("toast").text));
        compare([see("clock").text, see("track").length], before);
    }
}
