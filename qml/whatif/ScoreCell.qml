import QtQuick
import RebalanceLab

// A figure in a table. The best has a tick as well as a colour.
Item {
    id: root

    required property string text
    required property bool best
    property int size: Theme.bodyText - 1

    Accessible.name: best ? qsTr("%1, the best").arg(text) : text
    Accessible.role: Accessible.Cell

    Rectangle {
        anchors.fill: label
        anchors.leftMargin: -18
        anchors.rightMargin: -4
        color: Theme.stableFill
        radius: 4
        visible: root.best

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.stable
            height: 14
            name: "check"
            width: 14
            x: 2
        }
    }
    Label {
        id: label

        color: root.best ? Theme.stable : Theme.text
        font.pixelSize: root.size
        font.weight: root.best ? Font.Bold : Font.Normal
        height: root.height - 3
        text: root.text
        width: Math.min(Math.ceil(room.advanceWidth) + 1, root.width - (root.best ? 22 : 4))
        x: root.width - width - 4
        y: 1
    }
    TextMetrics {
        id: room

        font: label.font
        text: root.text
    }
}
