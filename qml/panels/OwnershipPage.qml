import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab
    required property TimeAxis axis

    note: view.summary
    objectName: "ownership"
    title: qsTr("Ownership")

    tools: ZoomTools {
        axis: root.axis
    }

    OwnershipView {
        id: view

        anchors.fill: parent
        axis: root.axis
        lab: root.lab
        roomy: root.roomy
    }
}
