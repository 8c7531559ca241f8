import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "Layout"

    function boxOf(item) {
        return item.mapToItem(test, 0, 0, item.width, item.height);
    }

    function verifyControlsFit(right) {
        settle();
        const names = ["reset", "play", "clock", "previousRebalance", "timeline", "nextRebalance", "stepDetail", "speed", "chartsButton"];
        for (const row of [names, ["ownershipTab", "offsetsTab", "zoomOut", "dataPanel/enlarge", "sequenceTab", "stepsTab", "unfold", "protocolPanel/enlarge"]]) {
            let end = 0;
            for (const name of row) {
                verify(boxOf(see(name)).left >= end, name + " overlaps");
                end = boxOf(see(name)).right;
            }
            verify(end <= right);
        }
        verify(see("timeline").width >= 200);
        verify(boxOf(see("stage")).right <= right && boxOf(see("dataPanel")).bottom <= height);
    }

    function test_allFitsBesideTheSandbox() {
        verifyControlsFit(width);
        verify(see("stage").height >= 386);
        click("sandboxButton");
        verifyControlsFit(width);
    }

    function test_aDockedPanelNeverCoversTheStage() {
        click("sandboxButton");
        keyClick(Qt.Key_I);
        const inspector = see("inspector");
        tryCompare(bench, "sandboxShown", false);
        compare(boxOf(inspector).right, width);
        verify(inspector.width >= 280 && inspector.height > 600);
        verifyControlsFit(boxOf(inspector).left);
        click("sandboxButton");
        tryCompare(inspector, "visible", false);
        verifyControlsFit(width);
    }

    function test_aPanelCanBeEnlarged() {
        click("protocolPanel/enlarge");
        verify(!find("stage") && !find("dataPanel"));
        verify(see("diagram").height > 500 && see("diagram").width > 1200 && see("diagram").roomy);
        verify(boxOf(see("timeline")).bottom < boxOf(see("protocolPanel")).top);
        keyClick("e");
        see("stage");
        keyClick("e");
        verify(see("lanes").height > 250);
        keyClick("c");
        see("stage");
    }

    function test_theLowerPanelsCanBeDraggedTaller() {
        settle();
        const before = [see("dataPanel").height, see("stage").height];
        const grip = boxOf(see("splitter"));
        mousePress(test, 600, grip.top + 3);
        mouseMove(test, 600, grip.top - 97);
        mouseRelease(test, 600, grip.top - 97);
        fuzzyCompare(see("dataPanel").height, before[0] + 100, 4);
        compare(see("dataPanel").height + see("stage").height, before[0] + before[1]);
    }
}
