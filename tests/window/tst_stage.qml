import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "Stage"

    function show(index) {
        click("subject");
        click("subject/" + index);
        settle();
    }

    function currentPhase() {
        return shownItems(see("billing/phases"), []).find(item => item.view?.current === true && item.text)?.text;
    }

    function arrivals() {
        settle();
        return shownItems(see("lag/outcome"), []).filter(item => item.objectName === "arrival").map(item => [item.view.who, item.view.text, item.view.remark].join(" ").trim());
    }

    function crash() {
        openPaused("texts.yaml");
        goTo(40.05);
        click("c1/kill");
        mouseMove(test, 2, 2);
    }

    function test_theRoomFollowsWhatHappens() {
        const [logs, lane] = [see("P0").width, see("c1/lane").width];
        verify(!find("billing/phases"));
        click("billing/add");
        stepUntil(/admits c4/);
        verify(see("c1/lane").width > 1.8 * lane && see("P0").width < logs);
        verify(see("c4/request").width < see("c4/lane").width / 3);
        pass(20);
        compare([see("P0").width, see("c1/lane").width], [logs, lane]);

        crash();
        goTo(100);
        verify(see("P0").width > 1.4 * logs && !find("c1/lane") && !find("lag/coordinator"));
        see("lag/outcome");
    }

    function test_nothingMovesUnderThePointer() {
        const place = see("c2/stop").mapToItem(test, 0, 0).x;
        mouseMove(see("c2/stop"));
        click("c2/stop");
        pass(0.5);
        compare(see("c2/start").mapToItem(test, 0, 0).x, place);
        mouseMove(test, 2, 2);
        tryVerify(() => find("billing/phases"));
    }

    function test_aChangeOfViewIsAMove() {
        Theme.animated = true;
        const before = [see("c1/lane").width, see("c1").mapToItem(test, 0, 0).y];
        keyClick(Qt.Key_V);
        keyClick(Qt.Key_V);
        keyClick(Qt.Key_V);
        compare([see("c1/lane").width, see("c1").mapToItem(test, 0, 0).y], before);
        tryVerify(() => see("c1/lane").width > 1.8 * before[0] && see("c1").mapToItem(test, 0, 0).y === before[1] + 38);
    }

    function test_aClickOnAPhaseGoesThere() {
        show(3);
        compare(see("billing/phases/note").text, "no rebalance yet");
        click("billing/add");
        stepUntil(/admits c4/);
        compare([currentPhase(), see("billing/phases/note").text], ["Join", "waits for c1, c2 and c3"]);
        click("billing/phases/2");
        compare([currentPhase(), see("billing/phases/note").text], ["Plan", "waits for c1"]);
        compare([see("c1/response").view.note, see("c2/response").view.note], ["you lead: c1 c2 c3 c4", "generation 2"]);
        click("billing/phases/3");
        compare(see("c1/request").view.note, "the plan c1 P0 P1 c2 P2 P3 c3 P4 c4 P5");
        click("billing/phases/4");
        compare([currentPhase(), see("billing/phases/note").text], ["Resume", "waits for 4 members"]);
        click("billing/phases/0");
        compare([currentPhase(), see("c4/status").text], ["Trigger", "Finding the coordinator"]);
    }

    function test_aLowLaneStillShowsTheMemberListAndThePlan() {
        show(3);
        click("billing/add");
        stepUntil(/gets the member list/);
        verify(see("c1/response").width > 1.5 * see("c2/response").width);
        const oneLine = see("c1/request").height;
        pass(0.001);
        verify(!find("c1/response") && see("c1/request").height > 1.5 * oneLine);
        verify(see("c1/request").width < 0.7 * see("c1/lane").width);
    }

    function test_messagesLookDifferent() {
        show(3);
        click("billing/add");
        stepUntil(/admits c4/);
        const ground = name => colorAt(see(name), see(name).view.response ? see(name).width - 4 : 3, 4);
        compare(ground("c4/request"), Theme.accent);
        click("billing/phases/2");
        compare(ground("c1/response"), Theme.surface);
        click("billing/phases/3");
        compare(ground("c1/request"), Theme.stable);
    }

    function test_theWholeExchangeBuildsUp() {
        keyClick(Qt.Key_X);
        verify(find("exchange/none") && !find("stage"));
        keyClick(Qt.Key_A);
        stepUntil(/admits c4/);
        compareLists(see("exchange").lines, ["1 Trigger", "c4 · starts", "c4 → JoinGroup", "Coordinator · PreparingRebalance", "2 Join"]);
        pass(10);
        const lines = Array.from(see("exchange").lines);
        const told = ["c1 ← Heartbeat REBALANCE_IN_PROGRESS join again", "c1 · gives up P0 P1", "c1 → JoinGroup", "3 Plan", "c1 ← JoinGroup you lead: c1 c2 c3 c4", "c1 · deals by range c1 P0 P1 c2 P2 P3 c3 P4 c4 P5", "4 Sync", "c1 → SyncGroup the plan", "c4 ← SyncGroup your share P5", "5 Resume"];
        compareLists(lines.filter(line => told.includes(line)), told);
        const middle = see("exchange").middleOf(2);
        verify(see("exchange").middleOf(4).y < see("exchange").height);
        mouseClick(see("exchange"), middle.x, middle.y);
        verify(/names c1 the leader/.test(see("caption").text));
        verify(!see("exchange").lines.includes("4 Sync"));
        click("exchange/close");
        see("stage");
    }

    function test_theExchangeHasALaneForThoseItWaitsFor() {
        click("billing/add");
        stepUntil(/admits c4/);
        keyClick(Qt.Key_X);
        compareLists(see("exchange").members, ["c1", "c2", "c3", "c4"]);
    }

    function test_aCardKeepsItsButtonsAndItsPartitionsInEveryView() {
        for (const more of [false, true]) {
            if (more)
                click("billing/add");
            for (const view of [1, 2, 3]) {
                show(view);
                const button = see("c2/more");
                verify(button.mapToItem(see("c2"), button.width, 0).x <= see("c2").width, "view " + view);
                verify(shownItems(see("c2"), []).some(item => item.text === "P2"), "view " + view);
            }
        }
    }

    function test_aLargeWindowHasRoomForTheButtonsWords() {
        bench.anchors.fill = undefined;
        [bench.width, bench.height] = [1920, 1080];
        settle();
        const button = see("c2/more");
        verify(Theme.large && !see("c2/kill").iconOnly);
        verify(button.mapToItem(see("c2"), button.width, 0).x <= see("c2").width);
    }

    function test_theCoordinatorShowsWhatItKnows() {
        goTo(11);
        compare(see("c2/knownId").text, see("c2/memberId").text);
        const committed = see("billing/offsets/P0").text;
        verify(/^→ \d+$/.test(committed));
        click("c2/kill");
        pass(20);
        verify(/^0:2\d left$/.test(see("c2/timeLeft").text) && /^0:4\d left$/.test(see("c1/timeLeft").text));
        compare(see("c2/timeLeft").color, Theme.danger);
        verify(see("billing/offsets/P0").text !== committed);
        click("billing/offsets");
        compare(see("offsetsLog/title").text, "__consumer_offsets-9");
    }

    function test_duplicatesArriveTwiceAndMakeTheCaption() {
        crash();
        show(2);
        goTo(140);
        tryCompare(see("lag/outcome/verdict"), "text", "400 arrived again");
        compareLists(arrivals().slice(0, 7), ["c1 <b>Ann</b>: text 0 P0", "c1 P0 · 1–398 398 once", "c1 <b>Ann</b>: text 399 P0", "c1 killed 0:40", "c2 <b>Ann</b>: text 0 again", "c2 P0 · 1–398 398 again", "c2 <b>Ann</b>: text 399 again"]);
        compare(see("caption").text, "400 records were processed more than once: 0 to 399 of P0.");
        click("why");
        compare(see("inspector/title").text, "Record 0 of texts-0");
        compare(see("inspector/quote").text, "“<b>Ann</b>: text 0”");
    }

    function test_aNameIsNoTermOfTheGlossary() {
        openPaused("texts.yaml");
        goTo(10);
        compare(see("caption").text, "lag has 401 records still to process.");
        compareLists(see("caption").names, ["lag"]);
        settle();
        compare(see("caption").linkAt(20, see("caption").height / 2), "");
        let x = 0;
        while (x < 400 && see("caption").linkAt(x, see("caption").height / 2) === "")
            x += 4;
        mouseClick(see("caption"), x + 2, see("caption").height / 2);
        compare(see("term/0").text, "record");
    }

    function test_theCodeFollowsTheSettingsAndShowsWhereAKillStruck() {
        openPaused("texts.yaml");
        click("codeTab");
        goTo(40.05);
        const lit = thread => [see("code/" + thread + "/lit").view.code.trim(), see("code/" + thread + "/lit").view.remark];
        compare(lit("loop"), ["process(record);", "record 401 of 500"]);
        compare(lit("heartbeat")[0], "sleep(interval);");
        click("c1/kill");
        pass(5);
        compare(lit("loop"), ["process(record);", "killed here, at record 401 of 500"]);
        verify(!find("code/heartbeat/lit"));
        click("c2/rings");
        compare(lit("loop"), ["records = consumer.poll(timeout);", "waits, with no partition"]);
        verify(!find("inspector"));

        const code = () => shownItems(see("code/loop"), []).filter(item => item.view?.code).map(item => item.view.code).join("\n");
        verify(!code().includes("commitSync"));
        lab.openExample(10);
        lab.playback.playing = false;
        pass(8);
        verify(code().includes("workers.submit(record)"));
    }

    function test_theInspectorLeadsWithWhatAMessageSays() {
        click("c2/stop");
        stepUntil(/LeaveGroup/);
        click("c2/request");
        settle();
        compare(see("inspector/quote").text, "“I am leaving.”");
        const lines = shownItems(see("inspector"), []).filter(item => item.objectName === "inspector/line").map(item => item.view.label);
        verify(lines.indexOf("Fields") < lines.indexOf("Drop it") && lines[0] === "I am leaving.");
    }

    function test_aLargeGroupNamesItsTroubleFirst() {
        openPaused("crowd.yaml");
        pass(10);
        show(1);
        verify(/^All \d+ work|are idle/.test(see("<i>g</i>/trouble").text));
        lab.sandbox.kill(30);
        pass(20);
        compare(see("<i>g</i>/trouble").text, "dead: c31");
        compare(shownItems(see("<i>g</i>/coordinator"), []).find(item => item.objectName.endsWith("/knownId")).objectName, "c31/knownId");
    }

    function test_aLessonMarksItsCutsAndItsSkips() {
        const course = findChild(bench, "course");
        click("courseButton");
        tryVerify(() => find("courseMap"));
        course.open("join-group");
        course.player.goTo(4);
        verify(!find("sceneMark"));
        course.player.goTo(5);
        compare(see("sceneMark/text").text, "New run");
        course.player.goTo(4);
        compare(see("sceneMark/text").text, "Earlier run");
        course.open("position-commit-end");
        course.player.goTo(2);
        course.player.goTo(3);
        compare(see("sceneMark/text").text, "2.5 s later");
        course.open("sync-group");
        course.player.goTo(4);
        verify(see("exchange").lines.includes("c3 → JoinGroup"));
        keyClick(Qt.Key_F5);
        verify(see("presenter") && see("exchange").lines.includes("c1 → SyncGroup the plan c1 P0 P1 c2 P2 P3 c3 P4 P5"));
        keyClick(Qt.Key_Escape);
    }

    function test_aRightDiagnosisReturnsToItsEvidence() {
        const course = findChild(bench, "course");
        click("courseButton");
        tryVerify(() => find("courseMap"));
        course.open("replayed-topic");
        course.player.goTo(2);
        const moment = course.player.lab.session.clock;
        course.player.lab.playback.seek(60);
        for (let answer = 0; !course.page.done; ++answer)
            course.player.answer(answer);
        compare(course.player.lab.session.clock, moment);
        see("points/outcome");
    }
}
