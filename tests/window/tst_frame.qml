import QtQuick
import QtQuick.Templates as T
import QtTest
import RebalanceLab

// The menus, the screens, and what makes the window usable without a mouse or sight.
WindowCase {
    id: test

    name: "Frame"

    SignalSpy {
        id: announcements

        signalName: "announced"
        target: Announcer
    }

    function test_captionsAreAnnouncedExceptAtSpeed() {
        click("c2/kill");
        announcements.clear();
        announcements.wait();
        compare(announcements.signalArguments[0][0].Accessible.name, lab.session.caption);
        keyClick("5");
        keyClick(Qt.Key_Space);
        click("c1/kill");
        wait(450);
        lab.playback.playing = false;
        compare(announcements.count, 1);
    }

    function test_aLessonIsReadOutStepByStep() {
        const heard = pattern => tryVerify(() => Array.from(announcements.signalArguments).some(each => pattern.test(each[0].Accessible.name)));
        click("courseButton");
        tryVerify(() => find("courseMap"));
        const course = findChild(bench, "course");
        verify(course.add(pathOf("own-lesson.yaml")));
        course.player.goTo(1);
        announcements.clear();
        heard(/^Predict\n[^]*\nA: .*\nB: .*$/);
        click("answer/0");
        click("lesson/next");
        announcements.clear();
        heard(/A: .*\nWrong\.\n.+\nB: .*\nRight\./);
    }

    function test_aLessonsLinkLeadsBackToIt() {
        click("courseButton");
        tryVerify(() => find("courseMap"));
        bench.lessons.open("idle-consumers");
        keyClick(Qt.Key_L, Qt.ControlModifier);
        verify(!find("link/moment"));
        type("link/site", "ftp://x");
        click("link/accept");
        verify(/must look like/.test(see("link/error").text));
        type("link/site", "example.org/lab/");
        click("link/accept");
        compare(Preferences.site, "example.org/lab/");
        bench.lessons.showMap();
        keyClick(Qt.Key_2, Qt.ControlModifier);
        keyClick(Qt.Key_V, Qt.ControlModifier);
        verify(bench.presentsLesson);
        compare(bench.lessons.lessonId, "idle-consumers");

        copy("https://example.org/lab/#lesson=none");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        verify(/no lesson 'none'/.test(see("linkError/text").text));
    }

    function test_aSwitchTellsItsStateAndDoesNotKeepItsOwn() {
        const toggle = see("c1/static");
        click("c1/static");
        verify(toggle.on && toggle.checked);
        lab.undo();
        verify(!toggle.on && !toggle.checked);
    }

    function test_menusOpenByTheirLetters() {
        keyClick(Qt.Key_E, Qt.AltModifier);
        verify(!see("menu/undo").enabled);
        keyClick(Qt.Key_A);
        verify(find("c4") && !find("c5"), "A is the menu's letter here, and not the window's key as well");
        keyClick(Qt.Key_F10);
        compare(see("menu/save").keyName, "Ctrl+S");
        keyClick(Qt.Key_X);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        lab.playback.playing = false;
        compare(see("title").text, "A group forms");
        verify(!find("menu/save"));
    }

    function test_aDialogKeepsTheWindowsKeysOut() {
        keyClick(Qt.Key_F1);
        keyClick(Qt.Key_T);
        verify(!Theme.dark);
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_T);
        verify(Theme.dark);
    }

    function test_theSandboxPlaysOnlyInView() {
        keyClick(Qt.Key_Space);
        keyClick(Qt.Key_1, Qt.ControlModifier);
        verify(!lab.playback.playing && !find("undoButton") && !find("title") && !find("branches"));
        click("sandboxScreenButton");
        verify(lab.playback.playing);
        keyClick(Qt.Key_Space);
        click("whatIfButton");
        keyClick(Qt.Key_2, Qt.ControlModifier);
        verify(find("title") && !lab.playback.playing);
    }

    function test_theTopBarFitsTheSmallestWindow_data() {
        return [0, 1, 2].map(size => ({tag: String(size), size: size}));
    }

    function test_theTopBarFitsTheSmallestWindow(row) {
        Theme.textSize = row.size;
        bench.anchors.fill = undefined;
        bench.width = Math.min(1280, 1024 * Theme.growth);
        bench.height = 720;
        settle();
        let end = 0;
        for (const name of ["fileMenu", "helpMenu", "courseButton", "whatIfButton", "sandboxButton", "title", "branches", "redoButton"]) {
            const left = see(name).mapToItem(bench, 0, 0).x;
            verify(left >= end, name + " overlaps");
            end = left + see(name).width;
        }
        verify(end <= bench.width);
        verify(see("title").parent.width >= 200, "room for a title and a badge");
    }

    function test_preferencesTakeEffectAtOnce() {
        Theme.animated = true;
        lab.playback.glides = true;
        keyClick(Qt.Key_Comma, Qt.ControlModifier);
        click("preferences/textSize/2");
        compare(see("c1/status").font.pixelSize, 18);
        click("preferences/motion/1");
        verify(Theme.motion === 0 && !lab.playback.glides);
        click("preferences/motion/0");
        verify(Theme.motion > 0 && lab.playback.glides);
    }

    function shortcutsIn(object, found) {
        if (object instanceof Shortcut)
            return found.concat(object.sequence ? [object.sequence] : Array.from(object.sequences).slice(0, 1));
        for (let index = 0; index < (object.data?.length ?? 0); ++index)
            found = shortcutsIn(object.data[index], found);
        return found;
    }

    function test_theSheetListsEveryShortcut() {
        keyClick("?");
        const listed = shownItems(test.Window.contentItem, []).filter(item => item.objectName === "shortcut").map(item => item.keys).join(", ");
        const names = listed.replace(/→/g, "Right").replace(/←/g, "Left").replace(/↑/g, "Up").replace(/↓/g, "Down").replace(/−/g, "-").replace("1 … 9", "1, 2, 3, 4, 5, 6, 7, 8, 9").split(", ");
        const used = shortcutsIn(see("fileMenu").menuBar.parent, shortcutsIn(see("stage").parent.parent.parent, []));
        verify(used.includes("Ctrl+S") && used.includes("Space"));
        compareLists(used.filter(keys => !names.includes(keys)), []);
    }

    function verifyNames() {
        settle();
        const controls = shownItems(test.Window.contentItem, []).filter(item => item.activeFocusOnTab || item instanceof T.AbstractButton || item instanceof T.Slider || item instanceof TextInput);
        verify(controls.length > 20);
        // Qt names a button by its text once a screen reader is there.
        const nameOf = item => item.Accessible.name || (item instanceof T.AbstractButton ? item.text : "");
        compareLists(controls.filter(item => !/[\w가-힣]/.test(nameOf(item))).map(item => item + item.objectName), []);
    }

    function test_everyControlHasAName() {
        click("billing/add");
        keyClick(Qt.Key_I);
        verifyNames();
        keyClick(Qt.Key_I);
        for (const tab of ["chartsTab", "offsetsTab", "recordsTab", "consoleTab", "stepsTab", "sandboxButton", "billing/settings"]) {
            click(tab);
            verifyNames();
        }
        for (const opener of ["fileMenu", "editMenu", "viewMenu", "helpMenu", "branches", "c1/more", "speed"]) {
            click(opener);
            verifyNames();
            keyClick(Qt.Key_Escape);
        }
        for (const keys of ["F1", "Ctrl+,", "Ctrl+E"]) {
            keySequence(keys);
            verifyNames();
            keyClick(Qt.Key_Escape);
        }
        bench.document.openUrls(["before.txt", "after.txt", "application.yml"].map(name => Qt.resolvedUrl("pastes/" + name)));
        verifyNames();
    }

    function test_tabReachesEveryButtonAndShowsWhereItIs() {
        click("sandboxButton");
        settle();
        const buttons = shownItems(bench, []).filter(item => item instanceof T.AbstractButton && item.enabled);
        const reached = new Set();
        for (let presses = 0; presses < buttons.length + 30; ++presses) {
            keyClick(Qt.Key_Tab);
            const item = test.Window.activeFocusItem;
            reached.add(item);
            const outlined = part => part.border?.width >= 2 && Qt.colorEqual(part.border.color, Theme.accent);
            verify(shownItems(item, []).some(outlined), item + " does not show its focus");
        }
        compareLists(buttons.filter(item => !reached.has(item)).map(item => item.text), []);
    }

    function test_keysForWhatThePointerDoes() {
        settle();
        const before = see("dataPanel").height;
        keyClick(Qt.Key_Up, Qt.ControlModifier);
        verify(see("dataPanel").height > before + 20);
        lab.openExample(lab.examples.indexOf("Two groups, one topic"));
        lab.playback.playing = false;
        keyClick("g");
        compare(lab.session.focusedGroup, 1);
        keyClick("g");
        compare(lab.session.focusedGroup, 0);
    }
}
