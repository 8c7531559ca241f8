import QtQuick
import RebalanceLab

// Builds its dialog when that is first opened, which keeps it out of the program's start.
Item {
    default required property Component component
    property Dialog dialog: null

    function open(): void {
        if (!dialog)
            dialog = component.createObject(parent) as Dialog;
        dialog.open();
    }
}
