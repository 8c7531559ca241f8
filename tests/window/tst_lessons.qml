import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    property Course course

    name: "Lessons"

    function openMap() {
        course = findChild(bench, "course");
        click("courseButton");
        tryVerify(() => find("courseMap"));
    }
    function openOwn(step) {
        openMap();
        verify(course.add(pathOf("own-lesson.yaml")));
        click("lesson/step/" + step);
    }
    function clock() {
        return course.player.lab.session.clock;
    }
    function playOut() {
        playToTheEnd();
        tryVerify(() => !course.player.justEnded());
    }
    function playToTheEnd() {
        for (let frames = 0; frames < 400 && !course.page.done && (course.page.running || course.player.lab.playback.playing); ++frames)
            course.player.lab.playback.advanceFrame(0.2);
    }

    function test_aNewcomerIsOfferedTheFirstLesson() {
        openMap();
        verify(find("course/sandbox"));
        click("course/start");
        compare(see("lesson/title").text, "A partition is a log");
        verify(find("P0") && !find("billing/coordinator") && !find("broker1") && !find("caption") && !find("chartsButton"));
        click("lesson/next");
        click("lesson/map");
        verify(see("course/partition-is-a-log/status").text.startsWith("Step 2 of"));
        click("course/start");
        compare(course.page.step, 1);
    }
    function test_aPredictionIsAnsweredByTheRun() {
        openOwn(1);
        verify(find("captionCover") && find("c2/kill"));
        click("answer/0");
        verify(!find("answer/0/why") && !find("captionCover"));
        playOut();
        compare(see("answer/0/why").source, "A killed process says nothing.");
        compare(see("answer/1/why").source, "It waits for 45 s.");
        compare(see("lesson/then").source, "c1 has P0 and P1.");
        click("lesson/back");
        compare(clock(), "0:05.000");
        verify(find("c2/kill") && !find("lesson/then"));
    }
    function test_aTimedRunPausesAndSteps() {
        openMap();
        course.open("sent-twice");
        click("lesson/step/1");
        click("answer/0");
        const playback = course.player.lab.playback;
        compare(see("play").iconName, "pause");
        compare(see("speed").text, "Story pace · 5.7×");
        keyClick(Qt.Key_Space);
        compare(see("play").iconName, "play");
        const paused = clock();
        playback.advanceFrame(1);
        compare(clock(), paused);
        keyClick(Qt.Key_Right);
        playback.advanceFrame(1);
        verify(clock() > paused && course.page.running);
        click("play");
        playOut();
        verify(course.page.done && !find("lesson/rejoin"));
    }
    function test_aStepThatBeginsAnewSaysSo() {
        openMap();
        course.open("join-group");
        click("lesson/step/4");
        compare(see("lesson/kind").text, "Watch");
        click("lesson/step/5");
        compare(see("lesson/kind").text, "Watch · New run");
    }
    function test_whatCostsPointsAsksFirst() {
        openOwn(3);
        compare(see("lesson/stakes").text, "Each wrong answer costs 10 points.");
        compare(see("lesson/next").text, "Skip (−10)");
        for (const skip of [() => click("lesson/next"), () => keyClick(Qt.Key_N), () => click("lesson/step/5")]) {
            skip();
            verify(see("skipCost/text").text.startsWith("That costs 10 points"));
            click("skipCost/close");
            compare(course.page.step, 3);
        }
        click("lesson/next");
        click("skipCost/accept");
        compare(course.page.step, 4);
        verify(see("lesson/stakes").text.startsWith("Skipped diagnoses cost 10 points"));
        click("lesson/solution");
        verify(!course.page.running && see("solutionCost/text").text.includes("at most 30"));
        click("solutionCost/accept");
        verify(course.page.running);
    }
    function test_theLastStepLeadsToWhatIsLeft() {
        openMap();
        course.open("sent-twice");
        click("lesson/step/7");
        compare(see("lesson/next").text, "Leave for now");
        click("lesson/firstOpen");
        compare(course.page.step, 1);
    }
    function test_theWindowsKeysAndMenusWorkInALesson() {
        openOwn(0);
        keyClick(Qt.Key_2, Qt.ControlModifier);
        keyClick(Qt.Key_1, Qt.ControlModifier);
        see("lesson");
        click("editMenu");
        keyClick(Qt.Key_A);
        verify(find("c3") && !lab.session.canUndo);
        click("editMenu");
        click("menu/undo");
        verify(!find("c3"));
        if (!find("dataPanel"))
            keyClick(Qt.Key_C);
        const height = see("stage").height * see("stage").parent.scale;
        keyClick(Qt.Key_Up, Qt.ControlModifier);
        verify(see("stage").height * see("stage").parent.scale < height);
        keyClick(Qt.Key_1, Qt.ControlModifier);
        see("courseMap");
        course.open("own-lesson");
        keyClick(Qt.Key_F5);
        keyClick(Qt.Key_1, Qt.ControlModifier);
        verify(find("courseMap") && !find("presenter"));
    }
    function test_aLateSkipDoesNotLoseTheAnswer() {
        openOwn(1);
        click("answer/1");
        playToTheEnd();
        course.player.proceed();
        verify(course.page.step === 1 && course.page.done);
        course.player.proceed();
        compare(course.page.step, 2);
    }
    function test_theKeysGoOnPastAStepAtTheConsole() {
        openMap();
        course.open("position-commit-end");
        course.player.goTo(course.page.steps - 1);
        see("console/input");
        keyClick(Qt.Key_N);
        see("courseMap");
    }
    function test_aWandererFindsTheWayBack() {
        openOwn(0);
        verify(!find("lesson/rejoin"));
        click("c1/kill");
        click("lesson/rejoin");
        verify(find("c1/kill") && !find("lesson/rejoin"));
        click("c1/kill");
        click("lesson/next");
        verify(find("c1/kill"));
    }
    function test_anyValidSolutionMeetsAGoal() {
        openOwn(2);
        click("lesson/hint");
        compare(see("hint/0").source, "Start c2.");
        click("billing/add");
        playOut();
        compare(see("lesson/verdict").text, "Goal met");
        verify(find("c3") && find("c2/start"));
    }
    function test_aChallengeIsScored() {
        openOwn(3);
        click("answer/0");
        verify(find("answer/0/why") && !find("answer/1/why"));
        click("answer/1");
        click("lesson/next");
        click("lever/1/choice");
        click("lever/1/choice/1");
        click("lesson/next");
        playOut();
        verify(see("need/0").view.met && see("need/1").view.missed && !course.page.done);
        click("lever/1/choice");
        click("lever/1/choice/0");
        type("lever/0/field", "1ms");
        click("lesson/next");
        compare(see("lesson/error").text, "processing must be at least 100ms, not 1ms");
        type("lever/0/field", "200ms");
        click("lesson/next");
        playOut();
        compare(see("lesson/verdict").text, "Solved. Score: 70 of 100");
        compare(see("lesson/par").source, "Time for one record: 200 ms. Par, the best known: 100 ms. Hints and missed diagnoses cost 10 points.");
        click("lesson/next");
        click("lesson/next");
        compare(see("course/own-lesson/status").text, "70 of 100");
        click("course/progress");
        click("course/progress/1");
        click("resetProgress/accept");
        compare(see("course/own-lesson/status").text, "5 min");
    }
    function test_theLearnerPutsMessagesInOrder() {
        openMap();
        course.open("protocol-practice");
        compare(see("lesson/next").text, "Skip");
        // A second click takes an item back.
        for (const item of [0, 1, 0, 3, 2, 0])
            click("item/" + item);
        click("lesson/next");
        playOut();
        compare(see("lesson/verdict").text, "2 of 4 right");
        verify(see("item/1").good && see("item/2").text === "SyncGroup" && see("item/2").remark === "you had 4");
    }

    function test_theLearnerDealsOutPartitions() {
        openMap();
        course.open("protocol-practice");
        click("lesson/step/2");
        [0, 0, 1, 1, 2].forEach((member, partition) => click("item/" + partition + "/" + member));
        click("lesson/next");
        playOut();
        compare(see("lesson/verdict").text, "Just as the simulation did it");
    }

    function test_theShortRouteSkipsAhead() {
        openMap();
        click("course/route/1");
        verify(see("course/sharing-the-work") && !find("course/keys-choose-partitions"));
        verify(see("course/summary").text.includes("0 h 5"));
    }

    function test_aClassIsMarkedInTheWindow() {
        openMap();
        bench.document.openPath(pathOf("class"));
        tryVerify(() => find("gradebook") && !course.gradebook.busy);
        tryVerify(() => find("student/0/name"));
        compare(see("student/0/name").text, "<b>Ada</b>");
        compare(see("student/0/0").text, "70");
        compare(see("wrong/0").text, "It lost records");
        verify(see("gradebook/remarks").text.startsWith("notes.txt is not marked"));
        click("student/0/0");
        tryVerify(() => lab.session.clock === "0:20.000" && !find("gradebook"));
        verify(lab.session.title.startsWith("<b>Ada</b> · "));
    }

    function test_aHomeworkGoesOutByALink() {
        openMap();
        click("course/teach");
        click("course/teach/0");
        type("setHomework/title", "Week 7");
        click("setHomework/sharing-the-work");
        click("setHomework/other");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        see("homework/handIn");
        compare(see("course/welcome").text, "Sharing the work");
        click("homework/remove");
        click("removeHomework/accept");
        verify(!find("homework/handIn"));
    }

    function test_aMomentOpensInTheSandbox() {
        openOwn(2);
        const moment = clock();
        click("lesson/more");
        click("lesson/sandbox");
        tryVerify(() => lab.session.clock === moment && find("c2/start") && !find("lesson"));
        compare(lab.session.title, "<b>Ours</b> & theirs");
    }
    function test_aTermLeadsToTheGlossary() {
        openOwn(0);
        settle();
        const text = see("lesson/text");
        verify(text.text.includes("&lt;img"));
        mouseClick(text, 60, 8);
        compare(see("term/0").text.toLowerCase(), "consumer group");
        type("glossary/search", "session.time");
        compare(see("term/0").text, "session timeout");
        settle();
        click("term/0/lesson");
        compare(see("lesson/title").text, "Leaving and dying");
    }
    function test_everySpotlightFindsItsPart() {
        openMap();
        const page = course.page;
        let spots = 0;
        let light = null;
        const check = id => {
            if (page.compares || page.spots.length === 0)
                return;
            light = light ?? findChild(bench, "spotlight");
            light.measure();
            verify(light.found >= page.spots.length, id + ", step " + (page.step + 1) + ": " + page.spots);
            spots += light.found;
        };
        course.homework.offer();
        for (let index = 0; index < course.homework.choices.count; ++index) {
            const id = course.lessonAt(index).lessonId;
            course.open(id);
            for (let step = 0; step < page.steps; ++step) {
                course.player.goTo(step);
                // This lets go of the cards of the step before.
                wait(0);
                check(id);
                course.player.reveal();
                if (page.running)
                    course.player.proceed();
                playToTheEnd();
                check(id);
            }
        }
        verify(spots > 200);
    }
}
