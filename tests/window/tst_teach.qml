import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Teach"

    function openMap() {
        click("courseButton");
        tryVerify(() => find("courseMap"));
        return findChild(bench, "course");
    }
    function choose(menu, index) {
        click(menu);
        click(menu + "/" + index);
    }
    function present() {
        keyClick(Qt.Key_F5);
        see("presenter");
        settle();
    }
    function finishRun(player) {
        for (let frames = 0; frames < 40; ++frames)
            player.lab.playback.advanceFrame(1);
    }
    function leave() {
        for (let presses = 0; presses < 4 && find("presenter"); ++presses)
            keyClick(Qt.Key_Escape);
        verify(!find("presenter"));
    }

    function test_theClickerGoesThroughAPlaylistAndBack() {
        const course = openMap();
        choose("course/teach", 2);
        choose("playlist/open", 3);
        choose("playlist/add", 2);
        tryVerify(() => see("playlist/heading/area").activeFocus);
        type("playlist/heading/area", "<i>Hi");
        type("playlist/notes/area", "Smile");
        choose("playlist/add", 0);
        click("addLessons/logs-quiz");
        click("addLessons/accept");
        choose("playlist/to", 0);
        choose("playlist/add", 2);
        click("playlist/countdown");
        click("playlist/remove");
        click("playlist/restore");
        compare(see("playlist/summary").text, "7 min");
        click("playlist/item/0");
        click("playlist/present");
        compare(see("presenter/card/heading").text, "<i>Hi");
        const speaker = see("presenter").speaker;
        verify(!speaker.visible);
        keyClick(Qt.Key_O);
        verify(speaker.visible);
        wait(0);
        compare(findChild(speaker.contentItem, "speaker/notes").source, "Smile");
        keyClick(Qt.Key_PageDown);
        verify(course.page.canAnswer && !find("presenter/card"));
        keyClick(Qt.Key_PageDown);
        verify(course.page.done);
        keyClick(Qt.Key_PageDown);
        see("presenter/card/countdown");
        keyClick(Qt.Key_PageDown);
        see("presenter/card/countdown");
        keyClick(Qt.Key_PageUp);
        verify(course.page.canAnswer);
        keyClick(Qt.Key_PageUp);
        compare(see("presenter/card/heading").text, "<i>Hi");
        leave();
        verify(find("playlist") && !speaker.visible && course.fresh);
        tryVerify(() => Window.active);
        choose("playlist/open", 0);
        click("replaceWork/close");
        compare(see("playlist/summary").text, "7 min");
    }

    function test_theRoomsSuggestionIsTriedAndTakenBack() {
        const course = openMap();
        course.open("leaving-and-dying");
        present();
        course.player.goTo(1);
        const session = course.player.lab.session;
        const before = session.clock;
        verify(!find("dispatch/settings"));
        keyClick(Qt.Key_W);
        verify(see("presenter").desk.sandboxShown && find("dispatch/settings") && !find("board"));
        click("c1/kill");
        course.player.lab.playback.glides = false;
        keyClick(Qt.Key_PageDown);
        verify(session.clock !== before && course.page.step === 1 && course.page.rejoinText !== "");
        // The step itself would have stopped it.
        see("c3/kill");
        keyClick(Qt.Key_Escape);
        verify(find("board") && !see("presenter").desk.sandboxShown && course.page.rejoinText === "");
        compare(session.clock, before);
        leave();
    }

    function test_theRoomsSettingsAreRunInAFix() {
        const course = openMap();
        course.open("texted-again");
        present();
        course.player.goTo(3);
        keyClick(Qt.Key_W);
        type("board/lever/2/field", "400");
        keyClick(Qt.Key_PageDown);
        verify(course.page.running);
        tryVerify(() => Window.activeFocusItem.visible);
        keyClick(Qt.Key_W);
        verify(!course.page.running);
        keyClick(Qt.Key_W);
        compare(see("board/lever/2/field").text, "500");
        type("board/lever/2/field", "25");
        keyClick(Qt.Key_Return);
        finishRun(course.player);
        compare(see("board/kind").text, "Goal met");
        leave();
    }

    function test_aLessonIsMadeFromTheSandbox() {
        keyClick(Qt.Key_M);
        click("fileMenu");
        click("menu/makeLesson");
        see("author/step/0");
        const author = see("author").author;
        finishRun(author);
        click("c2/kill");
        author.lab.playback.seek(60);
        finishRun(author);
        click("author/markQuestion");
        tryVerify(() => find("author/faults")?.text.includes("needs its text"));
        for (const letter of "Who reads P2?")
            keyClick(letter);
        type("author/answer/0/area", "c1");
        type("author/answer/1/area", "c2");
        tryCompare(see("author/verdict"), "text", "It passes its check.");
        compare(see("lesson/text").source, "Who reads P2?");
        verify(!lab.session.canUndo);
        author.remove();
        click("author/restore");
        compare(see("author/text").text, "Who reads P2?");
        click("author/close");
        choose("course/teach", 3);
        see("author/step/1");
    }

    function test_theLogsAreEvidenceOnCall() {
        const course = openMap();
        see("courseMap").reveal(see("course/onCall"));
        click("course/onCall");
        click("lesson/next");
        verify(!find("captionBar") && see("logs/list").count > 5);
        type("logs/search", "STABILIZED");
        verify(see("logs/0").text.includes("Stabilized group"));
        click("logs/trouble");
        compare(see("logs/list").count, 0);
    }
}
