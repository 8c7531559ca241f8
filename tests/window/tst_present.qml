import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Present"

    function present() {
        keyClick(Qt.Key_F5);
        see("presenter");
        settle();
    }
    function leave() {
        for (let presses = 0; presses < 4 && find("presenter"); ++presses)
            keyClick(Qt.Key_Escape);
        verify(!find("presenter"));
    }
    function presentLesson(step) {
        click("courseButton");
        tryVerify(() => find("courseMap"));
        const course = findChild(bench, "course");
        verify(course.add(pathOf("own-lesson.yaml")));
        course.player.goTo(step);
        present();
        return course;
    }
    function changes() {
        return shownItems(bench, []).filter(item => item.objectName === "board/change").map(item => item.text);
    }

    function test_aClickerStepsThroughTheRun() {
        const before = Window.visibility;
        const hidden = findChild(see("stage"), "stageModel");
        present();
        verify(!find("fileMenu") && !find("dataPanel") && !find("captionBar") && !hidden.active);
        const captions = [];
        for (const key of [Qt.Key_PageDown, Qt.Key_Right, Qt.Key_Down]) {
            const last = see("presenter/caption").text;
            keyClick(key);
            verify(see("presenter/caption").text !== last);
            captions.push(see("presenter/caption").text);
        }
        keyClick(Qt.Key_PageUp);
        compare(see("presenter/caption").text, captions[1]);
        keyClick(Qt.Key_B);
        see("presenter/blank");
        keyClick(Qt.Key_PageDown);
        verify(!find("presenter/blank"));
        compare(see("presenter/caption").text, captions[1]);
        click("c1/kill");
        verify(lab.session.canUndo);
        leave();
        verify(find("captionBar") && hidden.active);
        compare(Window.visibility, before);
    }

    function test_escapeStepsOutOfZoomAndSpotlight() {
        present();
        const lens = see("lens");
        mouseClick(see("broker2"), 5, 5, Qt.RightButton);
        settle();
        compare(lens.part, "broker2");
        compare(see("presenter/light").found, 1);
        keyClick(Qt.Key_Z);
        keyClick(Qt.Key_J);
        settle();
        compare(lens.part, "broker3");
        const seen = see("broker3").mapToItem(lens, 0, 0, see("broker3").width, see("broker3").height);
        verify(seen.height >= 84 && seen.x >= 0 && seen.right <= lens.width && seen.y >= 0 && seen.bottom <= lens.height);
        const parts = [];
        do {
            keyClick(Qt.Key_K);
            parts.push(lens.part);
        } while (lens.part !== "broker3" && parts.length < 60)
        compareLists(["c1", "c1/lane", "billing/coordinator", "orders", "orders-0"].filter(part => !parts.includes(part)), []);
        keyClick(Qt.Key_Escape);
        verify(lens.factor === 1 && find("presenter/light"));
        keyClick(Qt.Key_Escape);
        verify(find("presenter") && !find("presenter/light"));
        click("presenter/zoom");
        click("c1/kill");
        verify(lens.part === "c1" && lens.factor > 1 && !lab.session.canUndo);
        leave();
    }

    function test_theNextClickAnswersAQuestion() {
        const course = presentLesson(1);
        verify(find("board/answer/0") && find("board/answer/1") && !find("presenter/caption"));
        keyClick(Qt.Key_PageDown);
        verify(course.page.running && !find("board/result/1"));
        let presses = 0;
        for (; presses < 100 && !course.page.done; ++presses) {
            keyClick(Qt.Key_PageDown);
            course.player.lab.playback.advanceFrame(1);
        }
        verify(presses > 5);
        verify(see("board/result/1").view.right && !find("board/result/0"));
        compare(see("board/question").source, "c2 is killed. When does the group notice?");
        keyClick(Qt.Key_PageUp);
        click("board/answer/0");
        keyClick(Qt.Key_N);
        verify(see("board/result/0").view.wrong && see("board/result/1").view.right);
        leave();
        see("lesson/title");
    }

    function test_aLessonsRunPausesStepsAndWaitsBehindABlankScreen() {
        const course = presentLesson(1);
        const playback = course.player.lab.playback;
        const clock = () => see("presenter/clock").text;
        keyClick(Qt.Key_B);
        keyClick(Qt.Key_1);
        verify(!course.page.running);
        keyClick(Qt.Key_B);
        keyClick(Qt.Key_N);
        keyClick(Qt.Key_B);
        verify(course.page.running && !playback.playing);
        keyClick(Qt.Key_PageDown);
        verify(course.page.running && playback.playing);
        keyClick(Qt.Key_Space);
        compare(see("presenter/play").iconName, "play");
        const captions = [];
        for (let presses = 0; presses < 3; ++presses) {
            keyClick(Qt.Key_Right);
            playback.advanceFrame(1);
            captions.push(clock() + see("presenter/caption").text);
        }
        verify(course.page.running && captions[2] !== captions[1]);
        keyClick(Qt.Key_Left);
        compare(clock() + see("presenter/caption").text, captions[1]);
        keyClick(Qt.Key_B);
        keyClick(Qt.Key_B);
        verify(!playback.playing);
        keyClick(Qt.Key_N);
        verify(course.page.done);
        leave();
    }

    function test_aPresentedLessonStaysNew() {
        const course = presentLesson(-1);
        for (let clicks = 0; clicks < 16; ++clicks)
            keyClick(Qt.Key_N);
        compare(course.page.step, 5);
        leave();
        click("lesson/map");
        verify(course.fresh);
        compare(see("course/own-lesson/status").text, "5 min");
    }

    function test_theNextClickDemonstratesAGoal() {
        const course = presentLesson(2);
        compareLists(changes(), []);
        verify(!find("board/lever"));
        keyClick(Qt.Key_PageDown);
        // It is about time passing, so the clicker pauses it and plays it.
        for (const playing of [false, true]) {
            keyClick(Qt.Key_PageDown);
            verify(course.page.running && course.player.lab.playback.playing === playing);
        }
        keyClick(Qt.Key_N);
        compareLists(changes(), ["Start c2"]);
        for (let clicks = 0; clicks < 4; ++clicks)
            keyClick(Qt.Key_PageDown);
        keyClick(Qt.Key_N);
        verify(course.page.step === 4 && course.page.done);
        compareLists(changes(), ["processing → 100ms"]);
        compare(see("board/kind").text, "That is one way to do it");
        keyClick(Qt.Key_PageDown);
        keyClick(Qt.Key_PageDown);
        verify(course.page.open && course.page.step === 5);
        leave();
    }

    // At this height the stage has room for panels, but not once it is enlarged to show them.
    function test_aLessonFollowsTheSandboxOnATallScreen() {
        bench.anchors.fill = undefined;
        bench.width = 1280;
        bench.height = 800;
        present();
        leave();
        presentLesson(0);
        verify(!find("dataPanel"));
        compare(see("presenter").desk.width, 1280);
        leave();
    }

    function test_theRoomSeesWhatItMayChange() {
        presentLesson(4);
        verify(/^processing: /.test(see("board/lever").text));
        leave();
    }

    function test_aComparisonIsPresented() {
        click("whatIfButton");
        click("whatIf/trial/0");
        const comparison = see("comparisonChart").comparison;
        tryVerify(() => comparison.ready, patience);
        click("presentButton");
        verify(see("presenter").compares && !find("whatIf/add"));
        const clock = comparison.clock;
        keyClick(Qt.Key_PageDown);
        verify(comparison.clock !== clock);
        compare(seconds(), 1);
        keyClick(Qt.Key_Z);
        verify(!find("comparisonChart"));
        click("presenter/zoom");
        verify(find("comparisonChart") && find("score/0/0"));
        keyClick(Qt.Key_Escape);
        see("presenter");
        leave();
        see("whatIf/add");
    }

    function test_bookmarksAreSetAndVisited() {
        const marks = bench.document.bookmarks;
        goTo(4);
        const caption = lab.session.caption;
        keyClick(Qt.Key_M);
        keyClick(Qt.Key_M);
        verify(bench.document.modified);
        compareLists(marks.names, [caption]);
        present();
        goTo(9);
        keyClick(Qt.Key_M);
        keyClick("[");
        compare(seconds(), 4);
        keyClick("]");
        compare(seconds(), 9);
        keyClick(Qt.Key_L);
        click("bookmark/0");
        compare(seconds(), 4);
        leave();
        click("bookmarks");
        click("bookmark/1/remove");
        click("bookmark/0/remove");
        verify(marks.count === 0 && !bench.document.modified);
    }

    function test_aBookmarkKnowsItsBranch() {
        bench.document.openPath(pathOf("bookmarked.yaml"));
        lab.playback.playing = false;
        const marks = bench.document.bookmarks;
        compareLists(marks.names, ["Calm", "<b>Dead</b>"]);
        verify(!bench.document.modified);
        compare(lab.renameBranch(1, "Crash"), "");
        keyClick("]");
        keyClick("]");
        compare(seconds(), 9);
        compare(see("branches").text, "Crash");
        keyClick("[");
        compare(see("branches").text, "Original");
        verify(marks.rename(0, " ") !== "");
    }

    function test_aMapsTipFollowsTheRun() {
        openPaused("crowd.yaml");
        goTo(20);
        settle();
        see("mapLegend");
        mouseMove(see("orders/map"), 200, 40);
        const tip = findChild(see("orders/map"), "mapTip");
        const before = tip.text;
        verify(before.startsWith("orders-"));
        pass(5);
        verify(tip.text !== before);
    }

    function test_aMapZoomsInAndPans() {
        openPaused("crowd.yaml");
        goTo(20);
        settle();
        const map = see("orders/map");
        const id = map.idAt(200, 40);
        for (let notches = 0; notches < 3; ++notches)
            mouseWheel(map, 200, 40, 0, 120);
        compare(map.idAt(200, 40), id);
        verify(new RegExp("^P" + id + "\\nc\\d+\\nlag \\d").test(map.detailAt(200, 40)), map.detailAt(200, 40));
        mouseDrag(map, 200, 40, -116, 0);
        compare(map.idAt(200, 40), id + 1);
        map.forceActiveFocus();
        keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Left);
        verify(map.idAt(200, 40) <= id);
        compare(seconds(), 20);
        keyClick(Qt.Key_Escape);
        verify(!map.zoomed);
        for (let clicks = 0; clicks < 3; ++clicks)
            click("<i>g</i>/map/in");
        verify(/^c\d+\n.+\n5 partitions$/.test(see("<i>g</i>/map").detailAt(20, 20)));
    }
}
