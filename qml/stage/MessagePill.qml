import QtQuick
import RebalanceLab

// A message at its place along the lane.
Parcel {
    id: root

    required property real laneWidth

    signal picked

    opacity: view.faded ? 0.8 : 1
    x: Math.round(2 + view.progress * (laneWidth - width - 4))

    // On the press, as it may have moved on by the release.
    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor

        onPressed: root.picked()
    }
    KeyTarget {
        text: qsTr("Inspect %1").arg(root.view.label)

        onTriggered: root.picked()
    }
}
