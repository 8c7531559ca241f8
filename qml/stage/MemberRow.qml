import QtQuick
import RebalanceLab

// A member as its coordinator knows it. A second line, where there is room, says its part.
Item {
    id: root

    required property MemberView view
    required property bool timed
    readonly property real line: Theme.smallText + 5
    readonly property bool twoLines: height >= 2 * line
    // With one line, a part in a rebalance of KIP-848 matters more than the id.
    readonly property bool named: twoLines || view.epoch === ""

    Rectangle {
        id: dot

        anchors.verticalCenter: parent.verticalCenter
        border.color: root.view.color
        border.width: 1.5
        color: root.view.done ? root.view.color : Theme.surface
        height: Math.min(root.height - 2, 26 * Theme.growth)
        radius: height / 2
        width: 27 * Theme.growth

        Strong {
            anchors.centerIn: parent
            color: root.view.done ? Theme.inverse : root.view.color
            font.pixelSize: Theme.smallText
            text: root.view.label
        }
    }
    Note {
        id: memberId

        color: Theme.text
        elide: Text.ElideLeft
        font.family: Theme.mono
        height: root.line
        objectName: root.view.label + "/knownId"
        text: root.view.memberId
        visible: root.named
        width: time.x - x - 2
        x: dot.width + 6
        y: Math.round((root.height - (root.twoLines ? 2 : 1) * root.line - (bar.visible ? 6 : 0)) / 2)
    }
    Note {
        id: time

        color: root.view.overdue ? Theme.danger : Theme.muted
        font.weight: root.view.overdue ? Font.Bold : Font.Normal
        height: root.line
        objectName: root.view.label + "/timeLeft"
        text: !root.named ? root.view.epoch : root.timed ? root.view.timeLeft : ""
        x: root.width - width
        y: memberId.y
    }
    Note {
        color: root.view.done ? Theme.muted : Theme.rebalancing
        font.weight: root.view.done ? Font.Normal : Font.DemiBold
        height: root.line
        objectName: root.view.label + "/progress"
        text: root.view.progress
        visible: root.twoLines || !root.named
        width: (root.twoLines ? epoch.x : time.x) - x - 2
        x: memberId.x
        y: memberId.y + (root.twoLines ? root.line - 1 : 0)
    }
    Note {
        id: epoch

        height: root.line
        text: root.view.epoch
        visible: root.twoLines
        x: root.width - width
        y: memberId.y + root.line - 1
    }
    ShareBar {
        id: bar

        height: 4
        ink: root.view.overdue ? Theme.danger : root.view.color
        share: root.view.session
        visible: root.timed && root.height >= 2 * root.line + 10
        width: root.width - x
        x: memberId.x
        y: memberId.y + 2 * root.line + 1
    }
}
