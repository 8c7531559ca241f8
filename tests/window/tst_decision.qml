import QtQuick
import QtTest
import RebalanceLab

// Each begins with a pasted config, and goes the way that a newcomer would.
WindowCase {
    name: "Decision"

    Component {
        id: pastes

        TextEdit {
            visible: false
        }
    }

    function begin(files, answers) {
        bench.document.openUrls(files.map(name => Qt.resolvedUrl("pastes/" + name)));
        settle();
        for (const key in answers)
            type("import/" + key + "/field", answers[key]);
        click("import/accept");
        lab.playback.playing = false;
    }

    function enter(name, text) {
        type(name + "/field", text);
        keyClick(Qt.Key_Return);
    }

    function findSettings() {
        click("find/run");
        tryVerify(() => find("find/finding"), patience);
        return see("find/finding").text;
    }

    function test_podsThatStallAtEachDeploy() {
        begin(["spring-deployment.yaml"], {processing: "250ms"});
        click("whatIfButton");
        click("whatIf/trial/0");
        verify(!find("whatIf/runsAs"));
        click("whatIf/fourWays");
        tryVerify(() => see("verdict/savePage").enabled, patience);
        verify(/^Choose “Cooperative”: .* If a record takes twice as long, choose /.test(see("verdict/text").text), see("verdict/text").text);

        click("verdict/copyConfig");
        click("verdict/copyConfig/2");
        const paste = createTemporaryObject(pastes, this);
        paste.paste();
        verify(/spring:[^]*partition.assignment.strategy: .*CooperativeStickyAssignor/.test(paste.text), paste.text);
    }

    function test_aMessageTwiceAfterADeploy() {
        begin(["spring-deployment.yaml"], {processing: "250ms"});
        click("adviceButton");
        compare(see("advice/0/title").text, "A deploy can repeat records");
        click("advice/0/show");
        tryVerify(() => /^Duplicates: \d+ \(\d+ at worst\) as it is, and 0 with the fix/.test(find("advice/0/verdict")?.text), patience);
    }

    function test_eightfoldTrafficForTwoHours() {
        begin(["indexer.properties"], {rate: "10", processing: "100ms"});
        click("whatIfButton");
        click("whatIf/trial/4");
        enter("whatIf/surgeLength", "2h");
        click("whatIf/page/3");
        enter("find/delay", "1m");
        // 80 records a second keep eight pods busy all the time.
        verify(/“consumers=9, partitions=9” stays within your limits/.test(findSettings()), see("find/finding").text);
        click("find/cell/2/2");
        verify(!find("find/finding"));
    }

    function test_aPythonConsumerThatIsKilled() {
        begin(["consumer.py"], {});
        click("whatIfButton");
        click("whatIf/trial/2");
        click("whatIf/page/3");
        enter("find/delay", "2m");
        verify(/“enable.auto.offset.store=false” stays within/.test(findSettings()), see("find/finding").text);
        compare(see("find/row/1").cells[3].text, "1");
        click("find/row/0/play");
        tryVerify(() => see("verdict/savePage").enabled, patience);
        verify(/no lost record, where .* has one lost record/.test(see("verdict/text").text), see("verdict/text").text);
    }

    function test_theAutoscalerKeepsRebalancing() {
        begin(["indexer.properties", "keda.yaml"], {processing: "100ms"});
        click("whatIfButton");
        click("whatIf/page/3");
        enter("find/rebalances", "3");
        verify(/stays within your limits with the least change/.test(findSettings()), see("find/finding").text);
    }

    function test_theDeployTrialAsksHowTheGroupIsRun() {
        click("whatIfButton");
        verify(!find("whatIf/runsAs"));
        click("whatIf/trial/0");
        click("whatIf/runsAs");
        click("whatIf/runsAs/1");
        click("whatIf/fourWays");
        tryVerify(() => see("verdict/savePage").enabled, patience);
        verify(/kind=statefulset/.test(see("scorecard/settings/1").text), see("scorecard/settings/1").text);
    }
}
