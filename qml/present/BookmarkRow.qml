import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.ItemDelegate {
    id: root

    required property string place

    signal renameRequested
    signal removeRequested

    Accessible.description: place
    Accessible.name: text
    focusPolicy: Qt.TabFocus
    height: 48
    hoverEnabled: true

    Keys.onDeletePressed: removeRequested()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.activeFocus ? 2 : 0
        color: root.hovered ? Theme.sunken : "transparent"
        radius: 6
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 1
        width: tools.x - x - 4
        x: 10

        Label {
            font.weight: Font.DemiBold
            text: root.text
            width: parent.width
        }
        Note {
            text: root.place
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
            iconName: "close"
            objectName: root.objectName + "/remove"
            text: qsTr("Delete")

            onClicked: root.removeRequested()
        }
    }
}
