import QtQuick
import QtQuick.Layouts
import RebalanceLab

// One input. Its text may hold passwords, so only its kind and size are shown.
Card {
    id: root

    required property int index
    required property var modelData

    signal removeRequested
    signal upRequested

    Accessible.name: kind.text + ", " + size.text
    Accessible.role: Accessible.ListItem
    border.color: modelData.wrong ? Theme.danger : Theme.border
    color: modelData.wrong ? Theme.dangerFill : Theme.background
    implicitHeight: 22 + Theme.bodyText + Theme.smallText
    objectName: "import/input/" + index

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 6
        spacing: 2

        Icon {
            Layout.rightMargin: 7
            color: root.modelData.wrong ? Theme.danger : Theme.accent
            name: "input"
        }
        ColumnLayout {
            spacing: 1

            Strong {
                id: kind

                Layout.fillWidth: true
                objectName: root.objectName + "/kind"
                text: root.modelData.kind
            }
            Note {
                id: size

                Layout.fillWidth: true
                elide: Text.ElideMiddle
                objectName: root.objectName + "/size"
                text: qsTr("%2 · lines: %1").arg(root.modelData.lines).arg(root.modelData.name)
            }
        }
        ToolButton {
            iconName: "up"
            objectName: root.objectName + "/up"
            text: qsTr("Move up: the older paste comes first")
            visible: root.index > 0

            onClicked: root.upRequested()
        }
        ToolButton {
            iconName: "close"
            objectName: root.objectName + "/remove"
            text: qsTr("Remove")

            onClicked: root.removeRequested()
        }
    }
}
