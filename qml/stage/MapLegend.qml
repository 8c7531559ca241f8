import QtQuick
import RebalanceLab

// What the tiles of a map mean.
Flow {
    id: root

    required property bool ofPartitions

    spacing: 2

    Swatch {
        fill: Theme.border
        text: root.ofPartitions ? qsTr("read") : qsTr("working")
    }
    Swatch {
        fill: Theme.rebalancing
        text: root.ofPartitions ? qsTr("unread") : qsTr("joining")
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
