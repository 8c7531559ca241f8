import QtQuick
import RebalanceLab

// A figure in a table, with its worst or its spread in brackets. The best has a tick as well as a colour.
Item {
    id: root

    required property string text
    required property string aside
    required property bool best
    property int size: Theme.bodyText - 1
    readonly property string spoken: aside === "" ? text : text + " (" + aside + ")"

    Accessible.name: best ? qsTr("%1, the best").arg(spoken) : spoken
    Accessible.role: Accessible.Cell

    Rectangle {
        anchors.fill: label
        anchors.leftMargin: -18
        anchors.rightMargin: -4 - brackets.width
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
        width: Math.min(Math.ceil(room.advanceWidth) + 1, root.width - brackets.width - (root.best ? 22 : 4))
        x: brackets.x - width
        y: 1
    }
    Note {
        id: brackets

        anchors.baseline: label.baseline
        color: root.best ? Theme.stable : Theme.muted
        elide: Text.ElideNone
        leftPadding: 3
        text: "(" + root.aside + ")"
        visible: root.aside !== ""
        width: root.aside !== "" ? Math.ceil(implicitWidth) : 0
        x: root.width - width - 4
    }
    TextMetrics {
        id: room

        font: label.font
        text: root.text
    }
}
