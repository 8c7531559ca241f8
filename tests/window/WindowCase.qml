import QtQuick
import QtTest
import RebalanceLab

// Clicks the real controls. Time passes only when a test says so, and any QML warning fails it.
TestCase {
    id: test

    property Lab lab
    property Item bench
    // For work on other threads, in milliseconds. Under the sanitizers a sweep outlasts the usual five seconds.
    readonly property int patience: 120000

    height: 720
    visible: true
    when: windowShown
    width: 1280

    Component {
        id: labs

        Lab {
            playback.glides: false
        }
    }
    Component {
        id: benches

        Workbench {
            anchors.fill: parent
        }
    }

    function init() {
        failOnWarning(/.*/);
        Theme.animated = false;
        Theme.dark = false;
        Theme.textSize = 0;
        Preferences.reducedMotion = false;
        lab = labs.createObject(test);
        bench = benches.createObject(test, {lab: lab});
        pass(1);
    }

    function cleanup() {
        bench.destroy();
        wait(0);
        lab.destroy();
        wait(0);
    }

    function shownItems(item, found) {
        for (let index = 0; index < item.children.length; ++index) {
            const child = item.children[index];
            if (child.visible) {
                found.push(child);
                shownItems(child, found);
            }
        }
        return found;
    }

    // Only what a user can see, popups included.
    function find(name) {
        return shownItems(test.Window.contentItem, []).find(item => item.objectName === name);
    }

    function see(name) {
        const item = find(name);
        verify(item, name + " is not shown");
        return item;
    }

    // Drawing a frame runs the layouts.
    function settle() {
        grabImage(bench);
    }

    function click(name) {
        settle();
        const item = see(name);
        verify(item.mapToItem(test, 0, item.height / 2).y < test.height, name + " is out of view");
        mouseClick(item);
    }

    function type(name, text) {
        click(name);
        see(name).selectAll();
        for (const letter of text)
            keyClick(letter);
    }

    // Leaves the text on the clipboard.
    function copy(text) {
        const editor = Qt.createQmlObject("import QtQuick; TextEdit { visible: false }", test);
        editor.text = text;
        editor.selectAll();
        editor.copy();
        editor.destroy();
    }

    function seconds() {
        const parts = lab.session.clock.split(":");
        return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
    }

    function pass(time) {
        const goal = seconds() + time;
        lab.playback.seek(goal);
        while (seconds() < goal - 0.001)
            lab.playback.advanceFrame(0);
    }

    // Shows both lists when they differ.
    function compareLists(actual, expected) {
        compare(actual.join(" | "), expected.join(" | "));
    }

    function goTo(time) {
        pass(time - seconds());
    }

    // On Windows, the drive follows the third slash.
    function pathOf(file) {
        return decodeURIComponent(Qt.resolvedUrl(file)).replace(/^file:\/\/(\/(?=\w:))?/, "");
    }

    function openPaused(file) {
        lab.openUrl(Qt.resolvedUrl(file));
        lab.playback.playing = false;
    }

    function colorAt(item, x, y) {
        const point = item.mapToItem(bench, x, y);
        return grabImage(bench).pixel(Math.floor(point.x), Math.floor(point.y));
    }

    function stepUntil(pattern) {
        for (let steps = 0; steps < 80 && !pattern.test(see("caption").text); ++steps)
            click("step");
        verify(pattern.test(see("caption").text), pattern + " never came");
    }

    function generation() {
        return Number(see("billing/generation").text.split(" ").pop());
    }
}
