import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// A button that opens a menu or a sheet. That is built at the first click, as the window has dozens.
Button {
    id: root

    property Component popup
    property T.Popup built: null
    readonly property bool open: built?.visible ?? false

    onClicked: show()

    function show(): void {
        built = built ?? popup.createObject(root) as T.Popup;
        built.open();
    }
}
