import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Playback playback
    required property TimeAxis axis

    note: view.summary

    tools: ZoomTools {
        axis: root.axis
    }

    OwnershipView {
        id: view

        anchors.fill: parent
        axis: root.axis
        playback: root.playback
        roomy: root.roomy
    }
}
