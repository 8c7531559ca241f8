import QtQuick
import RebalanceLab

// Builds its dialog when that is first opened, which keeps it out of the program's start.
Item {
    default required property Component component
    property Dialog dialog: null
    readonly property bool shown: dialog?.visible ?? false

    visible: false

    function built(): Dialog {
        dialog = dialog ?? component.createObject(parent) as Dialog;
        return dialog;
    }
    function open(): void {
        built().open();
    }
    function close(): void {
        dialog?.close();
    }
}
