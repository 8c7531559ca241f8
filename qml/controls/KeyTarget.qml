import QtQuick
import RebalanceLab

// Lets the keyboard reach something that the mouse clicks directly.
Item {
    id: root

    required property string text

    signal triggered

    Accessible.name: text
    Accessible.role: Accessible.Button
    activeFocusOnTab: true
    anchors.fill: parent

    Accessible.onPressAction: triggered()
    Keys.onReturnPressed: triggered()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Keys.onSpacePressed: triggered()

    FocusRing {
        visible: root.activeFocus
    }
}
