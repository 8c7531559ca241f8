import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "Import"

    function openFiles(names) {
        bench.document.openUrls(names.map(name => Qt.resolvedUrl("pastes/" + name)));
        settle();
    }

    function notes(part) {
        return see("import/" + part).notes.map(note => note.text).join("\n");
    }

    function paste(text) {
        copy(text);
        keyClick(Qt.Key_V, Qt.ControlModifier);
        settle();
    }

    function test_aFileThatIsAPasteLeadsToTheSheetAndIntoTheSandbox() {
        bench.screen = Workbench.Course;
        openFiles(["before.txt"]);
        compare([see("import/input/0/kind").text, see("import/input/0/size").text], ["A group, described", "before.txt · lines: 5"]);
        compare(see("import/verdict").text, "ledger · members: 2 · partitions: 2 · lag: 42");
        verify(/entries gets 10 records\/s/.test(notes("assumed")));
        type("import/rate/field", "50");
        verify(!/records\/s/.test(notes("assumed")));
        click("import/accept");
        lab.playback.playing = false;
        verify(!find("import/verdict"));
        compareLists([see("title").text, see("P0").view.lag, see("c2").view.partitions], ["ledger", 40, "P1"]);
        see("unsavedMark");
        click("sandboxButton");
        compare(see("entries/rate/field").text, "50");
    }

    function test_aLaterPasteCanJoinTheLastImport() {
        openFiles(["before.txt"]);
        verify(!find("import/resume"));
        click("import/accept");
        lab.playback.playing = false;
        openFiles(["after.txt"]);
        verify(!find("import/apart"));
        click("import/resume");
        settle();
        compare(see("import/input/0/size").text, "before.txt · lines: 5");
        verify(find("import/apart") && !find("import/resume"));
    }

    function test_twoPastesAndTheTimeBetweenGiveTheRate() {
        openFiles(["after.txt", "before.txt"]);
        verify(/give the older paste first/.test(see("import/verdict").text));
        verify(!see("import/accept").enabled);
        click("import/input/1/up");
        type("import/apart/field", "60");
        verify(/with its unit/.test(see("import/verdict").text));
        keyClick("s");
        verify(/entries grew by 20 records\/s/.test(notes("read")));
        click("import/input/0/remove");
        verify(!find("import/apart") && see("import/accept").enabled);
    }

    function test_springProfilesCanBeSwitched() {
        openFiles(["application.yml"]);
        compare(see("import/input/0/kind").text, "Spring Boot config");
        verify(/max.poll.records = 300/.test(notes("read")));
        click("import/profile/prod");
        verify(/max.poll.records = 10$/m.test(notes("read")));
        click("import/profile/laptop");
        verify(/max.poll.records = 1$/m.test(notes("read")));
    }

    function test_pastingShowsNoSecretAndNamesStayText() {
        paste("group.id=a<b>g</b>\nssl.key.password=MADE-UP-SECRET\n");
        click("import/rate/field");
        paste("max.poll.records=5 password=MADE-UP-SECRET");
        compare(see("import/rate/field").text, "");
        verify(/^Paste 2:1: the value of max.poll.records runs into another setting/.test(see("import/verdict").text), see("import/verdict").text);
        compare(notes("ignored"), "a secret");
        for (const item of shownItems(test.Window.contentItem, [])) {
            verify(!/SECRET/.test(item.text + item.Accessible.name));
            verify(!(item instanceof Text) || item.textFormat === Text.PlainText);
        }
        click("import/input/1/remove");
        verify(see("import/verdict").text.startsWith("a<b>g</b> ·"));
    }

    function test_whatIsNotUnderstoodSaysWhyAndCancelForgetsIt() {
        keyClick(Qt.Key_I, Qt.ControlModifier);
        paste("Dear all,\nthe deploy is at noon.");
        compare(see("import/input/0/kind").text, "Not recognised");
        verify(/found neither a consumer's settings nor/.test(see("import/verdict").text));
        keyClick(Qt.Key_Return);
        click("import/close");
        compare([see("title").text, bench.document.importer.inputs.length], ["A group at work", 0]);
    }

    function test_whatIsNotReadIsNamedWithWhatToPasteInstead() {
        openFiles(["deployment.yaml"]);
        compare(see("import/input/0/kind").text, "A deployment file");
        verify(/Kubernetes manifest.*Add the consumer's config too/.test(see("import/verdict").text));
        verify(!see("import/accept").enabled);
    }

    function test_aConfigThatTheRealConsumerRefusesGivesNoRun() {
        openFiles(["before.txt"]);
        paste("group.protocol=consumer\nsession.timeout.ms=30000");
        verify(/^Paste 1:2: session.timeout.ms cannot be set.*refuses to start/.test(see("import/verdict").text));
        verify(!see("import/accept").enabled);
    }

    function test_aPastedScenarioOpens() {
        paste("topics: [{name: t}]\ngroups: [{id: g, subscribe: [u]}]");
        verify(/^Pasted text:2: there is no topic 'u'/.test(see("openError/text").text));
        click("openError/close");
        paste("title: From a chat\ntopics: [{name: t}]\ngroups: []");
        lab.playback.playing = false;
        compare(see("title").text, "From a chat");
    }

    function test_thePromptForUnsavedWork() {
        bench.document.guarded = true;
        click("billing/add");
        openFiles(["consumer.properties"]);
        click("import/accept");
        verify(/A group at work/.test(see("unsaved/text").text));
        click("unsaved/close");
        see("c4");
        click("import/accept");
        click("unsaved/other");
        lab.playback.playing = false;
        compare(see("title").text, "ledger");
        // An import is unsaved work itself.
        click("examples");
        click("examples/1");
        verify(/ledger/.test(see("unsaved/text").text));
        keyClick(Qt.Key_Escape);
        compare(see("title").text, "ledger");
    }
}
