import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Playback playback
    required property TimeAxis axis

    note: view.summary

    tools: [
        Swatch {
            anchors.verticalCenter: parent.verticalCenter
            fill: Theme.stripe
            leftPadding: 4
            objectName: "ownership/legend"
            text: qsTr("nobody reads")
            visible: root.width >= 900
        },
        ZoomTools {
            axis: root.axis
        }
    ]

    OwnershipView {
        id: view

        anchors.fill: parent
        axis: root.axis
        playback: root.playback
        roomy: root.roomy
    }
}
