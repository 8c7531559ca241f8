import QtQuick
import RebalanceLab

// A broker, with the groups that it coordinates. A click on those shows their records.
Card {
    id: root

    required property BrokerView view
    required property Sandbox sandbox
    readonly property bool coordinates: view.group >= 0 && view.running
    readonly property bool narrow: width < 92 * Theme.growth
    // The button moves up, which leaves the whole second line to the role.
    readonly property bool tight: width < 140 * Theme.growth

    signal recordsRequested(int group)

    Accessible.name: view.tip
    Accessible.role: Accessible.Grouping
    border.color: !view.running ? Theme.danger : coordinates ? Theme.accent : Theme.border
    color: view.running ? Theme.surface : Theme.dangerFill
    objectName: "broker" + view.id

    Strong {
        color: root.view.running ? Theme.text : Theme.danger
        font.pixelSize: Theme.bodyText - 1
        height: 18
        text: root.narrow ? qsTr("b%1").arg(root.view.id) : qsTr("Broker %1").arg(root.view.id)
        x: 8
        y: 3
    }
    Icon {
        id: mark

        color: Theme.accent
        height: 11
        name: "coordinator"
        visible: root.coordinates
        width: 11
        x: 8
        y: 24
    }
    Note {
        color: !root.view.running ? Theme.danger : root.coordinates ? Theme.accent : Theme.muted
        font.weight: root.coordinates ? Font.DemiBold : Font.Normal
        height: 17
        objectName: root.objectName + "/role"
        text: root.view.role
        visible: root.width >= 56
        width: (root.tight ? root.width : power.x) - x - 2
        x: mark.visible ? 22 : 8
        y: 21
    }
    MouseArea {
        id: pointer

        cursorShape: root.view.group >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
        height: root.height
        hoverEnabled: true
        width: power.x

        onClicked: {
            if (root.view.group >= 0)
                root.recordsRequested(root.view.group);
        }
    }
    KeyTarget {
        text: root.view.tip
        visible: root.view.group >= 0

        onTriggered: root.recordsRequested(root.view.group)
    }
    Tip {
        shown: pointer.containsMouse
        text: root.view.tip
    }
    IconButton {
        id: power

        iconName: root.view.running ? "kill" : "play"
        flat: root.tight
        implicitHeight: root.tight ? 20 : 22
        ink: root.view.running ? Theme.danger : Theme.inverse
        objectName: root.objectName + (root.view.running ? "/kill" : "/start")
        primary: !root.view.running
        small: true
        text: root.view.running ? qsTr("Kill broker %1").arg(root.view.id) : qsTr("Start broker %1").arg(root.view.id)
        x: root.width - width - (root.narrow ? 2 : 4)
        y: root.width < 56 ? 19 : root.tight ? 2 : 10

        onClicked: root.sandbox.setBrokerRunning(root.view.id, !root.view.running)
    }
}
