import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Something in a list that can be renamed and deleted.
T.ItemDelegate {
    id: root

    required property string detail
    property color ink: Theme.text
    property bool removable: true

    signal renameRequested
    signal removeRequested

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    height: 48
    hoverEnabled: true
    leftPadding: 10

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 1
        width: tools.x - x - 4
        x: root.leftPadding

        Strong {
            color: root.ink
            text: root.text
            width: parent.width
        }
        Note {
            text: root.detail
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
            enabled: root.removable
            iconName: "close"
            objectName: root.objectName + "/remove"
            text: qsTr("Delete")

            onClicked: root.removeRequested()
        }
    }
}
