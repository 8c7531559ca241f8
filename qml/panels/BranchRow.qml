import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.ItemDelegate {
    id: root

    required property RowView view
    required property bool current

    signal renameRequested
    signal removeRequested

    Accessible.checked: current
    Accessible.name: text
    Accessible.role: Accessible.RadioButton
    focusPolicy: Qt.TabFocus
    height: 48
    hoverEnabled: true
    objectName: "branch/" + view.id
    text: view.name

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.visualFocus ? 2 : 0
        color: root.current ? Theme.accentFill : root.hovered || root.visualFocus ? Theme.sunken : "transparent"
        radius: 6
    }

    Icon {
        color: root.current ? Theme.accent : Theme.muted
        name: root.current ? "check" : "branch"
        x: 10
        y: 16
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 1
        width: tools.x - x - 4
        x: 36

        Label {
            color: root.current ? Theme.accent : Theme.text
            font.weight: Font.DemiBold
            text: root.text
            width: parent.width
        }
        Note {
            text: root.view.detail
            width: parent.width
        }
    }
    Row {
        id: tools

        x: root.width - width - 10
        y: 12

        ToolButton {
            iconName: "rename"
            objectName: root.objectName + "/rename"
            text: qsTr("Rename")

            onClicked: root.renameRequested()
        }
        ToolButton {
            enabled: !root.current
            iconName: "close"
            objectName: root.objectName + "/remove"
            text: qsTr("Delete")

            onClicked: root.removeRequested()
        }
    }
}
