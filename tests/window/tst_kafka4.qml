import QtQuick
import QtTest
import RebalanceLab

// Migration, share groups and deletions, by the window's own controls.
WindowCase {
    name: "Kafka4"

    function test_aRollingSwitchShowsEachMembersProtocol() {
        click("billing/protocol");
        click("billing/protocol/5");
        pass(15);
        compareLists(["c1", "c2", "c3"].map(name => see(name + "/speaks").text), ["KIP-848", "classic", "classic"]);
        pass(60);
        verify(!find("c1/speaks"));
        compare(see("billing/protocol").text, "KIP-848");
    }

    function test_aShareGroupIsAddedAndHasNoProtocolToSwitch() {
        click("sandboxButton");
        click("groups/button");
        click("addGroup/type/chooser");
        click("addGroup/type/chooser/1");
        click("addGroup/accept");
        pass(20);
        compare(see("analytics/type").text, "share group");
        verify(!find("analytics/protocol") && !find("analytics/static"));
    }

    function test_aGroupIsDeletedOnlyOnceItIsEmpty() {
        click("billing/more");
        click("billing/deleteOffsets");
        click("deleteOffsets/accept");
        verify(see("deleteOffsets/error").text.includes("only while the group is empty"));
        keyClick(Qt.Key_Escape);
        for (const name of ["c1", "c2", "c3"])
            click(name + "/stop");
        pass(10);
        click("billing/more");
        click("billing/deleteOffsets");
        click("deleteOffsets/accept");
        verify(see("caption").text.includes("is deleted with its offsets"), see("caption").text);
    }

    function test_aDeletedTopicTakesNoMoreActions() {
        click("orders/more");
        click("orders/delete");
        verify(see("caption").text.includes("is deleted, with its records"));
        verify(!find("orders/more"));
        pass(11);
        verify(see("caption").text.includes("has nothing left to read"), see("caption").text);
    }

    function test_whatIfPutsTheRollingWayBesideStoppingEverything() {
        click("whatIfButton");
        click("whatIf/trial/5");
        click("whatIf/allAtOnce");
        const comparison = see("comparisonChart").comparison;
        tryVerify(() => comparison.ready, patience);
        compare(comparison.names[2], "All at once");
    }

    function test_whatIfOpensOnAShareGroup() {
        lab.openExample(21);
        click("whatIfButton");
        const comparison = see("comparisonChart").comparison;
        tryVerify(() => comparison.ready, patience);
        click("whatIf/otherType");
        tryVerify(() => comparison.ready && comparison.names.length === 2, patience);
        compare(comparison.names[1], "Consumer group");
        tryVerify(() => see("verdict/text").text.includes("does not keep the order of records"), patience);
        click("whatIf/page/1");
        click("sweep/run");
        tryVerify(() => find("verdict/text")?.text.includes("share.record.lock.duration.ms"), patience);
    }

    function test_whatIfPutsAShareGroupBesideTheConsumerGroup() {
        click("whatIfButton");
        click("whatIf/otherType");
        const comparison = see("comparisonChart").comparison;
        tryVerify(() => comparison.ready, patience);
        compare(comparison.names[2], "Share group");
    }
}
