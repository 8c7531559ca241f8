import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Like Switch, it shows `on` and only asks for a change.
T.CheckBox {
    id: root

    property bool on
    property color ink: Theme.accent

    Accessible.name: text
    checked: on
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 26
    leftPadding: 30
    nextCheckState: () => checkState

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.visualFocus ? 2 : 0
        color: root.hovered || root.visualFocus ? Theme.accentFill : "transparent"
        radius: 5
    }
    contentItem: Label {
        text: root.text
    }
    indicator: Rectangle {
        border.color: root.on ? root.ink : Theme.outline
        color: root.on ? root.ink : Theme.surface
        height: 16
        radius: 4
        width: 16
        x: 6
        y: 5

        Icon {
            color: Theme.inverse
            name: "check"
            visible: root.on
        }
    }
}
