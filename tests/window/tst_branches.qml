import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Branches"

    // c2 is killed at 5 s in the original, and stopped at 3 s in the branch, which is left at 20 s.
    function branchOff() {
        goTo(5);
        click("c2/kill");
        goTo(30);
        compare(see("branches").text, "Original");
        goTo(3);
        click("c2/stop");
        goTo(20);
    }

    function openList() {
        click("branches");
        settle();
    }

    function test_actingInThePastKeepsBothCourses() {
        branchOff();
        verify(/“Original” is kept/.test(see("toast").text));
        compare([see("branches").text, see("c2/status").text], ["Stop c2 at 0:03", "Stopped"]);
        openList();
        compare([see("branch/0").view.detail, see("branch/1").view.detail], ["Kill c2", "From 0:03.000: Stop c2"]);
        click("branch/0");
        compare([see("branches").text, see("clock").text, generation()], ["Original", "0:20.000", 1]);
        verify(see("c2/status").text.startsWith("Killed"));
        verify(/to 0:30.000/.test(see("lanes").describe(see("lanes").xAt(25), see("lanes").height / 2 - 2)), "its future is back");
        click("branch/1");
        compare([see("c2/status").text, generation()], ["Stopped", 2]);
    }

    function test_renameAndDelete() {
        branchOff();
        openList();
        verify(!see("branch/1/remove").enabled);
        click("branch/1/rename");
        type("renameBranch/name/field", "Original");
        keyClick(Qt.Key_Return);
        compare(see("renameBranch/error").text, "Another branch has this name.");
        type("renameBranch/name/field", " ");
        keyClick(Qt.Key_Return);
        compare(see("renameBranch/error").text, "A branch needs a name.");
        type("renameBranch/name/field", "<b>polite</b>");
        click("renameBranch/accept");
        compare(see("branches").text, "<b>polite</b>");
        openList();
        click("branch/0/remove");
        settle();
        compare(see("branch/0").text, "<b>polite</b>");
        verify(!find("branch/1"));
        keyClick(Qt.Key_Escape);
        click("undoButton");
        click("undoButton");
        openList();
        compare([see("branch/0").text, see("branch/1").text], ["Original", "Stop c2 at 0:03"]);
    }

    function test_undoAndRedo() {
        verify(!see("undoButton").enabled && !see("redoButton").enabled);
        branchOff();
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare([see("branches").text, see("clock").text], ["Original", "0:03.000"]);
        click("undoButton");
        goTo(10);
        compare(see("c2").view.partitionCount, 2);
        verify(!see("undoButton").enabled);
        click("redoButton");
        keyClick(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        compare([see("branches").text, see("clock").text, see("c2/status").text], ["Stop c2 at 0:03", "0:20.000", "Stopped"]);
        click("undoButton");
        click("billing/add");
        verify(!see("redoButton").enabled, "a new action ends redo");
    }
}
