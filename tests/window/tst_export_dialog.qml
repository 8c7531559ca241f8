import QtQuick
import RebalanceLab

WindowCase {
    id: test

    name: "ExportDialog"

    TextEdit {
        id: pasted

        textFormat: TextEdit.PlainText
        visible: false
    }

    function choose(name, index) {
        click(name);
        click(name + "/" + index);
    }

    function test_theLastRebalanceIsCopiedAndNothingIsDisturbed() {
        openPaused("mishaps.yaml");
        goTo(40);
        keyClick(Qt.Key_E, Qt.ControlModifier);
        compare(see("export/to").text, "0:40.000");
        choose("export/theme", 1);
        const preview = see("export/preview");
        tryVerify(() => {
            const middle = preview.mapToItem(test, preview.width / 2, preview.height / 2);
            return grabImage(test.Window.contentItem).pixel(middle.x, middle.y).hslLightness < 0.4;
        });

        choose("export/view", 3);
        choose("export/format", 3);
        click("export/rebalance");
        tryVerify(() => see("export/excerpt").text.startsWith("sequenceDiagram"));
        click("export/copy");
        tryVerify(() => !find("export/view"));
        pasted.paste();
        verify(pasted.text.includes("PreparingRebalance"), pasted.text);
        verify(!pasted.text.includes("0:19.000 killed"));

        compare(see("toast").text, "Copied to the clipboard.");
        compare(lab.session.clock, "0:40.000");
        verify(!Theme.dark && !lab.session.canUndo);
    }

    function test_aWrongTimeIsExplained() {
        keyClick(Qt.Key_E, Qt.ControlModifier);
        type("export/to", "soon");
        click("export/accept");
        verify(see("export/error").text.includes("'soon' is not a time"));
        click("export/close");
    }
}
