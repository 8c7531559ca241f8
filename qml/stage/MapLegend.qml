import QtQuick
import RebalanceLab

// What the tiles of a map mean. Each consumer has a pale colour of its own.
Flow {
    id: root

    required property bool ofPartitions

    spacing: 2

    Swatch {
        fill: Qt.alpha(Theme.memberColor(0, Theme.dark), 0.3)
        text: root.ofPartitions ? qsTr("read, in its reader's colour") : qsTr("working")
    }
    Swatch {
        fill: Theme.rebalancing
        text: root.ofPartitions ? qsTr("unread") : qsTr("rejoining")
    }
    Swatch {
        fill: Theme.danger
        text: root.ofPartitions ? qsTr("offline or read twice") : qsTr("in trouble")
    }
    Swatch {
        line: Theme.outline
        text: qsTr("idle")
        visible: !root.ofPartitions
    }
}
